import json

import pytest

from destroylint.load.sources import Source, parse_source

CALL = 'module "m" {{\n  source = "{}"\n  {}\n}}\nresource "terraform_data" "probe" {{ input = module.m.out }}\n'
MANIFEST = """
    source: example/thing/aws
    repository: github.com/example/terraform-aws-thing
    versions:
      - {range: ">= 2.0.0", files: [new.tf]}
      - {range: ">= 1.0.0, < 2.0.0", files: [old.tf]}
"""
STAND_IN = {
    "ours/thing/stand-in.yaml": MANIFEST,
    "ours/thing/new.tf": 'output "out" { value = "new" }',
    "ours/thing/old.tf": 'output "out" { value = "old" }',
}


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("registry.terraform.io/Example/thing/aws//modules/x", Source("example/thing/aws", "modules/x")),
        ("git::https://user:secret@github.com/a/b.git//x?ref=v1.2.3", Source("github.com/a/b", "x", "1.2.3")),
        ("git@github.com:a/b.git?depth=1&ref=main", Source("github.com/a/b")),
        ("git::ssh://git@github.com/a/b.git?ref=tags/2.0.0", Source("github.com/a/b", "", "2.0.0")),
    ],
)
def test_source(text, source):
    assert parse_source(text) == source


@pytest.mark.parametrize(
    ("source", "version", "expected"),
    [
        ("example/thing/aws", "", "new"),
        ("example/thing/aws", 'version = ">= 1.0"', "new"),
        ("example/thing/aws", 'version = "~> 1.2"', "old"),
        ("example/thing/aws", 'version = "0.5.0"', "?"),
        ("git::https://github.com/example/terraform-aws-thing.git?ref=v1.4.0", "", "old"),
        ("example/thing/aws//modules/other", "", "?"),
    ],
)
def test_stand_in_by_source_and_version(load, source, version, expected):
    loaded = load({"main.tf": CALL.format(source, version), **STAND_IN}, stand_ins=["ours"])
    assert (loaded.value, len(loaded.problems)) == (expected, int(expected == "?"))


@pytest.mark.parametrize(("version", "expected"), [("~> 1.0", "downloaded"), ("~> 2.0", "new")])
def test_a_download_is_used_unless_it_is_stale(load, version, expected):
    entry = {"Key": "m", "Source": "registry.terraform.io/example/thing/aws", "Version": "1.5.0"}
    files = {
        "main.tf": CALL.format("example/thing/aws", f'version = "{version}"'),
        ".terraform/modules/modules.json": json.dumps({"Modules": [entry | {"Dir": ".terraform/modules/m"}]}),
        ".terraform/modules/m/main.tf": 'module "in" { source = "./in" }\noutput "out" { value = module.in.out }',
        ".terraform/modules/m/in/main.tf": 'output "out" { value = "downloaded" }',
    }
    assert load(files | STAND_IN, stand_ins=["ours"]).value == expected


def test_source_from_a_variable(load):
    main = 'variable "kind" { default = "blue" }\n' + CALL.format("./${var.kind}", "")
    assert load({"main.tf": main, "blue/main.tf": 'output "out" { value = path.module }'}).value == "blue"


def test_an_unread_module_does_not_show_its_credentials(load):
    ((_, _, line, message),) = load({"main.tf": CALL.format("git::https://ci:hunter2@example.com/m.git", "")}).problems
    assert (line, message) == (1, "module.m: example.com/m is not downloaded and has no stand-in, so it was not read")


def test_a_module_that_calls_itself(load):
    loaded = load({"main.tf": CALL.format("./m", ""), "m/main.tf": 'module "again" { source = "./" }'})
    assert [problem[:3] for problem in loaded.problems] == [("warning", "m/main.tf", 1)]


def test_instances(load):
    main = """
        variable "open" {}
        module "m" {
          source   = "./m"
          for_each = { a = 1, b = 0 }
          size     = each.value
        }
        resource "terraform_data" "maybe" {
          count = var.open
          input = "fixed"
        }
        resource "terraform_data" "off" {
          input = 1
          lifecycle { enabled = false }
        }
        resource "terraform_data" "probe" {
          input = [module.m["a"].names, module.m["b"].names, terraform_data.maybe[0].output, terraform_data.maybe[0].id]
        }
    """
    child = """
        variable "size" {}
        resource "terraform_data" "x" {
          count = var.size
          input = "n${count.index}"
        }
        output "names" { value = terraform_data.x[*].input }
    """
    assert load({"main.tf": main, "m/main.tf": child}).inputs == {
        "terraform_data.maybe[*]": "fixed",
        "terraform_data.probe": [["n0"], [], "fixed", "?"],
        'module.m["a"].terraform_data.x[0]': "n0",
    }


def test_modules_may_feed_each_other(load):
    main = """
        module "a" {
          source = "./m"
          in     = module.b.fixed
        }
        module "b" {
          source = "./m"
          in     = module.a.echo
        }
        resource "terraform_data" "probe" { input = module.b.echo }
    """
    child = 'variable "in" {}\noutput "fixed" { value = 1 }\noutput "echo" { value = var.in }'
    loaded = load({"main.tf": main, "m/main.tf": child})
    assert (loaded.value, loaded.problems) == (1, [])


@pytest.mark.parametrize("data", [".data", "cache/prod", "{top}/elsewhere"])
def test_downloads_are_where_tf_data_dir_says_and_are_no_roots(data, write, cli, monkeypatch, tmp_path):
    data = data.format(top=tmp_path)
    monkeypatch.setenv("TF_DATA_DIR", data)
    entry = {"Key": "lb", "Source": "example/lb/aws", "Version": "1.0.0", "Dir": f"{data}/modules/lb"}
    write(
        {
            "main.tf": 'module "lb" { source = "example/lb/aws" }',
            f"{data}/modules/modules.json": json.dumps({"Modules": [entry]}),
            f"{data}/modules/lb/main.tf": 'resource "aws_lb" "web" { enable_deletion_protection = true }',
        }
    )
    assert [each["address"] for each in cli("check", "--ephemeral", "--format", "json").json["findings"]] == [
        "module.lb"
    ]
