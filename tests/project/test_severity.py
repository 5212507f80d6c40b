"""Severity by the root's lifetime, and the signs that stand in for one."""

import pytest

from hazards import GUARDED, found
from plan_builder import change, plan_text

BACKEND = 'terraform {\n  backend "s3" { key = "app" }\n}\n'
REGISTRY = 'resource "aws_ecr_repository" "app" {}\n'
RULE = "aws-ecr-repository-not-emptied"
LASTING = {"infra/app/main.tf": BACKEND + REGISTRY}


def graded(cli, *words, rule=RULE):
    (finding,) = found(cli("check", "--format=json", f"--select={rule}", *words), "severity", "message")
    return finding


def beside(text):
    return {"infra/app/other.tf": text}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"app/main.tf": REGISTRY}, "it has no backend"),
        ({"examples/app/main.tf": BACKEND + REGISTRY}, "its path has the word 'examples'"),
        (LASTING | {".destroylint.yaml": "paths: {path: ., environments: {preview: }}"}, "its environment has"),
        (LASTING | beside('variable "is_ephemeral" { default = false }'), "it has the switch is_ephemeral"),
        (LASTING | beside('resource "aws_s3_bucket" "b" { force_destroy = true }'), "aws_s3_bucket.b can be emptied"),
        (
            LASTING
            | beside('locals { env = "qa" }\nresource "aws_s3_bucket" "b" { force_destroy = local.env == "dev" }'),
            "aws_s3_bucket.b can be emptied",
        ),
        (LASTING | {"infra/app/Makefile": "down:\r\n\t@ $(TF) destroy\r\n"}, "infra/app/Makefile runs a destroy"),
        (LASTING | {"scripts/down.sh": "terraform -chdir=infra/app apply -destroy"}, "scripts/down.sh runs"),
        (LASTING | {"infra/down.sh": 'cd "$HERE/app"\ntofu destroy'}, "infra/down.sh runs"),
        (
            LASTING | {".github/workflows/a.yml": "- run: terraform destroy\n  working-directory: ./infra/app\n"},
            ".github/workflows/a.yml runs",
        ),
    ],
)
def test_a_sign_of_destroy_makes_a_refusal_a_warning(write, cli, files, reason):
    write(files)
    severity, message = graded(cli)
    assert severity == "warning"
    assert f"it may get destroyed, because {reason}" in message


@pytest.mark.parametrize(
    "files",
    [
        {},
        beside('variable "ephemeral_storage" { default = 20 }'),
        beside('resource "aws_s3_bucket" "b" { force_destroy = false }'),
        beside('resource "aws_iam_user" "b" { force_destroy = true }'),
        {"infra/app/run.sh": '# terraform destroy\necho "never terraform destroy"\nterraform destroy -target=a.b'},
        {"down.sh": "cd infra/app-old && terraform destroy"},
        {"infra/down.sh": "cd other && terraform destroy # not app"},
    ],
)
def test_without_one_it_is_a_note(write, cli, files):
    write(LASTING | files)
    severity, message = graded(cli)
    assert severity == "note"
    assert message.endswith("nothing suggests that it gets destroyed.")


@pytest.mark.parametrize(
    ("folder", "severity"),
    [
        *((each, "warning") for each in ("test-eks", "app/e2e-tests", "shop-preview", "pr-12", "aks/example_basic")),
        *((each, "note") for each in ("cli-test", "interactive-examples", "e2e-tests-image-builder")),
    ],
)
def test_some_words_count_only_at_the_start_of_a_name(write, cli, folder, severity):
    write({f"{folder}/main.tf": BACKEND + REGISTRY})
    assert graded(cli)[0] == severity


@pytest.mark.parametrize(("provider", "severity"), [("", "note"), ('provider "aws" {}', "warning")])
def test_a_module_for_others_to_call_needs_no_backend(write, cli, provider, severity):
    write({"app/main.tf": REGISTRY + provider, "app/variables.tf": 'variable "name" {}'})
    assert graded(cli)[0] == severity


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (REGISTRY + GUARDED, "terraform_data.vault is protected"),
        (REGISTRY + 'resource "aws_lb" "a" { enable_deletion_protection = true }', "aws_lb.a is protected"),
        ('resource "aws_ecr_repository" "a" { name = "images-backup" }', "this looks like a backup"),
    ],
)
def test_a_sign_of_staying_beats_one_of_destroy(write, cli, text, reason):
    write({"examples/main.tf": text})
    severity, message = graded(cli)
    assert (severity, reason in message) == ("note", True)


def test_a_protection_under_keep_leaves_the_rest_to_be_destroyed(write, cli):
    write({"main.tf": REGISTRY + GUARDED, ".destroylint.yaml": "keep: terraform_data.vault"})
    assert graded(cli)[0] == "warning"


@pytest.mark.parametrize(
    ("keys", "stated", "expected"),
    [
        ("nature: protection", "note", ["error", "note", "note"]),
        ("nature: protection", "warning", ["error", "warning", "note"]),
        ("nature: refusal", "error", ["error", "warning", "note"]),
        ("nature: refusal, ephemeral: warning", "note", ["warning", "note", "note"]),
        ("nature: accident", "note", ["warning", "note", "note"]),
        ("nature: accident", "error", ["error", "error", "error"]),
        ("why: none", "warning", ["warning", "warning", "warning"]),
    ],
)
def test_the_table(write, cli, keys, stated, expected):
    rule = f"{{id: t, kind: blocker, severity: {stated}, summary: S, match: {{type: aws_ecr_repository}}, {keys}}}"
    write({f"{root}/main.tf": REGISTRY for root in ("a", "b", "prod")})
    write({"own/t.yaml": rule, ".destroylint.yaml": "{policies: own, select: t, paths: {path: a, ephemeral: true}}"})
    assert found(cli("check", "--format=json"), "severity") == expected


def test_a_row_says_that_its_type_holds_no_data(write, cli):
    rows = """
        tables:
          guards:
            rows:
              acme_db: {argument: lock, by_default: '>= 0'}
              acme_job: {argument: lock, by_default: '>= 0', nature: accident}
        """
    code = 'resource "acme_db" "a" {}\nresource "acme_job" "a" {}\nresource "acme_job" "b" { lock = true }'
    write({"own/rows.yaml": rows, "prod/main.tf": code})
    assert found(cli("check", "--format=json", "--policies=own"), "severity") == ["note", "warning", "note"]


def test_a_permanent_root_says_why_and_an_override_beats_it(write, cli):
    write({"envs/prod/main.tf": REGISTRY})
    severity, message = graded(cli)
    assert (severity, message.partition(". ")[2]) == (
        "note",
        "The root counts as permanent, because its path has the word 'prod'.",
    )
    write({".destroylint.yaml": f"severity: {{{RULE}: error}}"})
    severity, message = graded(cli)
    assert (severity, "permanent" in message) == ("error", False)


def test_a_plan_that_deletes_it_beats_the_lifetime(write, cli):
    plan = plan_text(change("aws_ecr_repository.app", "delete", {"name": "app", "force_delete": False}))
    write({"prod/main.tf": REGISTRY, "plan.json": plan})
    assert graded(cli, "prod", "--plan=plan.json")[0] != "note"
