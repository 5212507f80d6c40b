"""The one syntax tree that both readers and the JSON syntax lower to. Parentheses leave no node."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from destroylint.hcl.source import Span


@dataclass(slots=True, eq=False)
class Expression:
    span: Span


@dataclass(slots=True, eq=False)
class Literal(Expression):
    """A constant. A string or heredoc without interpolation is one too."""

    value: str | int | float | bool | None


@dataclass(slots=True, eq=False)
class Template(Expression):
    """Parts joined into a string. Escapes, strip markers and heredoc indentation are already applied.

    `"${x}"` alone lowers to `x`, as HCL does not convert it. `%{if}` lowers to a Conditional of Templates.
    """

    parts: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class TemplateFor(Expression):
    key_name: str | None
    value_name: str
    collection: Expression
    body: Expression


@dataclass(slots=True, eq=False)
class Name(Expression):
    name: str


@dataclass(slots=True, eq=False)
class GetAttribute(Expression):
    target: Expression
    name: str


@dataclass(slots=True, eq=False)
class Index(Expression):
    """`a[k]`, and the old `a.0`."""

    target: Expression
    key: Expression


@dataclass(slots=True, eq=False)
class Splat(Expression):
    """`a[*].b[0]` and `a.*.b`. Each step is an attribute name or an index, applied to every element."""

    target: Expression
    steps: tuple[str | Expression, ...]


@dataclass(slots=True, eq=False)
class Call(Expression):
    name: str  # with its namespace, as in provider::aws::arn_parse
    arguments: tuple[Expression, ...]
    expand_last: bool


@dataclass(slots=True, eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(slots=True, eq=False)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(slots=True, eq=False)
class Conditional(Expression):
    condition: Expression
    if_true: Expression
    if_false: Expression


@dataclass(slots=True, eq=False)
class TupleOf(Expression):
    items: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class ObjectOf(Expression):
    """A bare key lowers to a string Literal."""

    items: tuple[tuple[Expression, Expression], ...]


@dataclass(slots=True, eq=False)
class For(Expression):
    """A `for` expression. It makes an object when it has a `key`, and a tuple otherwise."""

    key_name: str | None
    value_name: str
    collection: Expression
    key: Expression | None
    value: Expression
    condition: Expression | None
    grouped: bool


class Attribute:
    """`name = expression`. The expression is lowered on first use, because most are never needed."""

    __slots__ = ("_expression", "name", "span")

    def __init__(self, name: str, span: Span, expression: Expression | Callable[[], Expression]) -> None:
        self.name = name
        self.span = span  # from the name to the end of the value
        self._expression = expression

    @property
    def expression(self) -> Expression:
        if not isinstance(self._expression, Expression):
            self._expression = self._expression()
        return self._expression


@dataclass(slots=True, eq=False)
class Body:
    attributes: dict[str, Attribute]
    blocks: list[Block]


class Block:
    """`type "label" { ... }`. The body is lowered on first use."""

    __slots__ = ("_body", "header", "labels", "span", "type")

    def __init__(
        self, type: str, labels: tuple[str, ...], header: Span, span: Span, body: Body | Callable[[], Body]
    ) -> None:
        self.type = type
        self.labels = labels
        self.header = header  # the type and the labels
        self.span = span  # up to and including the closing brace
        self._body = body

    @property
    def body(self) -> Body:
        if not isinstance(self._body, Body):
            self._body = self._body()
        return self._body
