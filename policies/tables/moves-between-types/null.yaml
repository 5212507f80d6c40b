rows:
  null_resource: {to: terraform_data, argument: triggers, becomes: triggers_replace}
