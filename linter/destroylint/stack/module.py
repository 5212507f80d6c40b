"""The tree of module calls and what each declares, before `count` and `for_each` are expanded."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block
from destroylint.stack.config import ModuleConfig, keyword

# Where a module's source came from. An unread module has an empty configuration.
Provenance: TypeAlias = Literal["local", "downloaded", "stand-in", "unread"]
# "unread" stands for whatever we cannot see in an unread module, or beyond a stand-in. A state is a whole root.
# The last three exist only where a change since a base revision has something to say of them.
BlockKind: TypeAlias = Literal[
    "resource", "data", "ephemeral", "module", "provider", "output", "backend", "removed", "unread", "state",
    "root", "moved", "allow_destroy",
]  # fmt: skip

UNREAD_KEY = "(unread)"
# A Terragrunt unit reaches a remote source through a made-up call, whose address is `terraform.source`.
UNIT_SOURCE = "source"
CALL_META_ARGUMENTS = frozenset({"source", "version", "count", "for_each", "providers", "depends_on"})


class Module:
    """The root module, or one call of a module."""

    assumed_version = ""  # what its caller asks for, if a folder was read that may hold another

    def __init__(
        self,
        config: ModuleConfig,
        directory: Path,
        parent: Module | None = None,
        call: Block | None = None,
        provenance: Provenance = "local",
        source: str = "",
        version: str = "",
    ) -> None:
        self.config = config
        self.directory = directory
        self.parent = parent
        self.call = call
        self.provenance = provenance
        self.source = source
        self.version = version  # the constraint, the git tag or the downloaded version
        self.name = call.labels[0] if call else ""
        self.key = f"{call.type}.{self.name}" if call else ""  # its address inside its caller
        self.address: str = parent.qualify(self.key) if parent else ""
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[str, Module] = {}
        # The call that the user wrote, if this module is not theirs.
        self.remote_call: Module | None = (parent and parent.remote_call) or (None if provenance == "local" else self)

    def qualify(self, key: str) -> str:
        return f"{self.address}.{key}" if self.address else key

    @property
    def is_partial(self) -> bool:
        """A unit's source always is: Terraform knows what is in it by other addresses than we do."""
        return self.provenance in ("stand-in", "unread") or (self.call is not None and self.call.type != "module")

    @property
    def unit_source(self) -> Module | None:
        """The remote source onto which a unit's own files are copied, so that they can refer to what is in it."""
        child = self.children.get(UNIT_SOURCE)
        return child if child and child.call and child.call.type != "module" else None

    def walk(self) -> Iterator[Module]:
        """This module and all below it."""
        pending = [self]
        while pending:
            module = pending.pop()
            yield module
            pending.extend(reversed(module.children.values()))

    def ancestry(self) -> Iterator[Module]:
        """This module, then its caller, up to the root."""
        module: Module | None = self
        while module:
            yield module
            module = module.parent

    @cached_property
    def resources(self) -> dict[str, Declaration]:
        """Managed, data and ephemeral resources, and the part that was not read."""
        found = {}
        for key, block in self.config.resources.items():
            kind: BlockKind = (
                "data" if block.type == "data" else "resource" if block.type == "resource" else "ephemeral"
            )
            found[key] = Declaration(kind, self, key, block, *block.labels)
        if self.call and self.is_partial:
            found[UNREAD_KEY] = Declaration("unread", self, UNREAD_KEY, self.call, "", self.name)
        return found

    @cached_property
    def providers(self) -> dict[str, Declaration]:
        return {
            key: Declaration("provider", self, f"provider.{key}", block, block.labels[0], key)
            for key, block in self.config.providers.items()
        }

    def declare(self, kind: BlockKind) -> Iterator[Declaration]:
        """New declarations for the kinds that nothing refers to by identity. The Stack keeps them."""
        if kind == "module":
            for name, child in self.children.items():
                yield Declaration(kind, self, child.key, self.config.calls[name], child.source, name)
        elif kind == "output":
            for name, block in self.config.outputs.items():
                yield Declaration(kind, self, f"output.{name}", block, "", name)
        elif kind == "backend" and not self.parent and (backend := self.config.backend):
            backend_type = backend.labels[0] if backend.labels else backend.type
            yield Declaration(kind, self, f"backend.{backend_type}", backend, backend_type, backend_type)
        elif kind == "removed":
            for block in self.config.removed:
                if target := keyword(block.body, "from"):
                    *_, resource_type, name = ["", *target.split(".")]
                    yield Declaration(kind, self, target, block, resource_type, name)


class Declaration:
    """One block in one module call."""

    __slots__ = ("block", "key", "kind", "module", "name", "type")

    def __init__(self, kind: BlockKind, module: Module, key: str, block: Block, type: str, name: str) -> None:
        self.kind = kind
        self.module = module
        self.key = key  # its address inside the module
        self.block = block
        self.type = type
        self.name = name

    @property
    def address(self) -> str:
        return self.module.address if self.kind == "unread" else self.module.qualify(self.key)

    @property
    def user_address(self) -> str:
        """Inside a remote module, the call that the user wrote."""
        remote = self.module.remote_call
        return remote.address if remote else self.address

    @property
    def user_block(self) -> Block:
        remote = self.module.remote_call
        return remote.call if remote and remote.call else self.block

    @property
    def user_span(self) -> Span:
        return self.user_block.header
