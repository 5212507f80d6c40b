"""What policies/roles/teardown.yaml says about the blocks of one stack."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from destroylint.hcl.values import Unknown, Value
from destroylint.kept.mentions import Mentions, referents
from destroylint.kept.names import Hit, Names
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import Verdict
from destroylint.policy.model.views import StackView
from destroylint.stack.arguments import all_marks, contents
from destroylint.stack.edges import Certainty, node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration


class KeptWith(NamedTuple):
    """If `holder` stays, so does `held`."""

    holder: Instance
    held: Instance
    reason: str


class KeptFacts:
    def __init__(self, views: StackView, library: Library) -> None:
        self.mentions = Mentions(views)
        self._library = library
        self._views = views
        self._stack = views.stack

    def has_role(self, instance: Instance, role: str) -> Verdict:
        return self._views.of(instance).has_role(role)

    @cached_property
    def names(self) -> Names:
        return Names([self.mentions])

    @cached_property
    def parts(self) -> list[Declaration]:
        """The blocks of the kinds that configure another resource."""
        return self._described_by("configures")

    @cached_property
    def configured(self) -> list[tuple[Instance, Instance]]:
        """Pairs of a resource and one that configures it."""
        return list(self._links("configures"))

    @property
    def safeguards(self) -> list[Instance]:
        """Those that lock, encrypt or preserve another resource."""
        return self.mentions.in_role("safeguard")

    def kept_with(self) -> Iterator[KeptWith]:
        """What has to stay with what, although the code need not say so."""
        for whole, part in self.configured:
            yield KeptWith(whole, part, f"configures {whole.declaration.address}")
        for whole, part in (*self.configured, *self._links("lives_in")):
            yield KeptWith(part, whole, f"{part.declaration.address} would go with it")
        for part in (each for each in self.safeguards if each.declaration not in self.parts):
            values = (each for value in part.arguments.values() for each in contents(value))
            direct = (each for value in values for each in referents(value) if each.declaration.kind == "resource")
            found = dict.fromkeys((*direct, *(hit.instance for hit in self.guarded_by(part, self.names))))
            # Of several, it guards the one that its type is called after, and only uses the others.
            own = [each for each in found if part.declaration.type.startswith(each.declaration.type)]
            for whole in own or found:
                yield KeptWith(whole, part, f"protects {whole.declaration.address}")

    def guarded_by(self, safeguard: Instance, names: Names) -> list[Hit]:
        """What it names, and does not refer to."""
        links = list(self.mentions.links(safeguard, "configures"))
        linked = (each for kind, value in links for each in self.mentions.by_link(safeguard, kind, value))
        mentions = linked if links else self.mentions.of(safeguard)
        return [hit for mention in mentions for hit in names.find(self.mentions, mention, own=self.names)]

    def _described_by(self, fact: str) -> list[Declaration]:
        cases = self._library.fact(fact).cases
        blocks = {block for selector, _ in cases for block in selector.range.declarations(self._views)}
        return self._views.in_order(block for block in blocks if block.kind == "resource")

    def _links(self, fact: str) -> Iterator[tuple[Instance, Instance]]:
        for part in (each for block in self._described_by(fact) for each in self._stack.instances(block)):
            for whole_type, value in self.mentions.links(part, fact):
                yield from ((whole, part) for whole in self._meant(part, whole_type, value))

    def _meant(self, part: Instance, whole_type: str, value: Value) -> list[Instance]:
        """The resources that a value refers to or may name. If it has lost track, all that the block refers to."""
        marks = all_marks(value)
        found = [m.subject for m in marks if m.kind == "resource" and _may_be(m.subject.declaration, whole_type)]
        if not marks and isinstance(value.data, Unknown):
            blocks = {node_of(each): each for each in self._views.by_type("resource").get(whole_type, ())}
            nearest = self._stack.graph.nearest(node_of(part.declaration), blocks.__contains__, Certainty.UNDECLARED)
            found = [each for node in nearest for each in self._stack.instances(blocks[node])]
        if not found and whole_type in self._views.by_type("resource"):
            mentions = self.mentions.by_link(part, whole_type, value)
            hits = (hit for mention in mentions for hit in self.names.find(self.mentions, mention))
            found = [hit.instance for hit in hits if hit.instance.declaration.type == whole_type]
        return sorted(found, key=lambda each: each.address)


def _may_be(block: Declaration, resource_type: str) -> bool:
    return block.kind == "unread" or (block.kind == "resource" and block.type == resource_type)
