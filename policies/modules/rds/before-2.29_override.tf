# No final snapshot by default, and no generated name for one.

variable "skip_final_snapshot" { default = true }

resource "aws_db_instance" "this" { final_snapshot_identifier = var.final_snapshot_identifier }
resource "random_id" "snapshot_identifier" { count = 0 }
