"""A judged stack and the user's wishes to the Teardown of one root."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from destroylint.errors import UsageError, did_you_mean
from destroylint.paths import display_path
from destroylint.policy.subjects import Subjects
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.edges import node_of
from destroylint.stack.instance import Instance
from destroylint.stack.module import Declaration
from destroylint.teardown.forgetting import Forgotten, unseen
from destroylint.teardown.keeping import Kept
from destroylint.teardown.knowledge import Knowledge
from destroylint.teardown.plan import Entry, Preparation, Teardown, Tool, Variables
from destroylint.teardown.stages import Staging, stage
from destroylint.teardown.units import MissingEdge, Units

# Steps come in pairs, unless the last is a wildcard.
_ADDRESS = re.compile(r"([\w*-]+\.[\w*-]+\.)*([\w*-]+\.[\w*-]+|[\w*-]*\*)|(.+\.)?data\.[\w*-]+\.[\w*-]+")


class Wishes(NamedTuple):
    tool: Tool
    keep: Sequence[str] = ()
    forget: Sequence[str] = ()
    variables: Variables = Variables()


class Planner:
    """Raises UsageError when a wish cannot be followed safely. The settings' `keep` comes with the subjects."""

    def __init__(self, subjects: Subjects, wishes: Wishes, missing: Iterable[MissingEdge]) -> None:
        self._stack = subjects.stack
        self._wishes = wishes
        self._units = Units(self._stack, missing)
        self._knowledge = Knowledge(subjects)
        self._kept = Kept(self._units, self._knowledge.bonds())
        self._forgotten = Forgotten(self._units, self._knowledge)
        self._cautions: list[str] = []
        self._unlisted: set[Declaration] = set()  # no instances now; if the state has some, the script stops

        for pattern in wishes.forget:
            self._require(pattern, "forget", removed_too=False)
            self._forgotten.add(pattern)
        self._keep_named(subjects.keep)
        self._keep_protected()
        self._kept.settle()
        self._check_wishes(subjects.keep)
        self._removed_kept, self._removed_doomed = self._sort_removed(subjects.keep)
        if self._kept.touched or self._unlisted or self._removed_kept:
            self._unlisted |= {part for part in self._knowledge.parts if not self._stack.instances(part)}

    def teardown(self, preparations: Iterable[tuple[Instance, Preparation]]) -> Teardown:
        doomed = {unit: entries for unit in self._units if (entries := self._doomed_entries(unit))}
        present = dict.fromkeys(unit for unit in doomed if self._stack.instances(unit))
        controllers = {
            self._units.unit_of(block)
            for block in self._units.blocks
            if any(self._knowledge.has_role(each, "cloud-resource-controller") for each in self._stack.instances(block))
        }
        staging = stage(self._units, present, controllers)
        stages = self._staged_entries(staging, doomed)
        due = [preparation for instance, preparation in preparations if self._is_doomed(instance)]
        abandoned = {unit.address: why for unit, why in self._forgotten.needs() if unit in present}
        return Teardown(
            directory=self._stack.directory,
            tool=self._wishes.tool,
            variables=self._wishes.variables,
            kept=(*self._kept_entries(), *self._removed_kept),
            forgotten=tuple(self._forgotten_entries()),
            abandoned=tuple(Entry(*pair) for pair in sorted(abandoned.items())),
            stages=tuple(map(tuple, stages)),
            preparations=tuple(dict.fromkeys([*due, *self._waits(staging, controllers)])),
            cautions=tuple(dict.fromkeys([*self._cautions, *self._forgotten.cautions, *self._doubts(staging)])),
            state_stores=tuple(self._knowledge.state_stores),
        )

    def _names_something(self, pattern: str, removed_too: bool = True) -> bool:
        removed = self._stack.declarations("removed") if removed_too else ()
        return (
            any(named != [] for _, named in self._units.named_by(pattern))
            or bool(self._units.sealed_calls_entered_by(pattern))
            or any(_overlaps(pattern, block.address) for block in removed)
        )

    def _require(self, pattern: str, verb: str, removed_too: bool = True) -> None:
        if not _ADDRESS.fullmatch(without_keys(pattern)):
            raise UsageError(f"cannot {verb} '{pattern}': write an address as TYPE.NAME or module.NAME. NAME can be *")
        if not self._names_something(pattern, removed_too):
            known = [*(unit.address for unit in self._units), *(module.address for module in self._stack.modules)]
            hint = did_you_mean(pattern, known)
            if any(self._units.named_by(pattern)):
                hint = " With these variables the block has no such instance."
            root = display_path(self._stack.directory)
            root = "this root" if root == "." else root
            raise UsageError(f"cannot {verb} {pattern}: there is no such managed resource in {root}.{hint}")

    def _keep_named(self, settings: Sequence[str]) -> None:
        for pattern in self._wishes.keep:
            self._require(pattern, "keep")
        for pattern in settings:
            if not self._names_something(pattern):  # it may be meant for another root
                self._cautions.append(f"The settings keep {pattern}, which names nothing in this root.")
        for patterns, reason in ((self._wishes.keep, "named by --keep"), (settings, "under `keep` in the settings")):
            for block, named in (found for pattern in patterns for found in self._units.named_by(pattern)):
                unit = self._units.unit_of(block)
                if named is None:
                    self._kept.add_unit(unit, reason)
                    continue
                self._kept.touch(unit, reason)
                for instance in named:
                    self._kept.add(self._units.owner(instance), reason)

    def _keep_protected(self) -> None:
        for instance in self._knowledge.own_backend():
            self._kept.add(self._units.owner(instance), "the backend of this very state")
        for block in self._stack.declarations("resource"):
            instances = self._stack.instances(block)
            if not instances and self._is_protected(self._stack.representative(block)):
                self._unlisted.add(block)
            for instance in filter(self._is_protected, instances):
                if instance not in self._forgotten.instances:
                    self._kept.add(self._units.owner(instance), "has prevent_destroy")

    def _is_protected(self, instance: Instance) -> bool:
        return self._knowledge.has_role(instance, "protected") is not False

    def _check_wishes(self, settings: Sequence[str]) -> None:
        for pattern in (*self._wishes.keep, *settings):
            seen = {self._units.unit_of(block) for block, named in self._units.named_by(pattern) if named != []}
            for call in self._units.sealed_calls_entered_by(pattern):
                if call not in seen and call not in self._kept.whole and self._stack.instances(call):
                    raise UsageError(f"cannot keep {pattern}: {unseen(call)} Or keep all of {call.address}.")
        for instance in self._forgotten.instances:
            if reason := self._kept.instances.get(instance):
                raise UsageError(f"cannot forget {instance.declaration.address}, because it stays: {reason}")

    def _sort_removed(self, settings: Sequence[str]) -> tuple[list[Entry], list[Entry]]:
        kept, doomed = [], []
        for block in self._stack.declarations("removed"):
            flag = lifecycle_attribute(block.block, "destroy")
            # Without the flag Terraform deletes, and OpenTofu does not.
            destroys = written_name(flag.expression) == "true" if flag else self._wishes.tool == "terraform"
            address = without_keys(block.address)
            if not destroys:
                kept.append(Entry(address, "a `removed` block spares it"))
            elif any(_overlaps(pattern, address) for pattern in (*self._wishes.keep, *settings)):
                kept.append(Entry(address, "named to be kept, though in a `removed` block"))
            else:
                doomed.append(Entry(address, "in a `removed` block"))
        return kept, doomed

    def _is_doomed(self, instance: Instance) -> bool:
        owner = self._units.owner(instance)
        return owner not in self._kept.instances and owner not in self._forgotten.instances

    def _kept_entries(self) -> Iterator[Entry]:
        """What was named comes first, and each of the others after what holds it."""
        by_unit: dict[Declaration, list[Entry]] = {}
        for instance, reason in self._kept.instances.items():
            by_unit.setdefault(instance.declaration, []).append(Entry(instance.address, reason))
        for unit, entries in by_unit.items():
            if unit in self._kept.whole or len(entries) == len(self._stack.instances(unit)):
                reason = self._kept.whole.get(unit, entries[0].reason)
                yield Entry(unit.address, reason + ("; the call stays whole" if unit.kind == "unread" else ""))
            else:
                yield from entries
        for unit, reason in self._kept.whole.items():
            if unit not in by_unit:
                yield Entry(unit.address, f"{reason}; no instances with these variables")

    def _forgotten_entries(self) -> Iterator[Entry]:
        whole = self._forgotten.whole - self._kept.touched
        yield from sorted(Entry(unit.address) for unit in whole)
        yield from (Entry(each.address) for each in self._forgotten.instances if each.declaration not in whole)

    def _doomed_entries(self, unit: Declaration) -> list[str]:
        if unit in self._kept.touched or unit in self._unlisted or unit in self._forgotten.touched:
            return [each.address for each in self._stack.instances(unit) if self._is_doomed(each)]
        return [unit.address]

    def _staged_entries(self, staging: Staging, doomed: dict[Declaration, list[str]]) -> list[list[Entry]]:
        reasons = {edge.first: f"before {edge.then.address} ({edge.rule})" for edge in staging.honoured}
        stages = [
            sorted(Entry(address, reasons.get(unit, "")) for unit in units for address in doomed[unit])
            for units in staging.stages
        ]
        if self._removed_doomed and not stages:
            stages.append([])
        if stages:
            absent = (unit.address for unit in doomed if not self._stack.instances(unit))
            stages[-1] += self._removed_doomed
            stages[-1] += (Entry(address, "no instances with these variables") for address in sorted(absent))
        return stages

    def _waits(self, staging: Staging, controllers: set[Declaration]) -> Iterator[Preparation]:
        """A stage is of no use if it ends before the controller has done its work."""
        consumers = {edge.first for edge in staging.honoured if edge.then in controllers}
        for block in self._units.blocks:
            instances = self._stack.instances(block) if self._units.unit_of(block) in consumers else ()
            if any(self._knowledge.has_role(each, "hasty-owner") for each in instances):
                change = "Make its delete wait. As it is, its controller can go while it is still cleaning up."
                yield Preparation(block.user_address, change)

    def _doubts(self, staging: Staging) -> Iterator[str]:
        for first, then, rule in staging.impossible:
            where = f"inside {first.address}" if first is then else f"{first.address} before {then.address}"
            yield f"Stages cannot give the order that {rule} asks for: {where}."
        for call in self._units:
            if call.module.provenance == "unread" and any(map(self._is_doomed, self._stack.instances(call))):
                near = (self._units.by_node.get(need.target) for need in self._units.needs(node_of(call)))
                kept = ", ".join(sorted({unit.address for unit in near if unit and unit in self._kept.touched}))
                also = f", even what configures {kept}" if kept else ""
                yield f"{call.address} was not read. All in it is deleted{also}. To have it read, run init."


def _overlaps(pattern: str, address: str) -> bool:
    """Whether a pattern names the target of a `removed` block, or something in it."""
    pattern, address = without_keys(pattern), without_keys(address)
    return covers(".".join(pattern.split(".")[: address.count(".") + 1]), address)
