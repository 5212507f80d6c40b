source: terraform-google-modules/kubernetes-engine/google//modules/workload-identity
repository: github.com/terraform-google-modules/terraform-google-kubernetes-engine
versions:
  - range: ">= 43.0.0, < 45.0.0"
    files: [main.tf]
    providers: {google: ">= 5.12.0, < 8", kubernetes: ">= 2.10, < 4"}
  - range: ">= 38.1.0, < 43.0.0"
    files: [main.tf]
    providers: {google: ">= 5.12.0, < 8", kubernetes: "~> 2.13"}
  - range: ">= 33.0.0, < 38.1.0"
    files: [main.tf]
    providers: {google: ">= 3.39.0, < 7", kubernetes: "~> 2.13"}
  - range: ">= 30.0.0, < 33.0.0"
    files: [main.tf]
    providers: {google: ">= 3.39.0, < 6", kubernetes: "~> 2.13"}
