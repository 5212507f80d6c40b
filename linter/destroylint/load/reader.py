"""Files to syntax trees, and a directory's files to a ModuleConfig. Each is read once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.clone import Clone
from destroylint.files.generated import GeneratedFiles, Generator, Listing
from destroylint.files.paths import display_path
from destroylint.files.revision import GitRevision
from destroylint.files.system import FileSystem
from destroylint.files.working_tree import DISK
from destroylint.hcl.parse import parse_file, parse_json_file
from destroylint.hcl.source import MAX_FILE_BYTES, HclError, SourceFile, source_file
from destroylint.hcl.syntax import Block, Body
from destroylint.load import json_shapes
from destroylint.load.layout import (
    CONFIG_SUFFIXES,
    STACK_FILE,
    STACK_OUTPUT,
    TERRAGRUNT_SUFFIXES,
    is_override,
    loaded_names,
)
from destroylint.load.overrides import merge
from destroylint.load.problems import problem_at, unreadable
from destroylint.load.told import Told
from destroylint.results.check import Problem
from destroylint.stack.config import ModuleConfig, keyword

_LEFT_BY_TOOLS = (".terraform", ".terragrunt-cache")
_BYTES_WORTH_KEEPING = 3 * 2**20  # their trees take about 200 MB
_LABELS = {"resource": 2, "data": 2, "ephemeral": 2, "module": 1, "variable": 1, "output": 1, "provider": 1}


class Parsed(NamedTuple):
    file: SourceFile
    body: Body


class Loaded(NamedTuple):
    config: ModuleConfig
    problems: list[Problem]


class Reader:
    def __init__(self, files: FileSystem = DISK, told: Told | None = None) -> None:
        self.files = _generating(files, lambda _: Listing(is_whole=False))
        self.told = told or Told()
        self.today = self  # the reader of the working tree
        self._clones: dict[Path, Clone] = {}
        self._revisions: dict[tuple[Path, str], Reader] = {}
        self._sources: dict[Path, SourceFile] = {}
        self._parsed: dict[tuple[Path, bool], Parsed] = {}
        self._directories: dict[tuple[Path, bool], Loaded] = {}
        self.written_sources: dict[tuple[Path, str], set[bytes]] = {}  # by folder and file, for those who search

    def clear(self) -> None:
        """Frees all that has been parsed."""
        for cache in (self._sources, self._parsed, self._directories, self._revisions):
            cache.clear()

    def trim(self) -> bool:
        """Clears, if much has been parsed. Otherwise the next roots, and the comparison, can use it again."""
        if is_much := sum(len(each.file.data) for each in self._parsed.values()) > _BYTES_WORTH_KEEPING:
            self.clear()
        return is_much

    def generate_with(self, read: Callable[[Path], Listing]) -> None:
        """`read` gives what the stack file in a folder generates."""
        self.files = _generating(self.files, read)

    def clone(self, top: Path) -> Clone:
        return self.today._clones.setdefault(top, Clone(top))

    def at(self, clone: Clone, commit: str) -> Reader:
        """Raises GitError."""
        revisions = self.today._revisions
        if (key := (clone.top, commit)) not in revisions:
            revisions[key] = Reader(GitRevision(*key))
        return revisions[key]

    def raw(self, path: Path) -> bytes:
        """Cut short just past the size that can be parsed. Raises HclError or OSError."""
        if self.files.kind(path) in ("folder", "other"):  # a pipe or a device would never end
            raise HclError("not a regular file", path)
        return self.files.read(path, MAX_FILE_BYTES + 1)

    def source(self, path: Path) -> SourceFile:
        """One of the user's files, unparsed. Raises HclError or OSError."""
        path = self.files.original(path)
        if path not in self._sources:
            self._sources[path] = source_file(path, self.raw(path))
        return self._sources[path]

    def parse(self, path: Path, third_party: bool = False) -> Parsed:
        """Raises HclError or OSError."""
        path = self.files.original(path)
        if (path, third_party) not in self._parsed:
            file = source_file(path, self.raw(path), third_party=True) if third_party else self.source(path)
            self._parsed[path, third_party] = Parsed(file, parse_body(file))
        return self._parsed[path, third_party]

    def directory(self, directory: Path, third_party: bool = False) -> Loaded:
        if (directory, third_party) not in self._directories:
            try:
                loaded = self._module(
                    [directory / name for name in loaded_names(self.files.file_names(directory))], third_party
                )
            except OSError as error:
                loaded = Loaded(ModuleConfig(), [unreadable(directory, error, self.files)])
            self._directories[directory, third_party] = loaded
        return self._directories[directory, third_party]

    def combine(self, paths: Sequence[Path], generated: Mapping[Path, Body], third_party: bool = False) -> Loaded:
        """A new configuration, which the caller may change. The paths in `generated` are not on disk."""
        return self._module(paths, third_party, generated)

    def _module(self, paths: Sequence[Path], third_party: bool, generated: Mapping[Path, Body] | None = None) -> Loaded:
        loaded = Loaded(ModuleConfig(), [])
        for path in sorted(paths, key=lambda path: is_override(path.name)):
            body = generated[path] if generated and path in generated else self._body(path, third_party, loaded)
            for block in body.blocks:
                _add(loaded, block, is_override(path.name))
        return loaded

    def _body(self, path: Path, third_party: bool, loaded: Loaded) -> Body:
        try:
            file, body = self.parse(path, third_party)
        except (HclError, OSError) as error:
            loaded.problems.append(unreadable(path, error, self.files))
            return Body({}, [])
        loaded.config.files.append(file)
        if path.suffix != ".json" and (stray := next(iter(body.attributes.values()), None)):
            loaded.problems.append(problem_at("warning", stray.span, "an argument outside any block is ignored"))
        return body


