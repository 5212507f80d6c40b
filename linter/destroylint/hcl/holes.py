"""A partly known string as plain text that a parser can read, and the way back."""

from __future__ import annotations

import re

from destroylint.hcl.access import ObjectBuilder
from destroylint.hcl.operands import InvalidError, NoValueError, UndecidedError, marks_of, sensitivity
from destroylint.hcl.text import concatenate, parts_of
from destroylint.hcl.values import Unknown, Value

_JSON_STRING = r'"(?:[^"\\]|\\.)*+"?'


class MaskedText:
    """Text in which a word that occurs nowhere else stands for each hole."""

    def __init__(self, value: Value) -> None:
        parts = parts_of(value)
        if all(isinstance(part, Value) for part in parts):
            raise UndecidedError
        self.origin = value.origin
        self.holes = [part for part in parts if isinstance(part, Value)]
        # Known text may be sensitive too, so that mark is never taken for a hole's alone.
        self.marks = (value.marks - marks_of(self.holes)) | sensitivity(value.marks)
        self.word = _unused_word("\n".join(part for part in parts if isinstance(part, str))) if self.holes else ""
        self.pattern = rf"{self.word}\d+_"
        numbers = iter(range(len(self.holes)))
        self.text = "".join(part if isinstance(part, str) else f"{self.word}{next(numbers)}_" for part in parts)

    def failure(self) -> NoValueError:
        """What it means that the text does not parse: with the holes filled, it might."""
        return UndecidedError() if self.holes else InvalidError()

    def restore(self, text: str) -> Value:
        """A piece of the text with its holes put back. A hole on its own is the very value that it was."""
        if not self.holes or self.word not in text:
            return Value(text, self.origin)
        pieces = re.split(rf"{self.word}(\d+)_", text)
        if any(int(number) >= len(self.holes) for number in pieces[1::2]):
            raise UndecidedError  # the word was spelt with escapes
        parts = [self.holes[int(piece)] if position % 2 else piece for position, piece in enumerate(pieces) if piece]
        return parts[0] if len(parts) == 1 and isinstance(parts[0], Value) else concatenate(parts, self.origin)

    @staticmethod
    def put(builder: ObjectBuilder, key: Value, value: Value) -> None:
        """Add an entry to a decoded mapping. A key with a hole is taken to differ from its siblings."""
        if isinstance(key.data, Unknown):
            builder.leave_open(marks_of((key, value)))
        else:
            builder.put(key, value)

    def with_bare_holes_quoted(self) -> str:
        """The text as JSON, where a hole outside a string has to become one."""
        if not self.holes:
            return self.text
        return re.sub(
            rf"{_JSON_STRING}|((?:{self.pattern})+)", lambda found: f'"{found[1]}"' if found[1] else found[0], self.text
        )


def _unused_word(text: str) -> str:
    taken = set(re.findall(r"Hole(\d+)x", text))
    return next(f"Hole{number}x" for number in range(len(taken) + 1) if str(number) not in taken)
