"""A provider's binary, started and asked as Terraform would."""

from __future__ import annotations

import subprocess
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import grpc
import msgpack

from .offline import Offline
from .protocol import METHODS, block_node, messages, steps_of
from .schema import Node, completed, exactly_at

_HANDSHAKE = {
    "TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
    "PLUGIN_PROTOCOL_VERSIONS": "5,6",
}
# Logging and garbage collection would take most of the time.
_LOGS = ("SDK", "SDK_PROTO", "SDK_FRAMEWORK", "SDK_MUX", "SDK_HELPER_SCHEMA", "PROVIDER")
_FRUGAL = {"GOGC": "400", "GOMAXPROCS": "1"} | {f"TF_LOG_{name}": "off" for name in _LOGS}
_SECONDS = 15


class Refused(Exception):
    """The provider answered with an error."""


class Crashed(Refused):
    """The provider panicked or hung. The next call starts it again."""

    TEXT = "The provider crashed or hung."


class Plan(NamedTuple):
    planned: dict[str, Any]
    replace: list[list[str | int]]
    is_legacy: bool  # of the older SDK, to which unset and empty are the same


class Plugin:
    def __init__(self, name: str, mirror: Path, offline: Offline) -> None:
        found = list(mirror.glob(f"*/*/{name}/*/*/terraform-provider-*"))
        if not found:
            raise SystemExit(f"no binary of the provider {name} in {mirror}")
        self.binary = max(found, key=lambda path: [*map(int, path.parts[-3].split("."))])
        self.name, self.version = name, self.binary.parts[-3]
        self.source = "/".join(self.binary.parts[-6:-3])
        self.offline = offline
        self.calls = 0
        self._nodes: dict[str, Node] = {}
        self._process: subprocess.Popen[str] | None = None
        self._is_configured = False

    def close(self) -> None:
        if self._process:
            self._channel.close()
            self._process.kill()
            self._process.communicate()
        self._process, self._is_configured = None, False

    @cached_property
    def _schemas(self) -> Any:
        self._start()
        return self._call("schema", self._messages["Dynamic"](), "Schemas", seconds=600)

    @cached_property
    def types(self) -> dict[str, Any]:
        return {each.name: each.schema for each in sorted(self._schemas.resources, key=lambda each: each.name)}

    @cached_property
    def settings(self) -> tuple[Node, dict[str, Any]]:
        """The schema of the provider's own block, and what we put in it."""
        node = block_node(self._schemas.provider.block)
        return node, completed(node, self.offline.settings(self.name))

    def schema(self, block_type: str) -> Node:
        if block_type not in self._nodes:
            self._nodes[block_type] = block_node(self.types[block_type].block)
        return self._nodes[block_type]

    def validate(self, block_type: str, config: dict[str, Any]) -> list[tuple[list[str | int], str]]:
        """Each error's path and text."""
        self._configure()
        request = self._messages["Config"](name=block_type, config=_packed(config))
        return _errors(self._call("validate", request, "Diagnostics"))

    def plan(self, block_type: str, prior: Any, proposed: Any, config: Any) -> Plan:
        self._configure()
        states = {"prior": _packed(prior), "proposed": _packed(proposed), "config": _packed(config)}
        answer = self._call("PlanResourceChange", self._messages["Change"](name=block_type, **states), "Plan")
        if errors := _errors(answer):
            raise Refused(errors[0][1])
        planned = msgpack.unpackb(answer.planned.msgpack)
        # Terraform drops a path whose value stays the same.
        paths = [path for path in map(steps_of, answer.replace) if exactly_at(prior, path) != exactly_at(planned, path)]
        return Plan(planned, paths, bool(answer.legacy))

    def _start(self) -> None:
        if self._process:
            return
        self._process = subprocess.Popen(
            [self.binary],
            cwd=self.offline.folder,
            env=_HANDSHAKE | _FRUGAL | self.offline.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self._process.stdout
        _, protocol, _, socket, *_ = self._process.stdout.readline().split("|")
        self._protocol, self._messages = int(protocol), messages(int(protocol))
        self._channel = grpc.insecure_channel(f"unix:{socket}", [("grpc.max_receive_message_length", -1)])

    def _configure(self) -> None:
        if self._is_configured:
            return
        _, config = self.settings
        self._start()
        request = self._messages["Config"](name="1.15.0", config=_packed(config))
        if errors := _errors(self._call("configure", request, "Diagnostics", seconds=120)):
            raise SystemExit(f"{self.name} refuses its settings: {errors[0][1]}")
        self._is_configured = True

    def _call(self, method: str, request: Any, answer: str, seconds: int = _SECONDS) -> Any:
        self.calls += 1
        name = f"/tfplugin{self._protocol}.Provider/{METHODS[self._protocol].get(method, method)}"
        try:
            raw: Any = self._channel.unary_unary(name)(request.SerializeToString(), timeout=seconds)
        except grpc.RpcError:
            self.close()
            raise Crashed(Crashed.TEXT) from None
        return self._messages[answer].FromString(raw)


def _packed(value: Any) -> dict[str, Any]:
    return {"msgpack": msgpack.packb(value)}


def _errors(answer: Any) -> list[tuple[list[str | int], str]]:
    return [(steps_of(each.path), f"{each.summary} {each.detail}") for each in answer.diagnostics if each.severity == 1]
