import pytest

from destroylint.files.working_tree import DISK
from destroylint.policy.catalogue import Catalogue
from hazards import found

LOCKS = """
tables:
  locks:
    columns:
      argument: {kind: argument, required: true}
      refuses: {kind: value, default: true}
    rows:
      x_one: {argument: locked}
      x_two: [{argument: a}, {argument: b, refuses: "ON"}]
      x_many_*: {argument: inner.locked}
"""
BY_ROW = {
    "match": {"table": "locks"},
    "when": "get(args, row.argument) == row.refuses",
    "message": "{{ row.argument }}",
}


def test_each_row_of_a_type_is_tried(probe):
    hcl = """
        resource "x_one" "on" { locked = true }
        resource "x_one" "off" { locked = false }
        resource "x_two" "second" { b = "ON" }
        resource "x_many_z" "glob" {
          inner { locked = true }
        }
        resource "x_other" "no_row" { locked = true }
    """
    assert found(probe(hcl, files={"own/locks.yaml": LOCKS}, **BY_ROW), "address", "message") == [
        ("x_one.on", "locked"),
        ("x_two.second", "b"),
        ("x_many_z.glob", "inner.locked"),
    ]


def test_rows_gives_those_of_another_block(probe):
    hcl = 'resource "x_user" "a" {}\nresource "x_two" "b" {}\n'
    keys = {"with_": {"other": {"type": "x_two"}}, "let": {"names": "rows('locks', other)[*].argument"}}
    outcome = probe(hcl, files={"own/locks.yaml": LOCKS}, match={"type": "x_user"}, message="{{ names }}", **keys)
    assert found(outcome, "message") == ["a and b"]


@pytest.mark.parametrize("name", ["aws_new_thing", "google_new_thing", "acme_thing"])
def test_one_row_adds_a_guard_with_its_fix(name, write, cli):
    rows = f"tables:\n  guards:\n    rows:\n      {name}: {{argument: lock, refuses: SHUT, allows: OPEN}}\n"
    top = write({"own/rows.yaml": rows, "main.tf": f'resource "{name}" "a" {{ lock = "SHUT" }}\n'})
    flags = ("check", "--policies", "own", "--ephemeral", "--format", "json")
    assert found(cli(*flags), "kind", "severity") == [("guard", "error")]
    assert found(cli(*flags, "--fix", "--unsafe-fixes"), "rule") == []
    assert '"OPEN"' in (top / "main.tf").read_text()


def test_a_users_row_replaces_ours(write, cli):
    write({"main.tf": 'resource "aws_lb" "a" { enable_deletion_protection = true }\n'})
    assert found(cli("check", "--format", "json"), "rule") == ["aws-deletion-protection"]
    write({"own/rows.yaml": "tables: {guards: {rows: {aws_lb: []}}}"})
    assert found(cli("check", "--format", "json", "--policies", "own"), "rule") == []


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("guards:\n    rows: {x_a: {argument: a, refuse: 1}}", "Did you mean 'refuses'"),
        ("guards:\n    rows: {x_a: {refuses: 1}}", "argument"),
        ("guards:\n    rows: {x_a: {argument: a, by_default: soon}}", "not a version range"),
        ("gaurds:\n    rows: {x_a: {argument: a}}", "there is no table 'gaurds'"),
        ("mine:\n    columns: {a: {kind: txt}}\n    rows: {}", "text"),
    ],
)
def test_a_faulty_table_is_named_with_its_line(table, message, write, cli):
    write({"own/rows.yaml": f"tables:\n  {table}\n", "main.tf": 'resource "x_a" "a" {}\n'})
    outcome = cli("check", "--policies", "own", "--format", "json")
    assert outcome.code == 2
    assert "own/rows.yaml:3: " in outcome.err
    assert message in outcome.err


def test_a_providers_file_is_read_when_one_of_its_types_is_looked_up(monkeypatch):
    read, original = [], type(DISK).read
    monkeypatch.setattr(type(DISK), "read", lambda *given: read.append(given[1]) or original(*given))
    library = Catalogue().library
    assert [path for path in read if path.match("policies/tables/*/*")] == []
    assert library.rows("guards", "aws_lb")
    assert sorted(path.name for path in read if path.match("policies/tables/*/*")) == ["aws.yaml", "table.yaml"]
