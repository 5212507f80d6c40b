source: terraform-aws-modules/rds-aurora/aws
repository: github.com/terraform-aws-modules/terraform-aws-rds-aurora
versions:
  - range: ">= 10.0.0, < 11.0.0"
    files: [main.tf, ../rds/logs.tf, v8.tf]
    providers: {aws: ">= 6.18"}
  - range: ">= 9.0.0, < 10.0.0"
    files: [main.tf, ../rds/logs.tf, v8.tf]
    providers: {aws: ">= 5.26"}
  - range: ">= 8.0.0, < 9.0.0"
    files: [main.tf, ../rds/logs.tf, v8.tf]
    providers: {aws: ">= 4.61"}
  - range: ">= 7.0.0, < 8.0.0"
    files: [main.tf, ../rds/logs.tf, before-8.tf]
    providers: {aws: ">= 4.12"}
  - range: ">= 6.0.0, < 7.0.0"
    files: [main.tf, ../rds/logs.tf, before-8.tf]
    providers: {aws: ">= 3.63"}
  - range: ">= 1.0.0, < 6.0.0"
    files: [main.tf, ../rds/logs.tf, before-8.tf]
