"""All the roots below a folder, as `order` and `teardown` need them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import absolute, display_path
from destroylint.files.working_tree import DISK
from destroylint.findings.locations import Locator
from destroylint.kept.mentions import Mentions
from destroylint.load.problems import problem_at
from destroylint.load.stacks import limit_problems
from destroylint.order.names import links_by_name
from destroylint.policy.model.views import StackView
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.results.order import Item, Link, MissingEdge, Order, Verdict, Why
from destroylint.stack.components import breadth_first, waves
from destroylint.states.evaluation import evaluate_states, graph_of
from destroylint.states.graph import LinkTest, StateGraph, StateLink, any_link, certain
from destroylint.states.stack import Spans, StatesStack
from destroylint.states.summarising import summarise
from destroylint.states.summary import Place

_REASONS = {
    "dependency": "depends on",
    "remote-state": "reads the state of",
    "declared": "is said by the settings to depend on",
    "lookup": "looks up a resource of",
    "name": "names a resource of",
}
_DOUBTFUL = {
    "remote-state": "may read the state of",
    "lookup": "may look up a resource of",
    "name": "may name a resource of",
}
_GUESSED = "the order of {} and {} is a guess, as this {} the other. Declare it with `depends_on` in the settings"
_MOST_NAMED = 5
_ASSUMED = "taken to read the state of {}: the backend settings that are known do not settle it"
_UNMATCHED = "this reads a state that none of these roots is known to have{}, so the order may be incomplete"


class Wanted(NamedTuple):
    """A policy says that `first` has to be destroyed before `then`."""

    first: Path
    then: Path
    rule: str


class Folder:
    """Of the roots only the stacks are used. The policies about states are evaluated here."""

    def __init__(self, project: Project, roots: Sequence[EvaluatedRoot]) -> None:
        self.problems = list(project.problems)
        self._excused: set[Problem] = set()  # of excluded roots, which do not fail `order`
        self._library = library = project.catalogue.library
        summaries = []
        for root, stack, problems in ((each.root, each.stack, each.problems) for each in roots):
            summaries.append(summarise(root, stack, library))
            self.problems += problems + limit_problems(stack)
            self._excused.update(problems if project.exclusion(root.directory) else ())
        self.graph: StateGraph = graph_of(filter(None, summaries), project.loader)
        self._spans = Spans(project.loader.reader)
        self.wanted = list(dict.fromkeys(self._wanted(project)))
        self._guesses: list[StateLink] = []
        stacks = (each.stack for each in roots if each.stack.directory in self.graph.states)
        self._add_by_name(links_by_name([Mentions(StackView(each, library)) for each in stacks]))

    def _add_by_name(self, links: Sequence[StateLink]) -> None:
        """What the code or a rule says of two roots wins over their names."""
        needs = {root: [link.target for link in own] for root, own in self.graph.links.items()}
        for first, then, _ in self.wanted:
            needs[first].append(then)
        declared = {root: list(own) for root, own in needs.items()}
        pairs: dict[tuple[Path, Path], StateLink] = {}
        for link in links:
            pairs.setdefault((link.source, link.target), link)
        for pair, link in pairs.items():
            if (
                _leads(declared, *pair)
                or _leads(declared, *reversed(pair))
                or (not link.is_certain and _leads(needs, *pair))
            ):
                continue
            is_possible = not _leads(needs, link.target, link.source)
            if is_possible:
                needs[link.source].append(link.target)
                self.graph.add(link)
            if not (is_possible and link.is_certain):
                self._guesses.append(link)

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
                    _REASONS[link.kind] if link.is_certain else _DOUBTFUL[link.kind],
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
        for link in (link for links in self.graph.links.values() for link in links):
            if link.kind == "remote-state" and not link.is_certain:
                assumed.setdefault(link.place, set()).add(display_path(link.target))
        for place, roots in assumed.items():
            yield problem_at("warning", self._spans.at(place), _ASSUMED.format(", ".join(sorted(roots))))
        guessed: dict[Path, list[StateLink]] = {}
        for link in self._guesses:
            guessed.setdefault(link.source, []).append(link)
        for source, links in guessed.items():
            targets = ", ".join(sorted(display_path(link.target) for link in links))
            message = _GUESSED.format(display_path(source), targets, _DOUBTFUL[links[0].kind])
            yield problem_at("warning", self._spans.at(links[0].place), message)

    def _wanted(self, project: Project) -> Iterator[Wanted]:
        for evaluated in evaluate_states(project, project.catalogue.select(), self.graph, Path.cwd()):
            self.problems += evaluated.problems
            for match in evaluated.matches:
                for order in match.missing_order:
                    if isinstance(evaluated.stack, StatesStack):
                        first, then = (evaluated.stack.directories[each.declaration] for each in order)
                        yield Wanted(first, then, match.policy.id)


def _leads(needs: Mapping[Path, Sequence[Path]], start: Path, end: Path) -> bool:
    return any(target == end for *_, target in breadth_first([start], lambda root: ((0, each) for each in needs[root])))
