"""The `.destroylint.yaml` files of a run, and which of them speak of a root."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path, repository_root
from destroylint.files.system import FileSystem
from destroylint.files.working_tree import DISK
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.settings.merging import environments_in, layer_of, merged
from destroylint.settings.paths import PathPattern
from destroylint.settings.profile import Profile
from destroylint.settings.reading import SettingsFile, read_settings
from destroylint.settings.root import RootSettings

FILE_NAME = ".destroylint.yaml"

_NEAR_MISS = ".destroylint.yml"


class _Reach(NamedTuple):
    """The files for one folder, the farthest first."""

    applied: list[SettingsFile]
    overruled: list[SettingsFile]  # they lie above it, so their `keep` holds all the same


class Settings:
    """Without a `start` nothing is read. A file is read when a path below it is first asked about."""

    def __init__(self, start: Path | None = None, named: Path | None = None, files: FileSystem = DISK) -> None:
        self.start, self._named, self._files = start, named, files
        self._repository = repository_root(start) if start else None
        self._read: dict[Path, SettingsFile] = {}
        self._above: dict[Path, tuple[Path, ...]] = {}
        # The files of the run as a whole, the farthest first.
        self.starting = [self._file(path) for path in ([named] if named else self._chain(start) if start else [])]
        self.in_use = {file.path: file for file in self.starting}  # with those of the roots asked about so far

    @property
    def baseline(self) -> Path | None:
        return next((file.baseline for file in reversed(self.starting) if file.baseline), None)

    @property
    def policies(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(folder for file in self.in_use.values() for folder in file.policies))

    @property
    def environments(self) -> list[str]:
        sections = (section for file in self.in_use.values() for section in file.sections)
        return sorted({name for section in sections for name in section.environments})

    def files_of(self, folder: Path) -> list[SettingsFile]:
        """Those that apply there, the farthest first."""
        return self._reach(folder).applied

    def environments_of(self, root: Path) -> list[str]:
        """A root with no environments has one, whose name is empty."""
        return environments_in([layer_of(file, root, self._files) for file in self.files_of(root)])

    def for_root(self, root: Path, environment: str) -> RootSettings:
        applied, overruled = self._reach(root)
        layers, others = ([layer_of(file, root, self._files) for file in files] for files in (applied, overruled))
        policies = tuple(folder for file in applied for folder in file.policies)
        return replace(merged(layers, others, root, environment, self._files), policies=policies)

    def get_envs_of(self, root: Path) -> list[tuple[tuple[str, str], ...]]:
        """For each environment. Asking does not make the root's files part of the run."""
        layers = [layer_of(file, root, self._files) for file in self._applied(root)]
        return [merged(layers, (), root, name, self._files).get_env for name in environments_in(layers)]

    def modules_of(self, folder: Path) -> dict[str, Path]:
        own = [] if self._named else map(self._file, self._chain(folder))
        return dict(each for file in (*self.starting, *own) for each in file.modules)

    def exclusions(self, path: Path) -> Iterator[PathPattern]:
        """The patterns that exclude a root, or any other path. A file is read only if none before it does."""
        nested = () if self._named else self._chain(path)
        for file in (*(each.path for each in self.starting), *nested):
            yield from (pattern for pattern in self._file(file).exclude if pattern.covers(path))

    def is_excluded(self, path: Path) -> bool:
        return any(self.exclusions(path))

    def exist_anywhere(self) -> bool:
        """Whether the run has a file, or any folder of its repository does."""
        if self.starting or not (top := self._repository or self.start):
            return bool(self.starting)
        ignored = self._files.ignored(top)
        for folder, folders, names in self._files.walk(top):
            if FILE_NAME in names:
                return True
            folders[:] = [name for name in folders if name != ".git" and folder / name not in ignored]
        return False

    def missing_paths(self) -> Iterator[Problem]:
        """Not errors, because a checkout can be sparse."""
        for section in (section for file in self.in_use.values() for section in file.sections):
            for pattern in (*section.patterns, *section.needed):
                # What a Terragrunt stack generates need not be there.
                if not self._files.is_folder(base := pattern.base) and ".terragrunt-stack" not in base.parts:
                    effect = "this applies to no root" if pattern in section.patterns else "`depends_on` names no root"
                    hint = did_you_mean(base.name, (each.name for each in base.parent.glob("*/")))
                    message = f"there is no folder {display_path(base)}, so {effect}.{hint}"
                    yield Problem("warning", display_path(pattern.path), pattern.line, message, upkeep=True)

    def _reach(self, folder: Path) -> _Reach:
        above, applied = self._paths_above(folder), self._applied(folder)
        self.in_use |= {file.path: file for file in applied if file.path not in self.in_use}
        return _Reach(applied, [self._file(path) for path in above if all(path != each.path for each in applied)])

    def _applied(self, folder: Path) -> list[SettingsFile]:
        own = [] if self._named else [self._file(path) for path in self._chain(folder)]
        beside = [file for file in self.starting if file not in own]
        if own:  # then the working directory's count only for the paths that they name, and in what they keep
            beside = [file._replace(everywhere=Profile(keep=file.everywhere.keep), policies=()) for file in beside]
        return [*own, *beside]

    def _chain(self, folder: Path) -> tuple[Path, ...]:
        """From the repository's top down. A top that has no file takes the nearest above it."""
        above = self._paths_above(folder)
        if len(above) < 2:
            return above
        is_ours = self._repository and folder.is_relative_to(self._repository)
        top = self._repository if is_ours else repository_root(folder)
        return above[max(len(self._paths_above(top)) - 1, 0) :] if top else above

    def _paths_above(self, folder: Path) -> tuple[Path, ...]:
        if self.start and folder not in self._above:
            farther = () if folder.parent == folder else self._paths_above(folder.parent)
            if self._files.has_entry(folder / FILE_NAME):
                farther += (folder / FILE_NAME,)
            elif self._files.has_entry(near := folder / _NEAR_MISS) and near != self._named:
                raise UsageError(f"rename {display_path(near)} to {FILE_NAME}, the only name that is read")
            self._above[folder] = farther
        return self._above.get(folder, ())

    def _file(self, path: Path) -> SettingsFile:
        if path not in self._read:
            self._read[path] = read_settings(path, self._files)
        return self._read[path]


def find_settings(start: Path, named: Path | None = None, files: FileSystem = DISK) -> Settings:
    """For a run from `start`. A file that the user `named` stands in for all others, except in what they keep."""
    return Settings(start, named, files)
