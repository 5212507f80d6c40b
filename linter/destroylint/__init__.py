"""Finds out why `terraform destroy` will fail, hang, leave orphans or take too much."""
