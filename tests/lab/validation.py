"""Many small roots through one `terraform validate`, as modules, because a provider is slow to start."""

import json
import re
from collections import Counter
from pathlib import Path

from destroylint.hcl.parse import parse_file
from destroylint.hcl.source import SourceFile
from lab.driver import Driver

PROVIDERS = ("aws", "azurerm", "google", "helm", "kubernetes", "null")
_SLOW_TO_START = ("aws", "google")
# A block of a provider that the lab lacks becomes a terraform_data, which keeps its edges.
_FOREIGN = rf"(?!(?:{'|'.join(PROVIDERS)}|terraform)_)[a-z]+_\w+"
_MARK = "foreign_"


def new_diagnostics(folder, examples):
    """By label: the diagnostics that an example has only after its fix. Code for Terraform 0.11 is left out."""
    for number, example in enumerate(examples):
        _write(folder / f"before{number}", example.before, example)
        _write(folder / f"after{number}", example.after, example)
    driver, taken = Driver(folder), dict(enumerate(examples))
    _call(folder, taken)
    refusals = driver.run("init", check=False).stderr
    for number in re.findall(r"^Error: .*\n\n  on before(\d+)/", refusals, re.MULTILINE):
        taken.pop(int(number), None)
    _call(folder, taken)
    driver.init()
    found = {}
    for each in json.loads(driver.run("validate", "-json", check=False).stdout)["diagnostics"]:
        if "remote-exec" in each["summary"]:  # it has no position, and no fix writes one
            continue
        assert "range" in each, each  # such as a cycle, which hides all the rest
        side, _, name = each["range"]["filename"].partition("/")
        place = each.get("snippet", {}).get("context") or ""
        if not (_MARK in place and each["summary"].startswith("Unsupported")):
            detail = re.sub(r"(before|after)\d+|:\d+,\d+-\d+", "", each["detail"])
            found.setdefault(side, Counter())[name, place, each["summary"], detail] += 1
    return {
        example.label: list(found.get(f"after{number}", Counter()) - found.get(f"before{number}", Counter()))
        for number, example in taken.items()
    }


def _call(folder, examples):
    calls = ['variable "unknown" {}\n']
    for number, example in examples.items():
        variables = example.stack.root.config.variables
        required = (name for name, each in variables.items() if "default" not in each.body.attributes)
        inputs = "".join(f"{name} = var.unknown\n" for name in required)
        calls += (f'module "{s}{number}" {{\nsource = "./{s}{number}"\n{inputs}}}\n' for s in ("before", "after"))
    (folder / "main.tf").write_text("".join(calls))


def _write(folder, files, example):
    everything = "".join(files.values())
    foreign = set(re.findall(rf'resource "({_FOREIGN})"', everything))
    sources = set(re.findall(rf'data "({_FOREIGN})"', everything))
    for name, text in files.items():
        if name.endswith(".tf"):
            text = _local(text, "../" * name.count("/") + "./")
            for each in sources:
                text = text.replace(f'data "{each}" "', f'resource "terraform_data" "{_MARK}data_{each}_')
                text = text.replace(f"data.{each}.", f"terraform_data.{_MARK}data_{each}_")
            for each in foreign:
                text = text.replace(f'resource "{each}" "', f'resource "terraform_data" "{_MARK}{each}_')
                text = re.sub(rf"(?<![\w.]){each}\.", f"terraform_data.{_MARK}{each}_", text)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    for module in (each for each in example.stack.modules if each.remote_call is each):
        # It takes the inputs that the example passed before, and those that its stand-in has.
        inputs = {*module.config.variables, *module.call.body.attributes}
        inputs -= {"source", "version", "count", "for_each", "providers", "depends_on"}
        outputs = set(re.findall(rf"module\.{module.name}(?:\[.*?\])?\.(\w+)", everything))
        lines = [f'variable "{each}" {{ default = null }}' for each in (*inputs, "lab")]
        lines += [f'output "{each}" {{ value = var.lab }}' for each in outputs]
        (folder / "remote" / module.name).mkdir(parents=True, exist_ok=True)
        (folder / "remote" / module.name / "main.tf").write_text("\n".join(lines))


def _local(text, top):
    """Without what `init` would download."""
    file, changes = SourceFile(Path("main.tf"), text.encode()), []
    for block in parse_file(file).blocks:
        attributes = block.body.attributes
        is_spare = block.type == "provider" and "alias" not in attributes and block.labels[0] in _SLOW_TO_START
        if block.type == "terraform" or is_spare or (block.type == "provider" and block.labels[0] not in PROVIDERS):
            changes.append((block.span, ""))
        elif block.type == "module" and not attributes["source"].expression.span.text.startswith('".'):
            changes.append((attributes["source"].expression.span, f'"{top}remote/{block.labels[0]}"'))
            changes += [(attributes[name].span, "") for name in ("version", "providers") if name in attributes]
    data = file.data
    for span, new in sorted(changes, key=lambda change: -change[0].start):
        data = data[: span.start] + new.encode() + data[span.end :]
    return data.decode()
