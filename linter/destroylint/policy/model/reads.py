"""What a compiled expression reads."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

# In `required`: something that only the code shows, and a plan does not.
CODE = "(code)"
ACTIONS = frozenset({"create", "update", "replace", "delete", "forget", "no-op"})


class Reads(NamedTuple):
    fields: frozenset[str] = frozenset()  # such as lifecycle, args.force_destroy, facts.chart and roles.barrier
    required: frozenset[str] = frozenset()  # false without any of these: CODE, a parameter, or `roles.A.B` for A or B
    actions: frozenset[str] = frozenset()  # those that it spells out


NOTHING = Reads()


def joined(parts: Iterable[Reads], required: Iterable[str] = ()) -> Reads:
    """For something made of parts, which by itself is false without any of `required`."""
    fields, actions = NOTHING.fields, NOTHING.actions
    for part in parts:
        if part is not NOTHING:
            fields, actions = fields | part.fields, actions | part.actions
    return Reads(fields, frozenset(required), actions)


def of_all(parts: Iterable[Reads]) -> Reads:
    """For what holds only if all the parts do."""
    listed = list(parts)
    return joined(listed, (name for part in listed for name in part.required))


def of_any(parts: Iterable[Reads]) -> Reads:
    """For what holds only if one of the parts does."""
    listed = list(parts)
    return joined(listed, frozenset.intersection(*(part.required for part in listed)) if listed else ())
