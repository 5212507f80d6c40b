"""The teardown of one root: plain data."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Tool: TypeAlias = Literal["terraform", "tofu"]


class Entry(NamedTuple):
    """A block or a module call with all its instances, or one instance with all its keys."""

    address: str
    reason: str = ""


class Preparation(NamedTuple):
    """A change that counts only once it has been applied."""

    address: str
    change: str
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Variables:
    """What the plan was made with, and the tool has to be given too."""

    options: tuple[str, ...] = ()  # -var and -var-file, in order
    withheld: tuple[str, ...] = ()  # the names of those whose value is secret
    needed_to_apply: bool = False  # a saved plan does not hold an ephemeral variable


@dataclass(frozen=True, slots=True)
class Teardown:
    """What is in the state and on none of the lists stops the script."""

    directory: Path
    tool: Tool
    variables: Variables
    kept: tuple[Entry, ...]
    forgotten: tuple[Entry, ...]
    abandoned: tuple[Entry, ...]  # deleted, although something that is forgotten needs it
    stages: tuple[tuple[Entry, ...], ...]  # none is empty
    preparations: tuple[Preparation, ...]
    cautions: tuple[str, ...]
    unrelated: tuple[str, ...]  # what goes although something that stays has its name
