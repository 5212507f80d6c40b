"""`terraform.workspace` and Terragrunt's `get_env`."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import destroylint
from changed import listed, trigger
from hazards import GUARDED, SWITCHED, check, found, group

BY_WORKSPACE = 'resource "aws_autoscaling_group" "a" { protect_from_scale_in = terraform.workspace == "live" }\n'
BY_DEFAULT = {"main.tf": SWITCHED, "terragrunt.hcl": '\ninputs = { protect = get_env("PROTECT", "true") }\n'}
SETTINGS = ".destroylint.yaml"
FIX = ("--ephemeral", "--fix", "--unsafe-fixes")


def test_the_workspace(write, cli):
    write({"main.tf": 'module "m" { source = "./m" }', "m/main.tf": BY_WORKSPACE})
    assert [len(found(check(cli, *flags), "rule")) for flags in ((), ("--workspace", "live"))] == [0, 1]
    assert len(destroylint.check(workspace="live").findings) == 1
    write({SETTINGS: "paths: {path: ., environments: {a: {workspace: live}, b: {workspace: other}}}"})
    assert found(check(cli), "environments") == [["a"]]
    assert found(check(cli, "--workspace", "other"), "rule") == []


def test_get_env(write, cli, monkeypatch):
    monkeypatch.setenv("PROTECT", "false")
    write(BY_DEFAULT)
    assert found(check(cli), "file", "line") == [("terragrunt.hcl", 2)]
    assert destroylint.check(get_env={"PROTECT": "false"}).findings == ()
    write({SETTINGS: "get_env: {PROTECT: false}"})
    assert found(check(cli), "rule") == []
    assert len(found(check(cli, "--get-env", "PROTECT=true"), "rule")) == 1


def test_no_fix_rests_on_a_default(write, cli):
    code = SWITCHED + group("sure")
    write(BY_DEFAULT | {"main.tf": code})
    (left,) = check(cli, *FIX).json["findings"]
    assert (left["address"], left["fix"]["safety"]) == ("aws_autoscaling_group.workers", "manual")
    assert "rests on the default of get_env" in left["fix"]["description"]
    assert Path("main.tf").read_text() != code


def test_no_fix_weakens_what_another_value_would_protect(write, cli):
    code = 'resource "aws_lb" "a" {\n  enable_deletion_protection = true\n}\n'
    write({"main.tf": code, "terragrunt.hcl": 'prevent_destroy = get_env("KEEP", "no") == "yes"'})
    cli("check", *FIX)
    assert Path("main.tf").read_text() == code
    cli("check", *FIX, "--get-env", "KEEP=no")
    assert "false" in Path("main.tf").read_text()


def test_a_teardown_takes_no_default_and_holds_to_a_given_value(write, cli):
    write({"db/main.tf": trigger(1), "db/terragrunt.hcl": 'prevent_destroy = get_env("KEEP", "no") == "yes"'})
    assert "There is nothing to delete" in cli("teardown").out
    script = cli("teardown", "--get-env", "KEEP=not-now").out
    assert "entry 'terraform_data.a'" in script
    assert "not-now" not in script
    write({"run.sh": script, "bin/terragrunt": "#!/bin/sh\necho reached >&2; exit 1\n"})
    Path("bin/terragrunt").chmod(0o755)
    path = f"{Path('bin').resolve()}:{os.environ['PATH']}"
    for value, said in [("yes", "written for another value of KEEP"), ("not-now", "reached")]:
        done = subprocess.run(["sh", "run.sh"], env={"PATH": path, "KEEP": value}, capture_output=True, text=True)
        assert done.returncode and said in done.stderr


def test_one_script_cannot_have_two_values(write, cli):
    write({f"{name}/{file}": text for name in "ab" for file, text in BY_DEFAULT.items()})
    write({SETTINGS: "paths: [{path: a, get_env: {X: 1}}, {path: b, get_env: {X: 2}}]"})
    assert "one value of X" in cli("teardown").err
    assert cli("teardown", "--get-env", "X=1").code == 0


@pytest.mark.parametrize(("settings", "flags"), [("workspace: live", ()), ("workspace: b", ("--workspace", "live"))])
def test_a_script_is_bound_to_the_given_workspace(write, cli, settings, flags):
    write({"main.tf": GUARDED, ".terraform/environment": "selected", SETTINGS: settings})
    (line,) = re.findall(r"check place .*", cli("teardown", *flags).out)
    assert "live" in line
    assert "selected" not in line


def test_saying_where_a_root_runs_is_no_change(edit, cli):
    code = trigger("terraform.workspace")
    edit({"main.tf": code, SETTINGS: "workspace: a"}, {"main.tf": code + "\n", SETTINGS: "workspace: b"})
    assert listed(cli) == []


def test_a_file_that_a_value_chooses_reaches_its_unit(edit, cli):
    files = {
        "app/terragrunt.hcl": 'inputs = read_terragrunt_config("../${get_env("STAGE", "dev")}.hcl").locals',
        "app/main.tf": 'variable "size" {}\n' + trigger("var.size"),
        "dev.hcl": "locals { size = 1 }",
        "qa.hcl": "locals { size = 1 }",
    }
    edit(files, files | {"qa.hcl": "locals { size = 2 }"})
    assert listed(cli) == []
    assert listed(cli, "--get-env", "STAGE=qa") == ["replace app:terraform_data.a"]
