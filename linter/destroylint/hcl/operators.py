"""Arithmetic, comparison and negation. The logical operators, which may skip an operand, are the evaluator's."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from destroylint.hcl.limits import STEP_COST, spend
from destroylint.hcl.operands import Number, UndecidedError, boolean, normal_number, number
from destroylint.hcl.text import compare
from destroylint.hcl.values import Value

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": lambda left, right: abs(left) % abs(right) * (-1 if left < 0 else 1),
}


def apply_operator(symbol: str, operands: tuple[Value, ...]) -> bool | Number:
    if len(operands) == 1:
        return not boolean(operands[0]) if symbol == "!" else -number(operands[0])
    left, right = operands
    if symbol in ("==", "!="):
        same = compare(left, right)
        if same is None:
            raise UndecidedError
        return same == (symbol == "==")
    if symbol in _ORDERINGS:
        return bool(_ORDERINGS[symbol](number(left), number(right)))
    return calculate(symbol, number(left), number(right))


def calculate(symbol: str, left: Number, right: Number) -> Number:
    if right == 0 and symbol in "/%":
        if symbol == "%":
            return left
        raise UndecidedError  # Terraform's infinity has no value here
    if isinstance(left, int) and isinstance(right, int) and symbol != "/":
        return normal_number(_ARITHMETIC[symbol](left, right))
    from fractions import Fraction

    spend(4 * STEP_COST)
    # Decimal fractions are exact, so that 0.1 + 0.2 is 0.3, as in Terraform.
    exact = _ARITHMETIC[symbol](Fraction(repr(left)), Fraction(repr(right)))
    whole = normal_number(int(exact))
    return whole if whole == exact else normal_number(float(exact))
