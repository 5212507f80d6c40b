id: k8s-module-depends-on-async-cleanup
kind: leak
severity: warning
summary: The order is right, but the consumer's delete does not wait for its load balancer to go

match:
  role: [load-balancer-consumer, load-balancer-service]
  where: facts.delete_waits == `false`
with:
  controller:
    role: load-balancer-controller
    where: same(facts.cluster_site, resource.facts.near_sites) && serves(@, resource) && !destroy_provisioners
    destroyed_after: resource
unless:
  - exists: {role: barrier, destroyed_after: resource, destroyed_before: controller}
  - exists: {role: load-balancer-sweeper, destroyed_before: controller}
  - exists: {role: namespace, where: "same(facts.cluster_site, resource.facts.near_sites) && in_namespace(resource, @)", destroyed_before: controller}
cause: args.wait
label: the delete returns at once
message: >-
  {{ controller }} is uninstalled while it is still cleaning up after {{ resource }}, whose delete does not wait.
  The load balancer and its security groups stay behind, and block the VPC.
related:
  controller: the controller, which is uninstalled a second later
fix:
  description: >-
    {% if resource.facts.waits_from %}Require {{ resource.provider.source }} {{ resource.facts.waits_from }} or later,
    whose deletes can wait, or put a time_sleep with a destroy_duration between the two.
    {% elif resource.args.apply_only == true %}Remove apply_only, and set wait = true.
    {% else %}Set wait = true.{% endif %}
  safety: safe
  apply_first: true
  edits:
    - when: "!(facts.waits_from) && !(args.apply_only)"
      set: {wait: true}

errors:
  - 'DependencyViolation: The (vpc|subnet) .* has dependencies and cannot be deleted'
  - 'has some mapped public address'
recovery: >-
  Delete the load balancer, its target groups and its k8s-* security groups by hand, then destroy again.

why: |
  `depends_on` is honoured, but the consumer's delete returns as soon as the API server accepts it. It looks as if both
  were destroyed in parallel. A delete does not wait in a `helm_release` with `wait = false`, in a `kubectl_manifest`
  without `wait = true`, and in the releases of eks-blueprints-addons, where `wait` is false by default.
remedy: |
  Set `wait = true` on the consumer, and apply it before destroying: the delete reads it from the state. Where waiting
  is impossible, put a `time_sleep` with a `destroy_duration` of a few minutes between the consumer and the controller.
versions: >-
  Deletes wait from helm provider 2.4.0, gavinbunney/kubectl 1.15.0 and alekc/kubectl 2.0.0; in the kubernetes provider
  from 1.13.2 for Services and 2.0.3 for Ingresses.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/29090
  - https://github.com/hashicorp/terraform-provider-helm/issues/593

