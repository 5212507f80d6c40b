"""The units of a `terragrunt.stack.hcl`."""

import json
import shutil
from pathlib import Path

import pytest

from changed import caused, listed, trigger
from destroylint.load.reader import Reader
from destroylint.load.stack_files import with_stacks
from destroylint.load.terragrunt.units import read_unit
from hazards import SWITCHED, check, found, problems
from repository import commit, git
from toolbox import needs, run_tool

STACK = "live/terragrunt.stack.hcl"
OUT = "live/.terragrunt-stack"
UNIT = """
    terraform { source = "${get_repo_root()}/modules/pool" }
    inputs = { protect = try(values.protect, false), size = try(values.size, 1) }
"""
CATALOGUE = {
    ".gitignore": ".terragrunt-stack\n",
    "modules/pool/main.tf": SWITCHED + 'variable "size" {}\n' + trigger("var.size"),
    "units/pool/terragrunt.hcl": UNIT,
}


def entry(name, values="", source="${get_repo_root()}/units/pool", kind="unit", more=""):
    values = f"  values = {{ {values} }}\n" if values else ""
    return f'{kind} "{name}" {{\n  source = "{source}"\n  path = "{name}"\n{values}{more}}}\n'


def nested(values):
    return {
        "stacks/pair/terragrunt.stack.hcl": entry("x", "protect = values.on, size = values.size") + entry("y"),
        STACK: entry("pair", values, "../stacks/pair", "stack"),
    }


@pytest.fixture
def repository(write):
    def make(files):
        top = write(CATALOGUE | files)
        commit()
        return top

    return make


def test_a_finding_sits_on_the_value(repository, cli):
    repository({STACK: entry("a") + entry("b", "protect = true", "../units//pool")})
    for named in (".", "live", STACK, "units/pool/terragrunt.hcl", "modules/pool/main.tf"):
        outcome = check(cli, named)
        assert (found(outcome, "root", "file", "line"), problems(outcome)) == ([(f"{OUT}/b", STACK, 8)], [])
    assert not Path(OUT).exists()


def test_a_nested_stack_passes_values_on(repository, cli):
    repository(nested("on = true, size = 1"))
    assert found(check(cli), "root", "file", "line") == [(f"{OUT}/pair/.terragrunt-stack/x", STACK, 4)]
    roots = [each["address"] for each in cli("order", "--format=json").json["resources"]]
    assert sorted(roots) == [f"{OUT}/pair/.terragrunt-stack/{name}" for name in "xy"]


def test_a_units_own_code_is_shown_and_fixed_where_it_is_written(repository, cli):
    code = SWITCHED.replace("var.protect", "true")
    repository({"units/own/terragrunt.hcl": "", "units/own/main.tf": code, STACK: entry("a", source="../units/own")})
    assert found(check(cli), "root", "file") == [(f"{OUT}/a", "units/own/main.tf")]
    assert check(cli, "--ephemeral", "--fix", "--unsafe-fixes").code == 0
    assert Path("units/own/main.tf").read_text() != code


def test_an_older_copy_does_not_count(repository, write, cli):
    repository({STACK: entry("a", "protect = false")})
    stale = {"terragrunt.hcl": UNIT, "terragrunt.values.hcl": "protect = true", "old.tf": "broken {"}
    write({f"{OUT}/{unit}/{name}": text for unit in "ab" for name, text in stale.items()})
    for named in (".", OUT):
        assert (found(check(cli, named), "root"), problems(check(cli, named))) == ([], [])


