"""What makes an edge, one small case at a time. Terraform, where it is installed, confirms every expectation."""

from dataclasses import dataclass, field

import pytest

from graph.generator import block
from graph.oracle import destroylint_holds, terraform_holds
from toolbox import needs


def resource(name, *lines):
    return block(f'resource "terraform_data" "{name}"', *lines)


def b(*lines):
    return resource("b", *lines)


def call(*lines, name="x"):
    return block(f'module "{name}"', 'source = "./x"', *lines)


def condition(name, expression):
    return block(name, f"condition = {expression}", 'error_message = "No."')


def state(*lines):
    return block('data "terraform_remote_state" "s"', 'backend = "local"', *lines)


def provider(*lines):
    return block('provider "kubernetes"', *lines)


def namespace(*lines):
    return block('resource "kubernetes_namespace_v1" "b"', block("metadata", 'name = "b"'), *lines)


@dataclass(frozen=True)
class Case:
    main: str
    holds: str  # All that the subject holds, with the type `terraform_data` left out.
    subject: str = "terraform_data.b"
    files: dict = field(default_factory=dict)


A = resource("a")
ID = "terraform_data.a.id"
COUNTED_A = resource("a", "count = 2")
NEEDS_A = "depends_on = [terraform_data.a]"
LOCAL = block("locals", f'm = {{ linked = {ID}, plain = "x" }}')
MODULES = {
    "x/main.tf": block('variable "used"', 'default = ""')
    + block('variable "unused"', 'default = ""')
    + resource("shown")
    + resource("listed")
    + resource("hidden")
    + resource("user", "input = var.used")
    + block('module "y"', 'source = "./y"')
    + block('output "out"', "value = terraform_data.shown.id")
    + block('output "waits"', "value = 1", "depends_on = [terraform_data.listed]")
    + block('output "constant"', "value = 1")
    + block('output "echo"', "value = var.used"),
    "x/y/main.tf": resource("deep"),
}
SHOWN = "module.x.shown"
ALL_OF_X = "module.x.shown module.x.listed module.x.hidden module.x.user module.x.module.y.deep"
X, COUNTED_X, KEYED_X = call(), call("count = 2"), call('for_each = toset(["k"])')
USER, HIDDEN = "module.x.terraform_data.user", "module.x.terraform_data.hidden"
NAMESPACE = "kubernetes_namespace_v1.b"

