"""No fix weakens or replaces what a teardown would keep."""

import pytest

FLAGS = ("--ephemeral", "--unsafe-fixes")
STORE = 'resource "store" "a" { force = false }\n'
PROTECTED = 'resource "x" "kept" {{\n  {}\n  lifecycle {{ prevent_destroy = true }}\n}}\n'
CALL = 'module "m" { source = "../m" }\n'


def test_an_instance_that_other_variables_make_keeps_its_protection(edited):
    main = """
        variable "names" { default = ["dev"] }
        resource "aws_dynamodb_table" "main" {
          for_each                    = toset(var.names)
          deletion_protection_enabled = true
        }
    """
    assert edited({"main.tf": main, ".destroylint.yaml": "keep: ['aws_dynamodb_table.main[\"prod\"]']"}, *FLAGS) == {}
    assert edited({"main.tf": main, ".destroylint.yaml": "{}"}, *FLAGS)


def test_what_a_kept_resource_lives_in_keeps_its_protection(edited):
    main = """
        resource "aws_rds_cluster" "main" { deletion_protection = true }
        resource "aws_rds_cluster_instance" "writer" { cluster_identifier = aws_rds_cluster.main.id }
    """
    assert edited({"main.tf": main, ".destroylint.yaml": "keep: [aws_rds_cluster_instance.writer]"}, *FLAGS) == {}


def test_a_keep_above_the_working_directory_counts(edited):
    table = 'resource "aws_dynamodb_table" "{}" {{ deletion_protection_enabled = {} }}\n'
    main = table.format("db", "true") + table.format("cache", "true")
    files = {".destroylint.yaml": "keep: [aws_dynamodb_table.db]", "app/.destroylint.yaml": "ephemeral: true"}
    assert edited({**files, "app/main.tf": main}, "--unsafe-fixes", inside="app") == {
        "app/main.tf": table.format("db", "true") + table.format("cache", "false")
    }


def test_the_bucket_of_a_protected_object_is_not_emptied(edited):
    main = """
resource "aws_s3_bucket" "b" { bucket = "files" }
resource "aws_flow_log" "l" { log_destination = aws_s3_bucket.b.arn }
"""
    kept = PROTECTED.replace('"x"', '"aws_s3_object"').format('bucket = "files"')
    assert "force_destroy" not in edited({"main.tf": main + kept}, *FLAGS).get("main.tf", "")
    assert "force_destroy" in edited({"main.tf": main}, *FLAGS)["main.tf"]


CASES = {
    "needed by a protected one": ({"main.tf": STORE + PROTECTED.format("in = store.a.id")}, ""),
    "needed by an instance that is not there": (
        {"main.tf": STORE + 'resource "x" "y" {\n count = 0\n in = store.a.id\n}\n'},
        "keep: ['x.y[0]']",
    ),
    "renamed": ({"main.tf": STORE + "moved {\n from = store.old\n to = store.a\n}\n"}, "keep: [store.old]"),
    "in a call that is switched off": (
        {
            "main.tf": 'module "dev" { source = "./m" }\nmodule "live" {\n source = "./m"\n count = 0\n}\n',
            "m/main.tf": STORE,
        },
        "keep: [module.live]",
    ),
    "another type on the same input": (
        {
            "main.tf": 'module "m" {\n source = "./m"\n force = false\n}\n',
            "m/main.tf": 'variable "force" {}\nresource "x" "y" { purge = var.force }\n'
            + STORE.replace("false", "var.force"),
        },
        "keep: [module.m.x.y]",
    ),
    "on the same provider": ({"main.tf": 'provider "folder" {}\nresource "folder" "a" {}\n'}, "keep: [folder.a]"),
    "declared safe": ({"main.tf": 'resource "careless" "a" { deletion_protection = true }\n'}, "keep: [careless.a]"),
    "in another environment": (
        {"main.tf": STORE},
        "paths: [{path: ., environments: {dev: {}, demo: {keep: store.a}}}]",
    ),
    "in another root": (
        {"a/main.tf": CALL, "b/main.tf": CALL, "m/main.tf": STORE},
        "paths: [{path: b, keep: module.m.store.a}]",
    ),
    "needed in another root": (
        {"a/main.tf": CALL, "b/main.tf": CALL + PROTECTED.format("depends_on = [module.m]"), "m/main.tf": STORE},
        "",
    ),
}


