# Before 20.8.5 a provider configured from these has an edge to the cluster and to no grant of access.

output "cluster_name" { value = aws_eks_cluster.this[0].name }
output "cluster_arn" { value = aws_eks_cluster.this[0].arn }
output "cluster_endpoint" { value = aws_eks_cluster.this[0].endpoint }
output "cluster_certificate_authority_data" { value = aws_eks_cluster.this[0].certificate_authority[0].data }
