"""Terragrunt units, read without running Terragrunt or any command that they name."""
