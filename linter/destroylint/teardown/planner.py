"""An evaluated stack and the user's options to the Teardown of one root."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.kept.root import UNDER_KEEP, Staying, is_spared, overlaps
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.stack.addresses import without_keys
from destroylint.stack.edges import node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.unit import kept_patterns
from destroylint.teardown.forgetting import Forgotten, unseen
from destroylint.teardown.plan import Entry, Preparation, Teardown, Tool, Variables
from destroylint.teardown.stages import Staging, stage

# Steps come in pairs, unless the last is a wildcard.
_ADDRESS = re.compile(r"([\w*-]+\.[\w*-]+\.)*([\w*-]+\.[\w*-]+|[\w*-]*\*)|(.+\.)?data\.[\w*-]+\.[\w*-]+")


class TeardownOptions(NamedTuple):
    tool: Tool
    keep: Sequence[str] = ()
    forget: Sequence[str] = ()
    unrelated: Sequence[str] = ()
    settings: Sequence[str] = ()  # their `keep`, which may be meant for another root
    variables: Variables = Variables()


class Planner:
    """Raises UsageError when an option cannot be followed safely."""

    def __init__(self, staying: Staying, options: TeardownOptions) -> None:
        self._staying = staying
        self._stack, self._targets = staying.stack, staying.targets
        self._facts, self._kept = staying.facts, staying.kept
        self._options = options
        self._forgotten = Forgotten(self._targets, self._facts)
        self._unlisted: set[Declaration] = set()  # no instances now; if the state has some, the script stops
        self._patterns = staying.spellings([*options.keep, *options.settings])

        for pattern in options.forget:
            self._require(pattern, "forget", removed_too=False)
            self._forgotten.add(pattern)
        for patterns, verb in ((options.keep, "keep"), (options.unrelated, "call unrelated")):
            for pattern in patterns:
                self._require(pattern, verb)
        staying.unrelated = kept_patterns(self._stack, options.unrelated)
        staying.keep(options.keep, "named by --keep")
        staying.keep(options.settings, UNDER_KEEP)
        staying.keep_protected(self._forgotten.instances)
        self._removed_kept, self._removed_to_destroy = self._sort_removed()
        staying.spared = [entry.address for entry in self._removed_kept]

    def teardown(self, preparations: Iterable[tuple[Instance, Preparation]]) -> Teardown:
        """Once all that stays is settled, which other roots can add to."""
        self._check_options()
        self._unlisted |= self._staying.absent
        if self._staying:
            self._unlisted |= {part for part in self._facts.parts if not self._stack.instances(part)}
        to_destroy = {target: entries for target in self._targets if (entries := self._addresses_to_destroy(target))}
        present = dict.fromkeys(target for target in to_destroy if self._stack.instances(target))
        controllers = {
            self._targets.target_of(block)
            for block in self._targets.blocks
            if any(self._facts.has_role(each, "cloud-resource-controller") for each in self._stack.instances(block))
        }
        staging = stage(self._targets, present, controllers)
        stages = self._staged_entries(staging, to_destroy)
        due = [preparation for instance, preparation in preparations if self._is_to_destroy(instance)]
        abandoned = {target.address: why for target, why in self._forgotten.needs() if target in present}
        return Teardown(
            directory=self._stack.directory,
            tool=self._options.tool,
            variables=self._options.variables,
            kept=(*self._kept_entries(), *self._removed_kept),
            forgotten=tuple(self._forgotten_entries()),
            abandoned=tuple(Entry(*pair) for pair in sorted(abandoned.items())),
            stages=tuple(map(tuple, stages)),
            preparations=tuple(dict.fromkeys([*due, *self._waits(staging, controllers)])),
            cautions=tuple(dict.fromkeys([*self._forgotten.cautions, *self._doubts(staging)])),
            unrelated=tuple(self._unrelated()),
        )

    def _require(self, pattern: str, verb: str, removed_too: bool = True) -> None:
        if not _ADDRESS.fullmatch(without_keys(pattern)):
            raise UsageError(f"cannot {verb} '{pattern}': write an address as TYPE.NAME or module.NAME. NAME can be *")
        if not self._staying.names_something(pattern, removed_too):
            known = [*(target.address for target in self._targets), *(module.address for module in self._stack.modules)]
            hint = did_you_mean(pattern, known)
            if any(self._targets.named_by(pattern)):
                hint = " With these variables the block has no such instance."
            root = display_path(self._stack.directory)
            root = "this root" if root == "." else root
            raise UsageError(f"cannot {verb} {pattern}: there is no such managed resource in {root}.{hint}")

    def _check_options(self) -> None:
        for pattern in self._patterns:
            seen = {self._targets.target_of(block) for block, named in self._targets.named_by(pattern) if named != []}
            for call in self._targets.sealed_calls_entered_by(pattern):
                if call not in seen and call not in self._kept.whole and self._stack.instances(call):
                    raise UsageError(f"cannot keep {pattern}: {unseen(call)} Or keep all of {call.address}.")
        for instance in self._forgotten.instances:
            if reason := self._kept.instances.get(instance):
                raise UsageError(f"cannot forget {instance.declaration.address}, because it stays: {reason}")

    def _sort_removed(self) -> tuple[list[Entry], list[Entry]]:
        kept, to_destroy = [], []
        for block in self._stack.declarations("removed"):
            address = without_keys(block.address)
            # Without the flag Terraform deletes, and OpenTofu does not.
            if is_spared(block, by_default=self._options.tool == "tofu"):
                kept.append(Entry(address, "a `removed` block spares it"))
            elif any(overlaps(pattern, address) for pattern in self._patterns):
                kept.append(Entry(address, "named to be kept, though in a `removed` block"))
            else:
                to_destroy.append(Entry(address, "in a `removed` block"))
        return kept, to_destroy

    def _is_to_destroy(self, instance: Instance) -> bool:
        owner = self._targets.owner(instance)
        return owner not in self._kept.instances and owner not in self._forgotten.instances

    def _kept_entries(self) -> Iterator[Entry]:
        """What was named comes first, and each of the others after what holds it."""
        by_target: dict[Declaration, list[Entry]] = {}
        for instance, reason in self._kept.instances.items():
            by_target.setdefault(instance.declaration, []).append(Entry(instance.address, reason))
        for target, entries in by_target.items():
            if target in self._kept.whole or len(entries) == len(self._stack.instances(target)):
                reason = self._kept.whole.get(target, entries[0].reason)
                yield Entry(target.address, reason + ("; the call stays whole" if target.kind == "unread" else ""))
            else:
                yield from entries
        for target, reason in self._kept.whole.items():
            if target not in by_target:
                yield Entry(target.address, f"{reason}; no instances with these variables")

    def _unrelated(self) -> Iterator[str]:
        for block, named in (found for each in self._options.unrelated for found in self._targets.named_by(each)):
            going = [each for each in self._stack.instances(block) if self._is_to_destroy(each)]
            if named is None and len(going) == len(self._stack.instances(block)):
                yield block.address
            else:
                yield from (
                    each.address for each in going if self._targets.can_be_named(each) and each in (named or going)
                )

    def _forgotten_entries(self) -> Iterator[Entry]:
        whole = self._forgotten.whole - self._kept.touched.keys()
        yield from sorted(Entry(target.address) for target in whole)
        yield from (Entry(each.address) for each in self._forgotten.instances if each.declaration not in whole)

    def _addresses_to_destroy(self, target: Declaration) -> list[str]:
        if target in self._kept.touched or target in self._unlisted or target in self._forgotten.touched:
            return [each.address for each in self._stack.instances(target) if self._is_to_destroy(each)]
        return [target.address]

    def _staged_entries(self, staging: Staging, to_destroy: dict[Declaration, list[str]]) -> list[list[Entry]]:
        reasons = {edge.first: f"before {edge.then.address} ({edge.rule})" for edge in staging.honoured}
        stages = [
            sorted(Entry(address, reasons.get(target, "")) for target in targets for address in to_destroy[target])
            for targets in staging.stages
        ]
        if self._removed_to_destroy and not stages:
            stages.append([])
        if stages:
            absent = (target.address for target in to_destroy if not self._stack.instances(target))
            stages[-1] += self._removed_to_destroy
            stages[-1] += (Entry(address, "no instances with these variables") for address in sorted(absent))
        return stages

    def _waits(self, staging: Staging, controllers: set[Declaration]) -> Iterator[Preparation]:
        """A stage is of no use if it ends before the controller has done its work."""
        consumers = {edge.first for edge in staging.honoured if edge.then in controllers}
        for block in self._targets.blocks:
            instances = self._stack.instances(block) if self._targets.target_of(block) in consumers else ()
            if any(self._facts.has_role(each, "owner-that-does-not-wait") for each in instances):
                change = "Make its delete wait. As it is, its controller can go while it is still cleaning up."
                yield Preparation(block.user_address, change)

    def _doubts(self, staging: Staging) -> Iterator[str]:
        for first, then, rule in staging.impossible:
            where = f"inside {first.address}" if first is then else f"{first.address} before {then.address}"
            yield f"Stages cannot give the order that {rule} asks for: {where}."
        for call in self._targets:
            if call.module.provenance == "unread" and any(map(self._is_to_destroy, self._stack.instances(call))):
                near = (self._targets.by_node.get(need.node) for need in self._targets.needs(node_of(call)))
                kept = ", ".join(sorted({target.address for target in near if target and target in self._kept.touched}))
                also = f", even what configures {kept}" if kept else ""
                yield f"{call.address} was not read. All in it is deleted{also}. To have it read, run init."
