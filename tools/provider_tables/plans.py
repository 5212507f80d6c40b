"""Edits planned by Terraform itself, offline, beside what the linter says of the same code."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from destroylint.compare.replacement_rows import CASES
from destroylint.policy.catalogue import Catalogue

from .plugin import Plugin, Refused
from .schema import UNKNOWN, Node, applied, proposed

_PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


class Case(NamedTuple):
    type: str
    old: dict[str, Any]
    new: dict[str, Any]
    label: str
    id: str = "lab"  # in the state


class Result(NamedTuple):
    case: Case
    replaces: bool | None  # None if Terraform refuses the edit, or replaces even without it
    ours: bool | None  # None for maybe


class Planner:
    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin
        self._library = Catalogue().library

    def check(self, case: Case) -> None:
        """Raises Refused for a case that would fail the plan of all the others."""
        for config in (case.old, case.new):
            if errors := self._plugin.validate(case.type, config):
                raise Refused(errors[0][1])
        state, schema = self._state(case), self._plugin.schema(case.type)
        for config in (case.old, case.new):
            self._plugin.plan(case.type, state, proposed(schema, state, config), config)
        self._plugin.plan(case.type, None, case.new, case.new)

    def results(self, cases: Sequence[Case]) -> list[Result]:
        plugin = self._plugin
        required = f'{plugin.name} = {{ source = "{plugin.source}", version = "{plugin.version}" }}'
        head = f"terraform {{\nrequired_providers {{\n{required}\n}}\n}}\n"
        head += _block(f'provider "{plugin.name}"', *plugin.settings)

        def blocks(name: str, side: str) -> str:
            return "".join(
                _block(f'resource "{case.type}" "{name}{n}"', plugin.schema(case.type), getattr(case, side))
                for n, case in enumerate(cases)
            )

        ours = replaced_by(head + blocks("edited", "old"), head + blocks("edited", "new"))
        replaced, refused = self._planned(cases, head + blocks("same", "old") + blocks("edited", "new"))
        results = []
        for n, case in enumerate(cases):
            is_void = f"same{n}" in replaced | refused or f"edited{n}" in refused
            results.append(Result(case, None if is_void else f"edited{n}" in replaced, ours.get(f"edited{n}", False)))
        return results

    def _state(self, case: Case) -> dict[str, Any]:
        """Where a written case says what the API chooses, the state has that."""
        schema = self._plugin.schema(case.type)
        planned, _, is_legacy = self._plugin.plan(case.type, None, case.old, case.old)
        for row in self._library.rows(CASES, case.type):
            cells: Any = row.data
            if cells["default"].data is not None:
                _choose(schema, planned, cells["argument"].data.split("."), cells["default"].data)
        state = applied(schema, planned, fills=is_legacy)
        return state | ({"id": state["id"] or case.id} if "id" in state else {})

    def _planned(self, cases: Sequence[Case], text: str) -> tuple[set[str], set[str]]:
        """The names of the resources that are replaced, and of those with an error."""
        plugin, folder = self._plugin, self._plugin.offline.folder
        (folder / "main.tf").write_text(text, "utf-8")
        resources = []
        for n, case in enumerate(cases):
            instance = {"schema_version": plugin.types[case.type].version, "attributes": self._state(case)}
            common = {"mode": "managed", "type": case.type, "provider": f'provider["{plugin.source}"]'}
            resources += [common | {"name": f"{side}{n}", "instances": [instance]} for side in ("same", "edited")]
        state = {"version": 4, "terraform_version": "1.0.0", "serial": 1, "lineage": "lab", "resources": resources}
        (folder / "terraform.tfstate").write_text(json.dumps(state), "utf-8")
        self._terraform("init", f"-plugin-dir={plugin.binary.parents[5]}")
        events = self._terraform("plan", "-refresh=false", "-lock=false")
        errors = [each["diagnostic"] for each in events if each["@level"] == "error"]
        changes = [each["change"] for each in events if each["type"] == "planned_change"]
        if not changes or any("address" not in each for each in errors):
            raise SystemExit(f"the plan failed: {errors[:3]}")
        replaced = {each["resource"]["resource_name"] for each in changes if each["action"] == "replace"}
        return replaced, {each["address"].partition(".")[2] for each in errors}

    def _terraform(self, *words: str) -> list[dict[str, Any]]:
        offline = self._plugin.offline
        environment = offline.environment | {"PATH": os.environ["PATH"]}
        done = subprocess.run(["terraform", *words, "-json"], cwd=offline.folder, env=environment, capture_output=True)
        return [json.loads(line) for line in done.stdout.splitlines()]


def replaced_by(old: str, new: str) -> dict[str, bool | None]:
    """The names of the resources that `destroylint changes` says are replaced: True if certainly, None if maybe."""
    with tempfile.TemporaryDirectory() as folder:
        run = partial(subprocess.run, cwd=folder, env=os.environ | _PLAIN_GIT, check=True, stdout=subprocess.PIPE)
        Path(folder, "main.tf").write_text(old, "utf-8")
        for words in ("init --quiet", "add main.tf", "-c user.name=lab -c user.email=lab@example.test commit -qm Old"):
            run(["git", *words.split()])
        Path(folder, "main.tf").write_text(new, "utf-8")
        printed = run([sys.executable, "-m", "destroylint", "changes", "--base=HEAD", "--format=json"]).stdout
    changes = (each for each in json.loads(printed)["changes"] if each["action"] == "replace")
    return {each["address"].partition(".")[2]: each["certain"] or None for each in changes}


def _choose(node: Node, planned: dict[str, Any], path: list[str], value: Any) -> None:
    child = node.children[path[0]]
    if len(path) == 1:
        planned[path[0]] = value if planned[path[0]] in (UNKNOWN, None) else planned[path[0]]
        return
    if planned[path[0]] == UNKNOWN:
        planned[path[0]] = child.holding([dict.fromkeys(child.children, UNKNOWN)])
    for member in child.members(planned[path[0]]):
        _choose(child, member, path[1:], value)


def _block(header: str, node: Node, config: dict[str, Any]) -> str:
    return f"{header} {{\n{''.join(_body(node, config))}}}\n"


def _body(node: Node, config: dict[str, Any]) -> Iterator[str]:
    for name, value in config.items():
        child = node.children[name]
        if child.is_block:
            yield from (_block(name, child, member) for member in child.members(value))
        elif value is not None:
            yield f"{name} = {json.dumps(value)}\n"
