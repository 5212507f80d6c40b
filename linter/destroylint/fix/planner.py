"""The changes of one finding to edits, and how safe those are where they land."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.files.write import is_writable
from destroylint.fix.arguments import Setter
from destroylint.fix.dependencies import Dependencies, Link
from destroylint.fix.edits import AddAfter, AddKey, Edit, NoFixError, Replace
from destroylint.fix.kept import KeptValues
from destroylint.fix.render_json import render_json
from destroylint.hcl.parse import parse_file
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.syntax import Block
from destroylint.load.discovery.users import FileUsers
from destroylint.load.layout import TERRAGRUNT_SUFFIXES
from destroylint.policy.fixes import AddBlock, FixStep, SetArgument
from destroylint.policy.orders import MissingOrder
from destroylint.stack.edges import node_of
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack


class EditSet(NamedTuple):
    edits: list[Edit]
    risk: str  # why it is unsafe, whatever its policy says; empty if nothing speaks against it
    links: list[Link]  # if it does nothing but add these edges


class _Step(NamedTuple):
    edit: Edit
    risk: str = ""
    names: Block | None = None  # a block that the new text refers to
    link: Link | None = None


class Planner:
    def __init__(self, stack: Stack, users: FileUsers, is_secret: Callable[[Span], bool], keep: Sequence[str]) -> None:
        self._stack = stack
        self._users = users
        self._is_secret = is_secret
        self._dependencies = Dependencies(stack)
        self._kept = KeptValues(stack, keep)

    def plan(self, changes: Sequence[FixStep], weakens: bool) -> EditSet:
        """All of the changes or none: raises NoFixError."""
        steps = list(self._steps(changes, weakens))
        if not steps:
            raise NoFixError
        for edit in (step.edit for step in steps):
            # A Terragrunt file has values, but the blocks that stand for it are made up.
            if edit.span.file.path.name.endswith(TERRAGRUNT_SUFFIXES) and not isinstance(edit, Replace | AddKey):
                raise NoFixError
        risks = [step.risk for step in steps]
        for file, names in dict.fromkeys((step.edit.span.file, step.names) for step in steps):
            self._check_editable(file)
            risks.append(self._reach(file, names, weakens))
        links = [step.link for step in steps if step.link]
        edits = [step.edit for step in steps]
        for edit in (edit for edit in edits if edit.span.file.path.suffix == ".json"):
            render_json([edit])  # refuses what cannot be written there
        return EditSet(edits, next(filter(None, risks), ""), links if len(links) == len(edits) else [])

    def _steps(self, changes: Sequence[FixStep], weakens: bool) -> Iterator[_Step]:
        for change in changes:
            if isinstance(change, SetArgument):
                yield from self._new_value(change, weakens)
            elif isinstance(change, AddBlock):
                yield from self._new_block(change)
        edges = self._dependencies.add(change for change in changes if isinstance(change, MissingOrder))
        yield from (_Step(edge.edit, edge.risk, edge.target, edge.link) for edge in edges)

    def _new_value(self, change: SetArgument, weakens: bool) -> list[_Step]:
        _require_known(str(change.value))
        setter = Setter(change, self._is_secret)
        edits = setter.edits()
        if weakens:
            self._kept.check(change, edits)
        risk = "other things use the value too" if setter.shared else ""
        if change.path == ("lifecycle", "create_before_destroy"):
            risk = self._dependencies.spread(self._stack.graph.successors(node_of(change.instance.declaration)))
        return [_Step(edit, risk) for edit in edits]

    def _new_block(self, change: AddBlock) -> Iterator[_Step]:
        _require_known(change.text)
        beside = change.beside.declaration
        if beside.block.span.file.third_party:
            raise NoFixError("the block belongs inside a module that is not yours")
        try:
            blocks = parse_file(SourceFile(Path("main.tf"), change.text.encode())).blocks
        except HclError as error:
            raise NoFixError(f"the policy's block is not valid HCL ({error.message})") from None
        for block in blocks:
            key = ".".join(block.labels if block.type == "resource" else (block.type, *block.labels))
            if key in beside.module.config.resources:
                raise NoFixError(f"there is a {key} already")
            if block.type == "resource" and len(block.labels) == 2:
                new = Declaration("resource", beside.module, key, block, *block.labels)
                edges = (self._dependencies.add_to_new(each.declaration, new) for each in change.needed_by)
                yield from (_Step(edge.edit, edge.risk, block) for edge in edges)
        if beside.block.type in ("backend", "cloud"):
            raise NoFixError
        yield _Step(AddAfter(beside.block.span, change.text), names=beside.block)

    def _check_editable(self, file: SourceFile) -> None:
        files, shown = self._users.files, display_path(file.path)
        if file.third_party or files.kind(file.path) != "file":
            raise NoFixError
        if not is_writable(file.path):
            raise NoFixError(f"{shown} is read-only")
        trees = (self._users.tree(self._stack.directory), Path.cwd())
        if files.is_link(file.path) and not any(map(files.resolve(file.path).is_relative_to, trees)):
            raise NoFixError(f"{shown} is a link to a file outside the project")

    def _reach(self, file: SourceFile, names: Block | None, weakens: bool) -> str:
        """Why an edit to this file changes more than the finding's own resources, if it does."""
        root, shown = self._stack.directory, display_path(file.path)
        others = self._users.other_roots(file.path, root, thorough=weakens)
        values = None if file in self._readers else file.path
        if weakens and not (self._users.is_ephemeral(root, values) and self._users.are_ephemeral(others)):
            raise NoFixError(f"{shown} is also used by a stack that is not ephemeral")
        if self._users.is_linked(file.path):
            if names and names.span.file is not file:
                raise NoFixError(f"{shown} is linked, and its other users may lack {'.'.join(names.labels)}")
            return f"{shown} is linked, so the change reaches its other users"
        is_shared_values = file not in self._readers and not file.path.is_relative_to(root)
        return f"{shown} has other users" if others or self._readers[file] > 1 or is_shared_values else ""

    @cached_property
    def _readers(self) -> Counter[SourceFile]:
        """How many module calls read each file."""
        return Counter(file for module in self._stack.modules for file in module.config.files)


def _require_known(text: str) -> None:
    """A template prints these words in place of a value."""
    if "(sensitive)" in text or "(unknown)" in text:
        raise NoFixError("it needs a value that is sensitive or not known")
