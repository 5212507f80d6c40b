import json
import shutil
from pathlib import Path

import pytest

from changed import moved
from hazards import (
    GUARD,
    GUARDED,
    PLAIN,
    SCALE_IN,
    SWITCHED,
    THROUGH_A_STAND_IN,
    call,
    check,
    found,
    git,
    group,
    problems,
)

USE = ("--baseline", "baseline.json")
UPDATE = (*USE, "--update-baseline")
# As the first release wrote it. Every later one has to read this.
VERSION_1 = f"""\
{{
  "version": 1,
  "findings": [
    {{"root": "a", "rule": "{SCALE_IN}", "address": "aws_autoscaling_group.workers"}},
    {{"root": "b", "rule": "{GUARD}", "address": "terraform_data.vault"}}
  ]
}}
"""


@pytest.fixture
def accepted(write):
    return write({"a/main.tf": group(), "b/main.tf": GUARDED, "baseline.json": VERSION_1})


def roots():
    return [entry["root"] for entry in json.loads(Path("baseline.json").read_bytes())["findings"]]


def test_from_red_to_green_to_red_on_a_new_hazard(accepted, write, cli):
    Path("baseline.json").unlink()
    assert "--update-baseline makes one" in check(cli, *USE).err
    assert check(cli, *UPDATE).code == 0
    assert Path("baseline.json").read_text() == VERSION_1
    write({"a/main.tf": "", "a/moved.tf": group("new") + group()})
    outcome = check(cli, *USE)
    assert (outcome.code, found(outcome, "address")) == (1, ["aws_autoscaling_group.new"])


def test_named_in_the_settings_it_works_from_any_folder(accepted, write, cli, monkeypatch):
    assert "needs --baseline" in check(cli, "--update-baseline").err
    write({".destroylint.yaml": "baseline: baseline.json"})
    monkeypatch.chdir(accepted / "a")
    assert check(cli).code == 0
    assert check(cli, "--update-baseline").code == 0
    assert (accepted / "baseline.json").read_text() == VERSION_1


def test_kept_outside_the_repository_it_fits_another_clone(write, cli, monkeypatch):
    top = write({"one/a/main.tf": group(), "two/a/main.tf": group()})
    for clone, words in (("one", ["--update-baseline"]), ("two", [])):
        monkeypatch.chdir(top / clone)
        git("init")
        assert check(cli, "--baseline", top / "baseline.json", *words).code == 0


def test_a_fixed_finding_is_pointed_out_and_dropped(accepted, write, cli):
    write({"a/main.tf": PLAIN})
    assert "--update-baseline takes" in problems(check(cli, *USE))[0]
    assert problems(check(cli, *UPDATE)) == []
    assert roots() == ["b"]


def test_a_deleted_root_is_dropped_only_by_a_run_that_covers_it(accepted, cli):
    shutil.rmtree("a")
    check(cli, "b", *UPDATE)
    assert roots() == ["a", "b"]
    check(cli, *UPDATE)
    assert roots() == ["b"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a/main.tf": PLAIN}, ["b"]),
        ({"a/main.tf": PLAIN}, ["b/main.tf"]),
        ({"a/main.tf": PLAIN}, ["--ignore", SCALE_IN]),
        ({"a/main.tf": "resource {"}, []),
        ({}, ["--min-severity", "error"]),
        ({"a/main.tf": SWITCHED, ".destroylint.yaml": "paths: {path: a, environments: {x: }}"}, ["--environment", "x"]),
    ],
)
def test_a_partial_update_keeps_the_other_entries(accepted, write, cli, files, words):
    write(files)
    assert "The baseline accepts" in check(cli, *UPDATE, *words).err
    assert Path("baseline.json").read_text() == VERSION_1


def test_an_entry_inside_a_module_that_was_not_read_stays(accepted, write, cli):
    write({"a/main.tf": call("unknown/module/aws"), "baseline.json": VERSION_1.replace("aws_auto", "module.m.aws_")})
    check(cli, *UPDATE)
    assert roots() == ["a", "b"]


def test_an_accent_spelt_as_on_macos(write, cli):
    write({"cafe\u0301/main.tf": group(), "b/main.tf": GUARDED})
    write({"baseline.json": VERSION_1.replace('"a"', '"caf\u00e9"')})
    outcome = check(cli, *USE)
    assert (outcome.code, problems(outcome)) == (0, [])


