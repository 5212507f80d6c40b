from pathlib import Path

import pytest

from destroylint.load.variables import Assignment

PROBE = 'variable "v" { default = "default" }\nresource "terraform_data" "probe" { input = var.v }\n'
LAYERS = {
    "terraform.tfvars": 'v = "terraform.tfvars"',
    "terraform.tfvars.json": '{"v": "terraform.tfvars.json"}',
    "a.auto.tfvars.json": '{"v": "a.auto.tfvars.json"}',
    "b.auto.tfvars": 'v = "b.auto.tfvars"',
}


@pytest.mark.parametrize("count", range(len(LAYERS) + 1))
def test_each_layer_beats_those_below(load, monkeypatch, count):
    monkeypatch.setenv("TF_VAR_v", "environment")
    layers = dict(list(LAYERS.items())[:count])
    assert load({"main.tf": PROBE, "other.tfvars": 'v = "unread"', **layers}).value == ["environment", *LAYERS][count]


def test_the_later_flag_wins(load, tmp_path):
    files = {"main.tf": PROBE, "x.tfvars": 'v = "file"', **LAYERS}
    flags = [Assignment("v", "flag"), tmp_path / "x.tfvars"]
    assert load(files, variables=flags).value == "file"
    assert load(files, variables=flags[::-1]).value == "flag"


@pytest.mark.parametrize(
    ("type_", "text", "expected"),
    [("string", "[1]", "[1]"), ("number", "3", 3), ("bool", "true", True), ("list(string)", "[1]", ["1"])],
)
def test_a_flag_is_parsed_only_for_a_complex_type(load, type_, text, expected):
    main = f'variable "v" {{ type = {type_} }}\nresource "terraform_data" "probe" {{ input = var.v }}'
    assert load({"main.tf": main}, variables=[Assignment("v", text)]).value == expected


def test_a_template_in_a_json_values_file_is_text(load):
    assert load({"main.tf": PROBE, "terraform.tfvars.json": '{"v": "${x}"}'}).value == "${x}"


def test_an_encrypted_file_makes_defaults_unknown(load):
    loaded = load({"main.tf": PROBE, "terraform.tfvars": b"\0GITCRYPT\0\x81\x02"})
    assert loaded.value == "?"
    assert [problem[:2] for problem in loaded.problems] == [("warning", "terraform.tfvars")]


def test_a_broken_values_file_is_an_error(load):
    loaded = load({"main.tf": PROBE, "terraform.tfvars": 'a = 1\nv = = "x"\n'})
    assert loaded.value == "?"
    assert [problem[:3] for problem in loaded.problems] == [("error", "terraform.tfvars", 2)]


def test_null_gives_the_default_only_when_not_nullable(load):
    child = """
        variable "a" { default = 1 }
        variable "b" {
          default  = 2
          nullable = false
        }
        variable "c" { type = object({ size = optional(number, 3) }) }
        resource "terraform_data" "x" { input = [var.a, var.b, var.c.size] }
    """
    main = 'module "m" {\n source = "./m"\n a = null\n b = null\n c = {}\n}'
    loaded = load({"main.tf": main, "m/main.tf": child, "m/terraform.tfvars": "a = 9"})
    assert loaded.inputs == {"module.m.terraform_data.x": [None, 2, 3]}


def test_file_reads_only_inside_the_tree(load, tmp_path):
    (tmp_path / "root").mkdir()
    Path(tmp_path / "root/link").symlink_to("../outside.txt")
    reads = (
        'file("own.txt"), file("../outside.txt"), file("link"), file(".git/config"), file("."), fileset(".", "*.txt")'
    )
    files = {"root/own.txt": "own", "outside.txt": "secret", "root/.git/config": "token"}
    loaded = load({"root/main.tf": f'resource "terraform_data" "probe" {{ input = [{reads}] }}', **files}, "root")
    assert loaded.value == ["own", "?", "?", "?", "?", ["own.txt"]]


def test_fileset_patterns(load):
    files = dict.fromkeys(["d/a.yaml", "d/b.yml", "d/c.json", "d/deep/e.yaml"], "")
    sets = 'fileset("d", "*.{yaml,yml}"), fileset(".", "d/**/*.yaml"), fileset("d", "[!a].*")'
    assert load({"main.tf": f'resource "terraform_data" "probe" {{ input = [{sets}] }}', **files}).value == [
        ["a.yaml", "b.yml"],
        ["d/a.yaml", "d/deep/e.yaml"],
        ["b.yml", "c.json"],
    ]
