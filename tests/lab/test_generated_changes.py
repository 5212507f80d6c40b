"""`changes` against the real plan, on stacks that are applied and then edited. DESTROYLINT_EDITS sets how many."""

import json
import os
import random

import pytest

from changed import BASE, caused
from lab.driver import TOOLS
from lab.edited_stacks import Generator, files_of
from repository import commit
from toolbox import needs

REFUSING = {"change-cannot-be-planned", "prevent-destroy-needs-exclusion"}
RENAME = "change-recreates-same-thing"


def planned(driver):
    for each in json.loads(driver.run("show", "-json", "plan").stdout).get("resource_changes", ()):
        actions, old = each["change"]["actions"], each.get("previous_address")
        action = "replace" if {"create", "delete"} <= set(actions) else actions[0]
        if each["mode"] == "managed" and (action in ("delete", "replace", "forget") or old):
            stays = action not in ("delete", "forget")
            yield (
                old or each["address"],
                action if action != "update" and action != "no-op" else "move",
                old and stays and each["address"],
            )


@needs("terraform", "tofu")
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("DESTROYLINT_EDITS", 15))))
def test_the_actions_are_those_of_the_plan(seed, tool, deploy, write, cli):
    generator = Generator(random.Random(seed))
    write({".gitignore": ".terraform*\n*.tfstate*\nplan\n"})
    driver = deploy(files_of(generator.root), tool=tool)
    commit()
    generator.edit()
    write(files_of(generator.root))
    driver.run("get")
    plan = driver.run("plan", "-out=plan", check=False)
    ours = [each for each in cli("changes", *BASE, "--tool", tool).json["changes"] if each["root"] == "."]
    # Where only the state could tell, it has to be listed as uncertain.
    doubted = {each["address"] for each in ours if not each["certain"]}
    rules = caused(cli, "--tool", tool)
    is_refused = "error" in map(rules.get, REFUSING)
    if plan.returncode:
        # A rename has one finding, whose moved block also satisfies prevent_destroy.
        renamed = {each["address"] for each in ours if each["created_as"] and rules.get(RENAME) == "error"}
        errors = " ".join(plan.stderr.split())
        assert is_refused or any(f"{address} has lifecycle" in errors for address in doubted | renamed)
    else:
        assert not is_refused
        real = {address: (action, to or None) for address, action, to in planned(driver)}
        certain = {each["address"]: (each["action"], each["to"]) for each in ours if each["certain"]}
        assert certain == {address: change for address, change in real.items() if address not in doubted}
        print(f"{len(certain)} certain, {len(doubted)} uncertain")