CASES = {
    "no reference": Case(A + b(), ""),
    "argument": Case(A + b(f"input = {ID}"), "a"),
    "count": Case(A + b("count = length([terraform_data.a])"), "a"),
    "for_each": Case(A + b("for_each = { k = terraform_data.a }"), "a"),
    "depends_on": Case(A + b(NEEDS_A), "a"),
    "replace_triggered_by": Case(A + b(block("lifecycle", "replace_triggered_by = [terraform_data.a]")), "a"),
    "precondition": Case(A + b(block("lifecycle", condition("precondition", f'{ID} != ""'))), "a"),
    "postcondition": Case(A + b(block("lifecycle", condition("postcondition", f"{ID} != self.id"))), "a"),
    "create-time provisioner": Case(A + b(block('provisioner "local-exec"', f"command = {ID}")), "a"),
    "branch not taken": Case(A + b(f'input = false ? {ID} : "x"'), "a"),
    "ignore_changes": Case(A + b(f"input = {ID}", block("lifecycle", "ignore_changes = all")), "a"),
    "loop variable of the same name": Case(A + b("input = [for terraform_data in [] : terraform_data.a]"), ""),
    "other key of a local": Case(A + LOCAL + b("input = local.m.plain"), "a"),
    "depends_on a local": Case(A + LOCAL + b("depends_on = [local.m]"), "a"),
    "data source argument": Case(A + state(f"workspace = {ID}") + b("input = data.terraform_remote_state.s"), "a"),
    "data source depends_on": Case(A + state(NEEDS_A) + b("input = data.terraform_remote_state.s"), "a"),
    "empty resource": Case(A + resource("none", "count = 0", NEEDS_A) + b("input = terraform_data.none"), "a none"),
    "empty module": Case(A + call("count = 0", NEEDS_A) + b("depends_on = [module.x]"), f"a {ALL_OF_X}"),
    "literal index": Case(COUNTED_A + b("input = terraform_data.a[0].id"), "a"),
    "count.index": Case(COUNTED_A + b("count = 2", "input = terraform_data.a[count.index].id"), "a"),
    "inside a counted module": Case(
        A + COUNTED_X, "module.x.a", "module.x.terraform_data.b", {"x/main.tf": A + b(f"input = {ID}")}
    ),
    "output": Case(X + b("input = module.x.out"), SHOWN),
    "output by index": Case(COUNTED_X + b("input = module.x[0].out"), SHOWN),
    "output by key": Case(KEYED_X + b('input = module.x["k"].out'), SHOWN),
    "output with depends_on": Case(X + b("input = module.x.waits"), "module.x.listed"),
    "depends_on an output": Case(X + b("depends_on = [module.x.out]"), SHOWN),
    "depends_on an output by index": Case(COUNTED_X + b("depends_on = [module.x[0].out]"), SHOWN),
    "constant output": Case(X + b("input = module.x.constant"), ""),
    "output that echoes a constant": Case(call('used = "x"') + b("input = module.x.echo"), ""),
    "module as a value": Case(X + b("input = module.x"), ALL_OF_X),
    "module splat": Case(COUNTED_X + b("input = module.x[*].out"), ALL_OF_X),
    "module by computed key": Case(KEYED_X + block("locals", 'k = "k"') + b("input = module.x[local.k].out"), ALL_OF_X),
    "loop over a module": Case(KEYED_X + b("input = [for m in module.x : m.out]"), ALL_OF_X),
    "depends_on a module": Case(A + call(f"unused = {ID}") + b("depends_on = [module.x]"), f"a {ALL_OF_X}"),
    "depends_on a module by index": Case(COUNTED_X + b("depends_on = [module.x[0]]"), ALL_OF_X),
    "variable": Case(A + call(f"used = {ID}"), "a", USER),
    "sibling that does not use the variable": Case(A + call(f"used = {ID}"), "", HIDDEN),
    "validation": Case(
        A + call('v = "x"', f"w = {ID}"),
        "a",
        "module.x.terraform_data.b",
        {
            "x/main.tf": block('variable "v"', condition("validation", "var.v != var.w"))
            + block('variable "w"')
            + b("input = var.v")
        },
    ),
    "depends_on of the call": Case(A + call(NEEDS_A), "a", "module.x.module.y.terraform_data.deep"),
    "count of the call": Case(A + call("count = length([terraform_data.a])"), "a", HIDDEN),
    "outputs carry the call's depends_on": Case(A + call(NEEDS_A) + b("input = module.x.constant"), "a"),
    "modules that feed each other": Case(
        call("used = module.z.out") + call("used = module.x.out", name="z"), "module.z.shown", USER
    ),
    "provider": Case(A + resource("entry", NEEDS_A) + provider(f"host = {ID}") + namespace(), "a", NAMESPACE),
    "provider alias": Case(
        A + provider() + provider('alias = "p"', f"host = {ID}") + namespace("provider = kubernetes.p"), "a", NAMESPACE
    ),
    "another provider alias": Case(
        A + provider() + provider('alias = "p"', f"host = {ID}") + namespace(), "", NAMESPACE
    ),
    "inherited provider": Case(
        A + provider(f"host = {ID}") + X, "a", f"module.x.{NAMESPACE}", {"x/main.tf": namespace()}
    ),
    "provider from a data source with a literal name": Case(
        resource("a", 'input = "a"')
        + state('workspace = "a"')
        + provider("host = data.terraform_remote_state.s.outputs.host")
        + namespace(),
        "",
        NAMESPACE,
    ),
}


def held(holds, case):
    return {address.replace("terraform_data.", "") for address in holds[case.subject]}


@pytest.fixture(params=CASES)
def case(request, write):
    case = CASES[request.param]
    write({"main.tf": case.main, **(case.files or MODULES)})
    return case


def test_destroylint_finds_the_edges(case, cli):
    assert held(destroylint_holds(cli, "."), case) == set(case.holds.split())


@needs("terraform", "terraform-provider-kubernetes")
def test_terraform_has_the_same_edges(case):
    assert held(terraform_holds("."), case) == set(case.holds.split())
