"""The policies and settings of one run, ready to judge roots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.load.reader import Reader
from destroylint.load.roots import find_roots
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import StandIns
from destroylint.paths import builtin_policies, display_path
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.engine import Detection, detect
from destroylint.policy.subjects import Subjects
from destroylint.results import Problem
from destroylint.scan.options import Options, Target
from destroylint.settings import Settings
from destroylint.stack.stack import Stack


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
        self.catalogue = Catalogue(options.policies)
        self.policies = self.catalogue.select(options.select, options.ignore)
        self.problems = [Problem("error", display_path(e.path), e.line, e.reason) for e in self.catalogue.errors]
        self._stand_ins = StandIns([builtin_policies() / "modules", *options.policies])
        self._scanned: Sequence[Path] = ()
        self.loader = Loader(Reader(), self._stand_ins)

    def find_targets(self) -> list[Target]:
        """What could not be found or listed is added to `problems`."""
        roots = find_roots(self.options.paths, self.loader.reader, deleted=self.options.deleted)
        self.problems += roots.problems
        self._scanned = roots.scanned
        self.loader = Loader(self.loader.reader, self._stand_ins, roots.scanned)
        return [target for directory in roots.directories for target in self.targets_of(directory)]

    def targets_of(self, directory: Path) -> list[Target]:
        return [Target(directory, self.options.variables, self.options.ephemeral, self.settings.keep)]

    def judge(self, target: Target, overlay: Mapping[Path, bytes] | None = None) -> Judged:
        """With an overlay, as if those files held those bytes."""
        loader = Loader(Reader(overlay), self._stand_ins, self._scanned) if overlay else self.loader
        return self.judge_stack(target, *loader.load(target.directory, target.variables))

    def judge_stack(self, target: Target, stack: Stack, problems: list[Problem]) -> Judged:
        subjects = Subjects(stack, self.catalogue.library, target.ephemeral, target.keep)
        return Judged(target, stack, detect(self.policies, subjects, problems), problems)
