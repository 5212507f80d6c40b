# There is no `deletion_policy` before 17.0.0.
resource "google_project" "main" { deletion_policy = null }
