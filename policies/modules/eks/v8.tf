terraform {
  required_providers {
    aws        = { source = "hashicorp/aws", version = ">= 2.38.0" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 1.6.2" }
  }
}

locals {
  node_groups_wait_for = [kubernetes_config_map.aws_auth]
  fargate_waits_for    = [kubernetes_config_map.aws_auth]
}
