rows:
  oci: {argument: region}
