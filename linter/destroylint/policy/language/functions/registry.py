"""The table of functions."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from destroylint.hcl.values import Value
from destroylint.policy.model.query import Keys

Implementation: TypeAlias = Callable[..., Value]


class Function(NamedTuple):
    """In a signature, `role`, `table`, `range`, `regex` and `&expression` are checked at load. `...` repeats."""

    signature: str
    implementation: Implementation
    takes_bindings: bool
    join_keys: tuple[Keys, Keys] | None  # the function is false unless its two arguments share a key
    is_lazy: bool  # it is given functions that evaluate its arguments

    def kinds(self, count: int) -> list[str] | None:
        """What each of this many arguments is, or None if the count is wrong."""
        kinds = self.signature.split(", ")
        if kinds[-1] == "...":
            kinds = kinds[:-1] + [kinds[-2]] * (count - len(kinds) + 1)
        return kinds if len(kinds) == count else None


FUNCTIONS: dict[str, Function] = {}


def function(
    declaration: str, takes_bindings: bool = False, join_keys: tuple[Keys, Keys] | None = None, is_lazy: bool = False
) -> Callable[[Implementation], Implementation]:
    name, _, signature = declaration.removesuffix(")").partition("(")

    def register(implementation: Implementation) -> Implementation:
        FUNCTIONS[name] = Function(signature, implementation, takes_bindings, join_keys, is_lazy)
        return implementation

    return register
