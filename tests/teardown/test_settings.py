"""What selects findings never changes an order or shrinks what stays."""

import pytest

from teardown.hcl import FREE, resource

INGRESS = """
resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
resource "kubernetes_ingress_v1" "web" {
  spec { ingress_class_name = "alb" }
}
resource "terraform_data" "other" {}
"""
LIVE = {
    "live/network/main.tf": 'resource "terraform_data" "vpc" {}\noutput "vpc" { value = terraform_data.vpc.id }\n',
    "live/legacy/main.tf": """
        data "terraform_remote_state" "network" {
          backend = "local"
          config  = { path = "../network/terraform.tfstate" }
        }
        resource "terraform_data" "db" { input = data.terraform_remote_state.network.outputs.vpc }
    """,
    "live/app/main.tf": 'resource "terraform_data" "app" {}\n',
}


@pytest.mark.parametrize("settings", ["ignore: [k8s-controller-destroyed-before-consumer]", "select: [aws-*]"])
@pytest.mark.parametrize("flags", [(), ("--keep", "kubernetes_ingress_v1.web")])
def test_the_selection_of_rules_changes_nothing(settings, flags, script):
    plain = script(INGRESS, *flags)
    assert "helm_release.controller" in (plain.kept if flags else plain.stages[1])
    chosen = script({".destroylint.yaml": settings}, *flags)
    assert (chosen.kept, chosen.stages) == (plain.kept, plain.stages)


def test_an_excluded_root_stays_with_what_it_needs(script):
    assert "entry 'terraform_data.vpc'" in script(LIVE, "live").text
    text = script({".destroylint.yaml": "exclude: [live/legacy]"}, "live").text
    assert [name for name in ("app", "vpc", "db") if f"entry 'terraform_data.{name}'" in text] == ["app"]


DB = 'resource "terraform_data" "db" {}\n'
EACH = 'resource "terraform_data" "db" { for_each = toset([var.name]) }\nvariable "name" { default = "dev" }\n'


@pytest.mark.parametrize("folder", ["app", "."])
@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ("paths: [{path: app, keep: terraform_data.bd}]", DB, "Did you mean 'terraform_data.db'?"),
        ("paths: [{path: apps, keep: terraform_data.db}]", DB, "has no root"),
        ("paths: [{path: 'ap*s', keep: terraform_data.db}]", DB, "has no root"),
        ("paths: [{path: [other, apps], keep: '*'}]", DB, "has no root"),
        ("paths: [{path: other, keep: terraform_data.db}]", DB, "names nothing"),
        ("paths: [{path: app, keep: terraform_data.other}]", DB, "names nothing"),
        ("""keep: ['terraform_data.db["prdo"]']""", EACH, "no such instance"),
        (
            "keep: ['aws_db_instance.*']",
            'module "db" { source = "acme/database/aws" }',
            "module.db, which was not read",
        ),
    ],
)
def test_an_entry_that_names_nothing_is_refused(refusal, folder, settings, code, words):
    files = {
        ".destroylint.yaml": settings,
        "app/main.tf": code,
        "other/main.tf": 'resource "terraform_data" "other" {}',
    }
    message = refusal(files, folder)
    assert message.startswith("destroylint: .destroylint.yaml:1: ")
    assert words in message


def test_an_entry_may_be_meant_for_another_root_or_environment(script):
    settings = """
        keep: [a.b, 'terraform_data.db["prod"]']
        paths: [{path: app, environments: {dev: {}, prod: {var_files: app/prod.tfvars}}}]
    """
    files = {"app/main.tf": EACH, "app/prod.tfvars": 'name = "prod"', "other/main.tf": 'resource "a" "b" {}'}
    result = script({".destroylint.yaml": settings, **files}, "app", "--environment=dev")
    assert (result.deleted, result.warnings) == ({'terraform_data.db["dev"]'}, "")


@pytest.mark.parametrize("words", [["app"], ["."], ["app", "--settings=plain.yaml"]])
def test_keep_follows_moved_whichever_settings_are_chosen(script, words):
    code = DB.replace("db", "database") + "moved {\n from = terraform_data.db\n to = terraform_data.database\n}\n"
    files = {
        ".destroylint.yaml": "keep: [terraform_data.db]",
        "plain.yaml": "{}",
        "app/main.tf": code + 'resource "a" "b" {}',
    }
    assert script(files, *words).deleted == {"a.b"}


def test_a_nearer_file_hides_no_keep(write, cli, monkeypatch):
    files = {
        ".destroylint.yaml": "keep: [terraform_data.db]",
        "app/.destroylint.yaml": "ephemeral: true",
        "app/main.tf": DB,
    }
    monkeypatch.chdir(write(files) / "app")
    assert cli("teardown").out.endswith("echo 'There is nothing to delete.'\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [("environment", "%s"), ("terraform.tfstate", '{"backend": {"type": "s3", "config": {"key": "%s/app"}}}')],
)
def test_the_state_of_an_environment_that_keeps_more(script, refusal, name, text):
    settings = "paths: [{path: ., environments: {dev: {ephemeral: true}, prod: {keep: a.db}}}]"
    files = {".destroylint.yaml": settings, "main.tf": resource("a.db"), f".terraform/{name}": text % "prod"}
    assert "the environment prod, which keeps a.db" in refusal(files, "--environment=dev")
    for state in ("dev", "products", "dev-like-prod"):
        assert script({f".terraform/{name}": text % state}, "--environment=dev").deleted == {"a.db"}


def test_a_keep_above_a_link_to_the_root(write, script, refusal):
    top = write({"stacks/app/main.tf": resource("a.db") + FREE, "live/.destroylint.yaml": "keep: a.db"})
    (top / "live/app").symlink_to("../stacks/app")
    assert "cannot keep a.db: a link leads" in refusal({}, "live/app")
    assert script({".destroylint.yaml": "keep: a.db"}, "live/app").kept == {"a.db"}
