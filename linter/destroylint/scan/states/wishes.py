"""`--keep` and `--forget` on a folder of roots: to which root each applies."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.errors import UsageError
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.stack import Stack


class Assigned(NamedTuple):
    whole: list[Path]
    addresses: dict[Path, list[str]]


def assign(wishes: Sequence[str], verb: str, stacks: Mapping[Path, Stack]) -> Assigned:
    """Each is ROOT, ROOT:ADDRESS, or an ADDRESS in every root that has it or, having a remote source, may have."""
    assigned = Assigned([], {root: [] for root in stacks})
    for wish in wishes:
        folder, colon, address = wish.partition(":")
        if (root := Path(os.path.realpath(wish))) in stacks:
            assigned.whole.append(root)
        elif colon and (root := Path(os.path.realpath(folder))) in stacks:
            assigned.addresses[root].append(address)
        elif any(has_address(stack, wish) for stack in stacks.values()):
            for root, stack in stacks.items():
                if has_address(stack, wish) or (verb == "keep" and stack.root.unit_source):
                    assigned.addresses[root].append(wish)
        else:
            raise UsageError(f"cannot {verb} {wish}: it is not one of these roots, nor a managed resource seen in one")
    return assigned


def has_address(stack: Stack, pattern: str) -> bool:
    """What is in a unit's remote source can be named as in the state, or as in a finding."""
    source = stack.root.unit_source
    prefix, wanted = f"{source.address}." if source else "", without_keys(pattern)
    if source and f"{wanted}.".startswith(prefix):
        return True
    blocks = (*stack.declarations("resource"), *stack.declarations("removed"))
    calls = (module.address.removeprefix(prefix) for module in stack.modules if module.is_partial)
    return any(covers(wanted, without_keys(each.address.removeprefix(prefix))) for each in blocks) or any(
        covers(".".join(wanted.split(".")[: call.count(".") + 1]), call) for call in calls if call.startswith("module.")
    )
