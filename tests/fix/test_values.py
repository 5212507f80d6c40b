"""Where a value is set."""

import pytest

APP = 'resource "app" "a" {{\n  wait = {}\n}}\n'
OTHER = 'resource "other" "b" {{\n  colour = {}\n}}\n'
CALL = 'module "{}" {{\n  source = "{}"\n{}}}\n'
MODULE = 'variable "wait" { default = false }\n' + APP.format("var.wait")


@pytest.mark.parametrize(
    "template",
    [
        APP.format("VALUE"),
        APP.format("(VALUE)"),
        "locals { wait = VALUE }\n" + APP.format("local.wait"),
        "locals { all = [{ wait = VALUE }] }\n" + APP.format('local.all[0]["wait"]'),
        'variable "w" { default = VALUE }\n' + APP.format('"${var.w}"'),
        APP.format("coalesce(null, VALUE)"),
        "locals { o = merge({ wait = false }, { wait = VALUE }, { x = 1 }) }\n" + APP.format("local.o.wait"),
        "locals { o = { wait = VALUE } }\n" + APP.format('lookup(local.o, "wait", false)'),
        "locals { o = { a = 1, wait = VALUE } }\n" + APP.format("local.o.wait") + OTHER.format("local.o.a"),
        'resource "app" "a" {\n  for_each = { x = true, y = VALUE }\n  wait     = each.value\n}\n',
        'locals { all = [true, VALUE] }\nresource "app" "a" {\n  count = 2\n  wait  = local.all[count.index]\n}\n',
        'locals { all = [{ n = "x", wait = true }, { n = "y", wait = VALUE }] }\n'
        'resource "app" "a" {\n  for_each = { for a in local.all : a.n => a }\n  wait     = each.value.wait\n}\n',
    ],
)
def test_the_constant_is_changed_where_it_is_written(fixes, template):
    assert fixes(template.replace("VALUE", "false"), template.replace("VALUE", "true")) == []


def test_a_file_of_values_wins_over_the_default(fixes):
    assert fixes({"main.tf": MODULE, "terraform.tfvars": "wait = false\n"}, {"terraform.tfvars": "wait = true\n"}) == []


def test_a_key_is_added_in_a_file_of_values(fixes):
    main = 'variable "o" {}\n' + APP.format("try(var.o.inner.wait, false)")
    before = {"main.tf": main, "dev.tfvars": "o = {\n  inner = {\n    a = 1\n  }\n}\n"}
    after = {"dev.tfvars": "o = {\n  inner = {\n    a    = 1\n    wait = true\n  }\n}\n"}
    assert fixes(before, after, "--var-file", "dev.tfvars") == []


@pytest.mark.parametrize("source", ["locals { on = false }\n", 'variable "on" { default = false }\n'])
def test_a_value_that_others_use_is_left_to_them(fixes, source):
    name = "local.on" if "locals" in source else "var.on"
    rest = source + OTHER.format(name)
    assert fixes(rest + APP.format(name), rest + APP.format("true")) == []


def test_a_shared_map_is_unsafe_to_change(fixes):
    text = """\
        locals { all = { x = { wait = false } } }
        resource "other" "b" { for_each = local.all }
        resource "app" "a" {
          for_each = local.all
          wait     = each.value.wait
        }
        """
    assert [fix["safety"] for fix in fixes(text, text)] == ["unsafe"]
    assert fixes(text, text.replace("false", "true"), "--unsafe-fixes") == []


@pytest.mark.parametrize(
    ("files", "flags", "reason"),
    [
        ({"main.tf": MODULE}, ["--var", "wait=false"], "on the command line"),
        ({"main.tf": APP.format("1 == 2")}, [], "computed"),
        ({"main.tf": 'resource "copy" "a" { of = sensitive("x") }'}, [], "sensitive or not known"),
        ({"main.tf": 'resource "copy" "a" { of = uuid() }'}, [], "sensitive or not known"),
        ({"main.tf": APP.format("1 == 2 ? true : false")}, [], "computed"),
        ({"main.tf": "locals { p = 1 == 2 }\n" + APP.format("local.p") + OTHER.format("local.p")}, [], "computed"),
        ({"main.tf": APP.format("[\n    # why\n  ]")}, [], "comments"),
        ({"main.tf": 'resource "guarded" "a" {\n  lifecycle { prevent_destroy = true }\n}\n'}, [], "Mend it."),
        ({"main.tf": 'resource "slow" "a" {\n  dynamic "timeouts" {\n    for_each = []\n  }\n}\n'}, [], "computed"),
    ],
)
def test_what_cannot_be_edited_is_manual_and_says_why(fixes, files, flags, reason):
    (fix,) = fixes(files, {}, "--unsafe-fixes", *flags)
    assert fix["safety"] == "manual"
    assert reason in fix["description"]


