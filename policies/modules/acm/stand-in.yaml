source: terraform-aws-modules/acm/aws
repository: github.com/terraform-aws-modules/terraform-aws-acm
versions:
  - range: ">= 6.0.0, < 7.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 5.0.0, < 6.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.40"}
  - range: ">= 4.0.0, < 5.0.0"
    files: [main.tf, before-5_override.tf]
    providers: {aws: ">= 4.12.0"}
