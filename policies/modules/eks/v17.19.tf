terraform {
  required_providers {
    aws        = { source = "hashicorp/aws", version = ">= 3.56.0" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 1.11.1" }
  }
}

locals {
  node_groups_wait_for = [kubernetes_config_map.aws_auth]
  fargate_waits_for    = []
}
