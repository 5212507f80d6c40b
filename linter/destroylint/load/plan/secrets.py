"""The sensitive strings of a plan. Its masks miss copies, so whatever holds one of these is sensitive too."""

from __future__ import annotations

from collections.abc import Iterator

_PREFIX = 4  # a shorter secret counts only as a whole string, or it would be found in nearly any


class Secrets:
    def __init__(self) -> None:
        self._texts: set[str] = set()
        self._lengths: dict[str, set[int]] = {}  # by prefix, so that a search does not slow with more secrets

    def add(self, data: object, mask: object) -> None:
        """A mask has the shape of its data, with true for each sensitive part."""
        if mask is True:
            for text in strings_in(data):
                self._texts.add(text)
                if len(text) >= _PREFIX:
                    self._lengths.setdefault(text[:_PREFIX], set()).add(len(text))
        elif isinstance(mask, dict) and isinstance(data, dict):
            for key, inner in mask.items():
                if inner:
                    self.add(data.get(key), inner)
        elif isinstance(mask, list) and isinstance(data, list):
            for item, inner in zip(data, mask, strict=False):
                self.add(item, inner)

    def occur_in(self, text: str) -> bool:
        return text in self._texts or any(self.ranges_in(text))

    def ranges_in(self, text: str, first: int = 0) -> Iterator[tuple[int, int]]:
        for start in range(first, len(text) - _PREFIX + 1) if self._lengths else ():
            for length in self._lengths.get(text[start : start + _PREFIX], ()):
                if text[start : start + length] in self._texts:
                    yield start, min(start + length, len(text))


def strings_in(data: object) -> Iterator[str]:
    """The strings in JSON data that are neither keys nor empty."""
    pending = [data]
    while pending:
        item = pending.pop()
        if isinstance(item, list | dict):
            pending.extend(item.values() if isinstance(item, dict) else item)
        elif item and isinstance(item, str):
            yield item
