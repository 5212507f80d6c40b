# Public commits that fixed a destroy or a replacement. Pointers only: `dir` is checked before and after `fix`.
# Model-labelled by reading; no destroy was run.
- repo: run-x/opta
  fix: 28eeba6d415df42611cab342f84280c9a0528877
  dir: modules/aws_k8s_base/tf_module
  at:
  - helm_release.load_balancer
  - aws_iam_role_policy_attachment.load_balancer
  kind: access-removed-before-user
  what: The load balancer controller's policy is detached before the controller has deleted the network load balancer.
  effective: true
- repo: run-x/opta
  fix: daec1db310c00f286f215eaf36a815b9c10e43b9
  dir: config/tf_modules/gcp-postgres
  at:
  - google_sql_user.root
  kind: built-in-object-cannot-be-deleted
  what: The managed user is the built-in postgres role, which Cloud SQL will not delete; the fix abandons it.
  effective: true
- repo: zenml-io/mlstacks
  fix: dfa32005d84543b033f219b8dd92c7df02fe9628
  dir: gcp-minimal
  at:
  - google_project_service.secret_manager
  - google_project_service.container_registry
  - google_project_service.container_api
  - google_project_service.compute_engine_api
  - google_project_service.cloud_resource_manager_api
  kind: api-disabled-on-destroy
  what: Destroy disables project-wide APIs, and those that depend on them, in a project that the stack does not own.
  effective: true
- repo: zenml-io/mlstacks
  fix: 042367c88326bb4f7a419f5c38cb0a8f6b777fe6
  dir: aws-minimal
  at:
  - module.eks
  - module.vpc
  kind: network-removed-before-user
  what: The cluster depends only on the subnet and VPC ids, so the NAT gateway and routes can go while the cluster and its workloads are being
    removed.
  effective: true
- repo: wandb/terraform-aws-wandb
  fix: db1e25d51f4f41a54f78b1039f6c7f19a275232e
  dir: .
  at:
  - module.wandb
  - module.app_eks
  kind: controller-removed-before-dependents
  what: The network and the cluster controllers can be removed before the load balancer and DNS records of the application are cleaned up; the
    fix adds ordering and a pause.
  effective: true
- repo: poseidon/typhoon
  fix: 7a69bae75e4c530d1222f330f3f6ec9039e123ce
  dir: google-cloud/container-linux/kubernetes
  at:
  - google_compute_network.network
  kind: delete-timeout-too-short
  what: Deleting the network often outlasted the default timeout, so removing a cluster took two runs.
  effective: true
- repo: SUSE/ha-sap-terraform-deployments
  fix: f09e5c3245520ae8099de5cc614d950336afe935
  dir: azure
  at:
  - module.hana_node.azurerm_virtual_machine.hana
  - module.iscsi_server.azurerm_virtual_machine.iscsisrv
  - module.drbd_node.azurerm_virtual_machine.drbd
  kind: disk-left-behind
  what: The machines keep their OS and data disks when they are deleted or replaced.
  effective: true
  implied: true
- repo: SUSE/ha-sap-terraform-deployments
  fix: c43ff3d5364ed49eaa29c61e9bdf6a71a750f7ed
  dir: gcp
  at:
  - module.hana_on_destroy
  - module.iscsi_on_destroy
  - google_compute_firewall.ha_firewall_allow_tcp
  kind: destroy-hook-misordered
  what: Destroy-time provisioners connect over SSH, but the firewall rule that admits them can be deleted first.
  effective: true
- repo: vmware-archive/terraforming-gcp
  fix: fe6cbe5c110b38a29b6f3fa7bbb37e8f697f8a5d
  dir: .
  at:
  - google_compute_ssl_certificate.cert
  kind: replace-while-in-use
  what: A changed certificate cannot be replaced while the HTTPS proxy uses it.
  effective: true
- repo: vmware-archive/terraforming-gcp
  fix: 3a8413a8c2b4dbe8acd703d8c96610be574c82ce
  dir: .
  at:
  - google_project_iam_policy.opsman_iam_policy
  kind: unordered-deletes-conflict
  what: Deleting the project-wide IAM policy resource ran into a race; the fix manages one binding per role instead.
  effective: true
- repo: rancher/quickstart
  fix: 3ea8ed5cf47403a8a1803093dab395fa13e206bd
  dir: gcp
  at:
  - google_compute_firewall.rancher_fw_allowall
  - google_compute_instance.rancher_server
  - module.rancher_common
  kind: access-removed-before-user
  what: The firewall rule is deleted early, which cuts the providers off from the Rancher server that they still have to clean up.
  effective: true
- repo: Kong/kong-terraform-aws
  fix: eaff47aec0c63a8cb97368df4529d39bd4be0078
  dir: .
  at:
  - aws_db_instance.kong
  - aws_db_parameter_group.kong
  kind: unordered-deletes-conflict
  what: The database names its parameter group by a repeated expression, so the group is deleted while in use; it also lacks a final snapshot
    setting.
  effective: true
- repo: magicaks/magicaks
  fix: 623a40a9c2b48fefd5cc56046ad53304b77f1980
  dir: 1-preprovision/kv
  at:
  - azurerm_key_vault.keyvault
  kind: caller-lacks-delete-right
  what: The access policy lets the deployer delete secrets but not purge them, so destroying the later stage that writes secrets fails.
  effective: true
- repo: XenitAB/terraform-modules
  fix: 346488f4be52b6387a836188b898aabc470d1c18
  dir: modules/azure/aks
  at:
  - azurerm_kubernetes_cluster_node_pool.this
  kind: replace-name-collision
  what: Node pools have create_before_destroy and a name that stays the same, so a replacement collides with the old pool.
  effective: true
  implied: true
