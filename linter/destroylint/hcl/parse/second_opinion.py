"""python-hcl2, which is slow to import and to run: it places syntax errors, and reads what a fix wrote."""

from __future__ import annotations

import re

from hcl2.parser import parser
from lark import UnexpectedInput

_WIDE_LETTER = re.compile(r"[^\W\x00-\x7f]")


def refusal(data: bytes) -> int | None:
    """The offset at which python-hcl2 refuses the text, if it does."""
    try:
        parser().parse(grammar_text(data))
    except UnexpectedInput as error:
        return fault_offset(error, data)
    return None


def grammar_text(data: bytes) -> str:
    """The grammar's names are ASCII only, and offsets need one character for each byte."""
    text = _WIDE_LETTER.sub(lambda letter: "_" * len(letter[0].encode()), data.decode(errors="surrogateescape"))
    return text.encode(errors="surrogateescape").decode("latin-1") + "\n"


def fault_offset(error: UnexpectedInput, masked: bytes) -> int:
    """The grammar lets an unfinished line run on, so a stop where no new item could start blames the line above."""
    offset = min(error.pos_in_stream or 0, len(masked))
    previous_end = len(masked[:offset].rstrip())
    unfinished = "NAME" not in getattr(error, "expected", ["NAME"]) or not masked[offset:].strip()
    return previous_end if unfinished and b"\n" in masked[previous_end:offset] else offset
