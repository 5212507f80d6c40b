# How many of destroylint's errors and warnings are true, and how many are wanted. Model-labelled by reading the source;
# nothing was applied or destroyed.
#
# The repositories were chosen before their findings were seen, and no rule had been tuned on them. Each was checked once
# with `destroylint check . --format json`, without settings or downloaded modules. The first 45 gave too few findings
# for the caps, so more were added before the draw. The errors and warnings were sorted, shuffled once with
# random.Random(1), and taken in that order up to 80: at most 5 from one repository and 12 of one rule. The caps make
# frequent rules rarer here than in a report; `reported` gives the weights. A line that two roots share counts twice.
#
# true: the stated thing would happen. A race or a guess that is stated as certain is not true.
# wanted: a maintainer would be glad to be told, and would act or consciously accept. A protection that works as meant,
# or a failure that the repository already works around, is not wanted.
destroylint: 4d39685f464344df75b621db41e0fb557ac0dfc3
reported:  # errors and warnings in all the repositories, by rule
  aws-db-final-snapshot-unnamed: 2
  aws-ecr-repository-not-emptied: 16
  aws-iam-policy-attachment-detaches-everyone: 1
  aws-kms-key-destroyed-under-final-snapshot: 1
  aws-lambda-edge-replicas: 5
  aws-role-policy-destroyed-too-early: 1
  aws-s3-bucket-not-emptied: 3
  azure-app-insights-blocks-resource-group: 14
  azure-required-nsg-rule-removed-first: 3
  gcp-bigquery-dataset-not-emptied: 1
  gcp-cloud-run-direct-vpc-holds-subnet: 2
  gcp-deletion-protection-default: 7
  gcp-firestore-database-abandoned: 1
  gcp-iam-authoritative-lockout: 4
  gcp-project-deletion-policy-default: 3
  gcp-project-service-disabled-on-destroy: 3
  gcp-service-networking-connection-in-use: 1
  gcp-sql-user-owns-objects: 2
  gcp-storage-bucket-not-emptied: 4
  hard-coded-name-loses-order: 3
  k8s-controller-iam-destroyed-early: 2
  k8s-namespace-stuck-terminating: 1
  k8s-nat-destroyed-before-controller: 2
  prevent-destroy-needs-exclusion: 325
  state-backend-in-own-state: 3