def test_a_remote_unit_is_named_until_it_is_generated_or_mapped(repository, write, cli):
    repository({STACK: entry("a", "protect = true", "git::https://example.com/catalogue.git//units/pool?ref=v1")})
    assert "example.com/catalogue//units/pool is not at hand" in problems(check(cli))[0]
    write({f"{OUT}/a/terragrunt.hcl": UNIT, f"{OUT}/a/terragrunt.values.hcl": "protect = false"})
    assert (found(check(cli), "file"), problems(check(cli))) == ([STACK], [])
    shutil.rmtree(OUT)
    write({".destroylint.yaml": "modules: {example.com/catalogue: .}"})
    assert found(check(cli, "--ephemeral", "--fix", "--unsafe-fixes"), "file") == [STACK]


def test_a_link_in_a_source_does_not_open_the_machine(repository, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "text").write_text("private")
    top = repository({"units/pool/terragrunt.hcl": 'inputs = { x = file("link") }', STACK: entry("a")})
    (top / "units/pool/link").symlink_to(outside)
    assert not isinstance(read_unit(top / OUT / "a", with_stacks(Reader()), [top]).inputs.data["x"].data, str)


def test_a_pinned_unit_of_this_repository_is_read_while_it_is_unchanged(repository, write, cli):
    repository({STACK: entry("a", "protect = true", "git::https://example.com/self.git//units/pool?ref=v1")})
    git("tag", "v1")
    git("remote", "add", "origin", "https://example.com/self")
    assert found(check(cli), "file") == [STACK]
    write({"units/pool/terragrunt.hcl": UNIT + "\n"})
    assert "unit.a was not read" in problems(check(cli))[0]
    assert listed(cli) == []


@pytest.mark.parametrize(
    ("stack", "said"),
    [
        ('\nunit "a" {', f"{STACK}:2:"),
        (entry("a", source="../none"), "there is no folder at its source"),
        (entry("a", source="../modules"), "modules has no terragrunt.hcl"),
        (entry("a", source='${run_cmd("x")}'), "its source is not known"),
        (entry("a").replace('path = "a"', 'path = "../../x"'), "is not below the stack"),
        (entry("a") + entry("b").replace('path = "b"', 'path = "a"'), "is also that of another"),
        (entry("a", source=".", kind="stack"), "a folder that it is part of"),
        (entry("a", source="../loop", kind="stack"), "a folder that it is part of"),
    ],
)
def test_what_cannot_be_generated_is_said(repository, cli, stack, said):
    repository({STACK: stack, "loop/terragrunt.stack.hcl": entry("a", source="${get_repo_root()}/loop", kind="stack")})
    assert any(said in each for each in problems(check(cli, "live")))
    assert any(said in each for each in problems(check(cli, STACK)))


def test_an_autoinclude_block_is_laid_over_its_unit(repository, cli):
    block = 'autoinclude {\n dependency "a" { config_path = unit.a.path }\n inputs = { protect = local.on }\n}\n'
    repository({STACK: "locals { on = true }\n" + entry("a") + entry("b", more=block)})
    assert found(check(cli), "root", "line") == [(f"{OUT}/b", 1)]
    order = cli("order", "--format=json").json["resources"]
    assert {each["address"]: each["depends_on"] for each in order} == {f"{OUT}/a": [], f"{OUT}/b": [f"{OUT}/a"]}


@pytest.mark.parametrize("is_generated", [False, True])
@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ({STACK: entry("a", "size = 2") + entry("b")}, ["replace a"]),
        ({STACK: entry("a") + entry("b") + entry("c")}, []),
        ({STACK: entry("a")}, ["forget b"]),
        ({STACK: None}, ["forget a", "forget b"]),
        ({"units/pool/terragrunt.hcl": UNIT.replace(", 1)", ", 2)")}, ["replace a", "replace b"]),
        ({"modules/pool/main.tf": SWITCHED + 'variable "size" {}'}, ["delete a", "delete b"]),
        ({STACK: entry("a") + entry("b", source="github.com/other/units//pool")}, []),
    ],
)
def test_since_a_base(repository, write, cli, after, expected, is_generated):
    repository({STACK: entry("a") + entry("b")})
    if is_generated:
        write({f"{OUT}/{name}/terragrunt.hcl": UNIT for name in "ab"})
    for name, text in after.items():
        write({name: text}) if text else Path(name).unlink()
    changes = (each.replace(f"{OUT}/", "").partition(":") for each in listed(cli) if OUT in each)
    assert [what for what, _, address in changes if address == "terraform_data.a"] == expected


