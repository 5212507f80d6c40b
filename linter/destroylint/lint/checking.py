"""One root checked, with what the user has accepted set apart. The result is plain data, for any process."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.findings.changes import worst_of_each
from destroylint.findings.severity import severity
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.hcl.limits import RootWork
from destroylint.lint.ignores import IgnoredRule, IgnoreFilter, ignored_rules
from destroylint.lint.outcome import Outcome, outcome_of
from destroylint.lint.renames import renames_in
from destroylint.lint.selection import Selection, check_rule_names, joined, select_rules
from destroylint.lint.unseen import Sight, sight_of
from destroylint.policy.policy import Policy
from destroylint.project.memory import collect_finished_roots
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Finding, Ignored, Problem
from destroylint.results.errors import UsageError
from destroylint.settings.root import RootSettings
from destroylint.states.summarising import summarise
from destroylint.states.summary import StateSummary

if TYPE_CHECKING:
    from destroylint.fix.moves.wishes import Wanted

ROOTS_THAT_SHARE_FILES = 20

_Result = TypeVar("_Result")


class Checked(NamedTuple):
    root: Path
    outcome: Outcome
    ignored: list[Ignored]
    written: set[IgnoredRule]
    used: set[IgnoredRule]
    unread_calls: tuple[str, ...]  # addresses
    state: StateSummary | None = None
    undecided_rules: frozenset[str] = frozenset()  # they need roots that were not checked
    settings: RootSettings = RootSettings()
    sight: Sight = Sight()
    renames: Mapping[str, Sequence[str]] = {}  # see `renames_in`


class Caused(NamedTuple):
    """What the change since a base revision does to one root."""

    findings: Sequence[Finding] = ()
    ignored: Sequence[Ignored] = ()
    problems: Sequence[Problem] = ()
    used: frozenset[IgnoredRule] = frozenset()
    is_failing: bool = False
    moves: Mapping[str, str] = {}  # from a block's address at the base to today's
    wanted: Wanted | None = None  # the `moved` blocks that its findings ask for


class Since(NamedTuple):
    """What a base revision adds to a run."""

    caused: Sequence[Caused] = ()
    is_old: Callable[[Checked, Finding], bool] = lambda *_: False  # whether `--only-new` leaves a finding out
    commit: str | None = None
    roots: int = 0  # that were compared
    strict: Collection[Problem] = ()  # the problems of roots for which either revision has `fail_on_unread`
    moves: Mapping[Path, Mapping[str, str]] = {}  # those of each root's `Caused`


class Checker:
    """Checks the roots of one run, so that none can stop the rest or stay in memory."""

    def __init__(self, project: Project, directories: Collection[Path] = ()) -> None:
        self.project = project
        self.directories = directories
        self.surroundings = Surroundings(project, directories)
        self._selections: dict[object, Selection] = {}
        self._count = 0
        project.read_settings_of(directories)
        check_rule_names(project)

    @cached_property
    def selection(self) -> Selection:
        """Of the run as a whole: the rules that run for any of its roots."""
        roots = (root for directory in self.directories for root in self.project.roots_of(directory))
        each = [root.settings for root in roots] or [self.project.settings.for_root(Path.cwd(), "")]
        return joined(map(self.selection_for, each))

    def selection_for(self, settings: RootSettings) -> Selection:
        if (key := (settings.select, settings.ignore, settings.policies)) not in self._selections:
            self._selections[key] = select_rules(self.project, settings)
        return self._selections[key]

    def policies_of(self, root: Root) -> list[Policy]:
        return self.selection_for(root.settings).policies

    def rules_run(self, check: Checked) -> frozenset[str]:
        return self.selection_for(check.settings).ids

    def evaluate(self, root: Root, files: FileSystem | None = None) -> EvaluatedRoot:
        return self.project.evaluate(root, self.policies_of(root), files, may_assume=True)

    def check(self, root: Root) -> Checked:
        if self._count and self._count % ROOTS_THAT_SHARE_FILES == 0 and self.project.loader.reader.trim():
            gc.collect()
        self._count += 1
        collect_finished_roots()

        def failed(reason: str) -> Checked:
            self._release_everything()
            return unchecked(root, reason)

        return guarded(lambda: self._check(root), failed)

    def check_evaluated(self, evaluated: EvaluatedRoot) -> Checked:
        ignores = IgnoreFilter(self.project, evaluated)
        standing = worst_of_each(
            ignores.standing, ignores.excused, lambda each: severity(each, evaluated.root.settings)
        )
        sight = sight_of(self.project, evaluated)
        outcome = outcome_of(evaluated._replace(matches=standing), self.surroundings)
        ignored = (
            outcome_of(evaluated._replace(matches=ignores.excused), self.surroundings).findings
            if ignores.excused
            else []
        )
        return Checked(
            root=evaluated.stack.directory,
            outcome=outcome._replace(problems=[*outcome.problems, *sight.problems, *ignores.mistakes()]),
            ignored=[Ignored(finding, *ignores.sources[finding.rule, finding.address]) for finding in ignored],
            written={each for comment in ignores.comments for each in ignored_rules(comment)},
            used=ignores.used,
            unread_calls=tuple(module.address for module in evaluated.stack.modules if module.provenance == "unread"),
            settings=evaluated.root.settings,
            sight=sight,
            renames=renames_in(evaluated.stack),
        )

    def _check(self, root: Root) -> Checked:
        with RootWork():
            evaluated = self.evaluate(root)
            checked = self.check_evaluated(evaluated)
            return checked._replace(state=summarise(root, evaluated.stack, self.project.catalogue.library))

    def _release_everything(self) -> None:
        self.project.loader.reader.clear()
        gc.collect()


def guarded(work: Callable[[], _Result], failed: Callable[[str], _Result]) -> _Result:
    """What goes wrong in one root does not stop the others."""
    try:
        return work()
    except UsageError:
        raise
    except MemoryError:
        reason = "there was not enough memory"
    except OSError as error:
        reason = error.strerror or type(error).__name__
    except Exception as error:
        if os.environ.get("DESTROYLINT_DEBUG"):
            raise
        # The exception's own text could quote a value.
        reason = f"a bug stopped it ({type(error).__name__}). Set DESTROYLINT_DEBUG=1 for a traceback"
    return failed(reason)


def unchecked(root: Root, reason: str) -> Checked:
    problem = Problem("error", display_path(root.directory), None, f"this root was not checked: {reason}")
    return Checked(root.directory, Outcome([], [problem], set(), set(), 0), [], set(), set(), ())
