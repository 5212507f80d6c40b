"""One way for a policy to hold: the policy's own keys with those of one variant on top."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import get_args

from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import Value
from destroylint.policy.fixes import DeclaredFix
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.names import Names
from destroylint.policy.language.ranges import Range
from destroylint.policy.language.selectors import Selector, combine, compile_conditions, parse_selector
from destroylint.policy.language.templates import Template
from destroylint.policy.model.logic import Verdict, all_of, gap, truth
from destroylint.policy.model.query import CURRENT, SELECTED, Bindings, Query, bound_name
from destroylint.policy.model.reads import Reads, of_all
from destroylint.policy.model.shapes import BLOCK
from destroylint.policy.model.views import BlockView, StackView
from destroylint.policy.model.wanted import wanted
from destroylint.policy.orders import MissingOrder, parse_order
from destroylint.results.check import SEVERITIES, Severity
from destroylint.stack.lifetime import Nature

# A variant adds to the first six, and replaces the rest.
VARIANT_KEYS = (
    *("match", "let", "with", "collect", "when", "unless"),
    *("severity", "ephemeral", "nature", "deleted", "as_action"),
    *("at", "cause", "label", "message", "related", "order", "fix"),
)


class Variant:
    def __init__(self, shared_match: Selector | None, layers: list[dict[str, Entry]], names: Names) -> None:
        self._layers = layers
        self._names = names
        self._matches = [shared_match] if shared_match else []
        self._matches += (parse_selector(own["match"], names, SELECTED) for own in layers[1:] if "match" in own)

        self._with_table = next((each for each in reversed(self._matches) if each.table), None)

    @cached_property
    def ranges(self) -> list[Range]:
        """It holds only in a stack that has a block of each, which is told before anything is compiled."""
        pairs = (pair for layer in self._layers if "with" in layer for pair in layer["with"].pairs())
        return [each.range for each in (*self._matches, *(parse_selector(e, self._names) for _, e in pairs))]

    @cached_property
    def body(self) -> Body:
        names, table = self._names.with_block(SELECTED), self._with_table and self._with_table.table
        return Body(self._layers, names.with_row(table) if table else names)

    @property
    def reads(self) -> Reads:
        return of_all([*(each.reads for each in self._matches), self.body.reads])

    def selected(self, views: StackView) -> Iterator[BlockView]:
        """The blocks that `match` certainly selects."""
        bindings = Bindings(views, {})
        first, *rest = self._matches
        if all(each.declarations(views) for each in self.ranges):
            for view, verdict in first.find(bindings):
                for selector in rest:
                    if verdict is not False:
                        verdict = all_of((selector.test(view, bindings), verdict))
                if verdict:
                    yield view
                elif verdict is None:
                    self._doubt(view)

    def selects(self, view: BlockView) -> bool:
        return all(selector.test(view, Bindings(view.views, {})) for selector in self._matches)

    def bindings(self, view: BlockView) -> Iterator[Bindings]:
        """For a selected block, each choice of a row and of other blocks for which the variant certainly holds."""
        for each, verdict in self._rows(view):
            if verdict:
                yield from self.body.extend(each, lambda: self._doubt(view))
            elif verdict is None:
                self._doubt(view)

    def undecided(self, view: BlockView) -> tuple[Bindings, frozenset[str]] | None:
        """A way in which it may hold, with the inputs that would settle that. The other blocks have to be certain."""
        for each, verdict in self._rows(view):
            if verdict is not False:
                so_far = [value for selector in self._matches for value in selector.open_conditions(view, each)]
                if found := self.body.undecided(each, so_far):
                    return found
        return None

    def _rows(self, view: BlockView) -> Iterable[tuple[Bindings, Verdict]]:
        start = Bindings(view.views, {SELECTED: view.value})
        if self._with_table is None:
            return [(start, True)]
        # The variants of a policy often share their `match`.
        scratch, key = view.views.scratch, (self._with_table, view)
        if key not in scratch:
            scratch[key] = list(self._with_table.rows(view, start))
        rows: list[tuple[Bindings, Verdict]] = scratch[key]
        return rows

    def _doubt(self, view: BlockView) -> None:
        view.views.undecided.setdefault(self, {})[view] = None

    def validate(self) -> None:
        for selector in (*self._matches, *self.body.blocks.values()):
            selector.validate()
        for template in self.body.templates:
            template.validate()


class Body:
    """All of a variant but `match`. A name can be used below the place where it is defined."""

    def __init__(self, layers: list[dict[str, Entry]], names: Names) -> None:
        self.blocks: dict[str, Selector] = {}
        self._names = names
        self._define(layers)
        names = self._names

        def conditions(key: str) -> list[Query]:
            return [query for layer in layers if key in layer for query in compile_conditions(layer[key], names)]

        self._conditions = [conjunct for query in conditions("when") for conjunct in query.conjuncts]
        self._conditions += (combine("none", [query]) for query in conditions("unless"))
        own = {key: entry for layer in layers for key, entry in layer.items()}
        self.severity: Severity = own["severity"].choice(SEVERITIES)
        self.ephemeral_severity: Severity | None = own["ephemeral"].choice(SEVERITIES) if "ephemeral" in own else None
        self.nature: Nature | None = own["nature"].choice(get_args(Nature)) if "nature" in own else None
        self.deleted: Severity | None = own["deleted"].choice(SEVERITIES) if "deleted" in own else None
        self.as_action = own["as_action"].choice(("forget", "update")) if "as_action" in own else None
        self.at = compile_expression(own["at"], names) if "at" in own else bound_name(SELECTED)
        self.cause = compile_expression(own["cause"], names) if "cause" in own else None
        self.label = Template(own["label"], names) if "label" in own else None
        self.message = Template(own.get("message") or own["summary"], names)
        described = own.get("fix") or own.get("remedy")
        orders = [parse_order(item, names) for item in own["order"].items()] if "order" in own else []
        self.fix = DeclaredFix(described, names, orders) if described else None
        self._orders = self.fix.orders if self.fix else orders
        self.related: list[tuple[Query, Template | str]] = [(bound_name(n), n.replace("_", " ")) for n in self.blocks]
        if "related" in own:
            pairs = own["related"].pairs()
            self.related = [(compile_expression(key, names), Template(text, names)) for key, text in pairs]

    @property
    def templates(self) -> list[Template]:
        texts = [
            self.label,
            self.message,
            *(text for _, text in self.related),
            *(self.fix.templates if self.fix else ()),
        ]
        return [text for text in texts if isinstance(text, Template)]

    def _define(self, layers: list[dict[str, Entry]]) -> None:
        """In the order of the file, except that a variant's `let` comes first, so that the policy's keys can use it."""
        sections = [
            (key, entry) for layer in layers for key, entry in layer.items() if key in ("let", "with", "collect")
        ]
        first_of_variant = next((key for key in layers[-1] if key in ("let", "with", "collect")), None)
        if len(layers) > 1 and first_of_variant == "let":
            sections.sort(key=lambda section: section[1] is not layers[-1]["let"])
        for section, entries in sections:
            for key, entry in entries.pairs():
                name = self._names.new_name(key)
                if section == "with":
                    self.blocks[name] = parse_selector(entry, self._names, name)
                    self._names = self._names.with_block(name)
                    continue
                query = _let(entry, self._names) if section == "let" else _collect(entry, self._names)
                self._names = self._names.with_value(name, _remembered(query))

    @property
    def reads(self) -> Reads:
        """Of what decides whether it holds."""
        return of_all([*(each.reads for each in self.blocks.values()), *(each.reads for each in self._conditions)])

    def missing_order(self, bindings: Bindings) -> list[MissingOrder]:
        return [each for order in self._orders for each in order.missing(bindings)]

    def extend(self, bindings: Bindings, doubt: Callable[[], None], depth: int = 0) -> Iterator[Bindings]:
        """`doubt` is called where a condition only lacks an input."""
        view = bindings.values[SELECTED]
        for condition in self._stages[depth]:
            if not (verdict := truth(value := condition.run(view, bindings))):
                if verdict is None and wanted([value]):
                    doubt()
                return
        if depth == len(self.blocks):
            yield bindings
        for each in self._with_next_block(bindings, depth):
            yield from self.extend(each, doubt, depth + 1)

    def undecided(
        self, bindings: Bindings, so_far: list[Value], depth: int = 0
    ) -> tuple[Bindings, frozenset[str]] | None:
        if so_far and not wanted(so_far):
            return None
        for condition in self._stages[depth]:
            verdict = truth(value := condition.run(bindings.values[SELECTED], bindings))
            if verdict is False or (verdict is None and not wanted([value])):
                return None
            so_far = so_far if verdict else [*so_far, value]
        if depth == len(self.blocks):
            return (bindings, wanted(so_far)) if so_far else None
        ways = (self.undecided(each, so_far, depth + 1) for each in self._with_next_block(bindings, depth))
        return next(filter(None, ways), None)

    def _with_next_block(self, bindings: Bindings, depth: int) -> Iterator[Bindings]:
        for name, selector in list(self.blocks.items())[depth : depth + 1]:
            yield from (bindings.bind(name, other.value) for other, verdict in selector.find(bindings) if verdict)

    @cached_property
    def _stages(self) -> list[list[Query]]:
        """Each condition is tested as soon as the blocks that it reads are bound."""
        stages: list[list[Query]] = [[] for _ in range(len(self.blocks) + 1)]
        for condition in self._conditions:
            stages[max((n for n, name in enumerate(self.blocks, 1) if name in condition.needs), default=0)].append(
                condition
            )
        return stages


def _let(entry: Entry, names: Names) -> Query:
    query = compile_expression(entry, names)
    if CURRENT not in query.needs:
        return query
    return Query(
        lambda _, bindings: query.run(bindings.values[SELECTED], bindings),
        query.needs - {CURRENT} | {SELECTED},
        query.reads,
        query.shape,
    )


def _collect(entry: Entry, names: Names) -> Query:
    selector = parse_selector(entry, names)

    def run(_: Value, bindings: Bindings) -> Value:
        return Value([view.value if verdict else gap(view.value) for view, verdict in selector.find(bindings)])

    return Query(run, selector.needs, selector.reads, BLOCK)


def _remembered(query: Query) -> Query:
    needs = sorted(query.needs)

    def run(current: Value, bindings: Bindings) -> Value:
        memo, key = bindings.views.scratch, (query, *(bindings.values[name] for name in needs))
        if key not in memo:
            memo[key] = query.run(current, bindings)
        value: Value = memo[key]
        return value

    return Query(run, query.needs, query.reads, query.shape)
