import json
import sys
from pathlib import Path

import pytest

from hazards import ONLY, SCALE_IN, check, found, group

FIXABLE = """
id: team-force
kind: blocker
severity: warning
summary: A box is not emptied
match: {type: team_box}
unless: [args.force]
fix:
  description: Set force.
  safety: safe
  edits:
    - set: {force: true}
"""
BOX = 'resource "team_box" "one" {\n  name = "one"\n}\n'
FIX = ("check", "--policies", "team", "--select", "team-force")


def test_one_run_prints_text_and_writes_other_formats(write, cli):
    write({"main.tf": group()})
    outcome = cli("check", *ONLY, "--also", "sarif=out/a.sarif", "--also", "gitlab=b.json")
    assert outcome.code == 1
    assert f"warning[{SCALE_IN}]" in outcome.out
    assert json.loads(Path("b.json").read_text())[0]["check_name"] == SCALE_IN
    assert cli("check", *ONLY, "--format", "sarif", "--output", "c.sarif").out == ""
    assert Path("c.sarif").read_text() == Path("out/a.sarif").read_text()
    assert json.loads(Path("c.sarif").read_text())["runs"][0]["results"][0]["ruleId"] == SCALE_IN


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--also", "sarif"], "FORMAT=FILE"),
        (["--plan", "p.json", "--fix"], "cannot be used with --plan"),
        (["--plan", ""], "needs a file"),
        (["--unsafe-fixes"], "needs --fix or --diff"),
        (["--diff", "--update-baseline"], "changes nothing"),
    ],
)
def test_flags_that_make_no_sense(write, cli, words, message):
    write({"main.tf": group()})
    outcome = cli("check", *words)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_diff_changes_nothing_and_fix_reports_what_is_left(write, cli):
    write({"main.tf": BOX, "team/force.yaml": FIXABLE})
    outcome = cli(*FIX, "--diff")
    assert (outcome.code, outcome.err, Path("main.tf").read_text()) == (1, "Would fix 1 finding.\n", BOX)
    assert "+  force" in outcome.out
    outcome = cli(*FIX, "--fix", "--format", "json")
    assert (outcome.code, outcome.err, outcome.json["findings"]) == (0, "Fixed 1 finding.\n", [])
    assert "force" in Path("main.tf").read_text()


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": f"# destroylint: ignore[team-force]\n{BOX}"},
        {".destroylint.yaml": "severity: {team-force: note}"},
        {".destroylint.yaml": "exclude: main.tf"},
        {
            ".destroylint.yaml": "baseline: b.json",
            "b.json": '{"version": 1, "findings": [{"root": ".", "rule": "team-force", "address": "team_box.one"}]}',
        },
    ],
)
def test_what_is_not_reported_is_not_fixed(write, cli, files):
    write({"main.tf": BOX, "team/force.yaml": FIXABLE} | files)
    before = Path("main.tf").read_text()
    assert cli(*FIX, "--fix", "--min-severity", "warning").code == 0
    assert Path("main.tf").read_text() == before


def test_settings_comments_and_the_baseline_apply_to_a_plan(write, cli):
    changes = [
        {
            "address": f"aws_autoscaling_group.{name}",
            "mode": "managed",
            "type": "aws_autoscaling_group",
            "name": name,
            "change": {"actions": ["delete"], "before": {"protect_from_scale_in": True}, "after": None},
        }
        for name in ("accepted", "old", "new")
    ]
    write(
        {
            "plan.json": json.dumps({"format_version": "1.2", "resource_changes": changes}),
            ".destroylint.yaml": f"severity: {{{SCALE_IN}: note}}\nbaseline: baseline.json",
            "app/main.tf": group("old"),
        }
    )
    check(cli, "--update-baseline")
    write({"app/more.tf": f"# destroylint: ignore[{SCALE_IN}]\n{group('accepted')}{group('new')}"})
    outcome = check(cli, "--plan", "plan.json", "app")
    assert (outcome.code, found(outcome, "address", "severity")) == (0, [("aws_autoscaling_group.new", "note")])


def test_progress_is_shown_on_a_terminal_and_erased(write, cli, monkeypatch):
    write({"a/main.tf": group(), "b/main.tf": group()})
    monkeypatch.setattr("destroylint.cli.progress.QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    assert cli("check", *ONLY).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert cli("check", *ONLY).err.split("\r\x1b[K") == ["", "Checking 1 of 2: a", "Checking 2 of 2: b", ""]
