"""The templates, filled in. Users' text reaches them only through `word` and `comment`."""

from __future__ import annotations

import os
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from destroylint.files.paths import display_path
from destroylint.stack.addresses import without_keys
from destroylint.teardown.folder.plan import FolderTeardown
from destroylint.teardown.guard.plan import Place
from destroylint.teardown.guard.program import program
from destroylint.teardown.plan import Tool
from destroylint.teardown.script.text import comment, entries, word, wrapped


def write_script(teardown: FolderTeardown, is_single: bool) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        comment_start_string="{##",
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {"word": word, "comment": comment, "entries": entries, "wrapped": wrapped}
    environment.filters |= {"path": display_path, "regex": _regex, "program": program}
    environment.filters["name"] = lambda root: os.path.relpath(root, teardown.guard.top)
    environment.globals |= {"place_words": _place_words, "terragrunt_run": _terragrunt_run}
    template = environment.get_template("single.sh.jinja" if is_single and teardown.steps else "folder.sh.jinja")
    return template.render(folder=teardown, guard=teardown.guard)


def _place_words(place: Place) -> str:
    return " ".join(map(word, (place.workspace, place.backend, *place.only)))


def _terragrunt_run(engine: Tool | None) -> str:
    return f"terragrunt run --tf-forward-stdout{f' --tf-path {engine}' if engine else ''} --"


def _regex(pattern: str) -> str:
    """For `grep -E` on addresses without keys."""
    escaped = re.sub(r"[.^$+?(){}|\[\\]", r"\\\g<0>", comment(without_keys(pattern.strip())))
    return f"^{escaped.replace('*', '[^.]*')}(\\.|$)"
