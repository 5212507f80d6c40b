source: terraform-aws-modules/eks/aws//modules/karpenter
repository: github.com/terraform-aws-modules/terraform-aws-eks
versions:
  - range: ">= 21.0.0, < 22.0.0"
    files: [main.tf, v21_override.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 20.0.0, < 21.0.0"
    files: [main.tf]
    providers: {aws: ">= 5.34"}
  - range: ">= 19.0.0, < 20.0.0"
    files: [before-20.tf]
    providers: {aws: ">= 4.45"}
  - range: ">= 18.31.0, < 19.0.0"
    files: [before-20.tf]
    providers: {aws: ">= 3.72"}
