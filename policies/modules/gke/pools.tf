variable "node_pools" { default = [{ name = "default-node-pool" }] }

resource "google_container_node_pool" "pools" {
  for_each = { for pool in var.node_pools : pool.name => pool }

  name    = each.key
  project = var.project_id
  cluster = google_container_cluster.primary.name
}

output "node_pools_names" { value = [for pool in google_container_node_pool.pools : pool.name] }
