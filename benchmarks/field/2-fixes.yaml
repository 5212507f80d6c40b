# Public commits that fixed a destroy or a replacement. Pointers only: `dir` is checked before and after `fix`.
# Model-labelled by reading; no destroy was run.
- repo: jungopro/terraform-ci-cd-demo
  fix: 8be305af056a5152d102fa8402f70815223f4007
  dir: .
  at:
  - helm_release.ingress
  - kubernetes_cluster_role_binding.tiller_sa_cluster_admin_rb
  - kubernetes_service_account.tiller_sa
  kind: access-removed-before-user
  what: Tiller's service account and role binding can be deleted before the release that Tiller has to uninstall.
  effective: true
- repo: kookmin-sw/capstone-2024-12
  fix: c57476b84d21ba0d26fe7daa35b8c0adc209fb02
  dir: basic_kubernetes_cluster
  at:
  - helm_release.kube-prometheus-stack
  kind: controller-removed-before-dependents
  what: The monitoring release is not ordered after the whole EKS module, so parts of the cluster go while it is being uninstalled.
  effective: true
- repo: ministryofjustice/cloud-platform-terraform-ingress-controller
  fix: 082bd443b68b39b414c890895a389b99337d1848
  dir: .
  at:
  - helm_release.nginx_ingress
  - kubectl_manifest.nginx_ingress_default_certificate
  - kubernetes_namespace.ingress_controllers
  kind: unordered-deletes-conflict
  what: The release and the certificate name their namespace as text, so it is deleted alongside them. The namespace exists when the required
    controller_name is nginx.
  effective: true
- repo: pingcap/tidb-operator
  fix: 6fece6a8c0692ee436acdd10ce3c6855c9c28981
  dir: deploy/modules/aws/tidb-operator
  at:
  - helm_release.tidb-operator
  - local_file.kubeconfig
  kind: access-removed-before-user
  what: The Helm provider reads a kubeconfig that is a managed local file, which can be gone when the release is uninstalled; the fix writes
    a copy that destroy leaves.
  effective: true
- repo: setheliot/eks_auto_mode
  fix: c8c3cc581cb29468422eeb5c8405dee9ca0fc486
  dir: terraform
  at:
  - kubernetes_persistent_volume_claim_v1.ebs_pvc
  - kubernetes_deployment_v1.guestbook_app_deployment
  - module.eks
  - module.vpc
  kind: access-removed-before-user
  what: The cluster depends only on outputs of the VPC module, so parts of the network go first; the pods are then never removed and the
    volume claim hangs.
  effective: true
- repo: rancher/tf-rancher-up
  fix: 1108b783809504d8d9b6ffcbf62b31183e0e6654
  dir: recipes/upstream/azure/rke
  at:
  - module.rancher_install
  kind: access-removed-before-user
  what: The Rancher releases are not ordered after the whole machine module, so parts of it can be removed while they are being uninstalled.
  effective: true
- repo: llvm/llvm-zorg
  fix: 159be962510badbc92eaec2e199f050123fe70ae
  dir: premerge
  at:
  - kubernetes_secret.metrics_secrets
  - kubernetes_manifest.metrics_deployment
  - kubernetes_namespace.metrics
  kind: unordered-deletes-conflict
  what: A secret and a deployment name their namespace as text, so nothing orders their deletes before its own.
  effective: true
- repo: nebius/nebius-solution-library
  fix: 1da4bd6a4ba5c5d395a6ec153d90c6cebce663ff
  dir: soperator/modules/fluxcd
  at:
  - helm_release.flux2
  kind: controller-removed-before-dependents
  what: Uninstalling the Flux release gets in the way of destroying the cluster; the fix installs Flux with kubectl and never uninstalls
    it.
  effective: true
