"""The strings in a file that look secret from what stands before them, which can be lines away."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache

from destroylint.findings.redaction import SECRET_NAME
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.tokens import Token, tokens

_LOOK_BACK = 120
_LONGEST_NAME = 20


def _pattern(text: str) -> re.Pattern[bytes]:
    return re.compile(text.encode())


_MENTION = _pattern(rf"{SECRET_NAME}|sensitive")
_SECRET_ARGUMENT = _pattern(rf'{SECRET_NAME}"?\s*\Z')
_NAMED_VALUE = _pattern(rf'{SECRET_NAME}"[\s,]*value\s*\Z')  # as in {name = "PASSWORD", value = "..."}
_SENSITIVE = _pattern(r"(?<!non)sensitive\w*[ \t]*\Z")  # a function, a block or an argument
_SECRET_RESOURCE = _pattern(r'resource\s+"\w*secret\w*"\s+"[^"]*"\s*\Z')
_PAYLOADS = (b"data", b"value")
_COLLECTION = re.compile(rb"[ \t]*[\[{]")
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,30}-----([^-]+)")


@lru_cache(maxsize=64)
def written_secrets(file: SourceFile) -> list[Span]:
    ranges = [found.span(1) for found in _PRIVATE_KEY.finditer(file.data)]
    if mentions := [found.start() for found in _MENTION.finditer(file.data.lower())]:
        ranges += _secret_strings(file.data, mentions)
    return [Span(file, start, end) for start, end in ranges]


def _secret_strings(data: bytes, mentions: Sequence[int]) -> Iterator[tuple[int, int]]:
    remaining = tokens(data, 0, len(data))
    depth, in_secret_resource = 0, False
    for token in remaining:
        depth += token.nesting
        if token.kind not in ("equals", "open"):
            continue
        lead = data[max(token.start - _LOOK_BACK, 0) : token.start].lower()
        if token.kind == "open" and depth == 1:
            in_secret_resource = bool(_SECRET_RESOURCE.search(lead))
        if not in_secret_resource and bisect(mentions, token.start) == bisect(mentions, token.start - _LOOK_BACK):
            continue
        is_marked = b"sensitive" in lead and _SENSITIVE.search(lead)
        if is_marked or (token.kind == "equals" and _holds_secret(lead, data, token, in_secret_resource)):
            outside = depth - 1
            for inner in remaining:
                depth += inner.nesting
                if inner.kind in ("string", "heredoc"):
                    yield _inside(data, inner)
                elif depth == outside or (token.kind == "equals" and inner.kind == "newline" and depth == outside + 1):
                    break


def _holds_secret(lead: bytes, data: bytes, equals: Token, in_secret_resource: bool) -> bool:
    name = lead.rstrip()[-_LONGEST_NAME:]
    if (in_secret_resource and name.endswith(_PAYLOADS)) or (name.endswith(b"value") and _NAMED_VALUE.search(lead)):
        return True
    # A collection mostly describes secrets, and its own keys say which parts are secret.
    return bool(_SECRET_ARGUMENT.search(name)) and not _COLLECTION.match(data, equals.end)


def _inside(data: bytes, token: Token) -> tuple[int, int]:
    if token.kind == "string":
        return token.start + 1, token.end - 1
    return data.index(b"\n", token.start) + 1, data.rfind(b"\n", token.start, token.end)
