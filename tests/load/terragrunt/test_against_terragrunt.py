"""What we read, against what the real Terragrunt does."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from destroylint.load.reader import Reader
from destroylint.load.terragrunt.units import read_unit
from toolbox import needs, run_tool
from unit_trees import MODULE, ROOT, generate

pytestmark = needs("terragrunt", "tofu")

# In 42, 48 and 58 a deep merge leaves the edge of a disabled block.
SEEDS = sorted({*range(int(os.environ.get("DESTROYLINT_UNIT_TREES", "3"))), 42, 48, 58})


def terragrunt(directory, *words):
    return run_tool(["terragrunt", *words], cwd=directory, env={"TG_NO_COLOR": "true"}, check=True).stdout


def plain(value):
    if isinstance(value.data, list):
        return [plain(item) for item in value.data]
    return {key: plain(item) for key, item in value.data.items()} if hasattr(value.data, "items") else value.data


def edges(order):
    return {(item["address"], other) for item in order["resources"] for other in item["depends_on"]}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_graph_is_terragrunts(seed, write, cli):
    top = write(generate(seed))
    drawn = terragrunt(top / "live", "dag", "graph")
    order = cli("order", "--format", "json").json
    assert {item["address"] for item in order["resources"]} == {f"live/{n}" for n in re.findall(r'"(\S+)" ;', drawn)}
    assert edges(order) == {(f"live/{a}", f"live/{b}") for a, b in re.findall(r'"(\S+)" -> "(\S+)"', drawn)}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_inputs_are_terragrunts(seed, write):
    top = write(generate(seed, size=2))
    for unit in (path.parent for path in top.glob("live/*/*/terragrunt.hcl")):
        rendered = json.loads(terragrunt(unit, "render", "--json"))
        assert plain(read_unit(unit, Reader(), [top]).inputs) == rendered["inputs"]


def test_a_real_destroy_skips_what_the_finding_says(write, cli):
    units = {"vpc": [], "keys": ["vpc"], "db": ["keys"], "cache": ["vpc"], "app": ["db", "cache"], "dns": ["app"]}
    files = {"module/main.tf": MODULE, "live/root.hcl": ROOT}
    for name, needed in units.items():
        files[f"live/{name}/terragrunt.hcl"] = f"""
            include "root" {{ path = "../root.hcl" }}
            dependencies {{ paths = {json.dumps([f"../{each}" for each in needed])} }}
            prevent_destroy = {json.dumps(name == "db")}
            """
    top = write(files)
    for command in ("apply", "destroy"):
        terragrunt(top / "live", "run", "--all", "--non-interactive", "--", command)
    destroyed = [f"live/{name}" for name in Path("destroyed").read_text().split()]

    order = cli("order", "--format", "json").json
    ordered = [(first, then) for first, then in edges(order) if then in destroyed]
    assert ordered
    assert all(destroyed.index(first) < destroyed.index(then) for first, then in ordered)
    (finding,) = cli("check", "--format", "json", "--select", "terragrunt-*").json["findings"]
    skipped = {item["address"] for item in order["resources"]} - set(destroyed)
    assert len(skipped) > 1
    assert set(re.findall(r"live/\w+", finding["message"])) == skipped


def test_a_cached_source_is_read_while_it_fits(write, cli):
    module = """
        variable "name" {}
        provider "terraform" {}
        resource "terraform_data" "free" {}
        resource "terraform_data" "keep" {
          count = var.name == "kept" ? 1 : 0
          lifecycle { prevent_destroy = true }
        }
        """
    unit = """
        terraform { source = "git::file://${dirname(get_terragrunt_dir())}/app//db?ref=v1&depth=1" }
        inputs = { name = "kept" }
        """
    top = write(
        {"app/db/main.tf": module, "unit/terragrunt.hcl": unit, "unit/own.tf": 'resource "terraform_data" "own" {}'}
    )
    for words in ("init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm app", "tag v1"):
        subprocess.run(["git", *words.split()], cwd=top / "app", check=True)
    terragrunt(top / "unit", "init")
    report = cli("check", "unit", "--ephemeral", "--format", "json").json
    assert [(f["rule"], f["address"]) for f in report["findings"]] == [
        ("prevent-destroy-needs-exclusion", "terraform.source")
    ]
    assert not report["problems"]
    assert "terraform.source.terraform_data" not in cli("teardown", "unit").out
    write({"unit/terragrunt.hcl": unit.replace("v1", "v2")})
    assert "1 module not read" in cli("check", "unit", "--ephemeral").out
