"""How often a module uses each of its variables and locals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from destroylint.hcl.references import Key, references
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Body, Expression
from destroylint.load.reader import parse_body
from destroylint.stack.config import ModuleConfig
from destroylint.stack.edges import body_references


def count_uses(config: ModuleConfig, namespace: str, name: str, keys: Sequence[object]) -> int:
    """The references that can see this part of a variable or a local."""
    return _overlapping(_uses(config).get((namespace, name), ()), keys)


def count_uses_within(place: Body | Expression, name: str, keys: Sequence[object]) -> int:
    """The same for the name that a loop gives its element."""
    found = body_references(place) if isinstance(place, Body) else references(place)
    return _overlapping((_path(steps) for root, steps, _ in found if root == name), keys)


def is_unit_input(span: Span) -> bool:
    """Whether a value in a Terragrunt file is written in `inputs`. One in `locals` can feed anything."""
    inputs = _body(span.file).attributes.get("inputs")
    return inputs is not None and inputs.span.start <= span.start < inputs.span.end


_body = lru_cache(maxsize=4)(parse_body)


def _overlapping(paths: Iterable[Sequence[object]], keys: Sequence[object]) -> int:
    return sum(all(step == key for step, key in zip(path, keys, strict=False)) for path in paths)


def _path(steps: Iterable[str | Key]) -> list[object]:
    return [step.value if isinstance(step, Key) else step for step in steps]


@lru_cache(maxsize=16)
def _uses(config: ModuleConfig) -> dict[tuple[str, object], list[list[object]]]:
    tables = (config.resources, config.calls, config.providers, config.outputs)
    blocks = (*(block for table in tables for block in table.values()), *config.imports, *config.actions)
    found = [reference for block in blocks for reference in body_references(block.body)]
    found += (reference for local in config.locals.values() for reference in references(local.expression))
    uses: dict[tuple[str, object], list[list[object]]] = {}
    for root, steps, _ in found:
        if root in ("var", "local") and steps:
            path = _path(steps)
            uses.setdefault((root, path[0]), []).append(path[1:])
    return uses
