id: k8s-controller-iam-destroyed-early
kind: blocker
severity: warning
summary: A controller loses its AWS permissions before it has cleaned up

match: {role: aws-controller}
collect:
  accounts:
    type: ["kubernetes_service_account*", aws_eks_pod_identity_association]
    where:
      - same(facts.cluster_site, resource.facts.near_sites)
      - same(not_null(args.service_account, args.metadata.name), resource.facts.service_accounts)
  served:
    role: aws-controller-consumer
    where: same(facts.cluster_site, resource.facts.near_sites) && cleans_up_after(resource, @)
with:
  iam_role:
    type: aws_iam_role
    where: >-
      refers_to([walk([resource.facts.chart_values, accounts[*].args.metadata])[?key == 'eks.amazonaws.com/role-arn'].value,
      accounts[*].args.role_arn], @)
  grant:
    type: [aws_iam_role_policy_attachment, aws_iam_role_policy, aws_iam_policy_attachment, aws_eks_pod_identity_association]
    where: >-
      refers_to([args.role, args.roles, args.role_arn], iam_role) || same(args.role, iam_role.args.name)
let:
  # Inside one registry module, the missing edge to the controller is the finding.
  consumers: served[?!destroyed_before(@, grant) && !swept_before(@, grant) && !same(module.remote, grant.module.remote)]
  holders: map(&edge_holder(@, resource), consumers)
when: consumers
at: grant
label: nothing holds this permission back
related:
  resource: the controller, which needs the permission
  consumers: can be deleted after the permission is gone
order: {first: holders, then: grant}
fix:
  description: "{{ order_before(holders, grant) }}."
  safety: safe
variants:
  - when: grant.type == 'aws_eks_pod_identity_association'
    severity: note
    message: >-
      {{ grant }} can be deleted before {{ consumers }}. Once the credentials that {{ resource }} holds expire, or its
      pod restarts, it cannot remove its finalizers.
  - when: consumers[?!another_finding_leads(@, resource, grant)]
    message: >-
      {{ grant }} can be deleted before {{ resource }} has cleaned up after {{ consumers }}.
      The controller then gets AccessDenied and cannot remove its finalizers.
  - severity: note
    message: >-
      {{ grant }} can be deleted before {{ consumers }}. {{ resource }} then gets AccessDenied, and cannot delete whatever
      it made in AWS.

errors:
  - '(Ingress|Service) \(.*\) still exists'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
  - 'Timed out when waiting for resource .* to be deleted'
recovery: >-
  Attach the policy again with `terraform apply -target`, wait until the controller has removed its finalizers, and destroy
  again.

why: |
  A release refers to its IAM role but not to the role's policies, so they are detached in the first seconds of the
  destroy. The role outputs of the iam-role-for-service-accounts and karpenter modules lead to the role alone.
remedy: |
  Add the attachment, or the whole IAM module, to the `depends_on` of the controller's release, and keep its consumers
  depending on that release. No apply is needed.
evidence: source
sources:
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/1629
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/2894

