"""A Terragrunt unit as a root."""

import json
from pathlib import Path

import pytest

from destroylint.files.paths import display_path
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, Unknown
from destroylint.load.discovery.roots import find_roots
from destroylint.load.reader import Reader
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import StandIns

RULE = "aws-asg-scale-in-protection"
POOL = """
variable "protect" { default = false }
resource "aws_autoscaling_group" "pool" { protect_from_scale_in = var.protect }
"""
PROBE = 'variable "x" { default = "default" }\nresource "terraform_data" "probe" { input = var.x }'
INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n'
SOURCE = 'terraform { source = "../../modules//pool" }\n'


@pytest.fixture
def check(write, cli):
    def run(files, *flags):
        write({".git/HEAD": "", **files})
        return cli("check", "--format", "json", *(flags or ["--select", RULE])).json

    return run


@pytest.fixture
def probe(write):
    """The value that reaches the module of live/app."""

    def load(unit, files=None):
        top = write({".git/HEAD": "", "live/app/terragrunt.hcl": unit, "live/app/main.tf": PROBE, **(files or {})})
        stack, _ = Loader(Reader(), StandIns([])).load(top / "live/app")
        (block,) = stack.declarations("resource")
        return stack.instances(block)[0].arguments["input"]

    return load


def shown(value):
    return known_text(value, "?") or "?" if isinstance(value.data, Unknown) else value.data


def places(report):
    return [(each["root"], each["address"], each["file"], each["line"]) for each in report["findings"]]


def problems(report):
    return [(each["severity"], each["file"], each["line"]) for each in report["problems"]]


def test_a_finding_sits_on_the_input_that_causes_it(check):
    report = check(
        {
            "modules/pool/main.tf": POOL + 'terraform {\n  backend "s3" {}\n}',
            "live/root.hcl": "\ninputs = { protect = true }",
            "live/own/terragrunt.hcl": SOURCE + "inputs = {\n  protect = true\n}",
            "live/inherits/terragrunt.hcl": SOURCE + INCLUDE,
            "live/overrides/terragrunt.hcl": SOURCE + INCLUDE + "inputs = { protect = false }",
        }
    )
    assert places(report) == [
        ("live/inherits", "aws_autoscaling_group.pool", "live/root.hcl", 2),
        ("live/own", "aws_autoscaling_group.pool", "live/own/terragrunt.hcl", 3),
    ]
    assert report["problems"] == []


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("path_relative_to_include()", "app"),
        ("path_relative_from_include()", ".."),
        ("basename(get_terragrunt_dir())", "app"),
        ("basename(get_parent_terragrunt_dir())", "live"),
        ("get_path_from_repo_root()", "live/app"),
        ("get_path_to_repo_root()", "../.."),
        ('file("${get_repo_root()}/live/text")', "above"),
        ('file("text")', "beside"),
        ("include.root.locals.text", "above"),
        ("include.root.locals.unit", "app"),
        ('read_terragrunt_config("../../env.hcl").locals.from', "app"),
        ('read_terragrunt_config("none.hcl", { inputs = { a = 1 } }).inputs.a', 1),
        ('find_in_parent_folders("none.hcl", "fallback")', "fallback"),
        ('try(find_in_parent_folders("none.hcl"), "caught")', "caught"),
        ('jsondecode(read_tfvars_file("../values.tfvars")).size', 3),
        ("feature.big.value", True),
        ("null", None),
        ("dependency.db.outputs.name", "?"),
        ('"a-${get_env("HOME", "b")}"', "a-?"),
        ('run_cmd("touch", "ran")', "?"),
        ("get_aws_account_id()", "?"),
        ("values.size", "?"),
    ],
)
def test_expressions(probe, expression, expected):
    unit = f"""
        include "root" {{
          path   = find_in_parent_folders("root.hcl")
          expose = true
        }}
        dependency "db" {{
          config_path  = "../db"
          mock_outputs = {{ name = "mock" }}
        }}
        feature "big" {{ default = true }}
        inputs = {{ x = {expression} }}
        """
    files = {
        "live/root.hcl": 'locals {\n  text = file("text")\n  unit = basename(get_terragrunt_dir())\n}',
        "env.hcl": "locals { from = basename(get_original_terragrunt_dir()) }",
        "live/text": "above",
        "live/app/text": "beside",
        "live/values.tfvars": "size = 3",
    }
    assert shown(probe(unit, files)) == expected
    assert list(Path().rglob("ran")) == []


def test_a_decrypted_file_is_unknown_and_sensitive(probe):
    value = probe('inputs = { x = yamldecode(sops_decrypt_file("s.yaml")).key }', {"live/app/s.yaml": "key: a"})
    assert (shown(value), SENSITIVE in value.marks) == ("?", True)


