"""No fix closes a cycle, by any edge that a plan has, in any root that reads the file."""

import json

import pytest

HOOKS = """\
variable "port" { default = "" }
output "listener" { value = terraform_data.delete_listener.id }
resource "terraform_data" "set_port" {
  provisioner "local-exec" { command = "true" }
}
resource "terraform_data" "delete_port" {
  input = var.port
  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}
resource "terraform_data" "delete_listener" {
  depends_on = [terraform_data.set_port]
  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}
"""
JOB = 'resource "job" "j" { before = "p" }\n'
TARGET = 'resource "x" "p" {}\n'


def caller(port):
    return f'module "hooks" {{\n  source = "../hooks"\n  port   = {port}\n}}\n'


def test_a_built_in_fix_closes_no_cycle_through_an_import(edited):
    block = "import {\n  to = terraform_data.delete_port\n  id = terraform_data.delete_listener.id\n}\n"
    assert edited({"main.tf": HOOKS, "import.tf": block}, "--unsafe-fixes") == {}
    assert "main.tf" in edited({"main.tf": HOOKS, "import.tf": block.replace("delete_listener", "set_port")})


@pytest.mark.parametrize("flags", [[], ["--unsafe-fixes"]])
def test_no_cycle_is_closed_in_a_caller_of_the_checked_folder(edited, flags):
    files = {"hooks/main.tf": HOOKS, "env/main.tf": caller("module.hooks.listener")}
    assert edited(files, *flags, inside="hooks") == {}


def test_a_caller_that_gets_no_cycle_leaves_the_fix_safe(edited):
    assert "hooks/main.tf" in edited({"hooks/main.tf": HOOKS, "env/main.tf": caller("1")}, inside="hooks")


@pytest.mark.parametrize(("flags", "settings"), [(["a"], "{}"), ([], "exclude: [b]")])
def test_no_cycle_is_closed_in_a_root_that_is_not_checked(edited, flags, settings):
    files = {"hooks/main.tf": HOOKS, "a/main.tf": caller("1"), "b/main.tf": caller("module.hooks.listener")}
    assert edited({**files, ".destroylint.yaml": settings}, "--unsafe-fixes", *flags) == {}


@pytest.mark.parametrize(
    "files",
    [
        {"x.tf": TARGET + "import {\n for_each = job.j.ids\n to = x.p[each.key]\n id = each.value\n}\n"},
        {"x.tf": TARGET + 'import {\n to = x.p[job.j.key]\n id = "a"\n}\n'},
        {"x.tf": TARGET + "import {\n to = x.p\n identity = { id = local.id }\n}\nlocals { id = job.j.id }\n"},
        {"x.tf": TARGET, "x.tf.json": json.dumps({"import": [{"to": "x.p", "id": "${job.j.id}"}]})},
        {"x.tf": 'resource "x" "p" { provider = x.each[job.j.key] }\n'},
        {"x.tf": 'resource "x" "p" { id = provider::y::f(1) }\nprovider "y" { host = job.j.id }\n'},
        {
            "x.tf": 'resource "x" "p" {\n lifecycle {\n action_trigger { actions = [action.x.a] }\n }\n}\n',
            "action.tf": 'action "x" "a" {\n config { id = job.j.id }\n}\n',
        },
        {"x.tf": 'resource "x" "p" {\n provisioner "file" {\n when = "destroy"\n source = "${job.j.id}"\n }\n}\n'},
        {"x.tofu": TARGET, "x.tf": 'resource "x" "p" { id = job.j.id }\n'},
    ],
    ids=["for_each", "key", "identity", "json", "provider-key", "function", "action", "old-hook", "hidden-file"],
)
def test_an_edge_that_no_destroy_has_still_counts(refuses, files):
    safety, description = refuses({"main.tf": JOB, **files}, "--unsafe-fixes")
    assert (safety, "cycle" in description) == ("manual", True)


def test_an_import_into_a_module_counts(refuses):
    main = JOB + 'module "m" { source = "./m" }\nimport {\n to = module.m.x.p\n id = job.j.id\n}\n'
    assert "cycle" in refuses({"main.tf": main, "m/main.tf": TARGET}, "--unsafe-fixes")[1]


def test_settings_that_a_tofu_file_hides_have_no_edges(fixes):
    files = {"main.tf": TARGET + JOB, "versions.tf": "terraform {}\n", "versions.tofu": "terraform {}\n"}
    assert fixes(files, TARGET + 'resource "job" "j" {\n  before = "p"\n\n  depends_on = [x.p]\n}\n') == []
