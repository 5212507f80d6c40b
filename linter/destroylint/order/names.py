"""The order between roots that no link declares: one looks up, or spells out the name of, what another manages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from destroylint.kept.mentions import HOLE, Mention, Mentions
from destroylint.kept.names import Hit, Names
from destroylint.stack.instances import Instance
from destroylint.states.graph import StateLink
from destroylint.states.matching import nearest
from destroylint.states.summary import Place


def links_by_name(roots: Sequence[Mentions]) -> list[StateLink]:
    """The certain ones first. A link is not certain if the names only may be equal."""
    if len({root.stack.directory for root in roots}) < 2:
        return []
    names = Names(roots)
    nameless: dict[str, set[Path]] = {}  # by type, the roots in which only the provider knows what one is called
    for root in roots:
        for instance in root.instances("resource"):
            if not root.names(instance):
                nameless.setdefault(instance.declaration.type, set()).add(root.stack.directory)
    links = (
        link
        for root in roots
        for instance in root.instances("data", "resource", "unread", "provider")
        for link in _links(root, instance, names, nameless)
    )
    return sorted(dict.fromkeys(links), key=lambda link: not link.is_certain)


def _links(root: Mentions, instance: Instance, names: Names, nameless: dict[str, set[Path]]) -> Iterator[StateLink]:
    block, source = instance.declaration, root.stack.directory
    is_lookup = block.kind == "data"
    mentions = [each for each in root.of(instance) if is_lookup or not HOLE.fullmatch(each.text)]
    found: list[tuple[set[Path], bool]] = []
    for mention in mentions:
        hits = names.find(root, mention)
        sure = {hit.root.stack.directory for hit in hits if hit.is_certain and hit.is_close}
        others = {hit.root.stack.directory for hit in hits if _is_worth_a_guess(mention, hit)}
        if sure or others:
            found.append((sure or others, bool(sure)))
    if is_lookup and not found and any(not each.is_settled for each in mentions):
        found.append((nameless.get(block.type) or nameless.get(block.type.removesuffix("s"), set()), False))
    for targets, is_certain in found:
        for target in () if source in targets else nearest(targets, source):
            yield StateLink(source, target, "lookup" if is_lookup else "name", Place.of(block.user_span), is_certain)


def _is_worth_a_guess(mention: Mention, hit: Hit) -> bool:
    """A wrong order loses nothing, so less counts here than for what stays."""
    holder = mention.holder.declaration
    if holder.kind == "data":
        return hit.type in mention.types
    if "\0" in mention.text or holder.type.partition("_")[0] != hit.type.partition("_")[0]:
        return False
    names = hit.root.names(hit.instance)
    return mention.text in names or (hit.is_close and not any(map(HOLE.fullmatch, names)))
