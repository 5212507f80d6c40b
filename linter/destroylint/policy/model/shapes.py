"""The fields that a value is known to have before anything runs, so that a misspelt one can be reported."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from destroylint.policy.model.changes import CHANGE_FIELDS
from destroylint.policy.model.meta_arguments import LIFECYCLE
from destroylint.policy.model.repetition import REPETITION
from destroylint.policy.model.views import FIELDS
from destroylint.results.errors import did_you_mean


@dataclass(frozen=True, eq=False)
class Shape:
    """A list has the shape of its items. A field whose shape is None can hold anything."""

    noun: str
    fields: dict[str, Shape | None]

    def misspelling(self, name: str) -> str:
        return "" if name in self.fields else f"{self.noun} has no field '{name}'.{did_you_mean(name, self.fields)}"


def shape_of(noun: str, names: Iterable[str]) -> Shape:
    return Shape(noun, dict.fromkeys(names))


STACK = shape_of(
    "`stack`",
    ("ephemeral", "permanent", "lasting", "path", "environment", "required_version", "reusable", "planned", "legacy"),
)
BLOCK = shape_of("a block", FIELDS)
_PROVISIONER = shape_of("a provisioner", ("type", "on_failure", "command", "args", "references"))
_MODULE = shape_of("`module`", ("address", "source", "version", "remote", "repeated", "providers"))
_MODULE.fields["call"] = BLOCK
_CHANGE = shape_of("`change`", CHANGE_FIELDS)
_CHANGE.fields.update(before=BLOCK, after=BLOCK, removed=BLOCK)
BLOCK.fields.update(
    dict.fromkeys(("destroy_provisioners", "hooks", "provisioners"), _PROVISIONER),
    lifecycle=shape_of("`lifecycle`", LIFECYCLE),
    repetition=shape_of("`repetition`", REPETITION),
    module=_MODULE,
    provider=BLOCK,
    change=_CHANGE,
)
