"""Edits that reach other callers, roots and environments."""

import os
from pathlib import Path

import pytest

BAD, GOOD = (f'resource "app" "a" {{ wait = {value} }}\n' for value in ("false", "true"))
STORE, FORCED = (f'resource "store" "a" {{ force = {value} }}\n' for value in ("false", "true"))


def call(name="m", source="../m"):
    return f'module "{name}" {{ source = "{source}" }}\n'


def safeties(remaining):
    return {fix["safety"] for fix in remaining}


def test_a_module_with_one_caller_is_safe_to_edit(fixes):
    assert fixes({"a/main.tf": call(), "m/main.tf": BAD}, {"m/main.tf": GOOD}) == []


def test_a_module_that_is_called_twice_is_unsafe_to_edit(fixes):
    files = {"a/main.tf": call("one") + call("two"), "m/main.tf": BAD}
    assert safeties(fixes(files, {})) == {"unsafe"}


def test_a_root_that_was_not_named_counts_as_a_caller(fixes):
    files = {"a/main.tf": call(), "b/main.tf": call(), "m/main.tf": BAD}
    assert safeties(fixes(files, {}, "a")) == {"unsafe"}


def test_two_roots_make_the_same_edit_once(fixes):
    files = {"a/main.tf": call(), "b/main.tf": call(), "m/main.tf": 'resource "app" "a" {}\n'}
    assert fixes(files, {"m/main.tf": 'resource "app" "a" {\n  wait = true\n}\n'}, "--unsafe-fixes") == []


def test_a_protection_is_lifted_only_in_an_ephemeral_stack_and_on_request(fixes):
    assert safeties(fixes(STORE, STORE, "--unsafe-fixes")) == {"manual"}
    assert safeties(fixes(STORE, STORE, "--ephemeral")) == {"unsafe"}
    assert fixes(STORE, FORCED, "--ephemeral", "--unsafe-fixes") == []


def test_a_protection_stays_in_a_module_that_a_lasting_root_uses(fixes):
    files = {"a/main.tf": call(), "b/main.tf": call(), "m/main.tf": STORE}
    assert safeties(fixes(files, {}, "a", "--ephemeral", "--unsafe-fixes")) == {"manual"}


def test_a_protection_is_lifted_only_in_the_values_of_an_ephemeral_environment(fixes):
    settings = "paths: [{path: ., environments: {dev: {ephemeral: true, var_files: dev.tfvars}, live: {}}}]\n"
    main = 'variable "force" { default = false }\n' + STORE.replace("false", "var.force")
    files = {".destroylint.yaml": settings, "main.tf": main}
    assert safeties(fixes({**files, "dev.tfvars": ""}, {}, "--unsafe-fixes")) == {"manual"}
    fixes({**files, "dev.tfvars": "force = false\n"}, {"dev.tfvars": "force = true\n"}, "--unsafe-fixes")


def test_a_protection_stays_in_values_that_every_environment_reads(fixes):
    settings = "paths: [{path: ., var_files: all.tfvars, environments: {dev: {ephemeral: true}, live: {}}}]\n"
    main = 'variable "force" {}\n' + STORE.replace("false", "var.force")
    files = {".destroylint.yaml": settings, "main.tf": main, "all.tfvars": "force = false\n"}
    assert safeties(fixes(files, {}, "--unsafe-fixes")) == {"manual"}


def test_a_protection_stays_in_a_root_that_a_lasting_root_calls(fixes):
    files = {".git/HEAD": "", "live/main.tf": call(), "m/main.tf": STORE}
    assert safeties(fixes(files, {}, "m", "--ephemeral", "--unsafe-fixes")) == {"manual"}


def test_a_linked_file_is_unsafe_to_edit_and_stays_a_link(write, fixes):
    write({"a/main.tf": BAD, "b/other.tf": ""})
    os.symlink("../a/main.tf", "b/main.tf")
    assert safeties(fixes({"a/main.tf": BAD}, {})) == {"unsafe"}
    assert fixes({}, {"a/main.tf": GOOD}, "b", "--unsafe-fixes") == []
    assert Path("b/main.tf").is_symlink()


def test_a_file_that_an_excluded_root_links_to_is_unsafe_to_edit(write, fixes):
    write({"a/main.tf": BAD, "b/other.tf": "", ".destroylint.yaml": "exclude: [b]"})
    os.symlink("../a/main.tf", "b/main.tf")
    assert safeties(fixes({"a/main.tf": BAD}, {})) == {"unsafe"}


def test_a_link_out_of_the_project_is_not_followed(write, check, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "main.tf"
    outside.write_text(BAD)
    write({"other.tf": ""})
    os.symlink(outside, "main.tf")
    assert "outside the project" in check("--fix", "--unsafe-fixes", "--format", "json").out
    assert outside.read_text() == BAD


def test_an_ignored_finding_is_not_fixed(fixes):
    assert fixes("# destroylint: ignore[t-wait] on purpose\n" + BAD, {}) == []


STORES = 'resource "store" "a" {{\n  for_each = {{ dev = {0}, prod = false }}\n  force    = {1}\n}}\n'


@pytest.mark.parametrize(
    ("files", "keep"),
    [
        ({"main.tf": STORES.format("false", "false")}, 'store.a["prod"]'),
        ({"main.tf": call("dev", "./m") + call("prod", "./m"), "m/main.tf": STORE}, "module.prod"),
    ],
)
def test_what_is_kept_loses_no_protection_through_a_shared_line(fixes, files, keep):
    remaining = fixes({**files, ".destroylint.yaml": f"keep: {keep}"}, {}, "--ephemeral", "--unsafe-fixes")
    assert all("under `keep`" in fix["description"] for fix in remaining)
    assert safeties(remaining) == {"manual"}


def test_a_value_of_its_own_is_fixed_beside_a_kept_instance(write, cli):
    code = STORES.replace('"store"', '"aws_ecr_repository"').replace("force   ", "force_delete")
    files = {"main.tf": code.format("false", "each.value"), ".destroylint.yaml": 'keep: aws_ecr_repository.a["prod"]'}
    write(files)
    cli("check", "--select=aws-ecr-*", "--ephemeral", "--fix", "--unsafe-fixes")
    assert Path("main.tf").read_text() == code.format("true", "each.value")
