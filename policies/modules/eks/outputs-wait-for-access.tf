# From 20.8.5 a provider configured from these keeps its access until its resources are gone.

output "cluster_name" {
  value      = aws_eks_cluster.this[0].name
  depends_on = [aws_eks_access_entry.this, aws_eks_access_policy_association.this]
}

output "cluster_arn" {
  value      = aws_eks_cluster.this[0].arn
  depends_on = [aws_eks_access_entry.this, aws_eks_access_policy_association.this]
}

output "cluster_endpoint" {
  value      = aws_eks_cluster.this[0].endpoint
  depends_on = [aws_eks_access_entry.this, aws_eks_access_policy_association.this]
}

output "cluster_certificate_authority_data" {
  value      = aws_eks_cluster.this[0].certificate_authority[0].data
  depends_on = [aws_eks_access_entry.this, aws_eks_access_policy_association.this]
}
