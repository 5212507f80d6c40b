"""What a plan, or the change since a base revision, does to one instance."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Generic, Literal, TypeVar

from destroylint.hcl.source import Span

DESTROYING = ("delete", "replace")  # the actions that destroy an object

Subject = TypeVar("Subject")  # an instance, which in turn names its change


class Change(Generic[Subject]):
    """As it stands, nothing changes. A subclass may work out any part on first use."""

    action = "no-op"
    is_certain = True
    takes_all = False  # how many instances there are is not known, but each of them goes
    is_from_base = False  # worked out from a base revision, or explained by one
    ends_root = False  # it is part of a plan that destroys everything
    to = ""  # its new address, if it moves

    before: Subject | None = None  # as it is applied
    after: Subject | None = None  # as it will be
    code: Subject | None = None  # its block in today's code, which may no longer make this instance

    reason = ""  # a clause, such as "count changes from 2 to 1"
    cause: Span | None = None  # the edit, in today's files. Empty where a block stood
    arguments: Sequence[str] = ()  # those that force the replacement
    takes_along: Sequence[Subject] = ()  # what is replaced because this is

    created_as: Subject | None = None  # the same thing, which is created at another address
    is_only_match = False  # nothing else could be that, and a `moved` block is all that it takes

    removed: Subject | None = None  # the `removed` block that covers it
    is_imported = False  # by some root, after it is forgotten here
    is_partly_saved = False  # a call that was not read, out of which `moved` or `removed` blocks take resources
    lacks_provider = False  # its provider's configuration is gone
    meant_by: Literal["allow_destroy", "removed"] | None = None

    def does(self, actions: Collection[str]) -> bool:
        return self.action in actions
