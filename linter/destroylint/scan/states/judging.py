"""The policies about states, applied to the summaries of a run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from destroylint.load.layout import unit_file
from destroylint.load.stacks import Loader
from destroylint.load.terragrunt.units import describe, read_unit
from destroylint.policy.engine import Detection, detect
from destroylint.results import Problem
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Target
from destroylint.scan.states.rules import is_about_states
from destroylint.scan.states.stack import Spans, StatesStack
from destroylint.states.graph import StateGraph
from destroylint.states.summary import StateSummary, summary_of_unit


def graph_of(summaries: Iterable[StateSummary], loader: Loader) -> StateGraph:
    listed = list(summaries)
    permitted = {boundary for each in listed for boundary in loader.boundaries(each.directory)}
    return StateGraph(listed, partial(_outside, loader, permitted))


def _outside(loader: Loader, permitted: set[Path], directory: Path) -> StateSummary | None:
    if permitted.isdisjoint((directory, *directory.parents)) or not unit_file(directory):
        return None
    return summary_of_unit(describe(read_unit(directory, loader.reader, loader.boundaries(directory))))


def judge_states(linter: Linter, graph: StateGraph, base: Path) -> Iterator[Judged]:
    """One for each state that has detections. A failing policy is a problem of the first."""
    policies = [policy for policy in linter.policies if is_about_states(policy)]
    for ephemeral in sorted({graph.states[each].ephemeral for each in graph.checked}):
        stack = StatesStack(graph, base, Spans(linter.loader.reader), linter.catalogue.library, ephemeral)
        problems: list[Problem] = []
        by_state: dict[Path, list[Detection]] = {}
        for detection in detect(policies, stack.subjects, problems):
            state = graph.states[stack.directories[detection.reported.declaration]]
            if state.is_checked and state.ephemeral == ephemeral:
                by_state.setdefault(state.directory, []).append(detection)
        if problems:
            yield Judged(Target(graph.checked[0]), stack, [], problems)
        yield from (Judged(Target(each, ephemeral=ephemeral), stack, found, []) for each, found in by_state.items())
