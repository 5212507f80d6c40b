"""A log as the errors in it, and what the run was doing to each resource. It reads text and `-json`, also mixed."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from destroylint.failures.lines import unwrapped

MOST_ERRORS = 2_000
_LONGEST_ERROR = 16_000
_MOST_LINES = 200
_LONGEST_ADDRESS = 1_000

_NAME = r"""[\w-]{1,200}(?:\[(?:\d+|"(?:[^"\\]|\\.){0,500}")\])?"""
ADDRESS = rf"(?:module\.{_NAME}\.){{0,20}}(?:data\.)?[\w-]{{1,200}}\.{_NAME}"

# Most lines of a long log have none of these, and are passed over unparsed.
_TELLING = re.compile(
    r"Error|Warning|[Dd]estr(?:oy|uction)|Creat(?:ing\.|ion c)|will be|must be|╷"
    r'|"error"|"type": ?"(?:apply_|planned_|diag)'
)
_ERROR_EVENT = re.compile(r'"@level": ?"error"')
_OPENING = re.compile(r"(?:(?P<bar>[^│]{0,200}│|\|) *)?(?P<level>Error|Warning): +(?P<summary>\S.*)")
_BAR = re.compile(r"[^│]{0,200}│|\|")
_STEP = re.compile(r": (Destroying\.\.\.|Still destroying\.\.\.|Destruction complete|Creating\.\.\.|Creation complete)")
_ADDRESS_AT_END = re.compile(rf"(?<!\S)({ADDRESS})(?: \((?:deposed|destroy)[^)]*\))?$")
_ID = re.compile(r" [\[(](?:\w+=|ID: )(.*)[\])]$")
_ELAPSED = re.compile(r"\b(?:00m)?0?(\d[\dhms]{1,12}) elapsed")
_PLANNED = re.compile(rf"# ({ADDRESS})(?: \(deposed[^)]*\))? (?:is tainted, so (?:it )?)?(?:will|must) be (\w+)")
_ACTIONS = {"destroyed": "delete", "replaced": "replace", "updated": "update", "created": "create"}
_AFTER_AN_ERROR = re.compile(
    r"##\[|::\w+|[{}]$|// stage|Releasing state lock|Job failed|Cleaning up|\$ |\+ |make(\[\d+\])?: "
)
# What a runner says of the exit code, and Terraform of an interrupt.
_NO_NEWS = re.compile(
    r"(?:Process completed|(?:Terraform|OpenTofu) exited) with (?:exit )?code|The process .* failed with exit code"
    r"|(?:The )?operation (?:was )?cancell?ed|execution halted|Request cancelled|exit status \d+$"
    r"|The action .* timed out",
    re.IGNORECASE,
)
_WITH = re.compile(rf"\bwith ({ADDRESS}),(?: on |$)")
_PLACE = re.compile(r"\bon (\S{1,500}) line (\d{1,9})[,:]")


@dataclass(slots=True)
class Error:
    line: int  # in the log
    summary: str
    text: str  # all of it, with whitespace collapsed
    address: str = ""
    place: tuple[str, int] | None = None  # the file and line of code that it quotes


@dataclass(slots=True)
class Delete:
    """One that was started, and has not ended well."""

    line: int
    id: str = ""
    waited: str = ""  # for how long it was still destroying


@dataclass(slots=True)
class Run:
    """What one root printed."""

    errors: dict[tuple[str, str], Error] = field(default_factory=dict)
    deletes: dict[str, Delete] = field(default_factory=dict)  # by address
    gone: set[str] = field(default_factory=set)  # deleted, and not made again
    creates: set[str] = field(default_factory=set)  # started, and not ended well
    actions: dict[str, str] = field(default_factory=dict)  # those of the plan, if the log has it


@dataclass(slots=True)
class _Diagnostic:
    line: int
    is_error: bool
    is_boxed: bool
    lines: list[str]


class Log:
    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self.runs: dict[str, Run] = {}  # by Terragrunt unit, which is empty without one
        self.is_cut = False  # it has too many errors, and was not read to its end
        self.broken_event = 0  # the line of the first error of `-json` that could not be read
        self._count = 0
        self._open: dict[str, _Diagnostic] = {}
        self._boxes: set[str] = set()  # the units that are between the top and the bottom of a box
        for number, line in lines:
            if self._open or _TELLING.search(line) or '"msg"' in line:
                self._read(number, *unwrapped(line))
                if self.is_cut:
                    break
        for unit in list(self._open):
            self._close(unit)
        self._drop_repeats()

    def _read(self, number: int, unit: str, text: str) -> None:
        if text.startswith('{"') and self._read_json(number, unit, text):
            return
        if not self.broken_event and _ERROR_EVENT.search(text):
            self.broken_event = number
        current = self._open.get(unit)
        if text.endswith(("╷", "╵")):
            self._close(unit)
            (self._boxes.add if text[-1] == "╷" else self._boxes.discard)(unit)
        elif (opening := _opening(text)) and not (current and self._quotes(unit, current)):
            self._close(unit)
            is_error = opening["level"] == "Error"
            self._open[unit] = _Diagnostic(number, is_error, bool(opening["bar"]), [opening["summary"]])
        elif current and current.is_boxed and (bar := _BAR.match(text)):
            self._extend(unit, current, text[bar.end() :].strip())
        elif self._read_progress(number, unit, text) or _AFTER_AN_ERROR.match(text):
            if unit not in self._boxes:  # a runner mixes standard output into a box
                self._close(unit)
        elif current:
            self._extend(unit, current, text)

    def _quotes(self, unit: str, current: _Diagnostic) -> bool:
        """Whether a line that looks like a new error is part of this one, as a script's output is."""
        if current.is_boxed and unit in self._boxes:
            return True
        return "provisioner error" in current.lines[0] and bool(current.lines[-1])

    def _extend(self, unit: str, current: _Diagnostic, text: str) -> None:
        current.lines.append(text[:_LONGEST_ERROR])
        if len(current.lines) >= _MOST_LINES:
            self._close(unit)

    def _close(self, unit: str) -> None:
        if (ended := self._open.pop(unit, None)) and ended.is_error and self._has_room():
            error = _error(ended.line, ended.lines[0], ended.lines[1:])
            if named := _WITH.search(error.text):
                error.address = named[1]
            if place := _PLACE.search(error.text):
                error.place = place[1], int(place[2])
            self._add(unit, error)

    def _has_room(self) -> bool:
        self._count += 1
        self.is_cut = self._count > MOST_ERRORS
        return not self.is_cut

    def _add(self, unit: str, error: Error) -> None:
        if not _NO_NEWS.match(error.summary):
            self._run(unit).errors.setdefault((error.address, error.text), error)

    def _run(self, unit: str) -> Run:
        return self.runs.get(unit) or self.runs.setdefault(unit, Run())

    def _read_progress(self, number: int, unit: str, text: str) -> bool:
        if "# " in text and (planned := _PLANNED.search(text)):
            if action := _ACTIONS.get(planned[2]):
                self._run(unit).actions[planned[1]] = action
            return True
        step = _STEP.search(text)
        address = step and _address_at_end(text[max(step.start() - _LONGEST_ADDRESS, 0) : step.start()])
        if not (step and address):
            return False
        run = self._run(unit)
        deletes = run.deletes
        if step[1] == "Creating...":
            run.creates.add(address)
        elif step[1] == "Creation complete":
            run.creates.discard(address)
            run.gone.discard(address)
        elif step[1] == "Destruction complete":
            deletes.pop(address, None)
            run.gone.add(address)
        elif step[1] == "Destroying...":
            named = _ID.match(text, step.end())
            deletes[address] = Delete(number, named[1] if named else "")
        elif elapsed := _ELAPSED.search(text[-30:]):
            delete = deletes.get(address) or deletes.setdefault(address, Delete(number))
            delete.line, delete.waited = number, elapsed[1]
        return True

    def _read_json(self, number: int, unit: str, text: str) -> bool:
        try:
            event = json.loads(text)
        except (ValueError, RecursionError):
            return False
        if "@message" in event:
            self._close(unit)
            self._read_event(number, unit, event)
        elif "level" in event and (message := _text(event, "msg")):  # Terragrunt's --log-format json
            for line in message.splitlines():
                self._read(number, _text(event, "working-dir") or unit, unwrapped(line)[1])
        else:
            return False
        return True

    def _read_event(self, number: int, unit: str, event: dict[str, Any]) -> None:
        kind, run = _text(event, "type"), self._run(unit)
        if _text(event, "diagnostic", "severity") == "error" and self._has_room():
            said = event["diagnostic"]
            summary, _, rest = _text(said, "summary").strip().partition("\n")
            file, line = _text(said, "range", "filename"), _at(said, "range", "start", "line")
            address = found[0] if (found := re.fullmatch(ADDRESS, _text(said, "address"))) else ""
            # In the order of the text form, so that one pattern fits both.
            context = [address and f"with {address},", _text(said, "snippet", "code")]
            error = _error(number, summary, [rest, *context, _text(said, "detail")])
            error.address, error.place = address, (file, line) if file and isinstance(line, int) else None
            self._add(unit, error)
        elif kind == "planned_change" and _text(event, "change", "action") in _ACTIONS.values():
            run.actions[_text(event, "change", "resource", "addr")] = event["change"]["action"]
        elif kind.startswith("apply_") and _text(event, "hook", "action") in ("create", "delete"):
            self._read_progress(number, unit, _text(event, "@message"))

    def _drop_repeats(self) -> None:
        """Terragrunt ends with the errors of all units again, under no unit's name."""
        if untagged := self.runs.get(""):
            said = {(e.address, e.summary) for unit, run in self.runs.items() if unit for e in run.errors.values()}
            untagged.errors = {key: e for key, e in untagged.errors.items() if (e.address, e.summary) not in said}


@lru_cache(maxsize=4096)
def _address_at_end(text: str) -> str:
    return found[1] if (found := _ADDRESS_AT_END.search(text)) else ""


def _opening(text: str) -> re.Match[str] | None:
    return _OPENING.match(text) if "Error: " in text or "Warning: " in text else None


def _error(line: int, summary: str, rest: Iterable[str]) -> Error:
    text = " ".join(" ".join(["Error:", summary, *rest])[:_LONGEST_ERROR].split())
    return Error(line, " ".join(summary[:_LONGEST_ERROR].split()), text)


def _at(data: object, *path: str) -> object:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _text(data: object, *path: str) -> str:
    return found if isinstance(found := _at(data, *path), str) else ""
