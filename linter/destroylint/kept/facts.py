"""What policies/roles/teardown.yaml says about the blocks of one stack."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from destroylint.hcl.text import identity
from destroylint.hcl.values import Unknown, Value
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import Verdict, as_list, equals, field
from destroylint.policy.model.views import StackView
from destroylint.stack.arguments import all_marks
from destroylint.stack.edges import Certainty, node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration


class StateStore(NamedTuple):
    """A resource of this type holds the state if its attribute equals the backend's setting."""

    type: str
    attribute: str
    setting: str


class KeptWith(NamedTuple):
    """If `holder` stays, so does `held`."""

    holder: Instance
    held: Instance
    reason: str


class KeptFacts:
    def __init__(self, views: StackView, library: Library) -> None:
        self._library = library
        self._views = views
        self._stack = views.stack
        self._names: dict[str, dict[Hashable, list[Instance]]] = {}

    def has_role(self, instance: Instance, role: str) -> Verdict:
        return self._views.of(instance).has_role(role)

    @cached_property
    def state_stores(self) -> list[StateStore]:
        backends = map(self._stack.representative, self._stack.declarations("backend"))
        rows = (row for backend in backends for row in as_list(self._fact(backend, "state_stores")))
        return [StateStore(*(str(field(row, key).data) for key in StateStore._fields)) for row in rows]

    def own_backend(self) -> Iterator[Instance]:
        """Those that certainly hold or lock the state. The script looks for the others, when it has real values."""
        for backend in map(self._stack.representative, self._stack.declarations("backend")):
            for store in self.state_stores:
                setting = backend.arguments.get(store.setting)
                for instance in self._of_type(store.type):
                    name = instance.arguments.get(store.attribute)
                    if setting and name and setting.data is not None and equals(setting, name):
                        yield instance

    @cached_property
    def parts(self) -> list[Declaration]:
        """The blocks of the kinds that configure another resource."""
        return self._described_by("configures")

    @cached_property
    def configured(self) -> list[tuple[Instance, Instance]]:
        """Pairs of a resource and one that configures it."""
        return list(self._links("configures"))

    def kept_with(self) -> Iterator[KeptWith]:
        """What has to stay with what, although the code need not say so."""
        for whole, part in self.configured:
            yield KeptWith(whole, part, f"configures {whole.declaration.address}")
        for whole, part in (*self.configured, *self._links("lives_in")):
            yield KeptWith(part, whole, f"{part.declaration.address} would go with it")

    def _described_by(self, fact: str) -> list[Declaration]:
        cases = self._library.fact(fact).cases
        blocks = {block for selector, _ in cases for block in selector.range.declarations(self._views)}
        return self._views.in_order(block for block in blocks if block.kind == "resource")

    def _links(self, fact: str) -> Iterator[tuple[Instance, Instance]]:
        for part in (each for block in self._described_by(fact) for each in self._stack.instances(block)):
            for link in as_list(self._fact(part, fact)):
                for whole_type, value in product(as_list(field(link, "type")), as_list(field(link, "by"))):
                    yield from ((whole, part) for whole in self._meant(part, str(whole_type.data), value))

    def _meant(self, part: Instance, whole_type: str, value: Value) -> list[Instance]:
        """The resources that a value refers to or names. If it has lost track, all that the block refers to."""
        marks = all_marks(value)
        referents = (mark.subject for mark in marks if mark.kind == "resource")
        found = [each for each in referents if _may_be(each.declaration, whole_type)]
        if not marks and isinstance(value.data, Unknown):
            blocks = {node_of(each): each for each in self._views.by_type("resource").get(whole_type, ())}
            nearest = self._stack.graph.nearest(node_of(part.declaration), blocks.__contains__, Certainty.UNDECLARED)
            found = [each for node in nearest for each in self._stack.instances(blocks[node])]
        return sorted(found, key=lambda each: each.address) or self._by_name(whole_type).get(identity(value), [])

    def _by_name(self, resource_type: str) -> dict[Hashable, list[Instance]]:
        if resource_type not in self._names:
            names = self._names[resource_type] = {}
            for instance in self._of_type(resource_type):
                name = self._fact(instance, "known_as")
                if name.data is not None and (key := identity(name)) is not None:
                    names.setdefault(key, []).append(instance)
        return self._names[resource_type]

    def _of_type(self, resource_type: str) -> Iterator[Instance]:
        blocks = self._views.by_type("resource").get(resource_type, ())
        return (instance for block in blocks for instance in self._stack.instances(block))

    def _fact(self, instance: Instance, name: str) -> Value:
        return field(self._views.of(instance)["facts"], name)


def _may_be(block: Declaration, resource_type: str) -> bool:
    return block.kind == "unread" or (block.kind == "resource" and block.type == resource_type)
