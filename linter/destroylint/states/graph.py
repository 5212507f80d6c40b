"""Which state is destroyed before which."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from destroylint.stack.components import components
from destroylint.states.matching import Backends
from destroylint.states.summary import Place, Read, StateSummary

LinkKind: TypeAlias = Literal["dependency", "remote-state"]


class StateLink(NamedTuple):
    """`source` needs `target`, and so is destroyed first."""

    source: Path
    target: Path
    kind: LinkKind
    place: Place
    is_certain: bool = True


LinkTest: TypeAlias = Callable[[StateLink], bool]


def any_link(_: StateLink) -> bool:
    return True


def certain(link: StateLink) -> bool:
    return link.is_certain


def terragrunt_follows(link: StateLink) -> bool:
    return link.kind == "dependency"


class StateGraph:
    """`outside` reads a unit that a checked one depends on and that is not part of the run."""

    def __init__(self, summaries: Iterable[StateSummary], outside: Callable[[Path], StateSummary | None]) -> None:
        self.states: dict[Path, StateSummary] = {}
        for summary in sorted(summaries, key=lambda each: each.directory):
            earlier = self.states.get(summary.directory)
            self.states[summary.directory] = _joined(earlier, summary) if earlier else summary
        self.checked = list(self.states)
        pending = list(self.states.values())
        while pending:
            for directory, _ in pending.pop().dependencies:
                if directory and directory not in self.states and (found := outside(directory)):
                    self.states[directory] = replace(found, is_checked=False)
                    pending.append(found)
        self.unmatched: dict[Path, list[Read]] = {}
        backends = Backends(self.states.values())
        self.links = {directory: list(self._links(state, backends)) for directory, state in self.states.items()}
        self._bits = {directory: 1 << number for number, directory in enumerate(self.states)}
        self._closures: dict[LinkTest, dict[Path, int]] = {}

    def destroyed_before(self, first: Path, then: Path) -> bool | None:
        """None if a link that could not be seen or matched may order them."""
        if self._closure(certain)[first] & self._bits[then]:
            return True
        possible = self._closure(any_link)[first]
        return None if possible & self._bits[then] or (possible | self._bits[first]) & self._open else False

    def needed_by(self, start: Path, follow: LinkTest = any_link) -> list[Path]:
        """The nearest first."""
        return [link.target for link in self.search([start], follow) if link.target != start]

    def chain(self, first: Path, then: Path, follow: LinkTest) -> list[StateLink]:
        """A shortest one, or nothing."""
        arrivals = {link.target: link for link in self.search([first], follow)}
        links = [arrivals[then]] if then in arrivals else []
        while links and links[-1].source != first:
            links.append(arrivals[links[-1].source])
        return links[::-1]

    def search(self, starts: Iterable[Path], follow: LinkTest = any_link) -> Iterator[StateLink]:
        """Breadth first: the link by which each state is first reached."""
        queue, seen = deque(starts), set()
        while queue:
            for link in filter(follow, self.links[queue.popleft()]):
                if link.target not in seen:
                    seen.add(link.target)
                    queue.append(link.target)
                    yield link

    @cached_property
    def cycles(self) -> dict[Path, list[StateLink]]:
        """One for each knot, under its first checked state. One that stops Terragrunt is preferred."""
        found: dict[Path, list[StateLink]] = {}
        knotted: set[Path] = set()
        for follow in (terragrunt_follows, certain):
            for knot in self._knots(follow):
                first = min((each for each in knot if self.states[each].is_checked), default=None)
                if first and knotted.isdisjoint(knot) and self._closure(follow)[first] & self._bits[first]:
                    found[first] = self.chain(first, first, follow)
                    knotted.update(knot)
        return found

    def _links(self, state: StateSummary, backends: Backends) -> Iterator[StateLink]:
        for directory, place in state.dependencies:
            if directory in self.states:
                yield StateLink(state.directory, directory, "dependency", place)
        for read in state.reads:
            matches = backends.find(read.address, state.directory)
            if not matches:
                self.unmatched.setdefault(state.directory, []).append(read)
            # A root that reads its own backend reads another workspace.
            for target, is_certain in (match for match in matches if match.directory != state.directory):
                yield StateLink(state.directory, target, "remote-state", read.place, is_certain)

    @cached_property
    def _open(self) -> int:
        """The states that may need more than their links say."""
        return sum(
            self._bits[directory]
            for directory, state in self.states.items()
            if not state.is_checked
            or directory in self.unmatched
            or any(each.directory not in self.states for each in state.dependencies)
        )

    def _knots(self, follow: LinkTest) -> Iterator[list[Path]]:
        return components(self.states, lambda each: [link.target for link in self.links[each] if follow(link)])

    def _closure(self, follow: LinkTest) -> dict[Path, int]:
        if follow not in self._closures:
            closures = self._closures[follow] = {}
            for knot in self._knots(follow):
                bits = 0
                for link in (link for each in knot for link in self.links[each] if follow(link)):
                    bits |= self._bits[link.target] | closures.get(link.target, 0)
                closures.update(dict.fromkeys(knot, bits))
        return self._closures[follow]


def _joined(a: StateSummary, b: StateSummary) -> StateSummary:
    """One root in two environments."""
    return replace(
        a,
        addresses=tuple(dict.fromkeys(a.addresses + b.addresses)),
        reads=tuple(dict.fromkeys(a.reads + b.reads)),
        ephemeral=a.ephemeral or b.ephemeral,
        kept=a.kept or b.kept,
        shared={name: (*a.shared.get(name, ()), *b.shared.get(name, ())) for name in {**a.shared, **b.shared}},
    )
