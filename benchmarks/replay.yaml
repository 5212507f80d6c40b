# Labels for destroylint's findings on replayed commits: 100 consecutive commits in each of six
# public repositories, each compared with its parent (pypi/infra had no findings).
# Model-labelled by reading the diff, the message, the code round it and the commits that follow.
# Nothing was planned or applied.
#
# true:   a plan would do the stated thing.
# wanted: a reviewer of this change would be glad to be told, and would act or consciously accept
#         it. A finding about something trivial, or one that is not true, is not wanted.
# meant:  the commit's message or diff shows that the author knew of and intended this very delete.
# Nine that are not true have been mended: those of pagopa/io-infra, and that of ViktorBarzin/infra.
findings:
  - repo: ViktorBarzin/infra
    commit: "85afc2f4"
    rule: change-leaves-resources-running
    severity: warning
    root: stacks/portal-assistant
    about: 'stacks/portal-assistant'
    "true": true
    wanted: true
    meant: true
    why: "The stack is meant to be decommissioned, but deleting its directory destroys nothing, so a reviewer would check that it was destroyed first."
  - repo: ViktorBarzin/infra
    commit: "85afc2f4"
    rule: change-leaves-resources-running
    severity: warning
    root: stacks/portal-realtime
    about: 'stacks/portal-realtime'
    "true": true
    wanted: true
    meant: true
    why: "The stack is meant to be decommissioned, but deleting its directory destroys nothing, so a reviewer would check that it was destroyed first."
  - repo: ViktorBarzin/infra
    commit: "85afc2f4"
    rule: change-leaves-resources-running
    severity: warning
    root: stacks/portal-stt
    about: 'stacks/portal-stt'
    "true": true
    wanted: true
    meant: true
    why: "The new stack needs this one's GPU share, which deleting the directory alone does not free."
  - repo: ViktorBarzin/infra
    commit: "85afc2f4"
    rule: change-leaves-resources-running
    severity: warning
    root: stacks/portal-tts
    about: 'stacks/portal-tts'
    "true": true
    wanted: true
    meant: true
    why: "The stack is meant to be decommissioned, but deleting its directory destroys nothing, so a reviewer would check that it was destroyed first."
  - repo: ViktorBarzin/infra
    commit: "3659bfc0"
    rule: change-recreates-same-thing
    severity: warning
    root: stacks/cloudflared
    about: 'module.cloudflared.cloudflare_worker_route.cinemeta_proxy'
    "true": true
    wanted: false
    meant: true
    why: "A route with the same pattern is deleted and created, but it holds nothing and the author swapped it on purpose and had already applied and checked it."
  - repo: ViktorBarzin/infra
    commit: "522b86ad"
    rule: change-leaves-resources-running
    severity: warning
    root: stacks/geo-browser
    about: 'stacks/geo-browser'
    "true": true
    wanted: true
    meant: true
    why: "The message says the old stack is destroyed, which the rename alone does not do, so a reviewer would confirm it."
  - repo: ViktorBarzin/infra
    commit: "41abeda7"
    rule: change-recreates-same-thing
    severity: warning
    root: stacks/authentik
    about: 'authentik_policy_binding.assign_proxy_group_on_login'
    "true": false
    wanted: false
    meant: true
    why: "The new binding attaches a different policy, so this is a deliberate swap and not the same thing under a new name."
  - repo: cds-snc/forms-terraform
    commit: "89f211c3"
    rule: change-replaces-data
    severity: error
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": false
    wanted: false
    meant: false
    why: "The parent's container definition was malformed, so the task definition and the bucket that waits for it could not yet exist to be replaced."
  - repo: cds-snc/forms-terraform
    commit: "27142e7a"
    rule: change-replaces-data
    severity: error
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: true
    meant: false
    why: "Renaming the cluster defers the account lookup through the module's depends_on, an unnoticed replacement of the bucket if the earlier apply had created it."
  - repo: cds-snc/forms-terraform
    commit: "ec43a259"
    rule: change-replaces-data
    severity: error
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: true
    meant: false
    why: "Adding an environment variable replaces the artifact bucket through the module's depends_on, a recurring surprise that a reviewer would fix."
  - repo: cds-snc/forms-terraform
    commit: "fe7bf818"
    rule: change-recreates-same-thing
    severity: warning
    root: env/cloud/idp
    about: 'aws_iam_role_policy_attachment.ecs_task_execution_forms'
    "true": true
    wanted: true
    meant: false
    why: "The same role and policy are renamed with no moved block, so the detach can land after the attach and leave the role without its execution policy."
  - repo: cds-snc/forms-terraform
    commit: "7b1b1100"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_secretsmanager_secret.this'
    "true": true
    wanted: false
    meant: true
    why: "The secret only copies an input for a staging webhook that the same commit removes, so nothing of value is lost."
  - repo: cds-snc/forms-terraform
    commit: "ffc3499d"
    rule: change-replaces-data
    severity: error
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": false
    wanted: false
    meant: false
    why: "The old name has underscores, which S3 rejects, so no bucket of that name existed and the commit fixes its creation."
  - repo: cds-snc/forms-terraform
    commit: "997577bf"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/rds
    about: 'aws_secretsmanager_secret.database_secret'
    "true": true
    wanted: true
    meant: true
    why: "A database credentials secret goes with no recovery window under a subject that speaks only of adding one, though the diff removes its users too."
  - repo: cds-snc/forms-terraform
    commit: "8971a182"
    rule: change-replaces-data
    severity: error
    root: env/cloud/app
    about: 'module.gc_forms_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: false
    meant: false
    why: "The new name does replace the bucket despite its moved block, but it holds only disposable staging build artifacts."
  - repo: cds-snc/forms-terraform
    commit: "8971a182"
    rule: change-replaces-data
    severity: error
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: false
    meant: false
    why: "The shared module's new name replaces this bucket too, but it holds only staging build artifacts of a service already turned off."
  - repo: cds-snc/forms-terraform
    commit: "63a128dc"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/ecr
    about: 'aws_ecr_repository.idp_user_portal'
    "true": true
    wanted: true
    meant: true
    why: "The retired portal's images go for good, and the repository must be emptied first outside development."
  - repo: cds-snc/forms-terraform
    commit: "63a128dc"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/idp
    about: 'module.user_portal_code_pipeline[0].aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: false
    meant: true
    why: "The bucket holds only disposable staging build artifacts of the pipeline being retired."
  - repo: cds-snc/forms-terraform
    commit: "a33b93ea"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/ecr
    about: 'aws_ecr_repository.lambda["prisma-migration-lambda"]'
    "true": true
    wanted: true
    meant: true
    why: "Dropping one list entry deletes an image repository in every environment, which a reviewer would consciously accept."
  - repo: cds-snc/forms-terraform
    commit: "a33b93ea"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/s3
    about: 'aws_s3_bucket.prisma_migration_storage'
    "true": true
    wanted: true
    meant: true
    why: "A bucket is deleted in production too, where it must be emptied first, so a reviewer would check its contents."
  - repo: cds-snc/forms-terraform
    commit: "d95703ea"
    rule: change-deletes-data
    severity: warning
    root: env/cloud/rds
    about: 'aws_secretsmanager_secret.database_url'
    "true": true
    wanted: true
    meant: true
    why: "A production connection secret goes with no recovery window, so a reviewer would confirm that nothing still reads it."
  - repo: cds-snc/forms-terraform
    commit: "b70822fa"
    rule: change-replaces-data
    severity: error
    root: env/cloud/app
    about: 'module.gc_forms_code_pipeline.aws_s3_bucket.codepipeline_bucket'
    "true": true
    wanted: true
    meant: false
    why: "Removing an environment variable replaces the artifact bucket, in production too, and a later commit drops the lookup that causes it."
  - repo: e2b-dev/infra
    commit: "9c3b7c5d"
    rule: removed-before-user-is-updated
    severity: error
    root: iac/provider-gcp
    about: 'module.cluster.module.api.google_compute_region_instance_group_manager.pool'
    "true": true
    wanted: true
    meant: true
    why: "The revert means to remove the group, but Terraform deletes it before updating the backend services that use it, which Google refuses."
  - repo: e2b-dev/infra
    commit: "a7455d10"
    rule: change-deletes-data
    severity: warning
    root: iac/provider-gcp
    about: 'module.init.google_secret_manager_secret.ory_project_api_token'
    "true": true
    wanted: false
    meant: true
    why: "The message already says that the secret is empty, unused and removed on purpose."
  - repo: e2b-dev/infra
    commit: "ac79b1b9"
    rule: change-deletes-data
    severity: warning
    root: iac/provider-aws
    about: 'module.init.aws_secretsmanager_secret.supabase_jwt_secrets'
    "true": true
    wanted: true
    meant: true
    why: "The value is set by hand outside Terraform, so a reviewer would consciously accept losing it with the Supabase clean-up."
  - repo: e2b-dev/infra
    commit: "ac79b1b9"
    rule: change-deletes-data
    severity: warning
    root: iac/provider-gcp
    about: 'module.init.google_secret_manager_secret.supabase_jwt_secrets'
    "true": true
    wanted: true
    meant: true
    why: "The hand-set signing secrets are deleted for good, which the message calls only a Terraform clean-up."
  - repo: e2b-dev/infra
    commit: "ac79b1b9"
    rule: change-deletes-data
    severity: warning
    root: iac/provider-gcp
    about: 'module.init.google_secret_manager_secret.supabase_db_connection_string'
    "true": true
    wanted: true
    meant: true
    why: "The hand-set connection string is deleted for good and would be needed for a rollback."
  - repo: pagopa/io-infra
    commit: "0a89a3ca"
    rule: delete-refused-by-design
    severity: warning
    root: src/common/prod
    about: 'module.assets_cdn_weu.azurerm_cdn_endpoint_custom_domain.assets_cdn'
    "true": false
    wanted: false
    meant: true
    why: "The CNAME record is not deleted and was pointed away from the endpoint the day before, so Azure has no reason to refuse."
  - repo: pagopa/io-infra
    commit: "0a89a3ca"
    rule: delete-refused-by-design
    severity: warning
    root: src/common/prod
    about: 'module.assets_cdn_weu.azurerm_cdn_endpoint_custom_domain.assets_cdn_io_italia_it'
    "true": false
    wanted: false
    meant: true
    why: "The CNAME record is not deleted and was pointed away from the endpoint the day before, so Azure has no reason to refuse."
  - repo: pagopa/io-infra
    commit: "5c00d771"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.application_gateway_assets_temporary.azurerm_public_ip.agw'
    "true": true
    wanted: false
    meant: true
    why: "The address served a stopgap gateway and goes with its DNS record; the delete later hit a lock, which the finding does not foresee."
  - repo: pagopa/io-infra
    commit: "b9bbe2bd"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.assets_cdn_weu.module.assets_cdn'
    "true": false
    wanted: false
    meant: false
    why: "Moved blocks in the same commit carry the storage account and its alert to another module, so the data stays."
  - repo: pagopa/io-infra
    commit: "a0e5e722"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.application_gateway_weu.azurerm_public_ip.appgateway_public_ip'
    "true": true
    wanted: true
    meant: true
    why: "The main production gateway's address is released for good, so a reviewer would check for outside DNS records and allow lists."
  - repo: pagopa/io-infra
    commit: "6da459ea"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.application_gateway_ioapp_temporary.azurerm_public_ip.agw'
    "true": true
    wanted: false
    meant: true
    why: "The address served a stopgap gateway and goes with its own DNS record after the domains have moved."
  - repo: pagopa/io-infra
    commit: "e99d30ba"
    rule: change-leaves-resources-running
    severity: warning
    root: src/common/dev
    about: 'src/common/dev'
    "true": true
    wanted: false
    meant: true
    why: "The resource group does stay, but another root has already imported it, as the message says, so nothing is orphaned."
  - repo: pagopa/io-infra
    commit: "e59f1645"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.apim_itn.module.apim'
    "true": false
    wanted: false
    meant: false
    why: "Removed blocks with destroy off cover the API Management service, which another root has imported, so it is only forgotten."
  - repo: pagopa/io-infra
    commit: "e59f1645"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.platform_api_gateway_apim_itn.module.platform_api_gateway'
    "true": false
    wanted: false
    meant: false
    why: "Removed blocks with destroy off cover the platform API gateway, which another root has imported, so it is only forgotten."
  - repo: pagopa/io-infra
    commit: "e42c738a"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.platform_service_bus_namespace_itn.module.platform_service_bus_namespace'
    "true": false
    wanted: false
    meant: false
    why: "Removed blocks with destroy off cover the Service Bus namespace, which another root has imported, so it is only forgotten."
  - repo: pagopa/io-infra
    commit: "e42c738a"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.event_hubs_weu.module.event_hub'
    "true": false
    wanted: false
    meant: false
    why: "Removed blocks with destroy off cover the Event Hubs namespace with its hubs, which another root has imported, so it is only forgotten."
  - repo: pagopa/io-infra
    commit: "e42c738a"
    rule: change-deletes-data
    severity: warning
    root: src/common/prod
    about: 'module.redis_weu.module.redis_common_backup_zrs'
    "true": false
    wanted: false
    meant: false
    why: "Removed blocks with destroy off cover the backup storage account, which another root has imported, so it is only forgotten."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-cannot-be-planned
    severity: error
    root: terragrunt/accounts/docs-rs-prod/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_access_key_id[0]'
    "true": true
    wanted: true
    meant: true
    why: "The CI credentials are meant to go, but their module holds its own provider block, so the plan fails while the secret is in state."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-cannot-be-planned
    severity: error
    root: terragrunt/accounts/docs-rs-prod/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_secret_access_key[0]'
    "true": true
    wanted: true
    meant: true
    why: "The same missing provider stops the plan for this second secret, and one fix mends both."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-recreates-same-thing
    severity: warning
    root: terragrunt/accounts/docs-rs-prod/docs-rs
    about: 'module.web.module.gh_oidc_ci[0].aws_iam_role.ci_role'
    "true": true
    wanted: true
    meant: false
    why: "Dropping count from a module call with no moved block deletes and recreates the CI role under the same name, which the author did not set out to do."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-cannot-be-planned
    severity: error
    root: terragrunt/accounts/docs-rs-staging/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_access_key_id[0]'
    "true": true
    wanted: true
    meant: true
    why: "The CI credentials are meant to go, but their module holds its own provider block, so the plan fails while the secret is in state."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-cannot-be-planned
    severity: error
    root: terragrunt/accounts/docs-rs-staging/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_secret_access_key[0]'
    "true": true
    wanted: true
    meant: true
    why: "The same missing provider stops the plan for this second secret, and one fix mends both."
  - repo: rust-lang/simpleinfra
    commit: "a44c18a3"
    rule: change-recreates-same-thing
    severity: warning
    root: terragrunt/accounts/docs-rs-staging/docs-rs
    about: 'module.web.module.gh_oidc_ci[0].aws_iam_role.ci_role'
    "true": true
    wanted: true
    meant: false
    why: "Dropping count from a module call with no moved block deletes and recreates the CI role under the same name, which the author did not set out to do."
  - repo: rust-lang/simpleinfra
    commit: "b824f5f9"
    rule: aws-ecr-repository-not-emptied
    severity: warning
    root: terraform/docs-rs
    about: 'module.web.module.ecr.aws_ecr_repository.repo'
    "true": true
    wanted: true
    meant: true
    why: "The repository fed a deployed service and has no forced delete, so it must be emptied before the intended removal can succeed."
  - repo: rust-lang/simpleinfra
    commit: "b824f5f9"
    rule: change-cannot-be-planned
    severity: error
    root: terraform/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_access_key_id'
    "true": true
    wanted: true
    meant: true
    why: "The unused app is meant to go, but a nested module holds its own provider block, so the plan fails while the secret is in state."
  - repo: rust-lang/simpleinfra
    commit: "b824f5f9"
    rule: change-cannot-be-planned
    severity: error
    root: terraform/docs-rs
    about: 'module.web.module.iam_ci.github_actions_secret.aws_secret_access_key'
    "true": true
    wanted: true
    meant: true
    why: "The same missing provider stops the plan for this second secret, and one fix mends both."
  - repo: rust-lang/simpleinfra
    commit: "2db40214"
    rule: change-leaves-resources-running
    severity: warning
    root: terraform/prev-rust-lang-org
    about: 'terraform/prev-rust-lang-org'
    "true": true
    wanted: true
    meant: false
    why: "The rename also changes the state key with no word of a migration, so the live resources stay in the old state unless someone moves it."
