resource "google_container_cluster" "main" {
  enable_autopilot         = true
  remove_default_node_pool = null
}
