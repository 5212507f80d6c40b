"""The `moved` blocks that `--fix` writes with `--base`."""

import json
import re
from pathlib import Path

import pytest

from changed import BASE, caused, listed, moved, queue, removed
from renames import INPUT, SAVED, TWO, A, B, call, counted, keyed
from repository import commit, git

RULE = "change-recreates-same-thing"


def names(*items):
    return f'variable "names" {{ default = {json.dumps(items)} }}\n'


def texts():
    return {path.as_posix(): path.read_bytes().decode() for path in sorted(Path().rglob("*.tf"))}


def blocks():
    """Such as "m: a -> b", where the top folder has no prefix."""
    return [
        f"{path.rpartition('/')[0]}: {source} -> {target}".removeprefix(": ")
        for path, text in texts().items()
        for source, target in re.findall(r"moved \{\s+from *= (.+?)\s+to *= (.+?)\s+\}", text)
    ]


def _faults(report):
    return [each for each in report["problems"] if "not downloaded" not in each["message"]]


@pytest.fixture
def change(write):
    def make(before, after):
        write(before if isinstance(before, dict) else {"main.tf": before})
        commit()
        write(after if isinstance(after, dict) else {"main.tf": after})

    return make


@pytest.fixture
def fixes(cli):
    def found(*flags):
        report = cli("check", *BASE, *flags).json
        assert not _faults(report)
        return [each["fix"] for each in report["findings"] if each["rule"] == RULE]

    return found


@pytest.fixture
def fix(cli):
    def run(*flags):
        outcome = cli("check", *BASE, "--fix", *flags)
        assert not _faults(outcome.json)
        once = texts()
        assert "Fixed 0 findings" in cli("check", *BASE, "--fix", *flags).err
        assert texts() == once
        return blocks()

    return run


@pytest.mark.parametrize(("before", "after", "expected"), SAVED.values(), ids=SAVED)
def test_the_fewest_blocks_are_written_and_nothing_is_lost(before, after, expected, change, fixes, fix, cli):
    change(before, after)
    assert {each["safety"] for each in fixes()} == {"safe"}
    assert fix() == expected
    assert all(each.startswith("move") for each in listed(cli))
    assert not caused(cli)


ENVIRONMENTS = {name: {"var_files": f"{name}.tfvars"} for name in ("dev", "prod")}
SETTINGS = {".destroylint.yaml": json.dumps({"paths": [{"path": ".", "environments": ENVIRONMENTS}]})}


def environments(dev, prod):
    values = {"dev.tfvars": f"names = {json.dumps(dev)}\n", "prod.tfvars": f"names = {json.dumps(prod)}\n"}
    return {**SETTINGS, **values, "main.tf": INPUT + counted("var.names")}


def shifted(more="", rest=""):
    return tuple(names(*items) + counted("var.names", more=more) + rest for items in ("xyz", "yz"))


SECRET = 'variable "key" {\n  default   = "hunter2hunter2"\n  sensitive = true\n}\n'
AS_JSON = '{"resource": {"aws_sqs_queue": {"%s": {"name": "jobs"}}}}'
MANUAL = {
    "environments clash": (environments(["x"], ["y"]), INPUT + keyed("var.names"), "need different moved blocks"),
    "still declared": (queue("a"), queue("a", 'name = "mail"') + queue("b"), "still declared"),
    "meant": (queue("a"), queue("b") + removed(A), "meant to be destroyed"),
    "only JSON": ({"main.tf.json": AS_JSON % "a"}, {"main.tf.json": AS_JSON % "b"}, "JSON"),
    "target of an old block": (
        queue("a") + moved("aws_sqs_queue.z", B),
        queue("b") + moved("aws_sqs_queue.z", B),
        "would refuse",
    ),
    "secret key": (
        SECRET + queue("a"),
        SECRET + queue("a", 'for_each = toset([var.key])\nname = "jobs"'),
        "may be secret",
    ),
    "old Terraform": (*(queue(n) + 'terraform { required_version = "~> 1.0.0" }\n' for n in "ab"), "Terraform 1.1"),
    "index in use": (*shifted("\ntags = { n = count.index }"), "count.index does more"),
    "read as a list": (*shifted(rest=f'output "o" {{ value = {A}[*].id }}\n'), "read it as a list"),
    "another environment would lose": (
        environments(["x", "y"], ["x", "y"]),
        {"dev.tfvars": 'names = ["y"]\n'},
        f"would delete {A}[0] in the environment prod",
    ),
}


