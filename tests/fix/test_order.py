"""Fixes that add edges."""

import pytest

TARGETS = 'resource "x" "p" {}\nresource "x" "q" {}\n'


def job(before, rest="", name="j"):
    return f'resource "job" "{name}" {{\n  before = "{before}"\n{rest}}}\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "\n  depends_on = [x.p]\n"),
        ("\n  depends_on = []\n", "\n  depends_on = [x.p]\n"),
        ("\n  depends_on = [x.q] # c\n", "\n  depends_on = [x.q, x.p] # c\n"),
        ("\n  depends_on = [x.q, ]\n", "\n  depends_on = [x.q, x.p]\n"),
        ('\n  depends_on = ["x.q"]\n', '\n  depends_on = ["x.q", "x.p"]\n'),
        ("\n  depends_on = [\n    x.q # c, d\n  ]\n", "\n  depends_on = [\n    x.q, # c, d\n    x.p,\n  ]\n"),
        ("\n  depends_on = [\n    # x.q,\n  ]\n", "\n  depends_on = [\n    # x.q,\n    x.p,\n  ]\n"),
        ("\n  depends_on = [\n  x.q]\n", "\n  depends_on = [\n  x.q, x.p]\n"),
    ],
)
def test_an_entry_follows_the_style_of_its_list(fixes, before, after):
    assert fixes(TARGETS + job("p", before), TARGETS + job("p", after)) == []


def test_a_new_list_is_quoted_for_terraform_0_11(fixes):
    rest = 'terraform { required_version = "~> 0.11.7" }\n' + TARGETS
    assert fixes(rest + job("p"), rest + job("p", '\n  depends_on = ["x.p"]\n')) == []


def test_a_target_that_another_implies_is_left_out(fixes):
    rest = 'resource "x" "p" {}\nresource "x" "q" { id = x.p.id }\n'
    assert fixes(rest + job("p q"), rest + job("p q", "\n  depends_on = [x.q]\n")) == []


def test_an_edge_that_another_fix_implies_is_left_out(fixes):
    outer = TARGETS + job("p", "  id     = job.j.id\n", "outer")
    assert fixes(outer + job("p"), outer + job("p", "\n  depends_on = [x.p]\n")) == []


def test_setting_create_before_destroy_is_unsafe_where_it_spreads(fixes):
    text = TARGETS + 'resource "early" "a" { id = x.p.id }\n'
    assert [fix["safety"] for fix in fixes(text, text)] == ["unsafe"]
    alone = 'resource "early" "a" {\n  lifecycle { create_before_destroy = false }\n}\n'
    assert fixes(alone, alone.replace("false", "true")) == []


@pytest.mark.parametrize(
    "rest",
    [
        'resource "x" "p" { id = job.j.id }\n',
        'resource "x" "p" { id = module.m.id }\nmodule "m" {\n  source = "a/b/c"\n  id     = job.j.id\n}\n',
    ],
    ids=["direct", "through-an-unread-module"],
)
def test_no_cycle_is_made(fixes, rest):
    (fix,) = fixes(rest + job("p"), {}, "--unsafe-fixes")
    assert (fix["safety"], "cycle" in fix["description"]) == ("manual", True)


def test_fixes_that_would_close_a_cycle_together_stop_before_it(fixes):
    last = job("a", name="c")
    before = job("b", name="a") + job("c", name="b") + last
    after = job("b", "\n  depends_on = [job.b]\n", "a") + job("c", "\n  depends_on = [job.c]\n", "b") + last
    assert [fix["safety"] for fix in fixes(before, after)] == ["manual"]


def test_no_cycle_is_made_in_another_root(fixes):
    module = 'variable "id" {}\noutput "id" { value = job.j.id }\nresource "x" "p" { id = var.id }\n' + job("p")
    call = 'module "m" {{\n  source = "../m"\n  id     = {}\n}}\n'
    files = {"m/main.tf": module, "a/main.tf": call.format("1"), "b/main.tf": call.format("module.m.id")}
    assert len(fixes(files, {}, "--unsafe-fixes")) == 2


def test_an_edge_that_spreads_create_before_destroy_is_unsafe(fixes):
    flag = "  lifecycle { create_before_destroy = true }\n"
    text = TARGETS + job("p", flag)
    assert [fix["safety"] for fix in fixes(text, text)] == ["unsafe"]
    flagged = f'resource "x" "p" {{\n{flag}}}\n'
    assert fixes(flagged + job("p", flag), flagged + job("p", flag + "\n  depends_on = [x.p]\n")) == []


CALL = TARGETS + 'module "m" {\n  source = "./m"\n}\n'


def test_depends_on_on_a_module_call_is_unsafe(fixes):
    files = {"main.tf": CALL, "m/main.tf": job("p")}
    assert [fix["safety"] for fix in fixes(files, {})] == ["unsafe"]
    assert fixes(files, CALL.replace('m"\n', 'm"\n\n  depends_on = [x.p]\n'), "--unsafe-fixes") == []


@pytest.mark.parametrize("extra", ['provider "job" { a = 1 }\n', 'terraform { required_version = "~> 0.12.0" }\n'])
def test_a_call_that_cannot_take_depends_on_gets_none(fixes, extra):
    files = {"main.tf": CALL, "m/main.tf": job("p") + extra}
    assert [fix["safety"] for fix in fixes(files, {}, "--unsafe-fixes")] == ["manual"]


def test_fixes_that_undo_each_other_are_dropped_and_the_rest_are_made(fixes, check):
    text = 'resource "torn" "t" { on = false }\nresource "app" "a" { wait = VALUE }\n'
    fixes(text.replace("VALUE", "false"), text.replace("VALUE", "true"))
    assert "undone by another fix" in check("--fix").out
