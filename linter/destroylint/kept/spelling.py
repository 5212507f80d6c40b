"""When a value spells out the name of a resource. Scripts hold a copy, so it needs only Python 3.8."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

NO, LOOSE, CLOSE = range(3)  # CLOSE: what stands before the value also fits the type
# A key and its value in JSON, YAML or the like.
_PAIR = re.compile(r"""(?<![\w-])([\w-]+)(?:\\?" ?: ?|: | = )\[?\\?["']?([^\s"',\[\]{}\\]+)""")


class Piece(NamedTuple):
    """A value, or a part of one: a step of a path, an ARN or a URL, or a word of a document."""

    text: str
    before: tuple[str, ...] = ()  # the steps that lead to it
    is_whole: bool = True
    is_last: bool = True
    stands_out: bool = False  # it is unlikely to be there by chance


def pieces(text: str) -> Iterator[Piece]:
    yield Piece(text)
    for key, value in dict.fromkeys(_PAIR.findall(text)):
        yield Piece(value, (re.sub(r"(?<=[a-z]{3})name$", "", key),), False, False)
    for word in dict.fromkeys(re.findall(r"""[^\s"',\[\]{}()<>\\]+""", text)):
        steps = re.split(r"([/:@?=|]+)", word, maxsplit=40)
        for start in range(0, len(steps), 2):
            before, step = tuple(steps[:start:2]), steps[start]
            if step.count(".") > 1:
                yield Piece(step.partition(".")[0], (), False, False, True)
            for end in range(start + 1, min(len(steps), start + 24) + 1, 2):
                piece = "".join(steps[start:end])
                is_in_url = "://" in steps[:start] and (steps[start - 1] == "://" or end == len(steps))
                is_id = len(piece) > 11 and re.search(r"\d", piece) is not None
                if piece and piece != text:
                    yield Piece(piece, before, False, text.endswith(piece), is_in_url or is_id or end > start + 1)


def plain(text: str) -> str:
    """As names are compared. Some clouds ignore case, and a domain may end with a dot."""
    return text.strip().strip("/").rstrip(".").lower()


def snake_case(name: str) -> str:
    return re.sub(r"([a-z])([A-Z])", r"\1_\2", name).lower()


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """The nouns of an argument or a type: `subnet_ids` gives subnet, and `secretName` gives secret."""
    name = re.sub(r"(^|_)(names?|ids?|identifiers?|arns?|urls?|self_link|ref|v\d+\w*)$", "", snake_case(name))
    return tuple(re.sub(r"(?<=[^s])s$", "", word) for word in name.split("_") if word)


def is_about(path: tuple[str, ...], kind: str) -> bool:
    """Whether an argument is called like a type, as `database_name` is like `acme_catalog_database`."""
    argument, nouns = next(filter(None, map(words_of, reversed(path))), ()), words_of(kind)[1:]
    size = min(len(argument), len(nouns), 2)
    return size > 0 and argument[-size:] == nouns[-size:]


def is_own_name(path: tuple[str, ...], kind: str, words: dict[str, Any]) -> bool:
    if len(path) > 1:
        return path[-1] in words["inner_names"] and all(step in words["wrappers"] for step in path[:-1])
    nouns = words_of(path[0])
    is_called_like_type = path[0] not in words["weak"] and words_of(kind)[1:][-len(nouns) :] == nouns != ()
    return is_called_like_type or path[0] in words["names"]


def closeness(path: tuple[str, ...], piece: Piece, kind: str, words: dict[str, Any]) -> int:
    """How likely it is that a piece of an argument, being equal to the name of a resource, means that resource."""
    before = "".join(words_of(piece.before[-1])) if piece.before else ""
    if (piece.is_last and is_about(path, kind)) or (len(before) > 2 and "".join(words_of(kind)).endswith(before)):
        return CLOSE
    if piece.text in words["common"] or (piece.text.isdigit() and len(piece.text) < 13):
        return NO
    if piece.is_whole:
        return NO if path[-1] in words["weak"] else LOOSE
    return LOOSE if piece.stands_out or set(piece.before) & set(kind.split("_")[1:]) else NO
