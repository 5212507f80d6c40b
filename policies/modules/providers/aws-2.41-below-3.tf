terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 2.41" }
  }
}
