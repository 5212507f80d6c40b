"""`--keep`, `--forget` and `--unrelated`: to which root each applies."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.working_tree import DISK
from destroylint.results.errors import UsageError
from destroylint.stack.unit import has_address
from destroylint.teardown.folder.members import Member


class Assigned(NamedTuple):
    whole: list[Path]
    addresses: dict[Path, list[str]]


def assign(
    names: Sequence[str], verb: str, roots: Mapping[Path, Member], is_single: bool, elsewhere: Collection[Path] = ()
) -> Assigned:
    """Each is ROOT, ROOT:ADDRESS, or an ADDRESS in every root that has it or, having a remote source, may have."""
    assigned = Assigned([], {root: [] for root in roots})
    for name in names:
        folder, colon, address = name.partition(":")
        if (root := DISK.resolve(Path(name))) in elsewhere or (root in roots and not is_single):
            assigned.whole.append(root)
        elif colon and (root := DISK.resolve(Path(folder))) in roots:
            assigned.addresses[root].append(address)
        elif having := [root for root, member in roots.items() if is_single or _has(member, name)]:
            for root, member in roots.items():
                if root in having or (verb == "keep" and member.stack.root.unit_source):
                    assigned.addresses[root].append(name)
        else:
            raise UsageError(f"cannot {verb} {name}: it is not one of these roots, nor a managed resource seen in one")
    return assigned


def _has(member: Member, pattern: str) -> bool:
    return any(has_address(member.stack, each) for each in member.staying.spellings([pattern]))
