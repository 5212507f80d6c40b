# Built into Terraform and OpenTofu, so there is no binary to ask.
rows:
  terraform_data: {argument: triggers_replace, typed: true, empty_counts: true}
