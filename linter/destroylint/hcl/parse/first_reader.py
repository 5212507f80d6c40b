"""Reads masked text with tree-sitter, and lowers its tree. Expressions are lowered on first use."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple

import tree_sitter_hcl
from tree_sitter import Language, Node, Parser

from destroylint.hcl.parse.building import Step, StepKind, build_body, label, number, object_key, traverse
from destroylint.hcl.parse.errors import MAX_TREE_DEPTH, TOO_LONG, error_at
from destroylint.hcl.parse.templates import Tag, build_template, unescape
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import (
    Attribute,
    Binary,
    Block,
    Body,
    Call,
    Conditional,
    Expression,
    For,
    GetAttribute,
    Literal,
    Name,
    ObjectOf,
    TupleOf,
    Unary,
)

_LANGUAGE = Language(tree_sitter_hcl.language())
_QUOTE, _SPACE = b'" '
_KEYWORDS = {b"true": True, b"false": False, b"null": None}
# The grammar lays a term's steps side by side in these nodes, where our tree nests them.
_TERM_HOLDERS = frozenset({"expression", "binary_operation", "unary_operation", "attr_splat", "full_splat"})
_STEPS = frozenset({"get_attr", "index", "splat"})
_TAG_KEYWORDS = {
    "template_interpolation": "",
    "template_if_intro": "if",
    "template_else_intro": "else",
    "template_if_end": "endif",
    "template_for_start": "for",
    "template_for_end": "endfor",
}

# Span's own constructor is Python code, and this is the hot path.
_new_span: Callable[[tuple[SourceFile, int, int]], Span] = partial(tuple.__new__, Span)


class RefusedError(Exception):
    """A reader could not parse the text, somewhere at or after `offset`."""

    def __init__(self, offset: int) -> None:
        super().__init__(offset)
        self.offset = offset


class Tree(NamedTuple):
    """It knows no file, so files with the same bytes can share it."""

    masked: bytes
    origin: Sequence[int]
    content: Node | None

    def lowered(self, file: SourceFile) -> Body:
        return _Lowering(file, self.masked, self.origin).body(self.content, None) if self.content else Body({}, [])


def read(file: SourceFile, masked: bytes) -> Tree:
    text, origin = _squeeze(masked)
    root = Parser(_LANGUAGE).parse(text).root_node
    if root.has_error:
        raise RefusedError(origin[_first_error(root).start_byte])
    if not root.child_count:
        return Tree(masked, origin, None)
    content = root.children[0]
    if content.type != "body":  # the grammar also takes a lone object
        raise RefusedError(origin[content.start_byte])
    if too_deep := _first_too_deep(content):
        raise error_at(file, origin[too_deep.start_byte], TOO_LONG)
    return Tree(masked, origin, content)


def _squeeze(masked: bytes) -> tuple[bytes, Sequence[int]]:
    """Cut each run of white space to one space, and give the source offset of each byte that is left.

    The grammar makes a token of every space and rescans the rest of the run for each, which takes quadratic time.
    """
    kept = masked.replace(b"\n", b" ").replace(b"  ", b" \0").replace(b"\0 ", b"\0\0")
    origin = array("I", compress(range(len(kept)), kept))
    origin.append(len(kept))
    return kept.translate(None, b"\0"), origin


def _first_error(node: Node) -> Node:
    while not node.is_error and (faulty := next((child for child in node.children if child.has_error), None)):
        node = faulty
    return node


def _first_too_deep(root: Node) -> Node | None:
    """Find now what would exhaust the stack later. Subtrees too small to reach the limit are skipped."""
    pending = [(root, MAX_TREE_DEPTH)]
    while pending:
        node, room = pending.pop()
        children = node.children
        room -= max(1, sum(child.type in _STEPS for child in children)) if node.type in _TERM_HOLDERS else 1
        if room < 0:
            return node
        pending += [(child, room) for child in children if child.descendant_count > room]
    return None


class _Lowering:
    """The mask leaves no comment in the tree, so each child is found by its place."""

    __slots__ = ("data", "file", "masked", "origin")

    def __init__(self, file: SourceFile, masked: bytes, origin: Sequence[int]) -> None:
        self.file = file
        self.data = file.data
        self.masked = masked
        self.origin = origin

    def span(self, node: Node) -> Span:
        origin = self.origin
        return _new_span((self.file, origin[node.start_byte], origin[node.end_byte - 1] + 1))

    def text(self, node: Node) -> str:
        origin = self.origin
        return self.data[origin[node.start_byte] : origin[node.end_byte - 1] + 1].decode(errors="replace")

    def body(self, node: Node, braces: tuple[int, int] | None) -> Body:
        lower = self.expression
        items: list[Attribute | Block] = []
        for item in node.children:
            parts = item.children
            if item.type == "attribute":
                items.append(Attribute(self.text(parts[0]), self.span(item), partial(lower, parts[2])))
            else:
                items.append(self.block(self.span(item), parts))
        return build_body(items, self.masked, braces)

    def block(self, span: Span, parts: list[Node]) -> Block:
        if parts[-2].type == "body":
            header, body = parts[:-3], self.body(parts[-2], (self.origin[parts[-3].start_byte], span.end - 1))
        else:
            header, body = parts[:-2], Body({}, [])
        spans = [self.span(part) for part in header]
        labels = tuple([label(part, self.masked) for part in spans[1:]])
        return Block(spans[0].text, labels, Span(self.file, span.start, spans[-1].end), span, body)

    def expression(self, node: Node) -> Expression:
        return self.term(node.children)

    def term(self, nodes: list[Node]) -> Expression:
        """Lower one operand, or three nodes for one in parentheses, and the steps that follow it."""
        first = nodes[0]
        kind = first.type
        if kind == "(":
            target, position = self.term(nodes[1].children), 3
        else:
            target, position = _OPERANDS[kind](self, first), 1
        if position == len(nodes):
            return target
        file, origin = self.file, self.origin
        start = origin[first.start_byte]
        for node in nodes[position:]:
            if node.type != "get_attr":
                return traverse(target, start, self.steps(nodes[position:]))
            end = origin[node.end_byte - 1] + 1
            name = self.data[origin[self.after_dot(node)] : end].decode(errors="replace")
            target = GetAttribute(_new_span((file, start, end)), target, name)
            position += 1
        return target

    def after_dot(self, step: Node) -> int:
        """Where a step's name or number starts in the squeezed text. This is cheaper than making its child nodes."""
        offset = step.start_byte + 1
        return offset + 1 if self.masked[self.origin[offset]] <= _SPACE else offset

    def steps(self, nodes: list[Node]) -> list[Step]:
        steps: list[Step] = []
        for node in nodes:
            end = self.span(node).end
            if node.type == "get_attr":
                steps.append((StepKind.DOTTED, self.text(node.children[1]), end))
                continue
            step = node.children[0]
            if step.type == "new_index":
                steps.append((StepKind.BRACKETED, self.expression(step.children[1]), end))
            elif step.type == "legacy_index":
                digits = Span(self.file, self.origin[self.after_dot(step)], end)
                steps.append((StepKind.DOTTED, Literal(digits, number(digits.text)), end))
            else:
                star, *following = step.children
                kind = StepKind.FULL_SPLAT if step.type == "full_splat" else StepKind.ATTRIBUTE_SPLAT
                steps += [(kind, "", self.span(star).end), *self.steps(following)]
        return steps

    def name(self, node: Node) -> Expression:
        span = self.span(node)
        return Name(span, self.data[span.start : span.end].decode(errors="replace"))

    def literal(self, node: Node) -> Expression:
        span = self.span(node)
        source = self.data[span.start : span.end]
        if source[0] == _QUOTE:
            return Literal(span, unescape(source[1:-1].decode(errors="replace")))
        if source in _KEYWORDS:
            return Literal(span, _KEYWORDS[source])
        if self.masked[span.start] == _QUOTE:
            return build_template(span, ())
        return Literal(span, number(source.decode()))

    def template(self, node: Node) -> Expression:
        tags = []
        pending = [node]
        while pending:
            part = pending.pop()
            keyword = _TAG_KEYWORDS.get(part.type)
            if keyword is None:
                pending += reversed(part.children)
                continue
            inside = part.children[1:-1]
            expression = self.expression(inside[-1]) if keyword in ("", "if", "for") else None
            names = self.loop_names(inside) if keyword == "for" else ()
            _, start, end = self.span(part)
            tags.append(Tag(keyword, start, end, expression, names))
        return build_template(self.span(node), tags)

    def loop_names(self, intro: list[Node]) -> tuple[str, ...]:
        return tuple(self.text(node) for node in intro if node.type == "identifier")

    def collection(self, node: Node) -> Expression:
        collection = node.children[0]
        members = collection.named_children[1:-1]
        if collection.type == "tuple":
            return TupleOf(self.span(node), tuple([self.term(member.children) for member in members]))
        items = []
        for member in members:
            key, _, value = member.children
            items.append((object_key(self.term(key.children), self.origin[key.start_byte]), self.term(value.children)))
        return ObjectOf(self.span(node), tuple(items))

    def call(self, node: Node) -> Expression:
        parts = node.children
        name = self.text(parts[0])
        if "::" in name:
            name = "".join(name.split())
        arguments = parts[2].named_children if len(parts) == 4 else []
        expand_last = bool(arguments) and arguments[-1].type == "ellipsis"
        if expand_last:
            arguments = arguments[:-1]
        return Call(self.span(node), name, tuple([self.term(argument.children) for argument in arguments]), expand_last)

    def operation(self, node: Node) -> Expression:
        operation = node.children[0]
        parts = operation.children
        if operation.type == "unary_operation":
            return Unary(self.span(node), parts[0].type, self.term(parts[1:]))
        middle = 3 if parts[0].type == "(" else 1
        while parts[middle].is_named:
            middle += 1
        return Binary(self.span(node), parts[middle].type, self.term(parts[:middle]), self.term(parts[middle + 1 :]))

    def conditional(self, node: Node) -> Expression:
        """The grammar reads `a ? b : c ? d : e` as `(a ? b : c) ? d : e`, so regroup from the right."""
        end = self.span(node).end
        head, _, if_true, _, if_false = node.children
        result = self.expression(if_false)
        while True:
            chained = head.children[0].type == "conditional"
            earlier = head.children[0].children if chained else [head]
            condition = earlier[-1]
            span = Span(self.file, self.origin[condition.start_byte], end)
            result = Conditional(span, self.expression(condition), self.expression(if_true), result)
            if not chained:
                return result
            head, if_true = earlier[0], earlier[2]

    def loop(self, node: Node) -> Expression:
        _, intro, *parts, _ = node.children[0].named_children
        names = self.loop_names(intro.children)
        condition = self.expression(parts.pop().children[1]) if parts[-1].type == "for_cond" else None
        grouped = parts[-1].type == "ellipsis"
        *keys, value = [self.expression(part) for part in parts if part.type == "expression"]
        collection = self.expression(intro.children[-2])
        key_name = names[0] if len(names) > 1 else None
        return For(
            self.span(node), key_name, names[-1], collection, keys[0] if keys else None, value, condition, grouped
        )


_OPERANDS: dict[str, Callable[[_Lowering, Node], Expression]] = {
    "variable_expr": _Lowering.name,
    "literal_value": _Lowering.literal,
    "template_expr": _Lowering.template,
    "collection_value": _Lowering.collection,
    "function_call": _Lowering.call,
    "operation": _Lowering.operation,
    "conditional": _Lowering.conditional,
    "for_expr": _Lowering.loop,
}
