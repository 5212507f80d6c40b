source: cloudposse/eks-iam-role/aws
repository: github.com/cloudposse/terraform-aws-eks-iam-role
versions:
  - range: ">= 2.1.0, < 3.0.0"
    files: [main.tf, ../cloudposse-label/inputs.tf, ../cloudposse-label/call.tf]
    providers: {aws: ">= 3.0"}
