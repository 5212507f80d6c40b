"""`--keep` and `--forget` on a folder of roots: to which root each applies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.working_tree import DISK
from destroylint.results.errors import UsageError
from destroylint.stack.stack import Stack
from destroylint.stack.unit import has_address


class Assigned(NamedTuple):
    whole: list[Path]
    addresses: dict[Path, list[str]]


def assign(names: Sequence[str], verb: str, stacks: Mapping[Path, Stack]) -> Assigned:
    """Each is ROOT, ROOT:ADDRESS, or an ADDRESS in every root that has it or, having a remote source, may have."""
    assigned = Assigned([], {root: [] for root in stacks})
    for name in names:
        folder, colon, address = name.partition(":")
        if (root := DISK.resolve(Path(name))) in stacks:
            assigned.whole.append(root)
        elif colon and (root := DISK.resolve(Path(folder))) in stacks:
            assigned.addresses[root].append(address)
        elif any(has_address(stack, name) for stack in stacks.values()):
            for root, stack in stacks.items():
                if has_address(stack, name) or (verb == "keep" and stack.root.unit_source):
                    assigned.addresses[root].append(name)
        else:
            raise UsageError(f"cannot {verb} {name}: it is not one of these roots, nor a managed resource seen in one")
    return assigned
