"""`allow_destroy`: the user's word that a loss is meant."""

from __future__ import annotations

from collections.abc import Sequence

from destroylint.settings.root import AddressEntry
from destroylint.stack.addresses import covers
from destroylint.stack.stack import Stack
from destroylint.stack.unit import kept_patterns


def mark_allowed(stack: Stack, entries: Sequence[AddressEntry]) -> None:
    patterns = kept_patterns(stack, [entry.address for entry in entries])
    for block in (*stack.declarations("resource"), *stack.declarations("unread")) if entries else ():
        for instance in stack.instances(block):
            if instance.change and any(covers(pattern, instance.address) for pattern in patterns):
                instance.change.meant_by = "allow_destroy"
