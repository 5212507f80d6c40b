import re
import shlex
from dataclasses import dataclass

import pytest


@dataclass(frozen=True)
class Script:
    text: str
    warnings: str

    def listed(self, name):
        """The addresses of one list, with the comment on each."""
        body = re.search(rf"^{name}\(\) {{\n(.*?)^}}", self.text, re.MULTILINE | re.DOTALL)
        lines = [line for line in body[1].splitlines() if line.startswith("  entry ")] if body else []
        return {shlex.split(line, comments=True)[1]: line.partition("  # ")[2] for line in lines}

    @property
    def kept(self):
        return set(self.listed("kept"))

    @property
    def stages(self):
        return [set(self.listed(name)) for name in re.findall(r"^(stage_\d+)\(\)", self.text, re.MULTILINE)]

    @property
    def deleted(self):
        """In all the roots of the script."""
        bodies = re.findall(r"^stage_\d+\(\) {\n(.*?)^}", self.text, re.MULTILINE | re.DOTALL)
        lines = (line for body in bodies for line in body.splitlines() if line.startswith("  entry "))
        return {shlex.split(line, comments=True)[1] for line in lines}

    @property
    def roots(self):
        """Those that go, in order."""
        return re.findall(r"^#   \d+\. (.*)", self.text, re.MULTILINE)


def _files(code):
    return code if isinstance(code, dict) else {"main.tf": code}


@pytest.fixture
def script(write, cli):
    """`script(hcl_or_files, *flags)`"""

    def written(code, *flags):
        write(_files(code))
        outcome = cli("teardown", *flags)
        assert outcome.code == 0, outcome.err
        return Script(outcome.out, outcome.err)

    return written


@pytest.fixture
def refusal(write, cli):
    """The message of a refusal, which prints no script."""

    def refused(code, *flags):
        write(_files(code))
        outcome = cli("teardown", *flags)
        assert (outcome.code, outcome.out) == (2, "")
        return outcome.err

    return refused
