# These releases need a provider from before deletion protection, and have no input for it.
resource "google_container_cluster" "primary" { deletion_protection = false }
