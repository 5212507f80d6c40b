terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 5.95, < 6.0.0" }
  }
}
