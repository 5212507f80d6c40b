source:
  - terraform-google-modules/kubernetes-engine/google//modules/beta-autopilot-private-cluster
  - terraform-google-modules/kubernetes-engine/google//modules/beta-autopilot-public-cluster
repository: github.com/terraform-google-modules/terraform-google-kubernetes-engine
versions:
  - range: ">= 44.0.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../providers/google-7.17-below-8.tf]
  - range: ">= 38.1.0, < 44.0.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../providers/google-6.42-below-8.tf]
  - range: ">= 33.0.0, < 38.1.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../providers/google-5.40-below-7.tf]
  - range: ">= 29.0.0, < 33.0.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../providers/google-5.0-below-6.tf]
  - range: ">= 21.0.0, < 29.0.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../gke/before-29_override.tf, ../providers/google-4.0-below-5.tf]
  - range: ">= 20.0.0, < 21.0.0"
    files: [../gke/cluster.tf, ../gke/outputs-do-not-wait.tf, autopilot_override.tf, ../gke/before-29_override.tf]
