"""The change of one instance of the base."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property

from destroylint.compare.addresses import address_of, is_known, path_of, text_of
from destroylint.compare.comparison import Comparison, Replacement
from destroylint.compare.reasons import Reason, Reasons
from destroylint.hcl.source import Span
from destroylint.stack.changes import Change
from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.instances import Instance
from destroylint.stack.providers import provider_of

_STAYS = ("update", "no-op")


class ComparedChange(Change[Instance]):
    is_from_base = True

    def __init__(self, old: Instance, comparison: Comparison, reasons: Reasons) -> None:
        self.old = self.before = old
        self._comparison, self._reasons = comparison, reasons
        self.fate: str | None = None  # the action, unless the object stays
        self.replacement: Replacement | None = None
        self.followers: list[ComparedChange] = []  # replaced because of this
        pairing = comparison.pairing
        address, destination = address_of(old), pairing.destinations[old]
        if successors := pairing.successors(old):
            self._pair(successors)
        elif not pairing.is_out_of_sight(old):
            self._end()
        if self.fate and not is_known(address):
            self.takes_all, self.is_certain = self.takes_all or self.is_certain, False
        if destination != address and (self.after or not self.fate):
            self.to = text_of(destination)

    @cached_property
    def action(self) -> str:  # type: ignore[override]
        is_updated = not self.fate and self.after and self._comparison.is_updated(self.old, self.after) is not False
        return self.fate or ("update" if is_updated else "no-op")

    def does(self, actions: Collection[str]) -> bool:
        """Telling an update from no change means evaluating every argument, so it is done only if asked for."""
        wanted = {action in actions for action in _STAYS}
        return self.action in actions if self.fate or len(wanted) > 1 else wanted.pop()

    @cached_property
    def code(self) -> Instance | None:  # type: ignore[override]
        declaration = self._comparison.pairing.declaration(self.old)
        return self.after or (self._comparison.now.representative(declaration) if declaration else None)

    @property
    def reason(self) -> str:  # type: ignore[override]
        return self.why.text

    @property
    def cause(self) -> Span | None:  # type: ignore[override]
        return self.why.cause

    @cached_property
    def why(self) -> Reason:
        reasons, old = self._reasons, self.old
        if self.replacement and self.after:
            return reasons.replaced(old, self.after, self.replacement)
        if not self.fate:
            return reasons.stays(old, self.after)
        return (
            reasons.removed(self.removed.declaration.block, self.fate)
            if self.removed
            else reasons.gone(old, self.created_as)
        )

    @cached_property
    def takes_along(self) -> Sequence[Instance]:  # type: ignore[override]
        found = dict.fromkeys(self.followers)
        for follower in (pending := list(found)):
            pending += (each for each in follower.followers if each not in found)
            found |= dict.fromkeys(follower.followers)
        return [each.old for each in found]

    def _pair(self, successors: list[Instance]) -> None:
        comparison, old = self._comparison, self.old
        replaced = {new: each for new in successors if (each := comparison.replacement(old, new))}
        self.after = max(replaced, key=lambda new: replaced[new].is_certain, default=successors[0])
        replacement = replaced.get(self.after)
        may_vanish = comparison.pairing.may_vanish(old, self.after)
        if replacement and (replacement.is_certain or not may_vanish):
            self.fate, self.replacement = "replace", replacement
            self.arguments = list(
                dict.fromkeys(each.argument for each in replacement.forcing if each.certain == replacement.is_certain)
            )
            self.is_certain = replacement.is_certain and not may_vanish
            self.takes_all = replacement.is_certain and may_vanish
        elif may_vanish:
            self.fate, self.is_certain = "delete", False

    def _end(self) -> None:
        comparison, old = self._comparison, self.old
        self.fate = "delete"
        if removal := comparison.moves.removal(comparison.pairing.destinations[old]):
            self.removed = comparison.removed.get(removal.block)
            self.fate = "delete" if removal.destroys else "forget"
            self.meant_by = "removed" if removal.says_so else None
        elif self.code and (flag := lifecycle_attribute(self.code.declaration.block, "destroy")):
            self.fate = "forget" if written_name(flag.expression) == "false" else "delete"
        is_unread = old.declaration.kind == "unread" and not self.removed
        self.is_partly_saved = comparison.pairing.is_partly_moved(old) or (
            is_unread and comparison.moves.forgets_inside(comparison.pairing.destinations[old])
        )
        self.is_certain = not self.is_partly_saved
        self.lacks_provider = self._lacks_provider()

    def _lacks_provider(self) -> bool:
        """The state names the configuration that made an object. Only the root's default one is implied."""
        provider = provider_of(self.old.declaration)
        if provider is None or provider.declaration is None:
            return False
        path = path_of(provider.declaration.module)
        module = self._comparison.modules.get(path)
        if module and (module.is_partial or provider.key in module.providers):
            return False
        return bool(path) or "." in provider.key
