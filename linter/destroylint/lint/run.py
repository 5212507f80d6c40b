"""A check from start to end."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from destroylint.files.system import FileSystem
from destroylint.findings.severity import severity
from destroylint.fix.safety.surroundings import Held, Surroundings
from destroylint.hcl.limits import RootWork
from destroylint.lint.assembly import assemble, update_baseline
from destroylint.lint.baseline import Baseline
from destroylint.lint.checking import Caused, Checked, Checker, Since
from destroylint.lint.ignores import IgnoreFilter
from destroylint.lint.renames import Renames, renames_in
from destroylint.lint.states import check_states
from destroylint.policy.engine import Match
from destroylint.project.memory import rare_collection
from destroylint.project.options import Options, Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.check import Problem, Report, at_least
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME, find_settings

if TYPE_CHECKING:
    from destroylint.fix.rounds import Fixed, Start

_ROOTS_THAT_PAY_FOR_A_WORKER = 40
_MOST_WORKERS = 8

# Yields the roots that it is given, and can show how far the run has come.
Tracker: TypeAlias = Callable[[Sequence[Root]], Iterable[Root]]


def run_check(
    options: Options,
    track: Tracker = iter,
    say: Callable[[str], None] = lambda _: None,
    problems: Iterable[Problem] = (),
) -> Report:
    """`say` is given the remarks that are no part of the report. `problems` are those of fixing."""
    project, baseline = _prepare(options)
    with deep_recursion(), rare_collection():
        roots = [] if options.plan else project.find_roots()
        checker = Checker(project, {root.directory for root in roots})
        checks, since = _check_plan(checker) if options.plan else _check_code(checker, roots, track)
        if baseline and options.update_baseline:
            added, removed = update_baseline(checker, checks, baseline)
            say(f"Baseline entries added: {added:,}, removed: {removed:,}.")
        return assemble(checker, checks, baseline, problems, since)


def find_fixes(options: Options, staying_in: Callable[[Project, Sequence[Root]], Held], *, unsafe: bool) -> Fixed:
    """For the findings that a check would report. Nothing is written yet. `staying_in` asks `teardown`."""
    from destroylint.fix.rounds import Fixer

    project, baseline = _prepare(options)

    def is_reported(match: Match, root: Root, renames: Renames) -> bool:
        rule, address = match.policy.id, match.reported.declaration.user_address
        if baseline and baseline.accepting(root.directory, rule, address, renames):
            return False
        return at_least(severity(match, root.settings), options.min_severity)

    def reported(root: Root, files: FileSystem) -> EvaluatedRoot:
        evaluated = checker.evaluate(root, files)
        standing, renames = IgnoreFilter(project, evaluated).standing, renames_in(evaluated.stack)
        return evaluated._replace(matches=[each for each in standing if is_reported(each, root, renames)])

    with deep_recursion():
        roots = project.find_roots()
        checker = Checker(project, {root.directory for root in roots})
        start = _moves(checker, roots, options.base, unsafe) if options.base else None
        fixed = Fixer(reported, checker.surroundings, unsafe=unsafe).run(roots, start=start)
        if not fixed.endangered:
            return fixed
        # This reads the whole repository, so it waits until a fix is about to weaken or disturb something.
        held = staying_in(Project(options, find_settings(Path.cwd(), options.settings)), fixed.endangered)
        surroundings = Surroundings(project, checker.directories, held=held)
        return Fixer(reported, surroundings, unsafe=unsafe).run(roots, fixed, start)


def _moves(checker: Checker, roots: Sequence[Root], revision: str, unsafe: bool) -> Start:
    from destroylint.lint.moves import make_moves
    from destroylint.project.base.pairs import find_pairs
    from destroylint.project.base.revision import Base

    base = Base(checker.project, revision)
    return make_moves(checker, base, find_pairs(base, roots), unsafe=unsafe)


def _prepare(options: Options) -> tuple[Project, Baseline | None]:
    settings = find_settings(Path.cwd(), options.settings)
    path = options.baseline or settings.baseline
    if options.update_baseline and not path:
        raise UsageError(f"--update-baseline needs --baseline F, or `baseline: F` in {FILE_NAME}")
    project = Project(replace(options, may_guess=not options.plan), settings)
    return project, Baseline(path, may_be_new=options.update_baseline) if path else None


def _check_plan(checker: Checker) -> tuple[list[Checked], Since]:
    from destroylint.project.plans import evaluate_plan

    project = checker.project
    plan, revision = project.options.plan, project.options.base
    with RootWork():
        evaluated = evaluate_plan(project, checker.policies_of, None if plan == "-" else plan)
        if not revision:
            return [checker.check_evaluated(evaluated)], Since()
        from destroylint.lint.base import check_plan_since
        from destroylint.project.base.revision import Base

        check, since = check_plan_since(checker, Base(project, revision), evaluated)
        return [check], since


def _check_code(checker: Checker, roots: Sequence[Root], track: Tracker) -> tuple[list[Checked], Since]:
    comparer, pairs = None, []
    if checker.project.options.base:
        from destroylint.lint.base import Comparer
        from destroylint.project.base.pairs import find_pairs

        comparer = Comparer(checker)
        pairs = find_pairs(comparer.base, roots)
    by_root = {pair.new: pair for pair in pairs}
    tasks = [(root, by_root.get(root)) for root in roots]
    results: Iterator[tuple[Checked, Caused | None]] = (
        (checker.check(root), comparer.compare(pair) if comparer and pair else None) for root, pair in tasks
    )
    workers = checker.project.options.workers or min(
        len(roots) // _ROOTS_THAT_PAY_FOR_A_WORKER, _cores(), _MOST_WORKERS
    )
    if min(workers, len(roots)) > 1:
        from destroylint.lint.workers import check_in_workers

        results = check_in_workers(checker, tasks, workers)
    done = list(zip(track(roots), results, strict=True))
    checks = check_states(checker, [check for _, (check, _) in done])
    caused = {by_root[root]: each for root, (_, each) in done if each is not None and root in by_root}
    return checks, comparer.finish(pairs, caused, checks) if comparer else Since()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
