"""How long a root lives, which decides how much its maintainers care about a destroy."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple, Protocol, TypeAlias

_PRODUCTION = ("prod", "production", "prd")
_NEGATING = ("non", "pre")

# A protection that the author wrote, a refusal by default that protects data, or neither.
Nature: TypeAlias = Literal["protection", "refusal", "accident"]


class Lifetime(NamedTuple):
    kind: Literal["ephemeral", "undeclared", "permanent"] = "undeclared"
    reason: str = ""  # reads well after "because"

    @property
    def is_ephemeral(self) -> bool:
        return self.kind == "ephemeral"

    @property
    def is_permanent(self) -> bool:
        return self.kind == "permanent"


UNDECLARED = Lifetime()
EPHEMERAL = Lifetime("ephemeral", "the settings or --ephemeral say so")
PERMANENT = Lifetime("permanent", "the settings say so")


class Signs(Protocol):
    """Why a root of no declared lifetime may get destroyed, and why it may stay. Empty if nothing suggests it."""

    @property
    def of_destroy(self) -> str: ...

    @property
    def of_staying(self) -> str: ...


class UnseenSigns(NamedTuple):
    of_destroy: str = "nothing is known of its use"
    of_staying: str = ""


def words_in(name: str) -> list[str]:
    """`euProd-02` is eu and prod."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def production_word(name: str) -> str | None:
    words = words_in(name)
    pairs = zip(["", *words], words, strict=False)
    return next((word for before, word in pairs if word in _PRODUCTION and before not in _NEGATING), None)
