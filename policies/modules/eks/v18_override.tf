variable "create_kms_key" { default = false }
variable "cluster_endpoint_public_access" { default = true }

# 18.x passes on neither `preserve` nor `before_compute`.
resource "aws_eks_addon" "this" {
  for_each = { for key, addon in local.addons : key => addon if var.create }

  preserve = null
}

resource "aws_eks_addon" "before_compute" {
  for_each = {}
}
