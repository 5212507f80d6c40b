# A preview environment that applies cleanly, and hangs when it is destroyed.

resource "helm_release" "controller" {
  name       = "aws-load-balancer-controller"
  repository = "https://aws.github.io/eks-charts"
  chart      = "aws-load-balancer-controller"
}

resource "kubernetes_ingress_v1" "web" {
  metadata {
    name = "web"
  }

  spec {
    ingress_class_name = "alb"

    default_backend {
      service {
        name = "web"
        port {
          number = 80
        }
      }
    }
  }
}
