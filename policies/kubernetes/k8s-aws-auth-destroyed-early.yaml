id: k8s-aws-auth-destroyed-early
kind: blocker
severity: warning
summary: The grant that lets Terraform into the cluster is destroyed before the objects in it

label: nothing holds this grant back
related:
  objects: can be deleted after the grant is gone
order: {first: objects, then: grant}
fix:
  description: "{{ order_before(objects, grant) }}."
  safety: safe
variants:
  - match:
      type: aws_eks_cluster
      where: args.access_config.bootstrap_cluster_creator_admin_permissions == `false`
    collect:
      grants:
        type: [aws_eks_access_policy_association, aws_eks_access_entry]
        where:
          - refers_to(args.cluster_name, resource) || same(args.cluster_name, resource.args.name)
          - any:
              - type == 'aws_eks_access_policy_association' && ends_with(args.policy_arn, '/AmazonEKSClusterAdminPolicy')
              # Any of the access entries that the cluster's own registry module is given can be Terraform's.
              - same(module.remote, resource.module.remote) && not_null(args.type, 'STANDARD') == 'STANDARD'
      objects:
        role: in-cluster
        as: object
        where:
          - same(facts.cluster_site, resource.facts.near_sites)
          - runs_in(@, resource)
          - "!any(map(&destroyed_before(object, @), grants))"
    let:
      grant: grants[0]
    when: grants && objects
    at: grant
    message: >-
      {{ grant }} can be deleted before {{ objects }}, and Terraform then loses its access to the cluster.
      The remaining deletes fail with Unauthorized, or with helm provider 3 leave the release installed.
  - match:
      role: aws-auth
    collect:
      objects:
        role: in-cluster
        where: "same(facts.cluster_site, resource.facts.near_sites) && !has_role(@, 'aws-auth') && same_cluster(@, resource) && !destroyed_before(@, resource)"
    let:
      grant: resource
    when: objects
    unless:
      - exists:
          type: aws_eks_cluster
          where: same(facts.cluster_site, resource.facts.near_sites) && args.access_config.authentication_mode == 'API' && runs_in(resource, @)
    severity: note
    message: >-
      {{ resource }} can be deleted before {{ objects }}. Those deletes then fail with Unauthorized, unless the identity
      that created the cluster runs the destroy.

errors:
  - '\bUnauthorized\b'
  - 'is forbidden: User .* cannot'
  - 'the server has asked for the client to provide credentials'
recovery: >-
  Give yourself access again with `aws eks create-access-entry` and `associate-access-policy`, or as the cluster's creator,
  and destroy again. Objects that own nothing in AWS can be dropped with `terraform state rm`.

why: |
  Nothing depends on an access entry or on the `aws-auth` ConfigMap, so it is among the first things to be destroyed.
  A provider that is configured from the cluster orders its objects before the cluster, but not before the grant.
remedy: |
  Make the in-cluster resources depend on the grant, or on the whole eks module. For `aws-auth`, removing it from the
  state just before the destroy also works, as it disappears with the cluster.
versions: >-
  From 20.8.5, the eks module's cluster_endpoint, cluster_name and certificate outputs depend on its access entries.
evidence: reproduced
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1162
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2923

