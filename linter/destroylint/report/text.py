"""The report for a terminal. What matters most comes last, next to the prompt, where it cannot scroll away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from destroylint.report.diagnostic import diagnostic, likeness, places
from destroylint.report.escaping import one_line, printable
from destroylint.report.merging import Merged, merge
from destroylint.report.summary import ignored_line, ignored_rules, incomplete, listed_problems, summary
from destroylint.report.terminal import Screen, display_width, join_blocks
from destroylint.report.unseen import all_unseen, in_brief
from destroylint.report.wording import fix_flags, position, problem_position
from destroylint.results.check import SEVERITIES, Problem, Report

_MANY_OF_A_RULE = 6
_SHOWN_IN_FULL = 3
_WORTH_A_BASELINE = 20


def render(
    report: Report,
    *,
    colour: bool,
    width: int,
    show_ignored: bool = False,
    show_notes: bool = False,
    show_unseen: bool = False,
    in_full: bool = False,
) -> str:
    """`in_full` folds and shortens nothing."""
    screen = Screen(colour, width)
    merged = merge(report.findings)
    caused = [each for each in merged if each.finding.action]
    usual = [each for each in merged if not each.finding.action]
    notes_fail = report.exit_code == 1 and all(each.finding.severity == "note" for each in merged)
    folded = [] if show_notes or in_full or notes_fail else [each for each in usual if each.finding.severity == "note"]
    listed = [each for each in usual if not folded or each.finding.severity != "note"]
    source = "plan" if report.coverage.plan else "change"
    return join_blocks(
        [
            _ignored(report, screen) if show_ignored else [],
            _folded(folded, screen),
            problem_lines(report.problems, "warning", screen),
            *(_all_unseen(report, screen) if show_unseen else [unseen_lines(report, screen)]),
            *_diagnostics(listed, screen, in_full),
            [screen.paint(f"Caused by this {source}:", "bold")] if caused else [],
            *_diagnostics(caused, screen, in_full),
            problem_lines(report.problems, "error", screen),
            _closing(report, merged, screen) + _next_steps(caused + listed, report.coverage.base, screen),
        ]
    )


def problem_lines(problems: Iterable[Problem], severity: str, screen: Screen) -> list[str]:
    lines = []
    for problem in listed_problems(problems, severity):
        place = printable(problem_position(problem))
        lead = f"{place}: " if place else ""
        # Filler stands for the opening, so that a path is never broken at a space.
        room = display_width(f"{lead}{severity}:")
        first, *rest = screen.wrap(f"{'_' * room} {one_line(problem.message)}", len("  "))
        lines += [f"{lead}{screen.paint(severity, severity)}:{first[room:]}", *(f"  {line}" for line in rest)]
    return lines


def _ignored(report: Report, screen: Screen) -> list[str]:
    lines = screen.wrap(rules) if (rules := ignored_rules(report.coverage)) else []
    for each in report.ignored:
        title = screen.paint(f"ignored[{printable(each.finding.rule)}]", "dim")
        lines.append(f"{printable(position(each.finding.location))}: {title}: {one_line(ignored_line(each))}")
    return lines


def _folded(notes: Sequence[Merged], screen: Screen) -> list[str]:
    totals = sorted(Counter(each.finding.rule for each in notes).items(), key=lambda entry: (-entry[1], entry[0]))
    if not totals:
        return []
    digits = len(f"{totals[0][1]:,}")
    rows = (f"  {number:>{digits},} {printable(rule)}" for rule, number in totals)
    return [f"{screen.paint('Notes', 'note')} (--show-notes lists them):", *rows]


def unseen_lines(report: Report, screen: Screen, lister: str = "--show-unseen") -> list[str]:
    lines = [line for statement in in_brief(report) for line in _item(statement, screen)]
    return lines and [f"{screen.paint('Not seen', 'bold')} ({lister} lists it all):", *lines]


def _all_unseen(report: Report, screen: Screen) -> Iterator[list[str]]:
    by_remedy: dict[str, list[str]] = {}
    for each in all_unseen(report):
        place = ":".join(str(part) for part in (each.file, each.line) if part)
        root = f", in {each.undecided.root}" if each.undecided and each.undecided.root != "." else ""
        by_remedy.setdefault(each.remedy, []).extend(_item(f"{place and f'{place}: '}{each.message}{root}", screen))
    for remedy, lines in by_remedy.items():
        yield [*(screen.paint(line, "bold") for line in screen.wrap(f"Not seen. {remedy}")), *lines]
    sources = [line for source in report.coverage.stand_ins for line in _item(source, screen)]
    yield sources and [
        screen.paint("Seen only through a stand-in. Run `terraform get` for the source.", "bold"),
        *sources,
    ]


def _item(text: str, screen: Screen) -> list[str]:
    first, *rest = screen.wrap(" ".join(text.split()), len("  - "))
    return [f"  - {first}", *(f"    {line}" for line in rest)]


def _diagnostics(merged: Sequence[Merged], screen: Screen, in_full: bool) -> Iterator[list[str]]:
    """The least severe first, and those of a rule together."""
    by_rule: dict[tuple[str, str], dict[object, list[Merged]]] = {}
    for each in sorted(merged, key=lambda each: SEVERITIES.index(each.finding.severity)):
        groups = by_rule.setdefault((each.finding.severity, each.finding.rule), {})
        groups.setdefault(len(groups) if in_full else likeness(each.finding), []).append(each)
    for (severity, rule), groups in by_rule.items():
        alike = list(groups.values())
        is_cut = len(alike) > _MANY_OF_A_RULE and severity == "warning" and not (in_full or alike[0][0].finding.action)
        yield from (diagnostic(group, screen) for group in alike[: _SHOWN_IN_FULL if is_cut else None])
        if is_cut:
            rest = [each for group in alike[_SHOWN_IN_FULL:] for each in group]
            title = screen.paint(f"warning[{printable(rule)}]", "warning")
            yield [f"{title}: {len(rest):,} more, which --select shows", *places(rest, screen, 2)]


def _closing(report: Report, merged: Sequence[Merged], screen: Screen) -> list[str]:
    verdict, *details = summary(report, merged, with_unseen=False)
    is_clean = not (merged or report.problems or report.coverage.undecided)
    lines = [screen.paint(line, "good" if is_clean else "bold") for line in screen.wrap(verdict)]
    for detail in details:
        style = "error" if detail == incomplete(report.problems) else "dim"
        lines += [screen.paint(line, style) for line in screen.wrap(detail)]
    return lines


def _next_steps(shown: Sequence[Merged], base: str | None, screen: Screen) -> list[str]:
    if not shown:
        return []
    totals = Counter(fix_flags(each.finding.fix) for each in shown)
    offers = [f"{number:,} with {flags}" for flags, number in sorted(totals.items()) if flags]
    steps = [f"Fixable: {', and another '.join(offers)}."] if offers else []
    # The hook finds its base by itself, and a plain `check --fix` would not see the change.
    if base and (needed := max((fix_flags(each.finding.fix) for each in shown if each.finding.action), default="")):
        steps.append(f"Run: destroylint check --base {base[:8]} {needed}")
    if sum(each.finding.severity != "note" and not each.finding.action for each in shown) >= _WORTH_A_BASELINE:
        steps.append("To accept these and fail only on new ones: --baseline FILE --update-baseline")
    lines = [line for step in steps for line in screen.wrap(step)]
    return [*lines, f"More: destroylint explain {printable(shown[0].finding.rule)}"]
