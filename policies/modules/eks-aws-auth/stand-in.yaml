source: terraform-aws-modules/eks/aws//modules/aws-auth
repository: github.com/terraform-aws-modules/terraform-aws-eks
versions:
  - range: ">= 20.0.0, < 21.0.0"
    files: [main.tf, config-map.tf]
    providers: {kubernetes: ">= 2.20"}
