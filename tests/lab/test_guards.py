"""Protections that stop too much, or too little."""

import pytest

from lab.driver import TOOLS
from lab.remedies import fix, warnings
from lab.teardown_script import tear_down
from toolbox import needs

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS)]


def test_prevent_destroy_stops_everything_and_the_script_deletes_the_rest(tool, deploy, cli):
    main = """
        resource "terraform_data" "base" {}
        resource "terraform_data" "mid" { input = terraform_data.base.id }
        resource "terraform_data" "keep" {
          input = terraform_data.mid.id
          lifecycle { prevent_destroy = true }
        }
        resource "terraform_data" "child" { input = terraform_data.keep.id }
        resource "terraform_data" "sibling" { input = terraform_data.base.id }
        resource "terraform_data" "free" {}
    """
    stack = deploy({"main.tf": main}, tool=tool)
    assert warnings(cli, stack) == {("prevent-destroy-needs-exclusion", "terraform_data.keep")}

    assert "nstance cannot be destroyed" in stack.destroy().stderr
    assert len(stack.state()) == 6

    assert tear_down(cli, stack).returncode == 0
    assert stack.state() == {"terraform_data.keep", "terraform_data.mid", "terraform_data.base"}


@needs("terraform-provider-kubernetes")
def test_a_guard_that_does_not_cover(tool, kubernetes, deploy, cli):
    main = f"""
        terraform {{
          required_providers {{
            kubernetes = {{ source = "registry.terraform.io/hashicorp/kubernetes" }}
          }}
        }}
        resource "kubernetes_config_map_v1" "precious" {{
          metadata {{ name = "precious-{tool}" }}
        }}
        resource "terraform_data" "guard" {{
          provisioner "local-exec" {{
            when    = destroy
            command = "test -e allowed || exit 1"
          }}
        }}
    """
    precious = f"configmap/precious-{tool}"
    stack = deploy({"main.tf": main}, kubernetes, tool=tool)
    assert warnings(cli, stack) == {("destroy-guard-does-not-cover", "terraform_data.guard")}

    assert stack.destroy().returncode == 1
    assert not kubernetes.exists(precious)

    stack.apply()
    assert tear_down(cli, stack).returncode == 1
    assert kubernetes.exists(precious)

    fix(cli, stack)
    assert warnings(cli, stack) == set()
    assert stack.destroy().returncode == 1
    assert kubernetes.exists(precious)

    (stack.directory / "allowed").touch()
    assert stack.destroy().returncode == 0
    assert not kubernetes.exists(precious)
