source: terraform-aws-modules/iam/aws//modules/iam-role
repository: github.com/terraform-aws-modules/terraform-aws-iam
versions:
  - range: ">= 6.0.0, < 7.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.0"}
