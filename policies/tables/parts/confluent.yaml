rows:
  confluent_kafka_cluster_config: {whole: confluent_kafka_cluster, by: kafka_cluster.id}
