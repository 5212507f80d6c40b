"""What stays in one evaluated root."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from destroylint.kept.closure import Kept
from destroylint.kept.facts import KeptFacts
from destroylint.kept.moves import after_moves
from destroylint.kept.targets import MissingEdge, Targets
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Match, find_matches
from destroylint.policy.model.views import StackView
from destroylint.project.project import EvaluatedRoot
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.unit import kept_patterns

UNDER_KEEP = "under `keep` in the settings"


class Staying:
    """False if nothing stays. A reason reads well after an address and a colon."""

    def __init__(self, evaluated: EvaluatedRoot, catalogue: Catalogue, has_all_matches: bool = False) -> None:
        self.stack = stack = evaluated.stack
        settings = evaluated.root.settings
        self.views = StackView(stack, catalogue.library, settings.ephemeral, kept_patterns(stack, settings.keep))
        self.facts = KeptFacts(self.views, catalogue.library)
        self.targets = Targets(stack, self._missing_edges)
        self.kept = Kept(self.targets, self.facts.kept_with)
        self.absent: set[Declaration] = set()  # protected, with no instances now
        self._catalogue = catalogue
        self._given = evaluated.matches if has_all_matches else None

    def __bool__(self) -> bool:
        return bool(self.kept.touched or self.absent)

    def reason(self, instance: Instance) -> str | None:
        """Why an instance stays, or None if it goes."""
        if instance.declaration.kind not in ("resource", "unread"):
            return None
        return self.kept.instances.get(self.targets.owner(instance))

    def block_reason(self, block: Declaration) -> str | None:
        """Why some instance of a block stays, or would if other variables made it."""
        return "has prevent_destroy" if block in self.absent else self.kept.touched.get(self.targets.target_of(block))

    def instances(self) -> Iterator[Instance]:
        """All that stay, with those inside a module call that stays whole."""
        blocks = (each for each in self.targets.blocks if self.targets.target_of(each) in self.kept.touched)
        return (each for block in blocks for each in self.stack.instances(block) if self.reason(each))

    def spellings(self, patterns: Sequence[str]) -> list[str]:
        """The patterns as this stack's addresses have them."""
        return after_moves(self.stack, kept_patterns(self.stack, patterns))

    def keep(self, patterns: Sequence[str], reason: str) -> None:
        for block, named in (found for each in self.spellings(patterns) for found in self.targets.named_by(each)):
            target = self.targets.target_of(block)
            if named is None:
                self.kept.add_target(target, reason)
                continue
            self.kept.touch(target, reason)
            for instance in named:
                self.kept.add(self.targets.owner(instance), reason)

    def keep_protected(self, forgotten: Collection[Instance] = ()) -> None:
        for instance in self.facts.own_backend():
            self.kept.add(self.targets.owner(instance), "the backend of this very state")
        for block in self.stack.declarations("resource"):
            instances = self.stack.instances(block)
            if not instances and self._is_protected(self.stack.representative(block)):
                self.absent.add(block)
            for instance in filter(self._is_protected, instances):
                if instance not in forgotten:
                    self.kept.add(self.targets.owner(instance), "has prevent_destroy")

    def settle(self) -> None:
        self.kept.settle()

    @cached_property
    def matches(self) -> list[Match]:
        """Of every policy, as what selects findings never shrinks what stays."""
        return find_matches(self._catalogue.select(), self.views, []) if self._given is None else self._given

    def _is_protected(self, instance: Instance) -> bool:
        return self.facts.has_role(instance, "protected") is not False

    def _missing_edges(self) -> Iterable[MissingEdge]:
        edges = dict.fromkeys(
            MissingEdge(order.first.declaration, order.then.declaration, match.policy.id)
            for match in self.matches
            for order in match.missing_order
        )
        return [edge for edge in edges if not self.stack.destroyed_before(edge.first, edge.then)]


def what_stays(evaluated: EvaluatedRoot, catalogue: Catalogue) -> Staying:
    """What `teardown` would keep with no flags, whichever policies the root was evaluated with."""
    staying = Staying(evaluated, catalogue)
    staying.keep(evaluated.root.settings.keep, UNDER_KEEP)
    staying.keep_protected()
    staying.settle()
    return staying
