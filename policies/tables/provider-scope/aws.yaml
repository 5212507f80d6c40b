rows:
  aws: {argument: region}