- repo: niallthomson/tanzu-playground
  fix: 630c2f4f25d70fbbe3d2d9ffe1e647ce5bf7f7ca
  dir: terraform/modules/external-dns/common
  at:
  - k14s_app.externaldns
  kind: async-release-needs-wait
  what: external-dns is removed from the cluster before it has cleared its DNS records; the fix sleeps first.
  effective: true
- repo: liatrio/lead-terraform
  fix: 7334ee6f7967432cb085238a58370f8371b5bd43
  dir: tests/testdata/aws/eks
  at:
  - module.eks
  kind: access-removed-before-user
  what: The Kubernetes provider reads a kubeconfig file that the EKS module manages, and the file is missing during destroy.
  effective: true
- repo: NHSDigital/national-document-repository-infrastructure
  fix: 60b6fea54f067b6f9eb9755129dc210e0901f7a1
  dir: infrastructure
  at:
  - aws_api_gateway_base_path_mapping.api_mapping
  - aws_api_gateway_base_path_mapping.api_mapping_mtls
  - aws_api_gateway_stage.ndr_api
  - aws_api_gateway_stage.ndr_api_mtls
  kind: unordered-deletes-conflict
  what: The base path mappings name their stages through a variable, so the stages' deletes race with theirs.
  effective: true
- repo: UKHSA-Internal/data-dashboard-infra
  fix: f9b392fcfda406b9ed660a3154e3b01a76ce7b11
  dir: terraform/20-app
  at:
  - module.ecr_api
  - module.ecr_front_end
  kind: non-empty-container
  what: The image repositories have no force delete, so they cannot be destroyed once an image is pushed.
  effective: true
- repo: massgov/mds-terraform-common
  fix: 7fb2e67357fb07e799787f82b3e39c89a69341bd
  dir: static-site
  at:
  - aws_acm_certificate.default
  kind: replace-while-in-use
  what: Replacing the certificate deletes the old one first, while the site still uses it.
  effective: true
- repo: nulib/infrastructure
  fix: a8e92b770b602229ba2d93ca23a380c5f7c2cedc
  dir: fcrepo
  at:
  - aws_ecs_service.fcrepo
  kind: replace-name-collision
  what: The ECS service has create_before_destroy, so its replacement collides with its own name.
  effective: true
  implied: true
- repo: wandb/terraform-google-wandb
  fix: 8620198397da5ffd4505a90cc3aa4600bf8b6e19
  dir: modules/networking
  at:
  - google_service_networking_connection.default
  kind: service-networking-connection-in-use
  what: The service networking connection cannot be deleted while producers still use it; the fix abandons it.
  effective: true
- repo: rancher/dartboard
  fix: eb8578d1e4c15cc2de7cab951024afca0d9a749c
  dir: tofu/modules/harvester_host
  at:
  - harvester_virtualmachine.this
  kind: delete-timeout-too-short
  what: Deleting the virtual machine takes longer than the default timeout.
  effective: true
- repo: rancher/dartboard
  fix: f7f191fa45a8b794eac969ea543bb5f12d8dd276
  dir: terraform/modules/rke
  at:
  - local_file.rke_config
  kind: runtime-created-leftovers
  what: RKE writes a state file and a kubeconfig beside the managed configuration file, and destroy leaves them.
  effective: true
- repo: sassoftware/viya4-iac-aws
  fix: d0aa3791e238792e5df44ee118375d2da176c7a1
  dir: .
  at:
  - aws_security_group.sg
  - aws_security_group.cluster_security_group
  - aws_security_group.workers_security_group
  kind: runtime-created-leftovers
  what: Rules that remain on the security groups block their deletes; the fix revokes rules first.
  effective: true
- repo: langchain-ai/terraform
  fix: 288ae3ce876b3d8c67697faba9f4038726747534
  dir: modules/gcp/infra/modules/postgres
  at:
  - google_sql_database.langsmith
  - google_sql_user.langsmith
  kind: unordered-deletes-conflict
  what: Nothing orders the database before the role that owns its objects, so dropping the role can be refused.
  effective: true
