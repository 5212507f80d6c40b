"""A check from start to end."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from destroylint.errors import UsageError
from destroylint.hcl.limits import Allowance
from destroylint.paths import display_path
from destroylint.policy.engine import Detection
from destroylint.results import Report, at_least
from destroylint.scan.assembly import assemble, update_baseline
from destroylint.scan.baseline import Baseline
from destroylint.scan.checking import Checked, Sieve, check_judged
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.memory import rare_collection
from destroylint.scan.options import Options, Target
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.series import Series
from destroylint.scan.states.checking import check_states
from destroylint.settings import FILE_NAME, find_settings, passed_over

if TYPE_CHECKING:
    from destroylint.scan.fixing import Fixed

_TARGETS_THAT_PAY_FOR_A_WORKER = 40
_MOST_WORKERS = 8

# Yields the targets that it is given, and can show how far the run has come.
Tracker: TypeAlias = Callable[[Sequence[Target]], Iterable[Target]]


def run_check(options: Options, track: Tracker = iter, say: Callable[[str], None] = lambda _: None) -> Report:
    """`say` is given the remarks that are no part of the report."""
    linter, baseline = _prepare(options)
    for path in () if options.settings else map(display_path, passed_over(options.paths, linter.settings.path)):
        say(f"{path} is not read, as settings are found from the working directory. To use it: --settings {path}")
    with deep_recursion(), rare_collection():
        checks = _check_all(linter, track)
        if baseline and options.update_baseline:
            added, removed = update_baseline(linter, checks, baseline)
            say(f"Baseline entries added: {added:,}, removed: {removed:,}.")
        return assemble(linter, checks, baseline)


def find_fixes(options: Options, *, unsafe: bool) -> Fixed:
    """For the findings that a check would report. Nothing is written yet."""
    from destroylint.scan.fixing import fix_targets

    linter, baseline = _prepare(options)

    def is_reported(detection: Detection, root: Path) -> bool:
        rule, address = detection.policy.id, detection.reported.declaration.user_address
        if baseline and baseline.key(root, rule, address) in baseline.entries:
            return False
        return at_least(linter.severities.get(rule, detection.severity), options.min_severity)

    def wanted(judged: Judged) -> Judged:
        standing = Sieve(linter, judged).standing
        return judged._replace(detections=[each for each in standing if is_reported(each, judged.stack.directory)])

    with deep_recursion():
        return fix_targets(linter, linter.find_targets(), unsafe=unsafe, wanted=wanted)


def _prepare(options: Options) -> tuple[Linter, Baseline | None]:
    settings = find_settings(Path.cwd(), options.settings)
    path = options.baseline or settings.baseline
    if options.update_baseline and not path:
        raise UsageError(f"--update-baseline needs --baseline F, or `baseline: F` in {FILE_NAME}")
    return Linter(options, settings), Baseline(path, may_be_new=options.update_baseline) if path else None


def _check_all(linter: Linter, track: Tracker) -> list[Checked]:
    if plan := linter.options.plan:
        from destroylint.scan.plans import judge_plan

        with Allowance():
            return [check_judged(linter, judge_plan(linter, None if plan == "-" else plan))]
    targets = linter.find_targets()
    return check_states(linter, [check for _, check in zip(track(targets), _checks(linter, targets), strict=True)])


def _checks(linter: Linter, targets: Sequence[Target]) -> Iterator[Checked]:
    workers = linter.options.workers or min(len(targets) // _TARGETS_THAT_PAY_FOR_A_WORKER, _cores(), _MOST_WORKERS)
    if min(workers, len(targets)) <= 1:
        return map(Series(linter).check, targets)
    from destroylint.scan.workers import check_in_workers

    return check_in_workers(linter, targets, workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
