"""Functions of strings. Where it is sound, they keep the known text of a partly known string."""

from __future__ import annotations

from collections.abc import Callable

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.functions.unicode import characters
from destroylint.hcl.limits import MAX_FORMAT_WIDTH, LimitError, reserve_collection, reserve_string, spend
from destroylint.hcl.operands import InvalidError, UndecidedError, integer, sequence, string
from destroylint.hcl.text import Part, concatenate, derived_symbol, known_ends, parts_of
from destroylint.hcl.values import Unknown, Value, unknown

_SPACES = " \t\n\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


def _text_parts(value: Value) -> tuple[Part, ...]:
    """The parts of a string of which at least something is known."""
    if isinstance(value.data, Unknown) and not value.data.parts:
        raise UndecidedError
    return parts_of(value)


def _changed_hole(hole: Value, operation: str, *operands: str | int) -> Value:
    return unknown(hole.marks, hole.origin, derived_symbol(operation, (hole, *map(Value, operands))))


def _map_text(value: Value, change: Callable[[str], str], operation: str, *operands: str | int) -> Value:
    """Change each run of known text. Each hole becomes another unknown, since it is changed as well."""
    return concatenate(
        change(part) if isinstance(part, str) else _changed_hole(part, operation, *operands)
        for part in _text_parts(value)
    )


def _trimmed(value: Value, left: str, right: str) -> Value:
    """Strip characters from the ends. A hole that comes to stand at an end is taken to need no stripping."""
    parts = list(_text_parts(value))
    if isinstance(parts[0], str):
        parts[0] = parts[0].lstrip(left)
    if isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip(right)
    return concatenate(parts)


def _each_character(change: Callable[[str], str]) -> Callable[[str], str]:
    """Go maps one code point to one, where Python turns a sharp s into SS."""

    def apply(text: str) -> str:
        if text.isascii():
            return change(text)
        spend(len(text))
        return "".join(changed if len(changed := change(letter)) == 1 else letter for letter in text)

    return apply


@computes("lower")
def lower(value: Value) -> Value:
    return _map_text(value, _each_character(str.lower), "lower")


@computes("upper")
def upper(value: Value) -> Value:
    return _map_text(value, _each_character(str.upper), "upper")


@computes("title", string)
def title(text: str) -> str:
    def ends_word(letter: str) -> bool:
        return not (letter.isalnum() or letter == "_") if letter.isascii() else letter.isspace()

    spend(len(text))
    capital = _each_character(str.title)
    pairs = zip(f" {text}", text, strict=False)
    return "".join(capital(letter) if ends_word(before) else letter for before, letter in pairs)


@computes("trimspace")
def trimspace(value: Value) -> Value:
    return _trimmed(value, _SPACES, _SPACES)


@computes("chomp")
def chomp(value: Value) -> Value:
    return _trimmed(value, "", "\r\n")


@computes("trim")
def trim(value: Value, cut: Value) -> Value:
    return _trimmed(value, string(cut), string(cut))


@computes("trimprefix")
def trimprefix(value: Value, prefix: Value) -> Value:
    if not startswith(value, prefix) or not string(prefix):
        return concatenate([value])
    return concatenate([known_ends(value)[0].removeprefix(string(prefix)), *parts_of(value)[1:]])


@computes("trimsuffix")
def trimsuffix(value: Value, suffix: Value) -> Value:
    if not endswith(value, suffix) or not string(suffix):
        return concatenate([value])
    return concatenate([*parts_of(value)[:-1], known_ends(value)[1].removesuffix(string(suffix))])


@computes("startswith")
def startswith(value: Value, prefix: Value) -> bool:
    head, sought = known_ends(value)[0], string(prefix)
    if isinstance(value.data, Unknown) and sought != head and sought.startswith(head):
        raise UndecidedError
    return head.startswith(sought)


@computes("endswith")
def endswith(value: Value, suffix: Value) -> bool:
    tail, sought = known_ends(value)[1], string(suffix)
    if isinstance(value.data, Unknown) and sought != tail and sought.endswith(tail):
        raise UndecidedError
    return tail.endswith(sought)


@computes("strcontains")
def strcontains(value: Value, sought: Value) -> bool:
    found = any(string(sought) in part for part in parts_of(value) if isinstance(part, str))
    if not found and isinstance(value.data, Unknown):
        raise UndecidedError
    return found


@computes("indent")
def indent(width: Value, value: Value) -> Value:
    spaces = integer(width)
    if spaces < 0:
        raise InvalidError
    if spaces > MAX_FORMAT_WIDTH:
        raise LimitError(f"an indent is wider than {MAX_FORMAT_WIDTH:,}")
    # Indenting does not change what a hole means in a document, so it stays the value that it is.
    line_start = "\n" + " " * spaces
    return concatenate(
        _replace_text(part, "\n", line_start) if isinstance(part, str) else part for part in parts_of(value)
    )


def _replace_text(text: str, old: str, new: str) -> str:
    reserve_string(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


@computes("replace")
def replace(value: Value, sought: Value, replacement: Value) -> Value | str:
    old = string(sought)
    if len(old) > 1 and old[0] == old[-1] == "/":
        from destroylint.hcl.functions.regexes import replace_matches

        return replace_matches(string(value), old[1:-1], string(replacement))
    if not isinstance(replacement.data, Unknown):
        if not old:
            return _replace_text(string(value), old, string(replacement))
        new = string(replacement)
        return _map_text(value, lambda text: _replace_text(text, old, new), "replace", old, new)
    return _interleaved([Value(piece) for piece in split(old, string(value))], replacement)


def _interleaved(items: list[Value], separator: Value) -> Value:
    spend(2 * len(items))
    return concatenate([part for item in items for part in (separator, item)][1:])


@computes("join")
def join(separator: Value, first: Value, *others: Value) -> Value:
    items = [item for value in (first, *others) for item in sequence(value)]
    parts_of(separator)  # refused even when there is nothing to separate
    if len(items) == 1 and isinstance(items[0].data, Unknown):
        return items[0]  # the old idiom for the one instance of a counted resource
    return _interleaved(items, separator)


@computes("split", string)
def split(separator: str, text: str) -> list[str]:
    reserve_collection(text.count(separator))
    return text.split(separator) if separator else list(text)


@computes("substr", string, integer)
def substr(text: str, offset: int, length: int) -> str:
    rest = characters(text)[offset:]
    cut = rest if length < 0 or (length == 0 and offset < 0) else rest[:length]
    return cut if isinstance(cut, str) else "".join(cut)


@computes("strrev", string)
def strrev(text: str) -> str:
    spend(len(text))
    return "".join(reversed(characters(text)))
