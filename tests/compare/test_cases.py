"""Edits with what real plans did, and pull requests with their verdicts."""

from pathlib import Path

import pytest
import yaml

RANK = {"pass": 0, "note": 0, "warning": 1, "error": 2}
FILES = sorted(Path(__file__).parent.glob("*.yaml"))
CASES = [case for path in FILES for case in yaml.load(path.read_bytes(), yaml.CSafeLoader)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, edit, cli):
    top = edit(case["before"], case["after"])
    flags = ("--base", "HEAD", "--tool", case.get("tool", "terraform"), "--format", "json")
    assert {"changes", "gate"} & case.keys()
    if "changes" in case:
        outcome = cli("changes", *flags)
        listed = outcome.json["changes"]
        assert outcome.code == 0
        assert all(each["reason"] and (top / each["file"]).is_file() for each in listed)
        found = [f"{each['action']} {each['address']}" for each in listed if each["action"] != "move"]
        assert sorted(found) == sorted(case["changes"])
        assert all(each["certain"] for each in listed)
    if "gate" in case:
        outcome = cli("check", *flags)
        caused = [each for each in outcome.json["findings"] if each["action"]]
        assert outcome.code != 2
        assert all(each["line"] <= len((top / each["file"]).read_text().split("\n")) for each in caused)
        prefixes = tuple(f"{address}." for address in case.get("at", ()))
        about = [each for each in caused if not prefixes or f"{each['address']}.".startswith(prefixes)]
        assert max((RANK[each["severity"]] for each in about), default=0) == RANK[case["gate"]], caused
