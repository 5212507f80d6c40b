id: k8s-controller-destroyed-before-consumer
kind: blocker
severity: warning
summary: A load balancer outlives the controller that has to delete it

match:
  role: [load-balancer-consumer, load-balancer-service]
with:
  controller:
    role: load-balancer-controller
    where: same(facts.cluster_site, resource.facts.near_sites) && serves(@, resource)
unless:
  - destroyed_before: controller
  - exists: {role: load-balancer-sweeper, destroyed_before: controller}
label: not ordered before the controller
related:
  controller: the controller, which can be uninstalled first
variants:
  - when: has_role(@, 'load-balancer-consumer') || same(module.remote, controller.module.remote)
    message: >-
      {{ resource }} can be deleted after {{ controller }} is gone, which strands its load balancer.
      A delete that waits then hangs on a finalizer, and the load balancer's security groups block the VPC.
  - severity: note
    message: >-
      {{ resource }} can be deleted after {{ controller }} is gone. That strands its load balancer if the controller
      claimed the Service, as it does for those created while it runs.
order: {then: controller}
fix:
  description: >-
    {{ order_before(resource, controller) }}.{% if resource.facts.delete_waits is false %} Its delete has to wait as
    well.{% endif %}
  safety: safe

errors:
  - '(Ingress|Service) \(.*\) still exists'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
recovery: >-
  Install the controller again with `terraform apply -target`, let it finish, and destroy again. Or delete the load
  balancer, its target groups and its k8s-* security groups by hand, and remove the object's finalizer.

why: |
  The AWS Load Balancer Controller puts a finalizer on each Ingress and Service that it serves, and removes it once the
  load balancer is deleted. Terraform does not know that, and uninstalls the controller at the same time. The delete ends
  in "Ingress (...) still exists" or "context deadline exceeded", and subnets and the VPC fail with DependencyViolation.
remedy: |
  Add the controller's release, or its module, to the consumer's `depends_on`. It counts at the next destroy without an
  apply, unless `-refresh=false` is used. An output of the controller's module counts only if it leads to the release.

  eks-blueprints-addons has no edge between its charts. Turn `enable_ingress_nginx` off and install that chart as a
  release of its own that depends on the module. On a live stack, move the release in the state, or its load balancer is
  replaced.
versions: From chart 1.5.0 the controller also claims LoadBalancer Services that have no class.
evidence: reproduced
sources:
  - https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/380
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/1629

