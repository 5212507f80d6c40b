"""What stays in one evaluated root."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from destroylint.hcl.values import Value
from destroylint.kept.backend import Backend
from destroylint.kept.closure import Kept
from destroylint.kept.facts import KeptFacts, KeptWith
from destroylint.kept.mentions import Mention
from destroylint.kept.moves import after_moves
from destroylint.kept.names import Hit
from destroylint.kept.targets import MissingEdge, Targets
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Match, find_matches
from destroylint.policy.model.views import StackView
from destroylint.project.project import EvaluatedRoot
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.unit import kept_patterns

UNDER_KEEP = "under `keep` in the settings"


class Staying:
    """False if nothing stays. A reason reads well after an address and a colon."""

    def __init__(self, evaluated: EvaluatedRoot, catalogue: Catalogue, has_all_matches: bool = False) -> None:
        self.stack = stack = evaluated.stack
        settings = evaluated.root.settings
        keep = kept_patterns(stack, settings.keep)
        # With no lifetime, or the rules that are quiet in a root that lasts would not say what a kept resource needs.
        self.views = StackView(stack, catalogue.library, settings.ephemeral, keep)
        self.facts = KeptFacts(self.views, catalogue.library)
        self.targets = Targets(stack, self._missing_edges)
        self.kept = Kept(self.targets, self._kept_with)
        self.absent: set[Declaration] = set()  # protected, with no instances now
        self.backend = Backend(self.facts.mentions)
        self.mentions: list[Mention] = []  # of what stays, and of the data sources and providers that it uses
        self.unrelated: Sequence[str] = ()  # patterns of what no name holds
        self.spared: list[str] = []  # the targets of `removed` blocks that stay
        self._searched: set[Instance] = set()
        self._catalogue = catalogue
        self._given = evaluated.matches if has_all_matches else None

    def __bool__(self) -> bool:
        return bool(self.kept.touched or self.absent or self.spared)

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
        for block in self.stack.declarations("resource"):
            instances = self.stack.instances(block)
            if not instances and self._is_protected(self.stack.representative(block)):
                self.absent.add(block)
            for instance in (each for each in instances if each not in forgotten):
                if self._is_protected(instance):
                    self.kept.add(self.targets.owner(instance), "has prevent_destroy")
                elif is_spared(block, by_default=False):
                    self.kept.add(self.targets.owner(instance), "has destroy = false")

    def keep_backend(self, given: Iterable[tuple[str, Value]] = ()) -> None:
        """What only `init` knows of the root's own backend is left to the script."""
        backend = Backend(self.facts.mentions, given)
        for _, hit in backend.named(self.facts.names) if backend.mentions else ():
            self.hold_by_name(hit.instance, f"{'' if hit.is_certain else 'may be '}the backend of this very state")

    def hold_by_name(self, instance: Instance, reason: str) -> bool:
        """False if it stays already, or the user calls it unrelated."""
        if is_new := not (self.reason(instance) or self.is_unrelated(instance)):
            self.kept.add(self.targets.owner(instance), reason)
        return is_new

    def is_unrelated(self, instance: Instance) -> bool:
        return any(covers(pattern, instance.address) for pattern in self.unrelated)

    def names_something(self, pattern: str, removed_too: bool = True) -> bool:
        removed = self.stack.declarations("removed") if removed_too else ()
        return any(
            any(named != [] for _, named in self.targets.named_by(each))
            or self.targets.sealed_calls_entered_by(each)
            or any(overlaps(each, block.address) for block in removed)
            for each in self.spellings([pattern])
        )

    def settle(self) -> None:
        """Adds all that follows from what stays so far."""
        self.kept.settle()
        while fresh := [each for each in dict.fromkeys(self._holders()) if each not in self._searched]:
            self._searched.update(fresh)
            for mention in (mention for each in fresh for mention in self.facts.mentions.of(each)):
                self.mentions.append(mention)
                for hit in self.facts.names.find(self.facts.mentions, mention):
                    self.hold_by_name(hit.instance, naming_reason(mention, hit))
            self.kept.settle()

    def _holders(self) -> Iterator[Instance]:
        yield from self.instances()
        for module, key in self.kept.reached:
            block = module.resources.get(key) or module.providers.get(key.removeprefix("provider."))
            yield from self.stack.instances(block) if block and block.kind in ("data", "provider") else ()

    def _kept_with(self) -> Iterator[KeptWith]:
        return (pair for pair in self.facts.kept_with() if not self.is_unrelated(pair.held))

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


def naming_reason(mention: Mention, hit: Hit, where: str = "") -> str:
    argument = f", by {mention.argument}" if mention.argument else ""
    return f"{mention.holder.declaration.user_address}{where} {'names' if hit.is_certain else 'may name'} it{argument}"


def is_spared(block: Declaration, by_default: bool) -> bool:
    flag = lifecycle_attribute(block.block, "destroy")
    return written_name(flag.expression) != "true" if flag else by_default


def overlaps(pattern: str, address: str) -> bool:
    """Whether a pattern names the target of a `removed` block, or something in it."""
    pattern, address = without_keys(pattern), without_keys(address)
    return covers(".".join(pattern.split(".")[: address.count(".") + 1]), address)


def what_stays(evaluated: EvaluatedRoot, catalogue: Catalogue) -> Staying:
    """What `teardown` would keep with no flags, whichever policies the root was evaluated with."""
    staying = Staying(evaluated, catalogue)
    staying.keep(evaluated.root.settings.keep, UNDER_KEEP)
    # `teardown` would refuse these. A unit's remote source is judged as a whole.
    for pattern in () if staying.stack.root.unit_source else staying.spellings(evaluated.root.settings.keep):
        for call in staying.targets.sealed_calls_entered_by(pattern):
            staying.kept.add_target(call, f"may hold what is {UNDER_KEEP}")
    staying.keep_protected()
    staying.keep_backend()
    removed = staying.stack.declarations("removed")
    staying.spared = [without_keys(block.address) for block in removed if is_spared(block, by_default=True)]
    staying.settle()
    return staying
