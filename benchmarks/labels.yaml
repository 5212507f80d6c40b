# How many of destroylint's errors and warnings are true, and how many are wanted. Model-labelled by reading the source;
# nothing was applied or destroyed.
#
# The 111 repositories were chosen before their findings were seen, and no rule was tuned on them. Each was checked
# with `destroylint check . --format json`. The errors and warnings were sorted, shuffled once with random.Random(1), and
# taken in that order up to 80: at most 5 from one repository and 12 of one rule. The caps make frequent rules rarer here
# than in a report; `reported` gives the weights. A line that two roots share counts twice.
#
# true: the stated thing would happen. A race or a guess that is stated as certain is not true. Each finding is judged as
# if the destroy reached it, even where a guard elsewhere in the root would stop it first.
# wanted: a maintainer would be glad to be told, and would act or consciously accept. A protection that works as meant,
# or a failure that the repository already works around, is not wanted.
destroylint: 6dd3573a8744bc359c44e1906756f5a5a91ee364
reported:  # errors and warnings in all the repositories, by rule
  aws-athena-not-emptied: 2
  aws-db-final-snapshot-unnamed: 4
  aws-ecr-repository-not-emptied: 1
  aws-ecs-cluster-destroyed-before-its-instances: 2
  aws-iam-policy-attachment-detaches-everyone: 1
  aws-instance-termination-protection-ignored: 4
  aws-kms-key-destroyed-under-final-snapshot: 3
  aws-lambda-edge-replicas: 4
  aws-role-policy-destroyed-too-early: 3
  azure-backup-locks-storage-account: 3
  azure-container-insights-blocks-resource-group: 1
  azure-required-nsg-rule-removed-first: 2
  destroy-provisioner-create-before-destroy: 1
  gcp-deletion-protection-default: 12
  gcp-project-deletion-policy-default: 10
  gcp-project-service-disabled-on-destroy: 13
  gcp-service-networking-connection-in-use: 2
  gcp-sql-user-owns-objects: 7
  gcp-storage-bucket-not-emptied: 1
  hard-coded-name-loses-order: 2
  k8s-controller-destroyed-before-consumer: 15
  k8s-custom-resource-outlives-operator: 12
  k8s-karpenter-nodes-orphaned: 1
  k8s-module-depends-on-async-cleanup: 2
  prevent-destroy-needs-exclusion: 280
  state-backend-in-own-state: 4
