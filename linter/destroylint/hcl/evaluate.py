"""Expressions to values, as Terraform evaluates them, with unknown in the place of errors."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from contextvars import ContextVar
from functools import reduce
from typing import Any, Protocol

from destroylint.hcl import syntax
from destroylint.hcl.access import ObjectBuilder, attribute, elements, get_attribute, index
from destroylint.hcl.functions import call_function
from destroylint.hcl.limits import (
    MAX_TEMPLATE_DEPTH,
    STEP_COST,
    TOO_DEEP,
    ExpressionWork,
    LimitError,
    limit_marks,
    spend,
)
from destroylint.hcl.loops import Bindings, for_expression, template_for
from destroylint.hcl.operands import (
    InvalidError,
    NoValueError,
    UndecidedError,
    boolean,
    marks_of,
    sensitivity,
    sequence,
    string,
)
from destroylint.hcl.operators import apply_operator
from destroylint.hcl.scope import Files, Scope
from destroylint.hcl.source import Span
from destroylint.hcl.text import compare, concatenate, derived_symbol, printable
from destroylint.hcl.unknowns import Instances, Several, choice
from destroylint.hcl.values import NO_MARKS, PartialObject, TypedList, TypedMap, Unknown, Value, unknown

__all__ = ["TRACER", "Evaluator", "Files", "Scope", "elements", "evaluate", "get_attribute"]


class Tracer(Protocol):
    """Gives every unknown a symbol, which costs time that only the comparison of two revisions needs to spend."""

    def evaluator(self, scope: Scope, span: Span) -> Evaluator: ...

    def symbol(self, operation: Hashable, operands: Iterable[Value] = ()) -> str: ...

    def keys_symbol(self, collection: Value) -> str: ...


TRACER: ContextVar[Tracer | None] = ContextVar("tracer", default=None)


def evaluate(expression: syntax.Expression, scope: Scope, bindings: Bindings | None = None) -> Value:
    """The value of an expression. Never raises: what fails is unknown. Bindings hide the scope's names."""
    if type(expression) is syntax.Literal:
        return Value(expression.value, expression.span)
    tracer = TRACER.get()
    evaluator = tracer.evaluator(scope, expression.span) if tracer else Evaluator(scope, expression.span)
    try:
        with ExpressionWork():
            return evaluator.value(expression, bindings or {})
    except RecursionError:
        return evaluator.past_limit(TOO_DEEP, expression.span)


