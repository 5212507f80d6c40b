"""Remote sources that the settings map to a folder, or that are the repository itself."""

from pathlib import Path

import pytest

from changed import caused, listed, queue, trigger
from hazards import SWITCHED, call, check, found, group, problems
from repository import commit, git

SETTINGS = ".destroylint.yaml"
REMOTE = "git@github.com:acme/infra.git"
MAPPING = "modules: {github.com/acme/infra: lib}"
FIX = ("--ephemeral", "--fix", "--unsafe-fixes")


def source(reference="", folder="pool"):
    return f"git::https://github.com/acme/infra.git//{folder}" + (f"?ref={reference}" if reference else "")


def unit(address):
    return f'terraform {{ source = "{address}" }}\n'


@pytest.fixture
def tagged(write):
    """This repository, with a tag for each of these sets of files."""

    def make(**versions):
        for tag, files in versions.items():
            write(files)
            commit()
            git("tag", tag)
        git("remote", "add", "origin", REMOTE)

    return make


@pytest.mark.parametrize(
    ("mapping", "address", "more"),
    [
        (MAPPING, source(), ""),
        (MAPPING, f"{REMOTE}//pool?ref=v1", ""),
        (f"modules: {{'{REMOTE}': none, '{REMOTE}//a': lib}}", source("main", "a/pool"), ""),
        (
            "modules: {app.terraform.io/acme/pool/aws: lib/pool}",
            "app.terraform.io/acme/pool/aws",
            'version = "~> 1.0"\n',
        ),
        ("modules: {acme/pool/aws: lib}", "acme/pool/aws//pool", ""),
    ],
)
def test_a_mapped_source_is_its_folder(write, cli, mapping, address, more):
    code = call(address, body=f"protect = true\n{more}")
    write({SETTINGS: mapping, "app/main.tf": code, "lib/pool/main.tf": SWITCHED + group("own")})
    for named in (".", "lib/pool/main.tf"):
        outcome = check(cli, named)
        assert found(outcome, "root", "file") == [("app", "app/main.tf"), ("app", "lib/pool/main.tf")]
        assert problems(outcome) == []


@pytest.mark.parametrize("address", [source(), source("v1"), "tfr:///acme/pool/aws?version=1.0.0"])
def test_a_units_source_is_mapped(write, cli, address):
    write({SETTINGS: "modules: {github.com/acme/infra: lib, acme/pool/aws: lib/pool}"})
    write({"app/terragrunt.hcl": unit(address), "lib/pool/main.tf": group()})
    assert found(check(cli), "root", "address") == [("app", "aws_autoscaling_group.workers")]


def test_a_mapping_to_nothing_is_said(write, cli):
    write({SETTINGS: MAPPING, "app/main.tf": call(source()), "lib/pool/README.md": ""})
    assert "there is no module in lib/pool" in problems(check(cli))[0]
    write({SETTINGS: "modules: {'github.com/a/b?ref=v1': lib}"})
    assert f"{SETTINGS}:1: expected a git or registry source with no version" in check(cli).err


@pytest.mark.parametrize("file", ["main.tf", "terragrunt.hcl"])
@pytest.mark.parametrize(("reference", "is_fixed"), [("", True), ("v1", False)])
def test_no_fix_edits_a_folder_for_another_version(write, cli, file, reference, is_fixed):
    code = (call if file == "main.tf" else unit)(source(reference))
    write({SETTINGS: MAPPING, f"app/{file}": code, "lib/pool/main.tf": group()})
    left = check(cli, *FIX).json["findings"]
    assert (Path("lib/pool/main.tf").read_text() != group()) == is_fixed
    assert ["stands for version v1" in each["fix"]["description"] for each in left] == ([] if is_fixed else [True])


def test_a_teardown_does_not_take_a_folder_for_a_version(write, cli):
    write({SETTINGS: MAPPING, "app/main.tf": call(source()), "lib/pool/main.tf": trigger(1)})
    assert "module.m.terraform_data.a" in cli("teardown", "app").out
    write({"app/main.tf": call(source("v1"))})
    outcome = cli("teardown", "app")
    assert (outcome.code, "terraform_data.a" in outcome.out) == (0, False)


def test_this_repository_is_read_at_the_reference(tagged, write, cli):
    tagged(v1={"pool/main.tf": call("../inner"), "inner/main.tf": group()}, v2={"inner/main.tf": trigger(1)})
    write({f"{name or 'tip'}/main.tf": call(source(name)) for name in ("v1", "v2", "")})
    write({"unit/terragrunt.hcl": unit(source("v1")), "inner/main.tf": group("new")})
    expected = [("tip", "inner/main.tf"), ("unit", "unit/terragrunt.hcl"), ("v1", "v1/main.tf")]
    assert (found(check(cli), "root", "file"), problems(check(cli))) == (expected, [])
    check(cli, "v1", "unit", *FIX)
    assert Path("inner/main.tf").read_text() == group("new")


