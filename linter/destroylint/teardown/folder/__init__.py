"""The teardown of several roots, and of roots that Terragrunt runs."""
