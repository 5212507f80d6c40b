"""All that a program or a stored file can rely on, as a set of lines.

To record a release, run this file with that release installed: python surface.py FOLDER
"""

import contextlib
import dataclasses
import inspect
import io
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import destroylint
from destroylint.cli.main import main
from destroylint.policy.catalogue import Catalogue

COMMANDS = ["check", "order", "teardown", "rules", "explain", "hook", "policy new", "policy test", "policy input"]
RUNS = [
    "check --format json --show-ignored",
    "check app --format json --environment prod --fail-on error --min-severity warning --no-cache",
    "check preview --format json --plan preview/plan.json",
    "check preview --format json --var name=given --select team-name",
    "order preview --format json",
    "order preview --format json --why team_user.a team_base.b",
]


def run(words):
    out = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    with contextlib.redirect_stdout(out):
        try:
            code = main(words.split())
        except SystemExit as stop:
            code = stop.code
    return code, out.buffer.getvalue().decode()


def flags():
    for command in COMMANDS:
        text = run(f"{command} --help")[1]
        yield from (f"{command} {flag}" for flag in re.findall(r"(?<![\w-])--[a-z][a-z-]+", text))
        for flag, choices in re.findall(r"(--[a-z-]+) \{(.*?)\}", text):
            yield from (f"{command} {flag} {choice}" for choice in choices.split(","))


def python_names():
    for name in destroylint.__all__:
        member = getattr(destroylint, name)
        yield f"destroylint.{name}"
        if inspect.isfunction(member):
            for each in inspect.signature(member).parameters.values():
                yield f"destroylint.{name}({each.name}, {each.kind.name})"
        elif inspect.isclass(member) and not issubclass(member, Exception):
            fields = [each.name for each in dataclasses.fields(member)] if dataclasses.is_dataclass(member) else []
            own = [each for each in vars(member) if not each.startswith("_")]
            yield from (f"destroylint.{name}.{each}" for each in (*fields, *own))


def policy_names():
    catalogue = Catalogue()
    yield from (f"rule {name}" for name in catalogue.policies)
    for section in ("roles", "facts", "functions"):
        yield from (f"{section} {name}" for name in catalogue.library.names(section))


def leaves(data, path):
    """A later release may add keys, so each value is a line of its own."""
    if isinstance(data, dict):
        yield from (line for key, value in data.items() for line in leaves(value, f"{path}.{key}"))
    elif isinstance(data, list):
        yield f"{path} has {len(data)}"
        yield from (line for index, value in enumerate(data) for line in leaves(value, f"{path}[{index}]"))
    else:
        yield f"{path} = {json.dumps(data)}"


def results(project):
    """Of the stored settings, baseline, comments and policies."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(shutil.copytree(project, Path(folder, "p"))):
        os.mkdir(".git")
        for number, words in enumerate(RUNS):
            code, out = run(words)
            yield f"run {number} exits {code}"
            yield from leaves(json.loads(out), f"run {number} ")
        yield f"policy test exits {run('policy test')[0]}"
        yield from (f"input {key}" for key in json.loads(run("policy input preview team_user.a")[1])["team_user.a"])
        yield from (f"diff {line}" for line in run("check preview --diff --unsafe-fixes")[1].splitlines())


def surface(release):
    return {*flags(), *python_names(), *policy_names(), *results(release / "project")}


if __name__ == "__main__":
    release = Path(sys.argv[1]).resolve()
    (release / "surface.txt").write_text("".join(f"{line}\n" for line in sorted(surface(release))))
