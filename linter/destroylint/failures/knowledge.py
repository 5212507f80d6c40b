"""Which rules know an error, and what they say to do. A row speaks for its type in place of the policy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from destroylint.hcl.values import Value
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Match
from destroylint.policy.language.patterns import longest_match
from destroylint.policy.language.ranges import Range
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.query import ROW
from destroylint.policy.policy import Policy


class Advice(NamedTuple):
    errors: tuple[str, ...]
    recovery: str


class Fit(NamedTuple):
    """How well a rule knows an error."""

    strength: int = 0
    recovery: str = ""


class Knowledge:
    def __init__(self, catalogue: Catalogue) -> None:
        self.policies = [policy for policy in catalogue.select() if not policy.is_about_states]
        self._all = catalogue.select()
        self._library = catalogue.library
        self._by_type: dict[tuple[Policy, str], list[Advice]] = {}
        # A rule that reports in place of a more general one knows that one's errors too.
        self._general = {each: [each.others[n] for n in each.supersedes if n in each.others] for each in self._all}
        for policy in self._all:
            for covered in policy.covers:
                self._general[covered].append(policy)

    def of_match(self, match: Match) -> tuple[Advice, ...]:
        policy, row, block_type = match.policy, match.bindings.values.get(ROW), match.selected.declaration.type
        own = [_advice(policy, row)] if row else self._of_type(policy, block_type)
        inherited = (each for general in self._general[policy] for each in self._of_type(general, block_type))
        return (*own, *(Advice(each.errors, own[0].recovery or each.recovery) for each in inherited))

    def rules_that_know(self, text: bytes, block_type: str) -> Iterator[tuple[Policy, Fit]]:
        """Without a type, every row counts."""
        for policy in self._all:
            if (found := fit(self._of_type(policy, block_type), text)).strength:
                yield policy, found

    def concern(self, policy: Policy, block_type: str) -> int:
        """2 if the rule selects the type, 1 if it selects others of that provider or any block, else 0."""
        return max(self._concern(each, block_type, frozenset()) for ranges in policy.ranges for each in ranges)

    def _concern(self, scope: Range, block_type: str, seen: frozenset[str]) -> int:
        if scope.types:
            providers = {name.partition("_")[0] for name in scope.types}
            is_selected = any(fnmatchcase(block_type, name) for name in scope.types)
        elif scope.tables:
            table = self._library.tables[scope.tables[0]]
            providers, is_selected = table.providers, bool(table.rows(block_type))
        elif scope.roles:
            members = (each.range for role in set(scope.roles) - seen for each in self._library.role(role))
            return max((self._concern(each, block_type, seen.union(scope.roles)) for each in members), default=0)
        else:
            return 1
        return 2 if is_selected else int(block_type.partition("_")[0] in providers)

    def _of_type(self, policy: Policy, block_type: str) -> list[Advice]:
        if (key := (policy, block_type)) not in self._by_type:
            names = dict.fromkeys(name for ranges in policy.ranges for each in ranges for name in each.tables)
            tables = [table for name in names if "errors" in (table := self._library.tables[name]).columns]
            rows = [row for each in tables for row in (each.rows(block_type) if block_type else each.all_rows())]
            found = [_advice(policy, row) for row in rows]
            general = [] if found and block_type else [_advice(policy, None)]
            self._by_type[key] = list(dict.fromkeys((*general, *found)))
        return self._by_type[key]


def fit(advice: Iterable[Advice], text: bytes) -> Fit:
    fits = (Fit(longest_match(each.errors, text), each.recovery) for each in advice)
    return max(fits, key=lambda each: each.strength, default=Fit())


def _advice(policy: Policy, row: Value | None) -> Advice:
    errors = tuple(str(each.data) for each in as_list(field(row, "errors"))) if row else ()
    recovery = field(row, "recovery").data if row else None
    text = recovery if isinstance(recovery, str) else policy.rule.recovery
    return Advice(errors or policy.errors, " ".join(text.split()))
