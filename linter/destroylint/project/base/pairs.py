"""The roots that a change affects, each with what it was at the base."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.hcl.text import identity
from destroylint.hcl.values import Value
from destroylint.load.discovery.calls import called_from
from destroylint.load.discovery.roots import find_roots
from destroylint.load.layout import (
    CONFIG_SUFFIXES,
    LOCK_FILE,
    STACK_FILE,
    UNIT_FILES,
    VALUES_SUFFIXES,
    automatic_values,
    is_terragrunt_name,
    loaded_names,
)
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.views import StackView
from destroylint.project.base.revision import Base
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.settings.file import FILE_NAME
from destroylint.stack.stack import Stack

_CODE = (*CONFIG_SUFFIXES, *UNIT_FILES, STACK_FILE)


class Pair(NamedTuple):
    old: Root
    new: Root | None  # None if the root, or this environment of it, is removed
    directory: Path  # today's, if there is one


def state_address(stack: Stack, library: Library) -> list[Value]:
    """The backend's type and the settings that tell its states apart. Empty without a backend."""
    backends = (each for block in stack.declarations("backend") for each in stack.instances(block))
    return [
        part
        for each in backends
        for part in as_list(field(StackView(stack, library).of(each)["facts"], "state_address"))
    ]


def find_pairs(base: Base, roots: Sequence[Root]) -> list[Pair]:
    """`roots` are those of the run."""
    changed = sorted(path for path in base.files.changed if ".terraform" not in path.parts)
    if not changed:
        return []
    affected, tops = base.calls.including([*changed, *_readers(base, changed)])
    directories = dict.fromkeys(root.directory for root in roots)
    sources = {path for file in base.now.settings.in_use.values() for path in file.sources}
    has_new_settings = any(path.name == FILE_NAME or path in sources for path in changed)
    if has_new_settings:
        directories |= dict.fromkeys(each for each in _with_excluded(base.now) if not base.excludes(each))
    may_differ = has_new_settings or any(path.name.endswith(VALUES_SUFFIXES) for path in changed)  # by a glob
    wanted = [each for each in directories if each in affected or _has_other_inputs(base, each, may_differ)]
    were_modules = _called_at_base(base, changed) - {base.now.files.resolve(path) for path in base.now.options.paths}
    wanted = [each for each in wanted if each not in were_modules]
    gone = _gone(base, changed, {*tops, *directories})
    gone += _not_generated(base, changed, {*tops, *directories})
    origins = _Folders(base).origins([*dict.fromkeys((*wanted, *(sorted(tops) if gone else ())))], gone)
    pairs = [pair for each in wanted if each in origins for pair in _environments(base, origins[each], each)]
    if removed := [each for each in gone if each not in origins.values() and _is_in_run(base, each)]:
        pairs += (Pair(root, None, each) for each in removed for root in base.roots_of(each))
    _excuse_missing(base, gone)
    return pairs


def _readers(base: Base, changed: Sequence[Path]) -> list[Path]:
    """Files of the modules that may read one that is no code: those above it, and those with a way up to it."""
    data = [path for path in changed if not path.name.endswith((*_CODE, *VALUES_SUFFIXES, LOCK_FILE, FILE_NAME))]
    if not data:
        return []
    names = b"|".join({re.escape(os.fsencode(name)) for path in data for name in path.relative_to(base.top).parts})
    way_up = re.compile(rb'(?m)^(?![ \t]*"?source\b).*\.\./(?:.*/)?(?:' + names + rb')[/"]')
    return [*base.calls.files_above(data), *base.calls.files_with(way_up)]


def _with_excluded(project: Project) -> list[Path]:
    found = find_roots(project.options.paths, project.loader.reader, deleted=project.options.deleted).directories
    return [each for each in found if project.exclusion(each)]


