"""`destroylint: ignore[rule-a,rule-b] reason` in a file, and the code that each such comment is about."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from destroylint.hcl.parse import masking
from destroylint.hcl.parse.json_positions import JsonValue, read_json
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.tokens import tokens
from destroylint.load.layout import CONFIG_SUFFIXES

_SUFFIXES = (*CONFIG_SUFFIXES, ".tfvars", ".hcl")

_NAME = rb"destroylint(?:\s*:|[-_ ]+(?:ignore|disable|skip)\b)"
_MENTION = re.compile(_NAME, re.IGNORECASE)
# On a line of its own, a second `#` is commented-out code. After code, it follows another tool's comment.
_AT_START = re.compile(rb"^[ \t#/*]*+(" + _NAME + rb".*)", re.IGNORECASE | re.MULTILINE)
_AFTER_A_MARK = re.compile(rb"(?:^|[#/*])[ \t]*+(" + _NAME + rb".*)", re.IGNORECASE | re.MULTILINE)
_WELL_FORMED = re.compile(r"destroylint\s*:\s*ignore\s*\[([^\]]*)\](.*)", re.IGNORECASE)

_NO_BREAK_SPACE = "\u00a0".encode()
_CODE = re.compile(rb"\S")
_NO_INPUT = re.compile(rb"[ \t]*(?:(?:source|version)[ \t]*=|\})")  # lines of a call that no finding points at
_CALL_OPENING = re.compile(rb"[ \t]*module\b[^{=]*\{\s*")


class Comment(NamedTuple):
    place: Span
    rules: tuple[str, ...]  # none if it is not well formed
    reason: str
    about: Span


@lru_cache(maxsize=1024)
def ignore_comments(file: SourceFile) -> list[Comment]:
    """In the order of the file."""
    if file.third_party or not file.path.name.endswith(_SUFFIXES) or not _MENTION.search(file.data):
        return []
    try:
        if file.path.suffix == ".json":
            document = read_json(file)
            return list(_in_json(document, document.span))
        return list(_in_native(file))
    except HclError:  # a file that was read as text, not as configuration
        return []


def comments_inside(span: Span) -> list[Comment]:
    comments = ignore_comments(span.file)
    first, end = (bisect_left(comments, offset, key=lambda each: each.place.start) for offset in (span.start, span.end))
    return comments[first:end]


def comments_about(span: Span) -> list[Comment]:
    by_line = _by_line(span.file)
    nearby = by_line.get(span.line, ()) if by_line else ()
    return [each for each in nearby if each.about.start <= span.start < each.about.end]


@lru_cache(maxsize=1024)
def _by_line(file: SourceFile) -> dict[int, list[Comment]]:
    lines: dict[int, list[Comment]] = {}
    for comment in ignore_comments(file):
        for line in range(comment.about.line, file.position(comment.about.end)[0] + 1):
            lines.setdefault(line, []).append(comment)
    return lines


def _comment(text: bytes, place: Span, about: Span) -> Comment:
    found = _WELL_FORMED.match(text.decode(errors="replace"))
    if found is None:
        return Comment(place, (), "", about)
    rules = tuple(dict.fromkeys(found[1].replace(",", " ").split()))
    reason = found[2].strip().removesuffix("*/").lstrip(":-# ")
    return Comment(place, rules, " ".join(reason.split()), about)


def _in_json(value: JsonValue, extent: Span) -> Iterator[Comment]:
    """The key "//" is a comment on the object that holds it."""
    if isinstance(value.content, list):
        for item in value.content:
            yield from _in_json(item, item.span)
    elif isinstance(value.content, tuple):
        for name, name_span, inner in value.content:
            if name != "//":
                yield from _in_json(inner, name_span._replace(end=inner.span.end))
            elif isinstance(inner.content, str):
                yield from (_comment(text, inner.span, extent) for text in _AT_START.findall(inner.content.encode()))


def _in_native(file: SourceFile) -> Iterator[Comment]:
    code = masking.mask(file)  # without comments and the text of strings
    for span in masking.comments(file):
        text = file.data[span.start : span.end].replace(_NO_BREAK_SPACE, b"  ")  # pasted; as many bytes
        if not _MENTION.search(text):
            continue
        follows_code = bool(code[_line_start(file, span.start) : span.start].strip())
        about = _statement(file, code, span.start if follows_code else _introduced(span, code))
        if _NO_INPUT.match(code, about.start) and (call := _call_around(file, code, span.start)):
            about = call
        for found in (_AFTER_A_MARK if follows_code else _AT_START).finditer(text):
            yield _comment(found[1], Span(file, span.start + found.start(1), span.end), about)


def _introduced(comment: Span, code: bytes) -> int:
    """An offset in what a comment on its own line is about: the module call that it opens, or the next code."""
    brace = max(code.rfind(b"{", 0, comment.start), 0)
    opening = _CALL_OPENING.match(code, _line_start(comment.file, brace))
    if opening and opening.end() >= comment.end:
        return brace
    following = _CODE.search(code, comment.end)
    return following.start() if following else comment.start


def _call_around(file: SourceFile, code: bytes, offset: int) -> Span | None:
    """The module call whose own body holds the offset."""
    start = _line_start(file, max(code.rfind(b"module", 0, offset), 0))
    while start and not _CALL_OPENING.match(code, start):
        start = _line_start(file, max(code.rfind(b"module", 0, start), 0))
    call = _statement(file, code, start)
    depth = sum(token.nesting for token in tokens(code, start, offset))
    return call if _CALL_OPENING.match(code, start) and offset < call.end and depth == 1 else None


def _statement(file: SourceFile, code: bytes, offset: int) -> Span:
    """The line at `offset`, and on to where the brackets that it opens are closed."""
    start, end = _line_start(file, offset), _line_end(file, offset)
    depth = 0
    for token in tokens(code, start, len(code)):
        if token.start >= end and not depth:
            break
        if token.nesting:
            depth, end = max(depth + token.nesting, 0), max(end, token.end)
    return Span(file, start, end)


def _line_start(file: SourceFile, offset: int) -> int:
    return file.data.rfind(b"\n", 0, offset) + 1


def _line_end(file: SourceFile, offset: int) -> int:
    end = file.data.find(b"\n", offset)
    return len(file.data) if end < 0 else end
