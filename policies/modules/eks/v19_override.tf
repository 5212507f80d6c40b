resource "aws_eks_addon" "this" {
  preserve = try(each.value.preserve, null)
}

resource "aws_eks_addon" "before_compute" {
  preserve = try(each.value.preserve, null)
}
