rows:
  google-beta: [{argument: project}, {argument: region}]
