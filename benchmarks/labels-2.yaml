# How many of destroylint's errors and warnings are true, and how many are wanted. Model-labelled by reading the source;
# nothing was applied or destroyed.
#
# The 99 repositories were chosen before their findings were seen, and no rule was tuned on them. Each was checked
# with `destroylint check . --format json`. The errors and warnings were sorted, shuffled once with random.Random(1), and
# taken in that order up to 80: at most 5 from one repository and 12 of one rule. The caps make frequent rules rarer here
# than in a report; `reported` gives the weights. A line that two roots share counts twice.
#
# true: the stated thing would happen. A race or a guess that is stated as certain is not true. Each finding is judged as
# if the destroy reached it, even where a guard elsewhere in the root would stop it first.
# wanted: a maintainer would be glad to be told, and would act or consciously accept. A protection that works as meant,
# or a failure that the repository already works around, is not wanted.
destroylint: d9fc9c990363918ff4f8c80cdbfe99420dadbb39
reported:  # errors and warnings in all the repositories, by rule
  aws-db-final-snapshot-unnamed: 6
  aws-ecr-repository-not-emptied: 8
  aws-kms-key-destroyed-under-final-snapshot: 1
  aws-lambda-edge-replicas: 2
  aws-s3-bucket-not-emptied: 4
  azure-app-insights-blocks-resource-group: 2
  azure-vm-disks-left-behind: 4
  destroy-hook-cannot-run: 1
  destroy-hook-reruns-every-apply: 2
  gcp-deletion-protection-default: 7
  gcp-project-service-disabled-on-destroy: 7
  gcp-service-networking-connection-in-use: 1
  gcp-sql-user-owns-objects: 16
  gcp-storage-bucket-not-emptied: 5
  k8s-aws-auth-destroyed-early: 2
  k8s-controller-iam-destroyed-early: 3
  k8s-karpenter-nodes-orphaned: 2
  k8s-module-depends-on-async-cleanup: 2
  k8s-namespace-stuck-terminating: 1
  k8s-nat-destroyed-before-controller: 7
  k8s-nodes-destroyed-before-workloads: 12
  k8s-uninstall-refused: 1
  prevent-destroy-needs-exclusion: 205
  state-backend-in-own-state: 1
  state-dependency-cycle: 1
  terragrunt-controller-destroyed-before-consumer: 8
