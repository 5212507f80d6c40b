rows:
  databricks_alert_v2: {argument: purge_on_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  databricks_postgres_branch: {argument: purge_on_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  databricks_postgres_project: {argument: purge_on_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  databricks_service_principal: {argument: disable_as_user_deletion, leaves: a deactivated principal}
  databricks_user: {argument: disable_as_user_deletion, leaves: a deactivated user}
