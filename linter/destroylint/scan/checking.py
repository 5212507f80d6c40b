"""One target checked, with what the user has accepted set apart. The result is plain data, for any process."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from destroylint.errors import did_you_mean
from destroylint.hcl.source import Span
from destroylint.paths import display_path
from destroylint.policy.engine import Detection
from destroylint.results import Finding, Ignored, IgnoredBy, Problem
from destroylint.scan.comments import Comment, comments_about, comments_inside, ignore_comments
from destroylint.scan.findings import position
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Target
from destroylint.scan.outcome import Outcome, outcome_of
from destroylint.scan.states.summarising import summarise
from destroylint.states.summary import StateSummary


class Waiver(NamedTuple):
    """One rule in one ignore comment."""

    path: Path
    line: int
    rule: str


class Checked(NamedTuple):
    root: Path
    outcome: Outcome
    ignored: list[Ignored]
    written: set[Waiver]
    used: set[Waiver]
    unread_calls: tuple[str, ...]  # addresses
    state: StateSummary | None = None
    undecided_rules: frozenset[str] = frozenset()  # they need roots that were not checked


class _Excuse(NamedTuple):
    by: IgnoredBy
    file: str
    line: int
    reason: str = ""


def check_target(linter: Linter, target: Target) -> Checked:
    judged = linter.judge(target)
    return check_judged(linter, judged)._replace(state=summarise(target, judged.stack, linter.catalogue.library))


def check_judged(linter: Linter, judged: Judged) -> Checked:
    sieve = Sieve(linter, judged)
    outcome = outcome_of(judged._replace(detections=sieve.standing), linter.sharing)
    environments = (judged.target.environment,) if judged.target.environment else ()

    def finish(finding: Finding) -> Finding:
        severity = linter.severities.get(finding.rule, finding.severity)
        return replace(finding, severity=severity, environments=environments)

    ignored = outcome_of(judged._replace(detections=sieve.excused), linter.sharing).findings if sieve.excused else []
    return Checked(
        root=judged.stack.directory,
        outcome=outcome._replace(
            findings=list(map(finish, outcome.findings)), problems=[*outcome.problems, *sieve.mistakes()]
        ),
        ignored=[Ignored(finish(finding), *sieve.excuses[finding.rule, finding.address]) for finding in ignored],
        written={waiver for comment in sieve.comments for waiver in _waivers(comment)},
        used=sieve.used,
        unread_calls=tuple(module.address for module in judged.stack.modules if module.provenance == "unread"),
    )


class Sieve:
    """Sorts detections before they merge, so that a comment on one instance does not hide another."""

    def __init__(self, linter: Linter, judged: Judged) -> None:
        self._linter = linter
        files = dict.fromkeys(file for module in judged.stack.modules for file in module.config.files)
        self.comments = [comment for file in files for comment in ignore_comments(file)]
        self.standing: list[Detection] = []
        self.excused: list[Detection] = []
        self.excuses: dict[tuple[str, str], _Excuse] = {}  # by rule and address
        self.used: set[Waiver] = set()
        origins = (value.origin for value in judged.stack.inputs.values.values())
        self._value_files = dict.fromkeys(at.file for at in origins if isinstance(at, Span) and at.file not in files)
        self._files = files
        for detection in judged.detections:
            if excuse := self._excuse(detection):
                self.excused.append(detection)
                self.excuses.setdefault((detection.policy.id, detection.reported.declaration.user_address), excuse)
            else:
                self.standing.append(detection)

    def mistakes(self) -> Iterator[Problem]:
        catalogue = self._linter.catalogue
        for comment in (*self.comments, *(each for file in self._value_files for each in ignore_comments(file))):
            messages = [
                f"this comment ignores '{rule}', and there is no such rule.{did_you_mean(rule, catalogue.policies)}"
                for rule in comment.rules
                if rule not in catalogue.policies and not catalogue.errors
            ]
            if not comment.rules:
                messages.append("this comment ignores nothing. Write it as `destroylint: ignore[rule-id] reason`")
            if not self._linter.exclusion(comment.place.file.path):
                file, line = display_path(comment.place.file.path), comment.place.line
                yield from (Problem("warning", file, line, message, upkeep=True) for message in messages)

    def _excuse(self, detection: Detection) -> _Excuse | None:
        try:
            place = position(detection)
        except Exception:  # a fault in the policy, which is reported when its finding is made
            place = detection.reported.declaration.user_span
        if place.file not in self._files:
            self._value_files[place.file] = None
        rule = detection.policy.id
        if comments := list(_comments_on(detection, place)):
            self.used.update(Waiver(each.place.file.path, each.place.line, rule) for each in comments)
            nearest = comments[0]
            return _Excuse("comment", display_path(nearest.place.file.path), nearest.place.line, nearest.reason)
        settings = self._linter.settings
        if settings.path and (pattern := self._linter.exclusion(place.file.path)):
            return _Excuse("exclude", display_path(settings.path), pattern.line)
        return None


def _comments_on(detection: Detection, place: Span) -> Iterator[Comment]:
    declaration = detection.reported.declaration
    block = declaration.block
    calls = [module.call.header for module in declaration.module.ancestry() if module.call]
    # A call can stand for many resources, so a comment inside one keeps to its own line.
    inside = [] if declaration.kind in ("module", "unread") else comments_inside(block.span)
    around = (comment for anchor in (place, block.header, *calls) for comment in comments_about(anchor))
    return (comment for comment in (*inside, *around) if detection.policy.id in comment.rules)


def _waivers(comment: Comment) -> list[Waiver]:
    return [Waiver(comment.place.file.path, comment.place.line, rule) for rule in comment.rules]