def extra(*lines):
    commands = "commands = get_terraform_commands_that_need_vars()"
    return "\n".join(['inputs = { x = "input" }', "terraform {", 'extra_arguments "a" {', commands, *lines, "}", "}"])


@pytest.mark.parametrize(
    ("unit", "files", "expected"),
    [
        (extra(), {}, "input"),
        (extra(), {"live/app/terraform.tfvars": 'x = "tfvars"'}, "tfvars"),
        (extra('env_vars = { TF_VAR_x = "env" }'), {}, "env"),
        (extra('arguments = ["-var", "x=flag"]'), {"live/app/a.auto.tfvars": 'x = "auto"'}, "flag"),
        (extra('arguments = ["-var=x=${get_env("X")}"]'), {}, "?"),
        (extra('arguments = ["-var-file=../a.tfvars"]'), {"live/a.tfvars": 'x = "file"'}, "file"),
        (extra('optional_var_files = ["none.tfvars"]'), {}, "input"),
        (extra('required_var_files = ["${get_env("STAGE")}.tfvars"]'), {}, "?"),
        ('inputs = merge(yamldecode(run_cmd("x")), { y = 1 })', {}, "?"),
        ('inputs = merge(yamldecode(run_cmd("x")), { x = 1 })', {}, 1),
        ('generate "v" {\n path = "g.auto.tfvars"\n contents = "x = 7"\n}', {}, 7),
        ("inputs = { x = values.x }", {"live/app/terragrunt.values.hcl": "x = 5"}, 5),
    ],
)
def test_which_value_wins(probe, unit, files, expected):
    assert shown(probe(unit, files)) == expected


def test_the_environment_beats_an_input(probe, monkeypatch):
    monkeypatch.setenv("TF_VAR_x", "environment")
    assert shown(probe('inputs = { x = "input" }')) == "environment"


@pytest.mark.parametrize(
    "expression",
    [
        'file("../../../outside.hcl")',
        'read_terragrunt_config("../../../outside.hcl").locals.a',
        'read_terragrunt_config(find_in_parent_folders("outside.hcl")).locals.a',
        'read_tfvars_file("../../../outside.hcl")',
    ],
)
def test_nothing_is_read_outside_the_repository(write, expression):
    unit = {"repo/live/app/terragrunt.hcl": f"inputs = {{ x = {expression} }}", "repo/live/app/main.tf": PROBE}
    top = write({"outside.hcl": "locals { a = 1 }", "repo/.git/HEAD": "", **unit})
    stack, _ = Loader(Reader(), StandIns([])).load(top / "repo/live/app")
    assert shown(stack.inputs.values["x"]) == "?"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('read_terragrunt_config(find_in_parent_folders("root.hcl")).locals.a', 1),
        ('file("../root.hcl")', "?"),
        ('try(file(find_in_parent_folders("text")), "absent")', "?"),
    ],
)
def test_without_a_repository_only_configuration_is_read_below_the_working_directory(write, expression, expected):
    unit = {"live/app/terragrunt.hcl": f"inputs = {{ x = {expression} }}", "live/app/main.tf": PROBE}
    top = write({"live/root.hcl": "locals { a = 1 }", "live/text": "", **unit})
    stack, _ = Loader(Reader(), StandIns([])).load(top / "live/app")
    assert shown(stack.inputs.values["x"]) == expected


@pytest.mark.parametrize(
    ("unit", "files", "expected"),
    [
        ("inputs = {", {}, ("error", "a/terragrunt.hcl", 1)),
        ('\ninclude { path = "../none.hcl" }', {}, ("error", "a/terragrunt.hcl", 2)),
        ('include { path = "terragrunt.hcl" }', {}, ("error", "a/terragrunt.hcl", 1)),
        ('include { path = "../b.hcl" }', {"b.hcl": "\n\n= 1"}, ("error", "b.hcl", 3)),
        ('include { path = get_env("ROOT") }', {}, ("warning", "a/terragrunt.hcl", 1)),
        ('\nterraform { source = "../none" }', {}, ("warning", "a/terragrunt.hcl", 2)),
        ('\nterraform { source = get_env("SOURCE") }', {}, ("warning", "a/terragrunt.hcl", 2)),
        ('\ndependency "b" { config_path = "../none" }', {}, ("warning", "a/terragrunt.hcl", 2)),
        ('generate "g" {\n path = "g.tf"\n contents = run_cmd("x")\n}', {}, ("warning", "a/terragrunt.hcl", 1)),
        (
            'locals { a = read_terragrunt_config("../b.hcl").locals.b }\ninputs = local.a',
            {"b.hcl": 'locals { b = read_terragrunt_config("a/terragrunt.hcl").locals.a }'},
            ("warning", "a/terragrunt.hcl", 1),
        ),
    ],
)
def test_what_cannot_be_read_is_said(check, unit, files, expected):
    assert problems(check({"a/terragrunt.hcl": unit, **files})) == [expected]