@pytest.mark.parametrize(("files", "settings"), CASES.values(), ids=CASES)
def test_what_stays_is_not_weakened(fixes, files, settings):
    remaining = fixes({**files, ".destroylint.yaml": settings or "{}"}, {}, *FLAGS)
    assert {(fix["safety"], "a teardown" in fix["description"]) for fix in remaining} == {("manual", True)}


def test_an_environment_that_was_not_chosen_counts(refuses):
    files, settings = CASES["in another environment"]
    assert refuses({**files, ".destroylint.yaml": settings}, "--environment=dev", *FLAGS)[0] == "manual"


def test_values_that_the_settings_give_to_a_lasting_root_keep_their_protection(refuses):
    main = 'variable "force" {}\n' + STORE.replace("false", "var.force")
    files = {".git": "", "a/main.tf": main, "b/main.tf": main, "all.tfvars": "force = false\n"}
    settings = "paths: [{path: [a, b], var_files: all.tfvars}]"
    assert "not ephemeral" in refuses({**files, ".destroylint.yaml": settings}, "a", *FLAGS)[1]


def test_an_unsafe_fix_that_could_replace_what_is_kept_is_manual(refuses):
    main = STORE + 'data "x" "d" { depends_on = [store.a] }\nresource "x" "db" { zone = data.x.d.zone }\n'
    files = {"main.tf": main.replace("store", "app").replace("force", "wait"), ".destroylint.yaml": "keep: [x.db]"}
    safety, description = refuses(files, *FLAGS)
    assert (safety, "a teardown keeps" in description) == ("manual", True)


def test_what_goes_is_weakened_beside_what_stays(fixes):
    rest = PROTECTED.format("")
    assert fixes(STORE + rest, STORE.replace("false", "true") + rest, *FLAGS) == []


def test_what_stays_gets_a_fix_that_weakens_nothing(fixes):
    main = 'resource "app" "a" { wait = false }\n' + PROTECTED.format("in = app.a.id")
    assert fixes(main, main.replace("false", "true")) == []


TABLE = 'resource "aws_dynamodb_table" "t" {\n  name = "orders"\n  deletion_protection_enabled = true\n}\n'
REMOTE = 'data "terraform_remote_state" "a" {\n backend = "local"\n config = { path = "../a/terraform.tfstate" }\n}\n'
BACKEND = 'terraform {\n backend "s3" {\n bucket = "b"\n key = "k"\n dynamodb_table = "orders"\n }\n}\n'
ELSEWHERE = {
    "its state is read": {"b/main.tf": REMOTE + PROTECTED.format("in = data.terraform_remote_state.a.outputs.id")},
    "it is named": {"b/main.tf": PROTECTED.replace('"x"', '"aws_dynamodb_table_item"').format('table_name = "orders"')},
    "it locks a state": {"b/main.tf": BACKEND + PROTECTED.format("")},
    "Terragrunt protects it": {"a/terragrunt.hcl": "prevent_destroy = true\n"},
    "a typo under keep": {".destroylint.yaml": "keep: [aws_dynamodb_table.tt]"},
}


@pytest.mark.parametrize("files", ELSEWHERE.values(), ids=ELSEWHERE)
def test_what_only_a_whole_teardown_would_keep_is_not_weakened(write, cli, files):
    main = write({".git": "", "a/main.tf": TABLE, **files}) / "a/main.tf"
    problems = cli("check", "a", "--fix", "--format=json", *FLAGS).json["problems"]
    assert main.read_text() == TABLE
    assert any("was not made" in each["message"] and "a teardown keeps" in each["message"] for each in problems)


def test_a_protected_root_that_needs_nothing_stops_no_fix(edited):
    files = {"a/main.tf": TABLE, "b/main.tf": PROTECTED.format(""), "c/main.tf": TABLE.replace("orders", "carts")}
    assert edited(files, *FLAGS).keys() == {"a/main.tf", "c/main.tf"}


def test_an_unsafe_fix_replaces_nothing_kept_in_another_root(write, check):
    app = 'resource "app" "a" { wait = false }\n'
    waits = 'data "x" "d" { depends_on = [module.m] }\nresource "x" "db" { zone = data.x.d.zone }\n'
    files = {".git": "", "a/main.tf": CALL, "b/main.tf": CALL + waits, "m/main.tf": app}
    main = write({**files, "b/.destroylint.yaml": "keep: [x.db]"}) / "m/main.tf"
    assert "would reach what a teardown keeps" in check("a", "--fix", "--unsafe-fixes", "--format=json").out
    assert main.read_text() == app
    write({"b/.destroylint.yaml": "{}"})
    check("a", "--fix", "--unsafe-fixes")
    assert main.read_text() == app.replace("false", "true")
