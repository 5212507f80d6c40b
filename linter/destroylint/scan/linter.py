"""The policies and settings of one run, ready to judge roots."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.errors import UsageError, did_you_mean
from destroylint.fix.sharing import Sharing
from destroylint.hcl.limits import Allowance
from destroylint.load.layout import automatic_values, unit_file
from destroylint.load.reader import Reader
from destroylint.load.roots import Roots, find_roots
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import MANIFEST, StandIns
from destroylint.paths import builtin_policies, display_path
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Detection, detect
from destroylint.policy.subjects import Subjects
from destroylint.results import Problem
from destroylint.scan.options import Options, Target
from destroylint.scan.selection import select_rules
from destroylint.settings import Settings
from destroylint.settings_paths import PathPattern
from destroylint.stack.stack import Stack
from destroylint.stack.unit import kept_patterns


class Judged(NamedTuple):
    target: Target
    stack: Stack
    detections: list[Detection]
    problems: list[Problem]


class Linter:
    """Raises UsageError when the options cannot be followed."""

    def __init__(self, options: Options, settings: Settings) -> None:
        self.options = options
        self.settings = settings
        if options.environment and options.environment not in settings.environments:
            hint = did_you_mean(options.environment, settings.environments)
            raise UsageError(f"the settings have no environment '{options.environment}'.{hint}")
        self.policy_folders = tuple(dict.fromkeys((*settings.policies, *options.policies)))
        self.catalogue = Catalogue(self.policy_folders)
        self.policies, self.ignored_rules, self.severities = select_rules(self.catalogue, options, settings)
        self.problems = [Problem("error", display_path(e.path), e.line, e.reason) for e in self.catalogue.errors]
        self.problems += settings.missing_paths()
        self._stand_ins = StandIns([builtin_policies() / "modules", *self.policy_folders])
        self.roots = Roots([], [], [])
        self.loader = Loader(Reader(), self._stand_ins)
        self.sharing = Sharing((), self._is_ephemeral)

    def find_targets(self) -> list[Target]:
        """What could not be found or listed is added to `problems`."""
        roots = find_roots(self.options.paths, self.loader.reader, self._is_skipped, self.options.deleted)
        self.problems += roots.problems
        self.adopt(roots)
        targets = [target for directory in roots.directories for target in self.targets_of(directory)]
        if roots.directories and not targets:
            message = f"none of these roots has the environment '{self.options.environment}'"
            self.problems.append(Problem("error", None, None, message))
        return targets

    def adopt(self, roots: Roots) -> None:
        """Makes these the roots of the run."""
        self.roots = roots
        self.loader = Loader(self.loader.reader, self._stand_ins, roots.scanned)
        self.sharing = Sharing(roots.directories, self._is_ephemeral)

    def forget_files(self) -> None:
        """Frees all that has been parsed."""
        self.loader = Loader(Reader(), self._stand_ins, self.roots.scanned)

    def targets_of(self, directory: Path) -> list[Target]:
        """One for each of the root's environments."""
        return [
            Target(
                directory,
                (*(file.of(directory) for file in profile.var_files), *self.options.variables),
                self.options.ephemeral or bool(profile.ephemeral),
                profile.keep,
                name,
            )
            for name, profile in self.settings.profiles(directory).items()
            if not name or self.options.environment in (None, name)
        ]

    def single_target(self, directory: Path) -> Target:
        targets = self.targets_of(directory)
        if len(targets) != 1:
            names = ", ".join(self.settings.profiles(directory))
            raise UsageError(f"choose an environment of {display_path(directory)} with --environment: {names}")
        return targets[0]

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
        config, problems = self.loader.reader.directory(directory)
        return bool(config.files or unit_file(directory) or (problems and os.path.isdir(directory)))

    def exclusion(self, path: Path) -> PathPattern | None:
        """The pattern that excludes a path. None does in an excluded directory that the user named."""
        for pattern in self.settings.exclude:
            if pattern.covers(path) and not any(path.is_relative_to(d) and pattern.covers(d) for d in self._named):
                return pattern
        return None

    def _is_ephemeral(self, directory: Path, values: Path | None = None) -> bool:
        """In all the root's environments, or in all that read this file of values."""
        profiles = list(self.settings.profiles(directory).values())
        # Every environment reads a file from the command line, and one that Terraform loads unasked.
        if values and values not in self.options.variables and not automatic_values([values.name]):
            readers = [each for each in profiles if values in (file.of(directory) for file in each.var_files)]
            profiles = readers or profiles
        return self.options.ephemeral or all(each.ephemeral for each in profiles)

    def _is_skipped(self, path: Path) -> bool:
        """The files of a user's stand-in are Terraform, but no root."""
        among_policies = any(map(path.is_relative_to, self.policy_folders))
        is_stand_in = among_policies and any(os.path.exists(folder / MANIFEST) for folder in (path, path.parent))
        return is_stand_in or self.exclusion(path) is not None

    @cached_property
    def _named(self) -> list[Path]:
        return [Path(os.path.realpath(path)) for path in self.options.paths if os.path.isdir(path)]

    def judge(self, target: Target, overlay: Mapping[Path, bytes] | None = None) -> Judged:
        """With an overlay, as if those files held those bytes."""
        loader = Loader(Reader(overlay), self._stand_ins, self.roots.scanned) if overlay else self.loader
        with Allowance():
            return self.judge_stack(target, *loader.load(target.directory, target.variables))

    def judge_stack(self, target: Target, stack: Stack, problems: list[Problem]) -> Judged:
        subjects = Subjects(stack, self.catalogue.library, target.ephemeral, kept_patterns(stack, target.keep))
        return Judged(target, stack, detect(self.policies, subjects, problems), problems)
