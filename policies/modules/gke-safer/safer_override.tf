resource "google_container_cluster" "primary" {
  remove_default_node_pool = true
}
