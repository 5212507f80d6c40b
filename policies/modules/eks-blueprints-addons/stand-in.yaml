source: aws-ia/eks-blueprints-addons/aws
repository: github.com/aws-ia/terraform-aws-eks-blueprints-addons
versions:
  - range: ">= 1.24.0, < 2.0.0"
    files: [main.tf, controllers.tf, other-charts.tf]
    providers: {aws: ">= 5.0", helm: ">= 3.0", kubernetes: ">= 2.20"}
  - range: ">= 1.21.1, < 1.24.0"
    files: [main.tf, controllers.tf, other-charts.tf]
    providers: {aws: ">= 5.0", helm: ">= 2.9, < 3.0", kubernetes: ">= 2.20"}
  - range: ">= 1.5.0, < 1.21.1"
    files: [main.tf, controllers.tf, other-charts.tf]
    providers: {aws: ">= 5.0", helm: ">= 2.9", kubernetes: ">= 2.20"}
  - range: ">= 1.2.1, < 1.5.0"
    files: [main.tf, controllers.tf, other-charts.tf, before-1.5_override.tf]
    providers: {aws: ">= 5.0", helm: ">= 2.9", kubernetes: ">= 2.20"}
  - range: ">= 0.2.0, < 1.2.1"
    files: [main.tf, controllers.tf, other-charts.tf, before-1.5_override.tf, before-1.2.1_override.tf]
    providers: {aws: ">= 5.0", helm: ">= 2.9", kubernetes: ">= 2.20"}