def _generating(files: FileSystem, read: Callable[[Path], Listing]) -> GeneratedFiles:
    under = files.under if isinstance(files, GeneratedFiles) else files
    return GeneratedFiles(under, Generator(STACK_FILE, STACK_OUTPUT, _LEFT_BY_TOOLS, read))


def parse_body(file: SourceFile) -> Body:
    """In the syntax that the file's name calls for. Raises HclError."""
    name = file.path.name
    if not name.endswith(".json"):
        return parse_file(file)
    if name.endswith(CONFIG_SUFFIXES):
        return parse_json_file(file, json_shapes.CONFIGURATION)
    if name.endswith(TERRAGRUNT_SUFFIXES):
        return parse_json_file(file, json_shapes.TERRAGRUNT)
    return parse_json_file(file, json_shapes.VALUES, templates=False)


def _add(loaded: Loaded, block: Block, overrides: bool) -> None:
    config, problems = loaded
    labels = _LABELS.get(block.type)
    if block.type == "locals":
        for name, attribute in block.body.attributes.items():
            if name in config.locals and not overrides:
                problems.append(problem_at("warning", attribute.span, f"local.{name} is set twice; the first is used"))
            else:
                config.locals[name] = attribute
    elif block.type in ("terraform", "removed", "moved"):
        {"terraform": config.settings, "removed": config.removed, "moved": config.moved}[block.type].append(block)
        if block.type == "removed" and (stray := block.body.attributes.get("destroy")):
            message = "Terraform refuses `destroy` here, so it does not count. Put it inside `lifecycle { }`"
            problems.append(problem_at("warning", stray.span, message))
    elif block.type in ("import", "action"):
        (config.imports if block.type == "import" else config.actions).append(block)
    elif labels is not None and len(block.labels) != labels:
        needed = "one label, its name" if labels == 1 else "two labels, its type and its name"
        problems.append(problem_at("error", block.header, f"a {block.type} block needs {needed}"))
    elif labels is not None:
        table, key = _place(config, block)
        if key not in table:
            table[key] = block
        elif overrides:
            table[key] = merge(table[key], block)
        else:
            first = table[key].header
            where = f"{display_path(first.file.path)}:{first.line}"
            problems.append(
                problem_at("warning", block.header, f"{block.type} {key} is also at {where}, which is used")
            )


def _place(config: ModuleConfig, block: Block) -> tuple[dict[str, Block], str]:
    key = ".".join(block.labels)
    if block.type == "provider":
        alias = keyword(block.body, "alias")
        return config.providers, f"{key}.{alias}" if alias else key
    if block.type in ("data", "ephemeral"):
        return config.resources, f"{block.type}.{key}"
    tables = {"resource": config.resources, "module": config.calls, "variable": config.variables}
    return tables.get(block.type, config.outputs), key
