source: terraform-aws-modules/eks-pod-identity/aws
repository: github.com/terraform-aws-modules/terraform-aws-eks-pod-identity
versions:
  - range: ">= 2.0.0, < 3.0.0"
    files: [main.tf]
    providers: {aws: ">= 6.2"}
  - range: ">= 1.0.0, < 2.0.0"
    files: [main.tf]
    providers: {aws: ">= 5.30"}
