"""What selects findings never changes an order or shrinks what stays."""

import pytest

INGRESS = """
resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
resource "kubernetes_ingress_v1" "web" {
  spec { ingress_class_name = "alb" }
}
resource "terraform_data" "other" {}
"""
LIVE = {
    "live/network/main.tf": 'resource "terraform_data" "vpc" {}\noutput "vpc" { value = terraform_data.vpc.id }\n',
    "live/legacy/main.tf": """
        data "terraform_remote_state" "network" {
          backend = "local"
          config  = { path = "../network/terraform.tfstate" }
        }
        resource "terraform_data" "db" { input = data.terraform_remote_state.network.outputs.vpc }
    """,
    "live/app/main.tf": 'resource "terraform_data" "app" {}\n',
}


@pytest.mark.parametrize("settings", ["ignore: [k8s-controller-destroyed-before-consumer]", "select: [aws-*]"])
@pytest.mark.parametrize("flags", [(), ("--keep", "kubernetes_ingress_v1.web")])
def test_the_selection_of_rules_changes_nothing(settings, flags, script):
    plain = script(INGRESS, *flags)
    assert "helm_release.controller" in (plain.kept if flags else plain.stages[1])
    chosen = script({".destroylint.yaml": settings}, *flags)
    assert (chosen.kept, chosen.stages) == (plain.kept, plain.stages)


def test_an_excluded_root_stays_with_what_it_needs(script):
    assert "entry 'terraform_data.vpc'" in script(LIVE, "live").text
    text = script({".destroylint.yaml": "exclude: [live/legacy]"}, "live").text
    assert [name for name in ("app", "vpc", "db") if f"entry 'terraform_data.{name}'" in text] == ["app"]
