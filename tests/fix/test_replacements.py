"""A safe fix replaces nothing, also not by way of another block."""

import pytest

APP = 'resource "app" "a" {\n  size = 1\n  wait = false\n}\n'
LOOKUP = 'data "x" "d" {}\nresource "x" "db" { zone = data.x.d.zone }\n'
JOB = 'resource "x" "p" {}\nresource "job" "j" {\n  before = "p"\n}\n'
ORDERED = JOB.replace('= "p"\n', '= "p"\n\n  depends_on = [x.p]\n')
CONDITION = 'lifecycle {\n postcondition {\n condition = true\n error_message = ""\n }\n }'


def call(source, line, name="db"):
    return f'module "{name}" {{\n  source = "{source}"\n  {line}\n}}\n'


def triggered(by):
    return f'resource "x" "db" {{\n  lifecycle {{ replace_triggered_by = [{by}] }}\n}}\n'


def test_a_built_in_update_that_delays_a_data_source_is_not_made(edited):
    main = """
        resource "aws_security_group" "emr" { name = "emr" }
        resource "aws_emr_cluster" "main" {
          ec2_attributes { emr_managed_master_security_group = aws_security_group.emr.id }
        }
    """.replace("        ", "")
    waits = call("./db", "depends_on = [aws_security_group.emr]")
    assert edited({"main.tf": main + waits, "db/main.tf": LOOKUP}) == {}
    assert "revoke_rules_on_delete" in edited({"main.tf": main})["main.tf"]


def test_the_retention_of_a_sagemaker_domain_is_not_set(edited):
    main = 'resource "aws_vpc" "main" {}\nresource "aws_sagemaker_domain" "main" { vpc_id = aws_vpc.main.id }\n'
    assert edited({"main.tf": main}, "--ephemeral", "--unsafe-fixes") == {}


@pytest.mark.parametrize(
    "rest",
    [
        'data "x" "d" { id = app.a.id }\n',
        'data "x" "d" { depends_on = [app.a] }\n',
        call("./db", "depends_on = [app.a]"),
        call("./db", "depends_on = [local.app]") + "locals { app = app.a.id }\n",
        call("acme/db/x", "depends_on = [app.a]"),
        call("acme/db/x", "id = app.a.id"),
        call("terraform-aws-modules/vpc/aws", "depends_on = [app.a]"),
        'resource "x" "db" { zone = app.a.wait }\n',
        'resource "x" "db" { zone = app.a.revision }\n',
        'resource "x" "db" { zone = sha1(jsonencode(app.a)) }\n',
        'resource "x" "db" { count = local.n }\nlocals { n = app.a.wait ? 0 : 1 }\n',
    ],
)
def test_an_update_that_can_make_a_value_unknown_is_unsafe(refuses, rest):
    safety, description = refuses({"main.tf": APP + rest, "db/main.tf": LOOKUP}, "main.tf")
    assert (safety, "can replace" in description) == ("unsafe", True)


@pytest.mark.parametrize(
    "rest",
    [
        LOOKUP,
        'resource "x" "db" { zone = "${app.a.id} ${app.a.size} ${one(app.a[*].arn)}" }\n',
        'resource "x" "db" { depends_on = [app.a] }\n',
        'output "all" { value = app.a }\n',
        triggered("app.a.id"),
        call("terraform-aws-modules/vpc/aws", "name = app.a.id"),
    ],
)
def test_an_update_that_disturbs_nothing_is_safe(fixes, rest):
    assert fixes(APP + rest, APP.replace("false", "true") + rest) == []


@pytest.mark.parametrize("by", ["app.a", "app.a.wait", "app.a[count.index]"])
def test_an_update_that_triggers_a_replacement_is_manual(refuses, by):
    safety, description = refuses(APP + triggered(by), "--unsafe-fixes")
    assert (safety, "replace x.db" in description) == ("manual", True)


def test_an_update_is_judged_in_the_callers_of_its_root(refuses):
    caller = call("../app", "", "app") + call("../db", "depends_on = [module.app]")
    files = {".git/HEAD": "", "app/main.tf": APP, "db/main.tf": LOOKUP, "live/main.tf": caller}
    safety, description = refuses(files, "app")
    assert (safety, "in live, it can delay" in description) == ("unsafe", True)


