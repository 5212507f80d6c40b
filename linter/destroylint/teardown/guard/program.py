"""The Python that a script holds: the modules that need nothing but the standard library, as one program."""

from __future__ import annotations

import json
import re
import textwrap
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[2]
_MODULES = (
    "teardown/guard/binding.py",
    "kept/spelling.py",
    "teardown/guard/comparing.py",
    "teardown/guard/commands.py",
)
_IMPORT = re.compile(r"^(?:import \w+|from [\w.]+ import (?:\([^)]*\)|.*))\n", re.MULTILINE)


def program(words: dict[str, Any]) -> str:
    sources = [(_PACKAGE / name).read_text("utf-8") for name in _MODULES]
    imports = {line for source in sources for line in _IMPORT.findall(source) if " destroylint." not in line}
    bodies = ("# " + re.sub(r'"""(.*?\.).*"""\n+', "\\1\n\n", _IMPORT.sub("", each), count=1) for each in sources)
    # Lists and maps of strings are the same in JSON and in Python.
    table = (f"    {json.dumps(name)}: {json.dumps(value)}," for name, value in words.items())
    rows = (line for row in table for line in _wrapped(row))
    call = "\n".join(["WORDS = {", *rows, "}", "run_check(WORDS, *sys.argv[1:])"])
    return "\n\n".join(["".join(sorted(imports)).rstrip(), *bodies, call])


def _wrapped(row: str) -> list[str]:
    """Broken only between items."""
    items = re.sub(r'"(?:[^"\\]|\\.)*"', lambda found: found[0].replace(" ", r"\x20"), row)
    return textwrap.wrap(items, 120, subsequent_indent=" " * 8, break_long_words=False, break_on_hyphens=False)
