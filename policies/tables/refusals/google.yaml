rows:
  google_app_engine_flexible_app_version: &version
    - argument: service
      pattern: ^default$
      unless: noop_on_destroy
      because: App Engine keeps its default service, and the last version of it
      remedy: Set noop_on_destroy = true and apply, or deploy to another service.
    - unless: [noop_on_destroy, delete_service_on_destroy]
      likely: true
      because: App Engine keeps the last version of a service, and any that has traffic
      remedy: Set delete_service_on_destroy = true or noop_on_destroy = true, and apply.
      errors: Cannot delete a version with a non-zero traffic allocation
  google_app_engine_standard_app_version: *version
  google_bigquery_capacity_commitment:
    argument: plan
    pattern: ^(MONTHLY|ANNUAL|THREE_YEAR)
    likely: true
    because: a commitment stays until its term ends
    remedy: Keep it in a stack that stays.
  google_firebase_database_instance:
    argument: type
    pattern: ^DEFAULT_DATABASE$
    because: a project keeps its default Realtime Database
    remedy: Use type = "USER_DATABASE", or forget it with a removed block that has destroy = false.