def test_added_keys_survive_an_update(accepted, write, cli):
    annotated = VERSION_1.replace('workers"', 'workers", "reason": "soon"').replace("1,", '1, "owner": "platform",')
    write({"baseline.json": annotated, "c/main.tf": group()})
    check(cli, *UPDATE)
    document = json.loads(Path("baseline.json").read_bytes())
    assert (roots(), document["owner"], document["findings"][0]["reason"]) == (["a", "b", "c"], "platform", "soon")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_as_saved_on_windows(accepted, write, cli, encoding):
    write({"baseline.json": VERSION_1.replace("\n", "\r\n").replace('"a"', '".\\\\a"').encode(encoding)})
    outcome = check(cli, *USE)
    assert (outcome.code, problems(outcome)) == (0, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1.replace("    {", "<<<<<<< HEAD\n    {", 1), "baseline.json:4: not valid JSON"),
        ('{"version": 2}', "needs a later destroylint"),
        ('{"schema_version": 1, "findings": []}', "this is not a baseline"),
        ("[]", "this is not a baseline"),
        (VERSION_1.replace('"b"', "7"), 'entry 2 of "findings" needs text for "root"'),
    ],
)
def test_a_file_that_cannot_be_read_is_not_overwritten(accepted, write, cli, text, message):
    write({"baseline.json": text})
    outcome = check(cli, *UPDATE)
    assert (outcome.code, Path("baseline.json").read_text()) == (2, text)
    assert message in outcome.err


OLD, NEW = "aws_autoscaling_group.workers", "aws_autoscaling_group.new"


def accepting(address, **more):
    return json.dumps({"version": 1, "findings": [{"root": ".", "rule": SCALE_IN, "address": address, **more}]})


@pytest.mark.parametrize(
    ("before", "after", "code", "child"),
    [
        (OLD, NEW, group("new") + moved(OLD, NEW), ""),
        (OLD, NEW, group("new") + moved(OLD, f"{OLD}_2") + moved(f"{OLD}_2", NEW), ""),
        (OLD, NEW, group("new") + moved(f'{OLD}["a.b"]', NEW), ""),
        (OLD, f"module.m.{NEW}", call("./m") + moved(OLD, f"module.m.{NEW}"), group("new")),
        (f"module.m.{OLD}", f"module.m.{NEW}", call("./m"), group("new") + moved(OLD, NEW)),
        (
            f"module.a.{OLD}",
            f"module.m.{NEW}",
            call("./m") + moved("module.a", "module.m"),
            group("new") + moved(OLD, NEW),
        ),
        (OLD, "module.workers", THROUGH_A_STAND_IN + moved(OLD, "module.workers.aws_autoscaling_group.this[0]"), ""),
        ("module.a", "module.workers", THROUGH_A_STAND_IN + moved("module.a", "module.workers"), ""),
        (f"module.m.module.a.{OLD}", f"module.m.{OLD}", call("./m") + moved("module.m.module.a", "module.m"), group()),
    ],
)
def test_an_entry_follows_moved_blocks(before, after, code, child, write, cli):
    write(
        {
            "main.tf": code,
            "baseline.json": accepting(before, reason="drained"),
            **({"m/main.tf": child} if child else {}),
        }
    )
    outcome = check(cli, *USE)
    assert (outcome.code, found(outcome, "address"), problems(outcome)) == (0, [], [])
    assert check(cli, *UPDATE, "--min-severity", "error").code == 0
    assert json.loads(Path("baseline.json").read_bytes()) == json.loads(accepting(after, reason="drained"))


@pytest.mark.parametrize("block", ["", moved(NEW, OLD), moved(f"{OLD}_2", NEW), moved(OLD, NEW[:-1])])
def test_an_entry_follows_no_other_move(block, write, cli):
    write({"main.tf": group("new") + block, "baseline.json": accepting(OLD)})
    outcome = check(cli, *USE)
    assert (outcome.code, found(outcome, "address")) == (1, [NEW])
    assert "entries whose finding is gone: 1" in problems(outcome)[0]


def test_a_rename_is_stopped_for_itself_alone_and_passes_with_the_offered_fix(edit, cli):
    name = 'resource "aws_autoscaling_group" "{}" {{\n  name = "a"\n  protect_from_scale_in = true\n}}\n'.format
    rest = {"baseline.json": accepting(OLD), ".destroylint.yaml": "baseline: baseline.json\nephemeral: false"}
    edit({"main.tf": name("workers"), **rest}, {"main.tf": name("new"), **rest})
    outcome = cli("hook", "--format", "json", "main.tf")
    assert (outcome.code, found(outcome, "rule"), problems(outcome)) == (1, ["change-recreates-same-thing"], [])
    (offer,) = (line for line in cli("hook", "main.tf").out.splitlines() if line.startswith("Run: destroylint "))
    assert cli(*offer.split()[2:], "--unsafe-fixes").code == 0
    assert Path("main.tf").read_text().startswith(name("new") + "\nmoved {")
    assert cli("hook", "main.tf").code == 0


def test_a_rename_that_passes_without_a_moved_block_makes_the_finding_new(edit, cli):
    rest = {"baseline.json": accepting(OLD)}
    edit({"main.tf": group(), **rest}, {"main.tf": group("new"), **rest})
    assert found(check(cli, *USE, "--base", "HEAD"), "address") == [NEW]
