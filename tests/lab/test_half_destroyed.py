"""What keeps a destroy that has stopped from being started again, and the order of a delete and an update."""

import pytest

from lab.driver import TOOLS
from toolbox import needs

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS)]

STOPS_ONCE = """
    resource "terraform_data" "stop" {
      provisioner "local-exec" {
        when    = destroy
        command = "test -e second || { touch second; exit 1; }"
      }
    }
"""


def reported(cli, stack, rule):
    result = cli("check", str(stack.directory), "--ephemeral", "--select", rule, "--format", "json")
    return [finding["address"] for finding in result.json["findings"]]


@pytest.mark.parametrize(
    ("for_each", "fails"), [("toset([terraform_data.a[0].id])", True), ("{ a = terraform_data.a[0].id }", False)]
)
def test_ids_as_keys_stop_the_second_destroy(tool, deploy, cli, for_each, fails):
    first = STOPS_ONCE + 'resource "terraform_data" "a" { count = 1 }\n'
    stack = deploy({"main.tf": first}, tool=tool)
    (stack.directory / "more.tf").write_text(f'resource "terraform_data" "b" {{ for_each = {for_each} }}\n')
    stack.apply()
    assert reported(cli, stack, "expression-fails-at-destroy") == ["terraform_data.b"] * fails

    assert stack.destroy().returncode == 1
    assert ("Invalid for_each argument" in stack.destroy().stderr) == fails
    assert stack.destroy("-refresh=false").returncode == 0


def test_a_hook_that_reads_what_is_not_saved(tool, deploy, cli):
    main = """
        resource "terraform_data" "member" {
          input = { name = "a" }
          provisioner "local-exec" {
            when    = destroy
            command = "echo ${self.input.region}"
          }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)
    assert reported(cli, stack, "destroy-hook-cannot-run") == ["terraform_data.member"]
    assert "Unsupported attribute" in stack.destroy().stderr


@pytest.mark.parametrize("creates_first", [False, True])
def test_what_is_switched_off_goes_before_its_user_is_updated(tool, deploy, creates_first):
    main = f"""
        variable "on" {{ default = true }}
        resource "terraform_data" "held" {{
          count = var.on ? 1 : 0
          lifecycle {{ create_before_destroy = {str(creates_first).lower()} }}
        }}
        resource "terraform_data" "user" {{ input = one(terraform_data.held[*].id) }}
    """
    log = deploy({"main.tf": main}, tool=tool).apply("-var=on=false").stdout
    assert (log.index("user: Modifying") < log.index("held[0]: Destroying")) == creates_first
