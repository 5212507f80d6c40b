"""What is called safe replaces nothing in a real plan, and what is not would have."""

import json

import pytest

from lab.driver import TOOLS
from toolbox import needs

pytestmark = needs(*TOOLS)

POLICY = {
    "id": "lab-input",
    "kind": "blocker",
    "severity": "warning",
    "summary": "Old input",
    "match": {"type": "terraform_data", "where": "args.input == 'old'"},
    "fix": {"description": "Renew it.", "safety": "safe", "edits": [{"set": {"input": "new"}}]},
}
LOOKUP = (
    'data "terraform_remote_state" "{0}" {{\n backend = "local"\n config = {{ path = "empty.tfstate" }}\n {1}\n}}\n'
)
READER = 'resource "terraform_data" "{0}_reader" {{\n {1}\n}}\n'
READS_LOOKUP = READER.replace("{1}", "triggers_replace = data.terraform_remote_state.{0}.outputs")
# Each is about a terraform_data of the same name.
CASES = {
    "safe_id": READER.format("safe_id", "triggers_replace = terraform_data.safe_id.id"),
    "safe_order": READER.format("safe_order", "depends_on = [terraform_data.safe_order]"),
    "safe_trigger": READER.format(
        "safe_trigger", "lifecycle { replace_triggered_by = [terraform_data.safe_trigger.id] }"
    ),
    "output": READER.format("output", "triggers_replace = terraform_data.output.output"),
    "trigger": READER.format("trigger", "lifecycle { replace_triggered_by = [terraform_data.trigger] }"),
    "lookup": LOOKUP.format("lookup", "depends_on = [terraform_data.lookup]") + READS_LOOKUP.format("lookup"),
    "call": 'module "call" {\n source = "./m"\n depends_on = [terraform_data.call]\n}\n',
    "behind": 'module "behind" {\n source = "./m"\n depends_on = [local.a]\n}\n'
    "locals { a = terraform_data.behind.id }\n",
}


def actions(stack):
    stack.run("plan", "-out=plan")
    changes = json.loads(stack.run("show", "-json", "plan").stdout)["resource_changes"]
    return {each["address"]: each["change"]["actions"] for each in changes if each["change"]["actions"] != ["no-op"]}


@pytest.mark.parametrize("tool", TOOLS)
def test_only_the_fixes_that_replace_nothing_are_made(deploy, cli, tool):
    main = "".join(f'resource "terraform_data" "{name}" {{ input = "old" }}\n{rest}' for name, rest in CASES.items())
    files = {
        "main.tf": main,
        "m/main.tf": LOOKUP.format("m", "") + READS_LOOKUP.format("m"),
        "empty.tfstate": json.dumps({"version": 4, "outputs": {"a": {"value": "a", "type": "string"}}}),
        "own/input.yaml": json.dumps(POLICY),
    }
    stack = deploy(files, tool=tool)
    cli("check", "--fix", "--policies=own", "--select=lab-input")
    assert actions(stack) == {f"terraform_data.{name}": ["update"] for name in CASES if name.startswith("safe")}

    (stack.directory / "main.tf").write_text(main.replace('"old"', '"new"'))
    assert {address for address, steps in actions(stack).items() if "delete" in steps} == {
        *(f"terraform_data.{name}_reader" for name in ("output", "trigger", "lookup")),
        *(f"module.{name}.terraform_data.m_reader" for name in ("call", "behind")),
    }
