"""The parts of lowering that do not depend on the reader: numbers, labels, keys, traversals and bodies."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from destroylint.hcl.parse.errors import error_at
from destroylint.hcl.parse.templates import unescape
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block, Body, Expression, For, GetAttribute, Index, Literal, Name, Splat

_LONGEST_INTEGER = 400  # digits; Python refuses to convert a few thousand
_ELEMENT = "*"  # a loop variable that no source can name


class StepKind(Enum):
    DOTTED = auto()  # .name and .0
    BRACKETED = auto()
    ATTRIBUTE_SPLAT = auto()
    FULL_SPLAT = auto()


# The kind, the name or key (empty for a splat), and the offset where the step ends.
Step = tuple[StepKind, str | Expression, int]


def number(text: str) -> int | float:
    if text.isdigit() and len(text) <= _LONGEST_INTEGER:
        return int(text)
    value = float(text)
    return int(value) if value.is_integer() else value


def label(span: Span, masked: bytes) -> str:
    text = span.text
    if text[0] == "<" or masked.find(b"{", span.start, span.end) >= 0:
        raise error_at(span.file, span.start, "a block's label must be a name or a plain string")
    return unescape(text[1:-1]) if text[0] == '"' else text


def object_key(key: Expression, start: int) -> Expression:
    """A bare word is its own name, also `true` and `null`. `start` includes any parentheses or quotes."""
    if key.span.start == start:
        if isinstance(key, Name):
            return Literal(key.span, key.name)
        if isinstance(key, Literal) and (key.value is None or isinstance(key.value, bool)):
            return Literal(key.span, key.span.text)
    return key


def traverse(target: Expression, start: int, steps: Sequence[Step]) -> Expression:
    """Apply steps to `target`. `.*` takes in the dotted steps after it, and `[*]` all that follow."""
    file = target.span.file
    position = 0
    while position < len(steps):
        kind, key, end = steps[position]
        position += 1
        if kind is StepKind.DOTTED or kind is StepKind.BRACKETED:
            span = Span(file, start, end)
            target = GetAttribute(span, target, key) if isinstance(key, str) else Index(span, target, key)
            continue
        taken = (StepKind.DOTTED, StepKind.BRACKETED) if kind is StepKind.FULL_SPLAT else (StepKind.DOTTED,)
        first = position
        while position < len(steps) and steps[position][0] in taken:
            position += 1
        span = Span(file, start, steps[position - 1][2])
        target = Splat(span, target, tuple(step[1] for step in steps[first:position]))
        if kind is StepKind.FULL_SPLAT and position < len(steps):
            # A further splat applies to each element: a[*].b[*].c is [for x in a[*].b : x[*].c].
            each = traverse(Name(span, _ELEMENT), start, steps[position:])
            return For(each.span, None, _ELEMENT, target, None, each, None, False)
    return target


def build_body(items: Sequence[Attribute | Block], masked: bytes, braces: tuple[int, int] | None) -> Body:
    """Gather a body, checking the line ends that neither reader requires. A file has no `braces`."""
    body = Body({}, [])
    if not items:
        return body
    file = items[0].span.file
    if braces and masked.find(b"\n", braces[0], items[0].span.start) < 0:
        if len(items) > 1 or isinstance(items[0], Block) or masked.find(b"\n", items[0].span.end, braces[1]) >= 0:
            raise error_at(file, braces[0], "a block that starts its content on its first line holds one argument only")
    elif braces and masked.find(b"\n", items[-1].span.end, braces[1]) < 0:
        raise error_at(file, braces[1], "the brace that closes this block needs a line of its own")
    previous_end = 0
    for item in items:
        _, start, end = item.span
        if previous_end and masked.find(b"\n", previous_end, start) < 0:
            raise error_at(file, start, "each argument or block needs a line of its own")
        previous_end = end
        if isinstance(item, Block):
            if masked.find(b"\n", start, masked.find(b"{", start)) >= 0:
                raise error_at(file, start, 'expected "=" or "{" on this line')
            body.blocks.append(item)
        elif (earlier := body.attributes.setdefault(item.name, item)) is not item:
            raise error_at(file, start, f"this argument is already set on line {earlier.span.line}")
    return body
