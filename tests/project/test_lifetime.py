import pytest

from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import find_settings
from hazards import PLAIN, found

SETTINGS = ".destroylint.yaml"


def backend(text):
    return f"terraform {{\n{text}\n}}\n"


def lifetimes(top, folder, **options):
    project = Project(Options(paths=(top / folder,), **options), find_settings(top))
    return [project.evaluate(root, []).lifetime for root in project.find_roots()]


@pytest.mark.parametrize("folder", ["prod", "envs/Production/app", "eu_prd", "app-prod2", "euProd", "nonprod/prod"])
def test_a_word_in_the_path(write, folder):
    (lifetime,) = lifetimes(write({f"{folder}/main.tf": PLAIN}), folder)
    assert (lifetime.kind, lifetime.reason[:21]) == ("permanent", "its path has the word")


@pytest.mark.parametrize("folder", ["product", "non-prod", "pre_production", "preprod", "NonProd", "reproduction"])
def test_what_only_looks_like_one(write, folder):
    assert lifetimes(write({f"{folder}/main.tf": PLAIN}), folder)[0].kind == "undeclared"


def test_the_path_starts_at_the_top_of_the_repository(write, monkeypatch):
    top = write({"prod/repo/.git/HEAD": "", "prod/repo/dev/main.tf": PLAIN, "prod/repo/prd/main.tf": PLAIN})
    monkeypatch.chdir(top / "prod/repo/prd")
    assert [each.kind for each in lifetimes(top, "prod/repo")] == ["undeclared", "permanent"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('backend "s3" {\n bucket = "states"\n key = "prod/app.tfstate"\n}', "permanent"),
        ('backend "s3" {\n bucket = "prod-states"\n key = "dev/app.tfstate"\n}', "undeclared"),
        ('backend "s3" { bucket = "prod-states" }', "undeclared"),
        ('backend "gcs" { prefix = "app/production" }', "permanent"),
        ('cloud {\n workspaces { name = "app-prod" }\n}', "permanent"),
        ('cloud {\n workspaces { tags = ["app"] }\n}', "undeclared"),
    ],
)
def test_the_backend_key(write, text, kind):
    assert lifetimes(write({"app/main.tf": backend(text)}), "app")[0].kind == kind


def test_each_environment_has_its_own(write):
    top = write({SETTINGS: "paths: {path: ., environments: {dev: , prod: }}", "main.tf": PLAIN})
    assert [each.reason for each in lifetimes(top, ".")] == ["", "its environment has the word 'prod'"]


@pytest.mark.parametrize(
    ("text", "flag", "kind"),
    [
        ("permanent: false", False, "undeclared"),
        ("ephemeral: true", False, "ephemeral"),
        ("ephemeral: false", False, "permanent"),
        ("permanent: true", True, "ephemeral"),
    ],
)
def test_a_setting_beats_a_name_and_the_flag_a_setting(write, text, flag, kind):
    assert lifetimes(write({SETTINGS: text, "prod/main.tf": PLAIN}), "prod", ephemeral=flag)[0].kind == kind


def test_a_policy_sees_it(write, cli):
    rule = "{id: t, kind: leak, severity: note, summary: S, match: {type: terraform_data}, when: stack.permanent}"
    write({"own/t.yaml": rule, "dev/main.tf": PLAIN, "prod/main.tf": PLAIN})
    assert found(cli("check", "--format=json", "--policies=own"), "root") == ["prod"]
