"""A source line in a gutter, with a range of it marked."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from destroylint.report.escaping import printable
from destroylint.report.terminal import Screen, display_width
from destroylint.report.wording import position
from destroylint.results.check import Location

_CUT = "..."
_LEAST_ROOM = 30


@dataclass(frozen=True, slots=True)
class Gutter:
    screen: Screen
    digits: int

    @classmethod
    def fitting(cls, screen: Screen, locations: Iterable[Location]) -> Gutter:
        return cls(screen, max((len(str(location.line)) for location in locations), default=1))

    @property
    def width(self) -> int:
        return self.digits + len(" | ")

    def row(self, text: str = "", *, number: int | str = "", rule: str = "|") -> str:
        return f"{self.screen.paint(f'{number:>{self.digits}} {rule}', 'bindings')} {text}"

    def snippet(
        self, location: Location, label: str, *, mark: str, style: str, in_same_file: bool = False
    ) -> list[str]:
        """`in_same_file` as the snippet above, the line's number says where it is."""
        paint = self.screen.paint
        place, beside = printable(position(location)), printable(label.strip())
        arrow = f"{' ' * self.digits}{paint('-->', 'bindings')} {place}"
        if not location.source.strip():  # as where a block was deleted
            fits = self.width + display_width(f" {place} ({beside})") <= self.screen.width
            return [f"{arrow} ({paint(beside, style)})"] if beside and fits else [arrow, *self._label(label, 0, style)]
        rows = [] if in_same_file else [arrow]
        room = max(self.screen.width - self.width, _LEAST_ROOM)
        line, start, length = _excerpt(location, room)
        rows.append(self.row(line, number=location.line))
        marks = " " * start + paint(mark * length, style)
        if start + length + 1 + display_width(beside) <= room:
            return [*rows, self.row(f"{marks} {paint(beside, style)}")]
        return [*rows, self.row(marks), *self._label(label, start if start <= room // 2 else 0, style)]

    def _label(self, label: str, indent: int, style: str) -> list[str]:
        lines = self.screen.wrap(label, self.width + indent)
        return [self.row(" " * indent + self.screen.paint(line, style)) for line in lines if line]


def _excerpt(location: Location, room: int) -> tuple[str, int, int]:
    """What fits of the line, and the cell at which the mark starts and its length."""
    source = location.source.rstrip()
    start = min(max(location.column - 1, 0), len(source))
    end = min(max(location.end_column - 1, start), len(source))
    # A minified file is one huge line: escape only what could be shown.
    before = source[max(start - room - 1, 0) : start]
    onward = source[start : start + room + 1]
    if _width(before + onward) > room:
        least_before = room // 4
        before = _tail(before, max(room - _width(onward), least_before))
        onward = _head(onward, room - _width(before))
    offset = _width(before)
    return _show(before + onward), offset, max(_width(before + onward[: end - start]) - offset, 1)


def _show(source: str) -> str:
    return printable(source.replace("\t", "    "))


def _width(source: str) -> int:
    return display_width(_show(source))


def _head(source: str, room: int) -> str:
    if _width(source) <= room:
        return source
    source = source[: room - len(_CUT)]
    while source and _width(source + _CUT) > room:
        source = source[:-1]
    return source + _CUT


def _tail(source: str, room: int) -> str:
    if _width(source) <= room:
        return source
    source = source[len(_CUT) - room :]
    while source and _width(_CUT + source) > room:
        source = source[1:]
    return _CUT + source
