rows:
  google: [{argument: project}, {argument: region}]