@pytest.mark.parametrize(
    "rest",
    [
        'data "x" "d" { depends_on = [local.job] }\nlocals { job = job.j.id }\n',
        f'data "x" "d" {{\n id = local.job\n {CONDITION}\n}}\nlocals {{ job = job.j.id }}\n',
        call("./none", "id = job.j.id", "m") + call("./db", "depends_on = [module.m]"),
    ],
)
def test_an_edge_that_makes_a_data_source_wait_for_more_is_unsafe(refuses, rest):
    files = {"main.tf": JOB + rest, "db/main.tf": LOOKUP, "none/main.tf": 'variable "id" {}\n'}
    safety, description = refuses(files, "main.tf")
    assert (safety, "can delay" in description) == ("unsafe", True)


@pytest.mark.parametrize("rest", ['data "x" "d" { id = job.j.id }\n', triggered("job.j")])
def test_an_edge_behind_a_named_resource_changes_no_plan(fixes, rest):
    assert fixes(JOB + rest, ORDERED + rest) == []


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'resource "app" "a" {\n for_each = { a = false }\n wait = each.value\n zone = each.value\n}\n'},
        {
            "main.tf": 'variable "wait" {}\nvariable "zone" {}\n' + APP.replace("false", "var.wait"),
            "terragrunt.hcl": "locals { on = false }\ninputs = { wait = local.on, zone = local.on }\n",
        },
    ],
    ids=["each", "terragrunt"],
)
def test_a_value_that_also_feeds_another_argument_is_unsafe(refuses, files):
    safety, description = refuses(files)
    assert (safety, "use the value too" in description) == ("unsafe", True)


def test_an_argument_that_forces_a_replacement_is_not_set(refuses):
    safety, description = refuses('resource "random_string" "a" { length = 4 }\n', "--unsafe-fixes")
    assert (safety, "length can replace random_string.a" in description) == ("manual", True)


def test_a_setting_of_a_provider_is_unsafe(refuses):
    assert refuses('provider "moving" {}\nresource "moving" "a" {}\n')[0] == "unsafe"


def test_no_fix_sets_count(refuses):
    assert refuses('resource "counted" "a" {}\n', "--unsafe-fixes")[0] == "manual"


def test_no_fix_is_safe_beside_a_file_that_was_not_read(write, check):
    main = write({"main.tf": APP, "broken.tf": triggered("app.a") + "}"}) / "main.tf"
    assert "broken.tf was not read" in check("--fix", "--format=json").out
    assert main.read_text() == APP


def test_an_argument_that_forces_only_from_other_values_is_set(write, cli):
    table = "tables: {replacement-cases: {rows: {acme_disk: {argument: size, when: new < old}}}}"
    fix = "fix: {description: Resize it., safety: safe, edits: [{set: {size: 20}}]}"
    rule = "id: t-size\nkind: leak\nseverity: warning\nsummary: s\nmatch: {type: acme_disk, where: args.size != `20`}\n"
    disks = 'resource "acme_disk" "a" {{ size = {} }}\nresource "acme_disk" "b" {{ size = 30 }}\n'
    top = write({"own/table.yaml": table, "own/size.yaml": rule + fix, "main.tf": disks.format(10)})
    cli("check", "--policies=own", "--select=t-size", "--fix", "--unsafe-fixes")
    assert (top / "main.tf").read_text() == disks.format(20)


@pytest.mark.parametrize(
    ("checksum", "is_made"),
    [
        ('filesha1("${path.module}/main.tf")', False),
        ('[for f in fileset(path.module, "**/*.tf") : filesha1(f)]', False),
        ('[for f in fileset(path.module, "*.py") : filesha1(f)]', True),
        ('[for f in fileset("${path.module}/src", "**") : filesha1(f)]', True),
    ],
)
def test_a_file_that_the_code_takes_a_checksum_of(fixes, checksum, is_made):
    before = APP + f'resource "x" "build" {{ triggers = {checksum} }}\n'
    fixes(before, before.replace("false", "true") if is_made else before, "--unsafe-fixes")
