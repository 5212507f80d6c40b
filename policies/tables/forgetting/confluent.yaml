rows:
  confluent_schema: {argument: hard_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  confluent_schema_registry_dek: {argument: hard_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
  confluent_schema_registry_kek: {argument: hard_delete, forgets: false, deletes: true, by_default: true, leaves: a soft-deleted copy}
