variable "locked" {}

resource "team_store" "switched" { locked = var.locked }
resource "team_store" "accepted" { locked = true }
resource "team_store" "kept" { locked = true }

# destroylint: ignore[team-guard] emptied by the pipeline
resource "team_store" "ignored" { locked = true }

module "queue" {
  source = "../modules/queue"
}
