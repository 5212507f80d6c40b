"""Bytes to the JSON of a plan, or to a message that says what they are instead. No message quotes the input."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from destroylint.files.working_tree import DISK

SHOW = "`terraform show -json tfplan > plan.json`"
MAKE = f"Run `terraform plan -destroy -out=tfplan`, then {SHOW}"

_PLAN_KEYS = ("resource_changes", "planned_values", "configuration", "prior_state", "errored")
_EVENT = re.compile(r'\s*\{[^\n]*"@(level|message)"')
_WRAPPER = re.compile(r"\s*(\[command\]|::debug::)")
_UNFINISHED_TOKEN = re.compile(r"[\w.+\\-]{0,8}\s*\Z")


class NotAPlan(Exception):
    """Why, as the words after the name of the input."""


def read_text(path: Path | None) -> str:
    if path is None and (sys.stdin is None or sys.stdin.isatty()):
        raise NotAPlan("has no plan. Run `terraform show -json tfplan | destroylint check --plan -`")
    try:
        raw = sys.stdin.buffer.read() if path is None else DISK.read(path)
    except OSError as error:
        raise NotAPlan(f"cannot be read: {error.strerror or error}") from None
    if raw.startswith(b"PK\x03\x04"):
        raise NotAPlan(f"is a binary plan. Convert it with {SHOW}")
    # A redirect in PowerShell writes UTF-16, or a code page that only garbles what is not ASCII.
    return raw.decode(json.detect_encoding(raw), "replace")


def parse_plan(text: str, object_hook: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
    if _EVENT.match(text[:1000]):
        raise NotAPlan(f"is the event stream of `plan -json`, which has no values. {MAKE}")
    try:
        document = json.loads(text, object_hook=object_hook)
    except json.JSONDecodeError as error:
        raise NotAPlan(_why_not_json(text, error)) from None
    if not isinstance(document, dict) or not any(key in document for key in _PLAN_KEYS):
        raise NotAPlan(_why_no_plan(document if isinstance(document, dict) else {}))
    if str(document.get("format_version", "1")).partition(".")[0] not in ("0", "1"):
        raise NotAPlan("has a format_version that this release does not know. It reads 0.x and 1.x")
    return document


def _why_not_json(text: str, error: json.JSONDecodeError) -> str:
    start = text[:1000].lstrip()
    if not start:
        return f"is empty. {MAKE}"
    if _WRAPPER.match(text):
        return "holds the log of setup-terraform's wrapper. Set `terraform_wrapper: false` in that step"
    if not start.startswith("{"):
        return f"is not JSON. {MAKE}"
    if error.msg.startswith("Unterminated string") or _UNFINISHED_TOKEN.match(text, error.pos):
        return f"is cut short: its JSON does not end. Write it again with {SHOW}"
    place = f"line {error.lineno}, column {error.colno}"
    if error.msg == "Extra data":
        return f"has more text after its JSON, at {place}. Give one plan, and keep other output out of it"
    return f"is not valid JSON at {place}. Write it again with {SHOW}"


def _why_no_plan(document: dict[str, Any]) -> str:
    if "encrypted_data" in document:
        return "is encrypted. Convert it with `tofu show -json tfplan > plan.json`"
    if "lineage" in document or {"version", "resources"} <= document.keys():
        return f"is a state file, not a plan. {MAKE}"
    if "format_version" in document and document.keys() <= {"format_version", "terraform_version", "values", "checks"}:
        return f"is a state, which `show -json` prints when it is given no plan. {MAKE}"
    return f"is JSON, but not a plan. {MAKE}"
