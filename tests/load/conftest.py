from pathlib import Path

import pytest

from destroylint.files.paths import builtin_policies
from destroylint.hcl.text import known_text
from destroylint.hcl.values import Unknown
from destroylint.load.reader import Reader
from destroylint.load.stacks import Loader, limit_problems
from destroylint.load.stand_ins import StandIns
from destroylint.project.recursion import deep_recursion


def plain(value):
    data = value.data
    if isinstance(data, Unknown):
        return known_text(value, "?") or "?"
    if isinstance(data, list):
        return [plain(item) for item in data]
    return {key: plain(item) for key, item in data.items()} if hasattr(data, "items") else data


class Loaded:
    def __init__(self, stack, problems):
        self.stack = stack
        self._problems = problems

    @property
    def inputs(self):
        """The `input` of each terraform_data instance, with ? for what is unknown."""
        blocks = [block for block in self.stack.declarations("resource") if block.type == "terraform_data"]
        instances = [instance for block in blocks for instance in self.stack.instances(block)]
        with deep_recursion():
            return {each.address: plain(each.arguments["input"]) for each in instances if "input" in each.arguments}

    @property
    def value(self):
        return self.inputs["terraform_data.probe"]

    @property
    def problems(self):
        return [(p.severity, p.file, p.line, p.message) for p in self._problems + limit_problems(self.stack)]


@pytest.fixture
def load(write):
    def run(files, root=".", variables=(), stand_ins=()):
        write(files)
        loader = Loader(Reader(), StandIns([builtin_policies() / "modules", *map(Path, stand_ins)]))
        return Loaded(*loader.load(Path(root).resolve(), variables))

    return run
