"""Stand-ins for registry modules, chosen by source and version."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import STAND_IN_MANIFEST, absolute
from destroylint.files.yaml_file import Entry, read_yaml
from destroylint.hcl.source import SourceFile
from destroylint.load.reader import Loaded, Reader, parse_body
from destroylint.load.sources import Source, parse_source
from destroylint.stack.versions import ANY_VERSION, Versions, core_constraint, parse_constraint


class Release(NamedTuple):
    versions: Versions
    files: tuple[Path, ...]
    settings: str  # the range's `providers`, as a configuration in JSON


class StandIns:
    """A later folder replaces an earlier one's stand-in for the same source. They are always read from the disk."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._loaded: dict[Release, Loaded] = {}
        self._reader = Reader()

    def find(self, source: Source, constraint: str) -> Release | None:
        """The newest release that the constraint allows. Raises UsageError on a bad manifest."""
        allowed = parse_constraint(core_constraint(constraint)) or ANY_VERSION
        releases = self._releases.get(str(source), [])
        return next((release for release in releases if release.versions.overlaps(allowed)), None)

    def load(self, release: Release) -> Loaded:
        if release not in self._loaded:
            path = release.files[0].with_name("stand-in.tf.json")
            generated = {path: parse_body(SourceFile(path, release.settings.encode(), third_party=True))}
            self._loaded[release] = self._reader.combine((*release.files, path), generated, third_party=True)
        return self._loaded[release]

    @cached_property
    def _releases(self) -> dict[str, list[Release]]:
        found: dict[str, list[Release]] = {}
        for path in (path for folder in self._folders for path in sorted(folder.rglob(STAND_IN_MANIFEST))):
            manifest = read_yaml(path).mapping(required=("source", "versions"), optional=("repository",))
            releases = [_release(entry, path.parent) for entry in manifest["versions"].items()]
            for source in map(parse_source, manifest["source"].texts()):
                found[str(source)] = releases
                if "repository" in manifest:
                    found[str(Source(parse_source(manifest["repository"].text()).package, source.folder))] = releases
        return found


def _release(entry: Entry, folder: Path) -> Release:
    fields = entry.mapping(required=("range", "files"), optional=("providers",))
    files = tuple(absolute(folder / name) for name in fields["files"].texts())
    if not files:
        raise fields["files"].error("a range needs at least one file")
    required = {}
    for source, constraint in fields["providers"].pairs() if "providers" in fields else ():
        _versions(constraint)
        required[source.text().rpartition("/")[2]] = {"source": source.text(), "version": constraint.text()}
    return Release(_versions(fields["range"]), files, json.dumps({"terraform": {"required_providers": required}}))


def _versions(entry: Entry) -> Versions:
    versions = parse_constraint(entry.text())
    if versions is None:
        raise entry.error("this is not a version constraint, such as '>= 2.0, < 3.0'")
    return versions
