"""YAML to values, with the scalar types of Terraform's `yamldecode`.

Values are built from the parser's events: PyYAML's own composer recurses in C, and cannot bound what aliases expand to.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from destroylint.hcl.access import ObjectBuilder
from destroylint.hcl.holes import MaskedText
from destroylint.hcl.limits import (
    CHARACTERS_PER_WORK,
    MAX_DOCUMENT_DEPTH,
    MAX_DOCUMENT_VALUES,
    TOO_DEEP,
    LimitError,
    spend,
)
from destroylint.hcl.operands import InvalidError, NoValueError, marks_of, normal_number, parse_number
from destroylint.hcl.values import Data, Marks, OpenObject, Unknown, Value, unknown

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_EVENT_COST = 6
_TAG_PREFIX = "tag:yaml.org,2002:"
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"), True),
    **dict.fromkeys(("n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"), False),
    **dict.fromkeys(("", "~", "null", "Null", "NULL"), None),
}
_PREFIXED_INTEGER = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")


class _Gap(NamedTuple):
    """A line that holds only holes, which could stand for any number of entries."""

    line: int
    column: int
    at_margin: bool  # as a template's directives are, whatever the depth of what they produce
    value: Value


def read_documents(masked: MaskedText) -> list[Value]:
    spend(len(masked.text) // CHARACTERS_PER_WORK)
    text, gaps = _comment_out_gaps(masked)
    try:
        return _Reader(masked, yaml.parse(text, _LOADER), gaps).documents()
    except (yaml.YAMLError, ValueError, InvalidError):
        raise masked.failure() from None


def _comment_out_gaps(masked: MaskedText) -> tuple[str, deque[_Gap]]:
    gaps: deque[_Gap] = deque()
    if not masked.holes:
        return masked.text, gaps
    holes = f"(?:{masked.pattern})++"
    # `%{ endif ~}` leaves its hole in front of the next line, which is indented or begins with a whole key.
    lines = re.sub(rf"(?m)^({holes})(?= +[^\s:]|[A-Za-z]\w*:|- |---)", "\\1\n", masked.text).split("\n")
    is_gap = re.compile(rf" *(?:{holes} *)+\r?").fullmatch
    next_column = 0
    for number in reversed(range(len(lines))):
        content = lines[number].lstrip(" ")
        column = len(lines[number]) - len(content)
        if is_gap(lines[number]):
            gaps.appendleft(_Gap(number, max(column, next_column), column == 0, masked.restore(content.strip())))
            lines[number] = f"{' ' * gaps[0].column}#{masked.word}#{content}"
        elif content.strip() and not content.startswith("#"):
            next_column = column
    return "\n".join(lines), gaps


class _Reader:
    def __init__(self, masked: MaskedText, events: Iterator[Any], gaps: deque[_Gap]) -> None:
        self.masked = masked
        self.events = events
        self.gaps = gaps
        self.event = next(events)
        self.anchors: dict[str, tuple[Value, int]] = {}
        self.size = 0

    def advance(self) -> Any:
        spend(_EVENT_COST)
        passed, self.event = self.event, next(self.events)
        return passed

    def documents(self) -> list[Value]:
        found = []
        self.advance()
        while isinstance(self.event, yaml.DocumentStartEvent):
            if self.event.explicit:
                found += self.gap_documents()
            self.advance()
            found.append(self.node(0, -1))
            self.advance()
        return [document.marked(self.masked.marks) for document in found + self.gap_documents()]

    def gap_documents(self) -> list[Value]:
        gaps = self.take_gaps(0)
        return [self.stand_in(gaps)] if gaps else []

    def take_gaps(self, column: int) -> list[_Gap]:
        """Consume the gaps before the next event that belong to a collection at this column."""
        taken = []
        while self.gaps and self.gap_is_next(self.gaps[0]) and self.gaps[0].column >= column:
            taken.append(self.gaps.popleft())
        return taken

    def shared_gap(self, column: int) -> list[_Gap]:
        """The gap after a collection at this column, if it could continue the collection as well as its parent."""
        if self.gaps and self.gap_is_next(gap := self.gaps[0]) and (gap.at_margin or gap.column >= column):
            return [gap]
        return []

    def gap_is_next(self, gap: _Gap) -> bool:
        mark = self.event.start_mark
        return bool(gap.line < mark.line + (mark.column > 0 and not isinstance(self.event, yaml.NodeEvent)))

    def stand_in(self, gaps: list[_Gap]) -> Value:
        return gaps[0].value if len(gaps) == 1 else unknown(_gap_marks(gaps), self.masked.origin)

    def node(self, depth: int, parent_column: int) -> Value:
        if depth > MAX_DOCUMENT_DEPTH:
            raise LimitError(TOO_DEEP)
        size_before = self.size
        event = self.advance()
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InvalidError
            value, size = self.anchors[event.anchor]
            self.grow(size)
            return value
        self.grow(1)
        if event.tag not in (None, "!") and not event.tag.startswith(_TAG_PREFIX):
            raise InvalidError
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, parent_column)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, depth + 1, parent_column)
        else:
            value = self.mapping(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before
        return value

    def grow(self, size: int) -> None:
        self.size += size
        if self.size > MAX_DOCUMENT_VALUES:
            raise LimitError(f"a YAML document has more than {MAX_DOCUMENT_VALUES:,} values")

    def scalar(self, event: Any, parent_column: int) -> Value:
        text: str = event.value
        if event.style in ("|", ">", '"', "'"):
            end = event.end_mark.line + (event.end_mark.column > 0)
            while self.gaps and event.start_mark.line < self.gaps[0].line < end:
                self.gaps.popleft()
            return self.masked.restore(text.replace(f"#{self.masked.word}#", "") if self.masked.holes else text)
        if not text and (gaps := self.take_gaps(parent_column + 1)):
            return self.stand_in(gaps)
        if not text and (gaps := self.shared_gap(parent_column)):
            return unknown(_gap_marks(gaps), self.masked.origin)
        value = self.masked.restore(text)
        if isinstance(value.data, str) and event.tag != f"{_TAG_PREFIX}str":
            return Value(_resolve(text), value.origin)
        return value

    def sequence(self, start: Any, depth: int, parent_column: int) -> Value:
        column = start.start_mark.column
        items: list[Value] = []
        gaps = self.take_gaps(column)
        while not isinstance(self.event, yaml.SequenceEndEvent):
            items.append(self.node(depth, column))
            # After the last item, a gap at the parent's own column is the parent's as well.
            gaps += self.take_gaps(
                max(column, parent_column + 1) if isinstance(self.event, yaml.SequenceEndEvent) else 0
            )
        gaps += self.shared_gap(column)
        self.advance()
        if gaps:
            return Value(Unknown(not_null=True), self.masked.origin, marks_of(items) | _gap_marks(gaps))
        return Value(items, self.masked.origin)

    def mapping(self, start: Any, depth: int) -> Value:
        column = start.start_mark.column
        builder = ObjectBuilder()
        gaps = self.take_gaps(column)
        while not isinstance(self.event, yaml.MappingEndEvent):
            is_merge = isinstance(self.event, yaml.ScalarEvent) and self.event.value == "<<" and not self.event.style
            key, value = self.node(depth, column), self.node(depth, column)
            if is_merge:
                _merge(builder, value)
            else:
                self.masked.put(builder, key, value)
            gaps += self.take_gaps(column)
        gaps += self.shared_gap(column)
        self.advance()
        if gaps:
            builder.leave_open(_gap_marks(gaps))
        return builder.build(self.masked.origin)


def _gap_marks(gaps: list[_Gap]) -> Marks:
    return marks_of(gap.value for gap in gaps)


def _merge(builder: ObjectBuilder, value: Value) -> None:
    for source in reversed(value.data) if isinstance(value.data, list) else [value]:
        if isinstance(source.data, Unknown | OpenObject):
            builder.leave_open(marks_of((source,)))
        if isinstance(source.data, Mapping):
            builder.known.update(source.data)
        elif not isinstance(source.data, Unknown):
            raise InvalidError


def _resolve(text: str) -> Data:
    """What a scalar without quotes means."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    if date := _DATE.fullmatch(text):
        return f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}T00:00:00Z"
    try:
        amount = normal_number(int(text, 0)) if _PREFIXED_INTEGER.fullmatch(text) else parse_number(text)
    except NoValueError:
        return Unknown(not_null=True)
    return text if amount is None else amount
