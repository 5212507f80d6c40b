"""All that a module's files declare, also what an override replaces and what Terragrunt's files hold."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

from destroylint.hcl.source import HclError, SourceFile
from destroylint.hcl.syntax import Attribute, Block, Body
from destroylint.load.layout import CONFIG_SUFFIXES, is_override
from destroylint.load.reader import parse_body
from destroylint.stack.config import ModuleConfig
from destroylint.stack.module import Module

Entries: TypeAlias = dict[str, list[Block | Attribute]]  # by how an expression refers to them


class Code:
    def __init__(self) -> None:
        self._entries: dict[ModuleConfig, Entries] = {}

    def of(self, module: Module) -> Entries:
        config = module.config
        if config not in self._entries:
            entries = self._entries[config] = {}
            blocks = [*config.variables.values(), *config.outputs.values(), *config.resources.values()]
            blocks += (*config.calls.values(), *config.providers.values(), *config.settings, *config.removed)
            found = [*keyed(Body({}, blocks)), *((f"local.{name}", each) for name, each in config.locals.items())]
            overridden = any(is_override(file.path.name) and not file.third_party for file in config.files)
            for file in config.files:
                if overridden or not file.path.name.endswith(CONFIG_SUFFIXES):
                    found += keyed(body_of(file))
            for key, entry in found:
                entries.setdefault(key, []).append(entry)
        return self._entries[config]

    def blocks(self, module: Module, key: str) -> list[Block]:
        return [each for each in self.of(module).get(key, ()) if isinstance(each, Block)]


def body_of(file: SourceFile) -> Body:
    with suppress(HclError):  # a file that was read as text
        return parse_body(file)
    return Body({}, [])


def keyed(body: Body) -> Iterator[tuple[str, Block | Attribute]]:
    yield from body.attributes.items()
    for block in body.blocks:
        if block.type == "locals":
            yield from ((f"local.{name}", each) for name, each in block.body.attributes.items())
        else:
            prefix = {"resource": [], "variable": ["var"]}.get(block.type, [block.type])
            yield ".".join([*prefix, *block.labels]), block
