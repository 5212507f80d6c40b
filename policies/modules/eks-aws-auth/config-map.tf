resource "kubernetes_config_map" "aws_auth" {
  count = var.create && var.create_aws_auth_configmap ? 1 : 0

  data = local.aws_auth_data

  metadata {
    name      = "aws-auth"
    namespace = "kube-system"
  }
}

resource "kubernetes_config_map_v1_data" "aws_auth" {
  count = var.create && var.manage_aws_auth_configmap ? 1 : 0

  data       = local.aws_auth_data
  depends_on = [kubernetes_config_map.aws_auth]

  metadata {
    name      = "aws-auth"
    namespace = "kube-system"
  }
}
