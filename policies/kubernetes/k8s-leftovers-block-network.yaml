id: k8s-leftovers-block-network
kind: blocker
severity: note
nature: accident
summary: What a cluster made for objects that are not in the state outlives it, and holds its network
supersedes: [container-not-empty]
covers: [delete-finishes-late]

match:
  table: cluster-networks
  # Any cluster can leave something. That is worth knowing only where destroys are routine.
  where: stack.ephemeral && !meant_to_stay(@)
unless:
  - exists: {role: network-sweeper}
  # container-not-empty reports the network that a subnet is in.
  - exists: {role: filler, where: "refers_to(facts.fills[*].targets, referents(resource.args.network_id))"}
label: holds what Terraform does not know
fix: >-
  Add a destroy-time provisioner that deletes the Ingresses and LoadBalancer Services and waits for them while the cluster
  still runs, or one that sweeps the network after the cluster is gone.
variants:
  - with: &cluster
      cluster: {role: cluster, destroyed_before: resource, where: "!takes_leftovers(@)"}
    collect:
      makers:
        type: [helm_release, flux_bootstrap_git]
        as: maker
        where:
          - facts.operator_row.leaves
          - same(facts.cluster_site, cluster.facts.near_sites) && (type != 'helm_release' || runs_in(@, cluster))
          # Where the state holds what a controller serves, other rules judge the order.
          - none:
              - exists: {role: aws-controller-consumer, where: "same(facts.cluster_site, maker.facts.near_sites) && cleans_up_after(maker, @)"}
              - exists: {type: time_sleep, role: barrier, destroyed_before: maker}
    when: makers
    message: >-
      {{ makers[0] }} can be uninstalled before it has deleted {{ makers[0].facts.operator_row.leaves }}. Those outlive
      {{ cluster }}, and {{ resource }} then cannot be deleted.
    related:
      makers: acts on objects that are not in the state

  - when: row.outlast_objects
    with: *cluster
    collect:
      makers:
        role: in-cluster
        where:
          - facts.ingresses || facts.services[?annotations."cloud.google.com/neg"] || facts.manifests[?kind == 'Gateway']
          - same(facts.cluster_site, cluster.facts.near_sites) && runs_in(@, cluster)
          - none: {exists: {role: barrier, destroyed_after: maker, destroyed_before: cluster}}
        as: maker
    unless: "!makers"
    message: >-
      {{ cluster }} can be deleted before it has removed the {{ row.leftovers }} of {{ makers }}. {{ resource }} then cannot
      be deleted.
    related:
      makers: its delete returns before the clean-up ends
    fix: Put a time_sleep with a destroy_duration of a few minutes between these objects and the cluster.

  - with:
      installer:
        type: [helm_release, null_resource, terraform_data, hcloud_server]
        where: >-
          [facts.chart, provisioners[*].args.[content, command, inline][][], args.user_data][]
          | [?certainly(matches(text(@), 'cloud-controller-manager'))]
    unless: &no-cluster
      - exists: {role: cluster}
    message: &self-managed >-
      The cloud controller of {{ installer }} makes {{ row.leftovers }} that are not in the state. They outlive the nodes, and
      {{ resource }} then cannot be deleted.
    related: &installs
      installer: installs the cloud controller
  - with:
      installer: {block: data, type: helm_template, where: "ends_with(args.chart, 'cloud-controller-manager')"}
    unless: *no-cluster
    message: *self-managed
    related: *installs

  - with: *cluster
    unless:
      - exists: {role: workload, where: "same(facts.cluster_site, cluster.facts.near_sites) && runs_in(@, cluster) && !has_role(@, 'namespace')"}
      - barrier_between(cluster, resource)
      # container-not-empty says as much.
      - refers_to(cluster.facts.fills[*].targets, resource)
    ephemeral: note
    message: >-
      Nothing in this root deletes the workloads of {{ cluster }}. Any {{ row.leftovers }} that it made for them outlive it,
      and {{ resource }} then cannot be deleted.
    related:
      cluster: does not take them with it
  - with:
      cluster: {role: cluster-module, where: "possibly(destroyed_before(@, resource))"}
    unless:
      - exists: {role: barrier, destroyed_before: resource}
    ephemeral: note
    message: >-
      Any {{ row.leftovers }} that the cluster of {{ cluster }} made for its workloads can outlive it, and {{ resource }}
      then cannot be deleted.
    related:
      cluster: builds a cluster

