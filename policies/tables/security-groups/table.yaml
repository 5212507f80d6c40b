summary: Where a resource with network interfaces names its security groups
columns:
  argument: {kind: argument, required: true, summary: The list of groups}
