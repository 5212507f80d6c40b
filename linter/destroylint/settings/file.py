"""`.destroylint.yaml`, found upward from the working directory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.files.working_tree import DISK
from destroylint.files.yaml_file import Entry, FileError, read_yaml
from destroylint.results.check import SEVERITIES, Problem, Severity
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.settings.paths import PathPattern, ValuesFile, read_path, read_pattern, read_values_file
from destroylint.settings.root import RootSettings, RulePattern

FILE_NAME = ".destroylint.yaml"
FORMAT_VERSION = "1"

_NEAR_MISS = ".destroylint.yml"
_TURNING_OFF = ("off", "false", "no", "none", "never", "ignore", "skip", "disable", "disabled")
_PROFILE_KEYS = ("ephemeral", "keep", "var_files")
_KEYS = ("version", "select", "ignore", "severity", "exclude", "policies", "baseline", "paths", *_PROFILE_KEYS)


class KeepEntry(NamedTuple):
    address: str
    line: int


class Profile(NamedTuple):
    """What is said about a root."""

    ephemeral: bool | None = None
    keep_entries: tuple[KeepEntry, ...] = ()
    var_files: tuple[ValuesFile, ...] = ()

    @property
    def keep(self) -> tuple[str, ...]:
        return tuple(entry.address for entry in self.keep_entries)

    def then(self, later: Profile) -> Profile:
        ephemeral = self.ephemeral if later.ephemeral is None else later.ephemeral
        return Profile(ephemeral, self.keep_entries + later.keep_entries, self.var_files + later.var_files)


class Section(NamedTuple):
    """One item of `paths`."""

    patterns: tuple[PathPattern, ...]
    profile: Profile
    environments: Mapping[str, Profile]


@dataclass(frozen=True)
class Settings:
    select: tuple[RulePattern, ...] = ()
    ignore: tuple[RulePattern, ...] = ()
    severity: tuple[tuple[RulePattern, Severity], ...] = ()
    exclude: tuple[PathPattern, ...] = ()
    policies: tuple[Path, ...] = ()
    baseline: Path | None = None
    everywhere: Profile = field(default_factory=Profile)
    sections: tuple[Section, ...] = ()
    path: Path | None = None

    def environments_of(self, root: Path) -> list[str]:
        """A root with no environments has one, whose name is empty."""
        return list(self._profiles(root))

    def for_root(self, root: Path, environment: str) -> RootSettings:
        """`environment` is one of `environments_of(root)`."""
        profile = self._profiles(root)[environment]
        files = tuple(file.of(root) for file in profile.var_files)
        return RootSettings(
            environment, bool(profile.ephemeral), profile.keep, files, self.select, self.ignore, self.severity
        )

    def _profiles(self, root: Path) -> dict[str, Profile]:
        common = self.everywhere
        environments: dict[str, Profile] = {}
        for section in self.sections:
            if any(pattern.covers(root) for pattern in section.patterns):
                common = common.then(section.profile)
                for name, profile in section.environments.items():
                    environments[name] = environments.get(name, Profile()).then(profile)
        return {name: common.then(profile) for name, profile in environments.items()} or {"": common}

    @property
    def environments(self) -> list[str]:
        return sorted({name for section in self.sections for name in section.environments})

    @property
    def var_files(self) -> list[ValuesFile]:
        scoped = (each for section in self.sections for each in (section.profile, *section.environments.values()))
        return [file for profile in (self.everywhere, *scoped) for file in profile.var_files]

    def keeps(self) -> Iterator[tuple[KeepEntry, list[Path]]]:
        """Each entry, with the folders that hold the roots which it applies to."""
        if self.path:
            top = DISK.resolve(self.path.parent)
            yield from ((entry, [top]) for entry in self.everywhere.keep_entries)
        for section in self.sections:
            for profile in (section.profile, *section.environments.values()):
                yield from ((entry, [each.base for each in section.patterns]) for entry in profile.keep_entries)

    def missing_paths(self) -> list[Problem]:
        """Not errors, because a checkout can be sparse."""
        problems = []
        for pattern in (pattern for section in self.sections for pattern in section.patterns):
            if self.path and not DISK.is_folder(pattern.base):
                hint = did_you_mean(pattern.base.name, (each.name for each in pattern.base.parent.glob("*/")))
                message = f"there is no folder {display_path(pattern.base)}, so this applies to no root.{hint}"
                problems.append(Problem("warning", display_path(self.path), pattern.line, message, upkeep=True))
        return problems


def find_settings(start: Path, named: Path | None = None) -> Settings:
    """Those in the file that the user `named`, or else the nearest at or above `start`."""
    if named:
        return _read(named)
    for folder in (start, *start.parents):
        if DISK.has_entry(folder / FILE_NAME):
            return _read(folder / FILE_NAME)
        if DISK.has_entry(folder / _NEAR_MISS):
            raise UsageError(f"rename {display_path(folder / _NEAR_MISS)} to {FILE_NAME}, the only name that is read")
    return Settings()


def passed_over(paths: Iterable[Path], in_use: Path | None) -> Iterator[Path]:
    """Settings that lie above what is checked, and not above the working directory."""
    folders = (DISK.resolve(path) for path in paths)
    candidates = ((each / FILE_NAME for each in (folder, *folder.parents)) for folder in folders)
    for path in dict.fromkeys(next(filter(DISK.kind, files), None) for files in candidates):
        if path and not (in_use and DISK.resolve(path) == DISK.resolve(in_use)):
            yield path


def _read(path: Path) -> Settings:
    if DISK.kind(path) in ("folder", "other"):
        raise FileError(path, None, "cannot be read: not a regular file")
    document = read_yaml(path)
    # First, because a later format has keys that would look misspelt.
    for key, value in document.pairs():
        if key.text() == "version" and value.text() != FORMAT_VERSION:
            raise value.error(f"this release reads version {FORMAT_VERSION} only; a later one needs an upgrade")
    fields = _fields(document, optional=_KEYS)
    overrides = fields["severity"].pairs() if "severity" in fields else []
    return Settings(
        select=tuple(rule for entry in _items(fields, "select") for rule in _rules(entry)),
        ignore=tuple(rule for entry in _items(fields, "ignore") for rule in _rules(entry)),
        severity=tuple((rule, _severity(value)) for key, value in overrides for rule in _rules(key)),
        exclude=tuple(map(read_pattern, _items(fields, "exclude"))),
        policies=tuple(map(_policy_folder, _items(fields, "policies"))),
        baseline=read_path(fields["baseline"]) if "baseline" in fields else None,
        everywhere=_profile(fields),
        sections=tuple(map(_section, _items(fields, "paths"))),
        path=path,
    )


def _fields(entry: Entry, required: tuple[str, ...] = (), optional: tuple[str, ...] = ()) -> dict[str, Entry]:
    """A key with nothing after it, as when its items are commented out, counts as absent."""
    fields = entry.mapping(required, optional)
    return {key: value for key, value in fields.items() if key in required or not value.is_null}


def _items(fields: Mapping[str, Entry], key: str) -> list[Entry]:
    return fields[key].items() if key in fields else []


def _rules(entry: Entry) -> list[RulePattern]:
    return [RulePattern(text, entry.path, entry.line) for text in entry.text().replace(",", " ").split()]


def _severity(entry: Entry) -> Severity:
    if entry.text().lower() in _TURNING_OFF:
        raise entry.error(f"'{entry.text()}' is not a severity. To turn a rule off, list it under `ignore`")
    return entry.choice(SEVERITIES)


def _policy_folder(entry: Entry) -> Path:
    folder = read_path(entry)
    if not DISK.kind(folder):
        raise entry.error(f"there is no policy folder {display_path(folder)}")
    return folder


def _profile(fields: Mapping[str, Entry]) -> Profile:
    return Profile(
        ephemeral=fields["ephemeral"].flag() if "ephemeral" in fields else None,
        keep_entries=tuple(KeepEntry(entry.text(), entry.line) for entry in _items(fields, "keep")),
        var_files=tuple(map(read_values_file, _items(fields, "var_files"))),
    )


def _section(entry: Entry) -> Section:
    fields = _fields(entry, ("path",), (*_PROFILE_KEYS, "environments"))
    if not fields["path"].items():
        raise fields["path"].error("expected a path here")
    environments = {}
    for name, value in fields["environments"].pairs() if "environments" in fields else ():
        if not name.text().strip():
            raise name.error("an environment needs a name")
        environments[name.text()] = _profile(_fields(value, optional=_PROFILE_KEYS))
    return Section(tuple(map(read_pattern, fields["path"].items())), _profile(fields), environments)
