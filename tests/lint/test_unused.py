"""What is named in the settings, the baseline or a flag, and has no effect."""

import json

import pytest

from hazards import GUARDED, PLAIN, SCALE_IN, check, group, problems

SETTINGS = ".destroylint.yaml"
ROOTS = {"a/main.tf": GUARDED, "b/main.tf": PLAIN}


def baseline(rule):
    return json.dumps({"version": 1, "findings": [{"root": "b", "rule": rule, "address": "x.gone"}]})


def test_a_misspelt_keep_is_reported_by_a_run_over_all_roots(write, cli):
    write({**ROOTS, SETTINGS: "keep:\n  - terraform_data.vault\n  - terraform_data.valut\n"})
    (problem,) = problems(check(cli))
    assert problem.startswith(f"{SETTINGS}:3: `keep` names terraform_data.valut")
    assert problems(check(cli, "b")) == []


def test_the_keep_of_a_path_needs_only_its_own_roots(write, cli):
    write({**ROOTS, SETTINGS: "paths:\n  - {path: b, keep: terraform_data.vault}"})
    assert len(problems(check(cli, "b"))) == 1


def test_a_keep_may_be_inside_a_module_that_was_not_read(write, cli):
    write({"main.tf": 'module "m" { source = "a/b/c" }', SETTINGS: "keep: module.m.a.b"})
    assert not any("keep" in problem for problem in problems(check(cli)))


def test_a_variable_that_no_root_declares(write, cli):
    write({"a/main.tf": 'variable "size" {}', "b/main.tf": PLAIN})
    (problem,) = problems(check(cli, "--var=size=1", "--var=sise=hunter2"))
    assert problem.endswith("--var sets 'sise', which no checked root declares. Did you mean 'size'?")


def test_off_is_not_a_severity(write, cli):
    write({**ROOTS, SETTINGS: f"severity: {{{SCALE_IN}: off}}"})
    outcome = check(cli)
    assert (outcome.code, "under `ignore`" in outcome.err) == (2, True)


def test_a_keep_in_a_subfolder_needs_only_the_roots_there(write, cli):
    write({**ROOTS, f"b/{SETTINGS}": "keep: terraform_data.vault"})
    for words in ([], ["b"]):
        (problem,) = problems(check(cli, *words))
        assert problem.startswith(f"b/{SETTINGS}:1: `keep` names terraform_data.vault")


def test_a_baseline_in_a_subfolder_is_not_passed_over_in_silence(write, cli):
    write({**ROOTS, f"b/{SETTINGS}": "baseline: base.json"})
    (problem,) = problems(check(cli))
    assert "`baseline` is not used" in problem


def test_what_accepts_a_rule_is_not_idle_where_that_rule_does_not_run(write, cli):
    commented = f"# destroylint: ignore[{SCALE_IN}] drained\n{group()}"
    write({**ROOTS, "b/main.tf": commented, f"b/{SETTINGS}": f"ignore: {SCALE_IN}", "base.json": baseline(SCALE_IN)})
    assert problems(cli("check", "--format=json", "--baseline=base.json")) == []


@pytest.mark.parametrize(
    ("rule", "words"), [(SCALE_IN, f"{SCALE_IN} at x.gone in 'b'"), (SCALE_IN[1:], f"Did you mean '{SCALE_IN}'?")]
)
def test_an_idle_baseline_entry_is_named(write, cli, rule, words):
    write({"b/main.tf": PLAIN, "base.json": baseline(rule)})
    (problem,) = problems(check(cli, "--baseline=base.json"))
    assert words in problem


def test_an_update_says_what_it_changed(write, cli):
    write({"a/main.tf": group(), "b/main.tf": GUARDED, "base.json": baseline(SCALE_IN)})
    assert "added: 2, removed: 1" in check(cli, "--baseline=base.json", "--update-baseline").err


@pytest.mark.parametrize(
    ("flags", "words"),
    [([], "by hand: 1 finding"), (["--fix"], "--diff overrides --fix"), ([], "--also json=FILE")],
)
def test_a_diff_says_what_it_leaves_out(write, cli, flags, words):
    write({"main.tf": GUARDED})
    assert words in check(cli, "--diff", *flags).err