tests:
  - name: annotation-on-a-service-account
    expect: {aws_iam_role_policy.lb: warning}
    hcl: |
      resource "aws_iam_role" "lb" {}
      resource "aws_iam_role_policy" "lb" { role = aws_iam_role.lb.id }
      resource "kubernetes_service_account" "lb" {
        metadata {
          name        = "lb"
          annotations = { "eks.amazonaws.com/role-arn" = aws_iam_role.lb.arn }
        }
      }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        set = [{ name = "serviceAccount.name", value = "lb" }]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: pod-identity
    expect: {aws_iam_role_policy.lb: warning, aws_eks_pod_identity_association.lb: note}
    hcl: |
      resource "aws_iam_role" "lb" {}
      resource "aws_iam_role_policy" "lb" { role = aws_iam_role.lb.id }
      resource "aws_eks_pod_identity_association" "lb" {
        service_account = "aws-load-balancer-controller"
        role_arn = aws_iam_role.lb.arn
      }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: only-the-output-of-the-iam-module
    expect: {module.irsa: warning}
    hcl: |
      module "irsa" {
        source = "terraform-aws-modules/iam/aws//modules/iam-role-for-service-accounts-eks"
        version = "~> 5.30"
        attach_load_balancer_controller_policy = true
      }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        set = [{ name = "serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn", value = module.irsa.iam_role_arn }]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: whole-iam-module
    expect: clean
    hcl: |
      module "irsa" {
        source = "terraform-aws-modules/iam/aws//modules/iam-role-for-service-accounts-eks"
        version = "~> 5.30"
        attach_load_balancer_controller_policy = true
      }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        set = [{ name = "serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn", value = module.irsa.iam_role_arn }]
        depends_on = [module.irsa]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: karpenter-submodule
    expect: {module.karpenter: warning}
    hcl: |
      module "karpenter" {
        source = "terraform-aws-modules/eks/aws//modules/karpenter"
        version = "~> 20.31"
        create_pod_identity_association = true
      }
      resource "helm_release" "karpenter" {
        chart = "oci://public.ecr.aws/karpenter/karpenter"
        values = ["queue: ${module.karpenter.queue_name}"]
      }
      resource "kubernetes_manifest" "class" {
        manifest = { apiVersion = "karpenter.k8s.aws/v1", kind = "EC2NodeClass" }
        depends_on = [helm_release.karpenter]
      }
  - name: role-of-something-else
    expect: clean
    hcl: |
      resource "aws_iam_role" "lb" {}
      resource "aws_iam_role_policy" "lb" { role = aws_iam_role.lb.id }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: attachment-is-a-leaf
    expect: {aws_iam_role_policy_attachment.lb: warning}
    hcl: |
      variable "trust_policy" {}
      variable "policy_arn" {}

      resource "aws_iam_role" "lb" {
        name               = "lb-controller"
        assume_role_policy = var.trust_policy
      }

      resource "aws_iam_role_policy_attachment" "lb" {
        role       = aws_iam_role.lb.name
        policy_arn = var.policy_arn
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values = [yamlencode({
          clusterName    = "demo"
          serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = aws_iam_role.lb.arn } }
        })]
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type                = "LoadBalancer"
          load_balancer_class = "service.k8s.aws/nlb"
          port { port = 443 }
        }
        depends_on = [helm_release.lb_controller]
      }
  - name: controller-depends-on-attachment
    expect: clean
    hcl: |
      variable "trust_policy" {}
      variable "policy_arn" {}

      resource "aws_iam_role" "lb" {
        name               = "lb-controller"
        assume_role_policy = var.trust_policy
      }

      resource "aws_iam_role_policy_attachment" "lb" {
        role       = aws_iam_role.lb.name
        policy_arn = var.policy_arn
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values = [yamlencode({
          clusterName    = "demo"
          serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = aws_iam_role.lb.arn } }
        })]
        depends_on = [aws_iam_role_policy_attachment.lb]
      }

      resource "kubernetes_service_v1" "api" {
        metadata { name = "api" }
        spec {
          type                = "LoadBalancer"
          load_balancer_class = "service.k8s.aws/nlb"
          port { port = 443 }
        }
        depends_on = [helm_release.lb_controller]
      }
  - name: no-consumer
    expect: clean
    hcl: |
      variable "trust_policy" {}
      variable "policy_arn" {}

      resource "aws_iam_role" "lb" {
        name               = "lb-controller"
        assume_role_policy = var.trust_policy
      }

      resource "aws_iam_role_policy_attachment" "lb" {
        role       = aws_iam_role.lb.name
        policy_arn = var.policy_arn
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values = [yamlencode({
          clusterName    = "demo"
          serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = aws_iam_role.lb.arn } }
        })]
      }
