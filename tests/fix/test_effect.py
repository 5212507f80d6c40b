"""A fix is valid, reaches the state, and respects what the author chose."""

import re

import pytest

SERVICE = 'resource "google_project_service" "sql" {{ disable_on_destroy = {} }}\n'
CONNECTOR = """\
resource "google_compute_network" "main" {}
resource "google_vpc_access_connector" "main" { network = google_compute_network.main.name }
"""
BARRIER = 'resource "base" "main" {}\nresource "hasty" "a" {}\n'
CLUSTER = 'resource "aws_rds_cluster" "{}" {{}}\n'


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": SERVICE.format("true")},
        {"main.tf": SERVICE.format("true"), ".destroylint.yaml": "severity: {gcp-*: error}"},
        {"main.tf": SERVICE.format("var.off") + 'variable "off" { default = true }\n'},
        {
            "main.tf": 'module "m" { source = "./m" }\n',
            "m/main.tf": SERVICE.format("var.off") + 'variable "off" { default = true }\n',
        },
    ],
)
def test_a_note_overturns_a_written_value_only_on_request(edited, files):
    assert edited(files) == {}
    assert "false" in edited(files, "--unsafe-fixes")["main.tf"]


def test_a_timeout_of_a_group_is_not_set(edited):
    main = """
        resource "aws_autoscaling_group" "web" {
          initial_lifecycle_hook { lifecycle_transition = "autoscaling:EC2_INSTANCE_TERMINATING" }
        }
    """
    assert edited({"main.tf": main}, "--ephemeral", "--unsafe-fixes") == {}


def test_a_timeout_is_set_only_with_another_change(refuses, fixes):
    safety, description = refuses('resource "aws_slow" "a" {}\n', "--unsafe-fixes")
    assert (safety, "only with another change" in description) == ("manual", True)
    after = 'resource "aws_slower" "a" {\n  drain = true\n\n  timeouts {\n    delete = "1h"\n  }\n}\n'
    assert fixes('resource "aws_slower" "a" {}\n', after) == []


@pytest.mark.parametrize("ignored", ["all", "[wait]", '["*"]', '[tags, "wait"]'])
def test_an_argument_that_is_ignored_is_not_set(refuses, ignored):
    main = f'resource "app" "a" {{\n  lifecycle {{ ignore_changes = {ignored} }}\n}}\n'
    assert "ignore_changes" in refuses(main, "--unsafe-fixes")[1]


def test_snapshot_names_are_valid_and_differ(edited):
    names = ["orders__eu", "Orders__EU", "orders-eu", "_", "été", "a-", "x" * 300]
    main = "".join(map(CLUSTER.format, names)) + 'resource "aws_docdb_cluster" "a-" {}\n'
    texts = edited({"dev/main.tf": main, "test/main.tf": main}, "--unsafe-fixes").values()
    written = re.findall(r'final_snapshot_identifier = "(.*)"', "".join(texts))
    assert len(set(written)) == 2 * (len(names) + 1)
    assert [name for name in written if not re.fullmatch(r"[a-z](-?[a-z0-9]){1,62}", name) or len(name) > 63] == []


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'resource "unique" "a" { count = 2 }\n'},
        {"main.tf": 'resource "unique" "a" { for_each = { one = 1 } }\n'},
        {
            "main.tf": 'resource "unique" "a" {}\n',
            ".destroylint.yaml": "paths: [{path: ., environments: {dev: {}, test: {}}}]",
        },
        {
            "main.tf": 'module "a" { source = "./m" }\nmodule "b" { source = "./m" }\n',
            "m/main.tf": 'resource "unique" "a" {}\n',
        },
    ],
)
def test_one_line_does_not_give_two_things_one_name(fixes, files):
    remaining = fixes(files, {}, "--unsafe-fixes")
    assert {"a name of its own" in fix["description"] for fix in remaining} == {True}


def test_a_built_in_fix_brings_no_new_provider(edited):
    assert edited({"main.tf": CONNECTOR}, "--ephemeral") == {}
    assert "time_sleep" in edited({"main.tf": CONNECTOR}, "--ephemeral", "--unsafe-fixes")["main.tf"]


@pytest.mark.parametrize(
    ("rest", "safety"),
    [
        ("", "unsafe"),
        ('resource "time_static" "t" {}\n', "safe"),
        ('terraform {\n  required_providers { time = { source = "hashicorp/time" } }\n}\n', "safe"),
        ('terraform {\n  required_providers { clock = { source = "acme/time" } }\n}\n', "unsafe"),
    ],
)
def test_a_new_block_is_safe_only_with_a_provider_that_is_there(write, check, rest, safety):
    write({"main.tf": BARRIER + rest})
    assert [each["fix"]["safety"] for each in check("--format=json").json["findings"]] == [safety]


def test_a_new_block_names_nothing_that_is_not_there(refuses):
    assert "there is no base.main" in refuses('resource "hasty" "a" {}\n', "--unsafe-fixes")[1]


def test_an_argument_whose_name_is_not_known_is_not_set(refuses):
    assert "not known" in refuses('variable "key" {}\nresource "keyed" "a" { key = var.key }\n', "--unsafe-fixes")[1]
