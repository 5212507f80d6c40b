"""Which state is destroyed before which."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from destroylint.stack.components import Closures, breadth_first, components, shortest_path
from destroylint.states.matching import Backends
from destroylint.states.summary import Place, Read, StateSummary

LinkKind: TypeAlias = Literal["dependency", "remote-state", "declared", "lookup", "name"]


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
        self._backends = backends = Backends(self.states.values())
        self.links = {directory: list(self._links(state, backends)) for directory, state in self.states.items()}
        self._bits = {directory: 1 << number for number, directory in enumerate(self.states)}
        self._closures: dict[LinkTest, Closures[Path]] = {}

    def add(self, link: StateLink) -> None:
        if link not in self.links[link.source]:
            self.links[link.source].append(link)
            self._closures.clear()

    def possible_links(self) -> Iterator[StateLink]:
        """To the states that a read which matches none may still be of."""
        for source, reads in self.unmatched.items():
            for read in reads:
                targets = self._backends.possible(read, source)
                yield from (StateLink(source, target, "remote-state", read.place, False) for target in targets)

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
        return [link for _, link in shortest_path([first], self._arcs(follow), then.__eq__)]

    def search(self, starts: Iterable[Path], follow: LinkTest = any_link) -> Iterator[StateLink]:
        """Breadth first: the link by which each state is first reached."""
        return (link for _, link, _ in breadth_first(starts, self._arcs(follow)))

    @cached_property
    def cycles(self) -> dict[Path, list[StateLink]]:
        """One for each cycle, under its first checked state. One that stops Terragrunt is preferred."""
        found: dict[Path, list[StateLink]] = {}
        cyclic: set[Path] = set()
        for follow in (terragrunt_follows, certain):
            for cycle in components(self.states, self._successors(follow)):
                first = min((each for each in cycle if self.states[each].is_checked), default=None)
                if first and cyclic.isdisjoint(cycle) and self._closure(follow)[first] & self._bits[first]:
                    found[first] = self.chain(first, first, follow)
                    cyclic.update(cycle)
        return found

    def _links(self, state: StateSummary, backends: Backends) -> Iterator[StateLink]:
        for directory, place in state.dependencies:
            if directory in self.states:
                yield StateLink(state.directory, directory, "dependency", place)
        for needed in state.declared:
            below = (each for each in self.states if each.is_relative_to(needed) and each != state.directory)
            for target in [needed] if needed in self.states else below:
                yield StateLink(state.directory, target, "declared", state.place)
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

    def _arcs(self, follow: LinkTest) -> Callable[[Path], Iterator[tuple[StateLink, Path]]]:
        return lambda each: ((link, link.target) for link in self.links[each] if follow(link))

    def _successors(self, follow: LinkTest) -> Callable[[Path], list[Path]]:
        return lambda each: [link.target for link in self.links[each] if follow(link)]

    def _closure(self, follow: LinkTest) -> Closures[Path]:
        if follow not in self._closures:
            self._closures[follow] = Closures(
                self._successors(follow), lambda s: sum(map(self._bits.__getitem__, set(s)))
            )
        return self._closures[follow]


def _joined(a: StateSummary, b: StateSummary) -> StateSummary:
    """One root in two environments."""
    return replace(
        a,
        addresses=tuple(dict.fromkeys(a.addresses + b.addresses)),
        reads=tuple(dict.fromkeys(a.reads + b.reads)),
        declared=tuple(dict.fromkeys(a.declared + b.declared)),
        ephemeral=a.ephemeral or b.ephemeral,
        kept=a.kept or b.kept,
        shared={name: (*a.shared.get(name, ()), *b.shared.get(name, ())) for name in {**a.shared, **b.shared}},
    )
