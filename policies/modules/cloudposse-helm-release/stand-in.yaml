source: cloudposse/helm-release/aws
repository: github.com/cloudposse/terraform-aws-helm-release
versions:
  - range: ">= 0.9.1, < 0.11.0"
    files: [main.tf, ../cloudposse-label/inputs.tf, ../cloudposse-label/call.tf]
    providers: {helm: ">= 2.2", kubernetes: ">= 2.7.1"}
