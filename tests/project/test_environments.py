"""Environments from the variable files beside a root, and from globs in the settings."""

from pathlib import Path

import pytest

import destroylint
from changed import caused, listed, trigger
from destroylint.load.discovery.environments import MOST_ENVIRONMENTS, find_environments
from destroylint.load.reader import Reader
from hazards import SWITCHED, check, found, problems
from repository import commit, git

ON, OFF, OTHER = "protect = true\n", "protect = false\n", "size = 1\n"
ROOT = {"main.tf": SWITCHED + 'variable "size" { default = 0 }\n'}
BALANCER = (
    'variable "protect" { default = false }\nresource "aws_lb" "web" { enable_deletion_protection = var.protect }\n'
)
SIZED = 'variable "size" { default = 0 }\n' + trigger("var.size")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"dev.tfvars": ON, "envs/prod.tfvars.json": '{"size": 1}'}, {"dev": "dev", "prod": "envs/prod"}),
        (
            {"env/weu-prod01/terraform.tfvars": ON, "env/weu-prod01/backend.tfvars": ON},
            {"weu-prod01": "env/weu-prod01/terraform"},
        ),
        ({"terraform.tfvars": ON, "a.auto.tfvars": ON}, {}),
        ({"example.tfvars": ON, "examples/ha.tfvars": ON, "tests/a.tfvars": ON, "prod.sample.tfvars": ON}, {}),
        ({"dev.s3.tfvars": ON + 'key = "a"', "backend/dev.tfvars": ON, "other.tfvars": "unknown = 1"}, {}),
        ({"a/main.tf": "", "a/envs/dev.tfvars": ON, "b/terragrunt.hcl": "", "b/dev.tfvars": ON}, {}),
        ({"terragrunt.hcl": "", "dev.tfvars": ON}, {}),
        ({"common.tfvars": ON}, {}),
        (
            {"envs/common.tfvars": ON, "secrets.tfvars": ON, "envs/a.tfvars": ON, "envs/shared-services.tfvars": ON},
            {"a": "secrets envs/common envs/a", "shared-services": "secrets envs/common envs/shared-services"},
        ),
        (
            {"dev.tfvars": ON, "prod.tfvars": ON, "prod.secrets.tfvars": ON, "secrets/dev.tfvars": ON},
            {"dev": "secrets/dev dev", "prod": "prod.secrets prod"},
        ),
        (
            {"dev/a.tfvars": ON, "dev/b.tfvars": OTHER, "qa/common.tfvars": ON, "qa/a.tfvars": ON, "qa/b.tfvars": ON},
            {"dev": "dev/a dev/b", "qa/a": "qa/common qa/a", "qa/b": "qa/common qa/b"},
        ),
        ({"deploy/a.tfvars": ON, "deploy/b.tfvars": OTHER}, {"a": "deploy/a", "b": "deploy/b"}),
        ({"eu/app.tfvars": ON, "us/app.tfvars": ON}, {"eu/app": "eu/app", "us/app": "us/app"}),
        ({"dev.tfvars": "# the defaults", "prod.tfvars": ON}, {"dev": "dev", "prod": "prod"}),
    ],
)
def test_layouts(write, files, expected):
    root = write(ROOT | files)
    environments = find_environments(root, Reader(), lambda _: False).environments
    assert {
        name: " ".join(path.relative_to(root).as_posix().partition(".tfvars")[0] for path in paths)
        for name, paths in environments.items()
    } == expected


def test_the_folders_of_an_examples_root_are_examples(write):
    write({"examples/main.tf": SWITCHED, "examples/vm/100-simple/configuration.tfvars": ON})
    assert destroylint.check().coverage.guessed_environments == ()


@pytest.mark.parametrize("named", [(), ("prod.tfvars",)])
def test_a_file_beside_the_root_is_an_environment(write, cli, named):
    write({"main.tf": BALANCER, "prod.tfvars": ON, "example.tfvars": ON})
    outcome = cli("check", "--ephemeral", "--format", "json", *named)
    assert found(outcome, "severity", "file", "environments") == [("error", "prod.tfvars", ["prod"])]
    text = " ".join(cli("check", "--ephemeral", *named).out.split())
    assert "guessed from variable files: prod" in text
    assert "example.tfvars" in text


def test_the_flag_picks_a_guessed_environment(write, cli):
    write(ROOT | {"dev.tfvars": OFF, "qa.tfvars": ON})
    assert found(check(cli, "--environment", "qa"), "environments") == [["qa"]]
    assert found(check(cli, "--environment", "dev"), "environments") == []
    assert "'dev'" in check(cli, "--environment", "deb").err
    assert cli("teardown", "--environment", "qa").code == cli("order", "--environment", "qa").code == 2
    assert cli("teardown").code == cli("order").code == 0


@pytest.mark.parametrize(
    ("settings", "given"),
    [("var_files: []", ()), ("var_files: dev.tfvars", ()), ("", ("dev.tfvars",))],
)
def test_nothing_is_guessed_where_files_are_given(write, settings, given):
    write(ROOT | {"dev.tfvars": OFF, "qa.tfvars": ON, ".destroylint.yaml": settings})
    report = destroylint.check(var_files=given)
    assert (report.findings, report.coverage.guessed_environments) == ((), ())
    assert "qa.tfvars" in report.coverage.unread_values


def test_a_broken_file_is_an_error_until_it_is_excluded(write, cli):
    write(ROOT | {"qa.tfvars": "protect = {{ PROTECT }}\n"})
    assert (check(cli).code, problems(check(cli))[0][:12]) == (2, "qa.tfvars:1:")
    write({".destroylint.yaml": "exclude: qa.tfvars"})
    assert check(cli).code == 0


