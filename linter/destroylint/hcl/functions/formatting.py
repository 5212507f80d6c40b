"""`format` and `formatlist`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.functions.unicode import characters
from destroylint.hcl.functions.writers import as_document, json_text, quoted_json
from destroylint.hcl.limits import MAX_FORMAT_WIDTH, STEP_COST, LimitError, reserve_string, spend
from destroylint.hcl.operands import (
    InvalidError,
    Number,
    UndecidedError,
    boolean,
    integer,
    marks_of,
    number,
    sequence,
    string,
)
from destroylint.hcl.text import Part, concatenate
from destroylint.hcl.values import Unknown, Value, unknown

_VERB = re.compile(
    r"%%|%(?P<flags>[-+ #0]*+)(?P<width>\d*+)(?:\.(?P<precision>\d*+))?(?:\[(?P<position>[1-9]\d*+)\])?(?P<verb>.?)",
    re.ASCII | re.DOTALL,
)


@computes("format")
def format_(template: Value, *arguments: Value) -> Value:
    return concatenate(_formatted(string(template), arguments))


@computes("formatlist")
def formatlist(template: Value, *arguments: Value) -> Value:
    if any(isinstance(value.data, Unknown) and not value.data.parts for value in arguments):
        raise UndecidedError  # it could be a list of any length
    lists = {position: sequence(value) for position, value in enumerate(arguments) if isinstance(value.data, list)}
    lengths = set(map(len, lists.values())) or {1}
    if len(lengths) > 1:
        raise InvalidError
    rows = []
    for row in range(lengths.pop()):
        spend(STEP_COST)
        cells = [lists[position][row] if position in lists else value for position, value in enumerate(arguments)]
        rows.append(concatenate(_formatted(string(template), cells), template.origin))
    return Value(rows)


def _formatted(template: str, arguments: Sequence[Value]) -> Iterator[Part]:
    end = position = furthest = 0
    for verb in _VERB.finditer(template):
        spend(STEP_COST)
        yield template[end : verb.start()]
        end = verb.end()
        if verb[0] == "%%":
            yield "%"
            continue
        position = int(verb["position"] or position + 1)
        furthest = max(furthest, position)
        if position > len(arguments):
            raise InvalidError
        yield _field(verb, arguments[position - 1])
    if furthest < len(arguments):
        raise InvalidError
    yield template[end:]


def _field(verb: re.Match[str], value: Value) -> Part:
    letter, flags, width = verb["verb"], verb["flags"], int(verb["width"] or 0)
    precision = None if verb["precision"] is None else int(verb["precision"] or 0)
    if max(width, precision or 0) > MAX_FORMAT_WIDTH:
        raise LimitError(f"a format is wider than {MAX_FORMAT_WIDTH:,}")
    if not letter or letter not in "vtbdoxXeEfgGsq":
        raise InvalidError
    if isinstance(value.data, Unknown):
        return value if verb[0] in ("%s", "%v", "%d") else unknown(value.marks, value.origin)
    if letter in "bdoxXeEfgG":
        return _number_field(letter, flags, width, precision, value)
    if letter == "t":
        return string(Value(boolean(value)))
    if letter == "v":
        written = _default_format(value, as_json="#" in flags)
        if not isinstance(written.data, str):
            return unknown(marks_of((value,)), value.origin) if width else written
        text = written.data
    else:
        text = "".join(characters(string(value))[:precision]) if precision else string(value)
        text = quoted_json(text) if letter == "q" else text
    reserve_string(len(text) + width)
    padding = ("0" if "0" in flags else " ") * (width and width - len(characters(text)))
    return text + padding if "-" in flags else padding + text


def _default_format(value: Value, as_json: bool) -> Value:
    if as_json or isinstance(value.data, bool) or not isinstance(value.data, str | int | float):
        return json_text(as_document(value))
    return value if isinstance(value.data, str) else Value(_shortest(number(value)))


def _number_field(letter: str, flags: str, width: int, precision: int | None, value: Value) -> str:
    amount = integer(value) if letter in "bdoxX" else number(value)
    if letter in "bdoxX":
        digits = format(abs(amount), letter).rjust(precision or 0, "0")
        prefix = {"b": "0b", "o": "0", "x": "0x", "X": "0X"}.get(letter, "") if "#" in flags else ""
    elif letter in "gG" and precision is None:
        digits, prefix = _shortest(abs(amount)).replace("e", "E" if letter == "G" else "e"), ""
    else:
        digits, prefix = format(abs(amount), f".{6 if precision is None else precision}{letter}"), ""
    sign = ("-" if amount < 0 else "+" if "+" in flags else " " if " " in flags else "") + prefix
    reserve_string(width + len(digits))
    if "-" in flags:
        return (sign + digits).ljust(width)
    return sign + digits.rjust(width - len(sign), "0") if "0" in flags else (sign + digits).rjust(width)


def _shortest(amount: Number) -> str:
    """Go's %g: as few digits as tell the number apart, with an exponent for a large or small one."""
    if amount == 0 or 1e-4 <= abs(amount) < 1e6:
        return string(Value(amount))
    from decimal import Decimal

    mantissa, _, exponent = format(Decimal(repr(amount)), "e").partition("e")
    return f"{mantissa.rstrip('0').rstrip('.')}e{int(exponent):+03}"
