"""The changes of one finding to edits, and how safe those are where they land."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.fix.blocks import NewBlocks
from destroylint.fix.dependencies import Dependencies, Link
from destroylint.fix.edits import AddKey, Edit, NoFixError, Replace
from destroylint.fix.render_json import render_json
from destroylint.fix.safety.effects import Effect, Effects, Update, Waits
from destroylint.fix.safety.kept import KeptThings
from destroylint.fix.safety.places import Places
from destroylint.fix.safety.surroundings import Surroundings, unread_code
from destroylint.fix.steps import Step
from destroylint.fix.values import NewValues
from destroylint.hcl.source import Span
from destroylint.load.layout import TERRAGRUNT_SUFFIXES
from destroylint.policy.fixes import AddBlock, DeclaredFix, FixStep, SetArgument
from destroylint.policy.orders import MissingOrder
from destroylint.project.project import EvaluatedRoot


class EditSet(NamedTuple):
    edits: list[Edit]
    risk: str  # why it is unsafe, whatever its policy says; empty if nothing speaks against it
    links: list[Link]  # if it does nothing but add these edges
    endangers: bool  # it weakens a protection, or can replace something


class Planner:
    """A new kind of change needs a class that makes its steps, and a line in `_steps`."""

    def __init__(self, evaluated: EvaluatedRoot, surroundings: Surroundings, is_secret: Callable[[Span], bool]) -> None:
        self._evaluated = evaluated
        self._around = surroundings
        self._dependencies = Dependencies(evaluated.stack)
        self._blocks = NewBlocks(evaluated.stack, self._dependencies)
        self._values = NewValues(evaluated, surroundings, is_secret, lambda: self._kept)
        self._effects = Effects(evaluated.stack)
        self._places = Places(evaluated, surroundings)

    def plan(self, changes: Sequence[FixStep], declared: DeclaredFix, is_note: bool) -> EditSet:
        """All of the changes or none: raises NoFixError."""
        steps = list(self._steps(changes, declared.weakens, is_note))
        if not steps:
            raise NoFixError
        effects = [step.effect for step in steps if step.effect]
        for step in steps:
            self._check(step, declared.weakens)
        # What any update can do is no news about a fix that is unsafe already.
        is_safe = declared.safety(ephemeral=True) == "safe"
        risk = next(filter(None, self._risks(steps, [e for e in effects if is_safe or not isinstance(e, Update)])), "")
        endangers = bool(risk or not is_safe) and bool(effects)
        for step in steps if endangers else ():
            self._check_disturbs_nothing_kept(step)
        links = [(e.node, target) for e in effects if isinstance(e, Waits) for target in e.targets]
        links = links if all(step.is_link for step in steps) else []
        return EditSet([step.edit for step in steps], risk, links, endangers or any(step.weakens for step in steps))

    def _steps(self, changes: Sequence[FixStep], weakens: bool, is_note: bool) -> Iterator[Step]:
        self._values.check_stored([change for change in changes if isinstance(change, SetArgument)])
        for change in changes:
            if isinstance(change, SetArgument):
                yield from self._values.steps(change, weakens, is_note)
            elif isinstance(change, AddBlock):
                if weakens:
                    self._kept.check_new_block(change.beside)
                yield from self._blocks.steps(change, weakens)
        yield from self._dependencies.add(change for change in changes if isinstance(change, MissingOrder))

    def _check(self, step: Step, needs_ephemeral: bool) -> None:
        """Raises NoFixError for a step that no flag allows."""
        edit, file = step.edit, step.edit.span.file
        # A Terragrunt file has values, but the blocks that stand for it are made up.
        if file.path.name.endswith(TERRAGRUNT_SUFFIXES) and not isinstance(edit, Replace | AddKey):
            raise NoFixError
        if step.effect:
            self._effects.refuse(step.effect)
        self._places.check_writable(file, step.names)
        if isinstance(step.effect, Waits) and self._unread:
            raise NoFixError(f"{self._unread.name} was not read, so a cycle cannot be ruled out")
        if step.weakens and self._unread:
            raise NoFixError(f"{self._unread.name} was not read, and may hold something that is kept")
        if needs_ephemeral:
            self._places.check_ephemeral(file)
        if step.weakens:
            self._places.check_kept_elsewhere(edit.span, step.weakens)
        if file.path.suffix == ".json":
            render_json([edit])  # refuses what cannot be written there

    def _check_disturbs_nothing_kept(self, step: Step) -> None:
        if not step.effect:
            return
        if self._around.is_thorough or self._effects.disturbs(step.effect):
            self._kept.check_effect(step.effect)
        if self._around.is_thorough:
            for _, keeps in self._around.keeping(step.edit.span.file.path, self._evaluated.root):
                keeps.check_effect(step.effect)

    def _risks(self, steps: Sequence[Step], effects: Sequence[Effect]) -> list[str]:
        files = dict.fromkeys(step.edit.span.file for step in steps)
        return [
            *(step.risk for step in steps),
            *map(self._effects.risk, effects),
            *(self._places.risk(file, effects) for file in files),
            f"{self._unread.name} was not read" if self._unread else "",
        ]

    @cached_property
    def _unread(self) -> Path | None:
        return unread_code(self._evaluated, self._around.project.loader.reader)

    @cached_property
    def _kept(self) -> KeptThings:
        return self._around.kept_in(self._evaluated)
