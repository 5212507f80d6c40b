source: terraform-aws-modules/vpc/aws
repository: github.com/terraform-aws-modules/terraform-aws-vpc
versions:
  - range: ">= 6.0.1, < 7.0.0"
    files: [network.tf, routes.tf, flow-log.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 5.0.0, < 6.0.1"
    files: [network.tf, routes.tf, flow-log.tf]
    providers: {aws: ">= 5.0"}
  - range: ">= 4.0.0, < 5.0.0"
    files: [network.tf, routes.tf, flow-log.tf]
    providers: {aws: ">= 4.35"}
  - range: ">= 3.0.0, < 4.0.0"
    files: [network.tf, routes.tf, flow-log.tf]
    providers: {aws: ">= 3.15"}
  - range: ">= 2.76.0, < 3.0.0"
    files: [network.tf, routes.tf, flow-log.tf]
    providers: {aws: ">= 2.70"}
  - range: ">= 2.58.0, < 2.76.0"
    files: [network.tf, routes.tf, flow-log.tf, before-2.76_override.tf]
    providers: {aws: ">= 2.68"}
  - range: ">= 2.45.0, < 2.58.0"
    files: [network.tf, routes.tf, flow-log.tf, before-2.76_override.tf]
    providers: {aws: ">= 2.57, < 4.0"}
  - range: ">= 2.24.0, < 2.45.0"
    files: [network.tf, routes.tf, flow-log.tf, before-2.76_override.tf]
    providers: {aws: "~> 2.23"}
  - range: ">= 1.0.0, < 2.24.0"
    files: [network.tf, routes.tf]