@pytest.mark.parametrize(
    "unit",
    [
        'inputs = 3\ninclude "a" { path = [] }\ndependencies { paths = "x" }\nprevent_destroy = {}',
        'generate = [1]\nremote_state = "s3"\nterraform { source = {} }\nexclude { actions = 1 }',
        'generate "a" { path = 1 }\ngenerate "b" { path = "b.tf" }\nremote_state { backend = "s3" }\ndependency {}',
        'locals { me = read_terragrunt_config("terragrunt.hcl") }\ninputs = { protect = jsonencode(local.me) }',
        "inputs = { other = [find_in_parent_folders(1, 2, 3), read_tfvars_file(), get_env({}), mark_as_read()] }",
        'dependency "a" { config_path = "\\u0000" }\nterraform { source = "\\u0000" }\ninclude { path = "\\u0000" }',
        'include { path = "." }\ninputs = read_terragrunt_config(".").inputs',
    ],
)
def test_nonsense_gives_a_report(check, unit):
    assert check({"a/terragrunt.hcl": unit, "a/main.tf": POOL}, ".")["findings"] == []


def test_a_remote_source_is_its_stand_in(check):
    def bucket(source, inputs=""):
        return f'\nterraform {{ source = "{source}" }}\ninputs = {{\n  {inputs}\n}}'

    registry = "tfr:///terraform-aws-modules/ecr/aws?version=2.3.0"
    git = 'git::https://github.com/terraform-aws-modules/terraform-aws-ecr.git?ref=${get_env("V")}'
    unknown = 'merge(jsondecode(run_cmd("x")), { repository_type = "private" })'
    units = {
        "git/terragrunt.hcl": bucket(git),
        "off/terragrunt.hcl": bucket(registry, "repository_force_delete = false"),
        "on/terragrunt.hcl": bucket(registry, "repository_force_delete = true"),
        "tfvars/terragrunt.hcl": bucket(registry),
        "tfvars/terraform.tfvars": "repository_force_delete = true",
        "unknown/terragrunt.hcl": f'terraform {{ source = "{registry}" }}\ninputs = {unknown}',
        "unread/terragrunt.hcl": bucket("git::https://me:hunter2@example.com/x.git"),
    }
    report = check(units, "--select", "aws-ecr-*")
    assert places(report) == [
        ("git", "terraform.source", "git/terragrunt.hcl", 2),
        ("off", "terraform.source", "off/terragrunt.hcl", 4),
    ]
    assert problems(report) == [("warning", "unread/terragrunt.hcl", 2)]
    assert "hunter2" not in json.dumps(report)


def test_own_files_are_ordered_against_a_remote_source(write, cli):
    write(
        {
            "terragrunt.hcl": 'terraform { source = "tfr:///terraform-aws-modules/ecr/aws?version=2.3.0" }',
            "own.tf": 'resource "a" "seen" { x = aws_ecr_repository.this }\nresource "a" "unseen" { x = b.c }',
        }
    )
    verdicts = [
        cli("order", "--format=json", "--why", a, "terraform.source.aws_ecr_repository.this")
        for a in ("a.seen", "a.unseen")
    ]
    assert [each.json["verdict"] for each in verdicts] == ["before", "undecided"]


def test_of_two_possible_sources_the_local_one_is_read(check):
    unit = 'terraform { source = get_env("CI") == "" ? "git::https://example.com/x" : "../pool" }'
    report = check({"a/terragrunt.hcl": unit + "\ninputs = { protect = true }", "pool/main.tf": POOL})
    assert [each["root"] for each in report["findings"]] == ["a"]


GENERATES = """
generate "pool" {
  path      = "main.tf"
  if_exists = "%s"
  contents  = <<-EOF
    ${run_cmd("more")}
    resource "aws_autoscaling_group" "generated" {
      name                  = "${get_env("NAME")}"
      max_size              = ${get_env("SIZE")}
      protect_from_scale_in = %s
    }
  EOF
}
"""


@pytest.mark.parametrize(
    ("if_exists", "protect", "expected"),
    [
        ("overwrite", "true", [("a", "aws_autoscaling_group.generated", "a/terragrunt.hcl", 7)]),
        ("overwrite", '"${get_env("PROTECT")}"', []),
        ("skip", "true", []),
    ],
)
def test_generated_files(check, if_exists, protect, expected):
    report = check({"a/terragrunt.hcl": GENERATES % (if_exists, protect), "a/main.tf": POOL})
    assert (places(report), report["problems"]) == (expected, [])