tests:
  - name: controller-of-another-cluster
    expect: clean
    hcl: |
      data "aws_eks_cluster" "blue" { name = "blue" }
      data "aws_eks_cluster" "green" { name = "green" }
      provider "helm" {
        kubernetes { host = data.aws_eks_cluster.blue.endpoint }
      }
      provider "kubernetes" { host = data.aws_eks_cluster.green.endpoint }
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_ingress_v1" "web" {
        spec { ingress_class_name = "alb" }
      }
  - name: chart-archive-and-values-with-an-unknown-part
    expect: {helm_release.app: warning}
    hcl: |
      variable "host" {}
      resource "helm_release" "controller" { chart = "charts/aws-load-balancer-controller-1.8.1.tgz" }
      resource "helm_release" "app" {
        chart = "./app"
        values = [<<-YAML
          ingress:
            enabled: true
            host: ${var.host}
        YAML
        ]
        set {
          name  = "ingress.annotations.kubernetes\\.io/ingress\\.class"
          value = "alb"
        }
      }
  - name: webhook-switched-off
    expect: clean
    hcl: |
      resource "helm_release" "controller" {
        chart = "aws-load-balancer-controller"
        set   = [{ name = "enableServiceMutatorWebhook", value = "false" }]
      }
      resource "helm_release" "traefik" { chart = "traefik" }
  - name: ingress-unordered
    expect: {kubernetes_ingress_v1.web: warning}
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubernetes_ingress_v1" "web" {
        metadata { name = "web" }
        spec {
          ingress_class_name = "alb"
          default_backend {
            service {
              name = "web"
              port { number = 80 }
            }
          }
        }
      }
  - name: ingress-depends-on-controller
    expect: clean
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubernetes_ingress_v1" "web" {
        metadata { name = "web" }
        spec {
          ingress_class_name = "alb"
          default_backend {
            service {
              name = "web"
              port { number = 80 }
            }
          }
        }
        depends_on = [helm_release.lb_controller]
      }
  - name: output-reaches-only-the-role
    expect: {module.app.kubernetes_service_v1.api: warning}
    files:
      main.tf: |
        variable "trust_policy" {}

        module "controller" {
          source       = "./modules/controller"
          trust_policy = var.trust_policy
        }

        module "app" {
          source          = "./modules/app"
          controller_role = module.controller.role_arn
        }
      modules/controller/main.tf: |
        variable "trust_policy" {}

        resource "aws_iam_role" "this" {
          name               = "lb-controller"
          assume_role_policy = var.trust_policy
        }

        resource "helm_release" "lb_controller" {
          name       = "aws-load-balancer-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
          set        = [{ name = "clusterName", value = "demo" }]
        }

        output "role_arn" {
          value = aws_iam_role.this.arn
        }
      modules/app/main.tf: |
        variable "controller_role" {}

        resource "kubernetes_service_v1" "api" {
          metadata {
            name        = "api"
            annotations = { "example.com/managed-by" = var.controller_role }
          }
          spec {
            type                = "LoadBalancer"
            load_balancer_class = "service.k8s.aws/nlb"
            port { port = 443 }
          }
        }
  - name: module-depends-on-controller-module
    expect: clean
    files:
      main.tf: |
        module "controller" {
          source = "./modules/controller"
        }

        module "app" {
          source     = "./modules/app"
          depends_on = [module.controller]
        }
      modules/controller/main.tf: |
        resource "helm_release" "lb_controller" {
          name       = "aws-load-balancer-controller"
          repository = "https://aws.github.io/eks-charts"
          chart      = "aws-load-balancer-controller"
          set        = [{ name = "clusterName", value = "demo" }]
        }
      modules/app/main.tf: |
        resource "kubernetes_service_v1" "api" {
          metadata { name = "api" }
          spec {
            type                = "LoadBalancer"
            load_balancer_class = "service.k8s.aws/nlb"
            port { port = 443 }
          }
        }
  - name: addons-module-enables-both
    expect: {module.eks_addons: warning}
    hcl: |
      variable "cluster_name" {}
      variable "cluster_endpoint" {}
      variable "cluster_version" {}
      variable "oidc_provider_arn" {}

      module "eks_addons" {
        source                              = "aws-ia/eks-blueprints-addons/aws"
        version                             = "~> 1.12"
        cluster_name                        = var.cluster_name
        cluster_endpoint                    = var.cluster_endpoint
        cluster_version                     = var.cluster_version
        oidc_provider_arn                   = var.oidc_provider_arn
        enable_aws_load_balancer_controller = true
        enable_ingress_nginx                = true
        ingress_nginx = {
          values = [<<-YAML
            controller:
              service:
                annotations:
                  service.beta.kubernetes.io/aws-load-balancer-type: external
                  service.beta.kubernetes.io/aws-load-balancer-nlb-target-type: ip
          YAML
          ]
        }
      }
  - name: nginx-moved-out-of-addons-module
    expect: clean
    hcl: |
      variable "cluster_name" {}
      variable "cluster_endpoint" {}
      variable "cluster_version" {}
      variable "oidc_provider_arn" {}

      module "eks_addons" {
        source                              = "aws-ia/eks-blueprints-addons/aws"
        version                             = "~> 1.12"
        cluster_name                        = var.cluster_name
        cluster_endpoint                    = var.cluster_endpoint
        cluster_version                     = var.cluster_version
        oidc_provider_arn                   = var.oidc_provider_arn
        enable_aws_load_balancer_controller = true
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
        depends_on = [module.eks_addons]
      }
  - name: chart-switched-to-cluster-ip
    expect: clean
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
        set        = [{ name = "controller.service.type", value = "ClusterIP" }]
      }
  - name: ingress-of-another-class
    expect: clean
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "kubernetes_ingress_v1" "web" {
        metadata { name = "web" }
        spec {
          ingress_class_name = "nginx"
          default_backend {
            service {
              name = "web"
              port { number = 80 }
            }
          }
        }
      }
  - name: addons-module-installs-both
    expect: {module.addons: warning}
    hcl: |
      variable "cluster" { type = string }

      module "addons" {
        source       = "aws-ia/eks-blueprints-addons/aws"
        version      = "~> 1.12"
        cluster_name = var.cluster

        enable_aws_load_balancer_controller = true
        enable_ingress_nginx                = true

        ingress_nginx = {
          values = [
            <<-VALUES
            controller:
              service:
                annotations:
                  service.beta.kubernetes.io/aws-load-balancer-name: "${var.cluster}-edge"
                  service.beta.kubernetes.io/aws-load-balancer-type: external
                  service.beta.kubernetes.io/aws-load-balancer-nlb-target-type: ip
            VALUES
          ]
        }
      }
  - name: gateway-of-the-controllers-class
    expect: {kubernetes_manifest.gateway: warning}
    hcl: |
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "kubernetes_manifest" "class" {
        manifest = { apiVersion = "gateway.networking.k8s.io/v1", kind = "GatewayClass", metadata = { name = "alb" }, spec = { controllerName = "gateway.k8s.aws/alb" } }
      }
      resource "kubernetes_manifest" "gateway" {
        manifest = { apiVersion = "gateway.networking.k8s.io/v1", kind = "Gateway", spec = { gatewayClassName = "alb" } }
      }
  - name: charts-with-a-load-balancer-by-default
    expect: {helm_release.traefik: note, helm_release.kong: note, helm_release.istio: note}
    hcl: |
      resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
      resource "helm_release" "traefik" { chart = "traefik" }
      resource "helm_release" "kong" { chart = "kong" }
      resource "helm_release" "istio" {
        chart = "gateway"
        repository = "https://istio-release.storage.googleapis.com/charts"
      }
      resource "helm_release" "other" { chart = "gateway" }
  - name: chart-with-default-load-balancer
    expect: {helm_release.nginx: note}
    hcl: |
      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        set        = [{ name = "clusterName", value = "demo" }]
      }

      resource "helm_release" "nginx" {
        name       = "ingress-nginx"
        repository = "https://kubernetes.github.io/ingress-nginx"
        chart      = "ingress-nginx"
      }
  - name: ingress-in-a-local-chart
    expect: helm_release.app
    files:
      main.tf: &local-chart |
        resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
        resource "helm_release" "app" { chart = "./app" }
      app/templates/ingress.yaml: |
        apiVersion: networking.k8s.io/v1
        kind: Ingress
        spec:
          ingressClassName: alb
  - name: ingress-in-a-local-charts-defaults
    expect: helm_release.app
    files:
      main.tf: *local-chart
      app/templates/ingress.yaml: "{{- if .Values.ingress.enabled }}{{- end }}"
      app/values.yaml: "ingress: {enabled: true, className: alb}"
