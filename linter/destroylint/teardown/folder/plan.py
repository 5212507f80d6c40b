"""Which roots stay whole, and in what order the others go."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.stack.components import components, waves
from destroylint.teardown.guard.plan import Guard, Place
from destroylint.teardown.plan import Teardown, Tool


class Step(NamedTuple):
    """One root that goes, except for what its own teardown keeps."""

    teardown: Teardown
    place: Place
    is_unit: bool
    engine: Tool | None  # what Terragrunt is told to run
    is_whole: bool  # its addresses are not known, so it goes in one `destroy`
    guarded: tuple[str, ...]  # patterns of what has to stay, which stop that destroy if the state has a match

    @property
    def has_work(self) -> bool:
        return bool(self.is_whole or self.teardown.stages or self.teardown.forgotten)

    @property
    def program(self) -> str:
        return "terragrunt" if self.is_unit else self.teardown.tool


class FolderTeardown(NamedTuple):
    directory: Path
    staying: Mapping[Path, str]  # with the reason
    steps: tuple[Step, ...]
    cautions: tuple[str, ...]
    guard: Guard


def staying_roots(
    whole: Mapping[Path, str], held: Mapping[Path, Sequence[Path]], needs: Mapping[Path, Sequence[Path]]
) -> dict[Path, str]:
    """`held` gives what the kept part of a root needs. A state that is needed stays whole, with all that it needs."""
    staying = dict(whole)
    for root, needed in held.items():
        for each in needed:
            staying.setdefault(each, f"what stays in {display_path(root)} needs it")
    pending = deque(staying)
    while pending:
        root = pending.popleft()
        for each in needs.get(root, ()):
            if each not in staying:
                staying[each] = f"{display_path(root)} needs it"
                pending.append(each)
    return staying


def add_order(needs: dict[Path, list[Path]], first: Path, then: Path) -> bool:
    """False if the links already give the opposite order."""
    if any(first in cycle for cycle in components([then], needs.__getitem__)):
        return False
    needs[first].append(then)
    return True


def in_order(needs: Mapping[Path, Sequence[Path]]) -> list[Path]:
    return [root for wave in waves(needs) for root in sorted(wave)]
