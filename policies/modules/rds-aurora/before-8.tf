variable "create_cluster" { default = true }

locals {
  create                    = var.create_cluster
  final_snapshot_identifier = "final-${var.name}-${random_id.snapshot_identifier[0].hex}"
}

resource "random_id" "snapshot_identifier" {
  count = local.create ? 1 : 0
}
