"""Where a run may write, and the other roots and environments that read what it writes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.fix.edits import NoFixError
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.load.discovery.users import FileUsers
from destroylint.load.layout import CONFIG_SUFFIXES, VALUES_SUFFIXES
from destroylint.load.reader import Reader
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.errors import UsageError
from destroylint.stack.module import Declaration

if TYPE_CHECKING:
    from destroylint.fix.safety.effects import Effect
    from destroylint.fix.safety.kept import KeptThings

Held: TypeAlias = Mapping[Root, Mapping[str, str]]  # what else stays in a root: patterns with their reasons


class Keeps(NamedTuple):
    """What a teardown keeps in another root."""

    reads: frozenset[Path]
    blocks: dict[tuple[Path, str], str]  # the address, by `Surroundings.identity`
    check_effect: Callable[[Effect], None]


class Surroundings:
    """One for a run. With `weaken`, as in a policy's tests, a fix that weakens a protection is offered in any stack.

    With `held`, the fixes are about to be made, and so are judged in every root that keeps something.
    """

    def __init__(
        self, project: Project, directories: Collection[Path], weaken: bool = False, held: Held | None = None
    ) -> None:
        self.project = project
        self.files = project.files
        self.weaken = weaken
        self.is_thorough = held is not None
        self._held = held or {}
        self.users = FileUsers(project.files, directories, project.scanned, project.told(is_wary=True))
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

    def kept_in(self, evaluated: EvaluatedRoot) -> KeptThings:
        from destroylint.fix.safety.kept import KeptThings  # late: most runs have nothing to fix

        return KeptThings(evaluated, self.project, self._held.get(evaluated.root, {}))

    def _keeps_of(self, root: Root) -> Keeps:
        if (key := (root.directory, root.settings.environment)) not in self._keeps:
            evaluated = self.project.evaluate(root, ())
            kept = self.kept_in(evaluated)
            paths = (*(file.path for file in own_files(evaluated)), *root.settings.var_files)
            self._keeps[key] = Keeps(
                frozenset(map(self.files.resolve, paths if kept.blocks else ())),
                {self.identity(each): each.user_address for each in kept.blocks},
                # It holds the whole stack in memory.
                kept.check_effect if kept.blocks and self.is_thorough else lambda _: None,
            )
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


def unread_code(evaluated: EvaluatedRoot, reader: Reader) -> Path | None:
    """A file that Terraform reads and we did not: it is broken, or a .tofu file hides more than its settings."""
    for problem in evaluated.problems:
        if problem.severity == "error" and problem.file and problem.file.endswith(CONFIG_SUFFIXES):
            return Path(problem.file)
    for path in sorted(file.path for file in own_files(evaluated) if file.path.name.endswith((".tofu", ".tofu.json"))):
        hidden = path.with_name(".tf".join(path.name.rsplit(".tofu", 1)))
        try:
            if reader.files.has_entry(hidden) and any(b.type != "terraform" for b in reader.parse(hidden).body.blocks):
                return hidden
        except (HclError, OSError):
            return hidden
    return None
