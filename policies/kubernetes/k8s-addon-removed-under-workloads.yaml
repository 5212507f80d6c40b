id: k8s-addon-removed-under-workloads
kind: blocker
severity: note
nature: accident
summary: An add-on that every pod needs is removed while a controller or a delete hook still has work to do
covers: [k8s-vpc-cni-removed-early]

match:
  type: aws_eks_addon
  where: "!lasts(@) && !(args.preserve) && facts.operator_row.pods_need"
collect:
  users:
    role: workload
    as: user
    where:
      - same(facts.cluster_site, resource.facts.near_sites) && !destroyed_before(@, resource) && !destroyed_before(resource, @)
      - any:
          - facts.runs_uninstall_job
          - exists: {role: aws-controller, where: "same(facts.cluster_site, user.facts.near_sites) && cleans_up_after(@, user)"}
          - exists: {role: kind-server, where: "same(facts.cluster_site, user.facts.near_sites) && held_by(user, @)"}
when: users
cause: args.preserve
label: uninstalled with the add-on
message: >-
  {{ resource }} can be removed before {{ users }}. Pods then lose {{ resource.facts.operator_row.pods_need }}, and a delete that
  waits for a controller or a hook times out.
related:
  users: needs working pods to be deleted
fix:
  description: Set preserve = true on the add-on.
  safety: safe
  apply_first: true
  edits:
    - set: {preserve: true}

errors:
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
recovery: Create the add-on again with `terraform apply -target`, let the controllers finish, and destroy again.

why: |
  Nothing refers to an add-on, so it is among the first things to be destroyed, and its pods go with it.
remedy: |
  Set `preserve = true`, and apply before destroying. The add-on's pods then stay until the nodes go.
versions: The eks module sets `preserve` from 20.0.0.
evidence: reports
sources:
  - https://github.com/awslabs/data-on-eks/commit/8bf3ef43136b17010e683cba9fe235bd73add616

tests:
  - name: dns-goes-first
    expect: {aws_eks_addon.dns: note}
    hcl: |
      resource "aws_eks_addon" "dns" { addon_name = "coredns" }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: preserved
    expect: clean
    hcl: |
      resource "aws_eks_addon" "dns" {
        addon_name = "coredns"
        preserve = true
      }
      resource "helm_release" "kyverno" { chart = "kyverno" }
  - name: ordered
    expect: clean
    hcl: |
      resource "aws_eks_addon" "dns" { addon_name = "coredns" }
      resource "helm_release" "kyverno" {
        chart = "kyverno"
        depends_on = [aws_eks_addon.dns]
      }
  - name: nothing-needs-a-pod
    expect: clean
    hcl: |
      resource "aws_eks_addon" "dns" { addon_name = "coredns" }
      resource "helm_release" "web" { chart = "web" }
