"""The oracle for our reader: python-hcl2's tree, lowered to ours."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from hcl2.parser import parser
from lark import Token, Tree, UnexpectedInput

from destroylint.hcl.parse.building import Step, StepKind, build_body, label, number, object_key, traverse
from destroylint.hcl.parse.errors import TOO_LONG
from destroylint.hcl.parse.first_reader import RefusedError
from destroylint.hcl.parse.second_opinion import fault_offset, grammar_text
from destroylint.hcl.parse.templates import Tag, build_template
from destroylint.hcl.parse.walking import walk
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.syntax import (
    Attribute,
    Binary,
    Block,
    Body,
    Call,
    Conditional,
    Expression,
    For,
    Literal,
    Name,
    ObjectOf,
    TupleOf,
    Unary,
)

_Node = Tree[Token]

_KEYWORDS = {"true": True, "false": False, "null": None}
_TRAVERSALS = frozenset({"index_expr_term", "get_attr_expr_term", "attr_splat_expr_term", "full_splat_expr_term"})
_TAG_KEYWORDS = {
    "interpolation": "",
    "template_if_start": "if",
    "template_else": "else",
    "template_endif": "endif",
    "template_for_start": "for",
    "template_endfor": "endfor",
}


def read(file: SourceFile, masked: bytes) -> Body:
    try:
        tree: Any = parser().parse(grammar_text(masked))
    except UnexpectedInput as error:
        raise RefusedError(fault_offset(error, masked)) from None
    try:
        return _Lowering(file, masked).body(tree.children[0], None)
    except RecursionError:
        raise HclError(TOO_LONG, file.path) from None


def _parts(node: _Node) -> list[_Node]:
    return [child for child in node.children if isinstance(child, Tree) and child.data != "new_line_or_comment"]


def _token(node: _Node, kind: str) -> Token | None:
    return next((child for child in node.children if isinstance(child, Token) and child.type == kind), None)


class _Lowering:
    def __init__(self, file: SourceFile, masked: bytes) -> None:
        self.file = file
        self.masked = masked

    def span(self, node: _Node) -> Span:
        # A binary operation takes in the line ends that follow it.
        start, end = node.meta.start_pos, min(node.meta.end_pos, len(self.masked))
        while self.masked[end - 1] in b" \n":
            end -= 1
        return Span(self.file, start, end)

    def text(self, node: _Node) -> str:
        return self.span(node).text

    def body(self, node: _Node, braces: tuple[int, int] | None) -> Body:
        items: list[Attribute | Block] = []
        for item in _parts(node):
            *header, content = _parts(item)
            name, span = self.text(header[0]), self.span(item)
            if item.data == "attribute":
                items.append(Attribute(name, span, self.expression(content)))
                continue
            header_span = span._replace(end=self.span(header[-1]).end)
            body = self.body(content, (self.masked.index(b"{", header_span.end), span.end - 1))
            labels = tuple(label(self.span(part), self.masked) for part in header[1:])
            items.append(Block(name, labels, header_span, span, body))
        return build_body(items, self.masked, braces)

    def expression(self, node: _Node) -> Expression:
        while node.data in ("expr_term", "object_elem_key"):
            node = _parts(node)[0]
        span, parts = self.span(node), _parts(node)
        match node.data:
            case "identifier" | "keyword":
                return Name(span, span.text)
            case "literal_value":
                return Literal(span, _KEYWORDS[span.text])
            case "int_lit" | "float_lit":
                return self.numeral(span)
            case "string":
                return build_template(span, self.tags(node))
            case "tuple":
                return TupleOf(span, tuple(map(self.expression, parts)))
            case "object":
                return ObjectOf(span, tuple(self.item(*_parts(part)) for part in parts))
            case "function_call":
                return self.call(span, parts)
            case "unary_op":
                return Unary(span, str(node.children[0]), self.expression(parts[0]))
            case "binary_op":
                operator, right = _parts(parts[1])
                if b"\n" in self.masked[self.span(parts[0]).end : self.span(right).start]:
                    raise RefusedError(operator.meta.start_pos)
                return Binary(
                    span, str(operator.children[0]).strip(), self.expression(parts[0]), self.expression(right)
                )
            case "conditional":
                return Conditional(span, *map(self.expression, parts))
            case "for_tuple_expr" | "for_object_expr":
                return self.loop(node)
            case kind if kind in _TRAVERSALS:
                return self.traversal(node)
        raise RefusedError(span.start)

    def numeral(self, span: Span) -> Expression:
        """The grammar makes the sign part of the number."""
        if not span.text.startswith("-"):
            return Literal(span, number(span.text))
        return Unary(span, "-", self.numeral(span._replace(start=span.start + 1)))

    def item(self, key: _Node, value: _Node) -> tuple[Expression, Expression]:
        return object_key(self.expression(key), key.meta.start_pos), self.expression(value)

    def call(self, span: Span, parts: list[_Node]) -> Expression:
        name = self.file.data[span.start : self.masked.index(b"(", span.start)].decode()
        arguments = [argument for part in parts if part.data == "arguments" for argument in _parts(part)]
        expand_last = _token(parts[-1], "ELLIPSIS") is not None
        return Call(span, "".join(name.split()), tuple(map(self.expression, arguments)), expand_last)

    def tags(self, string: _Node) -> list[Tag]:
        tags = []
        for tag in (tag for part in _parts(string) for tag in _parts(part)):
            parts = _parts(tag)
            expression = self.expression(parts.pop()) if parts else None
            _, start, end = self.span(tag)
            tags.append(Tag(_TAG_KEYWORDS[tag.data], start, end, expression, tuple(map(self.text, parts))))
        return tags

    def loop(self, node: _Node) -> Expression:
        intro, *parts = _parts(node)
        *names, collection = _parts(intro)
        condition = self.expression(_parts(parts.pop())[0]) if parts[-1].data == "for_cond" else None
        return For(
            self.span(node),
            self.text(names[0]) if len(names) > 1 else None,
            self.text(names[-1]),
            self.expression(collection),
            self.expression(parts[0]) if len(parts) > 1 else None,
            self.expression(parts[-1]),
            condition,
            _token(node, "ELLIPSIS") is not None,
        )

    def traversal(self, node: _Node) -> Expression:
        start = node.meta.start_pos
        steps: list[Step] = []
        while node.data in _TRAVERSALS:
            term, step = _parts(node)
            steps[:0] = self.steps(step)
            node = term if _token(term, "LPAR") else _parts(term)[0]
        return traverse(self.expression(node), start, steps)

    def steps(self, node: _Node) -> list[Step]:
        span, parts = self.span(node), _parts(node)
        match node.data:
            case "get_attr":
                return [(StepKind.DOTTED, self.text(parts[0]), span.end)]
            case "braces_index":
                return [(StepKind.BRACKETED, self.expression(parts[0]), span.end)]
            case "short_index":
                digits = span._replace(start=span.end - len(str(node.children[-1])))
                if not digits.text.isdigit():
                    raise RefusedError(digits.start)
                return [(StepKind.DOTTED, self.numeral(digits), span.end)]
        kind = StepKind.FULL_SPLAT if node.data == "full_splat" else StepKind.ATTRIBUTE_SPLAT
        star: Step = (kind, "", span.start + len(str(node.children[0])))
        return [star, *(step for part in parts for step in self.steps(part))]


def first_difference(one: Body, other: Body) -> int | None:
    """The offset of the first node that differs in kind, position or content, if there is one."""
    offset = 0
    for left, right in zip_longest(walk(one), walk(other)):
        if isinstance(left, Attribute | Block | Expression):
            offset = left.span.start
        if type(left) is not type(right) or _identity(left) != _identity(right):
            return offset
    return None


def _identity(part: object) -> object:
    if isinstance(part, Attribute | Block | Expression):
        return part.span
    return len(part) if isinstance(part, tuple) else part
