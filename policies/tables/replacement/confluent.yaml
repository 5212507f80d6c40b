rows:
  confluent_kafka_cluster:
    [{argument: availability, maybe: any}, {argument: cloud}, {argument: region}, {argument: environment.id}]
  confluent_kafka_topic:
    [{argument: topic_name}, {argument: kafka_cluster.id}, {argument: partitions_count, default: 6, in_place: grow}]
  confluent_environment: [] # no edit replaces it
