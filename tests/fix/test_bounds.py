"""A safe fix stays inside the named paths, and no fix leaves their repository."""

import os
import subprocess
from pathlib import Path

import pytest

BAD, GOOD = (f'resource "app" "a" {{ wait = {value} }}\n' for value in ("false", "true"))
CALL = 'module "m" { source = "../m" }\n'


@pytest.mark.parametrize(
    ("repositories", "named"),
    [(["a", "m"], "a"), (["a"], "a"), (["m"], "a"), ([".", "m"], "."), (["a", "m"], "."), ([".", "m"], "a/main.tf")],
)
def test_no_fix_writes_into_another_repository(refuses, repositories, named):
    files = {"a/main.tf": CALL, "m/main.tf": BAD, **{f"{each}/.git": "" for each in repositories}}
    safety, description = refuses(files, named, "--unsafe-fixes")
    assert (safety, "outside the repository" in description) == ("manual", True)


def test_a_root_in_a_submodule_is_fixed_only_when_it_is_named(refuses, fixes):
    files = {".git": "", "vendor/.git": "", "vendor/main.tf": BAD}
    assert refuses(files, "--unsafe-fixes")[0] == "manual"
    assert fixes(files, {"vendor/main.tf": GOOD}, "vendor") == []


def test_a_folder_of_repositories_is_fixed(fixes):
    files = {"a/.git": "", "a/main.tf": BAD, "b/.git": "", "b/main.tf": BAD}
    assert fixes(files, {"a/main.tf": GOOD, "b/main.tf": GOOD}) == []


@pytest.mark.parametrize(("link", "target"), [("a/m", "../other"), ("a/linked.tf", "../other/main.tf")])
def test_a_link_does_not_lead_a_fix_into_another_repository(write, refuses, link, target):
    files = {"a/.git": "", "a/main.tf": CALL.replace("..", ".") * link.endswith("m"), "other/.git": ""}
    write({**files, "other/main.tf": BAD})
    os.symlink(target, link)
    assert refuses({"other/main.tf": BAD}, "a", "--unsafe-fixes")[0] == "manual"


@pytest.mark.parametrize("named", ["a", "a/main.tf"])
def test_an_edit_outside_the_named_paths_is_unsafe(refuses, fixes, named):
    files = {".git": "", "a/main.tf": CALL, "m/main.tf": BAD}
    safety, description = refuses(files, named)
    assert (safety, "outside the paths" in description) == ("unsafe", True)
    assert fixes(files, {"m/main.tf": GOOD}, named, "--unsafe-fixes") == []


def test_a_named_file_is_fixed_and_its_neighbour_is_not(fixes):
    files = {"a.tf": BAD, "b.tf": BAD.replace('"a"', '"b"')}
    assert [fix["safety"] for fix in fixes(files, {"a.tf": GOOD}, "a.tf")] == ["unsafe"]


def test_a_named_file_of_values_is_fixed(fixes):
    files = {"a/main.tf": 'variable "w" {}\n' + BAD.replace("false", "var.w"), "a/x.tfvars": "w = false\n"}
    assert fixes(files, {"a/x.tfvars": "w = true\n"}, "a/main.tf", "--var-file=a/x.tfvars") == []


@pytest.mark.parametrize(("inside", "changed", "after"), [(".", "a/main.tf", GOOD), ("a", "main.tf", BAD)])
def test_the_hook_fixes_within_the_working_directory(write, cli, policies, monkeypatch, inside, changed, after):
    top = write({"a/main.tf": CALL, "m/main.tf": BAD})
    subprocess.run(["git", "init", "-q"], check=True)
    monkeypatch.chdir(inside)
    cli("hook", "--fix", "--policies", policies, "--select=t-*", changed)
    assert Path(top, "m/main.tf").read_text() == after


def test_a_link_from_a_root_that_is_not_checked_makes_an_edit_unsafe(write, refuses):
    write({".git": "", "a/main.tf": BAD, "b/other.tf": ""})
    os.symlink("../a/main.tf", "b/main.tf")
    assert refuses({"a/main.tf": BAD}, "a")[0] == "unsafe"