@pytest.mark.parametrize(("before", "after", "reason"), MANUAL.values(), ids=MANUAL)
def test_a_manual_fix_says_why(before, after, reason, change, fixes, cli):
    change(before, after)
    (found,) = fixes()
    assert found["safety"] == "manual"
    assert reason in found["description"]
    assert "hunter2" not in cli("check", *BASE).out
    assert cli("check", "--base", "HEAD", "--diff", "--unsafe-fixes").out == ""


def test_environments_that_agree_are_combined(change, fix):
    change(environments(["x"], ["x", "y"]), INPUT + keyed("var.names"))
    assert fix() == [f'{A}[0] -> {A}["x"]', f'{A}[1] -> {A}["y"]']


def test_an_environment_outside_the_run_is_proved_too(change, fixes):
    change(environments(["x"], ["y"]), INPUT + keyed("var.names"))
    (found,) = fixes("--environment", "dev")
    assert found["safety"] == "manual"
    assert "needs another address in the environment prod" in found["description"]


def test_a_shifted_list_gets_keys(change, fix, cli):
    change(*shifted('\n  tags  = { of = "q-${element(var.names, count.index)}" }'))
    assert fix() == [f'{A}[1] -> {A}["y"]', f'{A}[2] -> {A}["z"]']
    body = 'for_each = toset(var.names)\n  name     = each.value\n  tags     = { of = "q-${each.value}" }'
    assert queue("a", body) in texts()["main.tf"]
    assert listed(cli) == [f"delete {A}[0]", f"move {A}[1]", f"move {A}[2]"]


def test_a_shifted_list_under_a_new_label_keeps_its_count(change, fix):
    change(counted('["x", "y", "z"]'), counted('["y", "z"]', "b"))
    assert fix() == [f"{A}[1] -> {B}[0]", f"{A}[2] -> {B}[1]"]


def test_a_whole_block_is_moved_if_only_some_of_it_was_matched(change, fix, cli):
    change(keyed('["x", "y"]'), keyed('["x"]', "b"))
    assert fix() == [f"{A} -> {B}"]
    assert listed(cli) == [f'delete {A}["y"]', f'move {A}["x"]']


def test_a_call_is_not_moved_whole_onto_other_data(change, fix, cli):
    inside = INPUT + queue("a", "name = var.names") + 'resource "random_pet" "p" { length = 2 }\n'
    change({"main.tf": call("x", body='names = "orders"'), "m/main.tf": inside}, call("y", body='names = "users"'))
    assert fix() == ["module.x.random_pet.p -> module.y.random_pet.p"]
    assert f"delete module.x.{A}" in listed(cli)


BUCKET = "terraform-aws-modules/s3-bucket/aws", 'bucket = "logs"'
OWN_BUCKET = 'resource "aws_s3_bucket" "b" { bucket = "logs" }\n'


def test_a_call_with_a_stand_in_is_moved_whole(change, fix):
    change(call("x", *BUCKET), call("y", *BUCKET))
    assert fix() == ["module.x -> module.y"]


def test_a_move_out_of_a_stand_in_is_unsafe(change, fixes):
    change(call("x", *BUCKET), OWN_BUCKET)
    (found,) = fixes()
    assert found["safety"] == "unsafe"
    assert "stand-in" in found["description"]


def test_a_resource_in_json_gets_its_block_in_another_file(change, fix):
    change({"a.tf.json": AS_JSON % "a", "main.tf": INPUT}, {"a.tf.json": AS_JSON % "b"})
    assert fix() == [f"{A} -> {B}"]


def test_a_mistyped_block_in_json_is_corrected(change, fix):
    after = json.loads(AS_JSON % "b") | {"moved": [{"from": A, "to": "aws_sqs_queue.bb"}]}
    change({"a.tf.json": AS_JSON % "a"}, {"a.tf.json": json.dumps(after)})
    fix()
    assert json.loads(Path("a.tf.json").read_text())["moved"] == [{"from": A, "to": B}]


