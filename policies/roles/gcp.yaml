facts:
  google_deletion_policy:
    summary: The deletion_policy that a Google resource has or takes from its provider block. Null leaves the type's default
    cases:
      - type: # these have no such argument, and ignore the provider's
          - "google_*_iam_policy"
          - "google_*_iam_binding"
          - "google_*_iam_member"
          - "google_*_iam_audit_config"
          - "google_logging_*_exclusion"
          - google_app_engine_application
          - google_bigquery_job
          - google_compute_instance_template
          - google_iap_brand
          - google_identity_platform_config
          - google_kms_key_ring
          - google_project_default_service_accounts
          - google_storage_notification
        value: "`null`"
      - type: "google_*"
        value: if(is_set(args.deletion_policy), args.deletion_policy, provider.args.deletion_policy)

functions:
  google_abandons:
    summary: Whether destroy only drops a Google resource from the state
    parameters: [holder]
    value: >-
      holder.facts.google_deletion_policy == 'ABANDON'
      || (holder.type == 'google_firestore_database' && !is_set(holder.facts.google_deletion_policy))

  google_stays:
    summary: Whether the author has said, to Terraform or to the provider, that a Google resource outlives a destroy
    parameters: [holder]
    value: meant_to_stay(holder) || contains(['ABANDON', 'PREVENT'], holder.facts.google_deletion_policy)

  in_own_google_project:
    summary: Whether a resource is in a project that the same stack creates, and so goes with it
    parameters: [holder]
    value:
      exists:
        type: google_project
        where: >-
          refers_to(not_null(holder.args.project, holder.provider.args.project), @)
          || same(not_null(holder.args.project, holder.provider.args.project), args.project_id)
