"""A check from start to end."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from destroylint.errors import UsageError
from destroylint.policy.engine import Detection
from destroylint.results import Report, at_least
from destroylint.scan.assembly import assemble, update_baseline
from destroylint.scan.baseline import Baseline
from destroylint.scan.checking import Checked, Sieve, check_judged, check_target
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Options, Target
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.states.checking import check_states
from destroylint.settings import FILE_NAME, find_settings

if TYPE_CHECKING:
    from destroylint.scan.fixing import Fixed

# Yields the targets that it is given, and can show how far the run has come.
Tracker: TypeAlias = Callable[[Sequence[Target]], Iterable[Target]]


def run_check(options: Options, track: Tracker = iter) -> Report:
    linter, baseline = _prepare(options)
    with deep_recursion():
        checks = _check_all(linter, track)
        if baseline and options.update_baseline:
            update_baseline(linter, checks, baseline)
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

        return [check_judged(linter, judge_plan(linter, None if plan == "-" else plan))]
    return check_states(linter, [check_target(linter, target) for target in track(linter.find_targets())])
