"""The matches that a comment or `exclude` leaves out."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.findings.findings import position
from destroylint.hcl.source import Span
from destroylint.lint.comments import Comment, comments_about, comments_inside, ignore_comments
from destroylint.policy.engine import Match
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import IgnoredBy, Problem
from destroylint.results.errors import did_you_mean


class IgnoredRule(NamedTuple):
    """One rule in one ignore comment."""

    path: Path
    line: int
    rule: str


class IgnoreSource(NamedTuple):
    by: IgnoredBy
    file: str
    line: int
    reason: str = ""


class IgnoreFilter:
    """Sorts matches before they merge, so that a comment on one instance does not hide another."""

    def __init__(self, project: Project, evaluated: EvaluatedRoot) -> None:
        self._project = project
        files = dict.fromkeys(file for module in evaluated.stack.modules for file in module.config.files)
        self.comments = [comment for file in files for comment in ignore_comments(file)]
        self.standing: list[Match] = []
        self.excused: list[Match] = []
        self.sources: dict[tuple[str, str], IgnoreSource] = {}  # by rule and address
        self.used: set[IgnoredRule] = set()
        origins = (value.origin for value in evaluated.stack.inputs.values.values())
        self._value_files = dict.fromkeys(at.file for at in origins if isinstance(at, Span) and at.file not in files)
        self._files = files
        for match in evaluated.matches:
            if source := self._source(match):
                self.excused.append(match)
                self.sources.setdefault((match.policy.id, match.reported.declaration.user_address), source)
            else:
                self.standing.append(match)

    def mistakes(self) -> Iterator[Problem]:
        catalogue = self._project.catalogue
        for comment in (*self.comments, *(each for file in self._value_files for each in ignore_comments(file))):
            messages = [
                f"this comment ignores '{rule}', and there is no such rule.{did_you_mean(rule, catalogue.policies)}"
                for rule in comment.rules
                if rule not in catalogue.policies and not catalogue.errors
            ]
            if not comment.rules:
                messages.append("this comment ignores nothing. Write it as `destroylint: ignore[rule-id] reason`")
            if not self._project.exclusion(comment.place.file.path):
                file, line = display_path(comment.place.file.path), comment.place.line
                yield from (Problem("warning", file, line, message, upkeep=True) for message in messages)

    def _source(self, match: Match) -> IgnoreSource | None:
        try:
            place = position(match)
        except Exception:  # a fault in the policy, which is reported when its finding is made
            place = match.reported.declaration.user_span
        if place.file not in self._files:
            self._value_files[place.file] = None
        rule = match.policy.id
        if comments := list(_comments_on(match, place)):
            self.used.update(IgnoredRule(each.place.file.path, each.place.line, rule) for each in comments)
            nearest = comments[0]
            return IgnoreSource("comment", display_path(nearest.place.file.path), nearest.place.line, nearest.reason)
        if pattern := self._project.exclusion(place.file.path):
            return IgnoreSource("exclude", display_path(pattern.path), pattern.line)
        return None


def _comments_on(match: Match, place: Span) -> Iterator[Comment]:
    declaration = match.reported.declaration
    block = declaration.block
    calls = [module.call.header for module in declaration.module.ancestry() if module.call]
    # A call can stand for many resources, so a comment inside one keeps to its own line.
    inside = [] if declaration.kind in ("module", "unread") else comments_inside(block.span)
    around = (comment for anchor in (place, block.header, *calls) for comment in comments_about(anchor))
    return (comment for comment in (*inside, *around) if match.policy.id in comment.rules)


def ignored_rules(comment: Comment) -> list[IgnoredRule]:
    return [IgnoredRule(comment.place.file.path, comment.place.line, rule) for rule in comment.rules]