def test_too_many_leave_production_in_and_are_named(write):
    write(ROOT | {f"a{number}.tfvars": OFF for number in range(MOST_ENVIRONMENTS)} | {"prod.tfvars": OFF})
    coverage = destroylint.check(select="aws-asg-scale-in-protection").coverage
    assert "prod" in coverage.guessed_environments
    assert coverage.unread_values == ("a9.tfvars",)


def test_a_guess_does_not_make_a_file_ephemeral(write, cli):
    environments = "paths: {path: ., environments: {dev: {ephemeral: true}, live: {}}}"
    write({"main.tf": BALANCER, "dev.tfvars": ON, "live.tfvars": OFF, ".destroylint.yaml": environments})
    outcome = cli("check", "--fix", "--unsafe-fixes", "--format", "json")
    assert found(outcome, "severity", "environments") == [("error", ["dev"])]
    assert Path("dev.tfvars").read_text() == ON


@pytest.mark.parametrize("flags", [(), ("--environment", "dev")])
def test_a_fix_lands_in_a_guessed_file(write, cli, flags):
    write({"main.tf": BALANCER, "dev.tfvars": ON})
    assert cli("check", "--ephemeral", "--fix", "--unsafe-fixes", *flags).code == 0
    assert Path("dev.tfvars").read_text() == OFF


def test_globs_in_the_settings(write, cli):
    settings = """
        paths:
          - {path: app, environments: ["vars/*/common.tfvars", "$root/env-*.tfvars"]}
          - {path: app, environments: {qa: {severity: {"*": error}}}}
    """
    write({"app/main.tf": SWITCHED, ".destroylint.yaml": settings, "app/env-dev.tfvars": OFF})
    write({f"vars/{name}/common.tfvars": ON for name in ("dev", "qa", "uat")})
    assert found(check(cli), "severity", "environments") == [("error", ["qa"])]
    assert found(check(cli, "--environment", "dev"), "file") == []
    assert found(check(cli, "--environment", "uat"), "file") == ["vars/uat/common.tfvars"]
    assert cli("teardown", "app", "--environment", "uat").code == 0


def test_a_glob_of_variable_files(write, cli):
    write(ROOT | {".destroylint.yaml": "var_files: vars/**/*.tfvars"})
    assert problems(check(cli))[0].startswith("vars/**/*.tfvars")
    write({"vars/a.tfvars": OFF, "vars/b/c/d.tfvars": ON})
    assert found(check(cli), "file") == ["vars/b/c/d.tfvars"]


def test_a_list_of_names_is_no_glob(write, cli):
    write(ROOT | {".destroylint.yaml": "paths: {path: ., environments: [dev, prod]}"})
    assert ".destroylint.yaml:1: expected names with their settings, or a glob" in check(cli).err


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"env/a/terraform.tfvars": "size = 1"}, {"env/a/terraform.tfvars": "size = 2"}, ["replace a"]),
        ({}, {"a.tfvars": "size = 1"}, []),
        ({"a.tfvars": "size = 1"}, {"a.tfvars": "size = 1", "b.tfvars": "size = 2"}, []),
        ({"a.tfvars": "size = 1", "b.tfvars": "size = 2"}, {"a.tfvars": "size = 1"}, ["forget b"]),
        ({"a.tfvars": "size = 1"}, {}, ["forget a"]),
        ({"a.tfvars": "size = 1"}, {"a.tfvars": ""}, ["replace a"]),
        ({"a.tfvars": "size = 1"}, {"envs/a.tfvars": "size = 2"}, ["replace a"]),
        ({"a.tfvars": "size = 1"}, {"a.tfvars": "size = 2", ".destroylint.yaml": "var_files: []"}, ["replace a"]),
        ({"a.tfvars": "size = 1"}, {"a.tfvars": "size = 2", ".destroylint.yaml": "exclude: a.tfvars"}, ["replace a"]),
    ],
)
def test_since_a_base(edit, cli, before, after, expected):
    edit({"main.tf": SIZED} | before, {"main.tf": SIZED} | after)
    assert [each.replace("terraform_data.a in ", "") for each in listed(cli) if " in " in each] == expected


@pytest.mark.parametrize(("name", "where"), [("production.tfvars", " in production"), ("terraform.tfvars", "")])
def test_a_renamed_file_is_the_same_environment(edit, cli, name, where):
    edit({"main.tf": SIZED + trigger(1, "b"), "prod.tfvars": OTHER}, {"main.tf": SIZED, name: OTHER})
    assert listed(cli) == [f"delete terraform_data.b{where}"]


def test_a_deleted_match_of_a_glob_is_a_removed_environment(edit, cli):
    both = {"app/main.tf": SIZED, "vars/a.tfvars": OTHER}
    both[".destroylint.yaml"] = "paths: {path: app, environments: vars/*.tfvars}"
    edit(both | {"vars/b.tfvars": OTHER}, both)
    assert caused(cli) == {"change-leaves-resources-running": "warning"}


def test_the_hook_follows_a_changed_and_a_deleted_file(write, cli):
    write({"app/main.tf": SIZED + SWITCHED, "app/envs/a.tfvars": OFF, "app/envs/b.tfvars": OFF})
    commit()
    git("rm", "app/envs/b.tfvars")
    assert found(cli("hook", "--format", "json"), "action", "environments") == [("forget", ["b"])]
    write({"app/envs/a.tfvars": ON})
    assert ["a"] in found(cli("hook", "--format", "json", "app/envs/a.tfvars"), "environments")
    assert "guessed from variable files: a and b" in cli("changes", "--base", "HEAD").out
