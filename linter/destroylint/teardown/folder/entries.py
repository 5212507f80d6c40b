"""`keep` in the settings fails closed: an entry that names nothing may be a typo for something that would go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.project.project import Project
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.settings.file import find_settings
from destroylint.settings.reading import SettingsFile
from destroylint.settings.root import AddressEntry
from destroylint.teardown.folder.members import Member, members_of


def require_entries(project: Project, top: Path, members: Sequence[Member], directories: Sequence[Path]) -> None:
    """`directories` are all the roots below `top`. Raises UsageError."""
    named = [each for each in members if each.is_named]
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
