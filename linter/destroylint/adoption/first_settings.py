"""A survey as the text of a settings file. What could discard data or hide a finding stays a comment."""

from __future__ import annotations

import glob
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import yaml

from destroylint.adoption.survey import Survey

_MOST_ENVIRONMENT_LINES = 30
_MOST_SUGGESTIONS = 5
_WIDTH = 100


def settings_text(survey: Survey, baseline: str | None) -> str:
    lines = ["# Settings of destroylint. `destroylint schema settings` describes every key.", "version: 1"]
    if baseline:
        lines += ["", "# Findings that are accepted for now. `destroylint check --show-ignored` lists them."]
        lines.append(f"baseline: {baseline}")
    lines += ["", "# Once every module is on disk, stop when one is not:", "# fail_on_unread: true", "", "paths:"]
    sections = (_permanent(survey), _environments(survey), _ephemeral(survey), _keep(survey))
    body = "\n\n".join("\n".join(f"  {line}" for line in section) for section in sections if section)
    return "\n".join([*lines, body, ""])


def _permanent(survey: Survey) -> list[str]:
    heading = "# Never destroyed, so a protection is as it should be."
    if folders := _writable(survey.permanent):
        return [f"{heading} These have a name such as prod.", *_item(folders, "permanent: true")]
    return [heading, *_commented(_item([Path("envs/live")], "permanent: true"))]


def _environments(survey: Survey) -> list[str]:
    """A root that is left out keeps its guessed ones."""
    alike: dict[tuple[str, ...], list[Path]] = {}
    for folder in _writable(survey.environments):
        found = survey.environments[folder]
        if isinstance(found, str):
            alike.setdefault((f"environments: {_text(f'$root/{found}')}",), []).append(folder)
        elif all(_writable(paths) == list(paths) for paths in found.values()):
            alike.setdefault(tuple(_named_environments(found)), []).append(folder)
    lines: list[str] = []
    for keys, folders in sorted(alike.items(), key=lambda entry: len(entry[0])):
        if len(lines) + len(item := _item(folders, *keys)) <= _MOST_ENVIRONMENT_LINES:
            lines += item
    return lines and ["# Each root is checked once for each of its environments.", *lines]


def _named_environments(found: Mapping[str, Sequence[Path]]) -> Iterator[str]:
    yield "environments:"
    for name, paths in found.items():
        yield f"  {_text(name)}: {{var_files: {_texts([f'$root/{_pattern(path)}' for path in paths])}}}"


def _ephemeral(survey: Survey) -> list[str]:
    folders = _writable(survey.short_lived)[:_MOST_SUGGESTIONS]
    lines = _item(folders, "ephemeral: true") if folders else []
    alike: dict[tuple[str, ...], list[Path]] = {}
    for folder in _writable(survey.short_lived_environments)[:_MOST_SUGGESTIONS]:
        names = filter(str.isprintable, survey.short_lived_environments[folder])
        alike.setdefault(tuple(f"  {_text(name)}: {{ephemeral: true}}" for name in names), []).append(folder)
    lines += (line for keys, each in alike.items() for line in _item(each, "environments:", *keys))
    heading = "# Destroyed and rebuilt routinely? Then a protection is an error, and a fix may discard data."
    return [heading, *_commented(lines or _item([Path("envs/preview")], "ephemeral: true"))]


def _keep(survey: Survey) -> list[str]:
    folders = _writable(survey.protected)
    lines = []
    for folder in folders[:_MOST_SUGGESTIONS]:
        lines += _item([folder], *_listed("keep", list(filter(str.isprintable, survey.protected[folder]))))
    more = len(folders) - _MOST_SUGGESTIONS
    heading = "# These are protected today. Under `keep`, a teardown leaves them, and no change may delete them."
    return lines and [heading, *_commented(lines), *([f"# Other roots with protections: {more:,}."] * (more > 0))]


def _item(folders: Sequence[Path], *keys: str) -> list[str]:
    first, *rest = (*_listed("path", list(map(_pattern, folders))), *keys)
    return [f"- {first}", *(f"  {line}" for line in rest)]


def _listed(key: str, texts: Sequence[str]) -> list[str]:
    line = f"{key}: {_texts(texts)}"
    return [line] if len(line) <= _WIDTH or len(texts) == 1 else [f"{key}:", *(f"  - {_text(t)}" for t in texts)]


def _commented(lines: Iterable[str]) -> list[str]:
    return [f"# {line}" for line in lines]


def _writable(paths: Iterable[Path]) -> list[Path]:
    """A line break would end a comment, and the settings read a backslash as a slash."""
    names = ((path, path.as_posix()) for path in paths)
    return [path for path, name in names if name.isprintable() and name == name.strip() and "\\" not in name]


def _pattern(path: Path) -> str:
    text = glob.escape(path.as_posix())
    return f"./{text}" if text.startswith("!") else text


def _texts(texts: Sequence[str]) -> str:
    return _text(texts[0]) if len(texts) == 1 else f"[{', '.join(map(_text, texts))}]"


def _text(text: str) -> str:
    """Quoted if it has to be, even in brackets."""
    return yaml.safe_dump([text], default_flow_style=True, allow_unicode=True, width=math.inf).strip()[1:-1]
