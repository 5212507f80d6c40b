"""Functions of numbers."""

from __future__ import annotations

import math
import string as alphabet
from functools import reduce

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.limits import MAX_NUMBER_BITS, STEP_COST, spend
from destroylint.hcl.operands import InvalidError, Number, UndecidedError, integer, normal_number, number, sequence
from destroylint.hcl.operators import calculate
from destroylint.hcl.values import Unknown, Value


@computes("abs", number)
def absolute(amount: Number) -> Number:
    return abs(amount)


@computes("ceil", number)
def ceil(amount: Number) -> int:
    return math.ceil(amount)


@computes("floor", number)
def floor(amount: Number) -> int:
    return math.floor(amount)


@computes("signum", integer)
def signum(amount: int) -> int:
    return (amount > 0) - (amount < 0)


@computes("min", number)
def minimum(*amounts: Number) -> Number:
    return min(amounts)


@computes("max", number)
def maximum(*amounts: Number) -> Number:
    return max(amounts)


@computes("sum", sequence)
def total(items: list[Value]) -> Number:
    if not items:
        raise InvalidError
    spend(STEP_COST * len(items))
    return reduce(lambda left, right: calculate("+", left, right), map(number, items))


@computes("pow", number)
def power(base: Number, exponent: Number) -> Number:
    if base == 0 and exponent < 0:
        raise UndecidedError  # infinity
    return normal_number(math.pow(base, exponent))


@computes("log", number)
def log(amount: Number, base: Number) -> Number:
    if amount == 0 or base in (0, 1):
        raise UndecidedError  # infinity
    return normal_number(math.log(amount) / math.log(base))


@computes("parseint")
def parseint(value: Value, radix: Value) -> Number:
    text, base = value.data, integer(radix)
    if isinstance(text, Unknown) or (isinstance(text, str) and len(text) > MAX_NUMBER_BITS):
        raise UndecidedError
    digits = (alphabet.digits + alphabet.ascii_letters)[:base]
    if not isinstance(text, str) or not 2 <= base <= len(digits) or not text.lstrip("+-"):
        raise InvalidError
    unsigned = text[1:] if text[0] in "+-" else text
    amount = 0
    for digit in unsigned.lower() if base <= 36 else unsigned:
        amount = amount * base + digits.index(digit)
    return normal_number(-amount if text[0] == "-" else amount)
