"""`destroylint hook`: what pre-commit runs. It starts on every commit, so it loads little until it has work."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from destroylint.cli import check
from destroylint.files import git
from destroylint.files.working_tree import DISK
from destroylint.load.layout import CONFIG_SUFFIXES, LOCK_FILE, VALUES_SUFFIXES
from destroylint.project.options import Options
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME, find_settings
from destroylint.settings.reading import SettingsFile


def configure(parser: argparse.ArgumentParser) -> None:
    check.configure(parser)
    parser.add_argument("--no-base", action="store_true", help="do not compare with an earlier commit")


def run(arguments: argparse.Namespace) -> int:
    options = check.options_from(arguments)
    if arguments.no_base and (options.base or options.only_new):
        raise UsageError("--no-base cannot be used with --base or --only-new")
    changed, deleted = list(arguments.paths), _deleted_files()
    if folders := list(_folders_with_new_settings([*changed, *deleted], options)):
        changed += (file for file in _git_files("ls-files", "-z") if any(map(file.is_relative_to, folders)))
    paths = tuple(dict.fromkeys(path for path in changed if _is_terraform(path) and DISK.has_entry(path)))
    # Other tools use .hcl too, so like a deleted file, one that belongs to no root is no error.
    hcl = (path for path in (*changed, *deleted) if path.name.endswith((".hcl", ".hcl.json")))
    others = tuple(dict.fromkeys((*filter(_is_terraform, deleted), *hcl)))
    options = replace(options, paths=paths, deleted=others, fix_within=(Path.cwd(),))
    return check.execute(options if arguments.no_base else _with_base(options), arguments) if paths or others else 0


def _with_base(options: Options) -> Options:
    from destroylint.files.base import default_base, top_of

    if options.base:
        return options
    commit = default_base(top_of(Path.cwd()), os.environ.get("PRE_COMMIT_FROM_REF"))
    return replace(options, base=commit, base_is_final=True)


def _is_terraform(path: Path) -> bool:
    return path.name.endswith((*CONFIG_SUFFIXES, *VALUES_SUFFIXES, LOCK_FILE))


def _folders_with_new_settings(files: Sequence[Path], options: Options) -> Iterator[Path]:
    """Every root below them has to be checked again."""
    if not files:
        return
    here = Path.cwd()
    settings = find_settings(here, options.settings)
    yield from (file.parent for file in files if file.name == FILE_NAME)
    given = [options.baseline or settings.baseline, *options.variables, *options.policies]
    shared = [path for path in given if isinstance(path, Path)]
    if _touch(files, shared) or any(_feed(files, each) for each in settings.starting):
        yield here
    elif not options.settings:
        for path in _git_files("ls-files", "-z", "--", f"*/{FILE_NAME}"):
            folder = path.parent
            if not settings.is_excluded(folder) and any(_feed(files, each) for each in settings.files_of(folder)):
                yield folder


def _feed(files: Sequence[Path], settings: SettingsFile) -> bool:
    values = (file for profile in settings.profiles for file in profile.var_files or ())
    names = {file.path.name for file in values if file.can_lie_outside_root}
    return any(fnmatchcase(file.name, name) for file in files for name in names) or _touch(
        files, [*settings.sources, *settings.policies]
    )


def _touch(files: Sequence[Path], places: Sequence[Path]) -> bool:
    real = {*places, *map(DISK.resolve, places)}
    return any(not real.isdisjoint((file, *file.parents)) for file in files)


def _deleted_files() -> list[Path]:
    """pre-commit passes only files that exist."""
    diff = ("diff", "-z", "--name-only", "--relative", "--no-renames", "--no-ext-diff", "--diff-filter=D")
    old, new = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if not (old and new):
        return _git_files(*diff, "--cached")
    try:
        return _git_files(*diff, "--end-of-options", f"{old}...{new}", "--")
    except UsageError:  # no common ancestor, as in a shallow clone
        return _git_files(*diff, "--end-of-options", f"{old}..{new}", "--")


def _git_files(*words: str) -> list[Path]:
    try:
        return git.paths(*words)
    except git.GitError as error:
        raise UsageError(f"the hook could not list the changed files: {error}") from None
