import io
import json

import pytest

from plan_builder import change, configured, plan_text

ECR = change("aws_ecr_repository.app", "delete", {"name": "app", "force_delete": False})
PLAN = plan_text(ECR, root={"resources": [configured("aws_ecr_repository.app", name="app")]})
CODE = 'resource "aws_ecr_repository" "app" { name = "app" }\n'


def places(result):
    return [(finding["address"], finding["file"]) for finding in result.json["findings"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(write, cli, encoding):
    write({"plan.json": (PLAN + "\r\n").encode(encoding)})
    assert places(cli("check", "--plan", "plan.json", "--format", "json")) == [("aws_ecr_repository.app", "plan.json")]


def test_standard_input(write, cli, monkeypatch):
    write({"main.tf": CODE})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PLAN.encode())))
    assert places(cli("check", "--plan", "-", "--format", "json")) == [("aws_ecr_repository.app", "main.tf")]


@pytest.mark.parametrize(
    ("files", "words", "file"),
    [
        ({"main.tf": CODE}, [], "main.tf"),
        ({"out/main.tf": CODE}, [], "out/main.tf"),
        ({"app/main.tf": CODE}, ["app"], "app/main.tf"),
        ({"main.tf": 'resource "terraform_data" "other" {}'}, [], "out/plan.json"),
    ],
)
def test_where_the_code_is_found(write, cli, files, words, file):
    write({"out/plan.json": PLAN, **files})
    result = cli("check", *words, "--plan", "out/plan.json", "--format", "json")
    assert places(result) == [("aws_ecr_repository.app", file)]


def test_other_code_than_the_plans_is_reported(write, cli):
    write({"plan.json": PLAN, "main.tf": 'resource "terraform_data" "other" {}'})
    result = cli("check", ".", "--plan", "plan.json", "--format", "json")
    assert places(result) == [("aws_ecr_repository.app", "plan.json")]
    assert "aws_ecr_repository.app, terraform_data.other" in result.json["problems"][0]["message"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"PK\x03\x04hunter2", "binary plan"),
        (b"\xff\x00\x81hunter2", "not JSON"),
        ("Terraform will perform hunter2", "not JSON"),
        ("[command]/bin/terraform show\n{}", "terraform_wrapper"),
        ('{"@level":"info","@message":"hunter2"}\n{}', "event stream"),
        ('{"version":4,"lineage":"hunter2"}', "state file"),
        ('{"format_version":"1.0"}', "a state"),
        ('{"meta":{},"encrypted_data":"hunter2"}', "encrypted"),
        ('["hunter2"]', "not a plan"),
        ('{"resource_changes": hunter2, "and": "more text"}', "line 1, column 22"),
        (PLAN + PLAN, "more text"),
        ('{"format_version":"2.0","resource_changes":[]}', "format_version"),
        ('{"resource_changes":[{"address":"hunter2"}]}', "structure"),
        ('{"resource_changes":"hunter2"}', "structure"),
        ('{"configuration":{"root_module":{"resources":[7]}}}', "structure"),
        ('{"a":' * 100_000, "plan.json"),
    ],
    ids=lambda item: repr(item)[:24],
)
def test_wrong_input_is_named_and_never_quoted(write, cli, content, words):
    write({"plan.json": content})
    result = cli("check", "--plan", "plan.json")
    assert (result.code, result.out) == (2, "")
    assert words in result.err
    assert "hunter2" not in result.err


def test_a_plan_cut_anywhere_is_cut_short(write):
    from destroylint.load.plan.document import read_plan
    from destroylint.results.errors import UsageError

    for end in range(1, len(PLAN)):
        with pytest.raises(UsageError, match="cut short"):
            read_plan(write({"plan.json": PLAN[:end]}) / "plan.json")


@pytest.mark.parametrize("paths", [["a", "b"], ["a/main.tf"], ["empty"]])
def test_a_plan_has_one_root(write, cli, paths):
    write({"plan.json": PLAN, "a/main.tf": CODE, "b/main.tf": CODE, "empty/notes": ""})
    result = cli("check", *paths, "--plan", "plan.json")
    assert result.code == 2
    assert "directory" in result.err


def test_a_plan_of_nothing_passes(write, cli):
    write({"plan.json": json.dumps({"format_version": "1.2", "planned_values": {"root_module": {}}})})
    assert cli("check", "--plan", "plan.json").code == 0
