"""A FolderTeardown as a POSIX shell script, which holds the script of each root."""

from __future__ import annotations

import re
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from destroylint.files.paths import display_path
from destroylint.stack.addresses import without_keys
from destroylint.teardown.folder.plan import FolderTeardown
from destroylint.teardown.plan import Teardown
from destroylint.teardown.script import comment, word, write_script


def write_folder_script(teardown: FolderTeardown) -> str:
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.comment_start_string = "{##"
    environment.filters |= {"word": word, "comment": comment, "path": display_path, "body": _body, "regex": _regex}
    template = environment.from_string(Path(__file__).with_name("script.sh.jinja").read_text("utf-8"))
    return template.render(plan=teardown)


def _body(teardown: Teardown) -> str:
    """Without its opening comment, if that is about running it alone."""
    heading, _, rest = write_script(teardown).partition("\n\n")
    return (
        rest.rstrip() if teardown.stages or teardown.forgotten else f"{heading.split(chr(10), 4)[-1]}\n{rest}".rstrip()
    )


def _regex(pattern: str) -> str:
    """For `grep -E` on addresses without keys."""
    escaped = re.sub(r"[.^$+?(){}|\[\\]", r"\\\g<0>", comment(without_keys(pattern.strip())))
    return f"^{escaped.replace('*', '[^.]*')}(\\.|$)"
