source: terraform-aws-modules/autoscaling/aws
repository: github.com/terraform-aws-modules/terraform-aws-autoscaling
versions:
  - range: ">= 9.0.0, < 10.0.0"
    files: [group.tf, v5.1.tf, devices_override.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 8.3.1, < 9.0.0"
    files: [group.tf, v5.1.tf, devices_override.tf]
    providers: {aws: ">= 5.85, < 6.0"}
  - range: ">= 7.0.0, < 8.3.1"
    files: [group.tf, v5.1.tf, devices_override.tf]
    providers: {aws: ">= 5.0"}
  - range: ">= 6.0.0, < 7.0.0"
    files: [group.tf, v5.1.tf, devices_override.tf]
    providers: {aws: ">= 4.7"}
  - range: ">= 5.1.0, < 6.0.0"
    files: [group.tf, v5.1.tf, devices_override.tf]
    providers: {aws: ">= 3.30"}
  - range: ">= 4.0.0, < 5.1.0"
    files: [group.tf, before-5.1.tf]
    providers: {aws: ">= 3.30"}
  - range: ">= 3.8.0, < 4.0.0"
    files: [group.tf, before-5.1.tf]
    providers: {aws: ">= 2.41"}
  - range: ">= 3.6.0, < 3.8.0"
    files: [group.tf, before-5.1.tf]
    providers: {aws: ">= 2.41, < 4.0"}
  - range: ">= 3.5.0, < 3.6.0"
    files: [group.tf, before-5.1.tf]
    providers: {aws: "~> 2.41"}
  - range: ">= 1.0.0, < 3.5.0"
    files: [group.tf, before-5.1.tf]