def test_the_hook_sees_a_unit_leave_a_nested_stack(repository, write, cli):
    repository(nested("on = false, size = 1"))
    write({"stacks/pair/terragrunt.stack.hcl": entry("y")})
    outcome = cli("hook", "--format=json", "stacks/pair/terragrunt.stack.hcl")
    assert found(outcome, "root", "action", "file") == [(f"{OUT}/pair/.terragrunt-stack/x", "forget", STACK)]


def test_a_broken_stack_file_removes_nothing(repository, write, cli):
    repository({STACK: entry("a")})
    write({STACK: "unit {"})
    outcome = cli("changes", "--base=HEAD", "--format=json")
    assert (outcome.code, outcome.json["changes"]) == (2, [])
    write({STACK: ""})
    assert caused(cli) == {"change-leaves-resources-running": "warning"}


def test_a_teardown_needs_generated_units_and_heeds_the_others(repository, write, cli):
    guard = 'prevent_destroy = true\ndependencies { paths = ["${get_repo_root()}/network"] }\n'
    network = {"network/terragrunt.hcl": "", "network/main.tf": trigger(1, "network")}
    repository(network | {"units/pool/terragrunt.hcl": UNIT + guard, STACK: entry("a")})
    assert "terragrunt stack generate" in cli("teardown", "live").err
    assert "There is nothing to delete" in cli("teardown", "network").out
    write({f"{OUT}/a/terragrunt.hcl": UNIT})
    assert "entry 'terraform_data.a'" in cli("teardown", "live").out


@needs("terragrunt", "tofu")
def test_the_units_and_their_inputs_are_terragrunts(repository):
    probe = """
        include "root" { path = find_in_parent_folders("root.hcl") }
        inputs = { all = try(values, "none"), here = get_terragrunt_dir(), text = file("data/text") }
    """
    source = "${get_repo_root()}/units/probe"
    top = repository(
        {
            "live/root.hcl": "inputs = { key = path_relative_to_include() }",
            "live/env.hcl": 'locals { name = "prod" }',
            "units/probe/terragrunt.hcl": probe,
            "units/probe/data/text": "beside",
            "units/probe/terragrunt.values.hcl": "own = 1",
            "stacks/pair/terragrunt.stack.hcl": entry("x", "a = values.a, at = get_terragrunt_dir()", source),
            STACK: 'locals { env = read_terragrunt_config("env.hcl").locals }\n'
            + entry("plain", source="../units//probe")
            + entry("deep/er", "name = local.env.name, list = [1, 2]", source)
            + entry("beside", "a = true", source, more="no_dot_terragrunt_stack = true\n")
            + entry("pair", 'a = "${local.env.name}-a"', "../stacks/pair", "stack"),
        }
    )

    def plain(value):
        if isinstance(value.data, list):
            return list(map(plain, value.data))
        return {key: plain(item) for key, item in value.data.items()} if hasattr(value.data, "items") else value.data

    reader = with_stacks(Reader())
    units = [folder for folder, _, names in reader.files.walk(top / "live") if "terragrunt.hcl" in names]
    ours = {each: plain(read_unit(each, reader, [top]).inputs) for each in units}
    run_tool(["terragrunt", "stack", "generate"], cwd=top / "live", check=True)
    theirs = {
        file.parent: json.loads(run_tool(["terragrunt", "render", "--json"], cwd=file.parent, check=True).stdout)
        for file in (top / "live").rglob("terragrunt.hcl")
    }
    assert len(ours) == 4
    assert ours == {folder: rendered["inputs"] for folder, rendered in theirs.items()}