class Evaluator:
    """The state of one top-level evaluation."""

    __slots__ = ("doubts", "limits", "scope", "span", "strict", "template_variables")

    def __init__(self, scope: Scope, span: Span) -> None:
        self.scope = scope
        self.span = span
        self.strict = False  # under try and can, an error must reach them and not turn into unknown
        self.doubts = 0  # operations so far that could fail once their operands are known
        self.limits: tuple[str, ...] = ()
        self.template_variables: tuple[Value, ...] = ()  # of each template being rendered, the innermost last

    @property
    def files(self) -> Files:
        return self.scope.files

    def value(self, expression: syntax.Expression, bindings: Bindings) -> Value:
        try:
            spend(STEP_COST)
            return _HANDLERS[type(expression)](self, expression, bindings)
        except NoValueError as error:
            if self.strict and isinstance(error, InvalidError):
                raise
            self.doubts += 1
            return unknown(error.marks, expression.span)
        except LimitError as error:
            return self.past_limit(str(error), expression.span)

    def past_limit(self, message: str, span: Span) -> Value:
        self.doubts += 1
        if message not in self.limits:
            self.limits += (message,)
            self.scope.limit_reached(message, self.span)
        return unknown(limit_marks(message), span)

    def with_strictness(self, strict: bool, expression: syntax.Expression, bindings: Bindings) -> Value:
        before, self.strict = self.strict, strict
        try:
            return self.value(expression, bindings)
        finally:
            self.strict = before

    def possible(self, expression: syntax.Expression, bindings: Bindings) -> Value:
        """The value of an expression that Terraform may not need, so that an error in it is not certain."""
        return self.with_strictness(False, expression, bindings)

    def render(self, template: syntax.Expression, variables: Value) -> Value:
        """The value of a template, which sees its own variables only."""
        outer = self.template_variables
        if len(outer) >= MAX_TEMPLATE_DEPTH:
            raise LimitError(f"templates call each other more than {MAX_TEMPLATE_DEPTH} deep")
        self.template_variables = (*outer, variables)
        try:
            return self.value(template, {})
        finally:
            self.template_variables = outer

    def literal(self, node: syntax.Literal, _: Bindings) -> Value:
        return Value(node.value, node.span)

    def name(self, node: syntax.Name, bindings: Bindings) -> Value:
        if node.name in bindings:
            return bindings[node.name]
        if self.template_variables:
            return attribute(self.template_variables[-1], node.name)
        return self.scope.lookup(node.name)

    def get_attribute(self, node: syntax.GetAttribute, bindings: Bindings) -> Value:
        return self.step(self.value(node.target, bindings), node.name)

    def index(self, node: syntax.Index, bindings: Bindings) -> Value:
        return self.step(self.value(node.target, bindings), self.value(node.key, bindings))

    def step(self, target: Value, key: str | Value) -> Value:
        found = attribute(target, key) if isinstance(key, str) else index(target, key)
        if isinstance(found.data, Unknown) and (
            isinstance(target.data, Unknown | PartialObject)
            or (isinstance(key, Value) and isinstance(key.data, Unknown))
        ):
            self.doubts += 1
        return found

    def splat(self, node: syntax.Splat, bindings: Bindings) -> Value:
        target = self.value(node.target, bindings)
        steps = [step if isinstance(step, str) else self.value(step, bindings) for step in node.steps]
        if isinstance(target.data, Instances) and not target.data.keyed:
            target = Value([target.data.typical], target.origin, target.marks)
        elif isinstance(target.data, Several) and not target.data.keyed:
            self.doubts += 1
            typical = reduce(self.step, steps, target.data.typical)
            return Value(Several(typical, keyed=False), node.span, marks_of((target, typical)))
        elif isinstance(target.data, Unknown) and not target.data.parts:
            self.doubts += 1
            operands = [target, *(Value(step) if isinstance(step, str) else step for step in steps)]
            return Value(Unknown(derived_symbol("splat", operands), not_null=True), node.span, marks_of(operands))
        try:
            items = sequence(target) if isinstance(target.data, list) else [] if target.data is None else [target]
        except UndecidedError:
            raise UndecidedError(marks_of((target,))) from None
        for step in steps:
            spend(STEP_COST * len(items))
            items = [self.step(item, step) for item in items]
        return Value(list(items), node.span, target.marks if not items else sensitivity(target.marks))

    def template(self, node: syntax.Template, bindings: Bindings) -> Value:
        parts = [self.value(part, bindings) for part in node.parts]
        text = self.joined(parts, node.span)
        if len(parts) == 2 and parts[0].document is not None and parts[1].data in ("\n", "\r\n"):
            # A heredoc or a template file that holds nothing but a call of jsonencode or yamlencode.
            return Value(text.data, node.span, text.marks, parts[0].document)
        return text

    def joined(self, parts: list[Value], span: Span) -> Value:
        return concatenate(parts if self.strict else map(printable, parts), span)

    def tuple_of(self, node: syntax.TupleOf, bindings: Bindings) -> Value:
        return Value([self.value(item, bindings) for item in node.items], node.span)

    def object_of(self, node: syntax.ObjectOf, bindings: Bindings) -> Value:
        builder = ObjectBuilder()
        for key_expression, value_expression in node.items:
            key, value = self.value(key_expression, bindings), self.value(value_expression, bindings)
            try:
                builder.put(key, value)
            except InvalidError:
                if self.strict:
                    raise
                builder.leave_open(marks_of((key, value)))
        return builder.build(node.span)

    def unary(self, node: syntax.Unary, bindings: Bindings) -> Value:
        return self.operation(node, (self.value(node.operand, bindings),))

    def binary(self, node: syntax.Binary, bindings: Bindings) -> Value:
        if node.operator in ("&&", "||"):
            return self.logical(node, bindings)
        left, right = self.value(node.left, bindings), self.value(node.right, bindings)
        if node.operator in ("==", "!=") and (_types_differ(left, node.right) or _types_differ(right, node.left)):
            return Value(node.operator == "!=", node.span, marks_of((left, right)))
        return self.operation(node, (left, right))

    def operation(self, node: syntax.Unary | syntax.Binary, operands: tuple[Value, ...]) -> Value:
        marks = marks_of(operands)
        try:
            return Value(apply_operator(node.operator, operands), node.span, marks)
        except InvalidError:
            raise InvalidError(marks) from None
        except UndecidedError:
            self.doubts += node.operator not in ("==", "!=")
            return Value(Unknown(derived_symbol(node.operator, operands), not_null=True), node.span, marks)

    def logical(self, node: syntax.Binary, bindings: Bindings) -> Value:
        """Either operand can decide, and then an error in the other does not count."""
        decisive = node.operator == "||"
        marks = NO_MARKS
        failures: set[type[NoValueError]] = set()
        for operand in (node.left, node.right):
            try:
                value = self.value(operand, bindings)
                marks |= value.marks
                if boolean(value) == decisive:
                    return Value(decisive, node.span, marks)
            except NoValueError as error:
                marks |= error.marks
                failures.add(type(error))
        if UndecidedError in failures:
            self.doubts += 1
            return Value(Unknown(not_null=True), node.span, marks)
        if failures:
            raise InvalidError(marks)
        return Value(not decisive, node.span, marks)

    def conditional(self, node: syntax.Conditional, bindings: Bindings) -> Value:
        condition = self.value(node.condition, bindings)
        if isinstance(condition.data, Unknown):
            self.doubts += 1
            return _either(
                condition, self.possible(node.if_true, bindings), self.possible(node.if_false, bindings), node
            )
        taken, other = (node.if_true, node.if_false) if boolean(condition) else (node.if_false, node.if_true)
        value = self.value(taken, bindings)
        if isinstance(value.data, int | float) and _is_text(other):
            value = Value(string(value), value.origin, value.marks)
        return value.marked(sensitivity(condition.marks))

    def call(self, node: syntax.Call, bindings: Bindings) -> Value:
        name = node.name.removeprefix("core::")
        if name in ("try", "can") and not node.expand_last:
            return self.first_success(node, bindings) if name == "try" else self.succeeds(node, bindings)
        arguments = [self.value(argument, bindings) for argument in node.arguments]
        if node.expand_last and arguments:
            try:
                arguments[-1:] = sequence(arguments[-1])
            except NoValueError as error:
                raise type(error)(marks_of(arguments)) from None
        own = self.scope.function(name)
        result = own(arguments) if own else call_function(name, arguments, node.span, self)
        if isinstance(result.data, Unknown) and not result.data.parts:
            self.doubts += 1
        return result

    def first_success(self, node: syntax.Call, bindings: Bindings) -> Value:
        marks = NO_MARKS
        for position, argument in enumerate(node.arguments, 1):
            doubts = self.doubts
            try:
                value = self.with_strictness(True, argument, bindings)
            except InvalidError as error:
                marks |= error.marks
                self.doubts = doubts
                continue
            if self.doubts == doubts or position == len(node.arguments):
                return value
            # It may yet fail, and then the result is a later argument.
            later = [self.possible(each, bindings) for each in node.arguments[position:]]
            symbol = value.data.symbol if isinstance(value.data, Unknown) else None
            return choice((value, *later), value.origin, symbol=symbol)
        raise InvalidError(marks)

    def succeeds(self, node: syntax.Call, bindings: Bindings) -> Value:
        if len(node.arguments) != 1:
            raise InvalidError
        doubts = self.doubts
        try:
            value = self.with_strictness(True, node.arguments[0], bindings)
        except InvalidError as error:
            return Value(False, node.span, error.marks)
        finally:
            doubted, self.doubts = self.doubts > doubts, doubts
        undecided = doubted or isinstance(value.data, Unknown | PartialObject)
        return Value(Unknown(not_null=True) if undecided else True, node.span, marks_of((value,)))