repositories:
  10xr-agents/aws-infra: b0036579914accfc9d24448065dd2c54a472d39c
  abcxyz/jvs: 909b43492bcc83001e508fd9f8666f4cb2357175
  AJarombek/saints-xctf-infrastructure: a33edac29aed78fc28a5b3df33fff75add45c1fb
  AlexsLemonade/scpca-portal: e33579c7f2f03c542081d7976dd1d5c87a8a1b6a
  aliyun/landing-zone-accelerator-on-alibaba-cloud: 1cd6e540e59a53617df4ed2429538c2746b2b25f
  alphagov/paas-cf: 23cdaeab8e44b7478850b804a66c007be937c59e
  Altinn/altinn-authorization-tmp: f7ff53bd2f00c8ddfc9f5bf58cc7a084c9383240
  appvia/terraform-aws-landing-zones: 7870083ee12f5e868bf7ce1680028ec6c7c6036e
  archlinux/infrastructure: 7667f57da1d068615eba4c469b5bf864bc3e22dc
  aws-ia/terraform-aws-transfer-family: 305c3ecc204692ce54d52b3b1ead0741949c65a2
  awslabs/ai-on-eks: 41a979ee7614a59e5337768b1bddec76ad6653e0
  Azure/aca-landing-zone-accelerator: e842b3b5d994d6fffbd44984a92978e0f4b74847
  Azure/terraform-azurerm-avm-res-containerservice-managedcluster: 895e0c63b5ed333522d8d218e8ba938814bb8daa
  Azure/terraform-azurerm-lz-vending: ddc6b5989a01e658250b998285c8dccb7b3afa30
  azurenoops/terraform-azurerm-overlays-management-hub: ec3d36d8f458d1d3bfc11db3f711a27a9e62f93b
  broadinstitute/tgg-terraform-modules: 3bdaf6816be17d0623f9ebafc8d121426dc5d2ea
  carlssonk/terraform-aws-infra: b001d8ebf6cde4ccada69f8ebd8b3dd0612dfbbe
  CDCgov/dibbs-aws: abadd44537f9a52633bf279bf949c2cfb2c188dc
  cds-snc/data-lake: 06c9a468302cb43db3777c4ee2d0ce2fa0bae34e
  cds-snc/gc-articles: bbe4135d9b792074a91ba2be66077fc7b6f6be36
  cds-snc/scan-files: d5489c8ea86013b62ee540f2a9c8a2e65c2ad958
  cert-manager/infrastructure: 03ba931ecdd1c1e044a6b4a07893867dc29de102
  cisagov/cool-sharedservices-networking: 6706c3fdf4d970138a2e83c455bc2ce8401073e7
  claranet/terraform-azurerm-function-app: e84c31e64642271e5d04a0b6c13f7ca56965bace
  clingen-data-model/architecture: 93058ca92a443ff5e657d35dc31bdd52d67c3b57
  clouddrove/terraform-aws-eks-addons: 925277bb5d39c1b68c32dadb228f44fe3e953c94
  codeforamerica/shared-services-infra: e6c30ca814fb42a6c98667c5775d604043ad0875
  Cosmo-Tech/terraform-azure-cosmotech-tenant: 57fbb8fb4fe5f1025a0061e54a33ef6527c97053
  dasmeta/terraform-aws-modules: 17fed484148a954566eb8b640bb92df1b9fc8b27
  DFE-Digital/early-years-foundation-recovery: bccd9e777c8a42c74db543dedad761da369eb968
  DFE-Digital/terraform-modules: 2ac35e6532a78fe863ad6dea6472084b78e47ea2
  dxw/terraform-dxw-dalmatian-infrastructure: 16360248c9f2d137238d5876750d2289d7327752
  equinor/radix-platform: 9597543b50a2ebeada3d802933de670bf50cd01c
  ethpandaops/bal-devnets: 9ebfe6689a6f7101d6d90f3c7efa76a319e57d8c
  ethpandaops/blob-devnets: 80354fbbdeea613228da0342135842b1fdbd8929
  garutilorenzo/k3s-oci-cluster: 1f4f5e180b52deaa482ed6001d494aaf8ec7dfb9
  gip-inclusion/infrastructure: 285710666a3c8523d15a35c41dbb579b2dda2a2c
  google/oss-rebuild: 013d28995496d2ff24fd13d1a1abf3036261e950
  GoogleCloudPlatform/genai-factory: 95aef07c7eb1c8cb7b1f4b0c3d4285560c147580
  GoogleCloudPlatform/terraform-google-cloud-run: 3cb02255abecdfc2775434519ed533013f867799
  GoogleCloudPlatform/terraform-google-enterprise-datamesh: 5e84afef47d05c4fb6d4d62b0f30a9be234302f3
  GSI-Xapiens-CSIRO/TF-Infra-GASPI: 3005fd5151bed2acaea64df6ad43ecce4cc588dc
  gtcx-ecosystem/gtcx-infrastructure: c1f0b081fbcaf2f2b476f0c62a4c14387b8b4ceb
  hashicorp/terraform-aws-consul-ecs: da2db1edcd7286c0ecf5436a4f1ea2ea2e6d2171
  hcloud-talos/terraform-hcloud-talos: ecd6ba583003af96e714aac568f5527992663f85
  hmcts/azure-enterprise: a5e25084d62814da349831abc88b2aa84ea423e4
  hmcts/pre-shared-infrastructure: 98a21048c53d5a43131cd1467336815c7818e4f4
  i-dot-ai/consult: 9534165b9679d5ec9440a32bb2fb4806710ed5ea
  ionfury/homelab: d4573c7b7e6188364742113941539af11f8e89a5
  kencx/homelab: 64a40ec50257e7ca4020f4ae429d7bb66056d670
  khuedoan/cloudlab: d9d5ab42a9bb80c3bde7e56159a3614e0ca9e269
  kubermatic/kubeone: a3c4f6b0e0f1fca9949f90249a8ed7be49840e2d
  liatrio/terraform-azure-github-runner: 882cd220a44df2e1a5c515e28b652e24c05cfa59
  mattermost/mattermost-cloud-monitoring: 42bc10e5e83c83e2afbaf26d3264e71dbbc89e8c
  mento-protocol/monitoring-monorepo: ae074e85115d3d9dd38477d9e2241b823c7feba7
  microsoft/planetary-computer-tasks: efe20072d60e1164c02d1ecc8559057a1f21b721
  ministryofjustice/nvvs-devops-monitor: 2e4aeafcbfd02fc374c23361d9d7d2f9b541adb8
  ministryofjustice/opg-data-lpa-store: 3a74aade08d5122666acedd78d22fd562080dc04
  ministryofjustice/staff-device-shared-services-infrastructure: bdb02e83f0c8fa952e9a15c37bc59851d071de5b
  NASA-IMPACT/veda-data-airflow: 61a797d5e8035369447cfbb65618d4c8be4ce617
  NASA-PDS/nucleus: 3c2849f3fb1d24ed43392bee9326bf1c160a877f
  nationalarchives/da-terraform-modules: 6669d906fb59dc4b34d2e656aa05801ac4ca36e8
  nationalarchives/tdr-terraform-modules: 79a2177dbbac5be6505393df85f0d94c59c6da3d
  navapbc/platform-test: 0b16fa324b73e86f1947990ad6f5f2119680a0f5
  NHSDigital/eligibility-signposting-api: d692378ae86965a93dd3444963a940863e135731
  NHSDigital/ftrs-directory-of-services: af84bc096887f8543b7d6bbad49cbe83432a1ce0
  nreymundo/home-lab-iac: 6a12c1646a4a24e6d511339d672ae1e0b1da4eff
  observeinc/terraform-aws-collection: b0adb954ef50c56596d951f3c583dfa6b5cc4efe
  oci-landing-zones/oci-scca-landingzone: 1d8ab2ba9ee1d9725d3bd110708bae6fb7826b32
  ollionorg/gcp-landing-zone: 332155dc58118c7b9a3e9f01cb7a4a446e71444a
  Ontotext-AD/terraform-aws-graphdb: 2ce77af4970476afc4d523bc6dcbc8c493bdc1b6
  openaustralia/infrastructure: af6f59faa7489abdea244258466a02f950efaef0
  pagopa/io-services-cms: 048adb5c2a6dffba6e882b5c8b0a878694de11cb
  pagopa/io-wallet: aafbba4080af6cab083ae1e03996a5c2acefcea2
  pagopa/oneidentity: 6cfd4dc67716b4a02404821c1af37834e9f514df
  PaloAltoNetworks/terraform-aws-swfw-modules: f8005286c026c17e1382070d99335b1a47185ff9
  PerfectThymeTech/terraform-azurerm-modules: bfffe215f344f8c2f0fb082d47e3bc1f32687066
  PermanentOrg/infrastructure: 36e87367d4d5ad06d62ce407f01ce49b3cd1385b
  PeteDio-Labs/petedio-iac: 43eb9f0f2e36e2baa40985714168fc296bb7d75e
  phoenixvc/azure-infrastructure: dfafed7b0afaddac35a7e731a21a6dd2c47ba89b
  Planning-Inspectorate/odw-infrastructure: b219ba815274d98c9659de18bac4b369ba85b60c
  podaac/hydrocron: bade7d182f6d989bfc3907a56efbca9647d1cd84
  serverless-ca/terraform-aws-ca: f8afaf30d0d7609d3860b085aec462a79d1c7c82
  snowplow/quickstart-examples: f48b7cbc4e1795f9baff83b56035b30f589564ce
  SolidityOps/blocksecops-aws-infrastructure: b93f4f24190a0fdfca7050ca0f627dd64b5b6747
  somaz94/terraform-infra-gcp: aa06fb3149c24ce8810d1436ce6c866d641f2a45
  sourcefuse/terraform-aws-arc-eks-saas: d84622e731ca5b59880c58a10467779ec02312c4
  sourcegraph/terraform-google-executors: 3ab599087f0457cbde0342d9c637d8411a617bcf
  stackitcloud/stackit-landing-zone: 2a27080f35d1d0a0c56f6551c1c7fc187aa555d3
  sysdiglabs/terraform-google-secure: da3a121344a631c7230486756564bb9f8eac2822
  terraform-google-modules/terraform-google-bigquery: 66af7ff9341aec6ecceb493b691ddc8271960352
  terraform-ibm-modules/terraform-ibm-landing-zone-vsi: 5af92c42e884d037f5dd632d3807696cd8009870
  timtorChen/homelab: d8c1fcb86c292b1c798adbed158169f1851bc223
  transparency-dev/distributor: c3e02e9fe42a99af5f6204260e9b7fe48bd1fa29
  UKHO/exchange-set-service: 89de5af724357e1b257cadff3c12bef3bbfd9ac6
  UKHomeOffice/dq-tf-apps: 148a223b760ca698839edb58f772971ce5937e0c
  UKHomeOffice/dq-tf-ops: 4da47b19ddf9a25e1a8d8032933024fb171cad45
  uktrade/platform-tools: d045c8f861ca8aa50ee060660544ba65f99f5d69
  unity-sds/unity-cs-infra: a4ad1d5e25779344422078def3c49fd427cd862b
  Vizzuality/heco-invest: b2b2250042c19ab0f8f419fef79d2f9a2c82c346
  Vizzuality/landgriffon: f671653fc1975cb1ba9b4422f9ba979594ef5333
  Vizzuality/marxan-cloud: 6d2b78c7b0e64e0f24c792c2894ed1d3b8810815
  WalletConnect/keys-server: c515472953666fc64cd0532b0a5d46bc40e2acc4
  WalletConnect/push-server: f12932d38bcca1b53003b0ab8e4ff3932c324335
  weka/terraform-aws-weka: 2cb73444bc20fa15292be5a0b1229e1a00a3b0e5
  wellcomecollection/archivematica-infrastructure: 2b2f584f1a852eae8c110989e013b39f484f6cca
  wellcomecollection/goobi-infrastructure: f85ea4a2846c1e80b0abe3656c9131adf5e78227
  wri/gfw-data-api: 30a2a39dd7e28f2d8d7c044352278262c1f9223b
  wri/gfw-tile-cache: 1fd53c6581dfd1f4c900d61105b2ecde04a36888
  y-miyazaki/terraform-aws-base: a620636cfaea404ea08da6439f9e147dea697240
  zopdev/opentofu-modules: c69a974649b05c9b2cad67e4115992f90e7d0ddc
