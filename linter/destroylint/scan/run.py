"""A check from start to end."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from destroylint.results import Coverage, Report, at_least
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Options
from destroylint.scan.outcome import Outcome, outcome_of
from destroylint.scan.recursion import deep_recursion
from destroylint.settings import find_settings

if TYPE_CHECKING:
    from destroylint.scan.fixing import Fixed


def run_check(options: Options) -> Report:
    linter = Linter(options, find_settings(Path.cwd()))
    with deep_recursion():
        if options.plan:
            from destroylint.scan.plans import judge_plan

            return assemble(linter, [outcome_of(judge_plan(linter, None if options.plan == "-" else options.plan))])
        return assemble(linter, [outcome_of(linter.judge(target)) for target in linter.find_targets()])


def find_fixes(options: Options, *, unsafe: bool) -> Fixed:
    from destroylint.scan.fixing import fix_targets

    linter = Linter(options, find_settings(Path.cwd()))

    def wanted(judged: Judged) -> Judged:
        return judged._replace(detections=[d for d in judged.detections if at_least(d.severity, options.min_severity)])

    with deep_recursion():
        return fix_targets(linter, linter.find_targets(), unsafe=unsafe, wanted=wanted)


def assemble(linter: Linter, outcomes: Sequence[Outcome]) -> Report:
    options = linter.options
    found = [finding for outcome in outcomes for finding in outcome.findings]
    found.sort(key=lambda finding: (finding.root, finding.file, finding.line, finding.rule, finding.address))
    findings = tuple(finding for finding in found if at_least(finding.severity, options.min_severity))
    problems = tuple(dict.fromkeys([*linter.problems, *(p for outcome in outcomes for p in outcome.problems)]))
    failing = options.fail_on != "never" and any(at_least(f.severity, options.fail_on) for f in findings)
    coverage = Coverage(
        roots=len(outcomes),
        files=len(set().union(*(outcome.files for outcome in outcomes))),
        resources=sum(outcome.resources for outcome in outcomes),
        rules=len(linter.policies),
        stand_ins=tuple(sorted(set().union(*(outcome.stand_ins for outcome in outcomes)))),
        unknown_variables=sum(outcome.unknown_variables for outcome in outcomes),
        hidden=len(found) - len(findings),
    )
    rules = tuple(linter.catalogue.policies[name].rule for name in sorted({finding.rule for finding in findings}))
    incomplete = any(problem.severity == "error" for problem in problems)
    return Report(findings, problems, rules, coverage, 2 if incomplete else int(failing))