def _has_other_inputs(base: Base, directory: Path, may_differ: bool) -> bool:
    def inputs(roots: list[Root]) -> list[Hashable]:
        return [
            (each.settings.environment, each.settings.keep, each.settings.var_files, each.settings.get_env)
            for each in roots
        ]

    roots = base.now.roots_of(directory)
    is_changed = any(source in base.files.changed for root in roots for source in root.variables)
    return is_changed or (may_differ and inputs(roots) != inputs(base.roots_of(directory)))


def _called_at_base(base: Base, changed: Sequence[Path]) -> set[Path]:
    """A module that loses its caller looks like a root, and has no state."""
    reader = base.project.loader.reader
    files = (path for path in changed if path.name.endswith(CONFIG_SUFFIXES) and base.files.kind(path) == "file")
    called = {folder for path in files for folder in called_from(path, reader)}
    return {each for each in called if not reader.directory(each).config.backend and not base.is_unit(each)}


def _gone(base: Base, changed: Sequence[Path], roots: set[Path]) -> list[Path]:
    """The folders that were applied on their own, and are not any more. A module that nothing called was not."""
    edited = {path.parent: path for path in changed if path.name.endswith(_CODE) and base.files.has_entry(path)}
    files = [path for folder, path in edited.items() if folder not in roots and _was_deployed(base, folder)]
    were_roots = find_roots(files, base.project.loader.reader).directories if files else []
    return [each for each in were_roots if each in edited and each not in roots]


def _not_generated(base: Base, changed: Sequence[Path], roots: set[Path]) -> list[Path]:
    """The units that a stack file made at the base, and does not make any more."""
    old, now = (each.loader.reader for each in (base.project, base.compared))
    files = [path for path in changed if is_terragrunt_name(path.name) and base.files.has_entry(path)]
    if not any(path.name == STACK_FILE for path in files) and not any(map(now.files.copy_at, roots)):
        return []
    units = (each for each in find_roots(files, old).directories if old.files.copy_at(each))
    return [each for each in units if not (each in roots or now.files.copy_at(each) or now.files.may_be_unread(each))]


def _was_deployed(base: Base, folder: Path) -> bool:
    config = base.project.loader.reader.directory(folder).config
    if config.backend or base.is_unit(folder):
        return True
    return bool(config.files) and not base.now.holds_terraform(folder)


def _is_in_run(base: Base, directory: Path) -> bool:
    options = base.now.options
    is_named = any(
        directory.is_relative_to(path) or path.parent == directory for path in (*options.paths, *options.deleted)
    )
    files = base.project.loader.reader.files
    lists = {files.original(each / STACK_FILE) for each in directory.parents} if files.copy_at(directory) else set()
    is_named = is_named or not lists.isdisjoint((*options.paths, *options.deleted))
    return is_named and not base.excludes(directory)


def _excuse_missing(base: Base, gone: Sequence[Path]) -> None:
    """A folder that the user names may be the one that the change empties."""
    paths = (path for path in base.now.options.paths if any(each.is_relative_to(path) for each in gone))
    emptied = set(map(display_path, paths))
    base.now.problems = [each for each in base.now.problems if each.line or each.file not in emptied]


