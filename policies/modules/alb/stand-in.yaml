source: terraform-aws-modules/alb/aws
repository: github.com/terraform-aws-modules/terraform-aws-alb
versions:
  - range: ">= 10.0.0, < 11.0.0"
    files: [main.tf, v9.tf]
    providers: {aws: ">= 6.5"}
  - range: ">= 9.0.0, < 10.0.0"
    files: [main.tf, v9.tf]
    providers: {aws: ">= 5.13"}
  - range: ">= 8.3.0, < 9.0.0"
    files: [main.tf, before-9.tf]
    providers: {aws: ">= 4.27"}
  - range: ">= 8.0.0, < 8.3.0"
    files: [main.tf, before-9.tf, before-8.3_override.tf]
    providers: {aws: ">= 4.27"}
  - range: ">= 5.0.0, < 8.0.0"
    files: [main.tf, before-9.tf, before-8.3_override.tf]
  - range: ">= 3.0.0, < 5.0.0"
    files: [main.tf, before-9.tf, before-8.3_override.tf, before-5.tf, before-5_override.tf]
