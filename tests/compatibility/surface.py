"""All that a program or a stored file can rely on, as a set of lines.

A release's folder has `runs.yaml`, the `project` to run in, and perhaps the files of that at its `base` revision.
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
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

import destroylint
from destroylint.cli.main import main
from destroylint.policy.catalogue import Catalogue


def run(words):
    out = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    with contextlib.redirect_stdout(out):
        try:
            code = main(words.split())
        except SystemExit as stop:
            code = stop.code
    return code, out.buffer.getvalue().decode()


def flags(commands):
    for command in commands:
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
        names = catalogue.library.names(section)
        yield from (f"{section} {n}" for n in names if section != "functions" or not catalogue.library.is_final(n))


def leaves(data, path):
    """A later release may add keys, so each value is a line of its own."""
    if isinstance(data, dict):
        yield from (line for key, value in data.items() for line in leaves(value, f"{path}.{key}"))
    elif isinstance(data, list):
        yield f"{path} has {len(data)}"
        yield from (line for index, value in enumerate(data) for line in leaves(value, f"{path}[{index}]"))
    else:
        yield f"{path} = {json.dumps(data)}"


def lay_out(release):
    if (release / "base").exists():
        shutil.copytree(release / "base", ".", dirs_exist_ok=True)
        who = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
        for words in (["init", "-q"], ["add", "-Af"], [*who, "commit", "-qnm", "base"]):
            subprocess.run(["git", *words], check=True)
    else:
        os.mkdir(".git")
    shutil.copytree(release / "project", ".", dirs_exist_ok=True)


def results(release, runs):
    """Of the stored settings, baseline, comments and policies."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        lay_out(release)
        for number, words in enumerate(runs["json"]):
            code, out = run(words)
            yield f"run {number} exits {code}"
            lines = leaves(json.loads(out), f"run {number} ")
            yield from (re.sub(runs["free"], r"\1", line) if "free" in runs else line for line in lines)
        yield f"policy test exits {run('policy test')[0]}"
        for words in runs.get("inputs", ()):
            yield from (f"input {key}" for block in json.loads(run(words)[1]).values() for key in block)
        for words in runs["diffs"]:
            yield from (f"diff {line}" for line in run(words)[1].splitlines())


def surface(release):
    runs = yaml.safe_load((release / "runs.yaml").read_text())
    return {*flags(runs["commands"]), *python_names(), *policy_names(), *results(release, runs)}


if __name__ == "__main__":
    release = Path(sys.argv[1]).resolve()
    (release / "surface.txt").write_text("".join(f"{line}\n" for line in sorted(surface(release))))
