"""What each managed resource holds (is destroyed before), according to Terraform and according to destroylint."""

import re
from graphlib import TopologicalSorter

from toolbox import run_tool

DOT_NODE = re.compile(r'^\s*"([^"]+)" \[label=', re.MULTILINE)
DOT_EDGE = re.compile(r'^\s*"([^"]+)" -> "([^"]+)"', re.MULTILINE)
DATA_SOURCE = re.compile(r"(module\.[^.]+\.)*data\.")


def closure(edges):
    reached = {}
    for node in TopologicalSorter(edges).static_order():
        reached[node] = set(edges[node]).union(*(reached[target] for target in edges[node]))
    return reached


def terraform_holds(directory):
    run_tool(["terraform", "init", "-no-color"], cwd=directory, check=True)
    dot = run_tool(["terraform", "graph", "-no-color"], cwd=directory, check=True).stdout
    edges = {node: [] for node in DOT_NODE.findall(dot)}
    for source, target in DOT_EDGE.findall(dot):
        edges[source].append(target)
    managed = {node for node in edges if not DATA_SOURCE.match(node)}
    return {node: held & managed for node, held in closure(edges).items() if node in managed}


def destroylint_holds(cli, directory):
    outcome = cli("order", directory, "--format", "json")
    assert outcome.code == 0, outcome.err
    order = outcome.json
    holds = closure({resource["address"]: resource["depends_on"] for resource in order["resources"]})
    wave_of = {address: number for number, wave in enumerate(order["waves"]) for address in wave}
    for address in wave_of:
        too_early = [held for held in holds[address] if held in wave_of and wave_of[held] <= wave_of[address]]
        assert not too_early, f"the waves do not destroy {address} before {too_early}"
    return holds
