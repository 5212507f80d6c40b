from functools import cache

import pytest

from destroylint.authoring.examples import examples_of, failures
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.language.tables import Table
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import Settings

CATALOGUE = Catalogue()
EXAMPLES = {policy.id: examples_of(policy) for policy in CATALOGUE.select()}


@cache
def project():
    return Project(Options(), Settings())


def test_roles_facts_and_functions_compile():
    CATALOGUE.library.validate()
    assert list(CATALOGUE.library.warnings) == []
    sections = ("roles", "facts", "functions", "tables")
    assert [
        name for s in sections for name in CATALOGUE.library.names(s) if not CATALOGUE.library.summary(s, name)
    ] == []


@pytest.mark.parametrize("table", CATALOGUE.library.tables.values(), ids=lambda table: table.name)
def test_a_table_has_rows_with_its_columns(table):
    rows = [row for path in table.files for listed in table.rows_in(path).values() for row in listed]
    assert rows
    assert {name for row in rows for name in row} <= table.columns.keys()
    for key in (key for path in table.files for key, listed in table.rows_in(path).items() if listed):
        if "*" in key:  # a fresh table, which decides from the file's text whether to parse it
            assert Table(table.name, table.files[0].parent).rows(key.replace("*", "zz"))
    assert all(column.summary for column in table.columns.values())


@pytest.mark.parametrize("policy", CATALOGUE.select(), ids=lambda policy: policy.id)
def test_policy_is_complete(policy):
    CATALOGUE.validate(policy)
    assert policy.fields["id"].text() == policy.id
    assert {"why", "remedy", "evidence"} <= policy.fields.keys()
    assert {bool(example.expected) for example in EXAMPLES[policy.id]} == {True, False}
    assert list(CATALOGUE.library.warnings) == []


@pytest.mark.parametrize(
    ("rule", "example"),
    [pytest.param(rule, each, id=f"{rule}:{each.name}") for rule, examples in EXAMPLES.items() for each in examples],
)
def test_example(rule, example):
    assert failures(project(), project().catalogue.policies[rule], example) == []
