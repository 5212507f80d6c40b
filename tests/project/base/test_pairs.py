"""Which roots are compared, and with what."""

import pytest

from changed import BASE, backend, caused, data, listed, trigger
from hazards import call, found, problems

LEFT = "change-leaves-resources-running"
SWITCHED = 'variable "v" { default = 0 }\n' + trigger("var.v")


def environments(*names):
    return "paths:\n  path: .\n  environments:\n" + "".join(f"    {n}: {{var_files: {n}.tfvars}}\n" for n in names)


@pytest.mark.parametrize("state", [backend("app"), 'terraform {\n  backend "s3" {}\n}\n', 'provider "aws" {}\n'])
def test_a_folder_can_move(state, edit, cli):
    edit({"old/main.tf": state + data() + data("b") + data("c")}, {"new/main.tf": state + data() + data("c")})
    assert listed(cli) == listed(cli, "new") == ["delete new:terraform_data.b"]


def test_two_folders_can_swap(edit, cli):
    one, two = backend("one") + data("a"), backend("two") + data("b")
    edit({"a/main.tf": one, "b/main.tf": two}, {"a/main.tf": two, "b/main.tf": one})
    assert listed(cli) == []


def test_a_root_becomes_a_module_of_one_with_its_backend(edit, cli):
    edit({"app/main.tf": backend("k") + data()}, {"app/main.tf": data(), "live/main.tf": backend("k") + call("../app")})
    assert listed(cli) == ["delete live:terraform_data.a"]


@pytest.mark.parametrize("paths", [(), ("gone",)])
def test_a_removed_root_has_one_finding(paths, edit, cli):
    other = {"other/main.tf": backend("other") + data()}
    edit({"gone/main.tf": backend("gone") + data() + data("b"), **other}, other)
    assert listed(cli, *paths) == ["forget gone:terraform_data.a", "forget gone:terraform_data.b"]
    outcome = cli("check", *BASE, *paths)
    assert (outcome.code, found(outcome, "rule", "root", "address", "action")) == (
        1,
        [(LEFT, "gone", "gone", "forget")],
    )
    assert listed(cli, "other") == []


@pytest.mark.parametrize("after", [{}, {"m/main.tf": data(), "app/m.tf": call("../m")}], ids=["goes", "gains-a-caller"])
def test_a_module_that_nothing_called_is_no_removed_root(after, edit, cli):
    edit({"m/main.tf": data(), "app/main.tf": data()}, {"app/main.tf": data(), **after})
    assert listed(cli) == []


def test_a_unit_that_moves_takes_its_key_along(edit, cli):
    key = '"${path_relative_to_include()}/state"'
    shared = {
        "root.hcl": f'remote_state {{\n backend = "s3"\n config = {{ bucket = "b", key = {key} }}\n}}',
        "m/main.tf": 'terraform {\n backend "s3" {}\n}\n' + data(),
    }
    unit = 'include { path = find_in_parent_folders("root.hcl") }\nterraform { source = "../m" }\n'
    edit({"a/terragrunt.hcl": unit, **shared}, {"b/terragrunt.hcl": unit, **shared})
    assert listed(cli) == ["forget a:terraform_data.a"]


def test_an_included_file_reaches_its_units(edit, cli):
    unit = 'include { path = find_in_parent_folders("root.hcl") }\nterraform { source = "../m" }\n'
    same = {"a/terragrunt.hcl": unit, "b/terragrunt.hcl": unit + "inputs = { v = 9 }", "m/main.tf": SWITCHED}
    edit(*({**same, "root.hcl": f'inputs = {{ v = [run_cmd("x"), {number}] }}'} for number in (1, 2)))
    assert listed(cli) == ["replace a:terraform_data.a"]


def test_each_environment_is_compared(edit, cli):
    same = {"main.tf": SWITCHED, ".destroylint.yaml": environments("dev", "prod"), "dev.tfvars": "v = 1"}
    edit({**same, "prod.tfvars": "v = 1"}, {**same, "prod.tfvars": "v = 2"})
    assert listed(cli) == ["replace terraform_data.a in prod"]
    assert listed(cli, "--environment", "dev") == []


def test_a_first_environment_removes_none_and_hides_nothing(edit, cli):
    after = {"main.tf": SWITCHED, ".destroylint.yaml": environments("dev"), "dev.tfvars": "v = 1"}
    edit(SWITCHED + data("b"), after)
    assert listed(cli) == ["delete terraform_data.b in dev"]


@pytest.mark.parametrize(
    ("prod", "expected"),
    [({}, "forget terraform_data.a in prod"), ({"prod.tfvars": "v = 3"}, "replace terraform_data.a in prod")],
)
def test_an_environment_is_removed_only_with_its_files(prod, expected, edit, cli):
    same = {"main.tf": SWITCHED, "dev.tfvars": "v = 1"}
    before = {**same, "prod.tfvars": "v = 2", ".destroylint.yaml": environments("dev", "prod")}
    edit(before, {**same, **prod, ".destroylint.yaml": environments("dev")})
    assert listed(cli) == [expected]


def test_a_removed_root_leaves_each_environment_running(edit, cli):
    root = backend("k") + 'variable "n" {}\n' + data(body="count = var.n")
    other = {"other/main.tf": data()}
    edit({"gone/main.tf": root, "gone/dev.tfvars": "n = 0", "gone/prod.tfvars": "n = 1", **other}, other)
    assert listed(cli) == ["forget gone:terraform_data.a[0] in prod"]
    assert list(caused(cli)) == [LEFT]


def test_tofu_files_choose_the_tool(edit, cli):
    module = {"m/main.tf": data()}
    edit({"main.tofu": call("./m"), **module}, {"main.tofu": call("./m", body="count = 1\n"), **module})
    assert listed(cli) == ["move module.m.terraform_data.a"]
    assert listed(cli, "--tool", "terraform") == ["delete module.m.terraform_data.a"]


@pytest.mark.parametrize("name", ["b.tf", "terraform.tfvars", ".destroylint.yaml"])
def test_a_file_that_was_broken_at_the_base_does_not_block_its_repair(name, edit, cli):
    code = {"main.tf": SWITCHED + trigger("try(terraform_data.b.id, 1)", "c"), "b.tf": data("b")}
    edit({**code, name: "{ broken ["}, {name: "", **code})
    outcome = cli("check", *BASE)
    assert (outcome.code, caused(cli), listed(cli)) == (0, {}, [])
    [problem] = problems(outcome)
    assert problem.startswith(name)
    assert "at the base" in problem


def test_a_file_that_is_broken_now_is_no_delete(edit, cli):
    edit({"main.tf": "", "b.tf": data()}, {"main.tf": "", "b.tf": "{ broken ["})
    outcome = cli("changes", *BASE)
    assert (outcome.code, outcome.json["changes"]) == (2, [])
