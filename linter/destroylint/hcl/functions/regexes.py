"""Regular expressions. RE2 has the syntax of Terraform's, and one search takes time linear in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.limits import STEP_COST, LimitError, reserve_string, spend
from destroylint.hcl.operands import InvalidError, string

MAX_PATTERN_LENGTH = 100_000
_INSTRUCTIONS_PER_WORK = 256  # in the worst case, each byte of text meets each instruction of the program
_BYTES_RESCANNED_PER_WORK = 1024
_BYTES_PER_COMPILATION = 64  # compiling a pattern costs about as much as searching this much text

_GROUP_REFERENCE = r"\$(?:(\$)|(\w+)|\{(\w+)\})"


@lru_cache(maxsize=64)
def _compiled(pattern: str) -> Any:
    import re2  # type: ignore[import-untyped]

    if len(pattern) > MAX_PATTERN_LENGTH:
        raise LimitError(f"a regular expression has more than {MAX_PATTERN_LENGTH:,} characters")
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(pattern.encode(), options)
    except re2.error as error:
        if "too large" in str(error):
            raise LimitError("a regular expression is too large to compile") from None
        raise InvalidError from None
    return compiled


def _matches(compiled: Any, text: bytes) -> Iterator[Any]:
    """Matches as Go finds them: an empty one does not count right after another."""
    spend((len(text) + _BYTES_PER_COMPILATION) * compiled.programsize // _INSTRUCTIONS_PER_WORK)
    position, previous_end = 0, -1
    while position <= len(text) and (match := compiled.search(text, position)):
        # A search may read to the end of the text before it settles for an early match.
        spend(4 * STEP_COST + (len(text) - position) * compiled.programsize // _BYTES_RESCANNED_PER_WORK)
        start, position = match.span()
        if start < position or start != previous_end:
            yield match
        previous_end = position
        if start == position:
            position += len(text[position : position + 4].decode(errors="ignore")[:1].encode()) or 1


def _captures(compiled: Any, match: Any) -> object:
    spend(compiled.groups)
    groups = [None if group is None else group.decode() for group in match.groups()]
    if compiled.groupindex:
        return {name.decode(): groups[position - 1] for name, position in compiled.groupindex.items()}
    return groups or match.group().decode()


def _with_uniform_groups(pattern: str) -> Any:
    compiled = _compiled(pattern)
    if 0 < len(compiled.groupindex) < compiled.groups:
        raise InvalidError  # named and unnamed groups cannot be mixed
    return compiled


@computes("regex", string)
def regex(pattern: str, text: str) -> object:
    compiled = _with_uniform_groups(pattern)
    for match in _matches(compiled, text.encode()):
        return _captures(compiled, match)
    raise InvalidError


@computes("regexall", string)
def regexall(pattern: str, text: str) -> list[object]:
    compiled = _with_uniform_groups(pattern)
    return [_captures(compiled, match) for match in _matches(compiled, text.encode())]


def replace_matches(text: str, pattern: str, replacement: str) -> str:
    compiled, data = _compiled(pattern), text.encode()
    pieces: list[bytes] = []
    end = 0

    def expand(reference: re.Match[bytes]) -> bytes:
        name = reference[2] or reference[3]
        if name is None:
            return b"$"
        position = int(name) if name.isdigit() else compiled.groupindex.get(name, -1)
        captured: bytes = (match.group(position) if 0 <= position <= compiled.groups else None) or b""
        spend(STEP_COST)
        reserve_string(len(captured))
        return captured

    for match in _matches(compiled, data):
        reserve_string(len(replacement))
        pieces += [data[end : match.start()], re.sub(_GROUP_REFERENCE.encode(), expand, replacement.encode())]
        end = match.end()
    return b"".join([*pieces, data[end:]]).decode()
