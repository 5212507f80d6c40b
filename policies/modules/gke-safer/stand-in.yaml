source:
  - terraform-google-modules/kubernetes-engine/google//modules/safer-cluster
  - terraform-google-modules/kubernetes-engine/google//modules/safer-cluster-update-variant
repository: github.com/terraform-google-modules/terraform-google-kubernetes-engine
versions:
  - range: ">= 44.0.0, < 45.0.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/outputs-do-not-wait.tf]
    providers: {google: ">= 7.17.0, < 8"}
  - range: ">= 38.1.0, < 44.0.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/outputs-wait-for-pools.tf]
    providers: {google: ">= 6.42.0, < 8"}
  - range: ">= 33.0.0, < 38.1.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/outputs-wait-for-pools.tf]
    providers: {google: ">= 5.40.0, < 7"}
  - range: ">= 29.0.0, < 33.0.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/outputs-wait-for-pools.tf]
    providers: {google: ">= 5.0.0, < 6"}
  - range: ">= 21.0.0, < 29.0.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/outputs-wait-for-pools.tf,
            ../gke/before-29_override.tf]
    providers: {google: ">= 4.0.0, < 5.0"}
  - range: ">= 6.0.0, < 21.0.0"
    files: [../gke/cluster.tf, ../gke/pools.tf, safer_override.tf, ../gke/endpoint-waits-for-pools.tf,
            ../gke/before-29_override.tf]
