import json
import re
from dataclasses import replace
from textwrap import dedent

import pytest

from destroylint.report.order import render_order, render_problems, render_why
from destroylint.results.check import Location
from destroylint.results.order import Item, Link, MissingEdge, Order, Why
from report.samples import ORDER, UNREADABLE

WHY = Why(
    "a.x",
    "b.y",
    (
        Link("a.x", "local.id", "reference", Location("main.tf", 10, 8, 16, "  id = local.id")),
        Link("local.id", "b.y", "through a stand-in", None),
    ),
    "before",
)


def order_of(graph, *missing):
    return Order(tuple(Item(address, "", tuple(targets)) for address, targets in graph.items()), (), missing, ())


def test_waves():
    assert render_order(ORDER, "text") == dedent("""\
        Wave 1
          helm_release.lb
          kubernetes_service.web
          module.dns (not read)

        Wave 2
          module.eks.module.nodes.aws_eks_node_group.this (no instances)

        Wave 3
          module.eks.aws_eks_cluster.this (stand-in)

        Wave 4
          aws_vpc.main

        Missing order
          kubernetes_service.web has to be destroyed before helm_release.lb (lb-order)

        4 resources in 4 waves. Wave 1 is destroyed first.
        1 module not read: acme/dns/aws. Run `terraform get`, or map a source under `modules` in the settings.
        """)


def test_waves_of_roots():
    order = Order((Item("envs/dev", "", (), "root"),), (("envs/dev",),), (), ())
    assert render_order(order, "text") == "Wave 1\n  envs/dev\n\n1 root in 1 wave. Wave 1 is destroyed first.\n"


def test_an_unread_file_is_not_an_empty_stack():
    broken = Order((), (), (), (UNREADABLE,))
    caveat = "Incomplete: 1 problem left part of the input unchecked."
    assert render_order(replace(broken, problems=()), "text") == "Nothing to destroy.\n"
    assert render_problems(broken.problems) == f"bad.tf:3: error: Expected a closing brace.\n{caveat}\n"
    assert render_order(broken, "text") == "Nothing to order.\n" + render_problems(broken.problems)
    assert caveat in render_order(broken, "dot")


def test_json():
    order = Order(
        (Item("a.x", "", ("module.m",)), Item("module.m", "", (), "unread")), (("a.x",), ("module.m",)), (), ()
    )
    assert json.loads(render_order(order, "json")) == {
        "resources": [
            {"address": "a.x", "depends_on": ["module.m"]},
            {"address": "module.m", "depends_on": [], "kind": "unread"},
        ],
        "waves": [["a.x"], ["module.m"]],
    }


def test_mermaid():
    assert render_order(ORDER, "mermaid") == dedent("""\
        flowchart LR
          n1["kubernetes_service.web"]
          n2["helm_release.lb"]
          n5["module.dns (not read)"]
          style n5 stroke-dasharray:4
          n6["aws_vpc.main"]
          subgraph g1["module.eks"]
            n4["aws_eks_cluster.this (stand-in)"]
            style n4 stroke-dasharray:4
            subgraph g2["module.nodes"]
              n3["aws_eks_node_group.this (no instances)"]
              style n3 stroke-dasharray:4
            end
          end
          n1 --> n4
          n2 --> n3
          n3 --> n4
          n4 --> n6
          n1 -.->|"missing (lb-order)"| n2
          linkStyle 4 stroke:#d1242f,stroke-width:2px,color:#d1242f
        """)


def test_dot():
    assert render_order(ORDER, "dot") == dedent("""\
        digraph destroy_order {
          graph [rankdir=LR, fontname="Helvetica", labeljust=l, color=gray60]
          node [shape=box, fontname="Helvetica"]
          edge [fontname="Helvetica"]
          n1 [label="kubernetes_service.web"]
          n2 [label="helm_release.lb"]
          n5 [label="module.dns (not read)", style=dashed]
          n6 [label="aws_vpc.main"]
          subgraph cluster_1 {
            label="module.eks"
            n4 [label="aws_eks_cluster.this (stand-in)", style=dashed]
            subgraph cluster_2 {
              label="module.nodes"
              n3 [label="aws_eks_node_group.this (no instances)", style=dashed]
            }
          }
          n1 -> n4
          n2 -> n3
          n3 -> n4
          n4 -> n6
          n1 -> n2 [label="missing (lb-order)", style=dashed, color="#d1242f", fontcolor="#d1242f"]
        }
        """)


@pytest.mark.parametrize(
    ("graph", "arrows"),
    [
        ({"a": "bcd", "b": "c", "c": "d", "d": ""}, ["12", "23", "34"]),
        ({"a": "bcd", "b": "d", "c": "dd", "d": ""}, ["12", "13", "24", "34"]),
        ({"a": "bc", "b": "ac", "c": ""}, ["12", "13", "21", "23"]),
    ],
    ids=["chain", "diamond", "cycle"],
)
def test_implied_arrows_are_left_out(graph, arrows):
    drawn = re.findall(r"n(\d) --> n(\d)", render_order(order_of(graph), "mermaid"))
    assert ["".join(ends) for ends in drawn] == arrows


def test_a_long_chain_needs_no_recursion():
    graph = {str(number): [str(number + 1)] for number in range(3000)}
    assert render_order(order_of(graph), "dot").count(" -> ") == 3000


def test_a_missing_edge_may_end_at_a_module():
    output = render_order(order_of({"a.x": ""}, MissingEdge("a.x", "module.m", "r")), "mermaid")
    assert '  n2["module.m"]\n  n1 -.->|"missing (r)"| n2\n' in output


@pytest.mark.parametrize(
    ("format", "address", "label"),
    [
        ("mermaid", 'a["<b>"]', '"a#91;#34;#60;b#62;#34;#93;"'),
        ("mermaid", "_a_b_ `c` #35;", '"#95;a_b#95; #96;c#96; #35;35#59;"'),
        ("mermaid", "direction TB", '"direction#32;TB"'),
        ("mermaid", "1. fa:fa-car", '"1#46; fa#58;fa-car"'),
        ("dot", 'a["\\N"]&lt;\\', r'"a[\"\\N\"]&amp;lt;\\"'),
    ],
)
def test_labels_stay_text(format, address, label):
    assert f"{label}]\n" in render_order(order_of({address: ""}), format)


def test_why():
    assert render_why(WHY, "text") == dedent("""\
        a.x is destroyed before b.y.

        1. a.x depends on local.id
          --> main.tf:10:8
        10 |   id = local.id
           |        ^^^^^^^^ reference

        2. local.id depends on b.y (through a stand-in)
        """)


@pytest.mark.parametrize(
    ("verdict", "sentence"),
    [
        ("after", "a.x is destroyed after b.y."),
        ("undecided", "The order of a.x and b.y is undecided: it depends on a module that was not read."),
        ("unordered", "a.x and b.y are not ordered: neither depends on the other, so either may go first."),
    ],
)
def test_the_other_verdicts(verdict, sentence):
    assert render_why(replace(WHY, chain=(), verdict=verdict), "text") == sentence + "\n"


def test_why_as_json():
    nowhere = {"file": None, "line": None, "column": None}
    assert json.loads(render_why(WHY, "json")) == {
        "first": "a.x",
        "then": "b.y",
        "verdict": "before",
        "chain": [
            {"source": "a.x", "target": "local.id", "reason": "reference", "file": "main.tf", "line": 10, "column": 8},
            {"source": "local.id", "target": "b.y", "reason": "through a stand-in", **nowhere},
        ],
    }
