import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import destroylint
from destroylint.adoption import recipes

PROJECT = Path(__file__).resolve().parents[2]
SETTINGS, BASELINE = Path(".destroylint.yaml"), Path(".destroylint-baseline.json")
MISTAKE = 'resource "aws_db_instance" "{}" {{}}\n'
GUARDED = 'variable "size" {}\nresource "aws_lb" "web" { enable_deletion_protection = true }\n'
REPOSITORY = {
    "envs/prod/app/main.tf": GUARDED + MISTAKE.format("old"),
    "envs/prod/db/main.tf": GUARDED,
    "envs/staging/main.tf": GUARDED,
    "envs/preview/main.tf": MISTAKE.format("old"),
    "service/main.tf": GUARDED,
    "service/vars/production.tfvars": "size = 2",
    "service/vars/review.tfvars": "size = 1",
}


def items():
    return yaml.safe_load(SETTINGS.read_text())["paths"]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_then_check_passes_and_a_new_mistake_fails(write, cli):
    write(REPOSITORY)
    assert cli("check").code == 1
    before = everything()
    outcome = cli("init")
    assert outcome.code == 0
    assert "accepts 2 errors" in outcome.out
    assert {path: data for path, data in everything().items() if path not in (SETTINGS, BASELINE)} == before
    report = destroylint.check()
    assert (report.exit_code, report.findings, report.problems) == (0, (), ())
    write({"envs/prod/db/new.tf": MISTAKE.format("new")})
    assert cli("check").code == 1


def test_what_is_only_suggested_is_a_comment_that_works_once_uncommented(write, cli):
    write(REPOSITORY)
    cli("init")
    assert items() == [
        {"path": "envs/prod", "permanent": True},
        {"path": "service", "environments": "$root/vars/*.tfvars"},
    ]
    SETTINGS.write_text(re.sub(r"(?m)^  # (- |  )", r"  \1", SETTINGS.read_text()))
    assert items()[2:] == [
        {"path": "envs/preview", "ephemeral": True},
        {"path": "service", "environments": {"review": {"ephemeral": True}}},
        {"path": "envs/staging", "keep": "aws_lb.web"},
        {"path": "service", "keep": "aws_lb.web"},
    ]
    jsonschema.validate(yaml.safe_load(SETTINGS.read_text()), cli("schema", "settings").json)
    assert cli("check").code != 2


@pytest.mark.parametrize(
    "files",
    [
        ["dev.tfvars", "prod.tfvars", "terraform.tfvars"],
        ["envs/dev/terraform.tfvars", "envs/prod/terraform.tfvars"],
        ["envs/common.tfvars", "envs/dev.tfvars", "envs/prod.tfvars"],
        ["no.tfvars", "a[1], #b.tfvars"],
    ],
)
def test_the_written_environments_are_the_guessed_ones(write, cli, files):
    write({"main.tf": GUARDED + MISTAKE.format("old"), **dict.fromkeys(files, "size = 1")})
    guessed = destroylint.check()
    cli("init")
    report = destroylint.check()
    assert (report.coverage.guessed_environments, report.coverage.unread_values, report.problems) == ((), (), ())
    assert tuple(each.finding for each in report.ignored) == guessed.findings


def test_a_root_says_nothing_of_another_below_it(write, cli):
    backend = 'terraform {\n backend "s3" {\n bucket = "b"\n key = "prod/net"\n }\n}\n'
    write({"net/main.tf": backend + GUARDED, "net/a.tfvars": "size = 1", "net/tools/main.tf": GUARDED})
    assert cli("init").code == 0
    assert items() is None


@pytest.mark.parametrize("name", ["prod [eu]", "prod: #1", "!prod", "prod\nephemeral: true", "pröd-prod"])
def test_a_folders_name_stays_text(write, cli, name):
    write({f"{name}/main.tf": GUARDED, f"{name.replace('prod', 'test')}/main.tf": GUARDED})
    assert cli("init").code == 0
    assert yaml.safe_load(SETTINGS.read_text()).keys() == {"version", "baseline", "paths"}
    assert destroylint.check().problems == ()


def test_nothing_is_overwritten(write, cli):
    write(REPOSITORY)
    cli("init")
    write({"service/new.tf": MISTAKE.format("new")})
    before = everything()
    outcome = cli("init")
    assert everything() == before
    assert "fails on findings that the baseline lacks" in outcome.out


@pytest.mark.parametrize(("settings", "baseline"), [("keep: []\n", BASELINE), ("baseline: own.json\n", "own.json")])
def test_existing_settings_get_only_a_baseline(write, cli, settings, baseline):
    write({"main.tf": MISTAKE.format("old"), SETTINGS: settings})
    out = cli("init").out
    assert SETTINGS.read_text() == settings
    assert ("add this line" in out) == (baseline == BASELINE) != ("passes now" in out)
    assert cli("check", "--baseline", baseline).code == 0


@pytest.mark.parametrize("files", [{"README.md": ""}, {"main.tf": GUARDED, BASELINE: "{"}])
def test_a_start_that_fails_leaves_nothing(write, cli, files):
    write(files)
    before = everything()
    assert cli("init").code == 2
    assert everything() == before


def test_a_file_that_cannot_be_read_is_named_and_not_passed(write, cli):
    write({"good/main.tf": GUARDED, "bad/main.tf": "resource {{"})
    outcome = cli("init")
    assert (outcome.code, cli("check").code) == (2, 2)
    assert "bad/main.tf:1: error" in outcome.out
    assert "passes" not in outcome.out


def test_the_recipes_are_those_of_the_manual_and_fit_the_host(write, cli):
    manual = (PROJECT / "docs/ci.md").read_text()
    assert all(f"```yaml\n{each}```" in manual for each in (recipes.HOOK, recipes.GITHUB, recipes.GITLAB))
    write({"main.tf": GUARDED})
    assert f"{recipes.HOOK}\n{recipes.GITHUB}" in cli("init").out
    write({".gitlab-ci.yml": ""})
    assert f"{recipes.HOOK}\n{recipes.GITLAB}" in cli("init").out
