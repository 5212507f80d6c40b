source: aws-ia/eks-blueprints-addon/aws
repository: github.com/aws-ia/terraform-aws-eks-blueprints-addon
versions:
  - range: ">= 1.1.0, < 2.0.0"
    files: [main.tf]
    providers: {aws: ">= 4.47", helm: ">= 2.9"}
  - range: ">= 1.0.0, < 1.1.0"
    files: [main.tf, v1.0_override.tf]
    providers: {aws: ">= 4.47", helm: ">= 2.9"}