repositories:
  2i2c-org/infrastructure: 9ad7cd0fc3502161a038b0e99302556098018199
  abcxyz/github-metrics-aggregator: e6a86a7f4574617711e8ea102f34c6b07d50ac6f
  AlexsLemonade/refinebio: 288d43cad259daecc95d6a3d43f74fd92ccbf57d
  alphagov/forms-deploy: ab018229f0c2c1721e89a580eee3b910ac52fa74
  Altinn/altinn-platform: 4dc042453d1ce80e0282246beafbce026232599e
  artichoke/project-infrastructure: 4494a0eb8f84be946ac4e1d7c44976c7851477a2
  astronomer/terraform-google-astronomer-gcp: 985bbe24f07fc5f27a6a006c65b0485886f83dad
  Azure-Samples/aks-store-demo: 7ce10c5110d6a52d3517dfb6d7a7b7b2edf2e5a5
  Azure/terraform-azurerm-avm-res-keyvault-vault: 9a5d056a5218b77c803530e1cb6d4e20d886416b
  bcgov/sso-terraform: 2188d9131d04c856d3a7d39bd1b25289f08c5bf8
  broadinstitute/terraform-ap-modules: f5fecf774cb95c076f03ac4d27c9207166f9e25f
  cal-itp/benefits: 6ac6538b68ce49f9a308d0fe17df8201ef0a7749
  cal-itp/data-infra: f20856f3f4cfe37f9e36f42bfe3ea22f6d4a2cfa
  camunda/camunda-tf-eks-module: 0fff841143d1ee4f8a5a64b5042740aea281b4ec
  CDCgov/NEDSS-Infrastructure: 428423fcee4a86871f976f8f406274d3c1054c6d
  CDCgov/phdi-azure: 533587fc61dba5f4ecc08aed5523055ea0bdc0a0
  CDCgov/phdi-google-cloud: 72fe12626eb8ac4d49243114bca6e5708ece4525
  CDCgov/prime-simplereport: 65ab66e0b70fa52bbe1077576943386d631d336d
  CDCgov/trusted-intermediary: eb80f7439d406ddfffbf5efea5f535c61ec9697b
  cds-snc/cds-aws-lz: a739cb9b1cf2dd756070c531e59df3a8da8e8044
  cds-snc/url-shortener: eb614b479e448fa1c078147ba6f514c64d51b98e
  chainguard-dev/terraform-infra-common: 8634561c1d40aa146c2428b6546863ed60a9bbb6
  cisagov/cyhy_amis: cc38493ace0707e1ddcced837fe9541852d2d00b
  cloud-gov/terraform-provision: 82551173f2eeff9e9781bafe799b76890a93e953
  cloudnativedaysjp/terraform: b915b7a4b0c84f9231e37ea70bc430eb1f24ec98
  cloudspannerecosystem/autoscaler: 0b116e161c8716b1ee12eab6eb7f6529dc1689c5
  CMSgov/cdap: 232f80590a7ffa9c6c2201bd734e2856df553dc5
  communitiesuk/delta-common-infrastructure: 15a52548bdfb100cf2649c94207c6d22bc85204a
  compiler-explorer/infra: 40ba62d7c2bff8f0053fdea1d773afebdb242e19
  covidgreen/covid-green-infra: 864d159afca9367db21cca05b1e8eb58038bdbd6
  dandi/dandi-infrastructure: 5d9b9bdbc2a300be6d4d75ff07cd14daa8462936
  datafold/terraform-google-datafold: f4083b21aec67333c2e5aec7a9cc980af8bc1573
  dfds/infrastructure-modules: 84dc24b8bd4e3e367ae4874a41d0662d85ec0dcc
  DFE-Digital/terraform-azurerm-container-apps-hosting: 1a1fb6845b258ad2ca33f6103af9b100e98d2ca8
  DNXLabs/terraform-aws-ecs: 0c805892d3bed7094d0d948925078afc0e1883d2
  dominodatalab/terraform-gcp-gke: a389d0d32a9f42cdb68ee5ab1e183019dd8a6363
  DSACMS/iv-cbv-payroll: e6346af64bcbe01215d3a0a7b009d956f2a84911
  femiwiki/infra: decfc5f9a21063f9153eb5c1179493ccca459be0
  GaloyMoney/galoy-infra: d35218b612af008a8296af28a67d77666447d9ef
  github-aws-runners/terraform-aws-github-runner: 4475534a95e47b6152729950e11131c6ae6a044f
  google/osv.dev: 7e6c189879195a8aad33ccbf27fe9344f3479632
  GoogleChrome/webstatus.dev: e2246733bbf2585d4f702ea004943612183ad013
  GoogleCloudPlatform/emblem: d0b3abc5bb00fe3f94ce5dba6f574fdbb3f6cdc2
  GoogleCloudPlatform/terraform-genai-doc-summarization: 1f0799a5cd09148bfc2dfeddc0e6a40537f83d02
  hackforla/incubator: 9bbe0ff3dd87af4fdf395c7617ab9898b4059348
  hashbang/admin-tools: 03a1b503ead0c7517eadcb93488dcb21ece95fe8
  hashicorp/terraform-aws-terraform-enterprise-hvd: 525f64cc233e4be6a94c211274ed30977871b283
  hmcts/aks-cft-deploy: ab7d7f25907987bdfbff3b2a58df8765d121bba2
  hmcts/azure-platform-terraform: 6cca8963b9f808bfcb107f99bb07ab6e77911db6
  jenkins-infra/aws: 467e32315fe7c075efb337f4247a468c31b08f67
  jenkins-infra/azure: 52874ef43e2eb23d8bd14515069a5c1384c7cee4
  jupyterhub/mybinder.org-deploy: 95860dbcba2031b930020dbd856e76cd37ba34c8
  langfuse/langfuse-terraform-aws: dd0ed7c4a4b9c1b1fd434d4cf76ebaac732620ad
  langfuse/langfuse-terraform-azure: 91adb730d9317d5ff2ed25fbb80f2b2b3f80c769
  LBHackney-IT/addresses-api: 13adc2fb8e5cc5ea873bbb968a33d9460eea4260
  m-lab/terraform-support: cea9b5c2792d4d01ff972ba6aaf381b0e050e451
  MaterializeInc/terraform-google-materialize: d5525839dbba5f7572621c888c10789c095bda60
  mdn/infra: 8f5b03cc98131299e83a502e2b1ff1a7b095e387
  microsoft/planetary-computer-apis: 49460d3466e4d0378234ca002f64abbf6576828a
  microsoft/planetary-computer-hub: 807a0bd732ea0b477dff41298fe6e2df6033619c
  ministryofjustice/opg-lpa: 8139e773df6b8d32cb2dada3c5589225fb494f73
  ministryofjustice/opg-use-an-lpa: 2cc0843f8d129ef7f8e67da0424c408faa3b9cb8
  ministryofjustice/staff-device-dns-dhcp-infrastructure: ba46e3764d6fcee92b19267d31031e5eac51e7eb
  mozilla-platform-ops/relops_infra_as_code: 445c1fd0b7c82ca1a82cfaff325131cf681280d3
  mozilla/hubs-ops: de4af7c11e35d2256a5c4d3fb9ca52d1b884b582
  mozilla/terraform-modules: 0a0ec6d86791e628649bb45b3a73587fdfe58982
  nasa/cumulus-orca: a116600a61e1bfde791f505cb277e67713b00b9c
  nationalarchives/dr2-terraform-environments: 977be088183f4a7caa09c57c5cb4ccec696a022c
  nationalarchives/tdr-terraform-environments: c2cad03cc6a3b3dae576e422c26a7424521c29a7
  nebuly-ai/terraform-azurerm-nebuly-platform: 3414660bbb57fbff26f30409e3339e54393cd53c
  NHSDigital/dtos-hub: f8d7cf989cdc087c5eea47f7e875824ac827dee0
  NixOS/infra: facf006c17fabdf96ac00acafec625133fd5876f
  ONSdigital/eq-terraform: 7b01475aeb71ad2ba6be2d252b07687513e8e403
  ooni/devops: 6cadabd2cfee707fc5d12ab9b889bc1581da0566
  opensupplyhub/open-supply-hub: 3582f9b415b713825f8d5a31e5ea481b2ee3262f
  ossf/package-analysis: 4481b3af215be056af5fe23a6bfce3835cfa3f33
  outerbounds/terraform-aws-metaflow: 238740fcd7837177eedf0ec5fbde42d0f73c22e0
  pagopa/cstar-infrastructure: c108a9ea47da4035dcf600783393c4e7efc13755
  pagopa/selfcare-infra: c5ccd7aa3ce239a219ded7544ef106937341f513
  pangeo-data/terraform-deploy: 73b7de909413a8189e2391bec7ab444ad740a0ae
  Planning-Inspectorate/infrastructure-environments: 1428c4b90e87c3cbb24c8448eeb0e9ef32287bbd
  pytorch/ci-infra: b1ce4a6078e0be2e4aed58e3e970dae001873985
  ruby-no-kai/rubykaigi-net: d3f7d569fb491ede43aeb98c35308c022075157b
  Sage-Bionetworks-Workflows/eks-stack: 454b5fb50abe1a8471e42264d2c06238b0e4e83b
  sigstore/terraform-modules: 2e904d9925a876c72c1d74e4722272853420544b
  simpledotorg/deployment: 0e7b29ce3a09445cb61edfdd5fda43a1557fb706
  trade-tariff/trade-tariff-platform-aws-terraform: 012bba3671418b4713114755c86abe583828b0bc
  transparency-dev/tesseract: 7c4b52be821ee4860475d76ea3fef5c0ecd9ece4
  uktrade/data-workspace: dcceba532f8b4d896753a39e8c5f79736bb66849
  WalletConnect/notify-server: 711959e20a8c500c5cde69999f7e974b9529bfcc
  wandb/terraform-google-wandb: 146d49af18059b57d5bbd0821de9d45155579a0c
  wellcomecollection/platform-infrastructure: a6e2c2cc21d3fea6e5644afecd2277d6e71bc889
  wellcomecollection/storage-service: 74ba4f9ecc32900f251af86407af817180465679
