source: terraform-aws-modules/ecr/aws
repository: github.com/terraform-aws-modules/terraform-aws-ecr
versions:
  - range: ">= 3.0.0, < 4.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.8"}
  - range: ">= 2.0.0, < 3.0.0"
    files: [main.tf]
    providers: {aws: ">= 5.0"}
  - range: ">= 1.4.0, < 2.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.22"}
  - range: ">= 1.0.0, < 1.4.0"
    files: [main.tf, before-1.4_override.tf]
    providers: {aws: ">= 4.0"}
