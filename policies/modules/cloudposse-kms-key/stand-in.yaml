source: cloudposse/kms-key/aws
repository: github.com/cloudposse/terraform-aws-kms-key
versions:
  - range: ">= 0.12.0, < 0.13.0"
    files: [main.tf, ../cloudposse-label/inputs.tf, ../cloudposse-label/call.tf]
    providers: {aws: ">= 3.64.0"}
