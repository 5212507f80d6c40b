"""Selectors: which blocks a policy, a party, a role or a fact is about."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from fnmatch import translate
from functools import cached_property
from typing import TypeAlias, get_args

from destroylint.policy.conditions import RELATIONS, compile_conditions, compile_relation
from destroylint.policy.expressions import compile_expression
from destroylint.policy.logic import Verdict, any_of, truth
from destroylint.policy.query import CURRENT, Frame, JoinSide, Query, Vocabulary, needs_of
from destroylint.policy.subject import FIELDS, Subject
from destroylint.policy.subjects import Subjects
from destroylint.stack.addresses import covers
from destroylint.stack.module import BlockKind, Declaration
from destroylint.stack.order_index import OrderIndex
from destroylint.yaml_file import Entry

SELECTOR_KEYS = ("block", "type", "role", "address", "where", "as", "even_if_absent", *RELATIONS)
_CANDIDATES_WORTH_AN_ORDER_INDEX = 20

Candidate: TypeAlias = tuple[Subject, Verdict]


class Selector:
    """Its conditions are compiled on first use, as most stacks have no block of most policies' types."""

    def __init__(self, fields: dict[str, Entry], vocabulary: Vocabulary, name: str | None = None) -> None:
        self._fields = fields
        self._name = party_name(fields["as"], vocabulary) if "as" in fields else name
        self._vocabulary = vocabulary.with_party(self._name) if self._name else vocabulary
        self._own = frozenset({CURRENT, self._name or CURRENT})
        self.types = fields["type"].texts() if "type" in fields else []
        self.roles = fields["role"].texts() if "role" in fields else []
        for role in self.roles:
            vocabulary.library.require("roles", role, fields["role"])
        self._addresses = fields["address"].texts() if "address" in fields else []
        self._blocks: list[BlockKind] = [] if self.roles else ["resource"]
        if "block" in fields:
            self._blocks = [entry.choice(get_args(BlockKind)) for entry in fields["block"].items()]
        self._even_if_absent = "even_if_absent" in fields and fields["even_if_absent"].flag()
        # Many selectors have the same range of blocks, and share the search for them.
        self._range = repr((self._blocks, self.types, self.roles, self._addresses))

    @cached_property
    def conditions(self) -> list[Query]:
        fields = self._fields
        queries = [compile_relation(key, fields[key], self._vocabulary) for key in RELATIONS if key in fields]
        if "where" in fields:
            queries[:0] = compile_conditions(fields["where"], self._vocabulary)
        return [conjunct for query in queries for conjunct in query.conjuncts]

    def validate(self) -> None:
        """Raises what compiling the conditions would raise later."""
        _ = self.conditions

    @property
    def needs(self) -> frozenset[str]:
        return needs_of(self.conditions) - self._own

    def declarations(self, subjects: Subjects) -> list[Declaration]:
        """The blocks that can match, in order, judged without evaluating anything."""
        found: list[Declaration] | None = subjects.memo.get(self._range)
        if found is None:
            found = subjects.memo[self._range] = subjects.in_order(self._in_range(subjects))
        return found

    def _in_range(self, subjects: Subjects) -> set[Declaration]:
        if self.roles:
            roles = (subjects.library.role(role) for role in self.roles)
            members = {found for role in roles for found in role.declarations(subjects)}
            return set(filter(self._admits, members)) if self._blocks or self.types or self._addresses else members
        found: list[Declaration] = []
        for kind in self._blocks:
            types = subjects.by_type(kind)
            names: Iterable[str] = self.types if self._exact_types else filter(self._type_matches, types)
            found += (declaration for name in names for declaration in types.get(name, ()))
        return set(filter(self._admits, found)) if self._addresses else set(found)

    def test(self, subject: Subject, frame: Frame) -> Verdict:
        """Whether one given subject matches."""
        if subject.instance is None or not self._admits(subject.instance.declaration):
            return False
        return self._verdict(subject, frame, self.conditions, with_roles=True)

    def find(self, frame: Frame) -> Iterator[Candidate]:
        """All that match or may match, given the parties that are bound."""
        candidates = self._candidates(frame.subjects)
        if not candidates:
            return
        joined = self._joined
        for subject, so_far in self._narrow(candidates, frame):
            verdict = self._verdict(subject, frame, joined) if joined else True
            if verdict is not False:
                yield subject, verdict and so_far

    def _verdict(self, subject: Subject, frame: Frame, conditions: list[Query], with_roles: bool = False) -> Verdict:
        verdict = any_of(map(subject.has_role, self.roles)) if with_roles and self.roles else True
        if verdict is False or not conditions:
            return verdict
        inner = frame.bind(self._name, subject.value) if self._name else frame
        for condition in conditions:
            holds = truth(condition.run(subject.value, inner))
            if holds is False:
                return False
            verdict = verdict and holds
        return verdict

    def _admits(self, declaration: Declaration) -> bool:
        return (
            (not self._blocks or declaration.kind in self._blocks)
            and (not self.types or self._type_matches(declaration.type))
            and (not self._addresses or any(covers(pattern, declaration.address) for pattern in self._addresses))
        )

    @cached_property
    def _exact_types(self) -> frozenset[str]:
        return frozenset() if any(re.search(r"[*?\[]", name) for name in self.types) else frozenset(self.types)

    @cached_property
    def _type_globs(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.types)))

    def _type_matches(self, name: str) -> bool:
        return name in self._exact_types if self._exact_types else self._type_globs.match(name) is not None

    @cached_property
    def _joined(self) -> list[Query]:
        """The conditions that read another party. The others are decided once for each subject."""
        return [condition for condition in self.conditions if not condition.needs <= self._own]

    @cached_property
    def _alone(self) -> list[Query]:
        return [condition for condition in self.conditions if condition.needs <= self._own]

    def _candidates(self, subjects: Subjects) -> list[Candidate]:
        found: list[Candidate] | None = subjects.memo.get(self)
        if found is None:
            found, frame = [], Frame(subjects, {})
            for subject in self._subjects(subjects):
                if (verdict := self._verdict(subject, frame, self._alone, True)) is not False:
                    found.append((subject, verdict))
            subjects.memo[self] = found
        return found

    def _subjects(self, subjects: Subjects) -> list[Subject]:
        if (key := (self._range, self._even_if_absent)) not in subjects.memo:
            stack = subjects.stack
            subjects.memo[key] = [
                subjects.of(instance)
                for block in self.declarations(subjects)
                for instance in stack.instances(block)
                or ([stack.representative(block)] if self._even_if_absent else ())
            ]
        found: list[Subject] = subjects.memo[key]
        return found

    @cached_property
    def _join(self) -> list[tuple[JoinSide, JoinSide]]:
        """The alternatives of a condition that can use an index, as (the candidate's side, the other side)."""
        for condition in self._joined:
            sides = [pair if pair[0].query.needs & self._own else (pair[1], pair[0]) for pair in condition.joins]
            if sides and all(a.query.needs <= self._own and not b.query.needs & self._own for a, b in sides):
                return sides
        return []

    def _narrow(self, candidates: list[Candidate], frame: Frame) -> Iterable[Candidate]:
        if not self._join:
            return self._in_relation(candidates, frame)
        positions: set[int] = set()
        for own, other in self._join:
            index = self._index(own, candidates, frame.subjects)
            for key in other.keys(other.query.run(frame.subjects.stack_fields, frame)):
                positions.update(index.get(key, ()))
        return [candidates[position] for position in sorted(positions)]

    @cached_property
    def _relation(self) -> tuple[str, Query] | None:
        """The first relation whose other side does not depend on the candidate."""
        others = (
            (key, compile_expression(self._fields[key], self._vocabulary)) for key in RELATIONS if key in self._fields
        )
        return next(((key, other) for key, other in others if not other.needs & self._own), None)

    def _in_relation(self, candidates: list[Candidate], frame: Frame) -> Iterable[Candidate]:
        """Those for which the relation is not certainly false. Without an index, all."""
        if len(candidates) < _CANDIDATES_WORTH_AN_ORDER_INDEX or self._relation is None:
            return candidates
        subjects, (relation, query) = frame.subjects, self._relation
        other = query.run(subjects.stack_fields, frame).data
        if not isinstance(other, Subject) or other.instance is None or other.instance.declaration.kind == "module":
            return candidates
        if (key := (self, relation)) not in subjects.memo:
            blocks = [subject.instance.declaration for subject, _ in candidates if subject.instance]
            has_calls = any(block.kind == "module" for block in blocks)
            subjects.memo[key] = None if has_calls else OrderIndex(subjects.stack.graph, blocks)
        if (index := subjects.memo[key]) is None:
            return candidates
        search = index.before if relation == "destroyed_before" else index.after
        return (candidates[position] for position in search(other.instance.declaration))

    def _index(self, side: JoinSide, candidates: list[Candidate], subjects: Subjects) -> dict[Hashable, list[int]]:
        if (self, side) not in subjects.memo:
            built: dict[Hashable, list[int]] = {}
            for position, (subject, _) in enumerate(candidates):
                frame = Frame(subjects, {self._name: subject.value} if self._name else {})
                for key in side.keys(side.query.run(subject.value, frame)):
                    built.setdefault(key, []).append(position)
            subjects.memo[self, side] = built
        index: dict[Hashable, list[int]] = subjects.memo[self, side]
        return index


def parse_selector(entry: Entry, vocabulary: Vocabulary, name: str | None = None) -> Selector:
    """A selector that already has a name cannot take another with `as`."""
    return Selector(
        entry.mapping(optional=[key for key in SELECTOR_KEYS if not (name and key == "as")]), vocabulary, name
    )


def party_name(entry: Entry, vocabulary: Vocabulary) -> str:
    name = entry.text()
    if not re.fullmatch(r"[a-z_][a-z0-9_]*", name):
        raise entry.error(f"'{name}' cannot be a name: use lower-case letters, digits and underscores")
    if name in FIELDS or name in vocabulary.names:
        raise entry.error(f"the name '{name}' is taken; choose another")
    return name
