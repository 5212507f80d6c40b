"""A root to its summary. What identifies a state, and what states share, is said by facts in YAML."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from destroylint.hcl.source import Span
from destroylint.hcl.text import known_text, parts_of
from destroylint.hcl.unknowns import options_of
from destroylint.hcl.values import SENSITIVE, OpenObject, Unknown, Value
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.query import Bindings
from destroylint.policy.model.views import BlockView, StackView
from destroylint.project.options import Root
from destroylint.stack.addresses import covers
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack
from destroylint.stack.unit import GLOBAL_SYMBOL, UnitStack, kept_patterns
from destroylint.states.summary import Hole, Place, Read, Shared, StateAddress, StateSummary, summary_of_unit

SHARED_PREFIX = "shared_"
_ADDRESS_FACT = "state_address"
_LOCAL_BACKEND = "local"
_DEFAULT_STATE = (_LOCAL_BACKEND, "terraform.tfstate")
_DEEPEST = 8


def summarise(root: Root, stack: Stack, library: Library) -> StateSummary | None:
    """None if no file of the root could be read."""
    config, directory = stack.root.config, stack.directory
    if isinstance(stack, UnitStack):
        summary = summary_of_unit(stack.unit)
    elif config.files:
        summary = StateSummary(
            directory, Place.of(config.backend.header if config.backend else Span(config.files[0], 0, 0))
        )
    else:
        return None
    keep = kept_patterns(stack, root.settings.keep)
    views = StackView(stack, library, root.settings.ephemeral, keep)
    addresses, reads = [] if config.backend else [_resolved(_DEFAULT_STATE, directory)], []
    for declaration, value in _values(views, library, _ADDRESS_FACT):
        address = _resolved(tuple(map(_setting, as_list(value))) or (Hole(),), directory)
        if declaration.kind == "backend":
            addresses.append(address)
        else:
            last = (
                option for each in as_list(value)[-1:] if SENSITIVE not in each.marks for option in options_of(each)
            )
            hints = [known_text(each) or "" for each in last]
            reads.append(Read(address, Place.of(declaration.user_span), " ".join(hints)))
    blocks = (*stack.declarations("resource"), *stack.declarations("unread"))
    instances = (each for block in blocks for each in stack.instances(block))
    return replace(
        summary,
        addresses=tuple(addresses),
        reads=tuple(dict.fromkeys(reads)),
        declared=root.settings.depends_on,
        ephemeral=root.settings.ephemeral,
        kept=bool(keep) and any(covers(pattern, each.address) for each in instances for pattern in keep),
        shared=_shared(views, library) if summary.is_unit or config.backend or reads else {},
    )


def shared_facts(library: Library) -> list[str]:
    return [name for name in library.names("facts") if name.startswith(SHARED_PREFIX)]


def _shared(views: StackView, library: Library) -> dict[str, tuple[Shared, ...]]:
    return {
        name: tuple(
            Shared(declaration.user_address, _plain(value), Place.of(declaration.user_span))
            for declaration, value in _values(views, library, name)
        )
        for name in shared_facts(library)
    }


def _values(views: StackView, library: Library, fact: str) -> Iterator[tuple[Declaration, Value]]:
    """For each block that a case of the fact certainly selects."""
    bindings = Bindings(views, {})
    cases = library.fact(fact).cases
    for view in dict.fromkeys(view for case, _ in cases for view, verdict in case.find(bindings) if verdict):
        if view.instance:
            yield view.instance.declaration, field(view["facts"], fact)


def _setting(value: Value) -> str | Hole:
    """One that is not written comes from `-backend-config`."""
    plain = _plain(value)
    return plain if isinstance(plain, str | Hole) else Hole()


def _resolved(address: StateAddress, directory: Path) -> StateAddress:
    match address:
        case (kind, str(path)) if kind == _LOCAL_BACKEND:
            return kind, os.path.normpath(directory / path)
    return address


def _plain(value: Value, depth: int = 0) -> object:
    data = value.data
    if SENSITIVE in value.marks or depth > _DEEPEST or isinstance(data, OpenObject):
        return Hole()
    if isinstance(data, Unknown):
        return Hole(_global_symbol(value))
    if isinstance(data, BlockView):
        return str(data)
    if isinstance(data, list):
        return [_plain(item, depth + 1) for item in data]
    return {key: _plain(item, depth + 1) for key, item in data.items()} if isinstance(data, Mapping) else data


def _global_symbol(value: Value) -> str | None:
    """Any other symbol, such as `var.name`, means something else in each root."""
    pieces = []
    for part in parts_of(value):
        symbol = part.data.symbol if isinstance(part, Value) and isinstance(part.data, Unknown) else None
        if not (isinstance(part, str) or (symbol and symbol.startswith(GLOBAL_SYMBOL))):
            return None
        pieces.append(symbol or repr(part))
    return "+".join(pieces)
