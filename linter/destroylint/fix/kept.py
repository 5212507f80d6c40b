"""What is under `keep` loses no protection, also where it shares a value with something that goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from destroylint.fix.arguments import Setter
from destroylint.fix.edits import Edit, NoFixError
from destroylint.hcl.source import Span
from destroylint.policy.fixes import SetArgument
from destroylint.stack.addresses import covers
from destroylint.stack.stack import Stack


class KeptValues:
    def __init__(self, stack: Stack, patterns: Sequence[str]) -> None:
        self._stack = stack
        self._patterns = patterns
        self._places: dict[tuple[str, tuple[str, ...]], dict[Span, str]] = {}  # by type and argument

    def check(self, change: SetArgument, edits: Iterable[Edit]) -> None:
        """Raises NoFixError if the same change to a kept instance would land where one of these edits does."""
        key = change.instance.declaration.type, change.path
        if key not in self._places:
            self._places[key] = dict(self._places_of(change)) if self._patterns else {}
        for edit in edits:
            if address := self._places[key].get(edit.span):
                raise NoFixError(f"it would also change {address}, which is under `keep`")

    def _places_of(self, change: SetArgument) -> Iterator[tuple[Span, str]]:
        blocks = (
            each for each in self._stack.declarations("resource") if each.type == change.instance.declaration.type
        )
        for instance in (each for block in blocks for each in self._stack.instances(block)):
            if any(covers(pattern, instance.address) for pattern in self._patterns):
                with suppress(NoFixError):
                    edits = Setter(change._replace(instance=instance), lambda _: False).edits()
                    yield from ((edit.span, instance.declaration.user_address) for edit in edits)
