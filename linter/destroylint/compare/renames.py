"""The same thing, deleted at one address and created at another."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from destroylint.compare.addresses import address_of
from destroylint.compare.comparison import Comparison
from destroylint.compare.instances import Identity, data_symbol, evaluated_as, is_managed, managed
from destroylint.compare.replacement import Forcing, forcing, is_known_type, may_force
from destroylint.compare.values import difference
from destroylint.hcl.values import NULL, Value
from destroylint.policy.model.logic import field
from destroylint.policy.model.views import StackView
from destroylint.stack.arguments import all_marks
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack

_MOST_TO_TRY = 400  # pairs that are alike in type and name


class Rename(NamedTuple):
    old: Instance
    new: Instance
    is_only_match: bool


def kind_of(instance: Instance) -> str:
    declaration = instance.declaration
    return declaration.module.source if declaration.kind == "unread" else declaration.type


def name_of(instance: Instance, views: StackView) -> Value:
    return field(views.of(instance)["facts"], "identifying_name") if instance.declaration.kind == "resource" else NULL


class _ByContents:
    """A revision in which what goes or comes is known by what it is, so that a renamed parent is the same parent."""

    def __init__(self, stack: Stack, affected: Iterable[Instance], comparison: Comparison) -> None:
        self._library, self._terms = comparison.library, comparison.terms
        self._plain = {each.address: each for each in managed(stack)}
        self._affected = {each.address for each in affected}
        self._symbols: dict[Instance, str] = {}
        self._views = StackView(evaluated_as(stack, self), self._library)
        self.instances = {each.address: each for each in managed(self._views.stack)}

    def identity(self, instance: Instance) -> Identity:
        if instance not in self._symbols:
            self._symbols[instance] = instance.address  # in a cycle
            self._symbols[instance] = self._symbol(instance)
        return Identity(self._symbols[instance])

    def applied(self, instance: Instance) -> Mapping[str, Value]:
        return instance.configured

    def computed(self, instance: Instance, name: str) -> Value | None:
        return None

    def arguments(self, instance: Instance) -> Value:
        return Value(self.instances.get(instance.address, instance).configured)

    def name(self, instance: Instance) -> Value:
        return name_of(self.instances.get(instance.address, instance), self._views)

    def _symbol(self, instance: Instance) -> str:
        if not is_managed(instance):
            return data_symbol(instance, self._terms)
        if instance.address not in self._affected:
            return self._plain.get(instance.address, instance).identity[0]
        kind, arguments, name = kind_of(instance), instance.configured, name_of(instance, self._views)
        fixed = {each: arguments[each] for each in arguments if may_force(self._library, kind, each)}
        return self._terms.symbol(kind, [name if name.data is not None else Value(fixed or arguments)])


def find_renames(comparison: Comparison, going: Sequence[Instance], coming: Sequence[Instance]) -> list[Rename]:
    """`going` are deleted or replaced, and `coming` are created or take the place of a replaced one."""
    priors = {new: comparison.pairing.prior(new) for new in coming}
    kinds: dict[str, set[Instance]] = {}
    for instance in going:
        kinds.setdefault(kind_of(instance), set()).add(instance)
    if not any(kinds.get(kind_of(new), set()) - {prior} for new, prior in priors.items() if kind_of(new) in kinds):
        return []
    found = _Matcher(comparison, going, coming, priors).renames()
    return [each for each in found if priors[each.new] is not each.old]


class _Matcher:
    def __init__(
        self,
        comparison: Comparison,
        going: Sequence[Instance],
        coming: Sequence[Instance],
        priors: Mapping[Instance, Instance | None],
    ) -> None:
        self._library, self._terms, self._priors = comparison.library, comparison.terms, priors
        self._base, self._now = (
            _ByContents(comparison.base, going, comparison),
            _ByContents(comparison.now, coming, comparison),
        )
        self._going, self._coming = dict.fromkeys(going), dict.fromkeys(coming)

    def renames(self) -> Iterator[Rename]:
        """The surest first, and each takes its two instances out of the running."""
        fingerprint = self._terms.fingerprint
        for olds, news in self._groups(lambda each, side: fingerprint(side.arguments(each))):
            yield from self._taken(self._by_address(olds, news))
        for olds, news in self._groups(lambda each, side: fingerprint(side.name(each))):
            if len(olds) * len(news) <= _MOST_TO_TRY:
                yield from self._taken(self._edited_too(olds, news))

    def _groups(self, key: Callable[[Instance, _ByContents], Hashable]) -> list[tuple[list[Instance], list[Instance]]]:
        groups: dict[Hashable, tuple[list[Instance], list[Instance]]] = {}
        shared = set(map(kind_of, self._going)) & set(map(kind_of, self._coming))
        for index, (instances, side) in enumerate([(self._going, self._base), (self._coming, self._now)]):
            for each in instances:
                if kind_of(each) in shared:
                    groups.setdefault((kind_of(each), key(each, side)), ([], []))[index].append(each)
        return [(olds, news) for olds, news in groups.values() if olds and news]

    def _taken(self, renames: Iterable[Rename]) -> Iterator[Rename]:
        for rename in renames:
            if rename.old in self._going and rename.new in self._coming:
                del self._going[rename.old], self._coming[rename.new]
                yield rename

    def _by_address(self, olds: list[Instance], news: list[Instance]) -> Iterator[Rename]:
        """Among equal ones, what their addresses still have in common decides."""
        yield from (Rename(old, new, True) for new in news if (old := self._priors[new]) in set(olds[:_MOST_TO_TRY]))
        parts: list[Callable[[Instance], Hashable]] = [
            lambda each: (address_of(each)[-1], tuple(step.key for step in address_of(each) if step.key)),
            lambda each: address_of(each)[-1],
            lambda each: (address_of(each)[:-1], address_of(each)[-1].key),
            lambda each: tuple(step.key for step in address_of(each) if step.key),
            lambda each: None,
        ]
        for part in parts:
            groups: dict[Hashable, tuple[list[Instance], list[Instance]]] = {}
            for index, (instances, left) in enumerate([(olds, self._going), (news, self._coming)]):
                for each in filter(left.__contains__, instances):
                    groups.setdefault(part(each), ([], []))[index].append(each)
            yield from (Rename(a[0], b[0], True) for a, b in groups.values() if len(a) == len(b) == 1)
        rest = [old for old in olds if old in self._going], [new for new in news if new in self._coming]
        yield from (Rename(old, new, False) for old, new in zip(*rest, strict=False))

    def _edited_too(self, olds: list[Instance], news: list[Instance]) -> Iterator[Rename]:
        """Of one type and name, or with no name."""
        found = [each for old in olds for new in news if (each := self._alike(old, new))]
        for rename in sorted(found, key=lambda each: (self._priors[each.new] is not each.old, not each.is_only_match)):
            rivals = sum(each.is_only_match for each in found if rename.old is each.old or rename.new is each.new)
            yield rename._replace(is_only_match=rename.is_only_match and rivals == 1)

    def _alike(self, old: Instance, new: Instance) -> Rename | None:
        library, kind, name = self._library, kind_of(old), self._base.name(old)
        before, after = self._base.arguments(old), self._now.arguments(new)
        edits = forcing(library, kind, before, after) if is_known_type(library, kind) else None
        if name.data is not None and edits is not None:
            # What holds data is the same thing by its name, even if the move alone would not save it.
            is_same = not any(each.certain or _refers(each) for each in edits) or (
                isinstance(name.data, str) and library.rows("holds-data", kind)
            )
            return Rename(old, new, not edits) if is_same or self._priors[new] is old else None
        a, b = (each.data if isinstance(each.data, Mapping) else {} for each in (before, after))
        pairs = (Forcing(key, a.get(key, NULL), b.get(key, NULL), False) for key in {*a, *b})
        differing = [each for each in pairs if difference(each.old, each.new)]
        is_close = len(differing) == 1 and len(a) > 2 and not edits and not self._priors[new]
        # With no table, a link to another resource is taken to make another thing.
        is_bound = not any(map(_refers, differing)) if edits is None else any(may_force(library, kind, k) for k in a)
        return Rename(old, new, False) if is_close and is_bound else None


def _refers(edit: Forcing) -> bool:
    """One name under another parent is another thing."""
    return any(mark.kind == "resource" for value in (edit.old, edit.new) for mark in all_marks(value))