def test_a_value_from_the_environment_is_manual(fixes, monkeypatch):
    monkeypatch.setenv("TF_VAR_wait", "false")
    assert [fix["safety"] for fix in fixes(MODULE, MODULE)] == ["manual"]


def test_an_input_is_added_to_the_call_and_the_module_stays(fixes):
    good = CALL.format("good", "./m", "  wait   = true\n")
    before = {"main.tf": good + CALL.format("bad", "./m", ""), "m/main.tf": MODULE}
    assert fixes(before, {"main.tf": good + CALL.format("bad", "./m", "\n  wait = true\n")}) == []


def test_an_input_with_another_meaning_is_not_changed(fixes):
    rest = 'variable "dev" { default = false }\n' + OTHER.format("var.dev")
    before = {"main.tf": CALL.format("m", "./m", ""), "m/main.tf": rest + APP.format("var.dev")}
    assert fixes(before, {"m/main.tf": rest + APP.format("true")}) == []


def test_no_key_is_added_that_the_type_would_drop(fixes):
    module = 'variable "o" { type = object({ a = number }) }\n'
    before = {
        "main.tf": CALL.format("m", "./m", "  o      = { a = 1 }\n"),
        "m/main.tf": module + APP.format("try(var.o.wait, false)"),
    }
    assert fixes(before, {"m/main.tf": module + APP.format("try(var.o.wait, true)")}) == []


DOWNLOADED = {
    ".terraform/modules/modules.json": (
        '{"Modules": [{"Key": "m", "Source": "registry.terraform.io/a/b/c", "Dir": ".terraform/modules/m"}]}'
    ),
    ".terraform/modules/m/main.tf": """\
        variable "apps" { default = { one = {} } }
        variable "extra" { default = {} }
        resource "app" "each" {
          for_each = { for name, app in var.apps : name => app if name != "off" }
          wait     = try(each.value.wait, false)
        }
        resource "app" "extra" { wait = lookup(var.extra, "wait", false) }
        variable "wait" { default = true }
        resource "app" "either" { wait = var.wait }
        resource "app" "or" { wait = var.wait }
        """,
}


def test_keys_are_added_to_the_inputs_of_a_remote_module(fixes):
    before = """\
        locals { two = { size = 1 } }
        module "m" {
          source = "a/b/c"
          apps = {
            off = {}
            one = {}
            two = local.two
          }
        }
        """
    after = """\
        locals { two = { size = 1, wait = true } }
        module "m" {
          source = "a/b/c"
          apps = {
            off = {}
            one = { wait = true }
            two = local.two
          }

          extra = { wait = true }
        }
        """
    assert fixes({**DOWNLOADED, "main.tf": before}, after) == []


def test_a_remote_input_is_safe_to_set_however_often_the_module_uses_it(fixes):
    text = CALL.format("m", "a/b/c", "  apps   = {}\n  extra  = { wait = true }\n  wait   = false\n")
    assert fixes({**DOWNLOADED, "main.tf": text}, text.replace("false", "true")) == []


def test_a_downloaded_module_is_never_edited(fixes):
    (fix,) = fixes({**DOWNLOADED, "main.tf": CALL.format("m", "a/b/c", "")}, {}, "--unsafe-fixes")
    assert "no input" in fix["description"]


def test_a_dynamic_block_is_followed_to_its_element(fixes):
    text = """\
        resource "slow" "a" {
          dynamic "timeouts" {
            for_each = [{ delete = "5m" }]
            content { delete = timeouts.value.delete }
          }
        }
        """
    assert fixes(text, text.replace("5m", "1h")) == []


def test_an_override_file_is_edited_where_it_sets_the_value(fixes):
    before = {"main.tf": APP.format("null"), "override.tf": APP.format("false")}
    assert fixes(before, {"override.tf": APP.format("true")}) == []


def test_a_new_argument_goes_to_the_original_of_an_override(fixes):
    before = {"main.tf": 'resource "app" "a" {}\n', "override.tf": 'resource "app" "a" {\n  name = "x"\n}\n'}
    assert fixes(before, APP.format("true")) == []
