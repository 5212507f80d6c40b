"""How often a module uses each of its variables and locals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from destroylint.hcl.references import Key, references
from destroylint.stack.config import ModuleConfig
from destroylint.stack.edges import body_references


def count_uses(config: ModuleConfig, namespace: str, name: str, keys: Sequence[object]) -> int:
    """The references that can see this part of a variable or a local."""
    paths = _uses(config).get((namespace, name), ())
    return sum(all(step == key for step, key in zip(path, keys, strict=False)) for path in paths)


@lru_cache(maxsize=16)
def _uses(config: ModuleConfig) -> dict[tuple[str, object], list[list[object]]]:
    tables = (config.resources, config.calls, config.providers, config.outputs)
    found = [reference for table in tables for block in table.values() for reference in body_references(block.body)]
    found += (reference for local in config.locals.values() for reference in references(local.expression))
    uses: dict[tuple[str, object], list[list[object]]] = {}
    for root, steps, _ in found:
        if root in ("var", "local") and steps:
            path: list[object] = [step.value if isinstance(step, Key) else step for step in steps]
            uses.setdefault((root, path[0]), []).append(path[1:])
    return uses
