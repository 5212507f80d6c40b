"""The report for a terminal. The worst comes last, next to the prompt, where it cannot scroll away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from destroylint.report.escaping import one_line, printable
from destroylint.report.merging import Merged, merge
from destroylint.report.snippet import Gutter
from destroylint.report.summary import ignored_line, ignored_rules, incomplete, listed_problems, summary
from destroylint.report.terminal import Screen, join_blocks
from destroylint.report.wording import (
    about,
    first_sentence,
    fix_flags,
    fix_terms,
    listing,
    position,
    problem_position,
    related_label,
)
from destroylint.results.check import Problem, Report

_MANY_NOTES = 10
_PLACES_IN_A_GROUP = 2
_MANY_OF_A_RULE = 10
_SHOWN_IN_FULL = 3
_WORTH_A_BASELINE = 20


def render(report: Report, *, colour: bool, width: int, show_ignored: bool = False) -> str:
    screen = Screen(colour, width)
    merged = merge(report.findings)
    notes, warnings, errors = (
        [each for each in merged if each.finding.severity == severity] for severity in ("note", "warning", "error")
    )
    # A lone rule is never shortened, so that --select RULE lists its findings in full.
    several_rules = len({each.finding.rule for each in merged}) > 1
    grouped = several_rules and len(notes) > _MANY_NOTES
    repeats = _repeats(warnings) if several_rules else {}
    return join_blocks(
        [
            _ignored(report, screen) if show_ignored else [],
            _grouped_notes(notes, report, screen) if grouped else [_note(each, screen) for each in notes],
            problem_lines(report.problems, "warning", screen),
            *(_repeated(rule, group, screen) for rule, group in repeats.items()),
            *(_diagnostic(each, screen) for each in _without(warnings, repeats) + errors),
            problem_lines(report.problems, "error", screen),
            _closing(report, merged, screen),
        ]
    )


def problem_lines(problems: Iterable[Problem], severity: str, screen: Screen) -> list[str]:
    lines = []
    for problem in listed_problems(problems, severity):
        parts = (printable(problem_position(problem)), screen.paint(severity, severity), one_line(problem.message))
        lines.append(": ".join(part for part in parts if part))
    return lines


def _ignored(report: Report, screen: Screen) -> list[str]:
    lines = screen.wrap(rules) if (rules := ignored_rules(report.coverage)) else []
    for each in report.ignored:
        title = screen.paint(f"ignored[{printable(each.finding.rule)}]", "dim")
        lines.append(f"{printable(position(each.finding.location))}: {title}: {one_line(ignored_line(each))}")
    return lines


def _diagnostic(merged: Merged, screen: Screen) -> list[str]:
    finding = merged.finding
    gutter = Gutter.fitting(screen, [finding.location, *(related.location for related in finding.related)])
    title = screen.paint(f"{finding.severity}[{printable(finding.rule)}]", finding.severity)
    lines = [f"{title}: {screen.paint(printable(finding.address), 'bold')}" if finding.address else title]
    lines += gutter.snippet(finding.location, finding.label, mark="^", style=finding.severity)
    for related in dict.fromkeys(finding.related):
        lines += gutter.snippet(related.location, related_label(related), mark="-", style="bindings")
    lines.append(gutter.row())
    lines += _remark(gutter, "", finding.message)
    if merged.others:
        lines += _remark(gutter, "affects", printable(merged.others))
    return lines + _remark(gutter, f"fix ({fix_terms(finding.fix)}):", finding.fix.description)


def _remark(gutter: Gutter, heading: str, prose: str) -> list[str]:
    first, *rest = gutter.screen.wrap(f"{heading} {prose.strip()}", gutter.width)
    bold = min(len(heading), len(first))
    opening = gutter.screen.paint(first[:bold], "bold") + first[bold:]
    return [gutter.row(opening, rule="="), *(" " * gutter.width + line for line in rest)]


def _note(merged: Merged, screen: Screen) -> str:
    finding = merged.finding
    title = screen.paint(f"note[{printable(finding.rule)}]", "note")
    message = merged.with_reach(about(finding.address, first_sentence(finding.message)))
    return f"{printable(position(finding.location))}: {title}: {printable(message)}"


def _grouped_notes(notes: Sequence[Merged], report: Report, screen: Screen) -> list[str]:
    summaries = {rule.id: rule.summary for rule in report.rules}
    by_rule = _by_rule(notes)
    lines = [_note(group[0], screen) for group in by_rule.values() if len(group) == 1]
    for rule, group in sorted(by_rule.items()):
        if len(group) > 1:
            title = screen.paint(f"note[{printable(rule)}]", "note")
            gist = one_line(summaries.get(rule) or first_sentence(group[0].finding.message))
            places = listing([position(note.finding.location) for note in group], _PLACES_IN_A_GROUP)
            lines += [f"{title}: {gist}", screen.paint(f"  at {printable(places)}", "dim")]
    if any(len(group) > _PLACES_IN_A_GROUP for group in by_rule.values()):
        lines.append(screen.paint("Notes are grouped by rule; --select RULE lists each one.", "dim"))
    return lines


def _repeats(warnings: Sequence[Merged]) -> dict[str, list[Merged]]:
    """For each rule with many warnings, all but the first few, which say the same in full."""
    return {rule: group[_SHOWN_IN_FULL:] for rule, group in _by_rule(warnings).items() if len(group) > _MANY_OF_A_RULE}


def _without(warnings: Sequence[Merged], repeats: dict[str, list[Merged]]) -> list[Merged]:
    listed = {id(each) for group in repeats.values() for each in group}
    return [each for each in warnings if id(each) not in listed]


def _repeated(rule: str, group: Sequence[Merged], screen: Screen) -> list[str]:
    title = screen.paint(f"warning[{printable(rule)}]", "warning")
    places = (f"  {position(each.finding.location)}: {each.with_reach(each.finding.address)}" for each in group)
    return [f"{title}: {len(group):,} more like those below", *map(printable, places)]


def _by_rule(merged: Iterable[Merged]) -> dict[str, list[Merged]]:
    groups: dict[str, list[Merged]] = {}
    for each in merged:
        groups.setdefault(each.finding.rule, []).append(each)
    return groups


def _closing(report: Report, merged: Sequence[Merged], screen: Screen) -> list[str]:
    headline, *limits = summary(report, merged)
    if not merged and not report.problems:
        return [screen.paint(headline, "good"), *(screen.paint(printable(limit), "dim") for limit in limits)]
    lines = [screen.paint(line, "bold") for line in screen.wrap(headline)]
    for limit in limits:
        style = "error" if limit == incomplete(report.problems) else "dim"
        lines += [screen.paint(line, style) for line in screen.wrap(printable(limit))]
    return lines + _next_steps(merged) if merged else lines


def _next_steps(merged: Sequence[Merged]) -> list[str]:
    totals = Counter(fix_flags(each.finding.fix) for each in merged)
    offers = [f"{number:,} with {flags}" for flags, number in sorted(totals.items()) if flags]
    explain = f"To learn more, run `destroylint explain {printable(merged[0].finding.rule)}`."
    steps = [f"Fixable: {', and another '.join(offers)}."] if offers else []
    if sum(each.finding.severity != "note" for each in merged) >= _WORTH_A_BASELINE:
        steps.append("To accept these and fail only on new findings, add `--baseline FILE --update-baseline`.")
    return [*steps, explain]
