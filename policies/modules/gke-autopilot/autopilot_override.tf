resource "google_container_cluster" "primary" {
  enable_autopilot = true
}
