locals {
  node_groups_wait_for = [kubernetes_config_map.aws_auth]
  fargate_waits_for    = []
}
