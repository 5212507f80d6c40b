source: cloudposse/label/null
repository: github.com/cloudposse/terraform-null-label
versions:
  - range: ">= 0.25.0, < 0.26.0"
    files: [inputs.tf, main.tf]
