"""The policies about states, applied to the summaries of a run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from destroylint.load.layout import unit_file
from destroylint.load.stacks import Loader
from destroylint.load.terragrunt.units import describe, read_unit
from destroylint.policy.engine import Match, find_matches
from destroylint.policy.policy import Policy
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem
from destroylint.states.graph import StateGraph
from destroylint.states.stack import Spans, StatesStack
from destroylint.states.summary import StateSummary, summary_of_unit


def graph_of(summaries: Iterable[StateSummary], loader: Loader) -> StateGraph:
    listed = list(summaries)
    permitted = {boundary for each in listed for boundary in loader.boundaries(each.directory)}
    return StateGraph(listed, partial(_outside, loader, permitted))


def _outside(loader: Loader, permitted: set[Path], directory: Path) -> StateSummary | None:
    if permitted.isdisjoint((directory, *directory.parents)) or not unit_file(directory, loader.reader.files):
        return None
    return summary_of_unit(describe(read_unit(directory, loader.reader, loader.boundaries(directory))))


def evaluate_states(
    project: Project, policies: Iterable[Policy], graph: StateGraph, base: Path
) -> Iterator[EvaluatedRoot]:
    """One for each state that has matches. A failing policy is a problem of the first."""
    about_states = [policy for policy in policies if policy.is_about_states]
    for ephemeral in sorted({graph.states[each].ephemeral for each in graph.checked}):
        stack = StatesStack(graph, base, Spans(project.loader.reader), project.catalogue.library, ephemeral)
        problems: list[Problem] = []
        by_state: dict[Path, list[Match]] = {}
        for match in find_matches(about_states, stack.views, problems):
            state = graph.states[stack.directories[match.reported.declaration]]
            if state.is_checked and state.ephemeral == ephemeral:
                by_state.setdefault(state.directory, []).append(match)
        if problems:
            yield EvaluatedRoot(Root(graph.checked[0]), stack, [], problems)
        for each, found in by_state.items():
            settings = project.settings.for_root(each, project.settings.environments_of(each)[0])
            yield EvaluatedRoot(
                Root(each, replace(settings, environment="", ephemeral=ephemeral, keep=())), stack, found, []
            )
