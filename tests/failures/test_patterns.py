"""The keys `errors` and `recovery`."""

import pytest

from destroylint.policy.catalogue import Catalogue

CATALOGUE = Catalogue()
POLICY = "id: a\nkind: blocker\nseverity: note\nsummary: s\nmatch: {type: a_b}\nerrors:\n  - fine\n  - 'PATTERN'\n"
TABLE = (
    "tables:\n  t:\n    columns: {errors: {kind: patterns}}\n" + "\n" * 3 + "    rows:\n      a_b: {errors: 'PATTERN'}"
)


@pytest.mark.parametrize("text", [POLICY, TABLE], ids=["policy", "row"])
@pytest.mark.parametrize(("pattern", "message"), [("(?<!a)b", "not a regular expression"), ("a|", "every error")])
def test_a_bad_pattern_is_an_error_with_its_line(write, cli, text, pattern, message):
    write({"own/a.yaml": text.replace("PATTERN", pattern)})
    outcome = cli("rules", "--policies", "own")
    assert outcome.code == 2
    assert "own/a.yaml:8: " in outcome.err
    assert message in outcome.err


def test_explain_shows_the_recovery(write, cli):
    write({"own/a.yaml": POLICY + "recovery: Wait a minute.\n"})
    assert "After a failure\n  Wait a minute.\n" in cli("explain", "a", "--policies", "own").out


def test_the_patterns_of_built_in_rows_compile():
    for table in (each for each in CATALOGUE.library.tables.values() if "errors" in each.columns):
        assert table.columns["errors"].kind == "patterns"
        rows = (row for path in table.files for listed in table.rows_in(path).values() for row in listed)
        for pattern in (each for row in rows for each in row.get("errors", ())):
            pattern.validate()
