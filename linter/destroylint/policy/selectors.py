"""Selectors: which blocks a policy, a party, a role or a fact is about."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable, Iterator
from fnmatch import translate
from functools import cached_property
from typing import TypeAlias, get_args

from destroylint.policy.conditions import RELATIONS, compile_conditions, compile_relation
from destroylint.policy.logic import Verdict, all_of, any_of, truth
from destroylint.policy.query import CURRENT, Frame, JoinSide, Query, Vocabulary, needs_of
from destroylint.policy.subject import FIELDS, Subject
from destroylint.policy.subjects import Subjects
from destroylint.stack.addresses import covers
from destroylint.stack.module import BlockKind, Declaration
from destroylint.yaml_file import Entry

SELECTOR_KEYS = ("block", "type", "role", "address", "where", "as", "even_if_absent", *RELATIONS)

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

    def declarations(self, subjects: Subjects) -> set[Declaration]:
        """The blocks that can match, judged without evaluating anything."""
        if self.roles:
            roles = (subjects.library.role(role) for role in self.roles)
            return {found for role in roles for found in role.declarations(subjects) if self._admits(found)}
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
        role = any_of(map(subject.has_role, self.roles)) if with_roles and self.roles else True
        if role is False:
            return False
        inner = frame.bind(self._name, subject.value) if self._name else frame
        verdict = all_of(truth(condition.run(subject.value, inner)) for condition in conditions)
        return verdict and role

    def _admits(self, declaration: Declaration) -> bool:
        return (
            (not self._blocks or declaration.kind in self._blocks)
            and self._type_matches(declaration.type)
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

    def _candidates(self, subjects: Subjects) -> list[Candidate]:
        if self not in subjects.memo:
            found: list[Candidate] = []
            frame = Frame(subjects, {})
            for declaration in subjects.in_order(self.declarations(subjects)):
                alone = [condition for condition in self.conditions if condition.needs <= self._own]
                instances = subjects.stack.instances(declaration)
                if self._even_if_absent and not instances:
                    instances = [subjects.stack.representative(declaration)]
                verdicts = ((s, self._verdict(s, frame, alone, with_roles=True)) for s in map(subjects.of, instances))
                found += (candidate for candidate in verdicts if candidate[1] is not False)
            subjects.memo[self] = found
        candidates: list[Candidate] = subjects.memo[self]
        return candidates

    @cached_property
    def _join(self) -> list[tuple[JoinSide, JoinSide]]:
        """The alternatives of a condition that can use an index, as (the candidate's side, the other side)."""
        for condition in self._joined:
            sides = [pair if pair[0].query.needs & self._own else (pair[1], pair[0]) for pair in condition.joins]
            if sides and all(a.query.needs <= self._own and not b.query.needs & self._own for a, b in sides):
                return sides
        return []

    def _narrow(self, candidates: list[Candidate], frame: Frame) -> Collection[Candidate]:
        if not self._join:
            return candidates
        positions: set[int] = set()
        for own, other in self._join:
            index = self._index(own, candidates, frame.subjects)
            for key in other.keys(other.query.run(frame.subjects.stack_fields, frame)):
                positions.update(index.get(key, ()))
        return [candidates[position] for position in sorted(positions)]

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
