rows:
  google_app_engine_flexible_app_version: {argument: delete_service_on_destroy, takes: deletes its service if it is the last version}
  google_app_engine_standard_app_version: {argument: delete_service_on_destroy, takes: deletes its service if it is the last version}
