id: terragrunt-controller-destroyed-before-consumer
kind: blocker
severity: warning
summary: A unit with load balancers is not destroyed before the unit with their controller

match: {block: state, type: terragrunt, where: args.shared_load_balancers}
with:
  controller:
    block: state
    type: terragrunt
    where:
      - args.shared_load_balancer_controllers
      - served_by(resource, @)
      # Clusters in two accounts can have one name, so the units must also have something in common.
      - >-
        same(args.dependencies[*].address, [[resource.address], resource.args.dependencies[*].address][])
        || !(args.dependencies) || !(resource.args.dependencies)
let:
  stranded: served_by(resource, controller)
  objects: served_by(resource, controller)[*].address
unless:
  - served_by(@, @)
  - exists: {block: state, where: [args.shared_load_balancer_controllers, "served_by(resource, @)"], destroyed_after: resource}
label: not ordered before the controller's unit
related:
  stranded: "in {{ resource }}, and needs the controller to delete its load balancer"
  controller.args.shared_load_balancer_controllers: the controller, which can go before {{ resource }} does
variants:
  - when: stranded[?value.by_name]
    message: >-
      `terragrunt run --all destroy` can destroy {{ controller }} before {{ resource }}, which strands the load balancer of
      {{ objects }}. The delete then hangs on a finalizer, and the load balancer's security groups block the VPC.
  - severity: note
    message: >-
      `terragrunt run --all destroy` can destroy {{ controller }} before {{ resource }}. That strands the load balancer of
      {{ objects }} if the controller claimed the Service, as it does for those created while it runs.
order: {then: controller}
fix:
  description: >-
    {% if resource.address in controller.args.dependencies | map(attribute='address') %}Turn the dependency around, so that
    {{ resource }} depends on {{ controller }}.{% else %}Add the path of {{ controller }} to the `dependencies` block of
    {{ resource }}.{% endif %}

why: |
  The AWS Load Balancer Controller deletes the load balancer of an Ingress or Service, and then removes its finalizer.
  Two units that both depend only on the cluster are destroyed at the same time, so the controller can go first. The
  other unit's destroy then hangs, and the load balancer stays and blocks the VPC.
remedy: |
  Add the controller's unit to the consumer's: `dependencies { paths = ["../load-balancer-controller"] }`. No apply is
  needed.
evidence: reports
sources:
  - https://docs.terragrunt.com/features/stacks/run-queue
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/1629

tests:
  - name: both-depend-only-on-the-cluster
    expect: {app: warning}
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: &on-eks |
        dependency "eks" { config_path = "../eks" }
        inputs = { endpoint = dependency.eks.outputs.endpoint }
      controller/main.tf: &controller |
        variable "endpoint" {}
        provider "helm" {
          kubernetes { host = var.endpoint }
        }
        resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      app/terragrunt.hcl: *on-eks
      app/main.tf: &ingress |
        variable "endpoint" {}
        provider "kubernetes" { host = var.endpoint }
        resource "kubernetes_ingress_v1" "web" {
          spec { ingress_class_name = "alb" }
        }
  - name: ordered-through-another-unit
    expect: clean
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: *on-eks
      controller/main.tf: *controller
      app/terragrunt.hcl: |
        dependency "eks" { config_path = "../eks" }
        inputs = { endpoint = dependency.eks.outputs.endpoint }
        dependencies { paths = ["../dns"] }
      app/main.tf: *ingress
      dns/terragrunt.hcl: |
        dependencies { paths = ["../controller"] }
  - name: ordered-the-wrong-way
    expect: {app: warning}
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: |
        dependency "eks" { config_path = "../eks" }
        inputs = { endpoint = dependency.eks.outputs.endpoint }
        dependencies { paths = ["../app"] }
      controller/main.tf: *controller
      app/terragrunt.hcl: *on-eks
      app/main.tf: *ingress
  - name: controller-of-another-cluster
    expect: clean
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: *on-eks
      controller/main.tf: *controller
      app/terragrunt.hcl: |
        dependency "eks" { config_path = "../blue" }
        inputs = { endpoint = dependency.eks.outputs.endpoint }
      app/main.tf: *ingress
      blue/terragrunt.hcl: ""
  - name: dependency-that-cannot-be-told
    expect: clean
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: *on-eks
      controller/main.tf: *controller
      app/terragrunt.hcl: |
        dependency "eks" { config_path = "../eks" }
        inputs = { endpoint = dependency.eks.outputs.endpoint }
        dependencies { paths = [get_env("ADDONS")] }
      app/main.tf: *ingress
  - name: variables-of-one-name-are-not-one-value
    expect: clean
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: ""
      controller/main.tf: *controller
      app/terragrunt.hcl: ""
      app/main.tf: *ingress
  - name: same-name-and-nothing-in-common
    expect: clean
    files:
      eks/terragrunt.hcl: ""
      controller/terragrunt.hcl: |
        dependencies { paths = ["../eks"] }
        inputs = { endpoint = "https://main.example" }
      controller/main.tf: *controller
      app/terragrunt.hcl: |
        dependencies { paths = ["../blue"] }
        inputs = { endpoint = "https://main.example" }
      app/main.tf: *ingress
      blue/terragrunt.hcl: ""
  - name: cluster-found-by-name
    expect: {app: note}
    files:
      controller/terragrunt.hcl: ""
      controller/main.tf: |
        resource "helm_release" "controller" {
          chart = "aws-load-balancer-controller"
          set   = [{ name = "clusterName", value = "demo" }]
        }
      app/terragrunt.hcl: ""
      app/main.tf: |
        data "aws_eks_cluster" "this" { name = "demo" }
        provider "kubernetes" { host = data.aws_eks_cluster.this.endpoint }
        resource "kubernetes_service_v1" "web" {
          spec { type = "LoadBalancer" }
        }
