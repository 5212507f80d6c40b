"""Destroys against a real API server."""

import contextlib

import pytest

from lab.controller import Controller
from lab.driver import required_providers
from lab.remedies import fix, warnings
from lab.servers import wait_until
from lab.teardown_script import tear_down
from toolbox import needs

pytestmark = needs("terraform", "tofu", "terraform-provider-kubernetes", "terraform-provider-helm")

CHART = "aws-load-balancer-controller"
UNORDERED = ("k8s-controller-destroyed-before-consumer", "kubernetes_manifest.web")
POD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: NAME, labels: {lab: NAME}}"
MAIN = """
    resource "helm_release" "controller" {
      name  = "NAME"
      chart = "./aws-load-balancer-controller"
    }

    resource "kubernetes_manifest" "web" {
      manifest = {
        apiVersion = "v1"
        kind       = "Service"
        metadata   = { name = "NAME", namespace = "default", labels = { lab = "NAME" } }
        spec       = { type = "LoadBalancer", loadBalancerClass = "service.k8s.aws/nlb", ports = [{ port = 80 }] }
      }
      timeouts {
        delete = "15s"
      }
    }
"""


@pytest.fixture
def load_balanced(kubernetes, deploy):
    """A Service with a load balancer, and no edge to the controller that made it."""

    @contextlib.contextmanager
    def deployed(name, tool):
        files = {
            "providers.tf": required_providers("kubernetes", "helm"),
            "main.tf": MAIN.replace("NAME", name),
            f"{CHART}/Chart.yaml": f"{{apiVersion: v2, name: {CHART}, version: 1.0.0}}",
            f"{CHART}/templates/pod.yaml": POD.replace("NAME", name),
        }
        stack = deploy(files, kubernetes, tool=tool)
        with Controller(kubernetes, name).running() as controller:
            wait_until(lambda: controller.balancers, "the load balancer")
            yield stack, controller

    return deployed


def test_a_plain_destroy_strands_the_load_balancer(load_balanced, kubernetes, cli):
    with load_balanced("stranded", "terraform") as (stack, controller):
        assert UNORDERED in warnings(cli, stack)

        assert stack.destroy().returncode == 1
        assert stack.state() == {"kubernetes_manifest.web"}
        assert kubernetes.exists("service/stranded")
        assert controller.balancers == {"stranded"}


def test_with_the_fix_the_load_balancer_goes(load_balanced, cli):
    with load_balanced("fixed", "terraform") as (stack, controller):
        fix(cli, stack)
        assert UNORDERED not in warnings(cli, stack)

        assert stack.destroy().returncode == 0
        assert (stack.state(), controller.balancers) == (set(), set())


def test_with_the_script_the_load_balancer_goes(load_balanced, cli):
    with load_balanced("staged", "tofu") as (stack, controller):
        result = tear_down(cli, stack)

        assert result.returncode == 0, result.stderr
        assert (stack.state(), controller.balancers) == (set(), set())


def test_forget_skips_a_delete_that_would_hang(kubernetes, deploy, cli):
    """Nothing here finishes deleting a namespace, as in a cluster whose nodes have gone."""
    main = """
        resource "terraform_data" "cluster" {}
        resource "kubernetes_namespace_v1" "apps" {
          depends_on = [terraform_data.cluster]
          metadata { name = "apps" }
          timeouts { delete = "2s" }
        }
    """
    stack = deploy({"providers.tf": required_providers("kubernetes"), "main.tf": main}, kubernetes)
    assert stack.destroy().returncode == 1
    assert "terraform_data.cluster" in stack.state()

    result = tear_down(cli, stack, "--forget", "kubernetes_*")

    assert (result.returncode, stack.state()) == (0, set()), result.stderr
