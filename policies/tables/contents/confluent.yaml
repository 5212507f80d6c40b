rows:
  confluent_kafka_acl: {container: confluent_kafka_cluster, by: kafka_cluster.id}
  confluent_kafka_cluster: {container: confluent_environment, by: environment.id}
  confluent_kafka_topic: {container: confluent_kafka_cluster, by: kafka_cluster.id}