findings:
  - repo: DNXLabs/terraform-aws-ecs
    rule: aws-db-final-snapshot-unnamed
    root: example
    address: aws_rds_cluster.apps
    file: example/db.tf
    line: 6
    severity: error
    "true": true
    wanted: true
    why: An example that sets neither snapshot argument.
  - repo: uktrade/data-workspace
    rule: aws-db-final-snapshot-unnamed
    root: infra
    address: aws_rds_cluster.gitlab
    file: infra/1006-gitlab--rds.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: Five sibling databases name their snapshot; this one was forgotten.
  - repo: CMSgov/cdap
    rule: aws-ecr-repository-not-emptied
    root: terraform/services/management-ecr
    address: aws_ecr_repository.ab2d_worker
    file: terraform/services/management-ecr/main.tf
    line: 2
    severity: warning
    "true": true
    wanted: false
    why: A standing registry for a management account. The folder only lacks a backend block.
  - repo: CMSgov/cdap
    rule: aws-ecr-repository-not-emptied
    root: terraform/services/management-ecr
    address: aws_ecr_repository.ab2d_api
    file: terraform/services/management-ecr/main.tf
    line: 19
    severity: warning
    "true": true
    wanted: false
    why: A standing registry for a management account. The folder only lacks a backend block.
  - repo: hackforla/incubator
    rule: aws-ecr-repository-not-emptied
    root: terraform/modules/legacy/multi-container-service
    address: aws_ecr_repository.these
    file: terraform/modules/legacy/multi-container-service/tasks.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: A legacy module that nothing calls, taken for a root without a backend.
  - repo: ministryofjustice/staff-device-dns-dhcp-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.admin.aws_ecr_repository.admin_ecr
    file: modules/admin/cluster.tf
    line: 34
    severity: warning
    "true": true
    wanted: true
    why: The guide tells developers to destroy their own copy, and nothing empties the registry.
  - repo: ministryofjustice/staff-device-dns-dhcp-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.dns.module.dns_dhcp_common.aws_ecr_repository.docker_repository
    file: modules/dns_dhcp_common/ecr.tf
    line: 10
    severity: warning
    "true": true
    wanted: true
    why: The guide tells developers to destroy their own copy, and nothing empties the registry.
  - repo: ministryofjustice/staff-device-dns-dhcp-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.dhcp.module.dns_dhcp_common.aws_ecr_repository.docker_repository
    file: modules/dns_dhcp_common/ecr.tf
    line: 10
    severity: warning
    "true": true
    wanted: true
    why: The guide tells developers to destroy their own copy, and nothing empties the registry.
  - repo: ministryofjustice/staff-device-dns-dhcp-infrastructure
    rule: aws-ecr-repository-not-emptied
    root: .
    address: module.dhcp.module.dns_dhcp_common.aws_ecr_repository.docker_repository_nginx
    file: modules/dns_dhcp_common/ecr_nginx.tf
    line: 38
    severity: warning
    "true": true
    wanted: true
    why: The guide tells developers to destroy their own copy, and nothing empties the registry.
  - repo: opensupplyhub/open-supply-hub
    rule: aws-ecr-repository-not-emptied
    root: deployment/terraform
    address: module.ecr_repository_app_dd.aws_ecr_repository.default
    file: deployment/terraform/modules/ecr-repository/main.tf
    line: 10
    severity: warning
    "true": true
    wanted: false
    why: "Known and handled: the destroy workflow deletes this registry first. The fix would reach production too."
  - repo: opensupplyhub/open-supply-hub
    rule: aws-ecr-repository-not-emptied
    root: deployment/terraform
    address: module.ecr_repository_kafka.aws_ecr_repository.default
    file: deployment/terraform/modules/ecr-repository/main.tf
    line: 10
    severity: warning
    "true": true
    wanted: false
    why: "Known and handled: the destroy workflow deletes this registry first. The fix would reach production too."
  - repo: pangeo-data/terraform-deploy
    rule: aws-ecr-repository-not-emptied
    root: aws
    address: aws_ecr_repository.primary_user_image
    file: aws/ecr.tf
    line: 2
    severity: warning
    "true": true
    wanted: true
    why: A template that users deploy and destroy; images are pushed to it.
  - repo: pytorch/ci-infra
    rule: aws-ecr-repository-not-emptied
    root: gpu-dev/terraform-gpu-devservers
    address: aws_ecr_repository.gpu_dev_custom_images
    file: gpu-dev/terraform-gpu-devservers/docker-build.tf
    line: 6
    severity: warning
    "true": true
    wanted: true
    why: A sibling registry can be emptied, and the docs describe destroying a workspace.
  - repo: pytorch/ci-infra
    rule: aws-ecr-repository-not-emptied
    root: gpu-dev/terraform-gpu-devservers
    address: aws_ecr_repository.ssh_proxy
    file: gpu-dev/terraform-gpu-devservers/ssh-proxy-service.tf
    line: 5
    severity: warning
    "true": true
    wanted: true
    why: A sibling registry can be emptied, and the docs describe destroying a workspace.
  - repo: AlexsLemonade/refinebio
    rule: aws-iam-policy-attachment-detaches-everyone
    root: infrastructure
    address: aws_iam_policy_attachment.fleet_role
    file: infrastructure/permissions.tf
    line: 127
    severity: warning
    "true": true
    wanted: true
    why: An AWS-managed policy, in a stack with several environments and a destroy script.
  - repo: outerbounds/terraform-aws-metaflow
    rule: aws-kms-key-destroyed-under-final-snapshot
    root: .
    address: module.metaflow-datastore.aws_db_instance.this
    file: modules/datastore/rds.tf
    line: 98
    severity: warning
    "true": true
    wanted: true
    why: The module takes a final snapshot on purpose, and deletes its key.
  - repo: mdn/infra
    rule: aws-lambda-edge-replicas
    root: apps/mdn/insights
    address: module.insights-prod.aws_lambda_function.lambda-headers
    file: apps/mdn/insights/modules/cdn/main.tf
    line: 190
    severity: warning
    "true": true
    wanted: true
    why: An edge function with the default timeout; a longer one is harmless.
  - repo: mdn/infra
    rule: aws-lambda-edge-replicas
    root: apps/mdn/mdn-dev
    address: module.mdn-dev.aws_lambda_function.lambda-headers
    file: apps/mdn/mdn-dev/modules/cdn/main.tf
    line: 184
    severity: warning
    "true": true
    wanted: false
    why: A standing site, pinned to provider 2, which has neither of the offered arguments.
  - repo: opensupplyhub/open-supply-hub
    rule: aws-lambda-edge-replicas
    root: deployment/terraform
    address: aws_lambda_function.redirect_to_s3_origin
    file: deployment/terraform/lambda.tf
    line: 132
    severity: warning
    "true": true
    wanted: false
    why: "Known and handled: the destroy workflow removes this function first."
  - repo: opensupplyhub/open-supply-hub
    rule: aws-lambda-edge-replicas
    root: deployment/terraform
    address: aws_lambda_function.add_security_headers
    file: deployment/terraform/lambda.tf
    line: 193
    severity: warning
    "true": true
    wanted: false
    why: "Known and handled: the destroy workflow removes this function first."
  - repo: dfds/infrastructure-modules
    rule: aws-role-policy-destroyed-too-early
    root: test/integration/eu-west-1/k8s-qa/cluster
    address: module.eks_managed_workers_node_group.aws_eks_node_group.group
    file: compute/eks-ec2/main.tf
    line: 235
    severity: warning
    "true": true
    wanted: true
    why: The node group refers to the role only, and this cluster is destroyed by a test script.
  - repo: alphagov/forms-deploy
    rule: aws-s3-bucket-not-emptied
    root: infra/deployments/deploy/e2e-tests-image-builder
    address: module.forms_e2e_tests.module.artifact_bucket.module.access_logs_bucket.aws_s3_bucket.access_logs
    file: infra/modules/access-logs-bucket/main.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: Access logs of a standing pipeline. The path names what it builds, not a test stack.
  - repo: alphagov/forms-deploy
    rule: aws-s3-bucket-not-emptied
    root: infra/deployments/deploy/e2e-tests-image-builder
    address: module.forms_e2e_tests.module.artifact_bucket.aws_s3_bucket.this
    file: infra/modules/secure-bucket/main.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: Artifacts of a standing pipeline. The path names what it builds, not a test stack.
  - repo: mdn/infra
    rule: aws-s3-bucket-not-emptied
    root: apps/mdn/interactive-examples
    address: module.interactive-example.aws_s3_bucket.interactive-example-logs
    file: apps/mdn/interactive-examples/tf/mdninteractive.tf
    line: 14
    severity: warning
    "true": true
    wanted: false
    why: Logs of a live site whose product name has the word examples.
  - repo: Altinn/altinn-platform
    rule: azure-app-insights-blocks-resource-group
    root: infrastructure/adminservices-test/altinn-apim-test-rg
    address: azurerm_application_insights.appinsights
    file: infrastructure/adminservices-test/altinn-apim-test-rg/analytics.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: A standing shared environment with no destroy; the first remedy lifts a guard on every group.
  - repo: Altinn/altinn-platform
    rule: azure-app-insights-blocks-resource-group
    root: infrastructure/adminservices-test/altinn-monitor-test-rg
    address: azurerm_application_insights.app
    file: infrastructure/adminservices-test/altinn-monitor-test-rg/appinsights.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: A standing shared environment with no destroy; the first remedy lifts a guard on every group.
  - repo: Planning-Inspectorate/infrastructure-environments
    rule: azure-app-insights-blocks-resource-group
    root: app/stacks/uk-south/appeals-service
    address: azurerm_application_insights.web_app_insights
    file: app/stacks/uk-south/appeals-service/monitoring.tf
    line: 12
    severity: warning
    "true": true
    wanted: false
    why: A live service's stack with no destroy; the first remedy lifts a guard on every group.
  - repo: Planning-Inspectorate/infrastructure-environments
    rule: azure-app-insights-blocks-resource-group
    root: app/stacks/uk-south/applications-service
    address: azurerm_application_insights.applications_app_insights
    file: app/stacks/uk-south/applications-service/monitoring.tf
    line: 12
    severity: warning
    "true": true
    wanted: false
    why: A live service's stack with no destroy; the first remedy lifts a guard on every group.
  - repo: Planning-Inspectorate/infrastructure-environments
    rule: azure-app-insights-blocks-resource-group
    root: app/stacks/uk-west/applications-service
    address: azurerm_application_insights.applications_app_insights
    file: app/stacks/uk-west/applications-service/monitoring.tf
    line: 12
    severity: warning
    "true": true
    wanted: false
    why: A live service's stack with no destroy; the first remedy lifts a guard on every group.
  - repo: Planning-Inspectorate/infrastructure-environments
    rule: azure-app-insights-blocks-resource-group
    root: app/stacks/uk-west/back-office
    address: azurerm_application_insights.back_office_app_insights
    file: app/stacks/uk-west/back-office/monitoring.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: A live service's stack with no destroy; the first remedy lifts a guard on every group.
  - repo: microsoft/planetary-computer-apis
    rule: azure-app-insights-blocks-resource-group
    root: deployment/terraform/staging
    address: module.resources.azurerm_application_insights.pc_application_insights
    file: deployment/terraform/resources/ai.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: Standing staging. The same line is wanted for the dev root.
  - repo: microsoft/planetary-computer-apis
    rule: azure-app-insights-blocks-resource-group
    root: deployment/terraform/dev
    address: module.resources.azurerm_application_insights.pc_application_insights
    file: deployment/terraform/resources/ai.tf
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: The guide tells developers to destroy this stack after testing.
  - repo: microsoft/planetary-computer-hub
    rule: azure-app-insights-blocks-resource-group
    root: terraform/prod
    address: module.resources.azurerm_application_insights.pc_compute
    file: terraform/resources/logs.tf
    line: 26
    severity: warning
    "true": true
    wanted: false
    why: A production root; the first remedy lifts a guard on every group.
  - repo: microsoft/planetary-computer-hub
    rule: azure-app-insights-blocks-resource-group
    root: terraform/test
    address: module.resources.azurerm_application_insights.pc_compute
    file: terraform/resources/logs.tf
    line: 26
    severity: warning
    "true": true
    wanted: false
    why: Nothing shows that this environment is destroyed, and the module also serves production.
  - repo: pagopa/cstar-infrastructure
    rule: azure-app-insights-blocks-resource-group
    root: src/core
    address: azurerm_application_insights.application_insights
    file: src/core/observability.tf
    line: 70
    severity: warning
    "true": true
    wanted: false
    why: The monitoring group of a core root that serves production; the refusal does no harm.
  - repo: pagopa/selfcare-infra
    rule: azure-app-insights-blocks-resource-group
    root: src/core
    address: azurerm_application_insights.application_insights
    file: src/core/monitor.tf
    line: 48
    severity: warning
    "true": true
    wanted: false
    why: The monitoring group of a core root that serves production; the refusal does no harm.
  - repo: CDCgov/NEDSS-Infrastructure
    rule: azure-required-nsg-rule-removed-first
    root: terraform/azure/modules/1-nbs7/agw-public
    address: azurerm_subnet_network_security_group_association.nsg_subnet_association
    file: terraform/azure/modules/1-nbs7/agw-public/nsg.tf
    line: 70
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders the rule after the gateway or the association; one harmless edge mends it.
  - repo: langfuse/langfuse-terraform-azure
    rule: azure-required-nsg-rule-removed-first
    root: examples/quickstart
    address: module.langfuse.azurerm_subnet_network_security_group_association.appgw
    file: ingress.tf
    line: 92
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders the rule after the gateway or the association; one harmless edge mends it.
  - repo: langfuse/langfuse-terraform-azure
    rule: azure-required-nsg-rule-removed-first
    root: .
    address: azurerm_subnet_network_security_group_association.appgw
    file: ingress.tf
    line: 92
    severity: warning
    "true": true
    wanted: true
    why: Nothing orders the rule after the gateway or the association; one harmless edge mends it.
  - repo: mozilla/terraform-modules
    rule: gcp-bigquery-dataset-not-emptied
    root: google_bigquery_log_sink
    address: google_bigquery_dataset.self
    file: google_bigquery_log_sink/main.tf
    line: 5
    severity: warning
    "true": true
    wanted: false
    why: A library module for stored logs, taken for a root without a backend. The refusal keeps the logs.
  - repo: GoogleChrome/webstatus.dev
    rule: gcp-cloud-run-direct-vpc-holds-subnet
    root: infra
    address: module.backend.google_cloud_run_v2_service.service
    file: infra/backend/service.tf
    line: 56
    severity: warning
    "true": true
    wanted: true
    why: Developers are told to destroy their own copy, subnets included.
  - repo: GoogleChrome/webstatus.dev
    rule: gcp-cloud-run-direct-vpc-holds-subnet
    root: infra
    address: module.frontend.google_cloud_run_v2_service.service
    file: infra/frontend/service.tf
    line: 63
    severity: warning
    "true": true
    wanted: true
    why: Developers are told to destroy their own copy, subnets included.
  - repo: CDCgov/phdi-google-cloud
    rule: gcp-deletion-protection-default
    root: terraform/implementation
    address: module.google-workflows.google_workflows_workflow.ingestion-pipeline
    file: terraform/modules/google-workflows/main.tf
    line: 12
    severity: warning
    "true": true
    wanted: true
    why: A stateless workflow; no version is pinned, so a new init gets the protection.
  - repo: broadinstitute/terraform-ap-modules
    rule: gcp-deletion-protection-default
    root: crl-test
    address: google_folder.test_resource_container
    file: crl-test/folder.tf
    line: 3
    severity: warning
    "true": true
    wanted: false
    why: A standing folder that tests run in; a protected folder is a welcome default.
  - repo: cal-itp/data-infra
    rule: gcp-deletion-protection-default
    root: iac/cal-itp-data-infra/gtfs-rt-archiver/us
    address: google_workflows_workflow.gtfs-rt-archiver-clock
    file: iac/cal-itp-data-infra/gtfs-rt-archiver/us/workflow.tf
    line: 34
    severity: warning
    "true": true
    wanted: true
    why: A stateless workflow on provider 7; the protection is unlikely to be meant.
  - repo: google/osv.dev
    rule: gcp-firestore-database-abandoned
    root: deployment/terraform/environments/private-osv
    address: module.osv_pipeline.google_firestore_database.datastore
    file: deployment/terraform/modules/osv_pipeline/database.tf
    line: 2
    severity: warning
    "true": true
    wanted: false
    why: A live service's main database; leaving it in place is the welcome default.
  - repo: mozilla/terraform-modules
    rule: gcp-iam-authoritative-lockout
    root: google_permissions/examples/admin_only
    address: module.permissions.google_folder_iam_binding.folder
    file: google_permissions/admin_only.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: The module exists to own these roles. Other members lose them at apply, not at destroy.
  - repo: mozilla/terraform-modules
    rule: gcp-iam-authoritative-lockout
    root: google_permissions/examples/basic_with_addon
    address: module.permissions.google_folder_iam_binding.owner
    file: google_permissions/main.tf
    line: 69
    severity: warning
    "true": true
    wanted: false
    why: The module exists to own these roles. Other members lose them at apply, not at destroy.
  - repo: mozilla/terraform-modules
    rule: gcp-iam-authoritative-lockout
    root: google_permissions/examples/admin_only
    address: module.permissions.google_folder_iam_binding.owner
    file: google_permissions/main.tf
    line: 69
    severity: warning
    "true": true
    wanted: false
    why: The module exists to own these roles. Other members lose them at apply, not at destroy.
  - repo: mozilla/terraform-modules
    rule: gcp-iam-authoritative-lockout
    root: google_permissions/examples/basic_with_addon
    address: module.permissions.google_project_iam_binding.editor_nonprod
    file: google_permissions/other_roles.tf
    line: 144
    severity: warning
    "true": true
    wanted: false
    why: The module exists to own these roles. Other members lose them at apply, not at destroy.
  - repo: broadinstitute/terraform-ap-modules
    rule: gcp-project-deletion-policy-default
    root: cli-test
    address: google_project.project
    file: cli-test/project.tf
    line: 2
    severity: warning
    "true": true
    wanted: false
    why: A standing project that tests run in; a protected project is a welcome default.
  - repo: broadinstitute/terraform-ap-modules
    rule: gcp-project-deletion-policy-default
    root: janitor-test
    address: google_project.project
    file: janitor-test/project.tf
    line: 1
    severity: warning
    "true": true
    wanted: false
    why: A standing project that tests run in; a protected project is a welcome default.
  - repo: cal-itp/data-infra
    rule: gcp-project-service-disabled-on-destroy
    root: iac/cal-itp-data-infra/sentinel/us
    address: google_project_service.enable-cloudresourcemanager-api
    file: iac/cal-itp-data-infra/sentinel/us/gcpauthentication.tf
    line: 6
    severity: warning
    "true": true
    wanted: true
    why: A small add-on root on provider 6 would turn a basic API off for the production project.
  - repo: cal-itp/data-infra
    rule: gcp-project-service-disabled-on-destroy
    root: iac/cal-itp-data-infra/sentinel/us
    address: google_project_service.enable-logging-api
    file: iac/cal-itp-data-infra/sentinel/us/gcpiamlogs.tf
    line: 1
    severity: warning
    "true": true
    wanted: true
    why: A small add-on root on provider 6 would turn a basic API off for the production project.
  - repo: sigstore/terraform-modules
    rule: gcp-service-networking-connection-in-use
    root: gcp/modules/sigstore
    address: module.mysql.google_service_networking_connection.private_vpc_connection
    file: gcp/modules/mysql/mysql.tf
    line: 50
    severity: warning
    "true": true
    wanted: true
    why: A reusable module with a switch for deleting the database; the remedy is harmless.
  - repo: cal-itp/data-infra
    rule: gcp-sql-user-owns-objects
    root: iac/cal-itp-data-infra-staging/metabase/us
    address: google_sql_user.metabase-staging
    file: iac/cal-itp-data-infra-staging/metabase/us/sql.tf
    line: 28
    severity: warning
    "true": true
    wanted: true
    why: The PostgreSQL user and database are unordered. It matters once the instance's protection is lifted.
  - repo: cal-itp/data-infra
    rule: gcp-sql-user-owns-objects
    root: iac/cal-itp-data-infra/metabase/us
    address: google_sql_user.metabase
    file: iac/cal-itp-data-infra/metabase/us/sql.tf
    line: 28
    severity: warning
    "true": true
    wanted: true
    why: The PostgreSQL user and database are unordered. It matters once the instance's protection is lifted.
  - repo: broadinstitute/terraform-ap-modules
    rule: gcp-storage-bucket-not-emptied
    root: deltalayer
    address: google_storage_bucket.error-bucket
    file: deltalayer/buckets.tf
    line: 61
    severity: warning
    "true": false
    wanted: false
    why: Stated as certain, but only failures are written here; a grant does not show contents. A library module.
  - repo: broadinstitute/terraform-ap-modules
    rule: gcp-storage-bucket-not-emptied
    root: testrunner
    address: google_storage_bucket.testrunner-results-bucket
    file: testrunner/buckets.tf
    line: 4
    severity: warning
    "true": true
    wanted: false
    why: Stored results, in a library module for standing environments, taken for a root without a backend.
  - repo: femiwiki/infra
    rule: hard-coded-name-loses-order
    root: aws
    address: aws_iam_user_policy.ses_sending_access
    file: aws/iam.tf
    line: 28
    severity: warning
    "true": true
    wanted: true
    why: A race, and told as one. Two sibling policies have the edge that this one lacks.
  - repo: langfuse/langfuse-terraform-aws
    rule: k8s-controller-iam-destroyed-early
    root: .
    address: aws_iam_role_policy_attachment.aws_load_balancer_controller
    file: ingress.tf
    line: 282
    severity: warning
    "true": true
    wanted: true
    why: The controller's release depends on the role, not on its attachment.
  - repo: langfuse/langfuse-terraform-aws
    rule: k8s-controller-iam-destroyed-early
    root: examples/quickstart
    address: module.langfuse.aws_iam_role_policy_attachment.aws_load_balancer_controller
    file: ingress.tf
    line: 282
    severity: warning
    "true": true
    wanted: true
    why: The controller's release depends on the role, not on its attachment.
  - repo: Sage-Bionetworks-Workflows/eks-stack
    rule: k8s-namespace-stuck-terminating
    root: deployments/stacks/dpe-k8s-deployments
    address: module.flux-cd.kubernetes_namespace.flux-system
    file: modules/flux-cd/main.tf
    line: 35
    severity: warning
    "true": false
    wanted: false
    why: Stated as certain, but a race that the running controller should usually win. A judgement, not run.
  - repo: langfuse/langfuse-terraform-aws
    rule: k8s-nat-destroyed-before-controller
    root: examples/quickstart
    address: module.langfuse.helm_release.langfuse
    file: langfuse.tf
    line: 199
    severity: warning
    "true": true
    wanted: true
    why: Pods are private, no endpoint serves the load balancer API, and nothing holds the NAT route.
  - repo: langfuse/langfuse-terraform-aws
    rule: k8s-nat-destroyed-before-controller
    root: .
    address: helm_release.langfuse
    file: langfuse.tf
    line: 199
    severity: warning
    "true": true
    wanted: true
    why: Pods are private, no endpoint serves the load balancer API, and nothing holds the NAT route.
  - repo: alphagov/forms-deploy
    rule: prevent-destroy-needs-exclusion
    root: infra/deployments/forms/forms-runner
    address: module.forms_runner.module.ecs_service.aws_ecs_service.app_service
    file: infra/modules/ecs-service/ecs.tf
    line: 221
    severity: warning
    "true": true
    wanted: false
    why: Written on purpose, with a comment, to prevent downtime.
  - repo: artichoke/project-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: github-org-artichoke
    address: module.github_clang_format.github_repository.this
    file: modules/github-repository/main.tf
    line: 46
    severity: warning
    "true": true
    wanted: false
    why: An organisation's repositories, protected on purpose.
  - repo: artichoke/project-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: github-org-artichoke
    address: module.github_logo.github_repository.this
    file: modules/github-repository/main.tf
    line: 46
    severity: warning
    "true": true
    wanted: false
    why: An organisation's repositories, protected on purpose.
  - repo: artichoke/project-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: github-org-artichoke
    address: module.github_www_artichokeruby_org.github_repository.this
    file: modules/github-repository/main.tf
    line: 46
    severity: warning
    "true": true
    wanted: false
    why: An organisation's repositories, protected on purpose.
  - repo: artichoke/project-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: github-org-artichoke
    address: module.github_project_infrastructure.github_repository.this
    file: modules/github-repository/main.tf
    line: 46
    severity: warning
    "true": true
    wanted: false
    why: An organisation's repositories, protected on purpose.
  - repo: artichoke/project-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: terraform/projects/remote-state
    address: module.remote_state_global.module.remote_state.aws_s3_bucket_versioning.this
    file: terraform/modules/private-s3-bucket/main.tf
    line: 81
    severity: warning
    "true": true
    wanted: false
    why: The state bucket's versioning, protected on purpose.
  - repo: cloud-gov/terraform-provision
    rule: prevent-destroy-needs-exclusion
    root: terraform/stacks/main
    address: module.stack.module.base.module.vpc.aws_eip.az1_nat_eip
    file: terraform/modules/bosh_vpc/network_private.tf
    line: 75
    severity: warning
    "true": true
    wanted: false
    why: A fixed egress address, protected on purpose.
  - repo: communitiesuk/delta-common-infrastructure
    rule: prevent-destroy-needs-exclusion
    root: terraform/staging
    address: module.marklogic.aws_ebs_volume.marklogic_data_volumes
    file: terraform/modules/marklogic/ebs.tf
    line: 20
    severity: warning
    "true": true
    wanted: false
    why: Database volumes of standing staging, protected on purpose.
  - repo: google/osv.dev
    rule: prevent-destroy-needs-exclusion
    root: deployment/terraform/environments/oss-vdb
    address: module.osv.google_storage_bucket.cve_osv_conversion
    file: deployment/terraform/modules/osv/main.tf
    line: 147
    severity: warning
    "true": true
    wanted: false
    why: A production bucket, protected on purpose; the root's name does not say production.
  - repo: google/osv.dev
    rule: prevent-destroy-needs-exclusion
    root: deployment/terraform/environments/oss-vdb
    address: module.osv.google_storage_bucket.osv_dev_sitemap_bucket
    file: deployment/terraform/modules/osv/main.tf
    line: 216
    severity: warning
    "true": true
    wanted: false
    why: A production bucket, protected on purpose; the root's name does not say production.
  - repo: google/osv.dev
    rule: prevent-destroy-needs-exclusion
    root: deployment/terraform/environments/oss-vdb-test
    address: module.osv_test.google_pubsub_topic.tasks
    file: deployment/terraform/modules/osv/pubsub_tasks.tf
    line: 12
    severity: warning
    "true": true
    wanted: false
    why: A topic of a standing test environment, protected on purpose.
  - repo: pagopa/selfcare-infra
    rule: prevent-destroy-needs-exclusion
    root: src/core
    address: azurerm_public_ip.evh_rds
    file: src/core/eventhub_rds_vm.tf
    line: 15
    severity: warning
    "true": true
    wanted: false
    why: An address shared with a partner, protected on purpose, with a comment.
  - repo: mozilla-platform-ops/relops_infra_as_code
    rule: state-backend-in-own-state
    root: terraform/base
    address: aws_s3_bucket.state_bucket
    file: terraform/base/tf_s3_state_bucket.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: The bucket of every state sits unprotected beside networks and users.
  - repo: mozilla-platform-ops/relops_infra_as_code
    rule: state-backend-in-own-state
    root: terraform/base
    address: aws_dynamodb_table.tf_state_lock_base
    file: terraform/base/tf_state_lock_base.tf
    line: 1
    severity: error
    "true": true
    wanted: false
    why: The lock table of a base root that stays; the bucket's finding already says what matters.
  - repo: ruby-no-kai/rubykaigi-net
    rule: state-backend-in-own-state
    root: tf/core
    address: aws_s3_bucket.infra
    file: tf/core/s3.tf
    line: 1
    severity: error
    "true": true
    wanted: true
    why: The state bucket sits unprotected among networks and servers.
