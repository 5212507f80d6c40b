"""The script as text. tests/lab runs it against real states."""

import json
import os
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from destroylint.teardown.script.text import comment, word
from toolbox import needs

EVERYTHING = """
terraform {
  backend "s3" {}
}
variable "note" {}
variable "key" { sensitive = true }
variable "db_password" {}
resource "aws_s3_bucket" "b" { for_each = toset(["it's", "$(x)", "`y`"]) }
resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
resource "kubernetes_ingress_v1" "web" {
  spec { ingress_class_name = "alb" }
}
resource "a" "image" { from = aws_s3_bucket.b }
module "x" { source = "example/x/aws" }
"""
FLAGS = [
    [],
    ["--keep=*"],
    ["--keep=module.x"],
    ["--forget=a.image", "--keep=aws_s3_bucket.*", "--keep=kubernetes_*", "--keep=module.x"],
    ['--keep=aws_s3_bucket.b["$(x)"]', "--forget=a.image", "--var=note=a'b\n$c", "--var=key=hunter2"],
]


@needs("shellcheck")
@pytest.mark.parametrize("tool", ["terraform", "tofu"])
@pytest.mark.parametrize("flags", FLAGS)
def test_shellcheck_finds_nothing(script, tool, flags):
    text = script(EVERYTHING, "--tool", tool, *flags).text
    result = subprocess.run(["shellcheck", "-"], input=text, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@needs("sh")
@given(st.text(st.sampled_from("'\"$`\\\n #(){}*;!aé"), max_size=12))
def test_text_stays_text(text):
    program = f"# {comment(text)}\nprintf %s {word(text)}"
    assert subprocess.run(["sh", "-c", program], capture_output=True).stdout.decode() == text


def test_a_directory_name_cannot_leave_its_comment(script):
    text = script({"a\nrm x/main.tf": 'resource "a" "b" {}'}, "a\nrm x").text
    assert text.splitlines()[1].endswith("a\\nrm x")


def test_secret_variables_are_not_written(script):
    text = script(
        EVERYTHING, "--var=note=plain", "--var=key=hunter2", "--var=db_password=hunter2", "--var=other=1"
    ).text
    assert "'-var=note=plain'" in text
    assert "hunter2" not in text
    assert "other=1" not in text


def test_a_value_that_only_a_child_module_calls_sensitive_is_not_written(script):
    files = {
        "main.tf": """
            variable "word" {}
            module "m" {
              source = "./m"
              given  = "x${var.word}"
            }
            resource "a" "b" { for_each = toset(["kept", var.word]) }
            resource "a" "free" {}
        """,
        "m/main.tf": 'variable "given" { sensitive = true }',
    }
    result = script(files, "--var=word=hunter2", '--keep=a.b["kept"]')
    assert "Give the variable word again" in result.text
    assert "hunter2" not in result.text + result.warnings


def test_only_opentofu_is_given_exclude(script):
    assert "-exclude" in script(EVERYTHING, "--keep=a.image", "--tool=tofu").text
    assert "-exclude" not in script(EVERYTHING, "--keep=a.image").text


def test_tofu_files_choose_the_tool(script, refusal):
    files = {"main.tofu": 'resource "a" "b" {}'}
    assert "tofu plan" in script(files).text
    assert "Use --tool tofu" in refusal(files, "--tool=terraform")


@needs("sh")
def test_a_missing_program_stops_it_at_once(script, tmp_path):
    text = script('resource "a" "b" {}').text
    result = subprocess.run(
        [shutil.which("sh")], input=text, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.strip()) == (1, "This script needs terraform.")


# Lists one resource until it is applied, and plans to delete what the test says.
PRETENDER = """#!/bin/sh
case $1 in
  state) [ -e applied ] || echo a.b ;;
  show) cat shown.json ;;
  apply) : >applied ;;
esac
"""


@needs("sh", "python3", "awk")
@pytest.mark.parametrize(("deleted", "code"), [("a.b", 0), ("aws_s3_bucket.state", 1)])
def test_the_lists_guard_the_backend_without_the_record_of_init(script, tmp_path, deleted, code):
    change = {"address": deleted, "type": deleted.split(".")[0], "change": {"actions": ["delete"], "before": {}}}
    files = {
        "main.tf": 'terraform {\n backend "s3" { bucket = "s" }\n}\nresource "a" "b" {}',
        "state.tf": 'resource "aws_s3_bucket" "state" { bucket = "s" }',
        "shown.json": json.dumps({"format_version": "1.2", "resource_changes": [change]}),
        "bin/terraform": PRETENDER,
    }
    (tmp_path / "teardown.sh").write_text(script(files).text)
    (tmp_path / "bin/terraform").chmod(0o755)
    env = {"PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", "teardown.sh", "-auto-approve"], env=env, capture_output=True, text=True)
    assert (result.returncode, (tmp_path / "applied").exists()) == (code, code == 0), result.stderr
    assert "Traceback" not in result.stderr


LASTING = """
    terraform {
      backend "local" {}
    }
    resource "google_project_iam_member" "worker" {
      member = "serviceAccount:${google_service_account.worker.email}"
      role   = "roles/composer.worker"
    }
    resource "google_service_account" "worker" {}
    resource "google_composer_environment" "main" {
      config {
        node_config { service_account = google_service_account.worker.email }
      }
    }
"""


def test_it_is_not_bound_to_the_file_that_it_is_written_to(script):
    """The shell makes that file, empty, before the command starts."""
    assert "teardown.sh" not in script({"main.tf": LASTING, "teardown.sh": ""}).text


@pytest.mark.parametrize("settings", ["", "permanent: true"])
def test_a_root_that_seems_to_stay_is_torn_down_in_the_right_order(script, settings):
    stages = script({"main.tf": LASTING, ".destroylint.yaml": settings}).stages
    assert "google_composer_environment.main" in stages[0]
    assert "google_project_iam_member.worker" not in stages[0]
