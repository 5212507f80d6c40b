"""The limits on input, and the errors that every reader words alike."""

from __future__ import annotations

import re

from destroylint.hcl.source import HclError, SourceFile

# Punctuation outside strings and comments, or values in JSON. Each can cost a kilobyte of memory.
MAX_SYMBOLS = 750_000
# Brackets, quotes and interpolations. tree-sitter's scanner loses its state past 127.
MAX_NESTING = 100
# Levels of tree-sitter's tree, of which a chained operator takes two.
MAX_TREE_DEPTH = 500

TOO_MUCH = f"the file has too much code (the limit is {MAX_SYMBOLS:,} symbols)"
TOO_DEEP = f"the code is nested too deeply (the limit is {MAX_NESTING} levels)"
TOO_LONG = f"this expression is nested too deeply or too long (the limit is about {MAX_TREE_DEPTH // 2} operators)"

_CONFLICT_MARKER = re.compile(rb"^(?:<{7} |={7}\r?$|>{7} )", re.MULTILINE)


def error_at(file: SourceFile, offset: int, message: str) -> HclError:
    """The error for a fault at `offset`, unless a merge conflict starts on that line."""
    if _CONFLICT_MARKER.match(file.data, file.data.rfind(b"\n", 0, offset) + 1):
        message = "the file has unresolved merge conflict markers"
    return HclError(message, file.path, file.position(offset)[0])
