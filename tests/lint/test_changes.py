"""What accepts a finding that a change causes, and what does not."""

import json

import pytest

from changed import BASE, backend, caused, data, moved, queue, removed, trigger
from hazards import GUARD, SCALE_IN, found, group

SETTINGS = ".destroylint.yaml"
RENAMED, DELETED, KEPT = "change-recreates-same-thing", "change-deletes-data", "change-destroys-kept"
GUARDED = 'resource "aws_lb" "a" {\n  enable_deletion_protection = true\n}\n'
LOOSENING = [
    "ephemeral: true",
    "select: aws-*",
    "ignore: change-*",
    "exclude: app",
    "severity: {'change-*': note}",
    "fail_on: never",
    "extends: loose.yaml",
]


@pytest.mark.parametrize("setting", LOOSENING)
@pytest.mark.parametrize(("at_base", "code"), [("# Nothing.", 1), ("the same", 0), (None, 0)])
def test_a_change_cannot_disarm_its_own_gate(setting, at_base, code, edit, cli):
    same = {"loose.yaml": "fail_on: never", "other/main.tf": data()}
    settings = {SETTINGS: setting if at_base == "the same" else at_base} if at_base else {}
    edit({"app/main.tf": queue(), **same, **settings}, {"app/main.tf": queue("b"), **same, SETTINGS: setting})
    assert cli("check", *BASE).code == code


def test_nor_from_a_new_file_in_a_subfolder(edit, cli):
    same = {f"other/{SETTINGS}": ""}
    edit({"app/main.tf": queue(), **same}, {"app/main.tf": queue("b"), f"app/{SETTINGS}": "ephemeral: true", **same})
    assert caused(cli) == {RENAMED: "error"}


@pytest.mark.parametrize("flags", [("--ephemeral",), ("--ignore", "change-*"), ("--fail-on", "never")])
def test_flags_always_count(flags, edit, cli):
    edit({"main.tf": queue(), SETTINGS: ""}, {"main.tf": queue("b"), SETTINGS: ""})
    assert cli("check", *BASE, *flags).code == 0


def test_what_is_not_certain_warns_only_in_a_permanent_root(edit, cli):
    after = 'variable "on" {}\n' + queue(body="count = var.on ? 1 : 0")
    before = {"prod/main.tf": queue(), "dev/main.tf": queue(), SETTINGS: ""}
    edit(before, {"prod/main.tf": after, "dev/main.tf": after, SETTINGS: "permanent: false"})
    assert found(cli("check", *BASE), "root", "severity") == [("dev", "note"), ("prod", "warning")]


def test_the_baseline_does_not_cover_it(edit, cli):
    edit(GUARDED, "")
    flags = ("check", *BASE, "--baseline", "accepted.json")
    assert cli(*flags, "--update-baseline").code == 1
    assert json.load(open("accepted.json"))["findings"] == []  # noqa: SIM115


def test_keep_at_the_base_counts(edit, cli):
    edit({"main.tf": data(), SETTINGS: "keep: terraform_data.a"}, {"main.tf": "", SETTINGS: ""})
    assert caused(cli) == {KEPT: "error"}


def test_lifting_keep_alone_warns_in_a_permanent_root(edit, cli):
    edit({"prod/main.tf": data(), SETTINGS: "keep: terraform_data.a"}, {"prod/main.tf": data(), SETTINGS: ""})
    assert found(cli("check", *BASE), "rule", "severity", "action") == [
        ("change-lifts-protection", "warning", "update")
    ]


def ignoring(rule):
    return f"# destroylint: ignore[{rule}] drained"


ALLOW = "allow_destroy: aws_sqs_queue.a\n"
KEEP = "keep: aws_sqs_queue.a\n"


@pytest.mark.parametrize(
    ("old", "code", "new", "expected"),
    [
        ("", "", "", {DELETED: "warning"}),
        ("", "", ALLOW, {DELETED: "note"}),
        ("", "", "allow_destroy: aws_sqs_queue.other", {DELETED: "warning"}),
        (ALLOW, "", ALLOW, {DELETED: "warning"}),
        ("", removed("aws_sqs_queue.a"), "", {DELETED: "note"}),
        ("", "removed { from = aws_sqs_queue.a }", "", {DELETED: "warning"}),
        ("", ignoring(DELETED) + "\nremoved { from = aws_sqs_queue.a }", "", {}),
        (KEEP, removed("aws_sqs_queue.a"), KEEP, {KEPT: "error"}),
        (KEEP, removed("aws_sqs_queue.a", above=ignoring(KEPT)), KEEP, {KEPT: "error"}),
        (KEEP, "", ALLOW, {KEPT: "note"}),
    ],
)
def test_saying_that_a_loss_is_meant(old, code, new, expected, edit, cli):
    edit({"main.tf": queue(), SETTINGS: old}, {"main.tf": code, SETTINGS: new})
    assert caused(cli) == expected


@pytest.mark.parametrize(("settings", "advice"), [("", "If that is meant"), (ALLOW, "None is needed")])
def test_a_loss_that_is_meant_is_not_told_to_say_so(settings, advice, edit, cli):
    edit({"main.tf": queue(), SETTINGS: ""}, {"main.tf": "", SETTINGS: settings})
    (finding,) = cli("check", "--base", "HEAD", "--format", "json").json["findings"]
    assert finding["fix"]["description"].startswith(advice)


