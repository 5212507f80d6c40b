"""Each shortcut that saves time gives the same result as the long way."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from destroylint.policy.catalogue import Catalogue
from destroylint.policy.index import Index
from destroylint.policy.language import selectors
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings

PREVIEW = Path(__file__).parents[2] / "examples" / "preview"


def test_a_rule_that_has_changed_since_the_index_is_parsed(tmp_path):
    path = Catalogue().policies["aws-deletion-protection"].path
    copy = tmp_path / path.name
    copy.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert [each.types for (each,) in Index().ranges(copy)] == [["aws_*"]]
    copy.write_bytes(path.read_bytes().replace(b"aws_*", b"oci_*"))
    assert Index().ranges(copy) is None


def test_a_rule_whose_blocks_are_absent_is_not_parsed(write):
    project = Project(Options(), Settings())
    policies = project.catalogue.select()
    project.evaluate(Root(write({"main.tf": 'resource "aws_s3_bucket" "b" {}'})), policies)
    parsed = {policy.id for policy in policies if "document" in vars(policy)}
    assert "aws-s3-bucket-may-hold-objects" in parsed
    assert not any(name.startswith(("gcp-", "azure-")) for name in parsed)
    assert not project.catalogue.library.tables["guards"]._providers.get("google")


def test_a_small_run_leaves_the_slow_libraries_alone():
    code = "import sys, destroylint; assert destroylint.check(sys.argv[1]).findings; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, PREVIEW], capture_output=True, text=True, check=True).stdout
    assert not {"hcl2", "lark", "re2", "multiprocessing"} & set(loaded.split())


@pytest.mark.parametrize("relation", ["destroyed_before", "destroyed_after"])
@pytest.mark.parametrize("blocks", [["resource", "unread"], ["resource", "module"]])
@pytest.mark.parametrize("seed", range(3))
def test_the_order_index_finds_what_trying_each_pair_finds(probe, monkeypatch, relation, blocks, seed):
    choose = random.Random(seed)
    targets = [*(f"x_a.r{n}" for n in range(16)), "local.link", "module.far.id"]
    hcl = 'locals {\n  link = x_a.r3\n}\nmodule "far" {\n  source = "a/b/c"\n  input = x_a.r5\n}\n'
    for number in range(16):
        uses = ", ".join(choose.sample(targets, choose.choice([0, 1, 1, 2])))
        hcl += f'resource "x_a" "r{number}" {{\n  count = {1 + number % 2}\n  uses = [{uses}]\n}}\n'
    keys = {
        "collect": {"found": {"block": blocks, relation: "resource"}},
        "let": {"size": "length(found)"},
        "message": "{{ size }}: {{ found | join(' ') }}",
    }
    results = []
    for threshold in (0, 1_000):
        monkeypatch.setattr(selectors, "_CANDIDATES_WORTH_AN_ORDER_INDEX", threshold)
        results.append(probe(hcl, **keys).json["findings"])
    assert results[0] == results[1]
    assert any("x_a.r" in each["message"] for each in results[0])


CLUSTER = """
resource "aws_eks_cluster" "c@" {}
resource "aws_eks_node_group" "c@" { cluster_name = aws_eks_cluster.c@.name }
provider "helm" {
  alias      = "c@"
  kubernetes = { host = aws_eks_cluster.c@.endpoint }
}
"""
RELEASE = 'resource "helm_release" "CHART@" {\n provider = helm.c@\n chart = "CHART"\n}\n'
CHARTS = ("ingress-nginx", "aws-load-balancer-controller", "rook-ceph", "rook-ceph-cluster", "cilium")


def test_the_work_for_a_cluster_does_not_grow_with_the_other_clusters(write, monkeypatch):
    tried = []
    holds = selectors.Selector._holds
    monkeypatch.setattr(selectors.Selector, "_holds", lambda *given: tried.append(None) or holds(*given))
    one = CLUSTER + "".join(RELEASE.replace("CHART", chart) for chart in CHARTS)
    project = Project(Options(), Settings())
    policies = project.catalogue.select()

    def work(clusters):
        tried.clear()
        folder = write({f"{clusters}/main.tf": "".join(one.replace("@", str(n)) for n in range(clusters))})
        project.evaluate(Root(folder / str(clusters)), policies)
        return len(tried)

    assert 0 < work(40) <= 2.1 * work(20)


def test_a_join_in_a_function_uses_the_index(write, cli, monkeypatch):
    tried = []
    holds = selectors.Selector._holds
    monkeypatch.setattr(selectors.Selector, "_holds", lambda *given: tried.append(None) or holds(*given))
    pair = 'resource "x_a" "r@" { name = "n@" }\nresource "x_b" "r@" { peer = "n@" }\n'
    write(
        {
            "main.tf": "".join(pair.replace("@", str(n)) for n in range(30)),
            "own/functions.yaml": """
                functions:
                  peers: {parameters: [a, b], value: "a.type != b.type && same(a.args.name, b.args.peer)"}
            """,
            "own/rule.yaml": """
                id: own
                kind: blocker
                severity: warning
                summary: Has a peer
                match: {type: x_a}
                with: {other: {type: x_b, where: "peers(resource, @)"}}
                message: "{{ other }}"
            """,
        }
    )
    findings = cli("check", "--policies", "own", "--select", "own", "--format", "json").json["findings"]
    assert [each["message"] for each in findings] == [f"x_b.r{n}" for n in range(30)]
    assert len(tried) == 30