tests:
  - name: own-namespace-holds-the-controller
    expect: clean
    hcl: |
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_namespace_v1" "edge" {
        metadata { name = "edge" }
        depends_on = [helm_release.controller]
      }
      resource "helm_release" "nginx" {
        chart     = "ingress-nginx"
        namespace = kubernetes_namespace_v1.edge.metadata[0].name
        wait      = false
      }
  - name: module-depends-on-but-no-wait
    expect: {module.portal.helm_release.app: warning}
    files:
      main.tf: |
        module "lb_controller" {
          source = "./modules/lb-controller"
        }

        module "portal" {
          source     = "./modules/portal"
          depends_on = [module.lb_controller]
        }
      modules/lb-controller/main.tf: |
        resource "helm_release" "lb_controller" {
          name       = "aws-load-balancer-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
          set        = [{ name = "clusterName", value = "demo" }]
        }
      modules/portal/main.tf: |
        resource "helm_release" "app" {
          name   = "portal"
          chart  = "${path.module}/chart"
          values = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
          wait   = false
        }
  - name: module-depends-on-and-default-wait
    expect: clean
    files:
      main.tf: |
        module "lb_controller" {
          source = "./modules/lb-controller"
        }

        module "portal" {
          source     = "./modules/portal"
          depends_on = [module.lb_controller]
        }
      modules/lb-controller/main.tf: |
        resource "helm_release" "lb_controller" {
          name       = "aws-load-balancer-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
          set        = [{ name = "clusterName", value = "demo" }]
        }
      modules/portal/main.tf: |
        resource "helm_release" "app" {
          name   = "portal"
          chart  = "${path.module}/chart"
          values = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
        }
  - name: helm-provider-that-never-waits
    expect: {module.portal.helm_release.app: warning}
    files:
      main.tf: |
        module "lb_controller" {
          source = "./modules/lb-controller"
        }

        module "portal" {
          source     = "./modules/portal"
          depends_on = [module.lb_controller]
        }
      modules/lb-controller/main.tf: |
        resource "helm_release" "lb_controller" {
          name       = "aws-load-balancer-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
          values     = ["clusterName: demo"]
        }
      modules/portal/main.tf: |
        resource "helm_release" "app" {
          name   = "portal"
          chart  = "${path.module}/chart"
          values = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
        }
      .terraform.lock.hcl: |
        provider "registry.terraform.io/hashicorp/helm" {
          version = "2.2.0"
        }
  - name: kubectl-manifest-default
    expect: {kubectl_manifest.ingress: warning}
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubectl_manifest" "ingress" {
        yaml_body  = <<-YAML
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: portal
          spec:
            ingressClassName: alb
            defaultBackend:
              service: {name: portal, port: {number: 80}}
        YAML
        depends_on = [helm_release.lb_controller]
      }
  - name: kubectl-manifest-waits
    expect: clean
    hcl: |
      terraform {
        required_providers {
          kubectl = { source = "alekc/kubectl", version = "~> 2.1" }
        }
      }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubectl_manifest" "ingress" {
        yaml_body  = <<-YAML
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata:
            name: portal
          spec:
            ingressClassName: alb
            defaultBackend:
              service: {name: portal, port: {number: 80}}
        YAML
        wait       = true
        depends_on = [helm_release.lb_controller]
      }
  - name: sleep-between-the-two
    expect: clean
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "time_sleep" "cleanup" {
        destroy_duration = "3m"
        depends_on       = [helm_release.lb_controller]
      }

      resource "helm_release" "app" {
        name       = "portal"
        chart      = "${path.module}/chart"
        values     = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
        wait       = false
        depends_on = [time_sleep.cleanup]
      }
  - name: only-the-controller-skips-waiting
    expect: clean
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
        wait       = false
      }

      resource "helm_release" "app" {
        name       = "portal"
        chart      = "${path.module}/chart"
        values     = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
        depends_on = [helm_release.lb_controller]
      }
  - name: ordered-modules-on-a-helm-provider-that-never-waits
    expect: {module.gateway.helm_release.this: warning}
    files:
      main.tf: |
        terraform {
          required_providers {
            helm = { source = "hashicorp/helm", version = "~> 2.2.0" }
          }
        }

        module "controller" {
          source = "./modules/controller"
        }

        module "gateway" {
          source     = "./modules/gateway"
          depends_on = [module.controller]
        }
      modules/controller/main.tf: |
        resource "helm_release" "this" {
          name       = "lb-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
        }
      modules/gateway/main.tf: |
        resource "helm_release" "this" {
          name   = "gateway"
          chart  = "./chart"
          values = [yamlencode({ ingress = { enabled = true, className = "alb" } })]
        }
  - name: release-of-the-addon-module
    expect: {module.nginx: warning}
    hcl: |
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      module "nginx" {
        source = "aws-ia/eks-blueprints-addon/aws"
        chart = "ingress-nginx"
        depends_on = [helm_release.controller]
      }
  - name: own-namespace-by-id
    expect: clean
    hcl: |
      resource "helm_release" "lbc" {
        name = "lbc"
        chart = "aws-load-balancer-controller"
      }
      resource "kubernetes_namespace" "n" {
        metadata {
          name = "n"
        }
        depends_on = [helm_release.lbc]
      }
      resource "helm_release" "n" {
        chart = "ingress-nginx"
        wait = false
        namespace = kubernetes_namespace.n.id
      }