def _either(condition: Value, if_true: Value, if_false: Value, node: syntax.Conditional) -> Value:
    """The value of a conditional whose condition is unknown."""
    if compare(if_true, if_false):
        return if_true.marked(sensitivity(condition.marks) | (marks_of((if_false,)) - marks_of((if_true,))))
    operands = (condition, if_true, if_false)
    not_null = all(
        branch.data.not_null if isinstance(branch.data, Unknown) else branch.data is not None for branch in operands[1:]
    )
    return choice(operands[1:], node.span, condition.marks, derived_symbol("if", operands), not_null)


def _types_differ(value: Value, other: syntax.Expression) -> bool:
    """`var.list == []` is false even for an empty list."""
    return isinstance(value.data, TypedList | TypedMap) and isinstance(other, syntax.TupleOf | syntax.ObjectOf)


def _is_text(expression: syntax.Expression) -> bool:
    if isinstance(expression, syntax.Literal):
        return isinstance(expression.value, str)
    return isinstance(expression, syntax.Template)


_HANDLERS: dict[type[syntax.Expression], Callable[[Evaluator, Any, Bindings], Value]] = {
    syntax.Literal: Evaluator.literal,
    syntax.Name: Evaluator.name,
    syntax.GetAttribute: Evaluator.get_attribute,
    syntax.Index: Evaluator.index,
    syntax.Splat: Evaluator.splat,
    syntax.Template: Evaluator.template,
    syntax.TemplateFor: template_for,
    syntax.For: for_expression,
    syntax.TupleOf: Evaluator.tuple_of,
    syntax.ObjectOf: Evaluator.object_of,
    syntax.Unary: Evaluator.unary,
    syntax.Binary: Evaluator.binary,
    syntax.Conditional: Evaluator.conditional,
    syntax.Call: Evaluator.call,
}
