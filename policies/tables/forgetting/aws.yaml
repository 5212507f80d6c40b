rows:
  aws_cloudfront_distribution: {argument: retain_on_delete}
  aws_cloudwatch_log_group: {argument: skip_destroy}
  aws_db_option_group: {argument: skip_destroy}
  aws_db_parameter_group: {argument: skip_destroy}
  aws_dx_connection: {argument: skip_destroy}
  aws_lambda_function: {argument: skip_destroy}
