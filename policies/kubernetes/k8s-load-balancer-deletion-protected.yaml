id: k8s-load-balancer-deletion-protected
kind: guard
severity: note
nature: protection
summary: An annotation turns on deletion protection for the load balancer of an Ingress or Service

match:
  role: in-cluster
  where: facts.ingresses || facts.services
let:
  protections: >-
    [facts.ingresses[*].annotations."alb.ingress.kubernetes.io/load-balancer-attributes",
     facts.services[?enabled != `false`].annotations."service.beta.kubernetes.io/aws-load-balancer-attributes"][]
    | [?matches(@, 'deletion_protection\.enabled\s*=\s*true')]
when: protections
cause: protections[0]
label: the controller refuses to delete this load balancer
message: >-
  The load balancer of {{ resource }} has deletion protection, so the controller keeps its finalizer.
  Terraform shows only a timeout.
fix:
  description: Set deletion_protection.enabled=false in the annotation.
  apply_first: true

errors:
  - '(Ingress|Service) \(.*\) still exists'
  - 'uninstallation completed with \d+ error\(s\): context deadline exceeded'
recovery: >-
  Turn the load balancer's deletion protection off with `aws elbv2 modify-load-balancer-attributes`, then destroy again.

why: |
  The AWS Load Balancer Controller does not lift the protection. It logs "deletion_protection is enabled, cannot delete
  the ingress", and tries again for ever.
remedy: |
  Set `deletion_protection.enabled=false`, and apply before destroying.
evidence: source
sources:
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/guide/ingress/annotations.md

tests:
  - name: service-in-chart-values
    expect: {helm_release.nginx: error}
    ephemeral: true
    hcl: |
      resource "helm_release" "nginx" {
        chart = "ingress-nginx"
        values = [yamlencode({ controller = { service = { annotations = {
          "service.beta.kubernetes.io/aws-load-balancer-attributes" = "deletion_protection.enabled=true"
        } } } })]
      }
  - name: protected
    expect: {kubernetes_ingress_v1.web: note}
    hcl: |
      resource "kubernetes_ingress_v1" "web" {
        metadata {
          name = "web"
          annotations = {
            "alb.ingress.kubernetes.io/load-balancer-attributes" = "idle_timeout.timeout_seconds=120,deletion_protection.enabled=true"
          }
        }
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
  - name: unprotected
    expect: clean
    hcl: |
      resource "kubernetes_ingress_v1" "web" {
        metadata {
          name = "web"
          annotations = {
            "alb.ingress.kubernetes.io/load-balancer-attributes" = "idle_timeout.timeout_seconds=120,deletion_protection.enabled=false"
          }
        }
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
