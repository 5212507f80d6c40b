"""All the roots below a folder, as `order` and `teardown` need them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.errors import UsageError, did_you_mean
from destroylint.load.problems import problem_at
from destroylint.load.stacks import limit_problems
from destroylint.ordering import Item, Link, MissingEdge, Order, Verdict, Why
from destroylint.paths import display_path
from destroylint.policy.fixes import AddDependency
from destroylint.results import Problem
from destroylint.scan.findings import changes_of
from destroylint.scan.linter import Linter
from destroylint.scan.locations import Locator
from destroylint.scan.options import Target
from destroylint.scan.states.judging import graph_of, judge_states
from destroylint.scan.states.stack import Spans, StatesStack
from destroylint.scan.states.summarising import summarise
from destroylint.stack.components import waves
from destroylint.states.graph import LinkTest, StateGraph, any_link, certain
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
    """Each root is loaded and summarised, and only the policies about states are judged."""

    def __init__(self, linter: Linter, targets: Sequence[Target]) -> None:
        self.problems = list(linter.problems)
        summaries = []
        for target in targets:
            stack, problems = linter.loader.load(target.directory, target.variables)
            summaries.append(summarise(target, stack, linter.catalogue.library))
            self.problems += problems + limit_problems(stack)
        self.graph: StateGraph = graph_of(filter(None, summaries), linter.loader)
        self._spans = Spans(linter.loader.reader)
        self._library = linter.catalogue.library
        self.wanted = list(dict.fromkeys(self._wanted(linter)))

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
            each for each in (*self.problems, *self.doubts(), *self.cycles()) if each.unread_module is None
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
        root = Path(os.path.realpath(text))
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

    def _wanted(self, linter: Linter) -> Iterator[Wanted]:
        for judged in judge_states(linter, self.graph, Path.cwd()):
            self.problems += judged.problems
            for detection in judged.detections:
                for change in changes_of(detection):
                    if isinstance(change, AddDependency) and isinstance(judged.stack, StatesStack):
                        first, then = (judged.stack.directories[each.declaration] for each in change)
                        yield Wanted(first, then, detection.policy.id)