tests:
  - name: config-map-is-not-in-use
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" {
        access_config { authentication_mode = "API" }
      }
      resource "kubernetes_config_map_v1_data" "aws_auth" {
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }
      }
      resource "kubernetes_namespace_v1" "apps" {}
  - name: aws-auth-unordered
    expect: {kubernetes_config_map_v1_data.aws_auth: note}
    hcl: |
      variable "deploy_role_arn" {}

      resource "kubernetes_config_map_v1_data" "aws_auth" {
        force = true
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }
        data = {
          mapRoles = yamlencode([{ rolearn = var.deploy_role_arn, username = "deploy", groups = ["system:masters"] }])
        }
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
      }
  - name: namespace-depends-on-aws-auth
    expect: clean
    hcl: |
      variable "deploy_role_arn" {}

      resource "kubernetes_config_map_v1_data" "aws_auth" {
        force = true
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }
        data = {
          mapRoles = yamlencode([{ rolearn = var.deploy_role_arn, username = "deploy", groups = ["system:masters"] }])
        }
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
        depends_on = [kubernetes_config_map_v1_data.aws_auth]
      }
  - name: access-entry-unordered
    expect: {aws_eks_access_policy_association.deploy: warning}
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "deploy_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
        access_config {
          authentication_mode                         = "API"
          bootstrap_cluster_creator_admin_permissions = false
        }
      }

      resource "aws_eks_access_entry" "deploy" {
        cluster_name  = aws_eks_cluster.this.name
        principal_arn = var.deploy_role_arn
      }

      resource "aws_eks_access_policy_association" "deploy" {
        cluster_name  = aws_eks_cluster.this.name
        principal_arn = aws_eks_access_entry.deploy.principal_arn
        policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"
        access_scope { type = "cluster" }
      }

      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
      }
  - name: access-entry-ordered
    expect: clean
    hcl: |
      variable "cluster_role_arn" {}
      variable "subnet_ids" {}
      variable "deploy_role_arn" {}

      resource "aws_eks_cluster" "this" {
        name     = "demo"
        role_arn = var.cluster_role_arn
        vpc_config { subnet_ids = var.subnet_ids }
        access_config {
          authentication_mode                         = "API"
          bootstrap_cluster_creator_admin_permissions = false
        }
      }

      resource "aws_eks_access_entry" "deploy" {
        cluster_name  = aws_eks_cluster.this.name
        principal_arn = var.deploy_role_arn
      }

      resource "aws_eks_access_policy_association" "deploy" {
        cluster_name  = aws_eks_cluster.this.name
        principal_arn = aws_eks_access_entry.deploy.principal_arn
        policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"
        access_scope { type = "cluster" }
      }

      provider "kubernetes" {
        host = aws_eks_cluster.this.endpoint
      }

      resource "kubernetes_namespace_v1" "apps" {
        metadata { name = "apps" }
        depends_on = [aws_eks_access_policy_association.deploy]
      }
  - name: eks-module-before-the-fix
    expect: {module.eks: warning}
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source                                   = "terraform-aws-modules/eks/aws"
        version                                  = "20.2.1"
        cluster_name                             = "demo"
        vpc_id                                   = var.vpc_id
        subnet_ids                               = var.subnet_ids
        enable_cluster_creator_admin_permissions = true
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
      }
  - name: eks-module-after-the-fix
    expect: clean
    hcl: |
      variable "vpc_id" {}
      variable "subnet_ids" {}

      module "eks" {
        source                                   = "terraform-aws-modules/eks/aws"
        version                                  = "20.8.5"
        cluster_name                             = "demo"
        vpc_id                                   = var.vpc_id
        subnet_ids                               = var.subnet_ids
        enable_cluster_creator_admin_permissions = true
      }

      provider "helm" {
        kubernetes = { host = module.eks.cluster_endpoint }
      }

      resource "helm_release" "keda" {
        name       = "keda"
        repository = "https://kedacore.github.io/charts"
        chart      = "keda"
      }
  - name: eks-module-17
    expect: {module.eks: note}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "17.24.0"
        cluster_name = "demo"
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: eks-module-17-without-aws-auth
    expect: clean
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "17.24.0"
        cluster_name = "demo"
        manage_aws_auth = false
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: eks-module-19
    expect: {module.eks: note}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 19.0"
        cluster_name = "demo"
        manage_aws_auth_configmap = true
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: aws-auth-submodule
    expect: {module.auth: note}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.0"
        cluster_name = "demo"
      }
      module "auth" {
        source = "terraform-aws-modules/eks/aws//modules/aws-auth"
        version = "~> 20.0"
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: cluster-ignores-aws-auth
    expect: clean
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "~> 20.0"
        cluster_name = "demo"
        authentication_mode = "API"
      }
      module "auth" {
        source = "terraform-aws-modules/eks/aws//modules/aws-auth"
        version = "~> 20.0"
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: access-entries-of-an-early-20
    expect: {module.eks: warning}
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "20.8.4"
        cluster_name = "demo"
        access_entries = { deploy = {
          principal_arn       = "arn:aws:iam::111111111111:role/deploy"
          policy_associations = { admin = { policy_arn = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy" } }
        } }
      }
      provider "kubernetes" { host = module.eks.cluster_endpoint }
      resource "kubernetes_namespace" "apps" {}
  - name: access-entries-by-group
    expect: module.eks
    hcl: |
      module "eks" {
        source = "terraform-aws-modules/eks/aws"
        version = "20.5.0"
        access_entries = {
          ci = {
            principal_arn = "arn:x"
            kubernetes_groups = ["admins"]
          }
        }
      }
      provider "kubernetes" {
        host = module.eks.cluster_endpoint
      }
      provider "helm" {
        kubernetes {
          host = module.eks.cluster_endpoint
        }
      }
      provider "kubectl" {
        host = module.eks.cluster_endpoint
      }
      resource "kubernetes_namespace" "n" {
        metadata {
          name = "app"
        }
      }
