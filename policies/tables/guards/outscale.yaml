rows:
  outscale_vm: {argument: deletion_protection}
