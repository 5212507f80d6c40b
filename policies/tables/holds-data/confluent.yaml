rows:
  confluent_environment: {what: environment}
  confluent_kafka_cluster: {what: Kafka cluster}
  confluent_kafka_topic: {what: topic}
