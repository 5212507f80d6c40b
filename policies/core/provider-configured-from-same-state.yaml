id: provider-configured-from-same-state
kind: blocker
severity: note
nature: accident
summary: A provider's endpoint can be unknown when the destroy refreshes

match:
  block: provider
let:
  endpoint: >-
    [args, args.kubernetes[*]][] | map(&[host, endpoint, cluster_ca_certificate], @)[]
when:
  - referents(endpoint)
  - exists: {where: "same(provider.name, resource.name) && provider == resource"}
cause: endpoint[?refers_to(@, origin)] | [0]
variants:
  - with:
      origin: {where: "refers_to(endpoint, @) && action == 'replace'"}
    severity: warning
    label: unknown until the replacement exists
    message: >-
      The apply replaces {{ origin }}, so {{ resource }} has no endpoint with which to refresh or delete its resources.
    related:
      origin: being replaced
    fix: Destroy the provider's resources first with -target, or move them to a state of their own.
  - with:
      origin: {block: data, where: "refers_to(endpoint, @) && facts.deferred"}
    label: unknown while a change is pending
    message: >-
      {{ resource }} takes its endpoint from {{ origin }}, which is not read while a change to what it waits for is
      pending. The destroy plan then fails, as the provider tries localhost instead.
    related:
      origin: waits for a managed resource
    fix: Read the endpoint and the certificate from the resource or the module's output, not from a data source.

why: |
  A destroy begins with an ordinary refresh. A data source that has `depends_on`, or refers directly to a managed
  resource, is put off while that resource has any change pending, even one in place. An endpoint that comes straight
  from the resource or a module output stays known.
remedy: |
  Read the endpoint and the certificate from the resource or the module's output, or move the provider's resources to a
  second state. To get past the failure, destroy with `-refresh=false`.
errors:
  - 'cluster unreachable: invalid configuration: no configuration has been provided'
  - 'Get "https?://localhost/.*connection refused'
recovery: Destroy with `-refresh=false`, or first apply the pending change with `-target`, so that the endpoint is known again.
evidence: reproduced

tests:
  - name: direct-reference
    expect: {provider.helm: note}
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      data "aws_eks_cluster" "this" { name = aws_eks_cluster.this.name }
      provider "helm" {
        kubernetes { host = data.aws_eks_cluster.this.endpoint }
      }
      resource "helm_release" "app" { chart = "app" }
  - name: through-a-module-output
    expect: clean
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.31"
        cluster_name = "demo"
      }
      data "aws_eks_cluster" "this" { name = module.eks.cluster_name }
      provider "helm" {
        kubernetes { host = data.aws_eks_cluster.this.endpoint }
      }
      resource "helm_release" "app" { chart = "app" }
  - name: through-a-local
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      locals { name = aws_eks_cluster.this.name }
      data "aws_eks_cluster" "this" { name = local.name }
      provider "helm" {
        kubernetes { host = data.aws_eks_cluster.this.endpoint }
      }
      resource "helm_release" "app" { chart = "app" }
  - name: only-the-token
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      data "aws_eks_cluster_auth" "this" { name = aws_eks_cluster.this.name }
      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
        token = data.aws_eks_cluster_auth.this.token
      }
      resource "kubernetes_namespace" "apps" {}
  - name: enclosing-call-waits
    expect: {provider.kubernetes: note}
    files:
      main.tf: |
        resource "aws_eks_cluster" "this" { name = "demo" }
        module "lookup" {
          source = "./lookup"
          depends_on = [aws_eks_cluster.this]
        }
        provider "kubernetes" { host = module.lookup.host }
        resource "kubernetes_namespace" "apps" {}
      lookup/main.tf: |
        data "aws_eks_cluster" "this" { name = "demo" }
        output "host" { value = data.aws_eks_cluster.this.endpoint }
  - name: endpoint-through-a-waiting-data-source
    expect: {provider.kubernetes: note}
    hcl: |
      resource "aws_eks_cluster" "main" {
        name     = "demo"
        role_arn = "arn:aws:iam::111111111111:role/cluster"
        vpc_config {
          subnet_ids = ["subnet-0a", "subnet-0b"]
        }
      }

      data "aws_eks_cluster" "main" {
        name       = "demo"
        depends_on = [aws_eks_cluster.main]
      }

      provider "kubernetes" {
        host                   = data.aws_eks_cluster.main.endpoint
        cluster_ca_certificate = base64decode(data.aws_eks_cluster.main.certificate_authority[0].data)
      }

      resource "kubernetes_namespace_v1" "app" {
        metadata {
          name = "app"
        }
      }
  - name: endpoint-from-the-resource
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "main" {
        name     = "demo"
        role_arn = "arn:aws:iam::111111111111:role/cluster"
        vpc_config {
          subnet_ids = ["subnet-0a", "subnet-0b"]
        }
      }

      provider "kubernetes" {
        host                   = aws_eks_cluster.main.endpoint
        cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)
      }

      resource "kubernetes_namespace_v1" "app" {
        metadata {
          name = "app"
        }
      }
  - name: plan-replaces-the-cluster
    expect: {provider.kubernetes: warning}
    hcl: |
      resource "aws_eks_cluster" "this" {}
      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }
      resource "kubernetes_namespace" "apps" {}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_eks_cluster.this", "mode": "managed", "type": "aws_eks_cluster", "name": "this",
         "change": {"actions": ["delete", "create"], "before": {}, "after": {}}},
        {"address": "kubernetes_namespace.apps", "mode": "managed", "type": "kubernetes_namespace", "name": "apps",
         "change": {"actions": ["no-op"], "before": {}, "after": {}}}
      ]}
  - name: plan-updates-the-cluster
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" {}
      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }
      resource "kubernetes_namespace" "apps" {}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_eks_cluster.this", "mode": "managed", "type": "aws_eks_cluster", "name": "this",
         "change": {"actions": ["update"], "before": {}, "after": {}}},
        {"address": "kubernetes_namespace.apps", "mode": "managed", "type": "kubernetes_namespace", "name": "apps",
         "change": {"actions": ["no-op"], "before": {}, "after": {}}}
      ]}
