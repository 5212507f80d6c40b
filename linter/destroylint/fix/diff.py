"""A unified diff that `git apply` takes, and that shows no secret."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.files.write import Rewrite

_CONTEXT = 3


def unified_diff(path: Path, rewrite: Rewrite, mask: Callable[[str], str]) -> str:
    """Context stops short of a line that `mask` changes. Where such a line cannot be left out, it is masked."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", raw.decode(errors="replace")) for raw in rewrite)
    name = display_path(path)
    header = f"--- {_quoted(f'a/{name}')}\n+++ {_quoted(f'b/{name}')}\n"
    return header + "".join(_hunks(before, after, mask))


def _quoted(name: str) -> str:
    if re.search(r'["\\\x00-\x1f]', name):
        return json.dumps(name, ensure_ascii=False)
    return f"{name}\t" if " " in name else name


def _hunks(before: Sequence[str], after: Sequence[str], mask: Callable[[str], str]) -> Iterator[str]:
    def shown(lines: Sequence[str]) -> int:
        return len(list(takewhile(lambda line: mask(line) == line, lines[:_CONTEXT])))

    changes = [code[1:] for code in SequenceMatcher(None, before, after).get_opcodes() if code[0] != "equal"]
    body: list[str] = []
    old_start = new_start = position = 0
    for number, (start, end, new_from, new_to) in enumerate(changes):
        if not body:
            lead = shown(before[max(position, start - _CONTEXT) : start][::-1])
            position, old_start, new_start = start - lead, start - lead, new_from - lead
        body += (f" {mask(line)}" for line in before[position:start])
        body += (f"-{mask(line)}" for line in before[start:end])
        body += (f"+{mask(line)}" for line in after[new_from:new_to])
        position = end
        is_last = number + 1 == len(changes)
        gap = before[end : end + 2 * _CONTEXT + 1 if is_last else changes[number + 1][0]]
        if not is_last and (len(gap) == 1 or (len(gap) <= 2 * _CONTEXT and list(map(mask, gap)) == list(gap))):
            continue
        # git takes a hunk without a line after it for one at the end of the file.
        trail = gap[: max(shown(gap), 1)]
        body += (f" {mask(line)}" for line in trail)
        position += len(trail)
        yield f"@@ -{_range(old_start, position)} +{_range(new_start, new_to + len(trail))} @@\n"
        yield from (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in body)
        body = []


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"
