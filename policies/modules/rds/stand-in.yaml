source: terraform-aws-modules/rds/aws
repository: github.com/terraform-aws-modules/terraform-aws-rds
versions:
  - range: ">= 7.0.0, < 8.0.0"
    files: [main.tf, logs.tf, outputs.tf]
    providers: {aws: ">= 6.27"}
  - range: ">= 6.0.0, < 7.0.0"
    files: [main.tf, logs.tf, outputs.tf]
    providers: {aws: ">= 5.0"}
  - range: ">= 5.1.0, < 6.0.0"
    files: [main.tf, logs.tf, outputs.tf]
    providers: {aws: ">= 4.28"}
  - range: ">= 4.0.0, < 5.1.0"
    files: [main.tf, logs.tf, outputs.tf]
    providers: {aws: ">= 4.0"}
  - range: ">= 3.0.0, < 4.0.0"
    files: [main.tf, logs.tf, outputs.tf, before-4_override.tf]
    providers: {aws: ">= 2.49"}
  - range: ">= 2.29.0, < 3.0.0"
    files: [main.tf, logs.tf, before-3.tf, before-4_override.tf]
    providers: {aws: ">= 2.49"}
  - range: ">= 2.0.0, < 2.29.0"
    files: [main.tf, logs.tf, before-3.tf, before-4_override.tf, before-2.29_override.tf]
  - range: ">= 1.0.0, < 2.0.0"
    files: [main.tf, logs.tf, before-3.tf, before-4_override.tf, before-2.29_override.tf, v1_override.tf]
