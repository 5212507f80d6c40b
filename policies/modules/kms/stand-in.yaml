source: terraform-aws-modules/kms/aws
repository: github.com/terraform-aws-modules/terraform-aws-kms
versions:
  - range: ">= 4.0.0, < 5.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 3.0.0, < 4.0.0"
    files: [main.tf]
    providers: {aws: ">= 5.49"}
  - range: ">= 2.0.0, < 3.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.33"}
  - range: ">= 1.5.0, < 2.0.0"
    files: [main.tf]
    providers: {aws: ">= 3.72"}