class _Folders:
    """Roots match by backend and then by path, so that a folder can move."""

    def __init__(self, base: Base) -> None:
        self._base = base
        self._edited = {path.parent for path in base.files.changed}
        self._describe = cache(self._described)

    def origins(self, directories: Sequence[Path], gone: Sequence[Path]) -> dict[Path, Path]:
        base = self._base
        stayed = [each for each in directories if self._is_untouched(each) or base.holds_terraform(each)]
        if not gone and len(stayed) == len(directories) == 1:
            return {each: each for each in stayed}
        found = {each: each for each in stayed if self._has_same_state(each)}
        free = [each for each in (*gone, *stayed) if each not in found]
        for directory in (each for each in directories if each not in found and free):
            state = self._state(directory, base.now)
            twins = [each for each in free if state and None not in state and self._state(each, base.project) == state]
            if len(twins) == 1:
                free.remove(found.setdefault(directory, twins[0]))
        found |= {each: each for each in stayed if each in free and each not in found}
        free = [each for each in free if each in gone]
        for directory in (each for each in directories if each not in found and free):
            likeness = {each: self._likeness(each, directory) for each in free}
            if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] > (0.5, False):
                free.remove(found.setdefault(directory, best))
        return found

    def _has_same_state(self, directory: Path) -> bool:
        old, now = self._base.project, self._base.now
        return self._is_untouched(directory) or self._state(directory, old) == self._state(directory, now)

    def _is_untouched(self, directory: Path) -> bool:
        """Whether it was there with the same files of its own, and so with the same backend. Nothing is parsed."""
        base, files = self._base, self._base.now.files
        if directory in self._edited or not (base.files.is_folder(directory) and files.is_folder(directory)):
            return False
        entries = files.entries(directory)
        is_plain = not any(each.is_link or each.name in UNIT_FILES for each in entries)
        return is_plain and bool(loaded_names(each.name for each in entries if each.kind == "file"))

    def _state(self, directory: Path, project: Project) -> tuple[Hashable, ...]:
        return self._describe(directory, project)[0]

    def _likeness(self, old: Path, new: Path) -> tuple[float, bool]:
        """For backends that the files do not spell out: the share of blocks in common, and whether the name is."""
        (state, was), (other, now) = self._describe(old, self._base.project), self._describe(new, self._base.now)
        return len(was & now) / max(len(was | now), 1) if state == other else 0, old.name == new.name

    def _described(self, directory: Path, project: Project) -> tuple[tuple[Hashable, ...], set[str]]:
        stack, _ = project.loader.load(directory, (), project.told().shells(directory)[-1])
        state = state_address(stack, project.catalogue.library)
        parts = tuple(None if part.data is None else identity(part) for part in state)
        config = stack.root.config
        return (*parts, *([None] if state and state[0].data == "local" else [])), {*config.resources, *config.calls}


def _environments(base: Base, origin: Path, directory: Path) -> Iterator[Pair]:
    olds = {root.settings.environment: root for root in base.roots_of(origin)}
    news = base.now.roots_of(directory)
    for new in (each for each in news if each.settings.environment not in olds):
        if name := next((name for name, old in olds.items() if _is_renamed(base, old, new)), None):
            olds[new.settings.environment] = olds.pop(name)
    for new in news:
        files = tuple(_moved(file, directory, origin) for file in new.settings.var_files)
        old = olds.get(new.settings.environment)
        # A first environment may well be what was applied all along, so both sides are given its values.
        if not old and olds and new.settings.environment and ("" in olds or all(map(base.files.kind, files))):
            own = (
                then if base.files.kind(then) else now for then, now in zip(files, new.settings.var_files, strict=True)
            )
            first = next(
                (each for each in olds.values() if each.settings.var_files == files), next(iter(olds.values()))
            )
            old = replace(first, settings=replace(first.settings, var_files=tuple(own)))
        if old:
            yield Pair(old, new, directory)
    for name, old in olds.items():
        files = tuple(_moved(file, origin, directory) for file in old.settings.var_files)
        if name and not any(
            new.settings.environment == name or (files and new.settings.var_files == files) for new in news
        ):
            # One that only leaves the settings is still applied.
            is_there = files and all(map(base.now.files.kind, files))
            yield Pair(
                old, Root(directory, replace(old.settings, var_files=files), old.given) if is_there else None, directory
            )


def _is_renamed(base: Base, old: Root, new: Root) -> bool:
    """A guessed environment is its file, which may take another name, or one that Terraform loads unasked."""
    files = base.now.files
    if not old.settings.is_guessed or files.kind(_moved(old.settings.var_files[-1], old.directory, new.directory)):
        return False
    with suppress(OSError):
        unasked = (new.directory / name for name in automatic_values(files.file_names(new.directory)))
        added = (path for path in (*new.settings.var_files[-1:], *unasked) if not base.files.kind(path))
        return base.files.read(old.settings.var_files[-1]).split() in (files.read(path).split() for path in added)
    return False


def _moved(file: Path, source: Path, target: Path) -> Path:
    return target / file.relative_to(source) if file.is_relative_to(source) else file
