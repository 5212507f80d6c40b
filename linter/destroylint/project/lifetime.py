"""A root's lifetime, from its settings or else its names."""

from __future__ import annotations

from collections.abc import Iterator

from destroylint.hcl.values import Unknown
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.views import StackView
from destroylint.settings.root import RootSettings
from destroylint.stack.lifetime import EPHEMERAL, PERMANENT, UNDECLARED, Lifetime, production_word
from destroylint.stack.stack import Stack


def lifetime_of(stack: Stack, settings: RootSettings, path: str, library: Library) -> Lifetime:
    """`path` starts at the repository's top."""
    if settings.ephemeral:
        return EPHEMERAL
    if settings.permanent is not None:
        return PERMANENT if settings.permanent else UNDECLARED
    for place, name in _names(stack, settings, path, library):
        if word := production_word(name):
            return Lifetime("permanent", f"its {place} has the word '{word}'")
    return UNDECLARED


def _names(stack: Stack, settings: RootSettings, path: str, library: Library) -> Iterator[tuple[str, str]]:
    yield "path", path
    yield "environment", settings.environment
    views = StackView(stack, library)
    for backend in (each for block in stack.declarations("backend") for each in stack.instances(block)):
        for key in as_list(field(views.of(backend)["facts"], "state_address"))[1:][-1:]:
            parts = key.data.parts if isinstance(key.data, Unknown) else [key.data]
            yield "backend key", "/".join(part for part in parts if isinstance(part, str))
