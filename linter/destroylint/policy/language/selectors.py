"""Selectors, which find blocks by conditions, and conditions, which can hold a selector in turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import takewhile
from typing import TypeAlias

from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import UNKNOWN, Value
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.functions.blocks import destroyed_before
from destroylint.policy.language.names import Names
from destroylint.policy.language.ranges import RANGE_KEYS, Range
from destroylint.policy.model.logic import Verdict, all_of, any_of, as_value, negate, truth
from destroylint.policy.model.query import CURRENT, ROW, Bindings, JoinSide, Query, needs_of, reads_of
from destroylint.policy.model.reads import CODE, Reads, joined, of_all, of_any
from destroylint.policy.model.views import BlockView, StackView
from destroylint.policy.model.wanted import undecided
from destroylint.stack.order_index import OrderIndex

RELATIONS = ("destroyed_before", "destroyed_after")
SELECTOR_KEYS = (*RANGE_KEYS, "where", "as", "even_if_absent", *RELATIONS)
_CANDIDATES_WORTH_AN_ORDER_INDEX = 20
_ONLY_IN_CODE = frozenset({"backend", "removed", "ephemeral"})

Candidate: TypeAlias = tuple[BlockView, Verdict]


_COMBINATIONS: dict[str, Callable[[Iterable[Verdict]], Verdict]] = {
    "all": all_of,
    "any": any_of,
    "none": lambda verdicts: negate(any_of(verdicts)),
    "certainly": lambda verdicts: all(verdicts),
    "possibly": lambda verdicts: all_of(verdicts) is not False,
}


class Selector:
    """Its conditions are compiled on first use, as most stacks have no block of most policies' types."""

    def __init__(self, fields: dict[str, Entry], names: Names, name: str | None = None) -> None:
        self._fields = fields
        self.range = Range.parse(fields, names.library)
        self._name = names.new_name(fields["as"]) if "as" in fields else name
        self._names = names.with_block(self._name) if self._name else names
        self.table = fields.get("table")
        self._own = frozenset({CURRENT, self._name or CURRENT, ROW if self.table else CURRENT})
        self._even_if_absent = "even_if_absent" in fields and fields["even_if_absent"].flag()

    @cached_property
    def names(self) -> Names:
        return self._names.with_row(self.table) if self.table else self._names

    @cached_property
    def conditions(self) -> list[Query]:
        fields = self._fields
        queries = [compile_relation(key, fields[key], self.names) for key in RELATIONS if key in fields]
        if "where" in fields:
            queries[:0] = compile_conditions(fields["where"], self.names)
        return [conjunct for query in queries for conjunct in query.conjuncts]

    def validate(self) -> None:
        """Raises what compiling the conditions would raise later."""
        _ = self.conditions

    @property
    def needs(self) -> frozenset[str]:
        return needs_of(self.conditions) - self._own

    @property
    def reads(self) -> Reads:
        blocks, roles = self.range.blocks, self.range.roles
        required = {CODE} if blocks and _ONLY_IN_CODE.issuperset(blocks) else set()
        required |= {".".join(["roles", *roles])} if roles else set()
        fields = {f"roles.{role}" for role in roles} | ({"action"} if self.range.actions else set())
        own = Reads(frozenset(fields), frozenset(required), frozenset(self.range.actions))
        return of_all([own, *(condition.reads for condition in self.conditions)])

    def rows(self, view: BlockView, bindings: Bindings) -> Iterator[tuple[Bindings, Verdict]]:
        """Each row of the block's type, bound, with the verdict of the conditions on it."""
        return ((each, self._holds(view, each, self.conditions)) for each in self._with_each_row(view, bindings))

    def test(self, view: BlockView, bindings: Bindings) -> Verdict:
        """Whether one given block matches."""
        if view.instance is None or not self.range.admits(view.instance.declaration, view.views):
            return False
        return self._verdict(view, bindings, self.conditions, with_roles=True)

    def open_conditions(self, view: BlockView, bindings: Bindings) -> list[Value]:
        """What leaves `test` undecided. With a table, for the row that is bound or else for any."""
        is_member = not self.range.roles or any_of(map(view.has_role, self.range.roles))
        named = bindings.bind(self._name, view.value) if self._name else bindings
        rows = [named] if ROW in bindings.values else self._with_each_row(view, named)
        possible = (row for row in rows if self._holds(view, row, self.conditions) is not False)
        values = (condition.run(view.value, row) for row in possible for condition in self.conditions)
        return [value for value in values if truth(value) is None] + ([] if is_member else [UNKNOWN])

    def find(self, bindings: Bindings) -> Iterator[Candidate]:
        """All that match or may match, given the blocks that are bound."""
        candidates = self._candidates(bindings.views)
        if not candidates:
            return
        across = self._joined
        for view, so_far in self._narrow(candidates, bindings):
            verdict = self._verdict(view, bindings, across) if across else True
            if verdict is not False:
                yield view, verdict and so_far

    def _verdict(
        self, view: BlockView, bindings: Bindings, conditions: list[Query], with_roles: bool = False
    ) -> Verdict:
        roles, actions = self.range.roles, self.range.actions
        if (
            actions
            and with_roles
            and not (view.instance and view.instance.change and view.instance.change.does(actions))
        ):
            return False
        verdict = any_of(map(view.has_role, roles)) if with_roles and roles else True
        if verdict is False or not conditions:
            return verdict
        if self.table:
            holds = any_of(self._holds(view, each, conditions) for each in self._with_each_row(view, bindings))
        else:
            holds = self._holds(view, bindings, conditions)
        return holds if holds is False else verdict and holds

    def _holds(self, view: BlockView, bindings: Bindings, conditions: list[Query]) -> Verdict:
        inner = bindings.bind(self._name, view.value) if self._name else bindings
        verdict: Verdict = True
        for condition in conditions:
            holds = truth(condition.run(view.value, inner))
            if holds is False:
                return False
            verdict = verdict and holds
        return verdict

    def _with_each_row(self, view: BlockView, bindings: Bindings) -> list[Bindings]:
        if self.table is None:
            return [bindings]
        return [bindings.bind(ROW, row) for row in view.views.library.rows(self.table.text(), str(view["type"].data))]

    @cached_property
    def _joined(self) -> list[Query]:
        """The conditions that read another block. The others are decided once for each candidate."""
        across = [condition for condition in self.conditions if not condition.needs <= self._own]
        # One row has to meet them all.
        return self.conditions if self.table and ROW in needs_of(across) else across

    @cached_property
    def _alone(self) -> list[Query]:
        return [condition for condition in self.conditions if condition.needs <= self._own]

    @cached_property
    def _about_root(self) -> list[Query]:
        return list(takewhile(lambda condition: not condition.needs, self._alone))

    def _candidates(self, views: StackView) -> list[Candidate]:
        found: list[Candidate] | None = views.memo.get(self)
        if found is None:
            found, bindings = [], Bindings(views, {})
            # What the root as a whole rules out needs no instances, which can take long to evaluate.
            about_root = (each.run(views.stack_fields, bindings) for each in self._about_root)
            is_possible = self.range.declarations(views) and all_of(map(truth, about_root)) is not False
            for view in self._views(views) if is_possible else ():
                if (verdict := self._verdict(view, bindings, self._alone, True)) is not False:
                    found.append((view, verdict))
            views.memo[self] = found
        return found

    def _views(self, views: StackView) -> list[BlockView]:
        if (key := (self.range.key, self._even_if_absent)) not in views.memo:
            stack = views.stack
            views.memo[key] = [
                views.of(instance)
                for block in self.range.declarations(views)
                for instance in stack.instances(block)
                or ([stack.representative(block)] if self._even_if_absent else ())
            ]
        found: list[BlockView] = views.memo[key]
        return found

    @cached_property
    def _join(self) -> list[tuple[JoinSide, JoinSide]]:
        """The alternatives of a condition that can use an index, as (the candidate's side, the other side)."""
        for condition in self._joined:
            sides = [pair if pair[0].query.needs & self._own else (pair[1], pair[0]) for pair in condition.joins]
            if sides and all(a.query.needs <= self._own - {ROW} and not b.query.needs & self._own for a, b in sides):
                return sides
        return []

    def _narrow(self, candidates: list[Candidate], bindings: Bindings) -> Iterable[Candidate]:
        if not self._join:
            return self._in_relation(candidates, bindings)
        positions: set[int] = set()
        for own, other in self._join:
            index = self._index(own, candidates, bindings.views)
            for key in other.keys(other.query.run(bindings.views.stack_fields, bindings)):
                positions.update(index.get(key, ()))
        return [candidates[position] for position in sorted(positions)]

    @cached_property
    def _relation(self) -> tuple[str, Query] | None:
        """The first relation whose other side does not depend on the candidate."""
        others = ((key, compile_expression(self._fields[key], self.names)) for key in RELATIONS if key in self._fields)
        return next(((key, other) for key, other in others if not other.needs & self._own), None)

    def _in_relation(self, candidates: list[Candidate], bindings: Bindings) -> Iterable[Candidate]:
        """Those for which the relation is not certainly false. Without an index, all."""
        if len(candidates) < _CANDIDATES_WORTH_AN_ORDER_INDEX or self._relation is None:
            return candidates
        views, (relation, query) = bindings.views, self._relation
        other = query.run(views.stack_fields, bindings).data
        if not isinstance(other, BlockView) or other.instance is None or other.instance.declaration.kind == "module":
            return candidates
        if (key := (self, relation)) not in views.memo:
            blocks = [view.instance.declaration for view, _ in candidates if view.instance]
            has_calls = any(block.kind == "module" for block in blocks)
            views.memo[key] = None if has_calls else OrderIndex(views.stack.graph, blocks)
        if (index := views.memo[key]) is None:
            return candidates
        search = index.before if relation == "destroyed_before" else index.after
        return (candidates[position] for position in search(other.instance.declaration))

    def _index(self, side: JoinSide, candidates: list[Candidate], views: StackView) -> dict[Hashable, list[int]]:
        if (self, side) not in views.memo:
            built: dict[Hashable, list[int]] = {}
            for position, (view, _) in enumerate(candidates):
                bindings = Bindings(views, {self._name: view.value} if self._name else {})
                for key in side.keys(side.query.run(view.value, bindings)):
                    built.setdefault(key, []).append(position)
            views.memo[self, side] = built
        index: dict[Hashable, list[int]] = views.memo[self, side]
        return index


