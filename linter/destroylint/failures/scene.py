"""A root as it was when the run failed: what holds for it while it is destroyed, and where the log's addresses are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from destroylint.findings.locations import Locator
from destroylint.findings.secrets import secrets_of
from destroylint.policy.engine import Match, applies
from destroylint.policy.model.views import StackView
from destroylint.policy.policy import Policy
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.stack.addresses import without_keys
from destroylint.stack.changes import Change
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack


class Subject(NamedTuple):
    """A resource that the log names."""

    address: str  # with keys
    type: str
    block: Declaration | None = None  # in a module whose inside is not known, the part that was not read
    is_expanded: bool = False  # the code makes an instance with these very keys


class Scene:
    """`actions` are those of the log's plan. Unless it shows more than deletes, the whole root is being destroyed."""

    def __init__(self, project: Project, root: Root, policies: Sequence[Policy], actions: Mapping[str, str]) -> None:
        self._project, self._policies = project, policies
        self._root = replace(root, settings=replace(root.settings, ephemeral=True, permanent=None, keep=()))
        self.stack, self.problems = project.load(root)
        self.secrets = secrets_of(self.stack, project.catalogue.library.tables["secrets"])
        self.locator = Locator(self.stack)
        source = self.stack.root.unit_source
        self._prefix = f"{source.address}." if source else ""
        self._actions = {without_keys(address): action for address, action in actions.items()}
        self._otherwise = "delete" if set(actions.values()) <= {"delete"} else None

    @cached_property
    def as_run(self) -> EvaluatedRoot:
        """The log stands for a plan, of which only the actions are known."""
        self.stack.planned = True
        for block in self.stack.declarations("resource"):
            if action := self._actions.get(self.logged(block.address), self._otherwise):
                for instance in self.stack.instances(block):
                    change = instance.change = Change[Instance]()
                    change.action, change.code = action, instance
                    change.before = None if action == "create" else instance
                    change.after = None if action == "delete" else instance
        return self._evaluated(self.stack)

    @cached_property
    def as_written(self) -> EvaluatedRoot:
        """With no actions, so that a rule about a replacement holds too."""
        return self._evaluated(self._project.load(self._root)[0])

    def _evaluated(self, stack: Stack) -> EvaluatedRoot:
        evaluated = self._project.evaluate_stack(self._root, self._policies, stack, self.problems)
        # Without a cause, a finding sits on the line to change and not on an edit.
        return evaluated._replace(matches=[match._replace(cause=None) for match in evaluated.matches])

    def has_blocks_for(self, policy: Policy) -> bool:
        return applies(policy, self._views)

    @cached_property
    def _views(self) -> StackView:
        return StackView(self.stack, self._project.catalogue.library)

    def logged(self, address: str) -> str:
        """As Terraform knows it, without the made-up call of a unit's source."""
        return address.removeprefix(self._prefix)

    def subject(self, address: str) -> Subject:
        plain = without_keys(address)
        block = self._blocks.get(plain)
        if block is None:
            around = (each for each in self._unread if f"{self._prefix}{plain}".startswith(f"{each.address}."))
            return Subject(address, type_in(address), max(around, key=lambda each: len(each.address), default=None))
        return Subject(address, block.type, block, address in self._instances)

    def is_at(self, match: Match, file: str, line: int) -> bool:
        """Whether a line that the log quotes is in the block of a match."""
        span = match.reported.declaration.block.span
        return span.file.path == self.stack.root.directory / file.replace("\\", "/") and (
            span.line <= line <= span.file.position(span.end)[0]
        )

    @cached_property
    def _blocks(self) -> dict[str, Declaration]:
        blocks = (*self.stack.declarations("resource"), *self.stack.declarations("data"))
        return {self.logged(each.address): each for each in blocks}

    @cached_property
    def _instances(self) -> set[str]:
        return {self.logged(each.address) for block in self._blocks.values() for each in self.stack.instances(block)}

    @property
    def _unread(self) -> list[Declaration]:
        return self.stack.declarations("unread")


def type_in(address: str) -> str:
    return without_keys(address).split(".")[-2]
