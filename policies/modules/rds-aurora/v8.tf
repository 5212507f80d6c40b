# From 8.0.0 the defaults ask for a final snapshot and give it no name.

variable "create" { default = true }
variable "final_snapshot_identifier" { default = null }

locals {
  create                    = var.create
  final_snapshot_identifier = var.final_snapshot_identifier
}