findings:
  - repo: GSI-Xapiens-CSIRO/TF-Infra-GASPI
    rule: aws-athena-not-emptied
    root: modules/s3-logs
    address: aws_athena_workgroup.logs_analysis
    file: modules/s3-logs/s3-logs-athena.tf
    line: 15
    severity: warning
    "true": true
    wanted: true
    why: The workgroup is for log queries, the guide ends with a destroy, and the bucket beside it is already set to be emptied.
  - repo: NHSDigital/ftrs-directory-of-services
    rule: aws-athena-not-emptied
    root: infrastructure/stacks/athena
    address: aws_athena_workgroup.athena_workgroup
    file: infrastructure/stacks/athena/athena.tf
    line: 7
    severity: warning
    "true": true
    wanted: false
    why: It would fail, but the workgroup exists only in the lasting default workspace, not the ones that get cleared down; the shared files do give it a backend.
  - repo: gtcx-ecosystem/gtcx-infrastructure
    rule: aws-db-final-snapshot-unnamed
    root: deploy/terraform/modules/multi-region/ci-validate
    address: module.multi_region.aws_db_instance.audit_replica
    file: deploy/terraform/modules/multi-region/main.tf
    line: 154
    severity: error
    "true": true
    wanted: false
    why: A replica cannot take a final snapshot, but this root only validates a module that no environment calls, and the replica is protected.
  - repo: nationalarchives/tdr-terraform-modules
    rule: aws-db-final-snapshot-unnamed
    root: rds_instance
    address: aws_db_instance.db_instance
    file: rds_instance/main.tf
    line: 19
    severity: error
    "true": true
    wanted: true
    why: Neither snapshot argument is set, so a caller who lifts the deletion protection meets a second, unintended refusal.
  - repo: openaustralia/infrastructure
    rule: aws-db-final-snapshot-unnamed
    root: terraform
    address: aws_db_instance.postgresql
    file: terraform/database.tf
    line: 50
    severity: error
    "true": true
    wanted: true
    why: A final snapshot is asked for without a name, so retiring the database fails even after its protection is lifted.
  - repo: openaustralia/infrastructure
    rule: aws-db-final-snapshot-unnamed
    root: terraform
    address: module.planningalerts.aws_db_instance.main
    file: terraform/planningalerts/databases.tf
    line: 61
    severity: error
    "true": true
    wanted: true
    why: A final snapshot is asked for without a name, so retiring the database fails even after its protection is lifted.
  - repo: NASA-IMPACT/veda-data-airflow
    rule: aws-ecr-repository-not-emptied
    root: infrastructure
    address: aws_ecr_repository.workflows_api_lambda_repository
    file: infrastructure/main.tf
    line: 125
    severity: warning
    "true": true
    wanted: true
    why: Every apply pushes an image, so no deployment can be destroyed cleanly; the root does get a backend, from a template.
  - repo: wellcomecollection/goobi-infrastructure
    rule: aws-ecs-cluster-destroyed-before-its-instances
    root: infrastructure/prod
    address: aws_ecs_cluster.cluster-ec2
    file: infrastructure/prod/main.tf
    line: 194
    severity: warning
    "true": false
    wanted: false
    why: The order is as described, but the worker service and the group scale to zero, so an idle cluster deletes cleanly, not failing on every run.
  - repo: wellcomecollection/goobi-infrastructure
    rule: aws-ecs-cluster-destroyed-before-its-instances
    root: infrastructure/staging
    address: aws_ecs_cluster.cluster-ec2
    file: infrastructure/staging/main.tf
    line: 188
    severity: warning
    "true": false
    wanted: false
    why: The order is as described, but the worker service and the group scale to zero, so an idle cluster deletes cleanly, not failing on every run.
  - repo: PaloAltoNetworks/terraform-aws-swfw-modules
    rule: aws-iam-policy-attachment-detaches-everyone
    root: tests/panorama
    address: aws_iam_policy_attachment.panorama_iam_attach
    file: tests/panorama/iam.tf
    line: 32
    severity: warning
    "true": true
    wanted: true
    why: The test attaches an AWS-managed read-only policy exclusively, so its teardown strips that policy from others in the account.
  - repo: openaustralia/infrastructure
    rule: aws-instance-termination-protection-ignored
    root: terraform
    address: module.metabase.aws_instance.main
    file: terraform/metabase/main.tf
    line: 27
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 4.62, which lifts the termination protection that this live server relies on.
  - repo: openaustralia/infrastructure
    rule: aws-instance-termination-protection-ignored
    root: terraform
    address: module.openaustralia.aws_instance.production
    file: terraform/openaustralia/production.tf
    line: 37
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 4.62, which lifts the termination protection that this live server relies on.
  - repo: codeforamerica/shared-services-infra
    rule: aws-kms-key-destroyed-under-final-snapshot
    root: tofu/configs/hosting
    address: module.app.module.database.module.mssql
    file: tofu/modules/database/main.tf
    line: 19
    severity: warning
    "true": true
    wanted: true
    why: The module's default final snapshot is encrypted with a key that the same module deletes, and one app uses this engine.
  - repo: dxw/terraform-dxw-dalmatian-infrastructure
    rule: aws-kms-key-destroyed-under-final-snapshot
    root: .
    address: aws_rds_cluster.infrastructure_rds
    file: rds-infrastructure-cluster.tf
    line: 37
    severity: warning
    "true": true
    wanted: true
    why: A named final snapshot is asked for, and without a dedicated key it is encrypted with this root's shared key.
  - repo: codeforamerica/shared-services-infra
    rule: aws-lambda-edge-replicas
    root: tofu/configs/docs
    address: module.docs.aws_lambda_function.oidc
    file: tofu/modules/docs/lambda.tf
    line: 43
    severity: warning
    "true": true
    wanted: true
    why: The function is attached to the distribution with no longer timeout, and a workflow offers to destroy this configuration.
  - repo: wri/gfw-tile-cache
    rule: aws-lambda-edge-replicas
    root: terraform
    address: module.content_delivery_network.aws_lambda_function.redirect_latest_tile_cache
    file: terraform/modules/content_delivery_network/main.tf
    line: 609
    severity: warning
    "true": true
    wanted: true
    why: It is attached to the distribution; a comment knows of the replica wait, but the workspace deletion script does nothing about it.
  - repo: wri/gfw-tile-cache
    rule: aws-lambda-edge-replicas
    root: terraform
    address: module.content_delivery_network.aws_lambda_function.redirect_s3_404
    file: terraform/modules/content_delivery_network/main.tf
    line: 624
    severity: warning
    "true": true
    wanted: true
    why: It is attached to the distribution, and the repository has a script to delete workspaces that does not wait for replicas.
  - repo: wri/gfw-tile-cache
    rule: aws-lambda-edge-replicas
    root: terraform
    address: module.content_delivery_network.aws_lambda_function.response_header_cache_control
    file: terraform/modules/content_delivery_network/main.tf
    line: 638
    severity: warning
    "true": true
    wanted: true
    why: It is attached to the distribution, and the repository has a script to delete workspaces that does not wait for replicas.
  - repo: Vizzuality/landgriffon
    rule: aws-role-policy-destroyed-too-early
    root: infrastructure/base
    address: module.data-node-group.aws_eks_node_group.eks-node-group
    file: infrastructure/base/aws.tf
    line: 80
    severity: warning
    "true": true
    wanted: true
    why: The node group refers only to the role and the cluster, so the worker policy is detached at the start, which the provider's documentation warns against.
  - repo: Vizzuality/landgriffon
    rule: aws-role-policy-destroyed-too-early
    root: infrastructure/base
    address: module.default-node-group.aws_eks_node_group.eks-node-group
    file: infrastructure/base/aws.tf
    line: 64
    severity: warning
    "true": true
    wanted: true
    why: The node group refers only to the role and the cluster, so the worker policy is detached at the start, which the provider's documentation warns against.
  - repo: unity-sds/unity-cs-infra
    rule: aws-role-policy-destroyed-too-early
    root: terraform-unity-eks_module
    address: module.eks
    file: terraform-unity-eks_module/main.tf
    line: 321
    severity: warning
    "true": true
    wanted: true
    why: The node groups take only the role's ARN, so its worker and network policies go long before the nodes do.
  - repo: equinor/radix-platform
    rule: azure-backup-locks-storage-account
    root: terraform/subscriptions/s940/c2/base-infrastructure
    address: module.storageaccount.azurerm_data_protection_backup_instance_blob_storage.backupinstanceblobstorage
    file: terraform/subscriptions/modules/storageaccount/main.tf
    line: 102
    severity: warning
    "true": true
    wanted: true
    why: The log account has backup on and nothing orders its endpoint after the lock, which also bites when one account is removed from this lasting root.
  - repo: equinor/radix-platform
    rule: azure-backup-locks-storage-account
    root: terraform/subscriptions/s940/c3/base-infrastructure
    address: module.storageaccount.azurerm_data_protection_backup_instance_blob_storage.backupinstanceblobstorage
    file: terraform/subscriptions/modules/storageaccount/main.tf
    line: 102
    severity: warning
    "true": true
    wanted: true
    why: The log account has backup on and nothing orders its endpoint after the lock, which also bites when one account is removed from this lasting root.
  - repo: microsoft/planetary-computer-tasks
    rule: azure-container-insights-blocks-resource-group
    root: deployment/terraform/staging
    address: module.resources.azurerm_kubernetes_cluster.pctasks
    file: deployment/terraform/resources/aks.tf
    line: 14
    severity: warning
    "true": true
    wanted: true
    why: The add-on's workspace is in the managed group, no solution is declared, and the provider's check for leftover resources is on.
  - repo: Azure/aca-landing-zone-accelerator
    rule: azure-required-nsg-rule-removed-first
    root: scenarios/aca-internal/terraform
    address: module.hub.module.bastion.azurerm_subnet_network_security_group_association.bastion
    file: scenarios/shared/terraform/modules/bastion/main.tf
    line: 17
    severity: warning
    "true": true
    wanted: true
    why: The association depends on the security group but not its separate rules, and the README tells users to destroy.
  - repo: Azure/aca-landing-zone-accelerator
    rule: azure-required-nsg-rule-removed-first
    root: scenarios/aca-internal/terraform
    address: module.spoke.azurerm_subnet_network_security_group_association.agwSecurityGroupAssociation
    file: scenarios/aca-internal/terraform/modules/02-spoke/main.tf
    line: 68
    severity: warning
    "true": true
    wanted: true
    why: Nothing holds the rules until the slow gateway is gone, and the README tells users to destroy.
  - repo: y-miyazaki/terraform-aws-base
    rule: destroy-provisioner-create-before-destroy
    root: terraform/monitor
    address: module.aws_metric_cloudfront.null_resource.this
    file: modules/aws/metric/cloudfront/main.tf
    line: 249
    severity: warning
    "true": true
    wanted: false
    why: The hook would be skipped, but the only trigger is the instance's own key, and on a forced replacement the hook would remove the new subscription.
  - repo: Vizzuality/heco-invest
    rule: gcp-deletion-protection-default
    root: infrastructure/base
    address: module.staging.module.database.google_sql_database_instance.db-main
    file: infrastructure/base/modules/sql/main.tf
    line: 29
    severity: warning
    "true": true
    wanted: false
    why: The default guards a lasting database that shares its state and module with production.
  - repo: abcxyz/jvs
    rule: gcp-deletion-protection-default
    root: terraform/e2e
    address: module.jvs_monitoring.google_cloud_run_v2_job.jvs_prober
    file: terraform/modules/monitoring/prober.tf
    line: 17
    severity: warning
    "true": true
    wanted: true
    why: Nothing caps the provider, so users of this module get a protection on a stateless probe job that nobody chose.
  - repo: google/oss-rebuild
    rule: gcp-deletion-protection-default
    root: analyzer/example/deployments
    address: google_cloud_run_v2_service.subscriber
    file: analyzer/example/deployments/main.tf
    line: 266
    severity: warning
    "true": true
    wanted: true
    why: An example with no provider pin gets the default protection on a stateless service, so it cannot be torn down.
  - repo: google/oss-rebuild
    rule: gcp-deletion-protection-default
    root: deployments
    address: google_cloud_run_v2_service.agent-api
    file: deployments/services.tf
    line: 386
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 7.3, and this service keeps a default that the authors turned off for two other resources in the file.
  - repo: google/oss-rebuild
    rule: gcp-deletion-protection-default
    root: deployments
    address: google_cloud_run_v2_service.crates-registry
    file: deployments/services.tf
    line: 178
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 7.3, and this service keeps a default that the authors turned off for two other resources in the file.
  - repo: google/oss-rebuild
    rule: gcp-deletion-protection-default
    root: deployments
    address: google_cloud_run_v2_service.git-cache
    file: deployments/services.tf
    line: 130
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 7.3, and this service keeps a default that the authors turned off for two other resources in the file.
  - repo: google/oss-rebuild
    rule: gcp-deletion-protection-default
    root: deployments
    address: google_cloud_run_v2_service.orchestrator
    file: deployments/services.tf
    line: 216
    severity: warning
    "true": true
    wanted: true
    why: The provider is locked at 7.3, and this service keeps a default that the authors turned off for two other resources in the file.
  - repo: transparency-dev/distributor
    rule: gcp-deletion-protection-default
    root: deployment/modules/distributor
    address: google_cloud_run_v2_service.default
    file: deployment/modules/distributor/main.tf
    line: 190
    severity: warning
    "true": true
    wanted: true
    why: Provider 6.0.1 protects the stateless service, while the database in the same module is explicitly left deletable.
  - repo: broadinstitute/tgg-terraform-modules
    rule: gcp-project-deletion-policy-default
    root: project-sandbox
    address: google_project.current_project
    file: project-sandbox/project.tf
    line: 5
    severity: warning
    "true": true
    wanted: true
    why: The README wants these projects easy to delete and recreate, and the open provider range now prevents that.
  - repo: terraform-google-modules/terraform-google-bigquery
    rule: gcp-project-deletion-policy-default
    root: test/setup
    address: module.project
    file: test/setup/main.tf
    line: 64
    severity: warning
    "true": true
    wanted: true
    why: Version 18 of the project factory prevents deletion by default, which breaks the Makefile's test cleanup.
  - repo: ollionorg/gcp-landing-zone
    rule: gcp-project-service-disabled-on-destroy
    root: 5-app-infra/BU_NAME/production
    address: google_project_service.containerapi
    file: 5-app-infra/BU_NAME/production/main.tf
    line: 39
    severity: warning
    "true": true
    wanted: true
    why: A nested module holds the provider below 5, so the API is turned off in a project that an earlier stage owns.
  - repo: ollionorg/gcp-landing-zone
    rule: gcp-project-service-disabled-on-destroy
    root: 5-app-infra/BU_NAME/production
    address: google_project_service.sql_service_1
    file: 5-app-infra/BU_NAME/production/main.tf
    line: 24
    severity: warning
    "true": true
    wanted: true
    why: A nested module holds the provider below 5, so the API is turned off in a project that an earlier stage owns.
  - repo: ollionorg/gcp-landing-zone
    rule: gcp-project-service-disabled-on-destroy
    root: 5-app-infra/BU_NAME/staging
    address: google_project_service.sql_service_1
    file: 5-app-infra/BU_NAME/staging/main.tf
    line: 24
    severity: warning
    "true": true
    wanted: true
    why: A nested module holds the provider below 5, so the API is turned off in a project that an earlier stage owns.
  - repo: ollionorg/gcp-landing-zone
    rule: gcp-project-service-disabled-on-destroy
    root: kcc
    address: google_project_service.cc_services
    file: kcc/main.tf
    line: 2
    severity: warning
    "true": true
    wanted: true
    why: With the provider locked at 4.27, removing this add-on turns off the container and resource manager APIs in the shared CI project.
  - repo: Vizzuality/heco-invest
    rule: gcp-service-networking-connection-in-use
    root: infrastructure/base
    address: module.production.module.network.google_service_networking_connection.private_vpc_connection
    file: infrastructure/base/modules/network/main.tf
    line: 92
    severity: warning
    "true": false
    wanted: true
    why: The staging database is on another network and does not hold production's connection, though production's own database would, and the fix is the same.
  - repo: Vizzuality/heco-invest
    rule: gcp-service-networking-connection-in-use
    root: infrastructure/base
    address: module.staging.module.network.google_service_networking_connection.private_vpc_connection
    file: infrastructure/base/modules/network/main.tf
    line: 92
    severity: warning
    "true": true
    wanted: true
    why: The staging database uses this peering, nothing orders the two, and the locked 5.7 provider deletes the connection outright.
  - repo: Vizzuality/heco-invest
    rule: gcp-sql-user-owns-objects
    root: infrastructure/base
    address: module.production.module.database.google_sql_user.app-user
    file: infrastructure/base/modules/sql/main.tf
    line: 58
    severity: warning
    "true": true
    wanted: true
    why: The application's PostgreSQL user owns its tables and is dropped in parallel with the database.
  - repo: Vizzuality/heco-invest
    rule: gcp-sql-user-owns-objects
    root: infrastructure/base
    address: module.staging.module.database.google_sql_user.app-user
    file: infrastructure/base/modules/sql/main.tf
    line: 58
    severity: warning
    "true": true
    wanted: true
    why: The application's PostgreSQL user owns its tables and is dropped in parallel with the database.
  - repo: somaz94/terraform-infra-gcp
    rule: gcp-sql-user-owns-objects
    root: project/somaz-ai-project
    address: module.postgresql.google_sql_user.additional_users
    file: project/somaz-ai-project/db-redis.tf
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: The admin user is the one meant for use, and nothing orders it after the databases, though its tables are likelier in the additional one.
  - repo: somaz94/terraform-infra-gcp
    rule: gcp-sql-user-owns-objects
    root: project/somaz-ai-project
    address: module.postgresql.google_sql_user.default
    file: project/somaz-ai-project/db-redis.tf
    line: 1
    severity: warning
    "true": false
    wanted: false
    why: This is the module's stock user with a generated password; the root sets up another user for use, so nothing suggests it owns objects.
  - repo: somaz94/terraform-infra-gcp
    rule: gcp-storage-bucket-not-emptied
    root: project/somaz-service-project/dev
    address: google_storage_bucket.asset_somaz_link
    file: project/somaz-service-project/dev/cloud-storage.tf
    line: 15
    severity: warning
    "true": true
    wanted: true
    why: A development asset bucket with two uploaders lacks the emptying that the bucket beside it has.
  - repo: somaz94/terraform-infra-gcp
    rule: hard-coded-name-loses-order
    root: project/somaz-host-project
    address: module.gke_autopilot.google_compute_firewall.intra_egress
    file: project/somaz-host-project/kubernetes-engine.tf
    line: 15
    severity: warning
    "true": false
    wanted: true
    why: The rule goes at the start, while the network waits for machines, NAT and subnets; the missing dependency is real, but it is the cluster that blocks its subnet.
  - repo: somaz94/terraform-infra-gcp
    rule: hard-coded-name-loses-order
    root: project/somaz-host-project
    address: module.gke_autopilot.google_compute_firewall.master_webhooks
    file: project/somaz-host-project/kubernetes-engine.tf
    line: 15
    severity: warning
    "true": false
    wanted: true
    why: The rule goes at the start, while the network waits for machines, NAT and subnets; the missing dependency is real, but it is the cluster that blocks its subnet.
  - repo: PermanentOrg/infrastructure
    rule: k8s-controller-destroyed-before-consumer
    root: archivematica/prod_cluster
    address: kubernetes_ingress_v1.archivematica_storage_ingress_prod
    file: archivematica/prod_cluster/ingress.tf
    line: 36
    severity: warning
    "true": true
    wanted: true
    why: The ingress uses the ALB class with no dependency on the controller's release, and the provider waits for its finalizer.
  - repo: PermanentOrg/infrastructure
    rule: k8s-controller-destroyed-before-consumer
    root: archivematica/prod_cluster
    address: kubernetes_ingress_v1.archivematica_storage_internal_ingress_prod
    file: archivematica/prod_cluster/ingress.tf
    line: 104
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders this ALB ingress before the controller's release, so it can hang, though its security group and the VPC are supplied from outside.
  - repo: PermanentOrg/infrastructure
    rule: k8s-controller-destroyed-before-consumer
    root: archivematica/test_cluster
    address: kubernetes_ingress_v1.archivematica_dashboard_internal_ingress_dev
    file: archivematica/test_cluster/dev_ingress.tf
    line: 69
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders this ALB ingress before the controller's release, so it can hang, though its security group and the VPC are supplied from outside.
  - repo: PermanentOrg/infrastructure
    rule: k8s-controller-destroyed-before-consumer
    root: archivematica/test_cluster
    address: kubernetes_ingress_v1.archivematica_dashboard_internal_ingress_staging
    file: archivematica/test_cluster/staging_ingress.tf
    line: 69
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders this ALB ingress before the controller's release, so it can hang, though its security group and the VPC are supplied from outside.
  - repo: PermanentOrg/infrastructure
    rule: k8s-controller-destroyed-before-consumer
    root: archivematica/test_cluster
    address: kubernetes_ingress_v1.archivematica_storage_internal_ingress_staging
    file: archivematica/test_cluster/staging_ingress.tf
    line: 104
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders this ALB ingress before the controller's release, so it can hang, though its security group and the VPC are supplied from outside.
  - repo: awslabs/ai-on-eks
    rule: k8s-controller-destroyed-before-consumer
    root: infra/base/terraform
    address: module.eks_blueprints_addons
    file: infra/base/terraform/addons.tf
    line: 70
    severity: warning
    "true": true
    wanted: false
    why: The two releases are unordered, but the cleanup script sweeps load balancers and their security groups before the VPC.
  - repo: awslabs/ai-on-eks
    rule: k8s-controller-destroyed-before-consumer
    root: infra/nvidia-triton-server
    address: module.eks_blueprints_addons
    file: infra/nvidia-triton-server/addons.tf
    line: 59
    severity: warning
    "true": true
    wanted: false
    why: The cleanup script deletes the nginx service first and then sweeps load balancers and security groups.
  - repo: clouddrove/terraform-aws-eks-addons
    rule: k8s-controller-destroyed-before-consumer
    root: examples/external-eks
    address: module.addons.module.kubeclarity.module.helm_addon.helm_release.addon
    file: main.tf
    line: 132
    severity: warning
    "true": true
    wanted: true
    why: The example's values give the chart an ALB ingress, and this add-on lacks the dependency on the controller that the Istio one has.
  - repo: sourcefuse/terraform-aws-arc-eks-saas
    rule: k8s-custom-resource-outlives-operator
    root: terraform/observability/aws-managed-grafana
    address: module.prometheus.kubectl_manifest.adothealth_monitoring_dashboards
    file: modules/eks-monitoring/dashboard.tf
    line: 76
    severity: warning
    "true": true
    wanted: true
    why: The object is on by default and not ordered against the Flux release, whose uninstall takes both the controllers and the CRDs.
  - repo: sourcefuse/terraform-aws-arc-eks-saas
    rule: k8s-custom-resource-outlives-operator
    root: terraform/observability/aws-managed-grafana
    address: module.prometheus.kubectl_manifest.flux_kustomization
    file: modules/eks-monitoring/dashboard.tf
    line: 20
    severity: warning
    "true": true
    wanted: true
    why: The object is on by default and not ordered against the Flux release, whose uninstall takes both the controllers and the CRDs.
  - repo: sourcefuse/terraform-aws-arc-eks-saas
    rule: k8s-custom-resource-outlives-operator
    root: terraform/observability/aws-managed-grafana
    address: module.prometheus.kubectl_manifest.nvidia_monitoring_dashboards
    file: modules/eks-monitoring/dashboard.tf
    line: 99
    severity: warning
    "true": true
    wanted: true
    why: The object is on by default and not ordered against the Flux release, whose uninstall takes both the controllers and the CRDs.
  - repo: sourcefuse/terraform-aws-arc-eks-saas
    rule: k8s-custom-resource-outlives-operator
    root: terraform/observability/self-hosted-grafana
    address: module.prometheus.kubectl_manifest.flux_gitrepository
    file: modules/eks-monitoring/dashboard.tf
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: The object is on by default and not ordered against the Flux release, whose uninstall takes both the controllers and the CRDs.
  - repo: sourcefuse/terraform-aws-arc-eks-saas
    rule: k8s-custom-resource-outlives-operator
    root: terraform/observability/self-hosted-grafana
    address: module.prometheus.kubectl_manifest.nvidia_monitoring_dashboards
    file: modules/eks-monitoring/dashboard.tf
    line: 99
    severity: warning
    "true": true
    wanted: true
    why: The object is on by default and not ordered against the Flux release, whose uninstall takes both the controllers and the CRDs.
  - repo: clouddrove/terraform-aws-eks-addons
    rule: k8s-karpenter-nodes-orphaned
    root: examples/complete
    address: module.addons.module.karpenter.kubectl_manifest.nodepools
    file: addons/karpenter/main.tf
    line: 47
    severity: warning
    "true": true
    wanted: true
    why: Neither the pool's nor the node class's delete waits, so the chart goes within seconds, before any nodes can drain.
  - repo: clouddrove/terraform-aws-eks-addons
    rule: k8s-module-depends-on-async-cleanup
    root: examples/basic
    address: module.addons.module.istio_ingress.kubectl_manifest.istio_ingress_manifest
    file: addons/istio-ingress/main.tf
    line: 32
    severity: warning
    "true": false
    wanted: true
    why: 'A real race stated as certain: the delete does not wait, but three Istio releases are uninstalled before the controller, which may be time enough.'
  - repo: clouddrove/terraform-aws-eks-addons
    rule: k8s-module-depends-on-async-cleanup
    root: examples/external-eks
    address: module.addons.module.istio_ingress.kubectl_manifest.istio_ingress_manifest
    file: addons/istio-ingress/main.tf
    line: 32
    severity: warning
    "true": false
    wanted: true
    why: 'A real race stated as certain: the delete does not wait, but three Istio releases are uninstalled before the controller, which may be time enough.'
  - repo: GSI-Xapiens-CSIRO/TF-Infra-GASPI
    rule: prevent-destroy-needs-exclusion
    root: environments/gxc-decom/uat/uat04-777788889999/cloudtrails
    address: module.cloudtrail.aws_cloudwatch_log_group.svep_functions
    file: modules/audit/cloudtrails-opensearch/opensearch-cloudwatch.tf
    line: 42
    severity: warning
    "true": true
    wanted: true
    why: The cleanup script means to keep the log groups and then runs a plain destroy, which this guard stops whole.
  - repo: GSI-Xapiens-CSIRO/TF-Infra-GASPI
    rule: prevent-destroy-needs-exclusion
    root: environments/gxc-decom/uat/uat04-777788889999/cloudtrails
    address: module.cloudtrail.aws_cloudwatch_log_subscription_filter.sbeacon_to_kinesis
    file: modules/audit/cloudtrails-opensearch/opensearch-cloudwatch.tf
    line: 96
    severity: warning
    "true": true
    wanted: true
    why: The guide and the cleanup script both run a plain destroy, and this guard on a mere filter stops it and pins the stream and key.
  - repo: GSI-Xapiens-CSIRO/TF-Infra-GASPI
    rule: prevent-destroy-needs-exclusion
    root: environments/gxc-decom/uat/uat04-777788889999/cloudtrails
    address: module.cloudtrail.aws_cloudwatch_log_subscription_filter.svep_to_kinesis
    file: modules/audit/cloudtrails-opensearch/opensearch-cloudwatch.tf
    line: 120
    severity: warning
    "true": true
    wanted: true
    why: The guide and the cleanup script both run a plain destroy, and this guard on a mere filter stops it and pins the stream and key.
  - repo: SolidityOps/blocksecops-aws-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: terraform/environments/staging/state-backend
    address: module.state_backend.aws_dynamodb_table.terraform_state_lock
    file: terraform/modules/state-backend/dynamodb.tf
    line: 31
    severity: warning
    "true": true
    wanted: false
    why: The lock table of a dedicated state backend root is guarded on purpose.
  - repo: cert-manager/infrastructure
    rule: prevent-destroy-needs-exclusion
    root: gcp
    address: module.cert-manager-general.google_project.project
    file: gcp/modules/gcp-project/main.tf
    line: 101
    severity: warning
    "true": true
    wanted: false
    why: The project has both this guard and a lien, and is meant to stay.
  - repo: equinor/radix-platform
    rule: prevent-destroy-needs-exclusion
    root: terraform/subscriptions/s940/c2/base-infrastructure
    address: module.azurerm_public_ip_prefix_egress_egress2.azurerm_public_ip.this
    file: terraform/subscriptions/modules/network_publicipprefix/main.tf
    line: 34
    severity: warning
    "true": true
    wanted: false
    why: Egress addresses in a production subscription are guarded on purpose, with a lock on their prefix too.
  - repo: equinor/radix-platform
    rule: prevent-destroy-needs-exclusion
    root: terraform/subscriptions/s940/c3/base-infrastructure
    address: module.acr.azurerm_container_registry.env
    file: terraform/subscriptions/modules/acr/main.tf
    line: 110
    severity: warning
    "true": true
    wanted: false
    why: The production container registry is guarded on purpose.
  - repo: equinor/radix-platform
    rule: prevent-destroy-needs-exclusion
    root: terraform/subscriptions/s940/extmon/base-infrastructure
    address: module.azurerm_public_ip_prefix_egress.azurerm_public_ip.this
    file: terraform/subscriptions/modules/network_publicipprefix/main.tf
    line: 34
    severity: warning
    "true": true
    wanted: false
    why: Egress addresses in a production subscription are guarded on purpose, with a lock on their prefix too.
  - repo: ministryofjustice/staff-device-shared-services-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: .
    address: module.network-access-control-server.aws_s3_bucket.client-tf-state
    file: modules/ci-pipeline-webhook/s3-bucket.tf
    line: 65
    severity: warning
    "true": true
    wanted: false
    why: The bucket holds another service's state, and the Makefile's destroy target is commented out.
  - repo: ministryofjustice/staff-device-shared-services-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: .
    address: module.secrets-nvvs-devops-monitor.aws_secretsmanager_secret.development_domain_name
    file: modules/secrets-nvvs-devops-monitor/secrets_development.tf
    line: 135
    severity: warning
    "true": true
    wanted: false
    why: A hand-filled secret in a lasting shared root is guarded on purpose.
  - repo: ollionorg/gcp-landing-zone
    rule: prevent-destroy-needs-exclusion
    root: 1-org/envs/shared
    address: google_kms_crypto_key.audit_logs_key
    file: 1-org/envs/shared/kms_crypto_key.tf
    line: 12
    severity: warning
    "true": true
    wanted: false
    why: The key for the organisation's audit logs is guarded on purpose.
  - repo: wellcomecollection/goobi-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: infrastructure/staging
    address: aws_s3_bucket.workflow-stage-data
    file: infrastructure/staging/s3.tf
    line: 38
    severity: warning
    "true": true
    wanted: false
    why: The data bucket of a lasting staging environment is guarded on purpose, and nothing destroys that root.
  - repo: openaustralia/infrastructure
    rule: state-backend-in-own-state
    root: terraform
    address: aws_s3_bucket.terraform_state
    file: terraform/backend.tf
    line: 12
    severity: error
    "true": true
    wanted: true
    why: The backend's bucket is declared beside it with no guard, and a destroy strips its versioning and access block before failing.
  - repo: pagopa/io-wallet
    rule: state-backend-in-own-state
    root: infra/core/psn/spoke/prod
    address: azurerm_storage_account.terraform
    file: infra/core/psn/spoke/prod/storage_accounts.tf
    line: 11
    severity: error
    "true": true
    wanted: true
    why: The backend's account is in its own state with no guard or lock; its private endpoint goes first and may cut off the state even sooner.
