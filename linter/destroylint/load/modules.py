"""Follows module calls from a root: to a local folder, a download, a stand-in, or nothing."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from destroylint.files.git import GitError
from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.syntax import Block
from destroylint.hcl.values import SENSITIVE
from destroylint.load.installed import Cached, Download, downloaded_modules
from destroylint.load.layout import data_directory, loaded_names
from destroylint.load.own_modules import OwnModule, own_module
from destroylint.load.problems import problem_at
from destroylint.load.reader import Loaded, Reader
from destroylint.load.sources import Source, is_local, parse_source
from destroylint.load.stand_ins import StandIns
from destroylint.results.check import Problem
from destroylint.stack.config import ModuleConfig
from destroylint.stack.instances import Inputs, ModuleScope
from destroylint.stack.lazy import StackLimits
from destroylint.stack.module import UNIT_SOURCE, Module, Provenance
from destroylint.stack.versions import core_constraint, parse_constraint

MAX_MODULE_DEPTH = 32
MAX_MODULE_CALLS = 20_000


class _Unreadable(Exception):
    """Why a call leads to nothing that can be read."""


class _Located(NamedTuple):
    loaded: Loaded
    directory: Path
    provenance: Provenance
    version: str
    reader: Reader | None = None  # if it is of another revision
    own: OwnModule | None = None


class ModuleTree:
    def __init__(
        self,
        root: Module,
        inputs: Inputs,
        reader: Reader,
        stand_ins: StandIns,
        problems: list[Problem],
        may_assume: bool,
        unit: Path | None = None,
        cached: Cached | None = None,
    ) -> None:
        """`cached` is Terragrunt's copy of the unit's source."""
        self.assumption = ""
        self._may_assume = may_assume
        self._home = unit or root.directory
        self._elsewhere: dict[Module, tuple[Reader, Path]] = {}  # where those of another revision are read
        self._cached = cached
        self._root = root
        self._inputs = inputs
        self._reader = reader
        self._stand_ins = stand_ins
        self._problems = problems
        self._downloads = downloaded_modules(root.directory, reader, problems)
        if cached:
            inside = downloaded_modules(cached.directory, reader, problems)
            self._downloads |= inside | {f"{UNIT_SOURCE}.{key}": each for key, each in inside.items()}
        self._seen: set[ModuleConfig] = set()
        self._calls = 0

    def grow(self) -> None:
        # A source may use variables. These scopes are thrown away, as they see a tree that is not whole yet.
        limits = StackLimits()
        pending = [ModuleScope(self._root, self._inputs, limits)]
        while pending:
            scope = pending.pop()
            for name, call in scope.module.config.calls.items():
                child = scope.module.children[name] = self._follow(scope, call)
                if child.config.calls:
                    pending.append(ModuleScope(child, self._inputs, limits, scope))

    def _follow(self, scope: ModuleScope, call: Block) -> Module:
        parent = scope.module
        text = _static_text(scope, call, "source")
        shown = text if is_local(text) else str(parse_source(text))
        version = core_constraint(_static_text(scope, call, "version")) or parse_source(text).tag
        self._calls += 1
        if self._calls > MAX_MODULE_CALLS or parent.depth >= MAX_MODULE_DEPTH:
            limit = f"{MAX_MODULE_DEPTH} levels of modules or {MAX_MODULE_CALLS:,} module calls"
            self._problems.append(problem_at("error", call.header, f"not read: the root has more than {limit}"))
            return Module(ModuleConfig(), parent.directory, parent, call, "unread", shown, version)
        try:
            loaded, directory, provenance, version, reader, own = self._locate(parent, call, text, version)
        except _Unreadable as reason:
            if not call.header.file.third_party:
                remote = shown if text and not is_local(text) else None
                message = f"{call.type}.{call.labels[0]}: {reason}"
                self._problems.append(problem_at("warning", call.header, message, remote))
            return Module(ModuleConfig(), parent.directory, parent, call, "unread", shown, version)
        if loaded.config not in self._seen:
            self._seen.add(loaded.config)
            self._problems += loaded.problems
        # `file()` sees only the root's revision, where the same path may hold something else.
        seen_at = data_directory(self._home) / "modules" / _key(parent, call) if reader else directory
        module = Module(loaded.config, seen_at, parent, call, provenance, shown, version)
        if reader:
            self._elsewhere[module] = reader, directory
        if own and own.assumption:
            module.assumed_version, self.assumption = own.pin, own.assumption
        return module

    def _locate(self, parent: Module, call: Block, text: str, version: str) -> _Located:
        if not text:
            raise _Unreadable("its source is not known, so it was not read")
        reader, caller = self._elsewhere.get(parent, (None, parent.directory))
        if is_local(text):
            directory = local_directory(caller, text, (reader or self._reader).files)
            return _Located(self._local(parent, directory, text, reader), directory, "local", "", reader)
        own = own_module(text, version, caller, self._reader, self._home)
        if own and (own.commit or own.is_followed) and (located := self._own(parent, call, own)):
            return located
        if self._cached and call.type != "module":
            return _Located(self._cached.loaded, self._cached.directory, "downloaded", version)
        source = parse_source(text)
        download = self._downloads.get(_key(parent, call)) or self._alike(source, version)
        if download and _is_current(download, source, version) and self._reader.files.is_folder(download.directory):
            loaded = self._reader.directory(download.directory, third_party=True)
            return _Located(loaded, download.directory, "downloaded", download.version or version)
        if own and not (own.commit or own.is_followed) and (located := self._own(parent, call, own)):
            message = f"this clone lacks the reference {own.pin}, so today's files were read for it: git fetch --tags"
            self._problems.append(Problem("warning", None, None, message))
            return located
        if release := self._stand_ins.find(source, version):
            return _Located(self._stand_ins.load(release), release.files[0].parent, "stand-in", version)
        if own and (self._may_assume or not own.assumption):
            there = f" at {own.pin}" if own.commit else ""
            raise _Unreadable(f"there is no module in {display_path(own.directory)}{there}, so {source} was not read")
        which = f" for version {version}" if self._stand_ins.find(source, "") else ""
        raise _Unreadable(f"{source} is not downloaded and has no stand-in{which}, so it was not read")

    def _alike(self, source: Source, version: str) -> Download | None:
        """After a call is renamed, `init` has seen only one of its two names."""
        downloads = self._downloads.values() if self._may_assume else ()
        return next((each for each in downloads if _is_current(each, source, version)), None)

    def _own(self, parent: Module, call: Block, own: OwnModule) -> _Located | None:
        """Another revision is read like a download, so that nothing points at its lines or edits them."""
        if own.assumption and not self._may_assume:
            return None
        if own.is_followed:
            if call.type != "module" or not has_module(own.directory, self._reader):
                return None
            loaded = self._local(parent, own.directory, display_path(own.directory), None)
            return _Located(loaded, own.directory, "local", own.pin, None, own)
        with suppress(GitError):
            reader = self._reader.at(*own.commit) if own.commit else self._reader.today
            if has_module(own.directory, reader):
                loaded = reader.directory(own.directory, third_party=True)
                return _Located(loaded, own.directory, "downloaded", own.pin, reader, own)
        return None

    def _local(self, parent: Module, directory: Path, text: str, other: Reader | None) -> Loaded:
        reader = other or self._reader
        if not reader.files.is_folder(directory):
            raise _Unreadable(f"there is no folder {text}, so it was not read")
        if any(self._elsewhere.get(each, (None, each.directory)) == (other, directory) for each in parent.ancestry()):
            raise _Unreadable("it calls a module that it is part of, so the call was not followed")
        return reader.directory(directory, third_party=parent.remote_call is not None)


def has_module(directory: Path, reader: Reader) -> bool:
    """A submodule that is not checked out is an empty folder."""
    with suppress(OSError):
        return bool(loaded_names(reader.files.file_names(directory)))
    return False


def _key(parent: Module, call: Block) -> str:
    """As Terraform names a call among its downloads."""
    return ".".join([*reversed([module.name for module in parent.ancestry() if module.parent]), call.labels[0]])


def local_directory(caller: Path, source: str, files: FileSystem) -> Path:
    """As Terraform does, `..` is taken by the letter and links are resolved afterwards."""
    return files.resolve(Path(os.path.normpath(caller / source.replace("\\", "/").replace("\0", ""))))


def _static_text(scope: ModuleScope, call: Block, name: str) -> str:
    attribute = call.body.attributes.get(name)
    value = evaluate(attribute.expression, scope) if attribute else None
    return value.data if value and isinstance(value.data, str) and SENSITIVE not in value.marks else ""


def _is_current(download: Download, source: Source, constraint: str) -> bool:
    """A download from before the call was changed is another module."""
    allowed, have = parse_constraint(constraint), parse_constraint(download.version)
    fits = allowed is None or have is None or allowed.overlaps(have)
    return fits and download.source == source
