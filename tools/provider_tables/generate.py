"""Writes a provider's table. Each type's rows are kept as they come, so that a run can be resumed."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from .plugin import Plugin, Refused
from .probe import Prober
from .rows import Survey

TABLE = Path(__file__).resolve().parents[2] / "policies" / "tables" / "replacement"


def generate(plugin: Plugin, progress: Path, again: Sequence[str]) -> None:
    """`again` has globs for the types to probe even if they were before."""
    journal = progress / f"{plugin.name}-{plugin.version}.jsonl"
    progress.mkdir(parents=True, exist_ok=True)
    journal.touch()
    done = {each["type"]: each for each in map(json.loads, journal.read_text("utf-8").splitlines())}
    for name in plugin.types:
        if name not in done or any(fnmatchcase(name, glob) for glob in again):
            done[name] = entry = probed(plugin, name)
            with journal.open("a", encoding="utf-8") as file:
                print(json.dumps(entry), file=file)
            print(name, entry.get("refused") or f"{len(entry['rows'])} rows", file=sys.stderr)
    rows = {name: done[name]["rows"] for name in plugin.types if "rows" in done[name]}
    (TABLE / f"{plugin.name}.json").write_text(table_text(plugin.version, rows), "utf-8")
    print(f"{plugin.name} {plugin.version}: {len(rows)} of {len(plugin.types)} types. Refusals are in {journal}")


def probed(plugin: Plugin, block_type: str) -> dict[str, Any]:
    calls, start = plugin.calls, time.monotonic()
    entry: dict[str, Any] = {"type": block_type}
    try:
        prober = Prober(plugin, block_type)
        entry["rows"] = Survey(prober).rows()
        entry["refusals"] = {".".join(path): text[:200] for path, text in prober.refusals.items()}
    except Refused as error:
        entry["refused"] = str(error)[:300]
    return entry | {"calls": plugin.calls - calls, "seconds": round(time.monotonic() - start, 2)}


def table_text(version: str, rows: dict[str, list[dict[str, Any]]]) -> str:
    """One type a line, so that the linter parses only those that it needs."""
    short = {name: [row["argument"] if len(row) == 1 else row for row in listed] for name, listed in rows.items()}
    lines = (f'"{name}":{json.dumps(listed, separators=(",", ":"))}' for name, listed in short.items())
    return f'{{"version":"{version}","rows":{{\n' + ",\n".join(lines) + "\n}}\n"