recovery: Delete the load balancers, firewall rules and instances that the cluster left in the network, then destroy again.

why: |
  Deleting a cluster does not delete its Services, Ingresses or node claims first, so no controller removes what it made for
  them. Terraform can order only the objects that it manages, and not those from GitOps, a pipeline or another state.
remedy: |
  Delete those objects before the destroy reaches their controller, by hand or in a destroy-time provisioner that depends on
  it. A hook that sweeps the network after the cluster is gone also works.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/5948
  - https://github.com/hashicorp/terraform-provider-google/issues/7637
  - https://github.com/hetznercloud/terraform-provider-hcloud/issues/676
  - https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/1023

tests:
  - name: gitops
    ephemeral: true
    expect: {google_compute_network.main: warning}
    hcl: &gitops |
      resource "google_compute_network" "main" {}
      resource "google_container_cluster" "main" { network = google_compute_network.main.id }
      resource "helm_release" "argo" {
        chart = "argo-cd"
        depends_on = [google_container_cluster.main]
      }
  - name: swept
    ephemeral: true
    expect: clean
    hcl: |
      resource "google_compute_network" "main" {}
      resource "google_container_cluster" "main" { network = google_compute_network.main.id }
      resource "helm_release" "argo" {
        chart = "argo-cd"
        depends_on = [google_container_cluster.main]
      }
      resource "terraform_data" "sweep" {
        depends_on = [helm_release.argo]
        provisioner "local-exec" {
          when = destroy
          command = "kubectl delete ingress --all -A"
        }
      }
  - name: not-ephemeral
    expect: clean
    hcl: *gitops
  - name: gke-ingress
    ephemeral: true
    expect: {google_compute_network.main: warning}
    hcl: |
      resource "google_compute_network" "main" {}
      resource "google_container_cluster" "main" { network = google_compute_network.main.id }
      resource "kubernetes_ingress_v1" "web" { depends_on = [google_container_cluster.main] }
  - name: workloads-come-from-elsewhere
    ephemeral: true
    expect: {oci_core_vcn.main: note}
    hcl: |
      resource "oci_core_vcn" "main" {}
      resource "oci_containerengine_cluster" "main" { vcn_id = oci_core_vcn.main.id }
  - name: cluster-takes-its-load-balancers
    ephemeral: true
    expect: clean
    hcl: |
      resource "digitalocean_vpc" "main" {}
      resource "digitalocean_kubernetes_cluster" "main" {
        vpc_uuid = digitalocean_vpc.main.id
        destroy_all_associated_resources = true
      }
  - name: own-cloud-controller
    ephemeral: true
    expect: {hcloud_network_subnet.nodes: warning}
    hcl: |
      resource "hcloud_network_subnet" "nodes" {}
      resource "helm_release" "cloud" { chart = "hcloud-cloud-controller-manager" }
  - name: consumers-are-in-the-state
    ephemeral: true
    expect: clean
    hcl: |
      resource "aws_vpc" "main" {}
      resource "aws_eks_cluster" "main" { depends_on = [aws_vpc.main] }
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        depends_on = [aws_eks_cluster.main]
      }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
        depends_on = [helm_release.controller]
      }
  - name: cluster-from-a-module-that-was-not-read
    ephemeral: true
    expect: {aws_vpc.main: note}
    hcl: |
      resource "aws_vpc" "main" {}
      module "cluster" {
        source = "acme/eks/aws"
        vpc_id = aws_vpc.main.id
      }
