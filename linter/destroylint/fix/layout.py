"""Lines as `terraform fmt` sees them, and its alignment of `=` and of trailing comments."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from destroylint.fix.edits import NoFixError, Splice
from destroylint.hcl.tokens import Token, tokens

_COLUMNS = ("equals", "comment")  # fields of a Line, in the order in which they are aligned


class Line(NamedTuple):
    """A heredoc is part of the line that opens it."""

    start: int
    end: int  # after its line end
    equals: int | None  # an `=` whose value ends on this line
    comment: int | None  # one that follows code


def _lines(data: bytes) -> list[Line]:
    lines = []
    start, depth = 0, 0
    equals = comment = None
    for kind, at, end in (*tokens(data, 0, len(data)), Token("newline", len(data), len(data))):
        if kind == "newline":
            lines.append(Line(start, end, None if depth else equals, comment))
            start, depth, equals, comment = end, 0, None, None
        elif kind == "equals" and equals is None:
            equals = at
        elif kind == "comment" and data[start:at].strip():
            comment = at
        elif equals is not None:
            depth += (kind == "open") - (kind == "close")
    return lines


_file_lines = lru_cache(maxsize=16)(_lines)


def line_at(data: bytes, offset: int) -> Line:
    lines = _file_lines(data)
    return lines[_position(lines, offset)]


def _position(lines: Sequence[Line], offset: int) -> int:
    return bisect_right(lines, offset, key=lambda line: line.start) - 1


def aligned(data: bytes, splices: Sequence[Splice]) -> list[Splice]:
    """The splices, in order, and with them the changes of spacing that keep the lines around them aligned."""
    lines = _file_lines(data)
    windows: list[tuple[int, int, list[Splice]]] = []
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        first, last = _position(lines, splice.start), _position(lines, splice.end)
        while first > 0 and _is_in_column(lines[first - 1]):
            first -= 1
        if splice.end > lines[last].start or _is_in_column(lines[last]):
            while last + 1 < len(lines) and _is_in_column(lines[last + 1]):
                last += 1
        start, end = lines[first].start, lines[last].end
        members: list[Splice] = []
        if windows and start <= windows[-1][1]:
            start, earlier_end, members = windows.pop()
            end = max(end, earlier_end)
            if splice.start < members[-1].end:
                raise NoFixError("two edits overlap")
        members.append(splice)
        windows.append((start, end, members))
    return [splice for start, end, members in windows for splice in _align_window(data, start, end, members)]


def _is_in_column(line: Line) -> bool:
    return line.equals is not None or line.comment is not None


def _align_window(data: bytes, start: int, end: int, splices: Sequence[Splice]) -> Iterator[Splice]:
    """Each byte remembers where it was, so that the result quotes none of the user's text, which could be secret."""
    text = bytearray(data[start:end])
    origins: list[int | None] = [*range(start, end)]

    def apply(changes: Sequence[Splice], shift: int = 0) -> None:
        for change in reversed(changes):
            part = slice(change.start - shift, change.end - shift)
            text[part], origins[part] = change.text, [None] * len(change.text)

    apply(splices, start)
    for column in _COLUMNS:
        if not any(_padding(data[start:end], column)):  # what the author did not align is left as it is
            apply(list(_padding(bytes(text), column)))
    expected, pending = start, 0
    for position, origin in enumerate([*origins, end]):
        if origin is not None:
            if origin != expected or position != pending:
                yield Splice(expected, origin, bytes(text[pending:position]))
            expected, pending = origin + 1, position + 1


def _padding(text: bytes, column: str) -> Iterator[Splice]:
    cells = ((line.start, getattr(line, column)) for line in _lines(text))
    for in_column, run in groupby(cells, lambda cell: cell[1] is not None):
        leads = [(text[start:at].rstrip(b" \t"), start, at) for start, at in run] if in_column else []
        widest = max((_width(lead) for lead, _, _ in leads), default=0)
        for lead, start, at in leads:
            gap = b" " * (widest - _width(lead) + 1)
            if text[start + len(lead) : at] != gap:
                yield Splice(start + len(lead), at, gap)


def _width(text: bytes) -> int:
    return (
        len(text)
        if text.isascii()
        else sum(not unicodedata.category(c).startswith("M") for c in text.decode(errors="replace"))
    )


def spliced(data: bytes, splices: Sequence[Splice]) -> bytes:
    pieces, position = [], 0
    for start, end, text in splices:
        pieces += [data[position:start], text]
        position = end
    return b"".join([*pieces, data[position:]])
