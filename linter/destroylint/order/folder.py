"""All the roots below a folder, as `order` and `teardown` need them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import absolute, display_path
from destroylint.files.working_tree import DISK
from destroylint.findings.locations import Locator
from destroylint.load.problems import problem_at
from destroylint.load.stacks import limit_problems
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.results.order import Item, Link, MissingEdge, Order, Verdict, Why
from destroylint.stack.components import waves
from destroylint.states.evaluation import evaluate_states, graph_of
from destroylint.states.graph import LinkTest, StateGraph, any_link, certain
from destroylint.states.stack import Spans, StatesStack
from destroylint.states.summarising import summarise
from destroylint.states.summary import Place

_REASONS = {"dependency": "depends on", "remote-state": "reads the state of"}
_MOST_NAMED = 5
_ASSUMED = "taken to read the state of {}: the backend settings that are known do not settle it"
_UNMATCHED = "this reads a state that none of these roots is known to have{}, so the order may be incomplete"


class Wanted(NamedTuple):
    """A policy says that `first` has to be destroyed before `then`."""

    first: Path
    then: Path
    rule: str


class Folder:
    """Each root is loaded and summarised, and only the policies about states are evaluated."""

    def __init__(self, project: Project, roots: Sequence[Root]) -> None:
        self.problems = list(project.problems)
        self._excused: set[Problem] = set()  # of excluded roots, which do not fail `order`
        summaries = []
        for root in roots:
            stack, problems = project.loader.load(root.directory, root.variables)
            summaries.append(summarise(root, stack, project.catalogue.library))
            self.problems += problems + limit_problems(stack)
            self._excused.update(problems if project.exclusion(root.directory) else ())
        self.graph: StateGraph = graph_of(filter(None, summaries), project.loader)
        self._spans = Spans(project.loader.reader)
        self._library = project.catalogue.library
        self.wanted = list(dict.fromkeys(self._wanted(project)))

    def needs(self, root: Path) -> list[Path]:
        """The roots of the folder that it needs, directly or through units elsewhere."""
        states = self.graph.states
        links = self.graph.search([root], lambda link: link.source == root or not states[link.source].is_checked)
        return sorted(link.target for link in links if states[link.target].is_checked and link.target != root)

    def order(self) -> Order:
        needs = {display_path(root): list(map(display_path, self.needs(root))) for root in self.graph.checked}
        items = tuple(Item(root, "", tuple(needed), "root") for root, needed in needs.items())
        missing = tuple(MissingEdge(display_path(a), display_path(b), rule) for a, b, rule in self.wanted)
        # What lies inside a root has no bearing on the order of roots.
        problems = dict.fromkeys(
            replace(each, severity="warning") if each in self._excused else each
            for each in (*self.problems, *self.doubts(), *self.cycles())
            if each.unread_module is None
        )
        return Order(items, tuple(tuple(sorted(wave)) for wave in waves(needs)), missing, tuple(problems))

    def why(self, first: str, then: str) -> Why:
        a, b = self._root_named(first), self._root_named(then)
        searches: list[tuple[Verdict, Path, Path, LinkTest]] = [
            ("before", a, b, certain),
            ("after", b, a, certain),
            ("before", a, b, any_link),
            ("after", b, a, any_link),
        ]
        locator = Locator(StatesStack(self.graph, Path.cwd(), self._spans, self._library, False))
        for verdict, start, end, follow in searches:
            links = tuple(
                Link(
                    display_path(link.source),
                    display_path(link.target),
                    _REASONS[link.kind] if link.is_certain else "may read the state of",
                    locator.locate(self._spans.at(link.place)),
                )
                for link in self.graph.chain(start, end, follow)
            )
            if links:
                return Why(first, then, links, verdict)
        return Why(first, then, (), "unordered")

    def _root_named(self, text: str) -> Path:
        root = DISK.resolve(absolute(text))
        if root not in self.graph.checked:
            names = list(map(display_path, self.graph.checked))
            listed = ", ".join(names[:_MOST_NAMED]) + (", ..." if names[_MOST_NAMED:] else "")
            hint = did_you_mean(text, names) or " To order two resources, name their root as DIR."
            raise UsageError(f"{text} is not one of the roots in this folder ({listed}).{hint}")
        return root

    def cycles(self) -> Iterator[Problem]:
        for first, links in self.graph.cycles.items():
            names = " -> ".join(display_path(each) for each in (first, *(link.target for link in links)))
            yield problem_at(
                "warning", self._spans.at(links[0].place), f"these need each other, so no order is right: {names}"
            )

    def doubts(self) -> Iterator[Problem]:
        if unmatched := sorted({read.place for reads in self.graph.unmatched.values() for read in reads}):
            others = f", as do {len(unmatched) - 1:,} more blocks" if len(unmatched) > 2 else ", as does another"
            yield problem_at(
                "warning", self._spans.at(unmatched[0]), _UNMATCHED.format(others if unmatched[1:] else "")
            )
        assumed: dict[Place, set[str]] = {}
        for link in (link for links in self.graph.links.values() for link in links if not link.is_certain):
            assumed.setdefault(link.place, set()).add(display_path(link.target))
        for place, roots in assumed.items():
            yield problem_at("warning", self._spans.at(place), _ASSUMED.format(", ".join(sorted(roots))))

    def _wanted(self, project: Project) -> Iterator[Wanted]:
        for evaluated in evaluate_states(project, project.catalogue.select(), self.graph, Path.cwd()):
            self.problems += evaluated.problems
            for match in evaluated.matches:
                for order in match.missing_order:
                    if isinstance(evaluated.stack, StatesStack):
                        first, then = (evaluated.stack.directories[each.declaration] for each in order)
                        yield Wanted(first, then, match.policy.id)
