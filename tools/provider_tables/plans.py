"""Edits planned by Terraform itself, offline, beside what the linter says of the same code."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from destroylint.compare.replacement import forcing
from destroylint.compare.replacement_rows import CASES
from destroylint.hcl.values import Value
from destroylint.policy.catalogue import Catalogue
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings

from .plugin import Plugin, Refused
from .schema import UNKNOWN, Node, applied, proposed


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
        folder = self._plugin.offline.folder
        texts = {
            side: [
                _block(f'resource "{c.type}" "{side}{n}"', self._plugin.schema(c.type), getattr(c, side))
                for n, c in enumerate(cases)
            ]
            for side in ("old", "new")
        }
        for side, blocks in texts.items():
            (folder / side).mkdir(exist_ok=True)
            (folder / side / "main.tf").write_text("".join(blocks), "utf-8")
        before, after = arguments_in(folder / "old"), arguments_in(folder / "new")
        replaced, refused = self._planned(folder, cases, "".join(texts["old"] + texts["new"]))
        results = []
        for n, case in enumerate(cases):
            found = forcing(self._library, case.type, before[n], after[n])
            is_void = f"old{n}" in replaced | refused or f"new{n}" in refused
            ours = (found[0].certain or None) if found else False
            results.append(Result(case, None if is_void else f"new{n}" in replaced, ours))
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

    def _planned(self, folder: Path, cases: Sequence[Case], text: str) -> tuple[set[str], set[str]]:
        """The names of the resources that are replaced, and of those with an error."""
        plugin = self._plugin
        required = f'{plugin.name} = {{ source = "{plugin.source}", version = "{plugin.version}" }}'
        provider = _block(f'provider "{plugin.name}"', *plugin.settings)
        (folder / "main.tf").write_text(
            f"terraform {{\nrequired_providers {{\n{required}\n}}\n}}\n{provider}{text}", "utf-8"
        )
        resources = []
        for n, case in enumerate(cases):
            instance = {"schema_version": plugin.types[case.type].version, "attributes": self._state(case)}
            common = {"mode": "managed", "type": case.type, "provider": f'provider["{plugin.source}"]'}
            resources += [common | {"name": f"{side}{n}", "instances": [instance]} for side in ("old", "new")]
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


def arguments_in(folder: Path) -> list[Value]:
    """Those of each resource, as the linter reads them."""
    stack = Project(Options(), Settings()).evaluate(Root(folder), []).stack
    return [Value(stack.instances(each)[0].arguments) for each in stack.declarations("resource")]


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
