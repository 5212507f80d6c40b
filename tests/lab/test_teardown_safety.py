"""The script never deletes what it promised to keep, whatever the state, the options and the environment say."""

import json

import pytest

from lab.driver import TOOLS
from lab.teardown_script import edit, run_script, tear_down, write_script
from toolbox import needs

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS)]

KEEP, BASE, FREE = (f"terraform_data.{name}" for name in ("keep", "base", "free"))
KEEP_BLOCK = 'resource "terraform_data" "keep" { input = terraform_data.base.id }'
THREE = {"main.tf": f'{KEEP_BLOCK}\nresource "terraform_data" "base" {{}}\nresource "terraform_data" "free" {{}}\n'}
PROTECTED = 'resource "terraform_data" "renamed" {\n  lifecycle { prevent_destroy = true }\n}'


def test_a_reference_that_was_removed_but_not_applied(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    edit(stack, "terraform_data.base.id", '"constant"')

    result = tear_down(cli, stack, "--keep", KEEP)
    assert result.returncode == 1
    assert {KEEP, BASE} <= stack.state()
    assert f"\n  {KEEP if tool == 'terraform' else BASE}\n" in result.stderr

    assert stack.destroy(f"-target={BASE}").returncode == 0
    assert KEEP not in stack.state()


def test_a_removed_block_that_was_not_applied(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    edit(stack, KEEP_BLOCK, f"removed {{\n  from = {KEEP}\n  lifecycle {{ destroy = false }}\n}}")

    assert tear_down(cli, stack).returncode == 1
    assert {KEEP, BASE} <= stack.state()
    assert tear_down(cli, stack, "--keep", BASE).returncode == 0
    assert stack.state() == {KEEP, BASE}

    assert f"{KEEP}: Destroying..." in stack.destroy(f"-target={BASE}").stdout
    assert stack.state() == set()


def test_a_protected_resource_that_was_renamed_without_moved(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    edit(stack, KEEP_BLOCK, PROTECTED)

    result = tear_down(cli, stack)
    assert result.returncode == 1
    assert f"does not know:\n  {KEEP}\n" in result.stderr
    assert stack.state() == {KEEP, BASE, FREE}

    by_hand = f"-target={BASE}" if tool == "terraform" else "-exclude=terraform_data.renamed"
    assert stack.destroy(by_hand).returncode == 0
    assert KEEP not in stack.state()


def test_the_advice_for_a_rename_works(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    moved = f"moved {{\n  from = {KEEP}\n  to = terraform_data.renamed\n}}"
    edit(stack, KEEP_BLOCK, f"{KEEP_BLOCK.replace('keep', 'renamed')}\n{moved}")

    assert "apply -refresh-only" in tear_down(cli, stack, "--keep", "terraform_data.renamed").stderr
    stack.apply("-refresh-only")
    assert run_script(stack, "-auto-approve").returncode == 0
    assert stack.state() == {"terraform_data.renamed", BASE}


def test_it_asks_and_takes_no_other_options(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    write_script(cli, stack, "--keep", KEEP)

    assert run_script(stack, input="y\n").returncode == 1
    assert run_script(stack, input="").returncode == 1
    assert run_script(stack, "-auto-approve", f"-target={KEEP}").returncode == 2
    assert run_script(stack, "-auto-approve", "-var").returncode == 2
    assert "TF_CLI_ARGS" in run_script(stack, "-auto-approve", env={"TF_CLI_ARGS_plan": f"-target={KEEP}"}).stderr
    assert stack.state() == {KEEP, BASE, FREE}

    assert run_script(stack, "-parallelism", "1", "-lock-timeout=5s", input="yes\n").returncode == 0
    assert stack.state() == {KEEP, BASE}
    again = run_script(stack, "-auto-approve")
    assert (again.returncode, stack.state()) == (0, {KEEP, BASE})
    assert "Nothing is left to delete" in again.stderr


def test_a_second_run_finishes_after_a_failure(tool, deploy, cli):
    main = """
        resource "terraform_data" "keep" {}
        resource "terraform_data" "source" { input = ["a"] }
        resource "terraform_data" "each" { for_each = toset(terraform_data.source.input) }
        resource "terraform_data" "stuck" {
          provisioner "local-exec" {
            when    = destroy
            command = "test -e mended"
          }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)
    edit(stack, "source.input", "source.output")

    assert tear_down(cli, stack, "--keep", KEEP).returncode == 1
    assert stack.state() == {KEEP, "terraform_data.stuck"}
    (stack.directory / "mended").touch()
    result = run_script(stack, "-auto-approve")
    assert (result.returncode, stack.state()) == (0, {KEEP}), result.stderr


def test_keys_stay_text_and_one_instance_can_stay(tool, deploy, cli):
    keys = ["it's", 'a "b".c', "$(touch injected)", "`touch injected`", "x]\\", "é *"]
    files = {
        "main.tf": f'module "m" {{\n  source = "./m"\n  for_each = toset({json.dumps(keys)})\n}}',
        "m/main.tf": THREE["main.tf"],
    }
    stack = deploy(files, tool=tool)
    kept = [f"module.m[{json.dumps(key)}]" for key in keys[1:3]]

    result = tear_down(cli, stack, *(f"--keep={call}.{KEEP}" for call in kept))

    assert result.returncode == 0, result.stderr
    assert stack.state() == {f"{call}.{name}" for call in kept for name in (KEEP, BASE)}
    assert not list(stack.directory.parent.rglob("injected"))


def test_an_instance_that_stays_can_be_the_trigger_of_what_goes(tool, deploy, cli):
    main = """
        resource "terraform_data" "keep" { count = 2 }
        resource "terraform_data" "free" {
          lifecycle { replace_triggered_by = [terraform_data.keep[0]] }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)

    result = tear_down(cli, stack, "--keep", f"{KEEP}[0]")

    assert (result.returncode, stack.state()) == (0, {f"{KEEP}[0]"}), result.stderr


def test_variables_that_change_what_exists(tool, deploy, cli):
    main = """
        variable "size" { default = 0 }
        variable "password" {
          sensitive = true
          ephemeral = true
          default   = ""
        }
        resource "terraform_data" "base" {}
        resource "terraform_data" "free" { count = var.size }
        resource "terraform_data" "keep" {
          count = var.size
          input = terraform_data.base.id
          lifecycle { prevent_destroy = true }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)
    stack.apply("-var=size=1")

    assert tear_down(cli, stack).returncode == 1
    assert len(stack.state()) == 3
    assert "Give the variable password" in tear_down(cli, stack, "--var=size=1", "--var=password=hunter2").stderr
    result = run_script(stack, "-auto-approve", "-var", "password=hunter2")
    assert (result.returncode, stack.state()) == (0, {f"{KEEP}[0]", BASE}), result.stderr


def test_a_deposed_object_of_what_stays_is_not_deleted(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    path = stack.directory / "terraform.tfstate"
    state = json.loads(path.read_text())
    for resource in state["resources"]:
        if resource["name"] != "base":
            resource["instances"].append({**resource["instances"][0], "deposed": "0000abcd"})
    path.write_text(json.dumps(state))

    result = tear_down(cli, stack, "--keep", KEEP)

    assert result.returncode == 0, result.stderr
    objects = {each["name"]: len(each["instances"]) for each in json.loads(path.read_text())["resources"]}
    assert objects == {"keep": 2, "base": 1}


def test_an_errored_plan_is_not_applied(tool, deploy, cli):
    stack = deploy(THREE, tool=tool)
    edit(stack, '"free" {}', '"free" {\n  input = file("missing")\n}')
    write_script(cli, stack)

    result = run_script(stack, "-auto-approve")

    assert (result.returncode, stack.state()) == (1, {KEEP, BASE, FREE})
    assert "The plan failed" in result.stderr


def test_forget_backs_up_asks_and_runs_no_hook(tool, deploy, cli):
    main = """
        resource "terraform_data" "builder" {}
        resource "terraform_data" "image" {
          input = terraform_data.builder.id
          provisioner "local-exec" {
            when    = destroy
            command = "touch image-deleted"
          }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)
    write_script(cli, stack, "--forget", "terraform_data.image")

    refused = run_script(stack, input="no\n")
    assert "will now be deleted:\n  terraform_data.builder\n" in refused.stderr
    assert len(stack.state()) == 2

    result = run_script(stack, input="yes\nyes\n")
    assert (result.returncode, stack.state()) == (0, set()), result.stderr
    assert not (stack.directory / "image-deleted").exists()
    backup = max(stack.directory.glob("before-teardown-*.tfstate"))
    assert {each["name"] for each in json.loads(backup.read_text())["resources"]} == {"builder", "image"}
    assert backup.stat().st_mode & 0o077 == 0
