"""What a plan only creates is evaluated as in the code: each example, with a plan made from its own values."""

import json
from collections.abc import Mapping

import pytest

from destroylint.authoring.examples import examples_of
from destroylint.findings.severity import own_severity
from destroylint.hcl.values import OpenObject, Unknown, Value
from destroylint.load.plan.document import read_plan
from destroylint.project.options import Options, Root
from destroylint.project.plans import evaluate_planned
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.settings.file import Settings
from destroylint.settings.root import RootSettings

PROJECT = Project(Options(), Settings())
POLICIES = PROJECT.catalogue.select()


def after(value):
    """The data, and the mask of its unknown parts."""
    data = value.data
    if isinstance(data, Unknown | OpenObject):
        return None, True
    if isinstance(data, Mapping):
        parts = {name: after(item) for name, item in data.items()}
        return {name: p[0] for name, p in parts.items() if p[1] is not True}, {name: p[1] for name, p in parts.items()}
    if isinstance(data, list):
        parts = [after(item) for item in data]
        return [p[0] for p in parts], [p[1] for p in parts]
    return data, False


def creation(stack):
    changes = []
    for declaration in stack.declarations("resource"):
        for instance in stack.instances(declaration):
            values, unknown = after(Value(instance.arguments))
            change = {"actions": ["create"], "after": {**values, "default": True}, "after_unknown": unknown}
            changes.append({"address": instance.address, "change": change})
    return {"format_version": "1.2", "resource_changes": changes}


def verdicts(evaluated):
    # Only a plan can say whether a `removed` block has been applied, or that a root is deployed.
    matches = (d for d in evaluated.matches if d.selected.declaration.kind != "removed")
    matches = (d for d in matches if d.policy.id not in ("aws-exported-resource-replaced-in-use", "name-stays-taken"))
    return {(d.policy.id, d.reported.declaration.user_address, own_severity(d)) for d in matches}


@pytest.mark.parametrize("policy", POLICIES, ids=lambda policy: policy.id)
def test_a_plan_that_creates_everything_changes_no_finding(policy, write, tmp_path):
    examples = (each for each in examples_of(policy) if each.expected and "plan.json" not in each.files)
    for number, example in enumerate(examples):
        write({f"{number}/{name}": text.encode() for name, text in example.files.items()})
        target = Root(
            tmp_path / str(number),
            RootSettings(ephemeral=example.ephemeral, keep=example.keep, permanent=example.permanent),
        )
        with deep_recursion():
            code = PROJECT.evaluate(target, POLICIES)
            text = json.dumps(creation(code.stack))
            if "[*]" not in text:
                plan = read_plan(write({"plan.json": text}) / "plan.json")
                planned = evaluate_planned(PROJECT, target, POLICIES, plan, with_code=True)
                assert (example.name, verdicts(planned)) == (example.name, verdicts(code))
