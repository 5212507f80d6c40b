output "cluster_id" { value = aws_eks_cluster.this[0].id }
output "cluster_version" { value = aws_eks_cluster.this[0].version }
output "cluster_platform_version" { value = aws_eks_cluster.this[0].platform_version }
output "cluster_status" { value = aws_eks_cluster.this[0].status }
output "cluster_ip_family" { value = aws_eks_cluster.this[0].kubernetes_network_config[0].ip_family }
output "cluster_service_cidr" { value = aws_eks_cluster.this[0].kubernetes_network_config[0].service_ipv4_cidr }
output "cluster_primary_security_group_id" { value = aws_eks_cluster.this[0].vpc_config[0].cluster_security_group_id }
output "cluster_oidc_issuer_url" { value = aws_eks_cluster.this[0].identity[0].oidc[0].issuer }
output "oidc_provider" { value = trimprefix(aws_eks_cluster.this[0].identity[0].oidc[0].issuer, "https://") }
output "oidc_provider_arn" { value = aws_iam_openid_connect_provider.oidc_provider[0].arn }

output "cluster_security_group_id" { value = aws_security_group.cluster[0].id }
output "cluster_security_group_arn" { value = aws_security_group.cluster[0].arn }
output "node_security_group_id" { value = aws_security_group.node[0].id }
output "node_security_group_arn" { value = aws_security_group.node[0].arn }
output "cluster_iam_role_name" { value = aws_iam_role.this[0].name }
output "cluster_iam_role_arn" { value = aws_iam_role.this[0].arn }
output "kms_key_id" { value = aws_kms_key.this[0].key_id }
output "kms_key_arn" { value = aws_kms_key.this[0].arn }
output "cloudwatch_log_group_name" { value = aws_cloudwatch_log_group.this[0].name }
output "cloudwatch_log_group_arn" { value = aws_cloudwatch_log_group.this[0].arn }

output "cluster_addons" { value = merge(aws_eks_addon.this, aws_eks_addon.before_compute) }
output "eks_managed_node_groups" { value = module.eks_managed_node_group }
output "self_managed_node_groups" { value = module.self_managed_node_group }
output "fargate_profiles" { value = module.fargate_profile }

output "eks_managed_node_groups_autoscaling_group_names" {
  value = flatten([for group in module.eks_managed_node_group : group.node_group_autoscaling_group_names])
}

output "self_managed_node_groups_autoscaling_group_names" {
  value = [for group in module.self_managed_node_group : group.autoscaling_group_name]
}
