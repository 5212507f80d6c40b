source: terraform-aws-modules/eks/aws
repository: github.com/terraform-aws-modules/terraform-aws-eks
versions:
  - range: ">= 21.0.0, < 22.0.0"
    files: [cluster.tf, nodes.tf, outputs.tf, access.tf, access_override.tf, outputs-wait-for-access.tf, v21.tf,
            v21_override.tf]
    providers: {aws: ">= 6.0"}
  - range: ">= 20.37.1, < 21.0.0"
    files: [cluster.tf, nodes.tf, outputs.tf, access.tf, access_override.tf, outputs-wait-for-access.tf, before-21.tf]
    providers: {aws: ">= 5.95, < 6.0.0"}
  - range: ">= 20.8.5, < 20.37.1"
    files: [cluster.tf, nodes.tf, outputs.tf, access.tf, access_override.tf, outputs-wait-for-access.tf, before-21.tf]
    providers: {aws: ">= 5.40"}
  - range: ">= 20.0.0, < 20.8.5"
    files: [cluster.tf, nodes.tf, outputs.tf, access.tf, access_override.tf, outputs-do-not-wait.tf, before-21.tf]
    providers: {aws: ">= 5.34"}
  - range: ">= 19.0.0, < 20.0.0"
    files: [cluster.tf, nodes.tf, outputs.tf, aws-auth.tf, ../eks-aws-auth/config-map.tf, outputs-do-not-wait.tf,
            before-21.tf, v19_override.tf]
    providers: {aws: ">= 4.45", kubernetes: ">= 2.10"}
  - range: ">= 18.20.0, < 19.0.0"
    files: [cluster.tf, nodes.tf, outputs.tf, aws-auth.tf, ../eks-aws-auth/config-map.tf, outputs-do-not-wait.tf,
            before-21.tf, v18_override.tf]
    providers: {aws: ">= 3.72", kubernetes: ">= 2.10"}
  - range: ">= 18.0.0, < 18.20.0"
    files: [cluster.tf, nodes.tf, outputs.tf, outputs-do-not-wait.tf, before-21.tf, v18_override.tf]
    providers: {aws: ">= 3.64"}
  - range: ">= 17.24.0, < 18.0.0"
    files: [legacy-cluster.tf, legacy-workers.tf, legacy-managed.tf, v17.24.tf]
    providers: {aws: ">= 3.56", kubernetes: ">= 1.11.1"}
  - range: ">= 17.19.0, < 17.24.0"
    files: [legacy-cluster.tf, legacy-workers.tf, legacy-managed.tf, v17.19.tf]
    providers: {aws: ">= 3.56.0", kubernetes: ">= 1.11.1"}
  - range: ">= 8.0.0, < 17.19.0"
    files: [legacy-cluster.tf, legacy-workers.tf, legacy-managed.tf, v8.tf]
    providers: {aws: ">= 2.38.0", kubernetes: ">= 1.6.2"}
  - range: ">= 6.0.0, < 8.0.0"
    files: [legacy-cluster.tf, legacy-workers.tf]
    providers: {aws: ">= 2.28.1"}
  - range: ">= 5.0.0, < 6.0.0"
    files: [legacy-cluster.tf, legacy-workers.tf]
  - range: ">= 2.2.0, < 5.0.0"
    files: [legacy-cluster.tf, legacy-workers.tf, before-5.tf, before-5_override.tf]
  - range: ">= 1.0.0, < 2.2.0"
    files: [legacy-cluster.tf, legacy-workers.tf, before-5.tf, before-5_override.tf, before-2.2_override.tf]
