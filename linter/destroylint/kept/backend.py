"""What a root's backend names: what holds, locks or encrypts its state."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from destroylint.hcl.values import Value
from destroylint.kept.mentions import HOLE, Mention, Mentions
from destroylint.kept.names import Hit, Names
from destroylint.policy.model.logic import as_list, field
from destroylint.stack.config import nested
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration


class StateStore(NamedTuple):
    """A resource of this type holds the state if its attribute equals the backend's setting."""

    type: str
    attribute: str
    setting: str


class Backend:
    """`given` are settings from outside the code, such as a file for `-backend-config`."""

    def __init__(self, root: Mentions, given: Iterable[tuple[str, Value]] = ()) -> None:
        self.root = root
        self.type = "local"
        self.stores: list[StateStore] = []  # the first holds the state itself
        self.mentions: list[Mention] = []
        for block in map(root.stack.representative, root.stack.declarations("backend")):
            self.type = block.declaration.type
            rows = as_list(root.fact(block, "state_stores"))
            self.stores = [StateStore(*(str(field(row, key).data) for key in StateStore._fields)) for row in rows]
            for setting, value in (*block.arguments.items(), *given):
                types = frozenset(store.type for store in self.stores if store.setting == setting)
                leaves = (
                    each for each in root.leaves(value, (setting,)) if set(each[0]).isdisjoint(root.words["labels"])
                )
                self.mentions += (Mention(block, path, text, types) for path, text, _ in leaves)
        self.keys = list(_encryption_keys(root))
        self.mentions += self.keys

    @property
    def is_unknown(self) -> bool:
        """Whether nothing says where the state is held."""
        known = {each.argument for each in self.mentions if not HOLE.fullmatch(each.text)}
        return bool(self.stores) and self.stores[0].setting not in known

    @property
    def possible_types(self) -> set[str]:
        """Of which any resource may serve the state, whatever its name."""
        known = {each.argument for each in self.mentions if not HOLE.fullmatch(each.text)}
        written = {each.argument for each in self.mentions}
        unknown = (each for each in self.stores if each.setting not in known)
        return {each.type for each in unknown if self.is_unknown or each.setting in written}

    def named(self, names: Names) -> Iterator[tuple[Mention, Hit]]:
        """By the settings of which something is known."""
        words: dict[str, Any] = self.root.words
        words = words | {"weak": words["backend_weak"]} if self.mentions else words
        for mention in (each for each in self.mentions if not HOLE.fullmatch(each.text)):
            hits = names.find(self.root, mention, words)
            yield from (
                (mention, hit)
                for hit in hits
                if hit.is_certain or hit.is_close or hit.instance.declaration.kind == "unread"
            )
            for store in (each for each in self.stores if each.setting == mention.argument):
                yield from ((mention, hit) for root in names.roots for hit in _stores(root, store, mention.text))


def _encryption_keys(root: Mentions) -> Iterator[Mention]:
    """OpenTofu can encrypt a state itself, with any backend."""
    module = root.stack.root
    blocks = (each for settings in module.config.settings for each in nested(settings.body, "encryption"))
    for block in (each for encryption in blocks for each in nested(encryption.body, "key_provider")):
        kind = "".join(block.labels[:1])
        holder = Instance(Declaration("backend", module, kind, block, kind, kind), root.stack.scopes(module)[0], "", {})
        for name, value in holder.arguments.items():
            yield from (Mention(holder, path, text) for path, text, _ in root.leaves(value, ("encryption", name)))


def _stores(root: Mentions, store: StateStore, wanted: str) -> Iterator[Hit]:
    """By the attribute that the fact gives, which need not look like a name. No root need manage the store itself."""
    for part in root.in_role("safeguard"):
        if any(kind == store.type and wanted in root.texts(by) for kind, by in root.links(part, "configures")):
            yield Hit(root, part, part.declaration.type, is_certain=True, is_close=True)
    for instance in root.instances("resource", types=[store.type]):
        if store.attribute in instance.arguments and wanted in root.texts(instance.arguments[store.attribute]):
            yield Hit(root, instance, store.type, is_certain=True, is_close=True)
