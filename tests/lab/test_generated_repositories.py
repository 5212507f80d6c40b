"""Generated repositories, really applied and torn down. The oracle is the generator's own record of what needs what.

Each has several roots, in two workspaces. A resource refers to an earlier one, names it by a string that the code shows
or does not show, reads it from another state, or has its real id. Some are kept, in each of the ways there are.
"""

import json
import os
import random
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml

from lab.driver import TOOLS, Driver
from teardown.hcl import PROTECT, block, data, resource
from toolbox import needs, run_tool

RUNS = int(os.environ.get("DESTROYLINT_TEARDOWN_STACKS", "2"))

pytestmark = needs(*TOOLS)


@dataclass(eq=False)
class Thing:
    root: str
    label: str
    needs: list = field(default_factory=list)
    is_hidden: bool = False  # only the state shows one of its needs
    is_kept: bool = False

    @property
    def address(self):
        return f"terraform_data.{self.label}"


class Repository:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.tool = TOOLS[seed % 2]
        self.workspace = chance.choice(["default", "preview"])
        # Shuffled, so that the alphabet does not give the order.
        self.roots = chance.sample(["live/a", "live/b", "live/c", "apps/d"], chance.randint(2, 3))
        self.target = chance.choice(["live", "live", next(each for each in self.roots if each.startswith("live"))])
        self.things, self.code, self.late, self.flags = [], dict.fromkeys(self.roots, ""), {}, []
        self.settings = {".destroylint.yaml": {"keep": [], "paths": [], "exclude": []}}
        for root in self.roots:
            for _ in range(chance.randint(2, 4)):
                self.add(Thing(root, f"r{len(self.things)}"))
        if chance.random() < 0.2 and (root := chance.choice(self.roots)) != self.target:
            self.settings[".destroylint.yaml"]["exclude"].append(root)
            for thing in self.things:
                thing.is_kept |= thing.root == root

    def is_named(self, root):
        return Path(root).is_relative_to(self.target)

    def add(self, thing):
        inputs = [f'name = "box-{thing.label}"']
        if self.chance.random() < 0.3:
            inputs = [f'name = "box-{thing.label}${{substr(timestamp(), 0, 0)}}"']
        if self.things and self.chance.random() < 0.6:
            thing.needs.append(self.chance.choice(self.things))
            inputs.append(f"parent = {self.spelling(thing, thing.needs[0])}")
        protection = self.keep(thing) if self.chance.random() < 0.25 else ""
        self.code[thing.root] += resource(thing.address, f"input = {{ {', '.join(inputs)} }}", protection)
        self.code[thing.root] += block(f'output "{thing.label}"', f"value = {thing.address}.id")
        self.things.append(thing)

    def spelling(self, thing, parent):
        way = self.chance.choice(["edge", "string", "string", "url", "id"])
        if way in ("string", "url"):
            return f'"box-{parent.label}"' if way == "string" else f'"acme://box-{parent.label}/x"'
        if parent.root == thing.root:
            return f"{parent.address}.id"
        if way == "id":
            thing.is_hidden = True
            self.late.setdefault(thing.root, {})[thing.label] = parent
            self.code[thing.root] += block(f'variable "{thing.label}"', 'default = ""')
            return f"var.{thing.label}"
        path = f'config = {{ path = "../../{parent.root}/{self.state_file(self.workspace)}" }}'
        if self.workspace != "default":
            folder = f"../../{parent.root}/terraform.tfstate"
            path = f'workspace = terraform.workspace\nconfig = {{ path = "{folder}", workspace_dir = "{folder}.d" }}'
        self.code[thing.root] += data(f"terraform_remote_state.{thing.label}", 'backend = "local"', path)
        return f"data.terraform_remote_state.{thing.label}.outputs.{parent.label}"

    def keep(self, thing):
        thing.is_kept = True
        top = self.settings[".destroylint.yaml"]
        way = self.chance.choice(
            ["prevent_destroy", "top", "paths", "own", "moved", *["flag"] * self.is_named(thing.root)]
        )
        if way == "top":
            top["keep"].append(thing.address)
        elif way == "paths":
            top["paths"].append({"path": thing.root, "keep": thing.address})
        elif way == "own":
            self.settings.setdefault(f"{thing.root}/.destroylint.yaml", {"keep": []})["keep"].append(thing.address)
        elif way == "moved":
            top["keep"].append(f"{thing.address}_old")
            self.code[thing.root] += block("moved", f"from = {thing.address}_old", f"to = {thing.address}")
        elif way == "flag":
            self.flags.append(f"--keep={thing.address}")
        return PROTECT if way == "prevent_destroy" else ""

    def files(self):
        settings = {name: yaml.safe_dump(each) for name, each in self.settings.items()}
        return {".git/HEAD": "", **settings, **{f"{root}/main.tf": text for root, text in self.code.items()}}

    def state_file(self, workspace):
        return "terraform.tfstate" if workspace == "default" else f"terraform.tfstate.d/{workspace}/terraform.tfstate"

    def ids(self, root, workspace):
        resources = json.loads(Path(root, self.state_file(workspace)).read_text())["resources"]
        return {
            each["name"]: each["instances"][0]["attributes"]["id"] for each in resources if each["mode"] == "managed"
        }

    def left(self, workspace):
        return {label for root in self.roots for label in self.ids(root, workspace)}

    def apply(self):
        """The workspace `prod` gets a copy of each state."""
        for root in self.roots:
            stack = Driver(Path(root).absolute(), self.tool)
            if self.workspace != "default":
                stack.run("workspace", "new", self.workspace)
            late = self.late.get(root, {}).items()
            stack.apply(*(f"-var={name}={self.ids(each.root, self.workspace)[each.label]}" for name, each in late))
            copy = Path(root, self.state_file("prod"))
            copy.parent.mkdir(parents=True)
            copy.write_text(Path(root, self.state_file(self.workspace)).read_text())

    def must_stay(self):
        found = {each for each in self.things if each.is_kept}
        for thing in reversed(self.things):
            found.update(thing.needs if thing in found else ())
        return found


@pytest.mark.parametrize("seed", range(RUNS))
def test_nothing_that_is_kept_is_lost(seed, write, cli, record_property):
    repository = Repository(seed)
    write(repository.files())
    repository.apply()
    everything, staying = {each.label for each in repository.things}, repository.must_stay()
    outcome = cli("teardown", repository.target, "--tool", repository.tool, *repository.flags)
    assert outcome.code == 0, outcome.err
    Path("teardown.sh").write_text(outcome.out)

    run_tool(["sh", "teardown.sh", "-auto-approve"], env={"TF_WORKSPACE": "prod"})
    result = run_tool(["sh", "teardown.sh", "-auto-approve"])

    left = repository.left(repository.workspace)
    record_property("deleted", len(everything - left))
    record_property("stopped", result.returncode)
    assert repository.left("prod") == everything
    assert left >= {each.label for each in staying} | {
        each.label for each in repository.things if not repository.is_named(each.root)
    }
    if result.returncode:
        assert "occurs in what stays" in result.stderr
        assert (left, any(each.is_hidden for each in repository.things)) == (everything, True)
    elif "terraform_remote_state" not in "".join(repository.code.values()):  # a state that is read stays whole
        named = {each.label for each in repository.things if repository.is_named(each.root)}
        assert left & named == {each.label for each in staying} & named
