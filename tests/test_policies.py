from functools import cache

import pytest

from destroylint.policy.catalogue import Catalogue
from destroylint.scan.linter import Linter
from destroylint.scan.options import Options
from destroylint.scan.policy_tests import examples_of, failures
from destroylint.settings import Settings
from destroylint.yaml_file import read_yaml

CATALOGUE = Catalogue()
EXAMPLES = {policy.id: examples_of(policy) for policy in CATALOGUE.select()}


@cache
def linter():
    return Linter(Options(), Settings())


def test_roles_facts_and_functions_compile():
    CATALOGUE.library.validate()
    sections = ("roles", "facts", "functions")
    assert [
        name for s in sections for name in CATALOGUE.library.names(s) if not CATALOGUE.library.summary(s, name)
    ] == []


@pytest.mark.parametrize("policy", CATALOGUE.select(), ids=lambda policy: policy.id)
def test_policy_is_complete(policy):
    CATALOGUE.validate(policy)
    assert policy.document.path.stem == policy.id
    assert {"why", "remedy", "evidence"} <= policy.fields.keys()
    assert {bool(example.expected) for example in EXAMPLES[policy.id]} == {True, False}
    # Only the text before the tests is loaded at start-up.
    assert "tests" not in policy.fields
    assert [key.text() for key, _ in read_yaml(policy.document.path).pairs()][-1] == "tests"


@pytest.mark.parametrize(
    ("rule", "example"),
    [pytest.param(rule, each, id=f"{rule}:{each.name}") for rule, examples in EXAMPLES.items() for each in examples],
)
def test_example(rule, example):
    assert failures(linter(), linter().catalogue.policies[rule], example) == []
