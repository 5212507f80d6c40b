variable "name" {}

resource "team_base" "b" {
  name = "base"
}

resource "team_store" "s" {
  locked = true
}

resource "team_user" "a" {
  name  = var.name
  base  = "base"
  store = team_store.s.id

  provisioner "local-exec" {
    when    = destroy
    command = "drain"
  }
}

resource "helm_release" "billing" {
  chart = "billing"
}

resource "aws_lb" "front" {
  enable_deletion_protection = true
}
