"""One tree of modules from the code and the plan: the code where it was read, and the plan for all the rest."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from destroylint.hcl.syntax import Block
from destroylint.load.plan.configuration import Transcriber
from destroylint.load.plan.document import Plan
from destroylint.load.sources import is_local, parse_source
from destroylint.stack.config import ModuleConfig, nested
from destroylint.stack.module import Module, Provenance


class PlannedTree:
    def __init__(self, plan: Plan, code: Module | None, directory: Path) -> None:
        self._plan = plan
        self._directory = directory
        self.transcribed: set[Block] = set()  # known from the plan's configuration only
        self.undeclared: set[Block] = set()  # in the plan's changes, and in no configuration
        self.supplied: list[Module] = []  # calls in the code whose source was not there, and is in the plan
        self.differences: list[str] = []  # addresses that only one of the code and the plan's configuration has
        self._children: dict[tuple[str, ...], dict[str, None]] = {}
        for path in plan.blocks:
            for depth, name in enumerate(path):
                self._children.setdefault(path[:depth], {})[name] = None
        self.root = Module(ModuleConfig(), directory)
        self._fill(self.root, (), code, plan.root)

    def _fill(
        self, module: Module, path: tuple[str, ...], code: Module | None, shown: Mapping[str, Any] | None
    ) -> None:
        plan = self._plan
        transcriber = Transcriber(plan, plan.third_party_span if module.remote_call else plan.own_span)
        if code and code.is_partial and shown is not None:
            self.supplied.append(code)
            config = _with_lifecycles(self._transcribe(transcriber, shown, module), code.config)
            code = None
        elif code:
            # The calls of a module share its configuration, and what the plan adds is for this call only.
            config = replace(code.config, resources=dict(code.config.resources), calls=dict(code.config.calls))
            if shown is not None and (differences := _blocks_of(config) ^ blocks_shown(shown)):
                self.differences += sorted(map(module.qualify, differences))
                planned = self._transcribe(transcriber, shown, module)
                config.resources = planned.resources | config.resources
                config.calls = planned.calls | config.calls
                config.locals = planned.locals | config.locals
        else:
            config = self._transcribe(transcriber, shown or {}, module)
        module.config = config
        self._add_undeclared(module, path, transcriber)
        calls = (shown or {}).get("module_calls") or {}
        for name, call in config.calls.items():
            child, entry = code.children.get(name) if code else None, calls.get(name, {})
            module.children[name] = self._child(module, call, child, entry)
            self._fill(module.children[name], (*path, name), child, entry.get("module"))

    def _transcribe(self, transcriber: Transcriber, shown: Mapping[str, Any], module: Module) -> ModuleConfig:
        config = transcriber.module(shown, module.address)
        self.transcribed.update(config.resources.values())
        return config

    def _add_undeclared(self, module: Module, path: tuple[str, ...], transcriber: Transcriber) -> None:
        config = module.config
        for key in self._plan.blocks.get(path, ()):
            if key not in config.resources and key.count(".") == 1:
                config.resources[key] = self._undeclared(module, key, transcriber.block("resource", key.split("."), {}))
        for name in self._children.get(path, ()):
            if name not in config.calls:
                config.calls[name] = self._undeclared(module, f"module.{name}", transcriber.block("module", [name], {}))

    def _undeclared(self, module: Module, key: str, block: Block) -> Block:
        """It is shown at the nearest line that the code still has: its `removed` block, or its module's call."""
        removed = (each.block for each in module.declare("removed") if each.key == key)
        block.header = block.span = (next(removed, None) or module.call or block).header
        self.undeclared.add(block)
        return block

    def _child(self, parent: Module, call: Block, code: Module | None, entry: Mapping[str, Any]) -> Module:
        source = entry.get("source") or ""
        local = not source or is_local(source)
        provenance: Provenance = "local" if local else "downloaded"
        if code is None:
            source = source if local else str(parse_source(source))
            version = str(entry.get("version_constraint") or "")
            return Module(ModuleConfig(), self._directory, parent, call, provenance, source, version)
        if not code.is_partial or entry.get("module") is None:
            provenance = code.provenance
        return Module(ModuleConfig(), code.directory, parent, call, provenance, code.source, code.version)


def blocks_shown(module: Mapping[str, Any]) -> set[str]:
    """The managed resources and the calls of one module in a plan's configuration."""
    resources = (entry["address"] for entry in module.get("resources") or ())
    return {key for key in resources if key.count(".") == 1} | {f"module.{n}" for n in module.get("module_calls") or ()}


def _blocks_of(config: ModuleConfig) -> set[str]:
    return {key for key in config.resources if key.count(".") == 1} | {f"module.{name}" for name in config.calls}


def is_code_of(plan: Plan, config: ModuleConfig) -> bool:
    """Whether a directory declares the resources and calls that the plan was made from."""
    if plan.root is None:
        return not _blocks_of(config).isdisjoint(plan.blocks.get((), ()))
    return bool(config.files) and _blocks_of(config) == blocks_shown(plan.root)


def _with_lifecycles(config: ModuleConfig, stand_in: ModuleConfig) -> ModuleConfig:
    """A stand-in knows the one thing about its resources that a plan does not."""
    for key in config.resources.keys() & stand_in.resources.keys():
        config.resources[key].body.blocks.extend(nested(stand_in.resources[key].body, "lifecycle"))
    return config
