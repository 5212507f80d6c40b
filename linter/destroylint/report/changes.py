"""The list of changes, read like a short plan: counts first, and in each root what holds data first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import groupby

from destroylint.report.escaping import one_line, printable, to_json
from destroylint.report.json import SCHEMA_VERSION, problem_keys
from destroylint.report.markdown import code, problem_line, prose, section
from destroylint.report.repository import from_repository
from destroylint.report.summary import guessed
from destroylint.report.terminal import Screen, join_blocks
from destroylint.report.text import problem_lines
from destroylint.report.unseen import unread_modules
from destroylint.report.wording import count, listing
from destroylint.results.changes import ChangeEntry, ChangeReport

FORMATS = ("text", "json", "markdown")

_STYLES = {"delete": "error", "replace": "error", "forget": "warning", "move": "dim"}  # in the order of the list
_ALIKE_IN_FULL = 5  # of those that hold no data, and that one edit causes
_LONGEST_COMMENT = 60_000  # GitHub refuses a comment of more than 65,536 characters


def render(report: ChangeReport, format: str, *, colour: bool, width: int) -> str:
    report = replace(report, changes=tuple(sorted(report.changes, key=_place_in_list(report.changes))))
    if format == "json":
        changes, problems = list(map(asdict, report.changes)), list(map(problem_keys, report.problems))
        keys = {"schema_version": SCHEMA_VERSION, "base": report.base, "changes": changes, "problems": problems}
        return to_json({**keys, "guessed_environments": list(report.guessed_environments)})
    return _markdown(report) if format == "markdown" else _text(report, Screen(colour, width))


def _is_loss(change: ChangeEntry) -> bool:
    return bool(change.holds_data) and change.action in ("delete", "replace")


def _place_in_list(changes: Sequence[ChangeEntry]) -> Callable[[ChangeEntry], tuple[object, ...]]:
    losing = {each.root for each in changes if _is_loss(each)}
    return lambda each: (
        (each.root not in losing, each.root, each.environment or ""),
        (not _is_loss(each), not each.certain, list(_STYLES).index(each.action), each.file, each.line),
    )


def _verdict(report: ChangeReport) -> str:
    totals = Counter[str](each.action for each in report.changes if each.certain or each.action == "move")
    parts = [f"{totals[action]:,} to {action}" for action in _STYLES if totals[action]]
    doubtful = len(report.changes) - totals.total()
    parts += [f"{doubtful:,} uncertain"] if doubtful else []
    since = f"Since {report.base[:8]}"
    if not parts:
        partly = " in what could be compared" if report.problems else ""
        compared = count(report.roots, "root")
        return f"{since}: nothing is deleted, replaced, forgotten or moved{partly}. The change reaches {compared}."
    losses = sum(map(_is_loss, report.changes))
    data = f" {losses:,} of them {'holds' if losses == 1 else 'hold'} data." if losses else ""
    return f"{since}: {listing(parts, len(parts))}.{data}"


def _by_root(report: ChangeReport) -> Iterator[tuple[str, list[list[ChangeEntry]]]]:
    """Each root's title, and its changes in runs that have one cause."""
    for (root, environment), changes in groupby(report.changes, lambda each: (each.root, each.environment)):
        runs = groupby(
            changes, lambda each: (each.action, each.certain, _is_loss(each), each.reason, each.file, each.line)
        )
        yield f"{root} ({environment})" if environment else root, [list(run) for _, run in runs]


def _shown(run: list[ChangeEntry]) -> tuple[list[ChangeEntry], str]:
    if _is_loss(run[0]) or len(run) <= _ALIKE_IN_FULL + 1:
        return run, ""
    return run[:_ALIKE_IN_FULL], f"and {len(run) - _ALIKE_IN_FULL:,} more"


def _action(change: ChangeEntry) -> str:
    return change.action if change.certain or change.action == "move" else f"{change.action}?"


def _sequel(change: ChangeEntry) -> tuple[str, str]:
    if change.created_as:
        return "and create anew as", change.created_as
    return ("to" if change.action == "move" else "and move to", change.to) if change.to else ("", "")


def _text(report: ChangeReport, screen: Screen) -> str:
    blocks = [[screen.paint(line, "bold") for line in screen.wrap(_verdict(report))]]
    indent = len("  replace? ")
    for title, runs in _by_root(report):
        lines = [screen.paint(printable(title), "bold")]
        for run in runs:
            shown, more = _shown(run)
            for each in shown:
                action = screen.paint(_action(each).ljust(indent - 2), _STYLES[each.action])
                what = screen.paint(f" ({one_line(each.holds_data or '')})", "bold") if _is_loss(each) else ""
                lines.append(f"  {action}{printable(each.address)}{what} {printable(' '.join(_sequel(each)))}")
            first = run[0]
            why = "" if first.action == "move" else f"{first.file}:{first.line}: {' '.join(first.reason.split())}"
            remarks = (line for text in (more, why) if text for line in screen.wrap(text, indent))
            lines += (" " * indent + screen.paint(line, "dim") for line in remarks)
        blocks.append(lines)
    problems = (problem_lines(report.problems, severity, screen) for severity in ("warning", "error"))
    guess = screen.wrap(one_line(guessed(report.guessed_environments))) if report.guessed_environments else []
    unread = screen.wrap(modules) if (modules := unread_modules(report.problems)) else []
    return join_blocks([*blocks, guess, unread, *problems])


def _markdown(report: ChangeReport) -> str:
    path = from_repository()
    changes = tuple(replace(each, root=path(each.root), file=path(each.file)) for each in report.changes)
    problems = tuple(replace(each, file=each.file and path(each.file)) for each in report.problems)
    text = f"## What this change destroys\n\n{prose(_verdict(report))}\n"
    for part in _markdown_parts(replace(report, changes=changes, problems=problems)):
        if len(text) + len(part) > _LONGEST_COMMENT:
            return f"{text}\n**The rest is left out, to fit a comment.** `--format json` has everything.\n"
        text += part
    return text


def _markdown_parts(report: ChangeReport) -> Iterator[str]:
    """In pieces after any of which it can be cut. What went unread comes first, so that it never is."""
    yield from _problems(report, "error", "Not compared")
    yield f"\n{prose(guessed(report.guessed_environments))}\n" if report.guessed_environments else ""
    for root, runs in _by_root(report):
        yield f"\n### {code(root)}\n\n"
        for run in runs:
            shown, more = _shown(run)
            yield from map(_markdown_entry, shown)
            yield f"- {more}\n" if more else ""
    yield from _problems(report, "warning", "Compared in part")


def _problems(report: ChangeReport, severity: str, title: str) -> Iterator[str]:
    return section(title, [problem_line(each) for each in report.problems if each.severity == severity])


def _markdown_entry(change: ChangeEntry) -> str:
    words, other = _sequel(change)
    what = f" (**{prose(change.holds_data or '')}**)" if _is_loss(change) else ""
    why = "" if change.action == "move" else f": {prose(change.reason)}, at {code(f'{change.file}:{change.line}')}"
    return f"- **{_action(change)}** {code(change.address)}{what}{f' {words} {code(other)}' if other else ''}{why}\n"