def test_only_a_new_comment_accepts_a_delete_that_fails(edit, cli, write):
    rule = "aws-deletion-protection"
    commented = f"{ignoring(rule)}\n{GUARDED}"
    edit(
        {"main.tf": commented},
        {"moved.tf": commented.replace("{\n", "{\n  count = 0\n"), SETTINGS: "allow_destroy: aws_lb.a"},
    )
    assert caused(cli) == {rule: "error"}
    write({"moved.tf": removed("aws_lb.a", above=f"# destroylint: ignore[{rule}] lifted by hand")})
    outcome = cli("check", *BASE)
    assert (caused(cli), outcome.json["problems"]) == ({}, [])


def test_a_guard_takes_two_steps(edit, cli):
    edit(GUARDED, "")
    [fix] = found(cli("check", *BASE), "fix")
    assert "takes two changes" in fix["description"]


def test_a_renamed_guard_is_one_finding(edit, cli):
    database = 'resource "aws_db_instance" "a" {\n  identifier = "a"\n  deletion_protection = true\n}\n'
    edit(database, database.replace('"a" {', '"b" {'))
    assert caused(cli) == {RENAMED: "error"}


def test_a_kept_resource_can_be_handed_to_a_root_that_imports_it(edit, cli):
    taken = queue() + 'import {\n  to = aws_sqs_queue.a\n  id = "x"\n}\n'
    same = {SETTINGS: KEEP}
    edit({"a/main.tf": queue(), **same}, {"a/main.tf": removed("aws_sqs_queue.a", "false"), "b/main.tf": taken, **same})
    assert caused(cli) == {"change-forgets-resource": "note"}


def test_only_new_leaves_out_what_the_base_has_too(edit, cli):
    same = {"other/main.tf": group()}
    after = group("b") + group("c") + moved("aws_autoscaling_group.a", "aws_autoscaling_group.b")
    edit({"app/main.tf": group("a"), **same}, {"app/main.tf": after, "new/main.tf": group(), **same})
    flags = ("check", *BASE, "--select", SCALE_IN)
    assert len(found(cli(*flags), "address")) == 4
    assert found(cli(*flags, "--only-new"), "root", "address") == [
        ("app", "aws_autoscaling_group.c"),
        ("new", "aws_autoscaling_group.workers"),
    ]
    assert cli("check", "--only-new").code == 2


def plan_of(*changes):
    entries = [
        {"address": address, "change": {"actions": actions, "before": before, "after": after}}
        for address, actions, before, after in changes
    ]
    return json.dumps({"format_version": "1.2", "resource_changes": entries})


def test_with_a_plan_the_base_says_what_a_deleted_block_said(edit, cli):
    protected = data(body="lifecycle { prevent_destroy = true }")
    plan = plan_of(("terraform_data.a", ["delete"], {}, None), ("terraform_data.b", ["no-op"], {}, {}))
    edit(data("b") + protected + data("c"), {"main.tf": data("b"), "plan.json": plan})
    assert found(cli("check", ".", "--plan", "plan.json", "--format", "json"), "rule") == []
    assert found(cli("check", ".", "--plan", "plan.json", *BASE), "rule", "action", "file") == [
        (KEPT, "delete", "main.tf")
    ]


OWN = """
id: team-rule
kind: loss
severity: warning
summary: S
match: {type: terraform_data}
when: action == 'ACTION'
message: "{{ change.before.args.input }} to {{ change.after.args.input }}"
"""


@pytest.mark.parametrize(
    ("action", "actions", "new"), [("update", ["update"], 1), ("replace", ["delete", "create"], 2)]
)
def test_one_policy_judges_a_change_and_a_plan(action, actions, new, edit, cli):
    files = {"own/rule.yaml": OWN.replace("ACTION", action)}
    files["plan.json"] = plan_of(("terraform_data.a", actions, {"input": "x"}, {"input": "y"}))
    before, after = (data(body=f'input = "{text}"\ntriggers_replace = {n}') for text, n in [("x", 1), ("y", new)])
    edit(before, {"main.tf": after, **files})
    for flags in (BASE, ("--plan", "plan.json", "--format", "json")):
        [(message, caused_by)] = found(cli("check", ".", "--policies", "own", *flags), "message", "action")
        assert (message[:6], caused_by) == ("x to y", action)
    assert found(cli("check", "--policies", "own", "--format", "json"), "rule") == []


def test_prevent_destroy_in_the_way_is_listed_and_an_error(edit, cli):
    guarded = data(body="count = N\nlifecycle { prevent_destroy = true }")
    edit(backend("k") + guarded.replace("N", "2"), backend("k") + guarded.replace("N", "1") + trigger(1, "b"))
    assert caused(cli) == {GUARD: "error"}


@pytest.mark.parametrize("value", ["true", "false"])
def test_destroy_outside_lifecycle_says_where_it_belongs(value, edit, cli):
    edit(queue(), f"removed {{\n  from = aws_sqs_queue.a\n  destroy = {value}\n}}\n")
    outcome = cli("check", *BASE)
    assert found(outcome, "rule", "severity") == [(DELETED, "warning")]
    (problem,) = outcome.json["problems"]
    assert (problem["line"], "inside `lifecycle { }`" in problem["message"]) == (3, True)
