"""The graph of states dressed as a Stack, whose blocks are states, so that ordinary policies apply to it."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from destroylint.findings.secrets import secrets_of
from destroylint.hcl.scope import NoFiles
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.syntax import Block, Body
from destroylint.hcl.values import Value, lift, unknown
from destroylint.load.reader import Reader
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import as_value
from destroylint.policy.model.views import StackView
from destroylint.stack.config import ModuleConfig
from destroylint.stack.instances import Inputs, Instance
from destroylint.stack.lazy import LazyValues
from destroylint.stack.module import BlockKind, Declaration, Module
from destroylint.stack.stack import Stack
from destroylint.states.graph import StateGraph, StateLink, terragrunt_follows
from destroylint.states.summarising import shared_facts
from destroylint.states.summary import Hole, Place, Shared, StateSummary


class Spans:
    """Places in files that another process may have parsed."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def at(self, place: Place) -> Span:
        try:
            return Span(self._reader.source(place.path), place.start, place.end)
        except (HclError, OSError):  # reported with its root
            return Span(SourceFile(place.path, b""), 0, 0)


class StatesStack(Stack):
    """A state's address is its folder, relative to `base`. Selectors find only the states that were checked."""

    def __init__(self, states: StateGraph, base: Path, spans: Spans, library: Library, ephemeral: bool) -> None:
        super().__init__(Module(ModuleConfig(), base), Inputs({}, NoFiles()), {})
        self.views = StackView(self, library, ephemeral)
        self.views.printable = secrets_of(self).printable
        self.directories: dict[Declaration, Path] = {}
        self._library = library
        self._states = states
        self._spans = spans
        self._by_directory = {directory: self._instance(state) for directory, state in states.states.items()}
        self._declarations["state"] = [self._by_directory[each].declaration for each in states.checked]

    def declarations(self, kind: BlockKind) -> list[Declaration]:
        return self._declarations.get(kind, [])

    def destroyed_before(self, first: Declaration, then: Declaration) -> bool | None:
        return self._states.destroyed_before(self.directories[first], self.directories[then])

    def _instance(self, state: StateSummary) -> Instance:
        span = self._spans.at(state.place)
        address = Path(os.path.relpath(state.directory, self.directory)).as_posix()
        kind = "terragrunt" if state.is_unit else "terraform"
        block = Block(
            "state", (), span, Span(span.file, 0, len(span.file.data)) if state.is_unit else span, Body({}, [])
        )
        declaration = Declaration("state", self.root, address, block, kind, state.directory.name)
        instance = Instance(declaration, self.scopes(self.root)[0], "", {})
        makers = self._arguments(state)
        instance.arguments = LazyValues(makers, lambda name: makers[name](), lambda _: span, self.limits)
        self._instances[declaration] = [instance]
        self.directories[declaration] = state.directory
        return instance

    def _arguments(self, state: StateSummary) -> dict[str, Callable[[], Value]]:
        graph, directory, guard = self._states, state.directory, state.prevent_destroy_place

        def shared(name: str) -> Callable[[], Value]:
            return lambda: Value(list(map(self._shared, state.shared.get(name, ()))))

        return {
            "backend": lambda: _lifted(state.addresses[0][0] if state.addresses else Hole()),
            "prevent_destroy": lambda: as_value(state.prevent_destroy).at(guard and self._spans.at(guard)),
            "excluded": lambda: as_value(state.excluded),
            "kept": lambda: as_value(state.kept),
            "links": lambda: Value(list(map(self._link, graph.links[directory]))),
            "dependencies": lambda: Value(list(map(self._state, graph.needed_by(directory, terragrunt_follows)))),
            "cycle": lambda: Value(list(map(self._link, graph.cycles.get(directory, ())))),
            **{name: shared(name) for name in shared_facts(self._library)},
        }

    def _state(self, directory: Path) -> Value:
        return self.views.of(self._by_directory[directory]).value

    def _link(self, link: StateLink) -> Value:
        return Value({"state": self._state(link.target), "kind": Value(link.kind)}, self._spans.at(link.place))

    def _shared(self, shared: Shared) -> Value:
        return Value({"address": Value(shared.address), "value": _lifted(shared.value)}, self._spans.at(shared.place))


def _lifted(plain: object) -> Value:
    if isinstance(plain, Hole):
        return unknown(symbol=plain.symbol)
    if isinstance(plain, dict):
        return Value({key: _lifted(item) for key, item in plain.items()})
    return Value(list(map(_lifted, plain))) if isinstance(plain, list) else lift(plain)
