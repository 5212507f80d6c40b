"""The policies and settings of one run, ready to evaluate roots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import STAND_IN_MANIFEST, builtin_policies, display_path, repository_root
from destroylint.files.system import FileSystem
from destroylint.files.working_tree import DISK
from destroylint.findings.secrets import secrets_of
from destroylint.hcl.limits import RootWork
from destroylint.load.discovery.environments import Found, find_environments
from destroylint.load.discovery.roots import find_roots, scanned_trees
from destroylint.load.layout import automatic_values, unit_file
from destroylint.load.reader import Reader
from destroylint.load.stack_files import with_stacks
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import StandIns
from destroylint.load.told import Told
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Match, find_matches, find_undecided
from destroylint.policy.model.views import StackView
from destroylint.policy.policy import Policy
from destroylint.project.lifetime import lifetime_of, names_of
from destroylint.project.options import Options, Root
from destroylint.project.signs import RootSigns, Scripts
from destroylint.project.told import ToldBySettings
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.settings.file import Settings
from destroylint.settings.paths import PathPattern
from destroylint.settings.root import RootSettings
from destroylint.stack.lifetime import UNDECLARED, Lifetime, UnseenSigns
from destroylint.stack.stack import Stack
from destroylint.stack.unit import kept_patterns


class EvaluatedRoot(NamedTuple):
    root: Root
    stack: Stack
    matches: list[Match]
    problems: list[Problem]
    lifetime: Lifetime = UNDECLARED
    files: FileSystem | None = None  # if they are not the project's
    undecided: Callable[[], list[tuple[Match, frozenset[str]]]] = list  # worked out only for a report


class Project:
    """Raises UsageError when the options cannot be followed."""

    def __init__(self, options: Options, settings: Settings, files: FileSystem = DISK) -> None:
        self.options = options
        self.settings = settings
        self.files = files
        self._scripts = Scripts(files)
        self._found: dict[tuple[Path, bool], Found] = {}
        self.problems: list[Problem] = []
        self.scanned = scanned_trees((*options.paths, *options.deleted), files)
        for folder in (*self._named, *([options.plan.parent] if isinstance(options.plan, Path) else [])):
            settings.files_of(folder)
        self._load_policies()

    def read_settings_of(self, directories: Iterable[Path]) -> None:
        """A settings file in a subfolder can bring policies of its own."""
        folders = {folder for each in directories for file in self.settings.files_of(each) for folder in file.policies}
        if not folders.issubset(self.policy_folders):
            self._load_policies()
        self._add_problems(self.settings.missing_paths())

    def find_roots(self, *, excluded_too: bool = False) -> list[Root]:
        """What could not be found or listed is added to `problems`."""
        skipped = self._is_stand_in if excluded_too else self._is_skipped
        directories, problems = find_roots(self.options.paths, self.loader.reader, skipped, self.options.deleted)
        self.problems += problems
        self.read_settings_of(directories)
        self._check_environment(directories)
        roots = [
            root for directory in directories if not self._is_stand_in(directory) for root in self.roots_of(directory)
        ]
        if directories and not roots:
            message = f"none of these roots has the environment '{self.options.environment}'"
            self.problems.append(Problem("error", None, None, message))
        return roots

    def roots_of(self, directory: Path, *, every: bool = False) -> list[Root]:
        """One for each of the directory's environments. With `every`, all that it may have, whatever the user chose."""
        chosen = (
            each
            for each in self._environments(directory, every)
            if every or not each.environment or self.options.environment in (None, each.environment)
        )
        return [Root(directory, each, self.options.variables) for each in chosen]

    def unguessed(self, root: Root) -> Root:
        """As `teardown` sees it."""
        name = root.settings.environment if root.settings.environment in self.settings.environments else ""
        return replace(root, settings=self._settings_of(root.directory, name)) if root.settings.is_guessed else root

    def unread_values(self, directory: Path) -> list[Path]:
        """The variable files beside or below a root that none of its environments reads."""
        found = self._values_of(directory, False).files if self.options.may_guess else []
        named = (path for each in self._environments(directory, False) for path in each.var_files) if found else ()
        read = {self.files.resolve(path) for path in (*named, *self.options.variables) if isinstance(path, Path)}
        return [path for path in found if self.files.resolve(path) not in read]

    def single_root(self, directory: Path) -> Root:
        roots = self.roots_of(directory)
        self._check_environment([directory])
        if len(roots) != 1:
            names = ", ".join(self.settings.environments_of(directory))
            raise UsageError(f"choose an environment of {display_path(directory)} with --environment: {names}")
        return roots[0]

    def evaluate(
        self, root: Root, policies: Sequence[Policy], files: FileSystem | None = None, *, may_assume: bool = False
    ) -> EvaluatedRoot:
        """With `files`, as the root is there: in a revision, or after an edit. `may_assume` is only for a report."""
        with RootWork():
            loaded = self._loader(files).load(root.directory, root.variables, root.shell(may_assume=may_assume))
            return self.evaluate_stack(root, policies, *loaded)._replace(files=files)

    def evaluate_destroy(self, root: Root, *, may_assume: bool = False) -> EvaluatedRoot:
        """With every rule, for a command that is about to destroy the root, whatever suggests that it stays."""
        with RootWork():
            stack, problems = self.loader.load(root.directory, root.variables, root.shell(may_assume=may_assume))
            views = self.views_of(root, stack, UNDECLARED)
            views.signs = UnseenSigns()
            matches = find_matches(self.catalogue.select(), views, problems)
            return EvaluatedRoot(root, stack, matches, problems, self.lifetime_of(root, stack))

    def load(self, root: Root) -> tuple[Stack, list[Problem]]:
        """For a report."""
        return self.loader.load(root.directory, root.variables, root.shell(may_assume=True))

    def told(self, *, is_wary: bool = False) -> Told:
        return ToldBySettings(self.settings, self.options, is_wary or not self.options.may_guess)

    def evaluate_stack(
        self, root: Root, policies: Sequence[Policy], stack: Stack, problems: list[Problem]
    ) -> EvaluatedRoot:
        lifetime = self.lifetime_of(root, stack)
        views = self.views_of(root, stack, lifetime)
        matches = find_matches(policies, views, problems)
        return EvaluatedRoot(
            root, stack, matches, problems, lifetime, undecided=partial(find_undecided, policies, views)
        )

    def views_of(self, root: Root, stack: Stack, lifetime: Lifetime) -> StackView:
        keep = kept_patterns(stack, root.settings.keep)
        views = StackView(stack, self.catalogue.library, root.settings.ephemeral, keep, lifetime)
        secrets = secrets_of(stack, self.catalogue.library.tables["secrets"])
        views.printable, views.address_text = secrets.printable, secrets.address
        views.place = self._path_from_top(root.directory), root.settings.environment
        views.signs = RootSigns(views, self._names_of(root, stack), self._scripts)
        return views

    def at(self, reader: Reader, settings: Settings, options: Options | None = None) -> Project:
        """The same policies with other files and settings, such as those of another revision."""
        other = copy(self)
        if options:
            other.options, other.scanned = options, scanned_trees(options.paths, reader.files)
            vars(other).pop("_named", None)
        other.files, other.settings, other.problems, other._found = reader.files.under, settings, [], {}
        reader.told = other.told()
        other.loader = other._other_loader = Loader(with_stacks(reader), self.loader.stand_ins, other.scanned)
        return other

    def lifetime_of(self, root: Root, stack: Stack) -> Lifetime:
        return lifetime_of(root.settings, self._names_of(root, stack))

    def _names_of(self, root: Root, stack: Stack) -> dict[str, str]:
        return names_of(stack, root.settings, self._path_from_top(root.directory), self.catalogue.library)

    def roots_that_include(self, files: Sequence[Path]) -> list[Path]:
        return find_roots(files, self.loader.reader, self._is_skipped).directories

    def is_gone(self, root: Path) -> bool:
        """Whether a root was deleted from the directories that the user named."""
        return self.searches(root) and not self.holds_terraform(root)

    def searches(self, directory: Path) -> bool:
        """Whether it is one of the directories that the user named, or lies below one."""
        return any(map(directory.is_relative_to, self._named))

    def holds_terraform(self, directory: Path) -> bool:
        """True also if its files cannot be read."""
        files = self.loader.reader.files
        return files.is_folder(directory) and bool(
            unit_file(directory, files)
            or (loaded := self.loader.reader.directory(directory)).config.files
            or loaded.problems
        )

    def exclusion(self, path: Path) -> PathPattern | None:
        """The pattern that excludes a path. None does in an excluded directory that the user named."""
        for pattern in self.settings.exclusions(path):
            if not any(path.is_relative_to(d) and pattern.covers(d) for d in self._named):
                return pattern
        return None

    def is_ephemeral(self, directory: Path, values: Path | None = None) -> bool:
        """In all the root's environments, or in all that read this file of values."""
        environments = self._environments(directory, every=True)
        # Every environment reads a file from the command line, and one that Terraform loads unasked.
        if values and values not in self.options.variables and not automatic_values([values.name]):
            environments = [
                each for each in environments if values in each.var_files and not each.is_guessed
            ] or environments
        return all(each.ephemeral for each in environments)

    def _load_policies(self) -> None:
        self.policy_folders: tuple[Path, ...] = tuple(dict.fromkeys((*self.settings.policies, *self.options.policies)))
        self.catalogue = Catalogue(self.policy_folders)
        self._add_problems(Problem("error", display_path(e.path), e.line, e.reason) for e in self.catalogue.errors)
        misspelt = self.catalogue.library.warnings.values()
        self._add_problems(Problem("warning", display_path(w.path), w.line, w.reason, upkeep=True) for w in misspelt)
        self._add_problems(self.settings.missing_paths())
        stand_ins = StandIns([builtin_policies() / "modules", *self.policy_folders])
        self.loader: Loader = Loader(self._reader(self.files), stand_ins, self.scanned)
        self._other_loader = self.loader

    def _add_problems(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys((*self.problems, *problems)))

    def _path_from_top(self, directory: Path) -> str:
        """Outside a repository: from the farthest settings file, the working directory or what the user named."""
        settled = (file.path.parent for file in self.settings.files_of(directory)[:1])
        tops = (repository_root(directory), *settled, Path.cwd(), *(tree.parent for tree in self.scanned), directory)
        return next(directory.relative_to(top).as_posix() for top in tops if top and directory.is_relative_to(top))

    def _settings_of(self, directory: Path, environment: str) -> RootSettings:
        settings, options = self.settings.for_root(directory, environment), self.options
        workspace, get_env = options.workspace or settings.workspace, settings.get_env + options.get_env
        settings = replace(settings, workspace=workspace, get_env=get_env)
        return replace(settings, ephemeral=True, permanent=None) if self.options.ephemeral else settings

    def _environments(self, directory: Path, every: bool) -> list[RootSettings]:
        """With `every` a guess only adds, so that it cannot make a fix look safe."""
        said = [self._settings_of(directory, name) for name in self.settings.environments_of(directory)]
        is_told = any(isinstance(each, Path) for each in self.options.variables)
        if is_told or not self.options.may_guess or any(each.names_var_files for each in said):
            return said
        found = self._values_of(directory, every).environments
        guessed = [
            replace(self._settings_of(directory, name), var_files=files, is_guessed=True)
            for name, files in found.items()
        ]
        is_replaced = {"", *found} if found and not every else set()
        return [*(each for each in said if each.environment not in is_replaced), *guessed]

    def _values_of(self, directory: Path, excluded_too: bool) -> Found:
        def is_excluded(path: Path) -> bool:
            return not excluded_too and any(not each.covers(directory) for each in self.settings.exclusions(path))

        if (key := (directory, excluded_too)) not in self._found:
            self._found[key] = find_environments(directory, self.loader.reader, is_excluded)
        return self._found[key]

    def _check_environment(self, directories: Iterable[Path]) -> None:
        """Late, because a file in a subfolder may be the one that has it."""
        if not (name := self.options.environment):
            return
        own = (each.environment for directory in directories for each in self._environments(directory, False))
        known = sorted({*self.settings.environments, *own} - {""})
        if name not in known:
            others = ", and no variable file makes one" if self.options.may_guess else ""
            raise UsageError(f"the settings have no environment '{name}'{others}.{did_you_mean(name, known)}")

    def _reader(self, files: FileSystem) -> Reader:
        return with_stacks(Reader(files, self.told()), prefers_disk=self.options.runs_units)

    def _loader(self, files: FileSystem | None) -> Loader:
        if files is None or files is self.files:
            return self.loader
        if self._other_loader.reader.files.under is not files:
            self._other_loader = Loader(self._reader(files), self.loader.stand_ins, self.scanned)
        return self._other_loader

    def _is_skipped(self, path: Path) -> bool:
        return self._is_stand_in(path) or self.exclusion(path) is not None

    def _is_stand_in(self, path: Path) -> bool:
        """The files of a user's stand-in are Terraform, but no root."""
        among_policies = any(map(path.is_relative_to, self.policy_folders))
        return among_policies and any(DISK.kind(folder / STAND_IN_MANIFEST) for folder in (path, path.parent))

    @cached_property
    def _named(self) -> list[Path]:
        return [self.files.resolve(path) for path in self.options.paths if self.files.is_folder(path)]
