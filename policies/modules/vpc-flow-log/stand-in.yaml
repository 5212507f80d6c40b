source: terraform-aws-modules/vpc/aws//modules/flow-log
repository: github.com/terraform-aws-modules/terraform-aws-vpc
versions:
  - range: ">= 6.3.0, < 7.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.0"}
