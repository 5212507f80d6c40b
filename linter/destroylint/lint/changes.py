"""The findings that the change since a base revision causes. The change cannot loosen the settings for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from destroylint.files.paths import display_path
from destroylint.findings.changes import worst_of_each
from destroylint.findings.findings import merge, position
from destroylint.findings.severity import severity
from destroylint.hcl.source import Span
from destroylint.lint.checking import Caused, Checker, guarded
from destroylint.lint.comments import Comment, comments_about, comments_inside, ignore_comments
from destroylint.lint.ignores import IgnoredRule, IgnoreSource
from destroylint.lint.outcome import outcome_of
from destroylint.lint.selection import Selection, fails, joined
from destroylint.policy.engine import Match
from destroylint.policy.policy import Policy
from destroylint.project.base.comparing import ComparedPair, compared
from destroylint.project.base.pairs import Pair
from destroylint.project.base.revision import Base
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import SEVERITIES, Finding, Ignored, Problem, Severity, at_least
from destroylint.results.errors import UsageError
from destroylint.settings.root import RootSettings
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack

if TYPE_CHECKING:
    from destroylint.fix.moves.wishes import Wanted


def check_change(checker: Checker, base: Base, pair: Pair, planned: Stack | None = None) -> Caused:
    def work() -> Caused:
        with compared(base, pair) as result:
            return ChangeCheck(checker, base, result).caused(planned)

    return guarded(work, lambda reason: Caused(problems=[not_compared(pair, reason)]))


def not_compared(pair: Pair, reason: str) -> Problem:
    return Problem("error", display_path(pair.directory), None, f"this root was not compared: {reason}")


class ChangeCheck:
    def __init__(self, checker: Checker, base: Base, result: ComparedPair) -> None:
        self._checker, self._base, self._result = checker, base, result
        pair = result.pair
        today = (pair.new or next(iter(base.now.roots_of(pair.directory)), pair.old)).settings
        self._settings = [today, *([pair.old.settings] if base.has_settings else [])]
        self._used: set[IgnoredRule] = set()
        self._sources: dict[tuple[str, str], IgnoreSource] = {}

    @property
    def policies(self) -> list[Policy]:
        return joined(map(self._selection, self._settings)).policies

    def sorted_out(self, matches: Sequence[Match]) -> tuple[list[Match], list[Match]]:
        """Those that stand, and those that the user accepts."""
        standing, excused = [], []
        for match in matches:
            if source := self._source(match):
                excused.append(match)
                self._sources.setdefault((match.policy.id, match.reported.declaration.user_address), source)
            else:
                standing.append(match)
        return worst_of_each(standing, excused, self._severity), excused

    def caused(self, planned: Stack | None = None) -> Caused:
        result = self._result
        evaluated = EvaluatedRoot(result.root, planned or result.now, result.matches(self.policies, planned), [])
        problems = [each for each in result.problems if not planned or each.severity == "error"]
        standing, excused = self.sorted_out(evaluated.matches)
        findings, accepted = (
            list(self._findings(evaluated._replace(matches=each), problems)) for each in (standing, excused)
        )
        options = self._checker.project.options
        return Caused(
            findings,
            [Ignored(finding, *self._sources[finding.rule, finding.address]) for finding in accepted],
            problems,
            frozenset(self._used),
            any(fails(finding.severity, options, each) for finding in findings for each in self._settings),
            dict(_new_addresses(result.changes)),
            None if planned else self._wanted(standing, excused),
        )

    def _wanted(self, standing: Sequence[Match], excused: Sequence[Match]) -> Wanted | None:
        least = self._checker.project.options.min_severity
        asking = [each for each in standing if each.asks_for_move and at_least(self._severity(each), least)]
        if not asking:
            return None
        from destroylint.fix.moves.wishes import wanted_by  # late: most changes rename nothing

        ignored = [each for each in excused if each.asks_for_move]
        return wanted_by(self._result, asking, ignored, self._base.files.changed)

    def _findings(self, evaluated: EvaluatedRoot, problems: list[Problem]) -> Iterator[Finding]:
        if not evaluated.matches:
            return
        outcome = outcome_of(evaluated._replace(problems=[]), self._checker.surroundings)
        problems += (each for each in outcome.problems if each.severity == "error")
        levels = {
            (g[0].policy.id, g[0].reported.declaration.user_address): self._severity(g[0])
            for g in merge(evaluated.matches)
        }
        root = display_path(self._result.pair.directory)
        yield from (replace(each, root=root, severity=levels[each.rule, each.address]) for each in outcome.findings)

    def _severity(self, match: Match) -> Severity:
        return max((severity(match, each) for each in self._settings), key=SEVERITIES.index)

    def _selection(self, settings: RootSettings) -> Selection:
        with suppress(UsageError):  # the base may name a rule that is gone
            return self._checker.selection_for(replace(settings, policies=self._settings[0].policies))
        return self._checker.selection_for(RootSettings(policies=self._settings[0].policies))

    def _source(self, match: Match) -> IgnoreSource | None:
        place, rule = position(match), match.policy.id
        needs_more = match.is_kept and match.action in DESTROYING and match.policy.rule.kind == "loss"  # allow_destroy
        if not needs_more and (
            comments := [each for each in _comments_on(match, place) if rule in each.rules and self._is_new(each)]
        ):
            self._used.update(IgnoredRule(each.place.file.path, each.place.line, rule) for each in comments)
            nearest = comments[0]
            return IgnoreSource("comment", display_path(nearest.place.file.path), nearest.place.line, nearest.reason)
        if self._base.excludes(place.file.path) and (pattern := self._base.now.exclusion(place.file.path)):
            return IgnoreSource("exclude", display_path(pattern.path), pattern.line)
        return None

    def _is_new(self, comment: Comment) -> bool:
        """Not if it only moved, with its block."""
        return self._result.lines.is_edited(comment.place) and (comment.rules, comment.reason) not in self._not_added

    @cached_property
    def _not_added(self) -> set[tuple[tuple[str, ...], str]]:
        before, now = _comments_in(self._result.base), _comments_in(self._result.now)
        return {key for key, number in before.items() if now[key] <= number}


def _new_addresses(changes: Sequence[Change[Instance]]) -> Iterator[tuple[str, str]]:
    for change in changes:
        if change.before and (new := change.after if change.to else change.created_as):
            yield change.before.declaration.user_address, new.declaration.user_address


def _comments_in(stack: Stack) -> Counter[tuple[tuple[str, ...], str]]:
    files = {file for module in stack.modules for file in module.config.files}
    return Counter((each.rules, each.reason) for file in files for each in ignore_comments(file))


def _comments_on(match: Match, place: Span) -> Iterator[Comment]:
    """In today's code: at the edit, and on the block, its `removed` block or the block that takes its place."""
    if place.end > place.start:
        yield from comments_about(place)
    change = match.change
    blocks = (change.code, change.removed, change.created_as) if change else ()
    for declaration in (each.declaration for each in blocks if each):
        if declaration.kind not in ("module", "unread"):
            yield from comments_inside(declaration.block.span)
        calls = (module.call.header for module in declaration.module.ancestry() if module.call)
        yield from (comment for anchor in (declaration.block.header, *calls) for comment in comments_about(anchor))
