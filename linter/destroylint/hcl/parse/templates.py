"""Builds a template from its tags, which a reader finds, and the source text between them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from destroylint.hcl.parse.errors import error_at
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Conditional, Expression, Literal, Template, TemplateFor

_ESCAPE = re.compile(r"\$\$\{|%%\{|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\.")
_ESCAPED = {"$${": "${", "%%{": "%{", r"\n": "\n", r"\r": "\r", r"\t": "\t", r"\"": '"', r"\\": "\\"}
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_QUOTE, _LESS, _TILDE = b'"<~'


class Tag(NamedTuple):
    """One `${ }`, whose keyword is empty, or one `%{ }`."""

    keyword: str
    start: int
    end: int
    expression: Expression | None = None
    names: tuple[str, ...] = ()


def unescape(quoted: str) -> str:
    if "\\" not in quoted and "{" not in quoted:
        return quoted
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[0]) or chr(int(escape[0][2:], 16)), quoted)


def build_template(span: Span, tags: Sequence[Tag]) -> Expression:
    """`span` is a quoted string, a heredoc, or a template file between two other delimiters."""
    file, start, end = span
    data = file.data
    if data[start] == _LESS:
        inside = data.index(b"\n", start) + 1, data.rindex(b"\n", start, end) + 1
    else:
        inside = start + 1, end - 1
    if len(tags) == 1 and not tags[0].keyword and tags[0].expression and (tags[0].start, tags[0].end) == inside:
        return tags[0].expression

    starts = [inside[0], *(tag.end for tag in tags)]
    ends = [*(tag.start for tag in tags), inside[1]]
    quoted = data[start] == _QUOTE
    texts = [
        _pieces(data[left:right].decode(errors="replace"), quoted) for left, right in zip(starts, ends, strict=True)
    ]
    for tag, before, after in zip(tags, texts, texts[1:], strict=False):
        if before and data[tag.start + 2] == _TILDE:
            before[-1] = before[-1].rstrip()
        if after and data[tag.end - 2] == _TILDE:
            after[0] = after[0].lstrip()
    if data.startswith(b"<<-", start):
        _dedent(texts)
    literals = [Literal(Span(file, *edges), "".join(text)) for text, *edges in zip(texts, starts, ends, strict=True)]
    return _nest(span, tags, literals)


def _pieces(text: str, quoted: bool) -> list[str]:
    """HCL holds unquoted text line by line, so a strip marker reaches no further than one line."""
    if quoted:
        return [unescape(text)]
    return _LINE.findall(text.replace("$${", "${").replace("%%{", "%{"))


def _dedent(texts: list[list[str]]) -> None:
    """Remove the smallest indentation. Blank lines, and lines that a strip marker has joined, are left alone."""
    indented: list[tuple[list[str], int]] = []
    at_line_start = True
    for pieces in texts:
        for index, piece in enumerate(pieces):
            if at_line_start and not (piece.isspace() and piece.endswith("\n")):
                indented.append((pieces, index))
            at_line_start = piece.endswith("\n")
        if at_line_start and pieces is not texts[-1]:
            return  # a tag stands in the first column
    width = min((len(pieces[index]) - len(pieces[index].lstrip()) for pieces, index in indented), default=0)
    for pieces, index in indented:
        pieces[index] = pieces[index][width:]


def _nest(span: Span, tags: Sequence[Tag], literals: list[Literal]) -> Expression:
    # For each open directive: its tag, the parts before it, and its finished branches.
    opened: list[tuple[Tag, list[Expression], list[Expression]]] = []
    parts: list[Expression] = [literals[0]] if literals[0].value else []
    for tag, following in zip(tags, literals[1:], strict=True):
        if not tag.keyword and tag.expression:
            parts.append(tag.expression)
        elif tag.keyword in ("if", "for"):
            opened.append((tag, parts, []))
            parts = []
        else:
            expected = "for" if tag.keyword == "endfor" else "if"
            if not opened or opened[-1][0].keyword != expected or (tag.keyword == "else" and opened[-1][2]):
                raise error_at(span.file, tag.start, f'this "{tag.keyword}" has no "{expected}" to belong to')
            opening, outer, branches = opened[-1]
            whole = Span(span.file, opening.start, tag.end)
            branches.append(_join(whole, parts))
            parts = []
            if tag.keyword != "else":
                opened.pop()
                parts = outer
                parts.append(_directive(whole, opening, branches))
        if following.value:
            parts.append(following)
    return _join(span, parts)


def _directive(span: Span, opening: Tag, branches: list[Expression]) -> Expression:
    assert opening.expression is not None
    if opening.keyword == "for":
        key_name = opening.names[0] if len(opening.names) > 1 else None
        return TemplateFor(span, key_name, opening.names[-1], opening.expression, branches[0])
    return Conditional(span, opening.expression, branches[0], branches[1] if branches[1:] else Literal(span, ""))


def _join(span: Span, parts: list[Expression]) -> Expression:
    if not parts:
        return Literal(span, "")
    if len(parts) == 1 and isinstance(parts[0], Literal) and isinstance(parts[0].value, str):
        return Literal(span, parts[0].value)
    return Template(span, tuple(parts))
