# This chart has no webhook that claims class-less LoadBalancer Services.
locals {
  load_balancer_chart_version = "1.4.8"
}
