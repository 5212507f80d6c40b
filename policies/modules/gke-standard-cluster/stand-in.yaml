source: terraform-google-modules/kubernetes-engine/google//modules/gke-standard-cluster
repository: github.com/terraform-google-modules/terraform-google-kubernetes-engine
versions:
  - range: ">= 38.0.0, < 45.0.0"
    files: [main.tf]
