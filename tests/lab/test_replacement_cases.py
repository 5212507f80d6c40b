"""Every written row about a replacement, against a real plan.

replacement_cases/ has edits by type and argument: the old value, the new one, what else is set beside the type's seed,
and what else changes. A row that only gives a default needs no entry.
"""

import json
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from destroylint.policy.catalogue import Catalogue
from lab.driver import required_providers
from toolbox import needs

TABLE = Catalogue().library.tables["replacement-cases"]
MANIFEST = """
resource "kubernetes_manifest" "m{n}" {{
  manifest = {{
    apiVersion = "v1"
    kind       = "{kind}"
    metadata   = {{ name = "replaced-{n}{name}", namespace = "{namespace}", labels = {{ label = "{label}" }} }}
  }}
}}
"""


def edits_of(row, samples, written):
    if written or row.keys() - {"unless"} != {"argument", "default"}:
        return written
    node = next(node for node in samples.nodes if node.name == row["argument"])
    other = next(each for each in samples.values(node) if each != row["default"])
    return [[None, other], *([[None, row["default"]]] if row["default"] != "" else [])]


def case_of(block_type, argument, samples, old, new, beside=None, also=None):
    from provider_tables.plans import Case

    def config(settings):
        return samples.config({tuple(name.split(".")): value for name, value in settings.items() if name != "id"})

    before = (beside or {}) | {argument: old}
    after = before | (also or {}) | {argument: new}
    label = f"{block_type}.{argument}: {old!r} to {new!r}"
    return Case(block_type, config(before), config(after), label, before.get("id", "lab"))


@pytest.mark.parametrize("path", TABLE.files, ids=lambda path: path.stem)
def test_real_plans_agree_with_each_row(path, mirror):
    from provider_tables.offline import offline
    from provider_tables.plans import Planner
    from provider_tables.plugin import Plugin, Refused
    from provider_tables.samples import Samples

    written = yaml.safe_load((Path(__file__).parent / "replacement_cases" / path.name).read_bytes())
    cases, faults = [], []
    with offline() as stub, closing(Plugin(path.stem, mirror, stub)) as plugin:
        planner = Planner(plugin)
        for block_type, rows in TABLE.rows_in(path).items():
            samples = Samples(plugin, block_type)
            for row in rows:
                edits = edits_of(row, samples, written.get(block_type, {}).get(row["argument"], []))
                faults += [f"{block_type}.{row['argument']} has no edit"] * (not edits)
                for case in (case_of(block_type, row["argument"], samples, *edit) for edit in edits):
                    try:
                        planner.check(case)
                        cases.append(case)
                    except Refused as error:
                        faults.append(f"{case.label}: {error}")
        results = planner.results(cases)
    faults += (
        f"{each.case.label}: the plan says {each.replaces}, and we {each.ours}"
        for each in results
        if each.replaces is None or each.replaces != each.ours
    )
    assert not faults, "\n".join(faults)


@needs("terraform", "terraform-provider-kubernetes")
def test_a_manifest_is_replaced_when_it_names_another_object(kubernetes, deploy, mirror):
    from provider_tables.plans import replaced_by

    def manifests(*edits):
        same = {"kind": "ConfigMap", "name": "", "namespace": "default", "label": "a"}
        return required_providers("kubernetes") + "".join(
            MANIFEST.format(n=n, **same | edit) for n, edit in enumerate(edits)
        )

    edits = [{"label": "b"}, {"kind": "Secret"}, {"name": "-new"}, {"namespace": "kube-public"}]
    driver = deploy({"main.tf": manifests(*[{}] * len(edits))}, kubernetes)
    before = Path("main.tf").read_text()
    Path("main.tf").write_text(manifests(*edits))
    events = map(json.loads, driver.run("plan", "-json").stdout.splitlines())
    actions = {e["change"]["resource"]["addr"]: e["change"]["action"] for e in events if e["type"] == "planned_change"}
    assert [actions[name] for name in sorted(actions)] == ["update", "replace", "replace", "replace"]
    assert replaced_by(before, manifests(*edits)) == {"m1": True, "m2": True, "m3": True}
