"""What stays in one root because of another, to a fixed point."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.kept.backend import Backend
from destroylint.kept.mentions import HOLE, Mention
from destroylint.kept.names import Names
from destroylint.kept.root import naming_reason
from destroylint.stack.edges import Certainty, node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.states.graph import StateGraph
from destroylint.states.summary import Place
from destroylint.teardown.folder.members import Member
from destroylint.teardown.folder.plan import staying_roots


class Holding:
    """`needs` leads from each root to those whose state it needs. No value of an `unrelated` root names anything."""

    def __init__(
        self,
        members: Sequence[Member],
        graph: StateGraph,
        needs: Mapping[Path, Sequence[Path]],
        whole: Mapping[Path, str],
        unrelated: Collection[Path],
    ) -> None:
        self.whole = dict(whole)  # with the reason
        self.cautions: dict[str, None] = {}
        self.unread: set[Path] = set()  # roots elsewhere that hold one for what was not read in them
        self._members = members
        self._sources = [each for each in members if each.directory not in unrelated]
        self._by_mentions = {each.mentions: each for each in members}
        self._named = [each for each in members if each.is_named]
        self._graph, self._needs = graph, needs
        self._done: set[tuple[Member, Mention | None]] = set()

    def settle(self) -> None:
        if len(self._members) > 1:
            self._hold_known_backends()
            self._hold_for_unread()
        before = None
        while before != (before := self._progress()):
            for member in self._members:
                member.staying.settle()
                if member.staying and member.stack.root.unit_source:
                    kept = next(iter(member.staying.kept.touched or member.staying.absent), None)
                    what = kept.address if kept else "something in it"
                    reason = f"{what} stays, and a unit with a remote source cannot be taken apart"
                    self.whole.setdefault(member.directory, reason)
            held: dict[Path, list[Path]] = {}
            for member in (each for each in self._members if each.staying):
                blocks = filter(member.staying.block_reason, member.staying.targets.blocks)
                held.setdefault(member.directory, []).extend(self._needed_by(member, blocks))
            self.whole = staying_roots(self.whole, held, self._needs)
            for member in self._sources if len(self._members) > 1 else ():
                self._hold_named(member)
                self._hold_possible_backend(member)
                self._hold_safeguards(member)

    def keeps_anything(self, member: Member) -> bool:
        return bool(member.staying) or member.directory in self.whole

    def _progress(self) -> tuple[int, int]:
        return len(self.whole), sum(len(each.staying.kept.instances) for each in self._members)

    @cached_property
    def _names(self) -> Names:
        return Names(self._by_mentions)

    def _going(self, source: Member) -> Iterator[Member]:
        return (each for each in self._named if each is not source and each.directory not in self.whole)

    def _hold_for_unread(self) -> None:
        """In a root that goes, the tool itself would stop at a `prevent_destroy` that was not seen."""
        for source in (each for each in self._sources if not each.is_named):
            sure = {link.target for link in self._graph.links.get(source.directory, ()) if link.is_certain}
            needed = sure.intersection(each.directory for each in self._named)
            for call in filter(_is_unread, source.mentions.instances("unread") if needed else ()):
                what = "the source of" if source.stack.root.unit_source else f"{call.declaration.user_address} in"
                for root in needed.intersection(self._needed_by(source, [call.declaration])):
                    self.whole.setdefault(
                        root, f"{what} {source} needs it, was not read, and may protect something; run init there"
                    )
                    self.unread.add(source.directory)

    def _needed_by(self, member: Member, blocks: Iterable[Declaration]) -> list[Path]:
        """Terragrunt cannot run a unit without any of its dependencies. Of remote states, only those in use count."""
        needs, stack = self._needs.get(member.directory, ()), member.stack
        if member.is_unit:
            return list(needs)
        reached = stack.graph.reachable(map(node_of, blocks), Certainty.UNDECLARED)
        read = {Place.of(each.user_span) for each in stack.declarations("data") if node_of(each) in reached}
        links = self._graph.links.get(member.directory, ())
        used = {link.target for link in links if link.kind != "remote-state" or link.place in read}
        return [each for each in needs if each in used or all(link.target != each for link in links)]

    def _hold_named(self, source: Member) -> None:
        is_whole = source.directory in self.whole
        if (
            not self.keeps_anything(source)
            or self.whole.keys() >= {each.directory for each in self._named}
            or (source, None) in self._done
        ):
            return
        mentions = source.staying.mentions
        if is_whole:
            self._done.add((source, None))
            instances = source.mentions.instances("resource", "unread", "data", "provider")
            mentions = [mention for each in instances for mention in source.mentions.of(each)]
        for mention in (each for each in mentions if (source, each) not in self._done):
            self._done.add((source, mention))
            for hit in self._names.find(source.mentions, mention):
                member = self._by_mentions[hit.root]
                # Among the roots elsewhere, whose variables we lack, a value that is not known would hold nearly all.
                is_blind = not (member.is_named or source.is_named) and HOLE.fullmatch(mention.text)
                if member.directory != source.directory and not is_blind:
                    self._hold(member, hit.instance, naming_reason(mention, hit, f" in {source}"), source)

    def _hold_known_backends(self) -> None:
        """No link leads to the root that makes the bucket in which others keep their state."""
        for source in (each for each in self._sources if each.backend.mentions):
            for _, hit in source.backend.named(self._names):
                member, block = self._by_mentions[hit.root], hit.instance.declaration
                if member.directory == source.directory or member.staying.is_unrelated(hit.instance):
                    continue
                is_store = any(each.type == block.type for each in source.backend.stores)
                if hit.is_certain and is_store and source.is_named and member.is_named:
                    self.whole.setdefault(member.directory, f"{block.user_address} is the backend of {source}")
                else:
                    verb = "serves" if hit.is_certain else "may serve"
                    self._hold(member, hit.instance, f"it {verb} the backend of {source}", source)

    def _hold_possible_backend(self, source: Member) -> None:
        """A state that goes too is left to the script, which sees the real settings."""
        backend = source.backend
        if not backend.stores or (source.is_named and not self.keeps_anything(source)):
            return
        for member in self._going(source):
            # A root elsewhere is taken to use the same store as this one, if both get theirs in the same way.
            is_alike = not source.is_named and member.backend.type == backend.type
            for instance in _possible_stores(member, backend):
                if is_alike and member.staying.backend.is_unknown and not _looks_made_for(source, member, instance):
                    self.cautions[f"The backend of {source} is not known. Run init there to have it compared."] = None
                else:
                    reason = f"it may serve the backend of {source}, which is not known; run init there"
                    self._hold(member, instance, reason, source, is_guess=True)
            calls = [each for each in member.mentions.instances("unread") if _is_unread(each)]
            for call in calls if calls and not is_alike and not self._is_seen(source) else ():
                reason = f"it was not read, and may hold the state of {source}; run init to have it read"
                self._hold(member, call, reason, source, is_guess=True)

    def _is_seen(self, source: Member) -> bool:
        """Whether some root has the very resource that holds the state."""
        kind = source.backend.stores[0].type
        hits = (hit for _, hit in source.backend.named(self._names))
        return any(hit.is_certain and hit.instance.declaration.type == kind for hit in hits)

    def _hold_safeguards(self, source: Member) -> None:
        """What locks or encrypts something of `source` that stays."""
        is_whole = source.directory in self.whole
        for member in self._going(source) if self.keeps_anything(source) else ():
            facts = member.staying.facts
            for safeguard in (each for each in facts.safeguards if not member.staying.reason(each)):
                hits = facts.guarded_by(safeguard, source.staying.facts.names)
                guarded = [hit.instance for hit in hits if hit.root is source.mentions]
                if source.directory in self._needs.get(member.directory, ()):
                    links = member.mentions.links(safeguard, "configures")
                    kinds = {kind for kind, value in links if member.mentions.is_from_a_state(value)}
                    guarded += source.mentions.instances("resource", types=kinds)
                if kept := next((each for each in guarded if is_whole or source.staying.reason(each)), None):
                    self._hold(member, safeguard, f"protects {kept.declaration.user_address} in {source}", source)

    def _hold(self, member: Member, instance: Instance, reason: str, source: Member, is_guess: bool = False) -> None:
        is_new = member.directory not in self.whole and member.staying.hold_by_name(instance, reason)
        if is_new and member.is_named and (is_guess or not source.is_named):
            address = instance.declaration.user_address
            where = f" in {display_path(member.directory)}" if len(self._named) > 1 else ""
            self.cautions[f"{address}{where} stays: {reason}. If that is wrong, name it with --unrelated."] = None


def _possible_stores(member: Member, backend: Backend) -> Iterator[Instance]:
    instances = member.mentions.instances("resource", types=backend.possible_types)
    return (each for each in instances if member.staying.facts.has_role(each, "no-state-store") is not True)


def _looks_made_for(source: Member, member: Member, store: Instance) -> bool:
    """A root that has the same block is a copy, with a store of its own."""
    is_copy = any(each.address == store.declaration.address for each in source.staying.targets.blocks)
    return not is_copy and member.staying.facts.has_role(store, "likely-state-store") is True


def _is_unread(call: Instance) -> bool:
    """A stand-in shows what it holds."""
    return call.declaration.module.provenance == "unread"
