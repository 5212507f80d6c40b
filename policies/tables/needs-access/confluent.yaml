rows:
  confluent_kafka_acl: &key {needs: role, by: credentials.key, via: owner.id, outcome: Its API key then has no right to delete it.}
  confluent_kafka_topic: *key
  confluent_schema: *key
  confluent_subject_config: *key
  confluent_flink_statement: *key
