"""The moved blocks of `--fix` against the real plan. DESTROYLINT_MOVES sets how many changes of each kind."""

import json
import os
import random
import re

import pytest

from changed import BASE
from lab.driver import TOOLS
from lab.edited_stacks import Generator, files_of
from renames import SAVED
from repository import commit
from toolbox import needs

SIZE = int(os.environ.get("DESTROYLINT_MOVES", 3))
IGNORED = {".gitignore": ".terraform*\n*.tfstate*\nplan\n"}
NOT_ONE_ROOT = {"unknown keys", "call that was not read", "once for all callers", "callers with other keys", "unit"}
HARDEST = ["call and a label in it", "implied move is spelt out", "item in front"]
CASES = list(dict.fromkeys([*HARDEST, *(name for name in SAVED if name not in NOT_ONE_ROOT)]))


def lost(driver):
    """By their addresses in the state. None if the plan is refused."""
    driver.run("get")
    if driver.run("plan", "-out=plan", check=False).returncode:
        return None
    changes = json.loads(driver.run("show", "-json", "plan").stdout).get("resource_changes", ())
    return {each.get("previous_address", each["address"]) for each in changes if "delete" in each["change"]["actions"]}


def without_provider(files):
    texts = files if isinstance(files, dict) else {"main.tf": files}
    return {
        path: re.sub(r"\bname +=", "triggers_replace =", text.replace("aws_sqs_queue", "terraform_data"))
        for path, text in texts.items()
    }


@needs("terraform", "tofu")
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("name", CASES[:SIZE])
def test_what_is_only_renamed_is_not_deleted(name, tool, deploy, write, cli):
    before, after = map(without_provider, SAVED[name][:2])
    driver = deploy(before | IGNORED, tool=tool)
    commit()
    write(after)
    cli("check", *BASE, "--tool", tool, "--fix")
    assert lost(driver) == set()


class Renamer(Generator):
    """Most of its edits change an address, and none gets a moved block."""

    def edit(self):
        places = [(m, b) for m in (self.root, *(b.inside for b in self.root.blocks if b.inside)) for b in m.blocks]
        edits = [self.rename, self.rename, self.rename, self.rekey, self.move_in, self.set_value]
        for module, block in self.random.sample(places, self.random.randint(2, min(4, len(places)))):
            self.random.choice(edits)(module, block)
        for _, block in places:
            block.protected = False

    def moved(self, *_):
        pass


@needs("terraform", "tofu")
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("seed", range(SIZE))
def test_a_safe_fix_saves_its_resource_and_loses_no_other(seed, tool, deploy, write, cli):
    generator = Renamer(random.Random(seed))
    driver = deploy(files_of(generator.root) | IGNORED, tool=tool)
    commit()
    generator.edit()
    write(files_of(generator.root))
    flags = (*BASE, "--tool", tool)
    findings = cli("check", *flags).json["findings"]
    safe = {each["address"] for each in findings if each["action"] and each["fix"]["safety"] == "safe"}
    renamed = {each["address"] for each in cli("changes", *flags).json["changes"] if each["created_as"]}
    saved = {address for address in renamed if re.sub(r"\[.*?\]", "", address) in safe}
    before = lost(driver)
    cli("check", *flags, "--fix")
    assert saved <= before
    assert lost(driver) <= before - saved
    cli("check", *flags, "--fix", "--unsafe-fixes")
    assert lost(driver) <= before - saved
    print(f"{len(saved)} saved of {len(renamed)} renamed")