def test_remote_state_is_the_backend(check):
    unit = 'remote_state {\n  backend = "s3"\n  config = { bucket = "states" }\n}'
    files = {"a/terragrunt.hcl": unit, "a/main.tf": 'resource "aws_s3_bucket" "b" { bucket = "states" }'}
    (finding,) = check(files, "--select", "state-backend-in-own-state")["findings"]
    assert [(each["file"], each["line"]) for each in finding["related"]] == [("a/terragrunt.hcl", 1)]


def test_json_syntax(check):
    unit = json.dumps({"terraform": {"source": "../pool"}, "locals": {"a": True}, "inputs": {"protect": "${local.a}"}})
    report = check({"a/terragrunt.hcl.json": unit, "pool/main.tf": POOL})
    assert places(report) == [("a", "aws_autoscaling_group.pool", "a/terragrunt.hcl.json", 1)]


def test_a_fix_changes_an_input_and_never_a_made_up_block(write, cli):
    source = 'terraform { source = "tfr:///terraform-aws-modules/ecr/aws?version=2.3.0" }\n'
    generated = 'generate "g" {\n  path = "g.tf"\n  contents = <<EOF\nresource "aws_ecr_repository" "r" {}\nEOF\n}\n'
    units = {
        "set": source + "inputs = { repository_force_delete = false }\n",
        "omitted": source,
        "generated": generated,
    }
    write({f"{name}/terragrunt.hcl": text for name, text in units.items()})
    result = cli("check", "--ephemeral", "--fix", "--unsafe-fixes", "--select", "aws-ecr-*", "--format", "json")
    assert [each["root"] for each in result.json["findings"]] == ["generated", "omitted"]
    units["set"] = units["set"].replace("false", "true")
    assert {name: Path(name, "terragrunt.hcl").read_text() for name in units} == units


TREE = {
    ".git/HEAD": "",
    "live/terragrunt.hcl": """
        generate "p" {
          path     = "p.tf"
          contents = "${file("../snippets/p.tf")}${file("shared.tf")}"
        }
        """,
    "live/a/terragrunt.hcl": SOURCE + "include { path = find_in_parent_folders() }",
    "live/b/terragrunt.hcl": SOURCE + 'inputs = read_terragrunt_config(find_in_parent_folders("env.hcl")).inputs',
    "live/c/terragrunt.hcl": 'include { path = "../b/terragrunt.hcl" }',
    "live/own/terragrunt.hcl": "",
    "live/own/main.tf": "",
    "live/env.hcl": "inputs = {}",
    "live/shared.tf": "",
    "modules/pool/main.tf": 'module "inner" { source = "../inner" }\nterraform {\n  backend "s3" {}\n}',
    "modules/inner/main.tf": "",
    "modules/unused/main.tf": "",
    "snippets/p.tf": "",
    "image.pkr.hcl": "",
}


@pytest.mark.parametrize(
    ("path", "roots"),
    [
        (".", "live/a live/b live/c live/own modules/unused"),
        ("live", "live/a live/b live/c live/own"),
        ("modules/pool", "modules/pool"),
        ("modules/inner/main.tf", "live/a live/b live/c"),
        ("live/terragrunt.hcl", "live/a"),
        ("live/a/terragrunt.hcl", "live/a"),
        ("live/b/terragrunt.hcl", "live/b live/c"),
        ("live/env.hcl", "live/b live/c"),
        ("live/own/main.tf", "live/own"),
        ("snippets/p.tf", "live/a"),
    ],
)
def test_which_roots_a_path_stands_for(write, path, roots):
    found = find_roots([write(TREE) / path], Reader())
    assert (list(map(display_path, found.directories)), found.problems) == (roots.split(), [])


def test_a_deleted_file_stands_for_the_units_that_look_for_it(write):
    top = write(TREE)
    Path("live/env.hcl").unlink()
    assert find_roots([], Reader(), deleted=[top / "live/env.hcl"]).directories == [top / "live/b", top / "live/c"]


def test_a_named_file_that_no_unit_reads_is_not_passed(write, cli):
    write(TREE)
    assert cli("check", "image.pkr.hcl").code == 2


@pytest.mark.parametrize(("file", "expected"), [("terraform.tfvars", None), ("a.auto.tfvars", "file")])
def test_a_null_input_ranks_as_the_first_automatic_file(probe, file, expected):
    assert probe("inputs = { x = null }", {f"live/app/{file}": 'x = "file"'}).data == expected


@pytest.mark.parametrize(
    ("above", "expected"),
    [('inputs = { x = "above" }', "above"), ("inputs = { y = 1 }", "own"), ("inputs = {", "?"), ("include {}", "?")],
)
def test_an_autoinclude_wins_over_its_unit(probe, above, expected):
    assert shown(probe('inputs = { x = "own" }', {"live/app/terragrunt.autoinclude.hcl": above})) == expected
