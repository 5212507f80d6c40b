"""A root's lifetime, from its settings or else its names."""

from __future__ import annotations

from collections.abc import Mapping

from destroylint.hcl.values import Unknown
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.views import StackView
from destroylint.settings.root import RootSettings
from destroylint.stack.lifetime import EPHEMERAL, PERMANENT, UNDECLARED, Lifetime, production_word
from destroylint.stack.stack import Stack


def lifetime_of(settings: RootSettings, names: Mapping[str, str]) -> Lifetime:
    if settings.ephemeral:
        return EPHEMERAL
    if settings.permanent is not None:
        return PERMANENT if settings.permanent else UNDECLARED
    for place, name in names.items():
        if word := production_word(name):
            return Lifetime("permanent", f"its {place} has the word '{word}'")
    return UNDECLARED


def names_of(stack: Stack, settings: RootSettings, path: str, library: Library) -> dict[str, str]:
    """By where they stand. `path` starts at the repository's top."""
    names = {"path": path, "environment": settings.environment}
    views = StackView(stack, library)
    for backend in (each for block in stack.declarations("backend") for each in stack.instances(block)):
        for key in as_list(field(views.of(backend)["facts"], "state_address"))[1:][-1:]:
            parts = key.data.parts if isinstance(key.data, Unknown) else [key.data]
            names["backend key"] = "/".join(part for part in parts if isinstance(part, str))
    return names
