# What suggests that a root of no declared lifetime gets destroyed, or stays.

roles:
  sign-of-destroy:
    summary: Holds data, and is set up to be emptied at destroy, always or by a switch
    members:
      - type:
          - aws_athena_database
          - aws_athena_workgroup
          - aws_backup_vault
          - aws_ecr_repository
          - aws_ecrpublic_repository
          - aws_route53_zone
          - aws_s3_bucket
          - aws_s3_directory_bucket
          - digitalocean_spaces_bucket
          - google_bigquery_dataset
          - google_dns_managed_zone
          - google_storage_bucket
          - openstack_objectstorage_container_v1
          - scaleway_object_bucket
        where: >-
          [args.force_destroy, args.force_delete, args.delete_contents_on_destroy]
          | [?written(@) && (certainly(@) || !constant(@))]

  sign-of-staying:
    summary: Has a protection that the author wrote, and is not set aside under `keep`
    members:
      - {role: protected, where: "!kept"}
      - {table: guards, where: "!kept && written(guard_switch(@, row)) && guard_switch(@, row) == row.refuses"}
      - {type: aws_instance, where: "!kept && written(args.disable_api_termination) && args.disable_api_termination"}
      - {type: "google_*", where: "!kept && written(facts.google_deletion_policy) && facts.google_deletion_policy == 'PREVENT'"}
      - {type: [azurerm_management_lock, google_resource_manager_lien], where: "!kept"}

  backend-part:
    summary: Belongs in a root that holds nothing but a backend
    members:
      - type:
          - "aws_iam_*"
          - "aws_kms_*"
          - "aws_s3_bucket_*"
          - aws_ssm_parameter
          - azurerm_management_lock
          - azurerm_resource_group
          - azurerm_role_assignment
          - azurerm_storage_container
          - azurerm_storage_management_policy
          - "google_kms_*"
          - google_project_iam_member
          - google_project_service
          - google_service_account
          - "google_storage_bucket_iam_*"
      - {type: aws_dynamodb_table, where: "certainly(args.hash_key == 'LockID') || has_word(@, 'locks?')"}
      - type: [aws_s3_bucket, google_storage_bucket, azurerm_storage_account]
        where:
          any:
            - has_word(@, '(tf)?states?|backend')
            - exists: {block: backend, where: "same([args.bucket, args.storage_account_name], store.facts.own_name)"}
        as: store

facts:
  lasting_purpose:
    summary: What a resource is for, in words, if that means that it has to outlive a destroy
    cases:
      - {type: [aws_backup_vault, azurerm_recovery_services_vault], value: "'a backup'"}
      - {where: "has_word(@, 'backups?')", value: "'a backup'"}
      - {where: "has_word(@, 'replicas?|dr|disaster.?recovery')", value: "'a replica'"}
      - {where: "has_word(@, 'archives?')", value: "'an archive'"}
      - {where: "has_word(@, 'audit(.?logs?)?')", value: "'an audit log'"}
      - {type: [aws_cloudtrail_event_data_store, aws_qldb_ledger], value: "'an audit log'"}
      - type: aws_s3_bucket
        as: bucket
        where:
          certainly:
            exists: {type: [aws_cloudtrail, aws_config_delivery_channel], where: "writes_to_bucket(@, bucket)"}
        value: "'an audit log'"
      - type: aws_s3_bucket
        as: bucket
        where:
          certainly:
            exists:
              type: [aws_s3_bucket_replication_configuration, aws_s3_bucket]
              where: (args.rule || args.replication_configuration) && writes_to_bucket(@, bucket)
        value: "'a replica'"

functions:
  has_word:
    final: true
    summary: Whether a block's address or own name has a word that matches a regular expression
    parameters: [holder, pattern]
    value: >-
      [holder.name, holder.module.address, holder.facts.own_name]
      | [?certainly(matches(text(@), concat('(?i)(?<![a-z])(', pattern, ')(?![a-z])')))]

  writes_to_bucket:
    final: true
    summary: Whether a resource makes an AWS service store objects in a bucket
    parameters: [writer, bucket]
    value: refers_to(writer.facts.s3_destinations, bucket) || same(writer.facts.s3_destination_names, bucket.args.bucket)

  lasts:
    final: true
    summary: Whether nothing suggests that the root gets destroyed, and no plan deletes the block
    parameters: [target]
    value: stack.lasting && !plan_deletes(target)

  refusal_is_news:
    final: true
    summary: Whether it is worth saying that a container with no known writer would refuse, if it held anything
    parameters: [target, flag]
    value: stack.ephemeral || !refusal_chosen(target, flag) && !lasts(target)

  declined:
    final: true
    summary: Whether the block itself says that it is not to be emptied, and neither a plan nor a routine destroy runs into that
    parameters: [target, argument]
    value: literal(target, argument) && refusal_chosen(target, get(target.args, argument)) && !(stack.ephemeral)
