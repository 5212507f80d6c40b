"""Draws single edits of common types at random, and counts how often real plans agree with the linter."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from .plans import Case, Planner, Result
from .plugin import Plugin, Refused
from .samples import WORDS, Samples, seeds
from .schema import Argument, Node

_OTHER_WORDS = ("orders", "ledger", "search", "events")  # so that no text is one that a row was made from
_TRIES = 30  # for each edit that is wanted; providers refuse many
_VERDICTS = {
    (True, True): "replaced, certain",
    (True, None): "replaced, maybe",
    (True, False): "replaced, missed",
    (False, False): "in place, silent",
    (False, None): "in place, maybe",
    (False, True): "in place, falsely certain",
}


def measure(plugin: Plugin, per_type: int, seed: int) -> list[Result]:
    planner = Planner(plugin)

    cases: list[Case] = []
    for name in seeds(plugin.name):
        drawn: dict[str, Case] = {}
        for case in _edits(name, Samples(plugin, name), Random(f"{seed} {name}"), per_type * _TRIES):
            with suppress(Refused):
                planner.check(case)
                drawn[case.label] = case
            if len(drawn) == per_type:
                break
        cases += drawn.values()
    return planner.results(cases)


def report(results: Sequence[Result]) -> str:
    judged = [(_VERDICTS[each.replaces, each.ours], each) for each in results if each.replaces is not None]
    counts = Counter(verdict for verdict, _ in judged)
    agreed = sum(each.replaces == each.ours for _, each in judged)
    lines = sorted(f"{verdict}: {each.case.label}" for verdict, each in judged if each.replaces != each.ours)
    lines += [f"{counts[verdict]:5} {verdict}" for verdict in _VERDICTS.values()]
    types = len({each.case.type for _, each in judged})
    lines.append(
        f"{agreed} of {len(judged)} edits of {types} types agree ({agreed / len(judged):.1%}); a maybe never does."
    )
    return "\n".join([*lines, f"{len(results) - len(judged)} more were refused, or replaced without the edit."])


def _edits(name: str, samples: Samples, random: Random, count: int) -> Iterator[Case]:
    """Each is made in the seed's configuration with up to three more arguments. No table has a say in the draw."""
    nodes = [node for node in samples.nodes if node.kind != "dynamic"]
    weights = [4.0 ** -len(node.path) for node in nodes]
    for _ in range(count):
        node, *others = random.choices(nodes, weights, k=random.randint(1, 4))
        context: dict[Argument, Any] = {
            each.path: _value(samples, each, random) for each in others if each.path[0] != node.path[0]
        }
        old, new = _value(samples, node, random), _value(samples, node, random)
        if not node.is_required and (node.type is None or random.random() < 0.4):
            unset = None if node.type else 0
            old, new = (unset, new) if random.random() < 0.7 else (old, unset)
        if old != new:
            configs = (samples.config(context | {node.path: each}) for each in (old, new))
            yield Case(
                name, next(configs), next(configs), f"{name}.{node.name}: {json.dumps(old)} to {json.dumps(new)}"
            )


def _value(samples: Samples, node: Node, random: Random) -> Any:
    if node.type is None:
        return 1
    is_collection = node.kind in ("list", "set", "map")
    value = random.choice(samples.values(node) + [samples.longer(node)] * is_collection)
    if node.kind == "number" and node.path not in samples.enums:
        return value + random.randrange(3)
    text = json.dumps(value)
    for word, other in zip(WORDS, _OTHER_WORDS, strict=True):
        text = text.replace(word, other)
    return json.loads(text)