def parse_selector(entry: Entry, names: Names, name: str | None = None) -> Selector:
    """A selector that already has a name cannot take another with `as`."""
    return Selector(entry.mapping(optional=[key for key in SELECTOR_KEYS if not (name and key == "as")]), names, name)


def compile_conditions(entry: Entry, names: Names) -> list[Query]:
    return [_condition(item, names) for item in entry.items()]


def _condition(entry: Entry, names: Names) -> Query:
    if not entry.is_mapping:
        return compile_expression(entry, names)
    fields = entry.mapping(optional=(*_COMBINATIONS, *RELATIONS, "exists"))
    if len(fields) != 1:
        raise entry.error("a condition has one key. Give each its own list item")
    ((key, value),) = fields.items()
    if key in RELATIONS:
        return compile_relation(key, value, names)
    if key == "exists":
        return _exists(value, names)
    return combine(key, compile_conditions(value, names))


def combine(how: str, conditions: list[Query]) -> Query:
    decide = _COMBINATIONS[how]

    def run(current: Value, bindings: Bindings) -> Value:
        unknowns: list[Value] = []

        def verdict_of(condition: Query) -> Verdict:
            if (verdict := truth(value := condition.run(current, bindings))) is None:
                unknowns.append(value)
            return verdict

        verdict = decide(map(verdict_of, conditions))
        return undecided(*unknowns) if verdict is None else as_value(verdict)

    query = Query(
        run,
        needs_of(conditions),
        (of_any if how == "any" else of_all if how in ("all", "certainly") else joined)(c.reads for c in conditions),
    )
    if how == "any" and all(condition.joins for condition in conditions):
        query.joins = tuple(join for condition in conditions for join in condition.joins)
    return query


def compile_relation(key: str, entry: Entry, names: Names) -> Query:
    other = compile_expression(entry, names)

    def run(current: Value, bindings: Bindings) -> Value:
        pair = (current, other.run(current, bindings))
        return destroyed_before(bindings, *(pair if key == "destroyed_before" else pair[::-1]))

    return Query(run, other.needs | {CURRENT}, reads_of([other]))


def _exists(entry: Entry, names: Names) -> Query:
    selector = parse_selector(entry, names)
    needs = sorted(selector.needs)

    def run(_: Value, bindings: Bindings) -> Value:
        # The blocks that it reads decide the answer, so it is looked for once for each set of them.
        memo, key = bindings.views.memo, (selector, *(bindings.values[name] for name in needs))
        if key not in memo:
            memo[key] = any_of(verdict for _, verdict in selector.find(bindings))
        return as_value(memo[key])

    return Query(run, selector.needs, selector.reads)
