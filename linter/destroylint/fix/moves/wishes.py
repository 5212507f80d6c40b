"""What the findings of one compared root ask for. It is plain data, so that the root need not stay in memory."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from destroylint.compare.addresses import Address, Names, address_of, is_known, names_of, repetitions
from destroylint.compare.comparison import Comparison
from destroylint.compare.moves import Move, Moves
from destroylint.compare.renames import name_of
from destroylint.fix.dependencies import is_older_than
from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.moves.placing import Placed, Placer
from destroylint.fix.moves.proof import Verdict, verdict_of
from destroylint.fix.moves.shifts import Conversion, shifted_step, to_for_each
from destroylint.fix.moves.statements import Declared, Routes, Statement
from destroylint.hcl.syntax import Block
from destroylint.policy.engine import Match
from destroylint.policy.model.views import StackView
from destroylint.project.base.comparing import ComparedPair
from destroylint.results.check import Safety
from destroylint.stack.instances import Instance

Subject: TypeAlias = tuple[Path, str, str]  # a finding in all its environments: root, rule and address


@dataclass
class Wish:
    """Of one finding in one environment."""

    goals: dict[Address, Address] = field(default_factory=dict)  # from the base's addresses
    near: list[Placed] = field(default_factory=list)
    in_root: list[Placed] = field(default_factory=list)  # the same, for when a module's callers disagree
    edits: list[Edit] = field(default_factory=list)  # besides the blocks
    remark: str = ""  # follows its policy's description
    advice: str = ""  # in place of that, where a moved block alone is refused
    safety: Safety = "safe"
    reason: str = ""  # why it is less safe than its policy says


class Wanted(NamedTuple):
    """By one root in one environment."""

    wishes: Mapping[Subject, Wish]
    verdict: Verdict


def wanted_by(
    result: ComparedPair, asking: Sequence[Match], ignored: Sequence[Match], changed: Collection[Path]
) -> Wanted:
    """`asking` and `ignored` are matches whose fix is a move."""
    assert result.comparison
    groups: dict[Subject, list[Match]] = {}
    for match in asking:
        subject = result.pair.directory, match.policy.id, match.reported.declaration.user_address
        groups.setdefault(subject, []).append(match)
    wishes = _Wishes(result, result.comparison, asking, ignored, changed)
    return Wanted({subject: wishes.of(group) for subject, group in groups.items()}, verdict_of(result))


def _renames(matches: Sequence[Match]) -> dict[Instance, Instance]:
    changes = (each.change for each in matches if each.change)
    return {each.before: each.created_as for each in changes if each.before and each.created_as}


class _Wishes:
    def __init__(
        self,
        result: ComparedPair,
        comparison: Comparison,
        asking: Sequence[Match],
        ignored: Sequence[Match],
        changed: Collection[Path],
    ) -> None:
        self._result, self._moves, self._declared = result, comparison.moves, Declared(result.now)
        self._is_older_than = cache(partial(is_older_than, result.now))
        self._renames = _renames(asking)
        self._meant = {each.before for each in result.changes if each.before and (each.meant_by or each.removed)}
        self._implied: dict[Names, list[Statement]] = {}
        self._astray: dict[Block, Move] = {}
        self._used: set[Block] = set()
        self._conversions: dict[Block, Conversion] = {}
        self._places = {old: self._place(old, to) for old, to in comparison.pairing.destinations.items()}
        goals = {old: address_of(new) for old, new in self._renames.items() if old not in self._meant}
        goals = {old: goal for old, goal in goals.items() if shifted_step(self._places[old], goal) is None}
        pinned = {*self._meant, *_renames(ignored)} - goals.keys()
        self._routes = Routes(self._places, goals, pinned, set(_other_data(result, comparison)), self._declared)
        self._sure = {s for old, each in self._routes.statements.items() if _is_only_match(old) for s in each}
        spare = list(self._spare())
        self._near, self._in_root = (Placer(self._declared, changed, spare) for _ in range(2))

    def of(self, group: Sequence[Match]) -> Wish:
        first = group[0]
        wish = Wish(safety=first.body.fix.safety(first.bindings.views.ephemeral) if first.body.fix else "manual")
        statements: dict[Statement, None] = {}
        seen: set[Block] = set()
        try:
            for old, new in _renames(group).items():
                if old in self._meant:
                    raise NoFixError("the change says that it is meant to be destroyed")
                if (depth := shifted_step(self._places[old], address_of(new))) is None:
                    statements |= dict.fromkeys(self._move(old, new, wish))
                else:
                    statements |= dict.fromkeys(self._convert(old, new, depth, wish, seen))
            if not statements:
                raise NoFixError
            # A block that names a resource turns off the move that its `count` implies.
            for names in dict.fromkeys(names_of(end) for each in statements for end in each):
                statements |= dict.fromkeys(self._implied.get(names, ()))
            self._check_version(statements)
            wish.near = [self._near.place(each, in_root=False) for each in statements]
        except NoFixError as refusal:
            return Wish(advice=wish.advice, safety="manual", reason=str(refusal))
        try:
            is_secret = any(map(self._has_secret_key, (each for pair in _renames(group).items() for each in pair)))
            wish.in_root = wish.near if is_secret else [self._in_root.place(each, in_root=True) for each in statements]
        except NoFixError:
            wish.in_root = wish.near
        if is_secret and any(step.key.startswith('["') for each in wish.near for end in each.statement for step in end):
            return Wish(safety="manual", reason="a key may be secret")
        return wish

    def _move(self, old: Instance, new: Instance, wish: Wish) -> list[Statement]:
        if old in self._routes.stuck:
            raise NoFixError("its old address is still declared, or its new one is taken, so one needs another label")
        statements = self._routes.statements[old]
        wish.goals[address_of(old)] = address_of(new)
        if not self._sure.issuperset(statements):
            wish.safety = "unsafe"
            wish.reason = "the two may not be the same thing, as another is just like it or its arguments changed too"
        is_inside = any(len(each.source) == len(self._places[old]) for each in statements)
        if is_inside and old.declaration.kind == "resource" and old.declaration.module.is_partial:
            wish.safety, wish.reason = "unsafe", "a stand-in shows only part of its module, and the rest is not moved"
        if statements and len(statements[0].source) < len(self._places[old]):
            wish.remark = f"One block for {statements[0].source[-1].name} serves all that is in it."
        return statements

    def _convert(self, old: Instance, new: Instance, depth: int, wish: Wish, seen: set[Block]) -> list[Statement]:
        place, goal = self._places[old], address_of(new)
        wish.advice = (
            f"Turn {place[depth].name} to for_each, and add a moved block from each index to its key, as Terraform "
            "moves nothing between the indexes of one block."
        )
        if place != address_of(old):
            raise NoFixError("another block moves it first")
        was, now = (list(repetitions(each))[-depth - 1][1:] for each in (old, new))
        if now[0] not in self._conversions:
            self._conversions[now[0]] = to_for_each(self._result, place[depth].name, was, now)
        conversion = self._conversions[now[0]]
        if (target := conversion.targets.get(place[: depth + 1])) is None:
            raise NoFixError("its item of the list changes too")
        wish.goals[place] = (*target, *goal[depth + 1 :])
        if now[0] in seen:
            return []
        seen.add(now[0])
        wish.edits += conversion.edits
        return conversion.statements

    def _check_version(self, statements: Iterable[Statement]) -> None:
        holders = (self._declared.modules.get(names_of(end[:-1])) for each in statements for end in each)
        version = "1.3" if any(each and each.remote_call for each in holders) else "1.1"
        if self._is_older_than(version):
            raise NoFixError(f"it needs Terraform {version}, which required_version rules out")

    def _has_secret_key(self, instance: Instance) -> bool:
        return self._result.words.address(instance) != instance.address

    def _place(self, old: Instance, destination: Address) -> Address:
        """Where today's blocks leave an object, without a last move that leads nowhere."""
        address = address_of(old)
        moves = self._moves.taking(address)
        self._used.update(move.block for move in moves)
        if not moves and destination[-1] != address[-1]:
            place = (*destination[:-1], address[-1])
            if old not in self._renames and is_known(destination):
                self._implied.setdefault(names_of(place), []).append(Statement(place, destination))
            return place if old in self._renames else destination
        if not moves or old not in self._renames:
            return destination
        last = moves[-1]
        target = destination[: len(last.path) + len(last.target)]
        if self._declared.has(target, last.keeps_keys or not is_known(target)) or last.block.span.file.third_party:
            return destination
        self._astray[last.block] = last
        for move in moves[:-1]:
            address = move.applied(address) or address
        return address

    def _spare(self) -> Iterator[tuple[Move, str, Address]]:
        """The blocks that are in the way of a new one, and of no use."""
        yield from ((move, "from", move.source) for move in self._astray.values())
        known = {(each.source, each.target) for each in Moves(self._result.base.root, is_tofu=False).written}
        targets = {(each.path, each.target) for each in self._moves.written}
        for move in (each for each in self._moves.written if each.block not in self._used):
            if (move.source, move.target) in known:
                yield move, "to", move.source  # for a rename back
            elif (move.path, move.source) not in targets:
                yield move, "to", move.target  # its `from` is mistyped


def _other_data(result: ComparedPair, comparison: Comparison) -> Iterator[Instance]:
    """What holds data under a name that is gone. A move could quietly make one database serve as another."""
    views = StackView(result.base, comparison.library)
    for old in (each.before for each in result.changes if each.before and not (each.after or each.created_as)):
        if comparison.library.rows("holds-data", old.declaration.type) and isinstance(name_of(old, views).data, str):
            yield old


def _is_only_match(old: Instance) -> bool:
    return bool(old.change and old.change.is_only_match)
