"""Every built-in fix, made on its policy's examples and put to the real providers."""

import shutil
from contextlib import closing
from functools import reduce
from pathlib import Path

import pytest
import yaml

import loopback
from destroylint.fix.arguments import values_at
from destroylint.policy.catalogue import Catalogue
from lab.fixed_examples import fixed_examples
from lab.validation import PROVIDERS, new_diagnostics
from toolbox import needs

pytestmark = needs("terraform", *(f"terraform-provider-{name}" for name in PROVIDERS))

# Each shows that the plan below can tell a bad fix.
BAD_FIXES = {
    "aws": {
        ("aws_sagemaker_domain", "retention_policy.home_efs_file_system", None, "Delete"): "replaced",
        ("aws_autoscaling_group", "timeouts.delete", None, "130m"): "no change",
        ("aws_rds_cluster", "final_snapshot_identifier", None, "final-orders--eu"): "invalid",
    },
}
# What the least configuration of a type lacks, for its provider to plan it.
NEEDED = {
    "aws_lambda_function": {"handler": "index.handler", "runtime": "python3.13"},
    "aws_s3_directory_bucket": {"bucket": "lab--use1-az4--x-s3", "location.name": "use1-az4"},
    "google_bigtable_instance": {"cluster.cluster_id": "lab-cluster", "cluster.num_nodes": 1},
}
# What an example's state holds without the code saying so.
NOT_WRITTEN = {
    ("aws_emr_cluster", "termination_protection"): True,  # with three primary nodes
    ("google_project_service", "disable_on_destroy"): True,  # before provider 7
    ("google_pubsub_topic", "deletion_policy"): "PREVENT",  # from the provider's block
}
OTHER_VERSIONS = yaml.safe_load((Path(__file__).parents[1] / "providers/other-versions.yaml").read_text())


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return fixed_examples(tmp_path_factory.mktemp("examples"))


def test_no_fix_brings_a_new_diagnostic(made, tmp_path):
    fixes, examples = made
    good = 'resource "aws_ecr_repository" "a" {\n  name = "ab"\n}\n'
    planted = examples[0]._replace(
        label="planted", before={"main.tf": good}, after={"main.tf": good.replace("}", '  force_delete = "no"\n}')}
    )
    found = new_diagnostics(tmp_path, [*examples, planted])
    assert found.pop("planted")
    assert {label: diagnostics for label, diagnostics in found.items() if diagnostics} == {}
    assert sorted(fixes.keys() - {fix for each in examples if each.label in found for fix in each.fixes}) == []


@pytest.mark.parametrize("provider", ["aws", "azurerm", "google", "helm"])
def test_what_a_fix_sets_is_updated_in_place(made, provider):
    pytest.importorskip("grpc", reason="needs the extra `tables`: run `make lab`")
    if not loopback.is_isolated():
        pytest.skip("needs a network namespace: run `make lab`")
    from provider_tables.offline import offline
    from provider_tables.plugin import Plugin

    absent = {name for names in OTHER_VERSIONS.values() for name in names}
    edits = {*_edits_of_examples(made[1]), *_edits_of_guards()}
    edits = {each for each in edits if "*" not in each[0] and absent.isdisjoint([each[0], f"{each[0]}: {each[1]}"])}
    expected = {each: "updated" for each in edits if each[0].startswith(f"{provider}_")} | BAD_FIXES.get(provider, {})
    mirror = Path(shutil.which("terraform")).absolute().parent.parent / "plugins"
    with offline() as lab, closing(Plugin(provider, mirror, lab)) as plugin:
        found = {edit: _outcome(plugin, *edit) for edit in expected}
    assert found
    assert {edit: outcome for edit, outcome in found.items() if outcome != expected[edit]} == {}


def _edits_of_examples(examples):
    """The type, the argument, and its old and new value."""
    for change in (change for each in examples for change in each.settings):
        if change.instance.declaration.kind == "resource" and change.path[0] != "lifecycle":
            old = next((each.data for each in values_at(change.instance, change.path)), None)
            old = {"true": True, "false": False}.get(old, old) if isinstance(old, str | int) else None
            yield change.instance.declaration.type, ".".join(change.path), old, change.value


def _edits_of_guards():
    """One fix serves every row, and its examples show only a few."""
    table = Catalogue().library.tables["guards"]
    for name, rows in (each for path in table.files for each in table.rows_in(path).items()):
        yield from ((name, row["argument"], row.get("refuses", True), row.get("allows", False)) for row in rows)


def _outcome(plugin, block_type, argument, old, new):
    """The provider's plan, from a state that the least configuration with the old value would leave."""
    from provider_tables.plugin import Refused
    from provider_tables.samples import Samples
    from provider_tables.schema import applied, proposed

    path, schema = tuple(argument.split(".")), plugin.schema(block_type)
    samples = Samples(plugin, block_type)
    node = reduce(lambda outer, name: outer.children[name], path, schema)
    old = NOT_WRITTEN.get((block_type, argument)) if old is None else old
    if node.kind == "string":  # Terraform converts a flag before the provider sees it
        old, new = (str(each).lower() if isinstance(each, bool) else each for each in (old, new))
    needed = {tuple(name.split(".")): value for name, value in NEEDED.get(block_type, {}).items()}
    before, after = samples.config(needed | ({} if old is None else {path: old})), samples.config(needed | {path: new})
    if {text for _, text in plugin.validate(block_type, after)} - {
        text for _, text in plugin.validate(block_type, before)
    }:
        return "invalid"
    try:
        created = plugin.plan(block_type, None, before, before)
        state = applied(schema, created.planned, fills=created.is_legacy)
        state |= {"id": state["id"] or "lab"} if "id" in state else {}
        unchanged, changed = (plugin.plan(block_type, state, proposed(schema, state, c), c) for c in (before, after))
    except Refused as refusal:
        return f"not planned: {refusal}"
    if changed.replace:
        return "replaced" if not unchanged.replace else f"replaced anyway: {unchanged.replace}"
    return "no change" if changed.planned[path[0]] == state[path[0]] else "updated"