repositories:
  aehrc/terraform-aws-serverless-beacon: f9c06dc2ae24eac7750e25ee2f92d0cba73d2353
  AJarombek/global-aws-infrastructure: a4ac319198e3e7a5503fffb9e28bb208c99ebdf3
  anyscale/terraform-google-anyscale-cloudfoundation-modules: 371b48aa0a2a9dc07a9909d535b9676242d621b3
  apresdev/apres-terraform: 699d1b98a0ebcfa97a68d51d1a3faf6e153ea444
  aws-observability/terraform-aws-observability-accelerator: 4c39cdef88f4c90567ef8de4f464cc248a325ebe
  awslabs/genai-idp-terraform: affe79993b1d048e50c5b65b8dc23c9bd511b53f
  Azure/terraform-azurerm-avm-ptn-cicd-agents-and-runners: 2f828c11abea2304abedfc038cbc1dcf190b40b2
  broadinstitute/terraform-shared: db534dcc297056de0c1114de5eab5270a26829e9
  camunda/camunda-deployment-references: e33e88a6dd8fb953f11e09da060d24b141dd410e
  CAVEconnectome/terraform-google-cave: c8c32f9861284a671c7c3766f218a55666612df9
  CDCgov/prime-reportstream: 5f58b4c574fa64a70b362f7881f035ec6110a933
  cds-snc/covid-alert-server-staging-terraform: e67c24f2b1c595a1aadf8abf81dcaee535285709
  cds-snc/security-tools: ac03b33ef9033e30247bfa9b51e7ff04cc897a10
  cisagov/cool-accounts: 554d2e8e7a305df87d5d0bd3e6d9ba23f4b97cef
  claranet/terraform-azurerm-run: ae978ecd2efd6c6f596a32c8a3645f023060c605
  cloudfoundry/app-runtime-interfaces-infrastructure: 103178172fc42ec95a22df4911d3328bae92fa50
  CMSgov/ab2d: 287392440160f152ca537b1f1f2c73a5bd761078
  cncf/automation: fab8b6449aa0045c0bd38e8f481c6422badc5d02
  codeforamerica/tax-benefits-backend: 466a3efd2337bccac50292241db236ee8268546a
  common-fate/terraform-aws-common-fate-deployment: 604b486afa123f111cb34fa8d840a81829ed372b
  communitiesuk/epb-aws-infrastructure: d34c0d84ad2c610b0404d0c9c5e5d842c3d077b1
  communitiesuk/epb-ecaas-aws-infrastructure: 0314d1234b970998cc6f00a5b55af298a4c23ea4
  dasmeta/terraform-aws-eks: bab09c4c2e5d1be873d4ee4d61114ab40f6e4319
  databricks/terraform-databricks-sra: 72a96ea00e6a3f2695d20f226f2c30e1f7cee306
  datarobot-oss/terraform-google-dr-infra: b8887c0bfc71237f05119eb0a1eecc7a26e75cce
  DERHauck/aws-infrastructure: 8fa3e3fcf37f9e0b3245eaeea86c847306110d43
  DFE-Digital/education-benchmarking-and-insights: 0ed1c1e9f982f90441cc6b31435a4105cdebe040
  dvsa/vol-app: 29f2a58fb1e9292fd4f3e3dd7bd0a56cc7d66604
  dwp/aws-analytical-env: 5ac71475853894ab11a4b3a2262f09922a6178f4
  dwp/aws-concourse: b74f0fcd4b229dff9c777696583e16c0cd537f54
  Echo-Stream/terraform-aws-control: 7bafc052bb8d480a586cc9869bc57353dda16ba4
  egovernments/DIGIT-DevOps: 747949622b814c31cc04eb00b98ab52d1bb8e2f8
  ethpandaops/fusaka-devnets: 35b27775a76e90632d92c67b64bf5b1873ad59eb
  ethpandaops/pectra-devnets: 5d7b699aca6e5fcafef96d87fc884ca701937470
  eumeifg/terraform-infrastructure: 8149ed7a66c4f5de0a19468dbc32dcf093737023
  gannino/tf-kube-any-compute: 59aebb1804fa0c1e22e8033544c8199b99392f5f
  gitpod-io/terraform-google-ona-runner: a2b9a7adc66908d045ff88b8f81667e16fc7410d
  GoogleCloudPlatform/terraform-google-enterprise-genai: 7552fa1bfe90785f3e2805730984a570030186cc
  GoogleCloudPlatform/terraform-google-secure-cicd: 3d2223f68ef539e54c770f6098e4383132a0561b
  Greenstand/treetracker-infrastructure: 3cd36553149b06119695337c48cd5f52ec5910e7
  HHS/simpler-grants-gov: 32d9a126f4f2f54228d77abe8ea4e2395b2c78d6
  hmcts/aks-sds-deploy: cf9c8c36401b4a4493d62c8446a5364f3a5dde71
  hmcts/darts-shared-infrastructure: 67ec8725a91041f9f9f1c03a75faa00714ff96ab
  hotosm/k8s-infra: 5446f44e112eeca610bae57990bddcb13a910197
  identiops/terraform-hcloud-k3s: 983b1fb9b9e0d83d40f60002ae85d958fa206716
  it-objects/terraform-aws-terra3: 890e0fc1a6da98c3c853365818740aac13f63a32
  jdc-projects/homelab: 383138c90808680fadf371c149b565b7220e1580
  lsc-sde/iac-terraform-azure: 99f01607fa9eb5a05ad74ee36c43ee4c81055449
  MacroPower/homelab: 157211966f06bf05c8bf040cb585b00191389038
  MatthewJohn/vault-nomad-consul-terraform: 1a44f2f938f81f44a309d9d84d3e90688298d5c9
  maxexcloo/homelab: 4459a5c2667f0a8e2a19a0bfcdd531cdbd5293e6
  ministryofjustice/network-access-control-infrastructure: c6dfa0cd4078e7fe15a2ccb8fba6ca3da19e94c5
  ministryofjustice/opg-modernising-lpa: 15df6582a510a5757325b62613a147527d1f8c0c
  MITLibraries/mitlib-terraform: 6fa9fb62e75c16a940f186f2df4467e12404580e
  mojaloop/iac-modules: 2e5cdb2f790c80c9bba4546986cd3d07741ff874
  NASA-IMPACT/csdap-cumulus: b5156543fdbefe08a5a6664eef4a7321eb9c8ccc
  nationalarchives/ds-infrastructure-web: f4ff008fcc97c902ec3570f5ec483da5dab87af9
  nationalarchives/tdr-terraform-backend: c2e509735d9aa78b581248fb870682b230f67704
  nhsconnect/prm-deductions-infra: 7028e0e0cfb6541c6064b1a8bc1e7ed5a672d5fa
  NHSDigital/dtos-cohort-manager: 743ebcc29913c515928b6969f22c14ae3b773c1f
  NHSDigital/immunisation-fhir-api: 44be4c18458fc2a1644d8ef09e251bc350600f10
  NHSDigital/NRLF: 03ed227b622420f7940cc7cf2e62f1323679e635
  NOAA-OWP/hydrovis: 1cfd26eec4217fb907d00f046090541d9440de56
  nodadyoushutup/homelab: e1e0e26852ca063ca496475bfb8eeba3e080545e
  nulib/meadow: 2a88214dad1036f259e4ece52abd7f549f85a8c9
  oci-landing-zones/terraform-oci-core-landingzone: 681bf48ef3638db74c4651c7f73966924f9d0f4d
  Ontotext-AD/terraform-azure-graphdb: 703f361949857459dfce950dbc8ce0fb271bc881
  opentargets/terraform-google-opentargets-platform: 16fc720d5bdd00d8ab641d5e53db9237d640a35e
  opszero/terraform-aws-kubespot: f2ef9754e5a381e970d69bc19dce818090f8cda7
  pagopa/arc-infra: 0c1b967842bc466aa1a3a00f6e302ca582177ee4
  pagopa/cstar-securehub-infra: 2bff4aea1f78be2b86b5537725e107190ab2e3f6
  pausatf/terraform-infrastructure: 0e79c2c3caab9bad008244ce81c830a68e7e070e
  PerfectThymeTech/terraform-azurerm-data-landing-zone: bc47d13eccc52e84ed78364db8c7ba8c73efec22
  Planning-Inspectorate/appeals-back-office: ea3cca70ad229e96266bf6146b742ef14d01b6a8
  pytorch/test-infra: 61a77570f45416dc425c17d4a648376541a84732
  randomcoww/homelab: 9738ec08e8e3510592a0890d9e3ca54d96dfda4a
  RealOrangeOne/infrastructure: 875651fb07bc835190b2abc9fa7c268b05ade61d
  reown-com/blockchain-api: a4b66a9fd980d7181e06fb6a11678beae0db02f4
  runs-on/terraform-aws-runs-on: 527dc3c12e5377f1af96c1799be2ec5db0562859
  SAP-samples/btp-terraform-samples: 7ccfa575f67c4a86565151a117f9fafb971c30c5
  schubergphilis/terraform-aws-mcaf-landing-zone: 798b39cb097e9d552751440e76eb825962a97387
  serlo/infra: 75c0a30553e41e82236852d9b4a59cd52e148df6
  spacelift-io/terraform-google-spacelift-selfhosted: bf2a776b36c00a174f7510e7ca721f167f7cab93
  spack/spack-infrastructure: 637a99d93e6f6842e3f649ca0eea7a0b575b4e5e
  Sunbird-Obsrv/obsrv-automation: 1b9618c9101bfb38d20ed9d4b060b263f3df11c0
  svetoch-dev/tf-modules: d0dc642245f2076da468547f8342f458bc07460a
  sylvainmetayer/homelab: 5fe2c5ffdfc971180febd44a8831aaa04641ac92
  teststuffstash/homelab: 5e057c827371098fd3c6bd2be2eb376f5541258f
  tuana9a/platform: ca5c0d3988ae4ff869b27b2e5edc7282e53600fa
  tx-pts-dai/terraform-aws-kubernetes-platform: 69a26832582653b22e3c9085686cb67d929e1d9d
  uc-cdis/gen3-terraform: 51c47bf9a7cc2bcb57823d3e84ab703ceb2a5475
  unity-sds/unity-sps: 53f37c9a0486c241c56b71f949cd63dda63e6a96
  usdigitalresponse/usdr-gost: 01095b2261644b439e1ce3631d4716fac5ab4362
  weka/terraform-azure-weka: 5166275d9d4eaa5b4ec555000d8482d5ff1f88d1
  wellcomecollection/catalogue-api: 3e30c871ccdca63f72868be0808d650db497472b
  wellcomecollection/identity: 3572d6b20b3640e30dbf0f1ee4bdbe316a5c462d
  worldcoin/terraform-aws-eks: 72539ee59df6033761c981cbd937a4cb92b5d2eb
  Young-ook/terraform-aws-eks: ab0ae549e0e44359d627508217aab7aa0663e926
  zscaler/terraform-azurerm-cloud-connector-modules: abdd217051e014544de376442521a4d20934ef5a
