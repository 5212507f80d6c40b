"""What each kind of change that a policy asks for becomes, before it is judged."""

from __future__ import annotations

from typing import NamedTuple

from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.safety.effects import Effect
from destroylint.hcl.syntax import Block
from destroylint.stack.module import Declaration


class Step(NamedTuple):
    edit: Edit
    risk: str = ""  # why it is unsafe, as far as the change itself shows
    effect: Effect | None = None
    names: Block | None = None  # a block that the new text refers to
    weakens: Declaration | None = None  # the block that loses a protection
    is_link: bool = False  # it is only an edge between blocks that are there already


def require_known(text: str) -> None:
    """A template prints these words in place of a value."""
    if "(sensitive)" in text or "(unknown)" in text:
        raise NoFixError("it needs a value that is sensitive or not known")