def test_the_diff_masks_a_secret_on_a_line_that_gets_each_value(change, cli):
    change(*shifted('\n  password = "hunter2hunter2-${var.names[count.index]}"'))
    diff = cli("check", "--base", "HEAD", "--diff").out
    assert "+  for_each" in diff
    assert "hunter2" not in diff


def test_a_match_that_is_not_the_only_one_is_unsafe(change, fixes, fix):
    change(queue("a", "") + queue("b", ""), queue("c", "") + queue("d", ""))
    assert [each["safety"] for each in fixes()] == ["unsafe"] * 2
    assert fix() == []
    assert len(fix("--unsafe-fixes")) == 2


def network(vpc, subnet, above=""):
    return (
        f'{above}\nresource "aws_vpc" "{vpc}" {{ cidr_block = "10.0.0.0/16" }}\n'
        f'resource "aws_subnet" "{subnet}" {{ vpc_id = aws_vpc.{vpc}.id }}\n'
        f'resource "aws_efs_mount_target" "t" {{ subnet_id = aws_subnet.{subnet}.id }}\n'
    )


def test_what_only_followed_from_the_rename_is_gone_too(change, fix, cli):
    change(network("a", "a"), network("b", "b"))
    assert "replace aws_efs_mount_target.t" in listed(cli)
    assert len(fix()) == 2
    assert listed(cli) == ["move aws_subnet.a", "move aws_vpc.a"]


def test_an_ignored_rename_is_not_moved_and_so_does_not_save_its_child(change, fixes, fix):
    change(network("a", "a"), network("b", "b", f"# destroylint: ignore[{RULE}] a new network"))
    (found,) = fixes()
    assert found["safety"] == "unsafe"
    assert "would still replace aws_subnet.a" in found["description"]
    assert fix() == []


def test_a_finding_below_the_least_severity_is_not_fixed(change, fix):
    change(network("a", "a") + queue("a"), network("b", "b") + queue("b"))
    assert fix("--min-severity", "error") == [f"{A} -> {B}"]


def test_a_block_outside_the_named_paths_is_unsafe(change, fixes, fix):
    change({"one/main.tf": call("x", "../m"), "m/main.tf": queue("a")}, {"m/main.tf": queue("b")})
    assert "outside the paths" in fixes("one")[0]["description"]
    assert fix("one") == []


def test_the_block_follows_the_new_one_with_the_line_ends_of_its_file(change, fix):
    change(TWO, {})
    Path("main.tf").write_bytes(("\ufeff" + TWO.replace('"a"', '"c"')).replace("\n", "\r\n").encode())
    fix()
    block = f"\nmoved {{\n  from = {A}\n  to   = aws_sqs_queue.c\n}}\n"
    assert texts()["main.tf"] == f"\ufeff{queue('c')}{block}{TWO.removeprefix(queue('a'))}".replace("\n", "\r\n")


def test_the_diff_sarif_and_the_hook_have_it(change, cli):
    change(queue("a"), queue("b"))
    diff = cli("check", "--base", "HEAD", "--diff")
    assert f"+  from = {A}\n" in diff.out
    assert "Would fix 1 finding" in diff.err
    (result,) = cli("check", "--base", "HEAD", "--format", "sarif").json["runs"][0]["results"]
    (replacement,) = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert f"to   = {B}" in replacement["insertedContent"]["text"]
    assert blocks() == []
    git("add", "main.tf")
    assert cli("hook", "--fix", "main.tf").code == 0
    assert blocks() == [f"{A} -> {B}"]


def test_a_root_is_proved_once_for_all_its_findings(change, fixes, monkeypatch):
    from destroylint.fix.moves import mover

    judge, calls = mover.judge, []
    monkeypatch.setattr(mover, "judge", lambda *given: calls.append(given) or judge(*given))
    change(*("".join(queue(f"{label}{n}", f'name = "q{n}"') for n in range(20)) for label in "ab"))
    assert [each["safety"] for each in fixes()] == ["safe"] * 20
    assert len(calls) == 1
