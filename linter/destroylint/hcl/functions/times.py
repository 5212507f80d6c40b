"""Functions of time, and the others whose result differs from run to run."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.limits import spend
from destroylint.hcl.operands import InvalidError, string
from destroylint.hcl.values import Mark, Unknown, Value

_TIMESTAMP = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)"
_DURATION_TERM = r"(\d++\.?\d*+|\.\d++)(ns|us|\u00b5s|ms|s|m|h)"
_SECONDS = {"ns": 1e-9, "us": 1e-6, "\u00b5s": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_DATE_TOKEN = r"'(?:[^']|'')*+'|([A-Za-z])\1*|'"


def _declare_impure(name: str) -> None:
    @computes(name)
    def impure(*_: Value) -> Value:
        return Value(Unknown(not_null=True), marks=frozenset({Mark("function", name)}))


for _name in ("timestamp", "plantimestamp", "uuid", "bcrypt"):
    _declare_impure(_name)


def _moment(value: Value) -> datetime:
    text = string(value)
    if not re.fullmatch(_TIMESTAMP, text):
        raise InvalidError
    return datetime.fromisoformat(text)


@computes("timeadd", _moment, string)
def timeadd(moment: datetime, duration: str) -> str:
    if not re.fullmatch(rf"[+-]?(?:0|(?:{_DURATION_TERM})++)", duration):
        raise InvalidError
    spend(len(duration))
    seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in re.findall(_DURATION_TERM, duration))
    later = moment + timedelta(seconds=-seconds if duration.startswith("-") else seconds)
    return later.isoformat(timespec="seconds").replace("+00:00", "Z")


@computes("timecmp", _moment)
def timecmp(first: datetime, second: datetime) -> int:
    return (first > second) - (first < second)


@computes("formatdate", string, _moment)
def formatdate(layout: str, moment: datetime) -> str:
    fields = _date_fields(moment)

    def field(token: re.Match[str]) -> str:
        if token[0] in fields:
            return fields[token[0]]
        if token[1] or token[0] == "'":
            raise InvalidError
        return token[0][1:-1].replace("''", "'") or "'"

    spend(len(layout))
    return re.sub(_DATE_TOKEN, field, layout)


def _date_fields(moment: datetime) -> dict[str, str]:
    zone = moment.strftime("%z")
    with_colon = f"{zone[:3]}:{zone[3:]}"
    numbers = {
        "M": moment.month,
        "D": moment.day,
        "h": moment.hour,
        "H": moment.hour % 12 or 12,
        "m": moment.minute,
        "s": moment.second,
    }
    return {
        **{letter: str(amount) for letter, amount in numbers.items()},
        **{letter * 2: f"{amount:02}" for letter, amount in numbers.items()},
        "YYYY": f"{moment.year:04}",
        "YY": f"{moment.year % 100:02}",
        "MMMM": moment.strftime("%B"),
        "MMM": moment.strftime("%b"),
        "EEEE": moment.strftime("%A"),
        "EEE": moment.strftime("%a"),
        "AA": "AM" if moment.hour < 12 else "PM",
        "aa": "am" if moment.hour < 12 else "pm",
        "ZZZZZ": with_colon,
        "ZZZZ": zone,
        "ZZZ": zone if moment.utcoffset() else "UTC",
        "Z": with_colon if moment.utcoffset() else "Z",
    }
