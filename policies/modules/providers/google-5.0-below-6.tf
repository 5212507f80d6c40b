terraform {
  required_providers {
    google = { source = "hashicorp/google", version = ">= 5.0.0, < 6" }
  }
}