findings:
  - repo: MITLibraries/mitlib-terraform
    rule: aws-db-final-snapshot-unnamed
    root: apps/airflow
    address: aws_db_instance.default
    file: apps/airflow/rds.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: Neither snapshot argument is set, so retiring the app's stage or prod workspace stops at the database.
  - repo: MITLibraries/mitlib-terraform
    rule: aws-db-final-snapshot-unnamed
    root: apps/dos
    address: aws_db_instance.default
    file: apps/dos/dos.tf
    line: 26
    severity: error
    "true": true
    wanted: true
    why: Neither snapshot argument is set, so retiring the app's stage or prod workspace stops at the database.
  - repo: MITLibraries/mitlib-terraform
    rule: aws-db-final-snapshot-unnamed
    root: apps/rdr
    address: aws_db_instance.default
    file: apps/rdr/rds.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: Neither snapshot argument is set, so retiring the app's stage or prod workspace stops at the database.
  - repo: dwp/aws-analytical-env
    rule: aws-db-final-snapshot-unnamed
    root: terraform/deploy/app
    address: module.rbac_db.aws_rds_cluster.database_cluster
    file: terraform/modules/aurora_db/rds.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: The cluster sets neither snapshot argument, and nothing suggests that this is meant as a guard.
  - repo: eumeifg/terraform-infrastructure
    rule: aws-db-final-snapshot-unnamed
    root: modules/aws/rds-aurora
    address: module.aurora
    file: modules/aws/rds-aurora/main.tf
    line: 1
    severity: error
    "true": false
    wanted: false
    why: An uncalled, unpinned wrapper whose inputs fit only module versions before 8, which name the final snapshot themselves.
  - repo: usdigitalresponse/usdr-gost
    rule: aws-db-final-snapshot-unnamed
    root: terraform
    address: module.postgres.module.db
    file: terraform/sandbox.tfvars
    line: 38
    severity: error
    "true": true
    wanted: true
    why: The snapshot flag is wired the wrong way round, so the sandbox asks for a snapshot that module 8.5.0 does not name.
  - repo: NHSDigital/immunisation-fhir-api
    rule: aws-ecr-repository-not-emptied
    root: infrastructure/account
    address: aws_ecr_repository.lambda_repository
    file: infrastructure/account/lambda_ecr_repos.tf
    line: 75
    severity: warning
    "true": true
    wanted: false
    why: Account-wide release images in a lasting root; the destroy target is boilerplate and the refusal protects them.
  - repo: Young-ook/terraform-aws-eks
    rule: aws-ecr-repository-not-emptied
    root: modules/ecr/tests/defaults
    address: module.main.aws_ecr_repository.repo
    file: modules/ecr/main.tf
    line: 80
    severity: warning
    "true": true
    wanted: false
    why: True on its condition, but this test only checks names and never pushes an image.
  - repo: Young-ook/terraform-aws-eks
    rule: aws-ecr-repository-not-emptied
    root: modules/ecr/tests/namespace
    address: module.main.aws_ecr_repository.repo
    file: modules/ecr/main.tf
    line: 80
    severity: warning
    "true": true
    wanted: false
    why: True on its condition, but this test only checks names and never pushes an image.
  - repo: apresdev/apres-terraform
    rule: aws-ecr-repository-not-emptied
    root: modules/aws/ecr_private_repo/tests/fixtures
    address: module.ecr_repo.aws_ecr_repository.repo
    file: modules/aws/ecr_private_repo/main.tf
    line: 23
    severity: warning
    "true": true
    wanted: false
    why: True on its condition, but the fixture is created and destroyed without any push.
  - repo: communitiesuk/epb-aws-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: developer
    address: module.prototypes.aws_ecr_repository.this
    file: developer/prototypes/ecr.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: Images are pushed, but the root is lasting and the destroy recipe is a generic one for any path.
  - repo: ministryofjustice/network-access-control-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.admin.aws_ecr_repository.admin
    file: modules/admin/ecs.tf
    line: 11
    severity: warning
    "true": true
    wanted: true
    why: The guide has developers apply and destroy their own workspaces, and the service runs from images pushed here.
  - repo: ministryofjustice/network-access-control-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.radius.aws_ecr_repository.radius
    file: modules/radius/ecr.tf
    line: 3
    severity: warning
    "true": true
    wanted: true
    why: The guide has developers apply and destroy their own workspaces, and the service runs from images pushed here.
  - repo: dwp/aws-concourse
    rule: aws-kms-key-destroyed-under-final-snapshot
    root: terraform/deploy
    address: module.database.aws_rds_cluster.cluster
    file: terraform/modules/database/rds.tf
    line: 21
    severity: warning
    "true": true
    wanted: true
    why: The key goes seven days after the destroy, and the module restores from its latest snapshot when it is rebuilt.
  - repo: Echo-Stream/terraform-aws-control
    rule: aws-lambda-edge-replicas
    root: .
    address: aws_lambda_function.edge_config
    file: cloudfront.tf
    line: 144
    severity: warning
    "true": true
    wanted: true
    why: The function is attached to the distribution, and replicas usually outlast the default delete timeout.
  - repo: it-objects/terraform-aws-terra3
    rule: aws-lambda-edge-replicas
    root: examples/lambda_at_edge
    address: module.lambda_at_edge_example.aws_lambda_function.lambda_at_edge
    file: modules/lambda_at_edge/main.tf
    line: 12
    severity: warning
    "true": true
    wanted: true
    why: An example that users will tear down, with an edge function, no longer timeout and no note about it.
  - repo: ministryofjustice/network-access-control-infrastructure
    rule: aws-s3-bucket-not-emptied
    root: .
    address: module.radius.aws_s3_bucket.certificate_bucket_logs
    file: modules/radius/s3_certificates.tf
    line: 67
    severity: warning
    "true": false
    wanted: false
    why: The target bucket has a private ACL and no policy for log delivery, so no access log arrives.
  - repo: ministryofjustice/network-access-control-infrastructure
    rule: aws-s3-bucket-not-emptied
    root: .
    address: module.radius.aws_s3_bucket.config_bucket_logs
    file: modules/radius/s3.tf
    line: 77
    severity: warning
    "true": false
    wanted: false
    why: The target bucket has a private ACL and no policy for log delivery, so no access log arrives.
  - repo: ministryofjustice/network-access-control-infrastructure
    rule: aws-s3-bucket-not-emptied
    root: .
    address: module.radius.aws_s3_bucket.lb_log_bucket
    file: modules/radius/load_balancer.tf
    line: 111
    severity: warning
    "true": true
    wanted: true
    why: No TLS listener means no real logs, but enabling them should write a test object, which versioning keeps; workspaces get destroyed.
  - repo: nhsconnect/prm-deductions-infra
    rule: aws-s3-bucket-not-emptied
    root: terraform
    address: aws_s3_bucket.cost_and_usage_access_logs
    file: terraform/s3.tf
    line: 91
    severity: warning
    "true": false
    wanted: false
    why: The bucket policy allows log delivery only without TLS and also denies everything without TLS, so no log arrives.
  - repo: Planning-Inspectorate/appeals-back-office
    rule: azure-app-insights-blocks-resource-group
    root: infrastructure
    address: azurerm_application_insights.main
    file: infrastructure/monitoring.tf
    line: 13
    severity: warning
    "true": true
    wanted: false
    why: The provider's check is on, but these are lasting environments that nothing destroys, and the check also guards production.
  - repo: zscaler/terraform-azurerm-cloud-connector-modules
    rule: azure-app-insights-blocks-resource-group
    root: examples/cc_gwlb_vmss
    address: module.cc_functionapp.azurerm_application_insights.vmss_orchestration_app_insights
    file: modules/terraform-zscc-function-app-azure/main.tf
    line: 74
    severity: warning
    "true": true
    wanted: true
    why: Five sibling scale set examples turn the check off, and this one was missed.
  - repo: uc-cdis/gen3-terraform
    rule: azure-vm-disks-left-behind
    root: tf_files_deprecated/azure
    address: azurerm_virtual_machine.login
    file: tf_files_deprecated/azure/cloud.tf
    line: 343
    severity: warning
    "true": true
    wanted: false
    why: The OS disk is kept by default, but this is old code in the deprecated directory.
  - repo: uc-cdis/gen3-terraform
    rule: azure-vm-disks-left-behind
    root: tf_files_deprecated/azure
    address: azurerm_virtual_machine.revproxy
    file: tf_files_deprecated/azure/cloud.tf
    line: 407
    severity: warning
    "true": true
    wanted: false
    why: The OS disk is kept by default, but this is old code in the deprecated directory.
  - repo: identiops/terraform-hcloud-k3s
    rule: destroy-hook-cannot-run
    root: .
    address: local_file.unsetkubeconfig
    file: scripts.tf
    line: 83
    severity: warning
    "true": false
    wanted: false
    why: A destroy-time provisioner runs before its own resource is deleted, so the script is still there.
  - repo: egovernments/DIGIT-DevOps
    rule: destroy-hook-reruns-every-apply
    root: infra-as-code/terraform/modules/network/gcp
    address: null_resource.force_delete_peering
    file: infra-as-code/terraform/modules/network/gcp/main.tf
    line: 78
    severity: warning
    "true": false
    wanted: false
    why: The timestamp is behind an opt-in flag that the only caller defaults to false; otherwise the trigger is constant.
  - repo: unity-sds/unity-sps
    rule: destroy-hook-reruns-every-apply
    root: terraform-unity
    address: module.unity-sps-airflow.null_resource.remove_keda_finalizers
    file: terraform-unity/modules/terraform-unity-sps-airflow/main.tf
    line: 31
    severity: warning
    "true": true
    wanted: true
    why: An unconditional timestamp trigger strips the finalizers from live KEDA objects on every apply.
  - repo: GoogleCloudPlatform/terraform-google-enterprise-genai
    rule: gcp-deletion-protection-default
    root: test/setup
    address: google_folder.test_folder
    file: test/setup/main.tf
    line: 42
    severity: warning
    "true": true
    wanted: true
    why: The setup resolves to provider 6 and has a cleanup target; its project was made deletable but the folder was not.
  - repo: broadinstitute/terraform-shared
    rule: gcp-deletion-protection-default
    root: terraform-modules/cloudsql-postgres/test
    address: module.test_postgres.google_sql_database_instance.cloudsql_instance
    file: terraform-modules/cloudsql-postgres/cloudsql.tf
    line: 15
    severity: warning
    "true": true
    wanted: true
    why: The module exposes only the API-side protection, so callers cannot turn the provider's default off.
  - repo: uc-cdis/gen3-terraform
    rule: gcp-deletion-protection-default
    root: tf_files_deprecated/gcp-bwg/roots/commons_setup/platform_setup
    address: module.commons-gke.google_container_cluster.primary
    file: tf_files_deprecated/gcp-bwg/modules/gke/main.tf
    line: 16
    severity: warning
    "true": false
    wanted: false
    why: Deprecated code in Terraform 0.11 syntax, which cannot run with provider 5, where this default first appears.
  - repo: svetoch-dev/tf-modules
    rule: gcp-project-service-disabled-on-destroy
    root: modules/rod/cloud/gcp/internal
    address: module.internal.module.gcp.module.enable_apis
    file: modules/gcp/main.tf
    line: 7
    severity: warning
    "true": true
    wanted: true
    why: The upstream module disables APIs and their dependents by default, here core ones in a project that the root does not create.
  - repo: svetoch-dev/tf-modules
    rule: gcp-project-service-disabled-on-destroy
    root: modules/rod/cloud/gcp/product
    address: module.product.module.gcp.module.enable_apis
    file: modules/gcp/main.tf
    line: 7
    severity: warning
    "true": true
    wanted: true
    why: The upstream module disables APIs and their dependents by default, here core ones in a project that the root does not create.
  - repo: tuana9a/platform
    rule: gcp-project-service-disabled-on-destroy
    root: 001-gcp-enable-services
    address: google_project_service.billingbudgets
    file: 001-gcp-enable-services/enable_services.tf
    line: 16
    severity: warning
    "true": true
    wanted: false
    why: Provider 5.28 does disable it, but enabling APIs is all this root does, so that is the expected undoing.
  - repo: tuana9a/platform
    rule: gcp-project-service-disabled-on-destroy
    root: 001-gcp-enable-services
    address: google_project_service.cloudbilling
    file: 001-gcp-enable-services/enable_services.tf
    line: 21
    severity: warning
    "true": true
    wanted: false
    why: Provider 5.28 does disable it, but enabling APIs is all this root does, so that is the expected undoing.
  - repo: tuana9a/platform
    rule: gcp-project-service-disabled-on-destroy
    root: 001-gcp-enable-services
    address: google_project_service.container
    file: 001-gcp-enable-services/enable_services.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: Provider 5.28 does disable it, but enabling APIs is all this root does, so that is the expected undoing.
  - repo: tuana9a/platform
    rule: gcp-project-service-disabled-on-destroy
    root: 001-gcp-enable-services
    address: google_project_service.run
    file: 001-gcp-enable-services/enable_services.tf
    line: 6
    severity: warning
    "true": true
    wanted: false
    why: Provider 5.28 does disable it, but enabling APIs is all this root does, so that is the expected undoing.
  - repo: tuana9a/platform
    rule: gcp-project-service-disabled-on-destroy
    root: 001-gcp-enable-services
    address: google_project_service.serviceusage
    file: 001-gcp-enable-services/enable_services.tf
    line: 11
    severity: warning
    "true": true
    wanted: false
    why: Provider 5.28 does disable it, but enabling APIs is all this root does, so that is the expected undoing.
  - repo: CAVEconnectome/terraform-google-cave
    rule: gcp-sql-user-owns-objects
    root: .
    address: module.local_infrastructure.google_sql_user.writer
    file: modules/local_infrastructure/postgres.tf
    line: 52
    severity: warning
    "true": true
    wanted: false
    why: Nothing orders the user and the database, but the instance has prevent_destroy and is not meant to be destroyed.
  - repo: CAVEconnectome/terraform-google-cave
    rule: gcp-sql-user-owns-objects
    root: modules/global_infrastructure
    address: google_sql_user.writer
    file: modules/global_infrastructure/postgres.tf
    line: 50
    severity: warning
    "true": true
    wanted: false
    why: Nothing orders the user and the database, but the instance has prevent_destroy and is not meant to be destroyed.
  - repo: broadinstitute/terraform-shared
    rule: gcp-sql-user-owns-objects
    root: terraform-modules/cloudsql-postgres/test
    address: module.test_postgres.google_sql_user.app_user
    file: terraform-modules/cloudsql-postgres/users.tf
    line: 20
    severity: warning
    "true": true
    wanted: true
    why: The shared module pairs each application user with a database and does not order their deletion.
  - repo: broadinstitute/terraform-shared
    rule: gcp-sql-user-owns-objects
    root: terraform-modules/cloudsql-postgres/test
    address: module.test_postgres.google_sql_user.root_user
    file: terraform-modules/cloudsql-postgres/users.tf
    line: 6
    severity: warning
    "true": false
    wanted: false
    why: This is a spare administrator beside the application users, and nothing gives it tables or grants.
  - repo: datarobot-oss/terraform-google-dr-infra
    rule: gcp-sql-user-owns-objects
    root: examples/complete
    address: module.datarobot_infra.module.postgres
    file: main.tf
    line: 315
    severity: warning
    "true": true
    wanted: true
    why: The application gets this user, so it owns objects once installed, and the example is set up to be destroyed.
  - repo: serlo/infra
    rule: gcp-sql-user-owns-objects
    root: envs/production
    address: module.gcloud_postgres.google_sql_user.users_default
    file: modules/gcloud/gcloud_postgres/main.tf
    line: 43
    severity: warning
    "true": true
    wanted: false
    why: Hydra's tables belong to this user, but this is production, guarded by prevent_destroy on its MySQL instance.
  - repo: uc-cdis/gen3-terraform
    rule: gcp-sql-user-owns-objects
    root: tf_files_deprecated/gcp/commons
    address: module.sql_dbs.google_sql_user.indexd
    file: tf_files_deprecated/gcp/modules/commons_sql/root.tf
    line: 114
    severity: warning
    "true": true
    wanted: false
    why: The service's user and database are unordered, but this is old code in the deprecated directory.
  - repo: GoogleCloudPlatform/terraform-google-enterprise-genai
    rule: gcp-storage-bucket-not-emptied
    root: examples/genai-rag-multimodal
    address: google_storage_bucket.vector_search_bucket
    file: examples/genai-rag-multimodal/multimodal_rag_langchain_infra.tf
    line: 76
    severity: warning
    "true": true
    wanted: true
    why: The example's notebook stages its index data in this bucket.
  - repo: gitpod-io/terraform-google-ona-runner
    rule: gcp-storage-bucket-not-emptied
    root: .
    address: google_storage_bucket.agent_storage
    file: storage.tf
    line: 204
    severity: warning
    "true": true
    wanted: true
    why: Agents are on by default and their artifacts stay for a year, so removing a used runner stops here.
  - repo: gitpod-io/terraform-google-ona-runner
    rule: gcp-storage-bucket-not-emptied
    root: .
    address: google_storage_bucket.runner_assets
    file: storage.tf
    line: 180
    severity: warning
    "true": true
    wanted: true
    why: With managed metrics, the runner writes audit payloads here that nothing expires.
  - repo: gitpod-io/terraform-google-ona-runner
    rule: gcp-storage-bucket-not-emptied
    root: examples/runner-with-networking
    address: module.runner.google_storage_bucket.agent_storage
    file: storage.tf
    line: 204
    severity: warning
    "true": true
    wanted: true
    why: Agents are on by default and their artifacts stay for a year, so removing a used runner stops here.
  - repo: gitpod-io/terraform-google-ona-runner
    rule: gcp-storage-bucket-not-emptied
    root: examples/runner-with-networking
    address: module.runner.google_storage_bucket.runner_assets
    file: storage.tf
    line: 180
    severity: warning
    "true": true
    wanted: true
    why: With managed metrics, the runner writes audit payloads here that nothing expires.
  - repo: spack/spack-infrastructure
    rule: k8s-aws-auth-destroyed-early
    root: terraform/production
    address: module.spack_aws_k8s.module.eks
    file: terraform/modules/spack_aws_k8s/eks.tf
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: The GitLab module finds the cluster and its access role by name, so nothing orders its manifests before the access entry.
  - repo: DERHauck/aws-infrastructure
    rule: k8s-controller-iam-destroyed-early
    root: '@kateops'
    address: module.eks.module.karpenter
    file: module/eks/karpenter.tf
    line: 11
    severity: warning
    "true": true
    wanted: true
    why: The release refers to the role but not to its policy attachment, which can go first.
  - repo: DERHauck/aws-infrastructure
    rule: k8s-karpenter-nodes-orphaned
    root: '@kateops'
    address: module.eks.kubectl_manifest.this
    file: module/eks/karpenter.tf
    line: 69
    severity: warning
    "true": true
    wanted: true
    why: The locked provider does not wait, so Karpenter is removed seconds after the provisioners whose nodes run the workloads.
  - repo: uc-cdis/gen3-terraform
    rule: k8s-karpenter-nodes-orphaned
    root: tf_files/aws/generic_commons
    address: kubectl_manifest.karpenter_provisioner
    file: tf_files/aws/generic_commons/root.tf
    line: 207
    severity: warning
    "true": false
    wanted: false
    why: Stated as certain, but system pods are on Fargate, the only workload has no replicas, and no node security group is made.
  - repo: spack/spack-infrastructure
    rule: k8s-module-depends-on-async-cleanup
    root: terraform/production
    address: module.spack_aws_k8s.kubectl_manifest.gateway
    file: terraform/modules/spack_aws_k8s/aws_load_balancer_controller.tf
    line: 454
    severity: warning
    "true": true
    wanted: true
    why: Only deletes that do not wait lie between the gateway and the uninstall, far less time than the cleanup takes.
  - repo: DERHauck/aws-infrastructure
    rule: k8s-namespace-stuck-terminating
    root: '@kateops/@monitoring'
    address: kubernetes_namespace.this
    file: '@kateops/@monitoring/grafana-installation/keda.tf'
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: The ScaledObject has a KEDA finalizer, its delete does not wait, and the operator is removed next.
  - repo: spack/spack-infrastructure
    rule: k8s-nat-destroyed-before-controller
    root: terraform/staging
    address: module.spack_aws_k8s.kubectl_manifest.gateway
    file: terraform/modules/spack_aws_k8s/aws_load_balancer_controller.tf
    line: 454
    severity: warning
    "true": true
    wanted: true
    why: The cluster refers only to the VPC and subnet ids, so the NAT routes can go while the controller still needs AWS.
  - repo: spack/spack-infrastructure
    rule: k8s-nat-destroyed-before-controller
    root: terraform/staging
    address: module.spack_aws_k8s.kubectl_manifest.karpenter_windows_node_class
    file: terraform/modules/spack_aws_k8s/karpenter.tf
    line: 105
    severity: warning
    "true": true
    wanted: true
    why: The cluster refers only to the VPC and subnet ids, so the NAT routes can go while the controller still needs AWS.
  - repo: serlo/infra
    rule: k8s-nodes-destroyed-before-workloads
    root: envs/production
    address: kubernetes_namespace.api_namespace
    file: envs/production/api.tf
    line: 91
    severity: warning
    "true": true
    wanted: false
    why: The namespace is ordered against the cluster but not its node pools; production is guarded by prevent_destroy and has no teardown.
  - repo: serlo/infra
    rule: k8s-nodes-destroyed-before-workloads
    root: envs/production
    address: kubernetes_namespace.auth_namespace
    file: envs/production/auth.tf
    line: 46
    severity: warning
    "true": true
    wanted: false
    why: The namespace is ordered against the cluster but not its node pools; production is guarded by prevent_destroy and has no teardown.
  - repo: serlo/infra
    rule: k8s-nodes-destroyed-before-workloads
    root: envs/production
    address: kubernetes_namespace.community_namespace
    file: envs/production/rocket-chat.tf
    line: 47
    severity: warning
    "true": true
    wanted: false
    why: The namespace is ordered against the cluster but not its node pools; production is guarded by prevent_destroy and has no teardown.
  - repo: serlo/infra
    rule: k8s-nodes-destroyed-before-workloads
    root: envs/staging
    address: kubernetes_namespace.api_namespace
    file: envs/staging/api.tf
    line: 112
    severity: warning
    "true": true
    wanted: false
    why: The namespace is not ordered against the node pools, but staging is lasting and guarded by prevent_destroy.
  - repo: teststuffstash/homelab
    rule: k8s-uninstall-refused
    root: tofu
    address: helm_release.longhorn
    file: tofu/longhorn.tf
    line: 88
    severity: warning
    "true": true
    wanted: false
    why: The flag is unset, and the refusal protects the live volumes of a lasting cluster, as Longhorn intends.
  - repo: CAVEconnectome/terraform-google-cave
    rule: prevent-destroy-needs-exclusion
    root: .
    address: module.local_infrastructure.google_sql_database_instance.postgres
    file: modules/local_infrastructure/postgres.tf
    line: 8
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on the database, which also has deletion protection.
  - repo: Greenstand/treetracker-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: kubernetes/terraform/test/configurations
    address: digitalocean_kubernetes_cluster.kubernetes-cluster
    file: kubernetes/terraform/test/configurations/cluster-scaled-down.tf
    line: 11
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on the cluster, although the directory holds two alternative files and is not a root.
  - repo: cloudfoundry/app-runtime-interfaces-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: terragrunt/concourse-wg-ci-test/dr_create
    address: google_secret_manager_secret_version.credhub_encryption_key
    file: terraform-modules/concourse/dr_create/credhub_encryption_key.tf
    line: 34
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard, and the teardown guide already removes both resources from the state first.
  - repo: communitiesuk/epb-aws-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: service-infrastructure
    address: module.warehouse_api_application.module.front_door.aws_cloudfront_distribution.cdn
    file: service-infrastructure/application/front_door/cdn.tf
    line: 192
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on the distribution of a live service.
  - repo: communitiesuk/epb-aws-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: service-infrastructure
    address: module.warehouse_database_v2.aws_rds_cluster.this
    file: service-infrastructure/aurora_rds/database.tf
    line: 27
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on a live database, which also has deletion protection.
  - repo: jdc-projects/homelab
    rule: prevent-destroy-needs-exclusion
    root: terraform/ocis
    address: kubernetes_persistent_volume_claim.ocis
    file: terraform/ocis/storage.tf
    line: 50
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on the volumes that hold users' files.
  - repo: maxexcloo/homelab
    rule: prevent-destroy-needs-exclusion
    root: .
    address: onepassword_item.kubeconfig
    file: talos.tf
    line: 190
    severity: warning
    "true": true
    wanted: false
    why: The README names the guards on recovery items as intended.
  - repo: maxexcloo/homelab
    rule: prevent-destroy-needs-exclusion
    root: .
    address: onepassword_item.talosconfig
    file: talos.tf
    line: 226
    severity: warning
    "true": true
    wanted: false
    why: The README names the guards on recovery items as intended.
  - repo: maxexcloo/homelab
    rule: prevent-destroy-needs-exclusion
    root: .
    address: unifi_client.host
    file: unifi.tf
    line: 66
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard on the address reservations of live hosts.
  - repo: spack/spack-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: terraform/staging
    address: module.spack_aws_k8s.aws_s3_bucket.cdash
    file: terraform/modules/spack_aws_k8s/cdash_db.tf
    line: 61
    severity: warning
    "true": true
    wanted: false
    why: A deliberate guard, backed by a bucket policy against deletion.
  - repo: wellcomecollection/catalogue-api
    rule: prevent-destroy-needs-exclusion
    root: terraform/shared
    address: aws_ecr_repository.items
    file: terraform/shared/ecr.tf
    line: 5
    severity: warning
    "true": true
    wanted: false
    why: Every shared image repository in this file is guarded on purpose.
  - repo: wellcomecollection/catalogue-api
    rule: prevent-destroy-needs-exclusion
    root: terraform/shared
    address: aws_ecr_repository.requests
    file: terraform/shared/ecr.tf
    line: 16
    severity: warning
    "true": true
    wanted: false
    why: Every shared image repository in this file is guarded on purpose.
  - repo: RealOrangeOne/infrastructure
    rule: state-backend-in-own-state
    root: terraform
    address: aws_s3_bucket.tfstate
    file: terraform/state.tf
    line: 5
    severity: error
    "true": true
    wanted: true
    why: The backend names this bucket, and the same root manages it without a guard.
  - repo: jdc-projects/homelab
    rule: state-dependency-cycle
    root: terraform/keycloak
    address: terraform/keycloak
    file: terraform/keycloak/main.tf
    line: 48
    severity: warning
    "true": false
    wanted: false
    why: The openldap root opens keycloak's state through a shared module but uses no output of it, so keycloak can go first.
  - repo: eumeifg/terraform-infrastructure
    rule: terragrunt-controller-destroyed-before-consumer
    root: environments/aws/tasleem-staging-693108475297/eu-central-1/prod/helm/kube-prometheus
    address: environments/aws/tasleem-staging-693108475297/eu-central-1/prod/helm/kube-prometheus
    file: environments/aws/tasleem-staging-693108475297/eu-central-1/prod/helm/kube-prometheus/terragrunt.hcl
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: The units are unordered, but the shared load balancer has deletion protection on purpose and nothing destroys the whole stack.
  - repo: eumeifg/terraform-infrastructure
    rule: terragrunt-controller-destroyed-before-consumer
    root: environments/aws/taza-staging-333991225879/eu-central-1/prod/helm/kube-prometheus
    address: environments/aws/taza-staging-333991225879/eu-central-1/prod/helm/kube-prometheus
    file: environments/aws/taza-staging-333991225879/eu-central-1/prod/helm/kube-prometheus/terragrunt.hcl
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: The units are unordered, but the shared load balancer has deletion protection on purpose and nothing destroys the whole stack.
  - repo: eumeifg/terraform-infrastructure
    rule: terragrunt-controller-destroyed-before-consumer
    root: environments/aws/taza-staging-333991225879/eu-central-1/staging/helm/kube-prometheus
    address: environments/aws/taza-staging-333991225879/eu-central-1/staging/helm/kube-prometheus
    file: environments/aws/taza-staging-333991225879/eu-central-1/staging/helm/kube-prometheus/terragrunt.hcl
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: The units are unordered, but the shared load balancer has deletion protection on purpose and nothing destroys the whole stack.
  - repo: eumeifg/terraform-infrastructure
    rule: terragrunt-controller-destroyed-before-consumer
    root: environments/aws/tejan-612904506556/eu-central-1/prod/helm/kube-prometheus
    address: environments/aws/tejan-612904506556/eu-central-1/prod/helm/kube-prometheus
    file: environments/aws/tejan-612904506556/eu-central-1/prod/helm/kube-prometheus/terragrunt.hcl
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: The units are unordered, but the shared load balancer has deletion protection on purpose and nothing destroys the whole stack.
