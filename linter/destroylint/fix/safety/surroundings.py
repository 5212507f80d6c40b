"""Where a run may write, and the other roots and environments that read what it writes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.fix.edits import NoFixError
from destroylint.hcl.source import SourceFile, Span
from destroylint.load.discovery.users import FileUsers
from destroylint.load.layout import CONFIG_SUFFIXES, VALUES_SUFFIXES
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.errors import UsageError
from destroylint.stack.module import Declaration

Held: TypeAlias = Mapping[Root, Mapping[str, str]]  # what else stays in a root: patterns with their reasons


class Keeps(NamedTuple):
    """What a teardown keeps in one root, as plain data."""

    reads: frozenset[Path]
    blocks: dict[tuple[Path, str], str]  # the address, by `Surroundings.identity`


class Surroundings:
    """One for a run. With `weaken`, as in a policy's tests, a fix that weakens a protection is offered in any stack."""

    def __init__(
        self, project: Project, directories: Collection[Path], weaken: bool = False, held: Held | None = None
    ) -> None:
        self.project = project
        self.files = project.files
        self.weaken = weaken
        self.held = held or {}
        self.users = FileUsers(project.files, directories, project.scanned)
        self._directories = frozenset(directories)
        self._values: dict[Path, dict[Path, set[Path]]] = {}
        self._keeps: dict[tuple[Path, str], Keeps] = {}

    @cached_property
    def named(self) -> list[Path]:
        """The folders and files that a safe fix stays in."""
        options = self.project.options
        values = (each for each in options.variables if isinstance(each, Path))
        paths = options.fix_within or options.paths or self._directories
        return [self.files.resolve(path) for path in (*paths, *values)]

    def other_roots(self, path: Path, root: Path) -> set[Path]:
        found = self.users.other_roots(path, root)
        if path.name.endswith(VALUES_SUFFIXES):
            found |= self._values_users(root).get(self.files.resolve(path), set())
        return found - {root}

    def are_ephemeral(self, root: Path, values: Path | None, others: Collection[Path]) -> bool:
        """`--ephemeral` says nothing about another root that is not part of the run."""
        is_ephemeral = self.project.is_ephemeral
        in_run = self._directories.issuperset(others)
        return self.weaken or (is_ephemeral(root, values) and in_run and all(map(is_ephemeral, others)))

    def environments_that_read(self, root: Path, values: Path | None) -> int:
        """How many read a file of values, or else the code."""
        environments = self._environments(root)
        return sum(values in each.settings.var_files for each in environments) or len(environments)

    def load(self, directory: Path, files: FileSystem | None = None) -> EvaluatedRoot:
        """For its graph, which no variable changes."""
        return self.project.evaluate(Root(directory), (), files)

    def keeping(self, path: Path, root: Root) -> Iterator[tuple[Root, Keeps]]:
        """The other roots and environments that read a file, and keep something."""
        for directory in sorted({root.directory, *self.other_roots(path, root.directory)}):
            for other in self._environments(directory):
                if (directory, other.settings.environment) != (root.directory, root.settings.environment):
                    keeps = self._keeps_of(other)
                    if keeps.blocks and self.files.resolve(path) in keeps.reads:
                        yield other, keeps

    def identity(self, block: Declaration) -> tuple[Path, str]:
        """The same in every root that reads the block."""
        return self.files.resolve(block.block.span.file.path), block.key

    def _keeps_of(self, root: Root) -> Keeps:
        from destroylint.fix.safety.kept import KeptThings  # late: most runs have nothing to fix

        if (key := (root.directory, root.settings.environment)) not in self._keeps:
            evaluated = self.project.evaluate(root, ())
            blocks = KeptThings(evaluated, self.project.catalogue, self.held.get(root, {})).blocks
            paths = (*(file.path for file in own_files(evaluated)), *root.settings.var_files)
            reads = frozenset(map(self.files.resolve, paths if blocks else ()))
            self._keeps[key] = Keeps(reads, {self.identity(each): each.user_address for each in blocks})
        return self._keeps[key]

    def _environments(self, directory: Path) -> list[Root]:
        try:
            return self.project.roots_of(directory, every=True)
        except UsageError:
            raise NoFixError(f"the settings of {display_path(directory)} cannot be read") from None

    def _values_users(self, root: Path) -> dict[Path, set[Path]]:
        """The roots to which the settings give each file of values."""
        if (tree := self.users.tree(root)) not in self._values:
            found: dict[Path, set[Path]] = {}
            for other in (each for directory in self.users.all_roots(root) for each in self._environments(directory)):
                for path in other.settings.var_files:
                    found.setdefault(self.files.resolve(path), set()).add(other.directory)
            self._values[tree] = found
        return self._values[tree]


def own_files(evaluated: EvaluatedRoot) -> set[SourceFile]:
    stack = evaluated.stack
    files = {file for module in stack.modules for file in module.config.files}
    files.update(value.origin.file for value in stack.inputs.values.values() if isinstance(value.origin, Span))
    return {file for file in files if not file.third_party}


def unread_code(evaluated: EvaluatedRoot, files: FileSystem) -> Path | None:
    """A file that Terraform reads and we did not: it is broken, or a .tofu file hides it."""
    for problem in evaluated.problems:
        if problem.severity == "error" and problem.file and problem.file.endswith(CONFIG_SUFFIXES):
            return Path(problem.file)
    paths = (file.path for file in own_files(evaluated) if file.path.name.endswith((".tofu", ".tofu.json")))
    return next(
        filter(files.has_entry, sorted(p.with_name(".tf".join(p.name.rsplit(".tofu", 1))) for p in paths)), None
    )
