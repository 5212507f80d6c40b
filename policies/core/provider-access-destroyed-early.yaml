id: provider-access-destroyed-early
kind: blocker
severity: note
nature: accident
deleted: warning
summary: What a provider logs in with, or reaches its server through, is deleted before the provider's resources

at: object
label: can be deleted after its provider is locked out
related:
  early: can be deleted first
order: {first: object, then: early}
fix:
  description: "{{ order_before(object, early) }}."
  safety: safe
variants:
  - match: &provider
      block: provider
      table: provider-access
      where:
        - exists: {role: gives-access}
        - ties(@, row) && fits(@, row.when) && fits(made_here(ties(@, row)), row.when_target)
    collect: &grants
      grants:
        role: gives-access
        where:
          - refers_to(facts.access_to, made_here(ties(resource, row))) || same(facts.access_to, with_names(ties(resource, row)))
          - gives_access(@, row, ties(resource, row))
    with: &object
      object: {where: "same(provider.name, resource.name) && provider == resource"}
    let: &early
      early: grants[?can_race(object, @) && both_go(object, @)]
    when: grants && early
    unless: &ordered grants[?@ == object || destroyed_before(object, @)]
    message: "{{ early }} can be deleted before {{ object }}. {{ resource }} then loses {{ row.loses }}, and the delete fails."
  - match: *provider
    collect: *grants
    let:
      object: grants[?provider == resource && !lasts(@) && !meant_to_stay(@)]
      early: "`[]`"
    when: contains(row.needs, 'identity') && object
    label: its own provider logs in with it
    message: "{{ resource }} logs in with {{ object }}, and so cannot delete it."
    fix: Manage {{ object }} through a provider that logs in as something else.
  - match:
      block: provider
      type: [kubernetes, kubectl, helm]
      where: "!referents(args) && values_under(@, ['config_path', 'config_paths', 'kubernetes.config_path', 'kubernetes.config_paths'])"
    collect:
      grants: {role: [cluster, cluster-module]}
    with: *object
    let: *early
    when: length(grants) == `1` && early
    unless: *ordered
    label: not ordered before its cluster
    message: >-
      {{ resource }} reads a kubeconfig by its path, so nothing holds {{ early }} back for {{ object }}. If that is its
      cluster, the delete can time out.

why: |
  A provider's configuration refers to a role, a key or a server. Terraform keeps those until the provider's resources are
  gone, but not the policy, the binding or the firewall rule that makes them work, and nothing that is named by a plain
  string. Once that is gone the remaining deletes fail, and so does the refresh of the next run. The tables
  `provider-access` and `access` list both sides.
remedy: |
  Make the provider's resources depend on the grant, or take one of the provider's arguments from the grant's attribute.
  Keeping the grant in a state of its own works too.
recovery: >-
  Put the access back, by hand or with `terraform apply -target` on the grant, and destroy again. If the server goes too,
  `terraform state rm` what was in it.
errors:
  - User "system:serviceaccount:[^"]+" cannot (list|get|delete)
evidence: reports
sources:
  - https://github.com/lsst-sqre/terraform-tinfoil-tiller/pull/6
  - https://github.com/hashicorp/terraform-provider-google/issues/4687

tests:
  - name: assumed-role
    expect: {aws_sqs_queue.jobs: note}
    hcl: |
      resource "aws_iam_role" "deploy" {}
      resource "aws_iam_role_policy_attachment" "deploy" { role = aws_iam_role.deploy.name }
      provider "aws" {
        alias = "deploy"
        assume_role { role_arn = aws_iam_role.deploy.arn }
      }
      resource "aws_sqs_queue" "jobs" { provider = aws.deploy }
      resource "aws_sqs_queue" "other" {}
  - name: ordered
    expect: clean
    hcl: |
      resource "aws_iam_role" "deploy" {}
      resource "aws_iam_role_policy_attachment" "deploy" { role = aws_iam_role.deploy.name }
      provider "aws" {
        alias = "deploy"
        assume_role { role_arn = aws_iam_role.deploy.arn }
      }
      resource "aws_sqs_queue" "jobs" {
        provider   = aws.deploy
        depends_on = [aws_iam_role_policy_attachment.deploy]
      }
  - name: azure-rbac-on-aks
    ephemeral: true
    expect: {kubernetes_namespace_v1.apps: warning}
    hcl: |
      data "azurerm_client_config" "current" {}
      resource "azurerm_kubernetes_cluster" "main" {}
      resource "azurerm_role_assignment" "admin" {
        scope                = azurerm_kubernetes_cluster.main.id
        role_definition_name = "Azure Kubernetes Service RBAC Cluster Admin"
        principal_id         = data.azurerm_client_config.current.object_id
      }
      provider "kubernetes" {
        host = azurerm_kubernetes_cluster.main.kube_config[0].host
        exec { command = "kubelogin" }
      }
      provider "helm" {
        kubernetes {
          host               = azurerm_kubernetes_cluster.main.kube_admin_config[0].host
          client_certificate = azurerm_kubernetes_cluster.main.kube_admin_config[0].client_certificate
        }
      }
      resource "kubernetes_namespace_v1" "apps" {}
      resource "helm_release" "app" { chart = "app" }
  - name: key-of-a-service-account
    expect: [google_pubsub_topic.events]
    hcl: |
      resource "google_service_account" "deploy" {}
      resource "google_service_account_key" "deploy" { service_account_id = google_service_account.deploy.name }
      resource "google_project_iam_member" "deploy" { member = "serviceAccount:${google_service_account.deploy.email}" }
      provider "google" {
        alias       = "deploy"
        credentials = base64decode(google_service_account_key.deploy.private_key)
      }
      resource "google_pubsub_topic" "events" { provider = google.deploy }
  - name: instances-of-a-cluster
    expect: [postgresql_role.app]
    hcl: |
      resource "aws_rds_cluster" "main" {}
      resource "aws_rds_cluster_instance" "writer" { cluster_identifier = aws_rds_cluster.main.id }
      provider "postgresql" { host = aws_rds_cluster.main.endpoint }
      resource "postgresql_role" "app" {}
  - name: its-own-role
    expect: [snowflake_account_role.terraform]
    hcl: |
      provider "snowflake" { role = "TERRAFORM" }
      resource "snowflake_account_role" "terraform" { name = "TERRAFORM" }
  - name: kubeconfig-by-path
    expect: [kubernetes_namespace_v1.apps]
    hcl: |
      resource "digitalocean_kubernetes_cluster" "main" {}
      provider "kubernetes" { config_path = "kubeconfig" }
      resource "kubernetes_namespace_v1" "apps" {}
      resource "kubernetes_namespace_v1" "ordered" { depends_on = [digitalocean_kubernetes_cluster.main] }
  - name: access-entry-of-the-caller
    expect: [kubernetes_namespace_v1.apps]
    hcl: |
      data "aws_caller_identity" "current" {}
      resource "aws_eks_cluster" "main" {
        access_config { authentication_mode = "API" }
      }
      resource "aws_eks_access_policy_association" "admin" {
        cluster_name  = aws_eks_cluster.main.name
        principal_arn = data.aws_caller_identity.current.arn
      }
      provider "kubernetes" { host = aws_eks_cluster.main.endpoint }
      resource "kubernetes_namespace_v1" "apps" {}
