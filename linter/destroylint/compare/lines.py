"""Which of today's lines were edited, and where the base's lines are now."""

from __future__ import annotations

from collections.abc import Callable, Container
from difflib import SequenceMatcher
from pathlib import Path

from destroylint.hcl.source import SourceFile, Span

_LARGEST_DIFF = 4_000_000  # lines times lines, as the time grows with that


class Lines:
    """`at_base` and `now` give a file, if it is there. Only the paths in `changed` can differ."""

    def __init__(
        self,
        changed: Container[Path],
        at_base: Callable[[Path], SourceFile | None],
        now: Callable[[Path], SourceFile | None],
    ) -> None:
        self._changed = changed
        self._at_base = at_base
        self._now = now
        self._edited: dict[SourceFile, Container[int]] = {}
        self._places: dict[Path, dict[int, int]] = {}

    def is_edited(self, span: Span) -> bool:
        """Whether its first line is in one revision only."""
        file = span.file
        if file not in self._edited:
            self._edited[file] = self._edited_lines(file) if file.path in self._changed and not file.third_party else ()
        return bool(self._edited[file]) and span.line in self._edited[file]

    def today(self, span: Span) -> Span | None:
        """A span of either revision, or else an empty one where it stood, if its file is still there."""
        return self.now(span) or self._place_of(span)

    def now(self, span: Span) -> Span | None:
        """A span of either revision, if its first line is still there."""
        file = None if span.file.third_party else self._now(span.file.path)
        if file is None or file is span.file:
            return span if file else None
        line = self._matches(span.file, file).get(span.line)
        return whole_line(file, line) if line else None

    def _edited_lines(self, file: SourceFile) -> set[int]:
        old, new = self._at_base(file.path), self._now(file.path)
        matches = self._matches(old, new) if old and new else {}
        return set(range(1, file.data.count(b"\n") + 2)).difference(matches.values() if file is new else matches)

    def _place_of(self, span: Span) -> Span | None:
        file = None if span.file.third_party else self._now(span.file.path)
        if file is None:
            return None
        matches = self._matches(span.file, file)
        above = next((matches[line] for line in range(span.line - 1, 0, -1) if line in matches), 0)
        start = whole_line(file, min(above + 1, file.data.rstrip(b"\n").count(b"\n") + 1)).start
        return Span(file, start, start)

    def _matches(self, old: SourceFile, new: SourceFile) -> dict[int, int]:
        if old.path not in self._places:
            self._places[old.path] = _matching(old, new)
        return self._places[old.path]


def whole_line(file: SourceFile, line: int) -> Span:
    start = file.line_start(line)
    text = file.data[start : file.line_start(line + 1)].rstrip()
    return Span(file, start + len(text) - len(text.lstrip()), start + len(text))


def _matching(old: SourceFile, new: SourceFile) -> dict[int, int]:
    """From each line of the base that is still there to its number now. Spacing does not count."""
    a, b = ([b"".join(line.split()) for line in file.data.split(b"\n")] for file in (old, new))
    head = next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    ends = zip(reversed(a[head:]), reversed(b[head:]), strict=False)
    tail = next((n for n, (x, y) in enumerate(ends) if x != y), min(len(a), len(b)) - head)
    runs = [(0, 0, head), (len(a) - tail, len(b) - tail, tail)]
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    if len(a) * len(b) <= _LARGEST_DIFF:
        runs += ((head + i, head + j, size) for i, j, size in SequenceMatcher(None, a, b).get_matching_blocks())
    else:
        numbers = {text: number for number, text in enumerate(b)}
        runs += ((head + number, head + numbers[text], 1) for number, text in enumerate(a) if text in numbers)
    return {i + n + 1: j + n + 1 for i, j, size in runs for n in range(size)}
