rows:
  confluent: {needs: role, by: [cloud_api_key, kafka_api_key], via: owner.id}
