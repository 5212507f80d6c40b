"""Addresses as users write them in settings and on the command line."""

from __future__ import annotations

import re
from functools import lru_cache

_KEY = r'\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]'


def without_keys(address: str) -> str:
    return re.sub(_KEY, "", address)


def steps_of(address: str) -> list[tuple[str, str]]:
    """Each name, with its key or nothing."""
    return re.findall(rf"([^.\[]+)({_KEY})?", address.strip())


def covers(pattern: str, address: str) -> bool:
    """A pattern covers its own address, its instances, and all in a module that it names. `*` matches within a name."""
    return _expression(pattern).match(address) is not None


@lru_cache(maxsize=4096)
def _expression(pattern: str) -> re.Pattern[str]:
    steps = []
    for name, key in steps_of(pattern):
        names = r"[^.\[]*".join(map(re.escape, re.split(r"\*+", name)))
        # An instance whose key cannot be known may be the one that is named.
        steps.append(names + (rf"(?:{re.escape(key)}|\[\*\])" if key and key != "[*]" else f"(?:{_KEY})?"))
    return re.compile(r"\.".join(steps) + r"(?:\.|\Z)")
