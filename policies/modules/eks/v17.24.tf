terraform {
  required_providers {
    aws        = { source = "hashicorp/aws", version = ">= 3.56" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 1.11.1" }
  }
}

locals {
  node_groups_wait_for = []
  fargate_waits_for    = []
}
