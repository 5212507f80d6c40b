source: terraform-aws-modules/security-group/aws
repository: github.com/terraform-aws-modules/terraform-aws-security-group
versions:
  - range: ">= 4.10.0, < 6.0.0"
    files: [main.tf]
    providers: {aws: ">= 3.29"}
  - range: ">= 3.0.0, < 4.10.0"
    files: [main.tf]
