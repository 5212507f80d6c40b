output "name" {
  value      = google_container_cluster.primary.name
  depends_on = [google_container_node_pool.pools]
}

output "endpoint" {
  value      = google_container_cluster.primary.endpoint
  depends_on = [google_container_node_pool.pools]
}
