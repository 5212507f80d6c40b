"""`keep` in the settings fails closed: an entry that names nothing may be a typo for something that would go."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.settings.file import find_settings
from destroylint.settings.reading import SettingsFile
from destroylint.settings.root import AddressEntry
from destroylint.teardown.folder.members import Member, members_of
from destroylint.teardown.guard import binding


def require_entries(
    project: Project, top: Path, members: Sequence[Member], directories: Sequence[Path], users: Collection[Path]
) -> None:
    """`directories` are all the roots below `top`, of which `users` need a named one. Raises UsageError."""
    named = [each for each in members if each.is_named or each.directory in users]
    entries = dict.fromkeys(entry for each in named for entry in each.evaluated.root.settings.keep_entries)
    for section in (section for file in _files(project, named) for section in file.sections):
        own = [entry for profile in (section.profile, *section.environments.values()) for entry in profile.keep]
        for pattern in section.patterns if own else ():
            if not pattern.base.is_relative_to(top) and project.files.is_folder(pattern.base):
                continue
            if not any(map(pattern.covers, directories)):
                hint = did_you_mean(display_path(pattern.base), map(display_path, directories))
                where = f"{display_path(pattern.path)}:{pattern.line}"
                raise UsageError(f"{where}: this path has no root, so its `keep` protects nothing.{hint}")
            entries |= dict.fromkeys(own)

    @cache
    def environments(directory: Path) -> list[Member]:
        return list(members_of(project, directory, every_environment=True))

    def applying(entry: AddressEntry) -> Iterator[Member]:
        yield from (each for each in members if entry in each.evaluated.root.settings.keep_entries)
        seen = {each.directory for each in members}
        rest = (each for each in directories if each not in seen or len(project.settings.environments_of(each)) > 1)
        for directory in rest:
            yield from (each for each in environments(directory) if entry in each.evaluated.root.settings.keep_entries)

    for entry in entries:
        if not any(each.names_something(entry.address) for each in applying(entry)):
            raise UsageError(
                f"{display_path(entry.path)}:{entry.line}: cannot keep {entry.address}: "
                f"it names nothing in any root that it applies to.{_hint(entry.address, list(applying(entry)))}"
            )


def require_fitting_environment(project: Project, member: Member) -> None:
    """Raises UsageError if the state is called after another environment, which keeps more than the chosen one."""
    own, record = member.evaluated.root.settings, member.record or {}
    workspace = own.workspace or binding.workspace(binding.working_directory(str(member.directory), member.is_unit))
    words = member.mentions.words
    keys = (str(record.get(name) or "") for name in words["backend_shown"] if name in words["backend_weak"])
    state = " ".join((workspace, *(each.removeprefix(str(member.directory)) for each in keys))).strip()

    def is_called(name: str) -> bool:
        return re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", state, re.IGNORECASE) is not None

    for name in () if is_called(own.environment) else project.settings.environments_of(member.directory):
        other = project.settings.for_root(member.directory, name)
        more = [each for each in other.keep if each not in own.keep]
        if more and (is_called(name) or other.workspace == workspace):
            raise UsageError(
                f"the workspace or backend of {member} looks like that of the environment {name}, which keeps "
                f"{more[0]}. Select that of {own.environment} first, or use --environment {name}"
            )


def require_same_keep(project: Project, written: str, directory: Path, roots: Sequence[Root]) -> None:
    """A link is followed before the settings are read. Raises UsageError if that passes by a `keep`."""
    shell = Path(os.environ.get("PWD", ""))
    here = shell if shell.is_absolute() and project.files.resolve(shell) == Path.cwd() else Path.cwd()
    link = Path(os.path.normpath(here / written))
    for root in roots if link != directory and project.files.resolve(link) == directory else ():
        there = project.settings.for_root(link / root.directory.relative_to(directory), root.settings.environment)
        for entry in (each for each in there.keep_entries if each.address not in root.settings.keep):
            raise UsageError(
                f"{display_path(entry.path)}:{entry.line}: cannot keep {entry.address}: a link leads from there to "
                f"{root.directory}. Put the entry in a settings file above that folder"
            )


def _files(project: Project, named: Sequence[Member]) -> list[SettingsFile]:
    """With those that `--settings` stands in for, as they still keep."""
    usual = find_settings(Path.cwd(), files=project.files)
    files = (file for each in named for source in (project.settings, usual) for file in source.files_of(each.directory))
    return list({file.path: file for file in files}.values())


def _hint(pattern: str, members: Sequence[Member]) -> str:
    if any(any(each.staying.targets.named_by(pattern)) for each in members):
        return " With these variables the block has no such instance."
    targets = [target for each in members for target in each.staying.targets]
    unread = next((each.address for each in targets if each.kind == "unread"), None)
    advice = f" If it is in {unread}, which was not read, run `init` or keep all of that." if unread else ""
    return did_you_mean(pattern, (each.address for each in targets)) + advice
