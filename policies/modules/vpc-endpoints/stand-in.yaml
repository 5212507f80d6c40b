source: terraform-aws-modules/vpc/aws//modules/vpc-endpoints
repository: github.com/terraform-aws-modules/terraform-aws-vpc
versions:
  - range: ">= 6.0.1, < 7.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 5.0.0, < 6.0.1"
    files: [main.tf]
    providers: {aws: ">= 5.0"}
  - range: ">= 4.0.0, < 5.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.35"}
  - range: ">= 3.0.0, < 4.0.0"
    files: [main.tf]
    providers: {aws: ">= 3.15"}
