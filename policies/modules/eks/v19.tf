terraform {
  required_providers {
    aws        = { source = "hashicorp/aws", version = ">= 4.45" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 2.10" }
  }
}
