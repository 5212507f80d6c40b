"""Conditions: an expression, or a mapping that combines conditions, orders two blocks, or looks for a third."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from destroylint.hcl.values import Value
from destroylint.policy.expressions import compile_expression
from destroylint.policy.functions.blocks import destroyed_before
from destroylint.policy.logic import Verdict, all_of, any_of, as_value, negate, truth
from destroylint.policy.query import CURRENT, Frame, Query, Vocabulary, needs_of
from destroylint.yaml_file import Entry

RELATIONS = ("destroyed_before", "destroyed_after")

_COMBINATIONS: dict[str, Callable[[Iterable[Verdict]], Verdict]] = {
    "all": all_of,
    "any": any_of,
    "none": lambda verdicts: negate(any_of(verdicts)),
    "certainly": lambda verdicts: all(verdicts),
    "possibly": lambda verdicts: all_of(verdicts) is not False,
}


def compile_conditions(entry: Entry, vocabulary: Vocabulary) -> list[Query]:
    return [_condition(item, vocabulary) for item in entry.items()]


def _condition(entry: Entry, vocabulary: Vocabulary) -> Query:
    if not entry.is_mapping:
        return compile_expression(entry, vocabulary)
    fields = entry.mapping(optional=(*_COMBINATIONS, *RELATIONS, "exists"))
    if len(fields) != 1:
        raise entry.error("a condition has one key. Give each its own list item")
    ((key, value),) = fields.items()
    if key in RELATIONS:
        return compile_relation(key, value, vocabulary)
    if key == "exists":
        return _exists(value, vocabulary)
    return combine(key, compile_conditions(value, vocabulary))


def combine(how: str, conditions: list[Query]) -> Query:
    decide = _COMBINATIONS[how]
    query = Query(
        lambda current, frame: as_value(decide(truth(condition.run(current, frame)) for condition in conditions)),
        needs_of(conditions),
    )
    if how == "any" and all(condition.joins for condition in conditions):
        query.joins = tuple(join for condition in conditions for join in condition.joins)
    return query


def compile_relation(key: str, entry: Entry, vocabulary: Vocabulary) -> Query:
    other = compile_expression(entry, vocabulary)

    def run(current: Value, frame: Frame) -> Value:
        pair = (current, other.run(current, frame))
        return destroyed_before(frame, *(pair if key == "destroyed_before" else pair[::-1]))

    return Query(run, other.needs | {CURRENT})


def _exists(entry: Entry, vocabulary: Vocabulary) -> Query:
    from destroylint.policy.selectors import parse_selector  # selectors hold conditions in turn

    selector = parse_selector(entry, vocabulary)
    needs = sorted(selector.needs)

    def run(_: Value, frame: Frame) -> Value:
        # The parties that it reads decide the answer, so it is looked for once for each set of them.
        memo, key = frame.subjects.memo, (selector, *(frame.names[name] for name in needs))
        if key not in memo:
            memo[key] = any_of(verdict for _, verdict in selector.find(frame))
        return as_value(memo[key])

    return Query(run, selector.needs)
