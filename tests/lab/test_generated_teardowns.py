"""On generated stacks the script leaves exactly the kept set. The oracle is the dependencies in the real state."""

import json
import os
import random
import re

import pytest

from graph.generator import Module
from graph.oracle import DATA_SOURCE
from lab.driver import TOOLS
from lab.teardown_script import run_script, write_script
from toolbox import needs

STACKS = int(os.environ.get("DESTROYLINT_TEARDOWN_STACKS", "2"))
EMPTY_STATE = (
    '{"version": 4, "terraform_version": "1.0.0", "serial": 1, "lineage": "x", "outputs": {}, "resources": []}'
)

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS), pytest.mark.parametrize("seed", range(STACKS))]


def block_of(address):
    return re.sub(r"\[[^\]]*\]", "", address)


def managed(stack):
    return {address for address in stack.state() if not DATA_SOURCE.match(block_of(address))}


def dependencies(stack):
    """Terraform records them transitively, and without instance keys."""
    found = {}
    for resource in json.loads(stack.run("state", "pull").stdout)["resources"]:
        address = block_of(".".join(filter(None, [resource.get("module"), resource["type"], resource["name"]])))
        for instance in resource["instances"] if resource["mode"] == "managed" else ():
            found.setdefault(address, set()).update(instance.get("dependencies", ()))
    return found


@pytest.fixture
def stack(seed, tool, deploy):
    files = {}
    Module(random.Random(seed), files, ".", depth=0)
    readable = 'backend = "local"\n  config = { path = "empty.tfstate" }'
    files = {name: text.replace('backend = "local"', readable) for name, text in files.items()}
    protected = 'resource "terraform_data" "protected" {\n  lifecycle { prevent_destroy = true }\n}'
    spare = 'resource "terraform_data" "spare" {}'
    extra = f"{spare}\n{protected}" if seed % 2 else spare
    return deploy({**files, "extra.tf": extra, "empty.tfstate": EMPTY_STATE}, tool=tool)


def test_exactly_the_kept_blocks_stay(seed, stack, cli):
    before, needs_of = managed(stack), dependencies(stack)
    chance = random.Random(seed)
    named = chance.sample(sorted(needs_of), min(len(needs_of), chance.randint(1, 2)))
    kept = {"terraform_data.protected", *named}.union(*(needs_of[address] for address in named))

    write_script(cli, stack, *(f"--keep={address}" for address in named))
    result = run_script(stack, "-auto-approve")

    assert result.returncode == 0, result.stderr
    assert managed(stack) == {address for address in before if block_of(address) in kept}


def test_what_is_promised_for_one_instance_stays(seed, stack, cli):
    before = managed(stack)
    named = random.Random(seed).choice(sorted(address for address in before if "[" in address) or sorted(before))

    script = write_script(cli, stack, f"--keep={named}").read_text()
    promised = set(re.findall(r"entry '(.*?)'", script.partition("kept() {")[2].partition("\n}")[0]))
    result = run_script(stack, "-auto-approve")

    assert result.returncode == 0, result.stderr
    assert named in managed(stack)
    assert managed(stack) == {address for address in before if {address, block_of(address)} & promised}
