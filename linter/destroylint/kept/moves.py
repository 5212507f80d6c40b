"""What is kept stays kept under the address that a `moved` block gives it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from destroylint.stack.addresses import covers, steps_of
from destroylint.stack.config import keyword
from destroylint.stack.stack import Stack


def after_moves(stack: Stack, patterns: Iterable[str]) -> list[str]:
    """The patterns, then all that they become."""
    return _followed(patterns, _moves(stack))


def before_moves(stack: Stack, patterns: Iterable[str]) -> list[str]:
    """The patterns, then all that they were: a state may not have had the moves applied."""
    return _followed(patterns, ((new, old) for old, new in _moves(stack)))


def _followed(patterns: Iterable[str], pairs: Iterable[tuple[str, str]]) -> list[str]:
    found = dict.fromkeys(patterns)
    moves = list(pairs) if found else []
    fresh = list(found)
    for _ in moves:  # no chain is longer, and a move into itself would not end
        moved = (each for pattern in fresh for old, new in moves if (each := _moved(pattern, old, new)))
        fresh = [each for each in dict.fromkeys(moved) if each not in found]
        found |= dict.fromkeys(fresh)
    return list(found)


def _moves(stack: Stack) -> Iterator[tuple[str, str]]:
    for module in stack.modules:
        for block in module.config.moved:
            if (old := keyword(block.body, "from")) and (new := keyword(block.body, "to")):
                yield module.qualify(old), module.qualify(new)


def _moved(pattern: str, old: str, new: str) -> str | None:
    wanted, source, target = steps_of(pattern), steps_of(old), steps_of(new)
    for position, ((name, key), (old_name, old_key)) in enumerate(zip(wanted, source, strict=False)):
        if not covers(name, old_name) or (key and old_key and key not in (old_key, "[*]")):
            return None
        if key and not old_key and position == len(source) - 1 and not target[-1][1]:
            target[-1] = target[-1][0], key
        elif key and not old_key and steps_of(new)[: position + 1] == source[: position + 1]:
            target[position] = old_name, key
    return ".".join(name + key for name, key in (*target, *wanted[len(source) :]))
