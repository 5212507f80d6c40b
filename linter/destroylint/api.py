"""`destroylint.check`. The linter itself is imported by the first call."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from destroylint.files.paths import absolute, display_path
from destroylint.files.working_tree import DISK
from destroylint.results.check import SEVERITIES, Report, Severity
from destroylint.results.errors import UsageError

PathLike: TypeAlias = str | os.PathLike[str]


def check(
    paths: PathLike | Iterable[PathLike] | None = None,
    *,
    plan: PathLike | None = None,
    base: str | None = None,
    only_new: bool = False,
    tool: Literal["terraform", "tofu"] | None = None,
    variables: Mapping[str, str] | None = None,
    var_files: PathLike | Iterable[PathLike] = (),
    environment: str | None = None,
    workspace: str | None = None,
    get_env: Mapping[str, str] | None = None,
    ephemeral: bool = False,
    settings: PathLike | None = None,
    policies: PathLike | Iterable[PathLike] = (),
    select: str | Iterable[str] = (),
    ignore: str | Iterable[str] = (),
    baseline: PathLike | None = None,
    min_severity: Severity = "note",
    fail_on: Severity | Literal["never"] | None = None,
    fail_on_unread: bool = False,
) -> Report:
    """Do what `destroylint check` does, and return the report. Nothing is printed, and none of your files changes.

    `paths` are directories or files; the default is the working directory. Each keyword is the flag of that name, and
    `variables` (`--var`) win over `var_files`.

    Raises UsageError if the check cannot start. Input that cannot be read is in the report's `problems`.
    """
    from destroylint.lint.run import run_check
    from destroylint.load.variables import Assignment
    from destroylint.project.options import Options, split_ids

    _choose("min_severity", min_severity, SEVERITIES)
    if fail_on is not None:
        _choose("fail_on", fail_on, (*SEVERITIES, "never"))
    _choose("tool", tool or "terraform", ("terraform", "tofu"))
    if base == "" or (only_new and not base):
        raise UsageError("`base` needs a revision, such as origin/main")
    named = _paths(paths) if paths is not None else () if plan else (Path.cwd(),)
    if not named and not plan:
        raise UsageError("`paths` is empty, so there is nothing to check")
    files = _paths(var_files)
    if missing := [file for file in files if not DISK.kind(file)]:
        raise UsageError(f"there is no file {display_path(missing[0])}")
    if wrong := [name for name, text in (variables or {}).items() if not isinstance(text, str)]:
        raise UsageError(f"give the variable '{wrong[0]}' as text, as you would to --var")
    if wrong := [name for name, text in (get_env or {}).items() if not isinstance(text, str)]:
        raise UsageError(f"give the value of '{wrong[0]}' as text, as you would to --get-env")
    options = Options(
        paths=named,
        plan=absolute(plan) if plan else None,
        base=base,
        only_new=only_new,
        tool=tool,
        variables=(*files, *(Assignment(name, text) for name, text in (variables or {}).items())),
        environment=environment,
        workspace=workspace,
        get_env=tuple((get_env or {}).items()),
        ephemeral=ephemeral,
        settings=absolute(settings) if settings else None,
        policies=_paths(policies),
        select=tuple(split_ids(select if isinstance(select, str) else ",".join(select))),
        ignore=tuple(split_ids(ignore if isinstance(ignore, str) else ",".join(ignore))),
        baseline=absolute(baseline) if baseline else None,
        min_severity=min_severity,
        fail_on=fail_on,
        fail_on_unread=fail_on_unread,
    )
    return run_check(options)


def _paths(given: PathLike | Iterable[PathLike]) -> tuple[Path, ...]:
    return (absolute(given),) if isinstance(given, str | os.PathLike) else tuple(map(absolute, given))


def _choose(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UsageError(f"`{name}` is {value!r}, which is not one of: {', '.join(choices)}")
