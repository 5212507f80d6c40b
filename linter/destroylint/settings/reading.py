"""One settings file, with those that it extends."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import starmap
from pathlib import Path
from typing import NamedTuple, TypeVar

from destroylint.files.paths import display_path, repository_root
from destroylint.files.system import FileSystem
from destroylint.files.yaml_file import Entry, FileError, parse_yaml
from destroylint.results.check import SEVERITIES, Severity
from destroylint.settings.paths import PathPattern, ValuesFile, read_path, read_pattern, read_values_file
from destroylint.settings.profile import Profile, last
from destroylint.settings.root import AddressEntry, FailOn, RulePattern

FORMAT_VERSION = "1"

_TURNING_OFF = ("off", "false", "no", "none", "never", "ignore", "skip", "disable", "disabled")
_FAIL_ON: tuple[FailOn, ...] = (*SEVERITIES, "never")
_INPUT_KEYS = ("var_files", "workspace", "get_env")
_GATE_KEYS = ("ignore", "severity", "fail_on", "fail_on_unread")
_PROFILE_KEYS = ("ephemeral", "permanent", "keep", "allow_destroy", *_INPUT_KEYS, *_GATE_KEYS)
_KEYS = ("version", "extends", "select", "exclude", "policies", "baseline", "modules", "paths", *_PROFILE_KEYS)

_T = TypeVar("_T")


class Section(NamedTuple):
    """One item of `paths`."""

    patterns: tuple[PathPattern, ...]
    profile: Profile
    environments: Mapping[str, Profile]
    needed: tuple[PathPattern, ...]  # `depends_on`, with its lines
    globs: tuple[ValuesFile, ...] = ()  # `environments`, if it is given as files


class SettingsFile(NamedTuple):
    path: Path
    sources: tuple[Path, ...] = ()  # itself, and all that it extends
    everywhere: Profile = Profile()
    sections: tuple[Section, ...] = ()
    exclude: tuple[PathPattern, ...] = ()
    policies: tuple[Path, ...] = ()
    baseline: Path | None = None
    modules: tuple[tuple[str, Path], ...] = ()  # sources with their folders; the last wins

    @property
    def profiles(self) -> Iterator[Profile]:
        yield self.everywhere
        for section in self.sections:
            yield from (section.profile, *section.environments.values(), Profile(var_files=section.globs))

    def extended_by(self, own: SettingsFile) -> SettingsFile:
        return SettingsFile(
            path=own.path,
            sources=_each_once(self.sources + own.sources),
            everywhere=self.everywhere.under(own.everywhere),
            sections=(*(each for each in self.sections if each not in own.sections), *own.sections),
            exclude=_each_once(self.exclude + own.exclude),
            policies=_each_once(self.policies + own.policies),
            baseline=last(self.baseline, own.baseline),
            modules=self.modules + own.modules,
        )


def read_settings(path: Path, files: FileSystem, extenders: tuple[Path, ...] = ()) -> SettingsFile:
    """`extenders` are the files that led here. Raises FileError."""
    fields = _fields(_document(path, files), optional=_KEYS)
    chain = (*extenders, path)
    bases = [read_settings(_base(entry, files, chain), files, chain) for entry in _items(fields, "extends")]
    # Any file of the repository may extend this one too.
    folder = Path(os.path.commonpath([each.parent for each in chain]))
    reach = files.resolve((extenders and repository_root(folder)) or folder)
    own = SettingsFile(
        path=path,
        sources=(path,),
        everywhere=_profile(fields, (reach,)),
        sections=tuple(_section(entry, files) for entry in _items(fields, "paths")),
        exclude=tuple(read_pattern(entry, files) for entry in _items(fields, "exclude")),
        policies=tuple(_policy_folder(entry, files) for entry in _items(fields, "policies")),
        baseline=read_path(fields["baseline"]) if "baseline" in fields else None,
        modules=tuple(starmap(_module, fields["modules"].pairs())) if "modules" in fields else (),
    )
    return reduce(SettingsFile.extended_by, (*bases, own))


def _document(path: Path, files: FileSystem) -> Entry:
    if files.kind(path) in ("folder", "other"):
        raise FileError(path, None, "cannot be read: not a regular file")
    try:
        document = parse_yaml(path, files.read(path))
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror or error}") from None
    # First, because a later format has keys that would look misspelt.
    for key, value in document.pairs():
        if key.text() == "version" and value.text() != FORMAT_VERSION:
            raise value.error(f"this release reads version {FORMAT_VERSION} only; a later one needs an upgrade")
    return document


def _base(entry: Entry, files: FileSystem, chain: tuple[Path, ...]) -> Path:
    if "://" in entry.text():
        raise entry.error("`extends` takes a local file, as destroylint never uses the network")
    path = read_path(entry)
    if not files.kind(path):
        raise entry.error(f"there is no file {display_path(path)} to extend")
    if files.resolve(path) in map(files.resolve, chain):
        raise entry.error(f"`extends` goes in a loop: {' -> '.join(map(display_path, (*chain, path)))}")
    return path


def _each_once(items: Iterable[_T]) -> tuple[_T, ...]:
    return tuple(dict.fromkeys(items))


def _fields(entry: Entry, required: tuple[str, ...] = (), optional: tuple[str, ...] = ()) -> dict[str, Entry]:
    """A key with nothing after it, as when its items are commented out, counts as absent."""
    fields = entry.mapping(required, optional)
    return {key: value for key, value in fields.items() if key in required or not value.is_null}


def _items(fields: Mapping[str, Entry], key: str) -> list[Entry]:
    return fields[key].items() if key in fields else []


def _rules(entries: Iterable[Entry]) -> tuple[RulePattern, ...]:
    return tuple(
        RulePattern(text, entry.path, entry.line)
        for entry in entries
        for text in entry.text().replace(",", " ").split()
    )


def _severity(entry: Entry) -> Severity:
    if entry.text().lower() in _TURNING_OFF:
        raise entry.error(f"'{entry.text()}' is not a severity. To turn a rule off, list it under `ignore`")
    return entry.choice(SEVERITIES)


def _module(source: Entry, folder: Entry) -> tuple[str, Path]:
    if source.text().startswith((".", "/")) or "?" in source.text() or "/" not in source.text():
        raise source.error("expected a git or registry source with no version, such as github.com/acme/modules")
    return source.text(), read_path(folder)


def _policy_folder(entry: Entry, files: FileSystem) -> Path:
    folder = read_path(entry)
    if not files.kind(folder):
        raise entry.error(f"there is no policy folder {display_path(folder)}")
    return folder


def _profile(fields: Mapping[str, Entry], folders: tuple[Path, ...]) -> Profile:
    def addresses(key: str) -> tuple[AddressEntry, ...]:
        return tuple(AddressEntry(entry.text(), entry.path, entry.line, folders) for entry in _items(fields, key))

    ephemeral, permanent = (fields[key].flag() if key in fields else None for key in ("ephemeral", "permanent"))
    if ephemeral and permanent:
        raise fields["permanent"].error("a root cannot be both `ephemeral` and `permanent`; take one out")
    overrides = fields["severity"].pairs() if "severity" in fields else []
    variables = fields["get_env"].pairs() if "get_env" in fields else []
    if "workspace" in fields and not fields["workspace"].text().strip():
        raise fields["workspace"].error("a workspace needs a name")
    return Profile(
        workspace=fields["workspace"].text() if "workspace" in fields else None,
        get_env=tuple((name.text(), value.text()) for name, value in variables),
        ephemeral=ephemeral,
        permanent=permanent,
        fail_on=fields["fail_on"].choice(_FAIL_ON) if "fail_on" in fields else None,
        fail_on_unread=fields["fail_on_unread"].flag() if "fail_on_unread" in fields else None,
        select=_rules(fields["select"].items()) if "select" in fields else None,
        ignore=_rules(fields["ignore"].items()) if "ignore" in fields else None,
        var_files=tuple(map(read_values_file, fields["var_files"].items())) if "var_files" in fields else None,
        severity=tuple((rule, _severity(value)) for key, value in overrides for rule in _rules([key])),
        keep=addresses("keep"),
        allow_destroy=addresses("allow_destroy"),
    )


def _section(entry: Entry, files: FileSystem) -> Section:
    fields = _fields(entry, ("path",), (*_PROFILE_KEYS, "environments", "depends_on"))
    patterns = tuple(read_pattern(item, files) for item in fields["path"].items())
    if not patterns:
        raise fields["path"].error("expected a path here")
    folders = tuple(pattern.base for pattern in patterns)
    environments = {}
    are_named = "environments" in fields and fields["environments"].is_mapping
    for name, value in fields["environments"].pairs() if are_named else ():
        if not name.text().strip():
            raise name.error("an environment needs a name")
        environments[name.text()] = _profile(_fields(value, optional=_PROFILE_KEYS), folders)
    needed = tuple(_needed_root(item, files) for item in _items(fields, "depends_on"))
    profile = _profile(fields, folders)._replace(depends_on=tuple(each.base for each in needed))
    globs = () if are_named else tuple(map(_environment_glob, _items(fields, "environments")))
    return Section(patterns, profile, environments, needed, globs)


def _environment_glob(entry: Entry) -> ValuesFile:
    glob = read_values_file(entry)
    if not glob.steps:
        raise entry.error("expected names with their settings, or a glob of variable files such as $root/envs/*.tfvars")
    return glob


def _needed_root(entry: Entry, files: FileSystem) -> PathPattern:
    pattern = read_pattern(entry, files)
    if pattern.steps:
        raise entry.error("`depends_on` takes the path of each root, without wildcards")
    return pattern
