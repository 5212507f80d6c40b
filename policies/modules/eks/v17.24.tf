locals {
  node_groups_wait_for = []
  fargate_waits_for    = []
}
