"""HCL's JSON syntax. JSON does not show which keys are blocks, so the caller says so with a JsonShape."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from destroylint.hcl.parse.errors import error_at
from destroylint.hcl.parse.json_positions import JsonMember, JsonValue, read_json
from destroylint.hcl.parse.native import parse_expression, parse_template
from destroylint.hcl.parse.walking import relocate
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.syntax import Attribute, Block, Body, Expression, Literal, ObjectOf, TupleOf

_COMMENT = "//"

_StringReader = Callable[[Span, str], Expression]


class JsonShape(NamedTuple):
    """How to read one type of block, or a file."""

    labels: int = 0
    blocks: Mapping[str, JsonShape] = MappingProxyType({})
    expressions: frozenset[str] = frozenset()  # keys whose strings are native expressions
    nested: bool = False  # an unlisted key is a block of this shape if it holds, at any depth, a key of `blocks`
    literals: frozenset[str] = frozenset()  # keys whose strings are not templates


def parse_json_file(file: SourceFile, shape: JsonShape, templates: bool = True) -> Body:
    """Raises HclError for any syntax error, also in a template. What lies inside a string has the string's span."""
    return _body(read_json(file), shape, _template if templates else Literal)


def _body(value: JsonValue, shape: JsonShape, read_string: _StringReader) -> Body:
    body = Body({}, [])
    for member in _members(value):
        name = member.name
        if name == _COMMENT:
            continue
        if name in shape.blocks:
            body.blocks.extend(_blocks(name, (), member, shape.blocks[name], read_string))
        elif name in shape.expressions:
            _add_attribute(body, member, _expression)
        elif name in shape.literals:
            _add_attribute(body, member, Literal)
        elif shape.nested and _holds_block(member.value, shape):
            body.blocks.extend(_blocks(name, (), member, shape._replace(labels=0), read_string))
        else:
            _add_attribute(body, member, read_string)
    return body


def _members(value: JsonValue) -> Iterator[JsonMember]:
    """The members of an object, or of an array of objects."""
    for item in value.content if isinstance(value.content, list) else [value]:
        if isinstance(item.content, tuple):
            yield from item.content
        elif item.content is not None:
            raise error_at(item.span.file, item.span.start, "expected a JSON object, or an array of objects")


def _blocks(
    block_type: str, labels: tuple[str, ...], member: JsonMember, shape: JsonShape, read_string: _StringReader
) -> Iterator[Block]:
    header, value = member.name_span, member.value
    if len(labels) < shape.labels:
        for labelled in _members(value):
            if labelled.name != _COMMENT:
                yield from _blocks(block_type, (*labels, labelled.name), labelled, shape, read_string)
    elif isinstance(value.content, list):
        for item in value.content:
            brace = item.span._replace(end=item.span.start + 1)
            yield Block(block_type, labels, brace, item.span, _body(item, shape, read_string))
    elif value.content is not None:
        yield Block(block_type, labels, header, header._replace(end=value.span.end), _body(value, shape, read_string))


def _holds_block(value: JsonValue, shape: JsonShape) -> bool:
    """A listed key counts only with an object under it, so that a tag named "dynamic" stays a tag."""
    if not _is_block_like(value):
        return False
    return any(
        _is_block_like(member.value) if member.name in shape.blocks else _holds_block(member.value, shape)
        for member in _members(value)
    )


def _is_block_like(value: JsonValue) -> bool:
    items = value.content if isinstance(value.content, list) else [value]
    return all(isinstance(item.content, tuple) for item in items)


def _add_attribute(body: Body, member: JsonMember, read_string: _StringReader) -> None:
    span = member.name_span._replace(end=member.value.span.end)
    expression = _value(member.value, read_string)
    if earlier := body.attributes.get(member.name):
        # Only a provider's nested block can be repeated, and that reads as an array of objects.
        repeats = [*_items(earlier.expression), *_items(expression)]
        if not all(isinstance(repeat, ObjectOf) for repeat in repeats):
            raise error_at(span.file, span.start, f"this argument is already set on line {earlier.span.line}")
        span = earlier.span._replace(end=span.end)
        expression = TupleOf(span, tuple(repeats))
    body.attributes[member.name] = Attribute(member.name, span, expression)


def _items(expression: Expression) -> tuple[Expression, ...]:
    return expression.items if isinstance(expression, TupleOf) else (expression,)


def _value(value: JsonValue, read_string: _StringReader) -> Expression:
    span, content = value
    if isinstance(content, str):
        return read_string(span, content)
    if isinstance(content, list):
        return TupleOf(span, tuple([_value(item, read_string) for item in content]))
    if isinstance(content, tuple):
        # The keys of `providers` are addresses too, and a bare word is a string, as in native syntax.
        items = [
            (_key(member, read_string), _value(member.value, Literal if member.name == _COMMENT else read_string))
            for member in content
        ]
        return ObjectOf(span, tuple(items))
    return Literal(span, content)


def _key(member: JsonMember, read_string: _StringReader) -> Expression:
    if read_string is _expression and "." not in member.name:
        return Literal(member.name_span, member.name)
    return read_string(member.name_span, member.name)


def _template(span: Span, text: str) -> Expression:
    if "${" not in text and "%{" not in text:
        return Literal(span, text)
    return _embedded(span, text, parse_template)


def _expression(span: Span, text: str) -> Expression:
    # Generators write depends_on as "${a.b}", which Terraform's older releases took.
    return _embedded(span, text, parse_template if text.startswith("${") else parse_expression)


def _embedded(span: Span, text: str, parse: Callable[[SourceFile], Expression]) -> Expression:
    try:
        expression = parse(SourceFile(span.file.path, text.encode()))
    except HclError as error:
        raise HclError(f"in this string, {error.message}", error.path, span.line) from None
    relocate(expression, lambda _: span)
    return expression
