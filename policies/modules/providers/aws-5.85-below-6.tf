terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 5.85, < 6.0" }
  }
}
