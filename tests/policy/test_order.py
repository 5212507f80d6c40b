"""`order` is one fact for `check`, `order`, `teardown` and `--fix`, whichever rules are selected."""

from pathlib import Path

import pytest

from hazards import found

HCL = 'resource "x_user" "a" {\n  name = "a"\n}\nresource "x_base" "b" {\n  name = "b"\n}\n'
RULE = {
    "match": {"type": "x_user"},
    "with_": {"base": {"type": "x_base"}},
    "unless": {"destroyed_before": "base"},
    "order": {"then": "base"},
}
MISSING = "x_user.a has to be destroyed before x_base.b (probe)"


@pytest.mark.parametrize("settings", ["", "ignore: probe", "select: aws-*"])
def test_order_and_teardown_follow_it_without_a_fix(settings, probe, cli, write):
    assert [fix["safety"] for fix in found(probe(HCL, **RULE), "fix")] == ["manual"]
    write({".destroylint.yaml": f"policies: own\n{settings}"})
    assert MISSING in cli("order").out
    assert "entry 'x_user.a'  # before x_base.b (probe)" in cli("teardown").out
    assert "Nothing" not in (kept := cli("teardown", "--keep", "x_base.b")).err
    assert "x_user.a" in kept.out.partition("stage_1()")[2]
    assert "x_base.b" not in cli("teardown", "--keep", "x_user.a").out.partition("stage_1()")[2]


def test_a_fix_with_a_safety_writes_it(probe):
    assert found(probe(HCL, "--fix", fix={"description": "Order it.", "safety": "safe"}, **RULE), "rule") == []
    assert "depends_on = [x_base.b]" in Path("main.tf").read_text()


@pytest.mark.parametrize(
    ("keys", "is_missing"),
    [
        ({"order": [{"first": "resource", "then": "base", "when": "name == 'a'"}]}, True),
        ({"order": {"then": "base", "when": "name == 'z'"}}, False),
        ({"variants": [{"order": []}]}, False),
        ({"order": [], "fix": {"description": "x", "safety": "manual", "edits": [{"depends_on": "base"}]}}, True),
    ],
    ids=["when", "when-not", "a-variant-replaces-it", "implied-by-the-edit"],
)
def test_forms(keys, is_missing, probe, cli):
    assert len(found(probe(HCL, **RULE | keys), "rule")) == 1
    assert (MISSING in cli("order", "--policies", "own").out) == is_missing
