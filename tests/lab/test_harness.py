"""Each server really takes an apply and a destroy, from both tools."""

import pytest

from lab.driver import TOOLS, required_providers
from toolbox import needs

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS)]


@needs("terraform-provider-aws")
def test_a_bucket_comes_and_goes(tool, aws, deploy):
    def buckets():
        return [bucket["Name"] for bucket in aws.client("s3").list_buckets()["Buckets"]]

    files = {
        "providers.tf": required_providers("aws") + aws.provider,
        "main.tf": 'resource "aws_s3_bucket" "smoke" { bucket = "smoke" }',
    }
    stack = deploy(files, aws, tool=tool)
    assert stack.state() == {"aws_s3_bucket.smoke"}
    assert "smoke" in buckets()

    assert stack.destroy().returncode == 0
    assert stack.state() == set()
    assert "smoke" not in buckets()


@needs("terraform-provider-kubernetes", "terraform-provider-helm")
def test_an_object_and_a_release_come_and_go(tool, kubernetes, deploy):
    files = {
        "providers.tf": required_providers("kubernetes", "helm"),
        "main.tf": """
            resource "kubernetes_config_map_v1" "smoke" {
              metadata { name = "smoke" }
            }
            resource "helm_release" "smoke" {
              name  = "smoke"
              chart = "./chart"
            }
        """,
        "chart/Chart.yaml": "{apiVersion: v2, name: smoke, version: 1.0.0}",
        "chart/templates/map.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: smoke-release}",
    }
    objects = ["configmap/smoke", "configmap/smoke-release"]
    stack = deploy(files, kubernetes, tool=tool)
    assert stack.state() == {"kubernetes_config_map_v1.smoke", "helm_release.smoke"}
    assert all(map(kubernetes.exists, objects))

    assert stack.destroy().returncode == 0
    assert stack.state() == set()
    assert not any(map(kubernetes.exists, objects))
