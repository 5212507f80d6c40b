"""What `var`, `local`, `module` and resource types evaluate to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from destroylint.hcl.values import UNKNOWN, Mark, OpenObject, Value, unknown


class Namespace(OpenObject):
    """A name that is not declared may be in a file that could not be read, so it is unknown and no error for `try`."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = values

    def other(self, name: str) -> Value:
        return UNKNOWN

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class Variables(Namespace):
    __slots__ = ()

    def other(self, name: str) -> Value:
        return unknown(frozenset({Mark("input", f"var.{name} (not declared)")}))


class PartialOutputs(Namespace):
    """`rest` gives an output that was not read."""

    __slots__ = ("_rest",)

    def __init__(self, outputs: Mapping[str, Value], rest: Callable[[str], Value]) -> None:
        super().__init__(outputs)
        self._rest = rest

    def other(self, name: str) -> Value:
        return self._rest(name)


class Resources(Namespace):
    """The resources whose keys start with a prefix, such as `data.` or `aws_vpc.`."""

    __slots__ = ("_all", "_prefix")

    def __init__(self, resources: Mapping[str, Value], prefix: str) -> None:
        super().__init__({})
        self._all = resources
        self._prefix = prefix

    def other(self, name: str) -> Value:
        if self._prefix in ("", "data.", "ephemeral."):
            return Value(Resources(self._all, f"{self._prefix}{name}."))
        return self._all.get(self._prefix + name, UNKNOWN)
