rows:
  aws_api_gateway_api_key: {arguments: value}
  aws_appconfig_hosted_configuration_version: {arguments: content}
  aws_cloudwatch_event_connection: {arguments: auth_parameters}
  aws_dms_certificate: {arguments: [certificate_pem, certificate_wallet]}
  aws_glue_connection: {arguments: [connection_properties, athena_properties]}
  aws_kms_ciphertext: {arguments: [plaintext, plaintext_wo]}
  aws_kms_external_key: {arguments: key_material_base64}
  aws_mwaa_environment: {arguments: airflow_configuration_options}
  aws_pinpoint_gcm_channel: {arguments: service_json}
  aws_sns_platform_application: {arguments: platform_principal}
  aws_ssm_parameter: {arguments: [value, value_wo], unless: '\btype"?\s*[=:]\s*"String(List)?"'}
