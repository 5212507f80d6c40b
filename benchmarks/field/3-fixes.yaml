# Public commits that fixed a destroy or a replacement. Pointers only: `dir` is checked before and after `fix`.
# Model-labelled by reading; no destroy was run.
- repo: hashicorp/hashicat-azure
  fix: 90e674f3bf336da150977cb02bbeb96f7c818833
  dir: .
  at:
  - azurerm_virtual_machine.catapp
  - azurerm_network_interface_security_group_association.catapp-nic-sg-ass
  kind: unordered-deletes-conflict
  what: The machine and its interface's security group association are deleted at once, and the interface cannot be updated meanwhile.
  effective: true
- repo: hashicorp/terraform-azurerm-terraform-enterprise
  fix: 3ac6fe00e32db9b2e7dd4d242bee1cfb0bd0b38f
  dir: .
  at:
  - module.primaries.azurerm_virtual_machine.primary
  - module.primaries.azurerm_network_interface_backend_address_pool_association.ptfe_api
  kind: unordered-deletes-conflict
  what: The machines are not ordered against their backend pool associations, so destroy can fail or hang.
  effective: true
- repo: GoogleCloudPlatform/ai-on-gke
  fix: 78625a6353385b2ac8b199136989088ac5a20a39
  dir: gke-batch-refarch/01_gke
  at:
  - google_container_cluster.gke_batch
  kind: deletion-protection
  what: The cluster keeps the provider's default deletion protection, so the cleanup step cannot destroy it.
  effective: true
- repo: coreos/tectonic-installer
  fix: 6ca2ff33f1adc5c5c32b0eb6984c858378ca69ba
  dir: platforms/aws
  at:
  - module.vpc.aws_eip.nat_eip
  - module.vpc.aws_nat_gateway.nat_gw
  - module.vpc.aws_internet_gateway.igw
  kind: unordered-deletes-conflict
  what: The internet gateway can be detached while the NAT gateways' public addresses are still mapped.
  effective: true
- repo: camptocamp/devops-stack
  fix: 4bf0b0ae5ecbd618491f95b0973382830f3f42c4
  dir: modules/eks-aws
  at:
  - aws_s3_bucket.loki
  kind: non-empty-container
  what: The bucket that Loki writes to has no force_destroy.
  effective: true
  implied: true
- repo: GoogleCloudPlatform/terraform-google-three-tier-web-app
  fix: 678f2c528f4a1d1fbe982243a6fc3b6662d3c6d9
  dir: .
  at:
  - google_vpc_access_connector.main
  - google_compute_network.main
  kind: async-release-needs-wait
  what: The firewall rules that the access connector made outlast it for a while, and the network's delete fails on them.
  effective: true
- repo: coreos/tectonic-installer
  fix: 24cc197434bdd3cae75855822c3619b7eee3afb0
  dir: platforms/azure
  at:
  - module.etcd.azurerm_virtual_machine.etcd_node
  - module.masters.azurerm_virtual_machine.tectonic_master
  - module.workers.azurerm_virtual_machine.tectonic_worker
  kind: disk-left-behind
  what: A deleted or replaced machine leaves its OS disk behind.
  effective: true
  implied: true
- repo: cloudposse/terraform-aws-rds-cluster
  fix: 03e04aead56e22b56840df4e262cb3549e5604c6
  dir: .
  at:
  - aws_rds_cluster_parameter_group.default
  - aws_db_parameter_group.default
  kind: replace-while-in-use
  what: The parameter groups have fixed names and are deleted first on replacement, while the cluster and its instances use them.
  effective: true
  implied: true
- repo: dspace-group/dspace-reference-architecture-aws
  fix: b2dc3bc419a503d75131e7796849eb656c60f7f3
  dir: .
  at:
  - module.simphera_instance.kubernetes_namespace.k8s_namespace
  - kubernetes_storage_class_v1.efs
  - aws_efs_file_system.efs_file_system
  kind: controller-removed-before-dependents
  what: The EFS storage class and its file system can be removed before the namespace whose pods mount them, and the namespace then hangs.
  effective: true
- repo: Azure/terraform-azurerm-compute
  fix: 1c6b7014345cfda838821cc12cf18b5aedc964db
  dir: .
  at:
  - azurerm_public_ip.vm
  - azurerm_network_interface.vm
  kind: replace-while-in-use
  what: A public address is deleted before the update that takes it off the network interface.
  effective: true
- repo: CircleCI-Public/aws-ecs-orb
  fix: c5082595851c0184f6769a120cfe2fa027821226
  dir: tests/terraform_setup/fargate
  at:
  - aws_ecr_repository.demo-app-repository
  kind: non-empty-container
  what: The repository that the tests push images to has no force_delete.
  effective: true
- repo: GSA-TTS/datagov-brokerpak-eks
  fix: 30a25581d14d93daf8cc237a1714444029aa0a70
  dir: services/terraform
  at:
  - kubernetes_ingress.alb_to_nginx
  - module.aws_load_balancer_controller
  kind: controller-removed-before-dependents
  what: The load balancer controller and its network can be removed before it has deleted the balancer of the ingress.
  effective: true
- repo: dsaidgovsg/terraform-modules
  fix: d418320dcef5960d58f70abbe6bb1ebac916d5f6
  dir: modules/core
  at:
  - aws_lb_target_group.sink
  - aws_lb_target_group.nomad_server
  - aws_lb_target_group.consul_servers
  - aws_lb_target_group.vault
  kind: replace-while-in-use
  what: Target groups with fixed names are deleted first on replacement, while listeners and rules still use them.
  effective: true
- repo: cloudposse/terraform-aws-rds
  fix: e215164e6efb481327f84447e8ff276479615ca8
  dir: .
  at:
  - aws_db_parameter_group.default
  kind: replace-while-in-use
  what: The parameter group has a fixed name and is deleted first on replacement, while the instance still uses it.
  effective: true
  implied: true
- repo: dspace-group/dspace-reference-architecture-aws
  fix: d046fd441f5abed59e4c846bee87ed9816f14c21
  dir: .
  at:
  - module.ivs_instance
  - module.k8s_eks_addons.aws_eks_addon.aws_ebs_csi_driver
  kind: controller-removed-before-dependents
  what: The EBS driver and its role can be removed before the namespaces whose claims it serves, so their volumes are left behind.
  effective: true
