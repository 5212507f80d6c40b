source: terraform-aws-modules/iam/aws//modules/iam-role-for-service-accounts-eks
repository: github.com/terraform-aws-modules/terraform-aws-iam
versions:
  - range: ">= 5.0.0, < 6.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.0"}
  - range: ">= 4.12.0, < 5.0.0"
    files: [main.tf]
    providers: {aws: ">= 3.0"}
