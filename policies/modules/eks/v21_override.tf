resource "aws_eks_cluster" "this" {
  deletion_protection = var.deletion_protection
}
