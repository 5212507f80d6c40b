"""The finding that is behind an error: one whose rule knows the words, on or near the resource that failed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from destroylint.failures.incidents import Incident, words_in
from destroylint.failures.knowledge import Advice, Fit, Knowledge, fit
from destroylint.failures.log import Run
from destroylint.failures.scene import Scene, Subject
from destroylint.findings.findings import position
from destroylint.hcl.text import known_text
from destroylint.policy.causes import refuses
from destroylint.policy.engine import Match
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.query import PolicyFault
from destroylint.policy.model.views import BlockView
from destroylint.policy.orders import MissingOrder
from destroylint.policy.policy import Policy
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import SEVERITIES
from destroylint.stack.addresses import without_keys
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.providers import provider_of


class Closeness(IntEnum):
    NONE = 0
    NEAR = 1  # only the graph links the two, or the log does not say what failed
    NAMED = 2  # the resource is another party to the finding
    OWN = 3


class Cause(NamedTuple):
    evaluated: EvaluatedRoot
    match: Match
    subject: Subject | None
    closeness: Closeness
    fit: Fit
    went_first: bool | None = None  # for a missing order, whether the log shows the other side going

    @property
    def is_sure(self) -> bool:
        is_shown = self.went_first if self.went_first is not None else self.fit.strength > 0
        return self.closeness >= Closeness.NAMED and is_shown

    @property
    def rank(self) -> tuple[int, ...]:
        severity = SEVERITIES.index(self.match.body.severity)
        words = self.fit.strength
        return self.is_sure, words > 0, words if self.is_sure else 0, self.closeness, words, severity

    @property
    def other_parties(self) -> list[Instance]:
        return [each for each in _parties(self.match) if each is not self.match.reported]


class Causes:
    def __init__(self, scene: Scene, evaluated: EvaluatedRoot, knowledge: Knowledge, run: Run) -> None:
        self._scene = scene
        self._started = set(map(without_keys, (*run.gone, *run.deletes)))
        self._evaluated = evaluated
        groups: dict[tuple[tuple[Advice, ...], Policy, Declaration], list[Match]] = {}
        for match in evaluated.matches:
            groups.setdefault((knowledge.of_match(match), match.policy, match.reported.declaration), []).append(match)
        self._by_advice: dict[tuple[Advice, ...], list[_Candidate]] = {}
        for (advice, *_), matches in groups.items():
            self._by_advice.setdefault(advice, []).append(_Candidate(scene, matches))

    def of(self, incident: Incident) -> Iterator[Cause]:
        error = incident.error
        subjects, text = list(map(self._scene.subject, incident.addresses)), error.text.encode(errors="replace")
        words = set() if subjects else words_in(error.text)
        for advice, candidates in self._by_advice.items():
            found = fit(advice, text)
            for each in candidates if found.strength or incident.waited else ():
                if not subjects:
                    yield Cause(self._evaluated, each.match, None, each.closeness_by_text(error.place, words), found)
                for subject in subjects:
                    closeness, match = each.closeness_to(subject)
                    if closeness and (found.strength or (closeness >= Closeness.NAMED and _may_hang(match))):
                        yield Cause(self._evaluated, match, subject, closeness, found, self._went_first(match, subject))

    def _went_first(self, match: Match, subject: Subject) -> bool | None:
        """A log that shows no other delete may be only the end of one."""
        own = without_keys(subject.address)
        pairs = ([self._scene.logged(each.declaration.address) for each in pair] for pair in _missing_order(match))
        others = [then for first, then in pairs if first == own]
        if not others or self._started <= {own} or any(each.startswith("module.") for each in others):
            return None  # a stand-in has names of its own, and a call stands for many
        return not self._started.isdisjoint(others)


def _may_hang(match: Match) -> bool:
    """A delete that is refused outright does not, but any other blocker can be why one does."""
    return match.policy.rule.kind == "blocker" and not refuses(match.policy, match.body)


_Involved: TypeAlias = dict[Declaration, dict[str, Match]]  # by the address of each instance


class _Candidate:
    """The matches of one rule on one block."""

    def __init__(self, scene: Scene, matches: list[Match]) -> None:
        self._scene = scene
        self._matches = matches
        self.match = matches[0]
        self._near: dict[tuple[str, str], bool] = {}

    def closeness_to(self, subject: Subject) -> tuple[Closeness, Match]:
        if subject.block is None:
            return Closeness.NONE, self.match
        for closeness, involved in ((Closeness.OWN, self._reported), (Closeness.NAMED, self._parties)):
            for block, matches in involved.items():
                is_itself = block.address == subject.block.address
                if is_itself and subject.is_expanded:
                    if subject.address in matches:
                        return closeness, matches[subject.address]
                elif is_itself or _stands_for(block, subject.block, subject.type):
                    return closeness, next(iter(matches.values()))
        if (key := (subject.block.address, subject.type)) not in self._near:
            self._near[key] = self._is_near(subject)
        return Closeness.NEAR if self._near[key] else Closeness.NONE, self.match

    def closeness_by_text(self, place: tuple[str, int] | None, words: set[str]) -> Closeness:
        """For an error of no known resource: by the line that it quotes, or a name in it."""
        if place:
            span = position(self.match)
            is_same_line = span.line == place[1] and span.file.path.as_posix().endswith(f"/{place[0]}")
            return Closeness.OWN if is_same_line or self._scene.is_at(self.match, *place) else Closeness.NEAR
        return Closeness.NEAR if words.isdisjoint(self._names) else Closeness.OWN

    @cached_property
    def _names(self) -> set[str | None]:
        return {known_text(field(m.bindings.views.of(m.reported)["facts"], "own_name")) for m in self._matches}

    @cached_property
    def _reported(self) -> _Involved:
        return self._involved(lambda match: [match.reported])

    @cached_property
    def _parties(self) -> _Involved:
        return self._involved(_parties)

    def _involved(self, instances_of: Callable[[Match], list[Instance]]) -> _Involved:
        found: _Involved = {}
        for match in self._matches:
            for instance in instances_of(match):
                found.setdefault(instance.declaration, {}).setdefault(self._scene.logged(instance.address), match)
        return found

    def _is_near(self, subject: Subject) -> bool:
        """A finding on another block of the same type is not: the rule has looked at this one, and passed it."""
        reported, views = self.match.reported.declaration, self.match.bindings.views
        if reported.type == subject.type or subject.block is None:
            return False
        stack, wanted = views.stack, subject.block
        block = next(each for each in stack.declarations(wanted.kind) if each.address == wanted.address)
        if any(block in each.declarations(views) for ranges in self.match.policy.ranges for each in ranges[1:]):
            return True
        return reported.kind in ("resource", "unread") and bool(stack.destroyed_before(reported, block))


def _stands_for(block: Declaration, failed: Declaration, failed_type: str) -> bool:
    """By address, as a root is loaded once for each way to evaluate it."""
    if block.kind == "provider":
        provider = provider_of(failed)
        return bool(provider and provider.declaration and provider.declaration.address == block.address)
    if block.kind == "module":
        return f"{failed.address}.".startswith(f"{block.address}.")
    # A stand-in has names of its own.
    return failed.kind == "unread" and block.user_address == failed.user_address and block.type == failed_type


def _missing_order(match: Match) -> list[MissingOrder]:
    with suppress(PolicyFault):
        return match.missing_order
    return []


def _parties(match: Match) -> list[Instance]:
    values = list(match.bindings.values.values())
    with suppress(PolicyFault):  # reported with the finding
        values += (match.evaluate(query) for query, _ in match.body.related)
    ordered = (each for pair in _missing_order(match) for each in pair)
    views = (item.data for value in values for item in as_list(value))
    return [*ordered, *(view.instance for view in views if isinstance(view, BlockView) and view.instance)]
