"""Stages, what to apply first, and --forget."""

import pytest

INGRESS, CONTROLLER = "kubernetes_ingress_v1.web", "helm_release.controller"
UNORDERED = """
resource "aws_vpc" "main" {}
resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
resource "kubernetes_ingress_v1" "web" {
  spec { ingress_class_name = "alb" }
}
resource "aws_route53_record" "web" { records = [kubernetes_ingress_v1.web.status] }
"""


def test_consumers_then_controllers_then_the_rest(script):
    assert script(UNORDERED).stages == [{INGRESS, "aws_route53_record.web"}, {CONTROLLER}, {"aws_vpc.main"}]


def test_code_with_the_edge_needs_one_stage(script):
    assert len(script(UNORDERED.replace("spec {", f"depends_on = [{CONTROLLER}]\n  spec {{")).stages) == 1


def test_a_kept_consumer_keeps_its_controller(script):
    assert script(UNORDERED, "--keep", INGRESS).kept == {INGRESS, CONTROLLER}


def test_an_order_against_the_code_is_reported(script):
    result = script(
        UNORDERED.replace('controller" }', f'controller"\n depends_on = [{INGRESS}]\n}}').replace("{ c", "{\n c")
    )
    assert len(result.stages) == 1
    assert f"asks for: {INGRESS} before {CONTROLLER}" in result.warnings


def test_a_consumer_whose_delete_does_not_wait_has_to_be_changed_first(script):
    release = 'resource "helm_release" "nginx" {\n chart = "ingress-nginx"\n wait = false\n}'
    assert "- helm_release.nginx: Make its delete wait" in script(UNORDERED + release).text


def test_changes_to_apply_first_are_listed_only_for_what_is_deleted(script):
    text = script('resource "aws_s3_bucket" "a" {}\nresource "aws_s3_bucket" "b" {}', "--keep=aws_s3_bucket.b").text
    assert "- aws_s3_bucket.a: " in text
    assert "- aws_s3_bucket.b: " not in text


def test_forget_lists_what_is_lost(script):
    code = """
        resource "aws_subnet" "build" {}
        resource "aws_instance" "builder" { subnet_id = aws_subnet.build.id }
        resource "aws_ami_from_instance" "image" {
          source_instance_id = aws_instance.builder.id
          lifecycle { prevent_destroy = true }
        }
    """
    result = script(code, "--forget=aws_ami_from_instance.image")
    assert set(result.listed("forgotten")) == {"aws_ami_from_instance.image"}
    assert set(result.listed("abandoned")) == result.deleted == {"aws_instance.builder", "aws_subnet.build"}


def test_forget_one_instance(script):
    result = script('resource "a" "b" { count = 2 }', "--forget=a.b[1]")
    assert (set(result.listed("forgotten")), result.deleted) == ({"a.b[1]"}, {"a.b[0]"})


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (f"--forget={INGRESS}", "owns cloud resources"),
        ("--forget=kubernetes_persistent_volume_claim_v1.data", "owns cloud resources"),
        (f"--forget={CONTROLLER}", "is a controller"),
        ("--forget=helm_release.ebs", "is a controller"),
        ("--forget=module.addons", "is a controller"),
        ("--forget=module.unread", "cannot be seen"),
        ("--forget=module.addons.helm_release.x", "cannot be seen"),
        ("--forget=a.open[0]", "keys of a.open cannot be told"),
        ("--forget=aws_vpc.main --keep=aws_vpc.main", "because it stays"),
        ("--forget=aws_vpc.mian", "Did you mean"),
    ],
)
def test_what_cannot_be_forgotten(refusal, flags, words):
    more = """
resource "kubernetes_persistent_volume_claim_v1" "data" {}
resource "helm_release" "ebs" { chart = "aws-ebs-csi-driver" }
resource "a" "open" { count = length(aws_vpc.main.ids) }
module "unread" { source = "example/x/aws" }
module "addons" {
  source                              = "aws-ia/eks-blueprints-addons/aws"
  enable_aws_load_balancer_controller = true
}
"""
    assert words in refusal(UNORDERED + more, *flags.split())
