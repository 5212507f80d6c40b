"""Small configurations with known findings, for tests of what surrounds the rules."""

import os
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
SCALE_IN = "aws-asg-scale-in-protection"
GUARD = "prevent-destroy-needs-exclusion"
ONLY = ("--select", f"{SCALE_IN},{GUARD}")

PLAIN = 'resource "terraform_data" "plain" {}\n'
SWITCHED = """
variable "protect" { default = false }
resource "aws_autoscaling_group" "workers" {
  protect_from_scale_in = var.protect
}
"""
GUARDED = f'{PLAIN}resource "terraform_data" "vault" {{\n  lifecycle {{ prevent_destroy = true }}\n}}\n'
# Found only through the stand-in for this module.
THROUGH_A_STAND_IN = """
module "workers" {
  source                = "terraform-aws-modules/autoscaling/aws"
  version               = "4.0.0"
  protect_from_scale_in = true
}
"""


def group(name="workers"):
    return f'resource "aws_autoscaling_group" "{name}" {{\n  protect_from_scale_in = true\n}}\n'


def call(source, name="m", body=""):
    return f'module "{name}" {{\n  source = "{source}"\n{body}}}\n'


def check(cli, *words):
    return cli("check", "--format", "json", *ONLY, *words)


def found(outcome, *keys):
    """For each finding in a JSON report, the value of one key or a tuple of several."""
    rows = [tuple(finding.get(key) for key in keys) for finding in outcome.json["findings"]]
    return [row[0] for row in rows] if len(keys) == 1 else rows


def problems(outcome):
    return [f"{each['file']}:{each['line']}: {each['message']}" for each in outcome.json["problems"]]


def git(*words, cwd=None):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    environment = {name: text for name, text in os.environ.items() if not name.startswith("GIT_")}
    environment["GIT_CONFIG_GLOBAL"] = os.devnull
    done = subprocess.run(["git", *identity, *words], cwd=cwd, env=environment, check=True, capture_output=True)
    return done.stdout.decode().strip()


def commit_all(cwd=None):
    git("init", "--quiet", cwd=cwd)
    git("add", "--all", cwd=cwd)
    git("commit", "--quiet", "--message", "test", cwd=cwd)
    return git("rev-parse", "HEAD", cwd=cwd)