def test_another_repository_is_not_this_one(tagged, write, cli):
    tagged(v1={"pool/main.tf": group(), "app/main.tf": call(source("v1").replace("acme", "other"))})
    assert found(check(cli, "app"), "rule") == []


def test_a_new_reference_of_a_unit_is_compared(tagged, write, cli):
    tagged(v1={"pool/main.tf": trigger(1) + queue()}, v2={"pool/main.tf": trigger(2)}, v3={"other": ""})
    write({"app/terragrunt.hcl": unit(source("v1"))})
    commit()
    write({"app/terragrunt.hcl": unit(source("v2"))})
    assert listed(cli, "app") == [
        "delete app:terraform.source.aws_sqs_queue.a",
        "replace app:terraform.source.terraform_data.a",
    ]
    assert "warning" in caused(cli, "app").values()
    commit()
    write({"app/terragrunt.hcl": unit(source("v3"))})
    assert listed(cli, "app") == []


def test_a_new_reference_is_compared(tagged, write, cli):
    tagged(v1={"pool/main.tf": trigger(1) + trigger(1, "b")}, v2={"pool/main.tf": trigger(2)})
    write({"app/main.tf": call(source("v1"))})
    commit()
    write({"app/main.tf": call(source("v2"))})
    assert listed(cli, "app") == ["delete app:module.m.terraform_data.b", "replace app:module.m.terraform_data.a"]


@pytest.mark.parametrize(("reference", "is_reached"), [("", True), ("main", True), ("v1", False), ("v9", False)])
def test_an_edit_reaches_only_callers_that_are_not_pinned(tagged, write, cli, reference, is_reached):
    module = trigger('file("${path.module}/text")') + trigger(1, "b")
    tagged(v1={"pool/main.tf": module, "pool/text": "a", "app/main.tf": call(source(reference))})
    write({"pool/main.tf": module.replace("= 1", "= 2"), "pool/text": "b"})
    write({"app/other.tf": ""})
    assert len(listed(cli, "app")) == (2 if is_reached else 0)
    assert ("lacks the reference v9" in "".join(problems(check(cli, "app")))) == (reference == "v9")


def test_the_hook_follows_a_mapped_call(write, cli):
    write({SETTINGS: MAPPING, "app/main.tf": call(source("v1")), "lib/pool/main.tf": queue() + trigger(1)})
    commit()
    write({"lib/pool/main.tf": trigger(1)})
    assert found(cli("hook", "--format=json", "lib/pool/main.tf"), "root", "action") == [("app", "delete")]


def test_a_new_version_of_a_mapped_source_is_not_taken_for_no_change(edit, cli):
    files = {SETTINGS: MAPPING, "lib/pool/main.tf": queue()}
    old, new = ({"app/main.tf": call(source(v)), "unit/terragrunt.hcl": unit(source(v))} for v in ("v1", "v2"))
    edit(files | old, files | new)
    report = cli("changes", "--base=HEAD", "--format=json").json
    said = str(report["changes"]) + str(report["problems"])
    assert "module.m" in said
    assert "another version of its source is not compared" in said


GONE = ["delete app:module.m.aws_sqs_queue.a"]
WHOLE, EMPTIED = queue() + trigger(1), trigger(1)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({SETTINGS: MAPPING}, {SETTINGS: "", "lib/pool/main.tf": EMPTIED}, GONE),
        ({SETTINGS: MAPPING}, {"lib/pool/main.tf": EMPTIED}, GONE),
        (
            {SETTINGS: MAPPING},
            {SETTINGS: MAPPING.replace("lib", "copy"), "lib/pool/main.tf": EMPTIED, "copy/pool/main.tf": WHOLE},
            GONE,
        ),
        ({SETTINGS: MAPPING}, {SETTINGS: MAPPING.replace("lib", "new"), "new/pool/main.tf": EMPTIED}, GONE),
        ({SETTINGS: MAPPING}, {SETTINGS: MAPPING.replace("lib", "new"), "new/pool/main.tf": WHOLE}, []),
        ({}, {SETTINGS: MAPPING, "lib/pool/main.tf": EMPTIED}, GONE),
        ({SETTINGS: ""}, {SETTINGS: MAPPING, "lib/pool/main.tf": WHOLE, "app/other.tf": ""}, []),
    ],
)
def test_a_mapping_that_the_change_edits(edit, cli, before, after, expected):
    app = {"app/main.tf": call(source())}
    edit(app | {"lib/pool/main.tf": WHOLE} | before, app | after)
    assert [each for each in listed(cli) if " app:" in each] == expected


def test_a_new_mapping_does_not_hide_what_a_deleted_call_holds(edit, cli):
    files = {"lib/pool/main.tf": trigger(1), "app/other.tf": trigger(1)}
    edit(files | {SETTINGS: "", "app/main.tf": call(source())}, files | {SETTINGS: MAPPING})
    assert "warning" in caused(cli).values()
