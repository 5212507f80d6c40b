"""`--forget`: what leaves the state without being deleted."""

from __future__ import annotations

from collections.abc import Iterator

from destroylint.errors import UsageError
from destroylint.stack.edges import node_of
from destroylint.stack.instance import Instance
from destroylint.stack.module import Declaration
from destroylint.teardown.knowledge import Knowledge
from destroylint.teardown.units import Units, can_be_named

_NEVER_FORGOTTEN = {
    "cloud-resource-owner": "owns cloud resources, which only its delete removes",
    "cloud-resource-controller": "is a controller, which has to stay until it has removed the cloud resources it made",
}


class Forgotten:
    def __init__(self, units: Units, knowledge: Knowledge) -> None:
        self.instances: dict[Instance, None] = {}
        self.whole: set[Declaration] = set()
        self.touched: set[Declaration] = set()  # of which some instance is forgotten, or would be if it existed
        self.cautions: list[str] = []
        self._units = units
        self._knowledge = knowledge

    def add(self, pattern: str) -> None:
        """Raises UsageError for what must not be forgotten."""
        units = self._units
        for call in units.sealed_calls_entered_by(pattern):
            raise UsageError(f"cannot forget {pattern}: {unseen(call)}")
        for block, named in units.named_by(pattern):
            instances = units.stack.instances(block) if named is None else named
            if block.module.provenance == "unread":
                raise UsageError(f"cannot forget {pattern}: {unseen(block)}")
            for instance in instances:
                self._check(pattern, instance)
            if units.unit_of(block) is not block:
                continue
            self.touched.add(block)
            if named is None:
                self.whole.add(block)
            elif not all(map(can_be_named, units.stack.instances(block))):
                raise UsageError(f"cannot forget {pattern}: the keys of {block.address} cannot be told from the code")
            self.instances.update(dict.fromkeys(instances))

    def _check(self, pattern: str, instance: Instance) -> None:
        address = instance.declaration.address
        for role, why in _NEVER_FORGOTTEN.items():
            verdict = self._knowledge.has_role(instance, role)
            if verdict:
                raise UsageError(f"cannot forget {pattern}: {address} {why}. Let the script delete it.")
            if verdict is None:
                self.cautions.append(f"{address} is forgotten. The code does not show whether it {why}.")

    def needs(self) -> Iterator[tuple[Declaration, str]]:
        """The units that the forgotten ones depend on or are configured by, each with a reason."""
        origins = {node_of(each.declaration): each.declaration.address for each in self.instances}
        pending = list(origins)
        while pending:
            node = pending.pop()
            for need in self._units.needs(node):
                if need.target not in origins:
                    origins[need.target] = origins[node]
                    pending.append(need.target)
                    if unit := self._units.by_node.get(need.target):
                        yield unit, f"{origins[node]} depends on it"
        for whole, part in self._knowledge.configured:
            if self._units.owner(whole) in self.instances:
                yield self._units.unit_of(part.declaration), f"configures {whole.declaration.address}"


def unseen(call: Declaration) -> str:
    return f"what {call.address} holds cannot be seen. Run `init` to download it, and try again."
