rows:
  confluent_kafka_cluster: {argument: deletion_protection}