- repo: learntocloud/networking-lab
  fix: 43aa57c0b616e366f16705ca046e4a879768888d
  dir: azure/terraform/modules/compute
  at:
  - azurerm_network_interface_security_group_association.bastion
  - azurerm_network_interface_security_group_association.web
  - azurerm_network_interface_security_group_association.api
  - azurerm_network_interface_security_group_association.database
  - azurerm_linux_virtual_machine.bastion
  - azurerm_linux_virtual_machine.web
  - azurerm_linux_virtual_machine.api
  - azurerm_linux_virtual_machine.database
  kind: unordered-deletes-conflict
  what: Security group associations are removed while their machines are being deleted, and Azure refuses the interface update.
  effective: true
- repo: PaloAltoNetworks/terraform-google-vmseries-modules
  fix: 2fc871d4e3dcb5ca3955d0804bcbe8ab4fb4c00f
  dir: modules/gcp/autoscale
  at:
  - google_compute_instance_template.this
  kind: replace-while-in-use
  what: Replacing the instance template deletes the old one while the group manager uses it.
  effective: true
  implied: true
- repo: PaloAltoNetworks/terraform-google-vmseries-modules
  fix: 0c100dc56443a968180923338ce872ef57bfd569
  dir: examples/autoscale
  at:
  - module.autoscale.random_id.autoscaler
  - module.autoscale.google_compute_autoscaler.this
  kind: expression-fails-on-partial-state
  what: Indexing the group managers by key fails during destroy, when they are no longer in the state.
  effective: true
- repo: umotif-public/terraform-aws-elasticache-redis
  fix: 765576e62569885966c667a482b2b02b5568f248
  dir: .
  at:
  - aws_elasticache_parameter_group.redis
  kind: replace-while-in-use
  what: A new family replaces the parameter group, and the old one is deleted first while the cache uses it. The commit is in a pull request
    only.
  effective: true
- repo: oracle-quickstart/oci-cloudnative
  fix: acb70439254c83a2edc2e717cceaf5beaa3ba100
  dir: deploy/basic/terraform
  at:
  - oci_objectstorage_bucket.mushop_media
  - oci_objectstorage_preauthrequest.mushop_media_preauth
  kind: non-empty-container
  what: The instances upload images to the media bucket, which then cannot be deleted; the fix manages the objects in Terraform.
  effective: true
- repo: rancher/tf-rancher-up
  fix: fcd8f4b22c6350efd43fad1e8c9e6aeca15ee52b
  dir: recipes/upstream/vmware/k3s
  at:
  - module.k3s_additional
  - null_resource.wait_for_k3s
  - null_resource.wait_for_cluster_ready
  - null_resource.retrieve_kubeconfig
  kind: expression-fails-on-partial-state
  what: Taking the first of the server's addresses fails during destroy, when the list is empty.
  effective: true
- repo: terraform-aws-modules/terraform-aws-batch
  fix: 614fc14f1be07a21a5de7a8dc0f477bf001a3519
  dir: examples/ec2
  at:
  - module.batch.aws_batch_compute_environment.this
  kind: replace-while-in-use
  what: Replacing a compute environment deletes it first, while a job queue lists it.
  effective: true
  implied: true
- repo: wellcomecollection/catalogue-pipeline
  fix: 3044f21669482b94968d43e1ab6501ca5d8eb993
  dir: pipeline/terraform/modules/pipeline_es_api_key
  at:
  - elasticstack_elasticsearch_security_api_key.pipeline_service
  kind: replace-while-in-use
  what: Replacing the API key invalidates the old one before the new one is stored, which locks out its consumers.
  effective: true
- repo: jenkins-infra/terraform-aws-sponsorship
  fix: a54956e4b617e2668180be7115cfc332a6ad4117
  dir: .
  at:
  - module.vpc
  kind: index-shift-replaces
  what: The subnet lists are built from maps and so sorted by key; adding a subnet shifts the positions and recreates the others.
  effective: true
