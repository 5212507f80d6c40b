id: k8s-data-source-reads-destroyed-object
kind: blocker
severity: note
nature: accident
summary: A data source reads an object that the same destroy deletes, so an interrupted destroy cannot be resumed

match:
  block: data
  type: "kubernetes_*"
with:
  object:
    role: in-cluster
    where: "!has_role(@, 'namespace') && refers_to(resource.args.metadata.name, @)"
  cluster: {role: cluster, destroyed_after: resource.provider}
label: read again at the start of every destroy
message: >-
  {{ resource }} reads what {{ object }} makes in {{ cluster }}. If a destroy stops after that is gone, or after access to
  the cluster is, the next one can fail while it refreshes.
related:
  object: deleted early in the destroy
fix: >-
  Use the attributes of {{ object }}, or depends_on if only the order matters. To get past the failure, destroy with
  -refresh=false.

errors:
  - 'Kubernetes cluster unreachable'
  - 'dial tcp \S+: connect: connection refused'
recovery: >-
  Run the destroy again with -refresh=false.

why: |
  A destroy begins by reading every data source. One that reads from the cluster needs the object, the API endpoint and
  the caller's access to be there, and a first destroy may have removed any of them.
remedy: |
  Read the value from the managed resource, or use `depends_on` where the data source is only there for the order.
evidence: reports
sources:
  - https://github.com/kbst/terraform-kubestack/commit/b2f626117c4bbb477b348f40fefd26b234f1abdc

tests:
  - name: reads-a-managed-object
    expect: {data.kubernetes_config_map.auth: note}
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      provider "kubernetes" { host = aws_eks_cluster.this.endpoint }
      resource "kubernetes_config_map" "auth" {
        metadata { name = "aws-auth" }
      }
      data "kubernetes_config_map" "auth" {
        metadata { name = kubernetes_config_map.auth.metadata[0].name }
      }
  - name: reads-something-else
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "this" { name = "demo" }
      provider "kubernetes" { host = aws_eks_cluster.this.endpoint }
      resource "kubernetes_config_map" "auth" {
        metadata { name = "aws-auth" }
      }
      data "kubernetes_service" "dns" {
        metadata { name = "kube-dns" }
      }
