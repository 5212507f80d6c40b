"""The policies' examples give the same findings in every form. DESTROYLINT_ALL_FORMS=1 runs all, and not a sample."""

import os
import random
import tempfile
from functools import cache
from pathlib import Path

import pytest

from destroylint.authoring.examples import examples_of
from destroylint.findings.severity import own_severity
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.settings.file import Settings
from destroylint.settings.root import RootSettings
from forms.rewrites import FORMS, moved_address, original_address, rewritten

SHARE = 1 if os.environ.get("DESTROYLINT_ALL_FORMS") == "1" else 0.08

_REPEATED = tuple(form for form in FORMS if "count" in form or "for-each" in form)
_PASSED_ON = ("tfvars", "default", "typed-default", "optional", "local", "merge", "lookup", "try")
_APART = ("module-each", "module-each-whole")
# Rules whose meaning depends on the form.
RULES_THAT_DIFFER = {
    # It is about hooks in a module, whose call can be removed.
    "destroy-provisioner-skipped-on-removal": ("two-modules-down", *_APART),
    # These compare siblings in one module.
    "destroy-barrier-bypassed": _APART,
    "delete-finishes-late": _APART,
    "destroy-hook-ordered-against-setup": _APART,
    # A guard is taken to be meant for its own module.
    "destroy-guard-does-not-cover": _APART,
    # A name that is an expression may well change with each release.
    "gcp-replaced-while-in-use": (*_PASSED_ON, "for-each", "two-modules-down"),
    # The caller of a reusable module chooses the name, and values make it a deployed root.
    "name-stays-taken": ("tfvars",),
    # It is about a reusable module's own outputs, and values or a caller make it a deployed root.
    "aws-exported-resource-replaced-in-use": ("tfvars", "two-modules-down", *_APART),
    # The inputs of two modules cannot be compared, so two switches in them may be one.
    "removed-before-user-is-updated": _APART,
    # It is about a repeated address on a holder that is not repeated.
    "azure-public-ip-removed-while-attached": _REPEATED,
}
EXAMPLES_THAT_DIFFER = {
    # Two counts that are read from two variables can differ.
    "azure-public-ip-removed-while-attached:only-an-ip-that-can-go-alone": (*_PASSED_ON, "two-modules-down"),
    # The general rule also reports a holder that is repeated by another input.
    "azure-public-ip-removed-while-attached:optional-ip-on-permanent-nic": _REPEATED,
    # It is about an index as the output spells it.
    "expression-fails-at-destroy:index-in-terraform-0-12": (
        "attribute-in-local",
        "resource-in-local",
        "two-modules-down",
        *_APART,
    ),
    # Terraform defers a data source only for a direct reference to a resource.
    "provider-configured-from-same-state:direct-reference": ("attribute-in-local", "resource-in-local", *_APART),
    # In a repeated block, an unknown replica source may well be null.
    "aws-db-final-snapshot-unnamed:replica-with-identifier": _REPEATED,
    # Only a false that is written in the block itself says that it is not to be emptied.
    "aws-ecr-repository-not-emptied:false-is-written": (*_PASSED_ON, "for-each", "two-modules-down"),
    # JSON quotes every type, so it cannot show that it was written for Terraform 0.11.
    "destroy-provisioner-invalid-reference:written-for-0-11": ("json", "json-arrays"),
    "gcp-deletion-protection-default:written-for-0-11": ("json", "json-arrays"),
    # Without the provider's schema, an empty block in JSON is an empty map.
    "gcp-dns-zone-not-emptied:grants": ("json",),
}


@cache
def project():
    return Project(Options(), Settings())


@cache
def examples():
    every = {
        f"{policy.id}:{each.name}": each for policy in project().catalogue.select() for each in examples_of(policy)
    }
    return {name: each for name, each in every.items() if "main.tf" in each.files and "plan.json" not in each.files}


def verdicts(files, ephemeral, keep):
    with tempfile.TemporaryDirectory() as scratch, deep_recursion():
        directory = Path(scratch).resolve()
        for name, text in files.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(text.encode())
        evaluated = project().evaluate(
            Root(directory, RootSettings(ephemeral=ephemeral, keep=keep)), project().catalogue.select()
        )
        found = {
            (each.policy.id, original_address(each.reported.declaration.user_address), own_severity(each))
            for each in evaluated.matches
        }
    return found | {("problem", each.message, each.severity) for each in evaluated.problems if each.severity == "error"}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_applies_to_some_example(form):
    assert any(rewritten(example.files, form) for example in examples().values())


@pytest.mark.parametrize("rule", sorted({name.partition(":")[0] for name in examples()}))
def test_no_form_changes_a_finding(rule):
    differences = {}
    for name, example in examples().items():
        if name.partition(":")[0] != rule:
            continue
        # A seed for each pair, so that a new example does not change which others are drawn.
        drawn = (form for form in FORMS if random.Random(f"{form} {name}").random() < SHARE)
        original = verdicts(example.files, example.ephemeral, example.keep)
        for form in (form for form in drawn if form not in EXAMPLES_THAT_DIFFER.get(name, ())):
            if files := rewritten(example.files, form):
                keep = tuple(moved_address(address, form) for address in example.keep)
                changed = verdicts(files, example.ephemeral, keep) ^ original
                if unexplained := {each for each in changed if form not in RULES_THAT_DIFFER.get(each[0], ())}:
                    differences[f"{name} as {form}"] = unexplained
    assert differences == {}
