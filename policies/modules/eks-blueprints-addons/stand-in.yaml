source: aws-ia/eks-blueprints-addons/aws
repository: github.com/aws-ia/terraform-aws-eks-blueprints-addons
versions:
  - range: ">= 1.24.0"
    files: [main.tf, controllers.tf, other-charts.tf, helm-3.tf]
  - range: ">= 1.21.1, < 1.24.0"
    files: [main.tf, controllers.tf, other-charts.tf, helm-2.9-below-3.tf]
  - range: ">= 1.5.0, < 1.21.1"
    files: [main.tf, controllers.tf, other-charts.tf, helm-2.9.tf]
  - range: ">= 1.2.1, < 1.5.0"
    files: [main.tf, controllers.tf, other-charts.tf, helm-2.9.tf, before-1.5_override.tf]
  - range: ">= 0.2.0, < 1.2.1"
    files: [main.tf, controllers.tf, other-charts.tf, helm-2.9.tf, before-1.5_override.tf, before-1.2.1_override.tf]
