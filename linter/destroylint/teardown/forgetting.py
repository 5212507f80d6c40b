"""`--forget`: what leaves the state without being deleted."""

from __future__ import annotations

from collections.abc import Iterator

from destroylint.kept.facts import KeptFacts
from destroylint.kept.targets import Targets
from destroylint.results.errors import UsageError
from destroylint.stack.edges import node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration

_NEVER_FORGOTTEN = {
    "cloud-resource-owner": "owns cloud resources, which only its delete removes",
    "cloud-resource-controller": "is a controller, which has to stay until it has removed the cloud resources it made",
}


class Forgotten:
    def __init__(self, targets: Targets, facts: KeptFacts) -> None:
        self.instances: dict[Instance, None] = {}
        self.whole: set[Declaration] = set()
        self.touched: set[Declaration] = set()  # of which some instance is forgotten, or would be if it existed
        self.cautions: list[str] = []
        self._targets = targets
        self._facts = facts

    def add(self, pattern: str) -> None:
        """Raises UsageError for what must not be forgotten."""
        targets = self._targets
        for call in targets.sealed_calls_entered_by(pattern):
            raise UsageError(f"cannot forget {pattern}: {unseen(call)}")
        for block, named in targets.named_by(pattern):
            instances = targets.stack.instances(block) if named is None else named
            if block.module.provenance == "unread":
                raise UsageError(f"cannot forget {pattern}: {unseen(block)}")
            for instance in instances:
                self._check(pattern, instance)
            if targets.target_of(block) is not block:
                continue
            self.touched.add(block)
            if named is None:
                self.whole.add(block)
            elif not all(map(targets.can_be_named, targets.stack.instances(block))):
                raise UsageError(f"cannot forget {pattern}: the keys of {block.address} cannot be told from the code")
            self.instances.update(dict.fromkeys(instances))

    def _check(self, pattern: str, instance: Instance) -> None:
        address = instance.declaration.address
        for role, why in _NEVER_FORGOTTEN.items():
            verdict = self._facts.has_role(instance, role)
            if verdict:
                raise UsageError(f"cannot forget {pattern}: {address} {why}. Let the script delete it.")
            if verdict is None:
                self.cautions.append(f"{address} is forgotten. The code does not show whether it {why}.")

    def needs(self) -> Iterator[tuple[Declaration, str]]:
        """The targets that the forgotten ones depend on or are configured by, each with a reason."""
        origins = {node_of(each.declaration): each.declaration.address for each in self.instances}
        pending = list(origins)
        while pending:
            node = pending.pop()
            for need in self._targets.needs(node):
                if need.node not in origins:
                    origins[need.node] = origins[node]
                    pending.append(need.node)
                    if target := self._targets.by_node.get(need.node):
                        yield target, f"{origins[node]} depends on it"
        for whole, part in self._facts.configured:
            if self._targets.owner(whole) in self.instances:
                yield self._targets.target_of(part.declaration), f"configures {whole.declaration.address}"


def unseen(call: Declaration) -> str:
    return f"what {call.address} holds cannot be seen. Run `init` to download it, and try again."
