"""A summary for a CI job or a pull request: the verdict first, then the worst."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from destroylint.report.escaping import one_line, printable
from destroylint.report.merging import Merged, merge
from destroylint.report.pictures import mermaid
from destroylint.report.pictures.picture import Arrow, Picture
from destroylint.report.repository import relative_to_repository
from destroylint.report.summary import ignored_line, listed_problems, summary
from destroylint.report.terminal import join_blocks
from destroylint.report.wording import (
    about,
    count,
    first_sentence,
    fix_terms,
    position,
    problem_position,
    related_label,
    shorten,
)
from destroylint.results.check import Problem, Report

MOST_BYTES = 1_000_000  # GitHub drops a step summary above 1 MiB

# With these limits on single parts, the verdict and the picture always fit.
_LONGEST_PROSE = 2000
_LONGEST_CODE = 300
_LONGEST_LABEL = 120
_MOST_ARROWS = 40

# Code that a message marks as such, and words that a host would turn into a link or a mention.
_CODE = re.compile(r"`([^`]+)`|(?<![^\s`])([^\s`]*(?:@|://|www\.|#\d)[^\s`]*)", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*\[\]<>&|~#$!]|(?<![^\W_])_|_(?![^\W_])")


def render(report: Report, *, show_ignored: bool = False) -> str:
    report = relative_to_repository(report)
    merged = merge(report.findings)
    parts = [join_blocks([["## destroylint"], *([prose(statement)] for statement in summary(report, merged))])]
    room = MOST_BYTES - len(parts[0].encode())
    for part in chain(_parts(report, merged), _ignored(report) if show_ignored else ()):
        room -= len(part.encode()) + 1
        if room < 0:
            parts.append("\n**The rest is left out, to fit the size limit.** `--format json` has everything.\n")
            break
        parts.append(part)
    return "".join(parts)


def _parts(report: Report, merged: Sequence[Merged]) -> Iterator[str]:
    """The body, in pieces after any of which it can be cut."""
    yield from section("Not checked", [problem_line(each) for each in listed_problems(report.problems, "error")])
    if picture := _picture(merged):
        yield "\n" + join_blocks(picture)
    for each in merged:
        if each.finding.severity != "note":
            yield "\n" + join_blocks(_finding(each))
    warnings = listed_problems(report.problems, "warning")
    yield from section("Checked in part", [problem_line(each) for each in warnings if not each.upkeep])
    yield from section("To tidy up", [problem_line(each) for each in warnings if each.upkeep])
    notes: dict[str, list[str]] = {}
    for each in merged:
        if each.finding.severity == "note":
            notes.setdefault(each.finding.rule, []).append(_note(each))
    for rule, entries in sorted(notes.items()):
        yield from section(f"{count(len(entries), 'note')}: {code(rule)}", entries)


def _ignored(report: Report) -> Iterator[str]:
    entries = [
        f"{code(position(each.finding.location))} {code(each.finding.rule)}: {prose(ignored_line(each))}"
        for each in report.ignored
    ]
    return section("Ignored", entries)


def section(title: str, entries: Sequence[str]) -> Iterator[str]:
    if entries:
        yield f"\n### {title}\n\n"
        yield from (f"- {entry}\n" for entry in entries)


def problem_line(problem: Problem) -> str:
    return f"{code(problem_position(problem) or 'destroylint')}: {prose(problem.message)}"


def _note(merged: Merged) -> str:
    finding = merged.finding
    gist = merged.with_reach(about(finding.address, first_sentence(finding.message)))
    return f"{code(position(finding.location))}: {prose(gist)}"


def _finding(merged: Merged) -> list[list[str]]:
    finding = merged.finding
    source = shorten(finding.location.source.strip().expandtabs(4), _LONGEST_CODE)
    fix, _, example = finding.fix.description.strip().partition("\n\n")
    facts = [
        f"- **What happens:** {prose(finding.message)}",
        *(
            f"- **See** {code(position(each.location))}: {prose(related_label(each))}"
            for each in dict.fromkeys(finding.related)
        ),
        *([f"- **Affects** {prose(merged.others)}"] if merged.others else []),
        f"- **Fix** ({fix_terms(finding.fix)}): {prose(fix)}",
    ]
    return [
        [f"### {finding.severity.capitalize()}: {code(finding.rule)}"],
        [f"{code(finding.address)} at {code(position(finding.location))}"],
        _fenced("hcl", source),
        facts,
        _fenced("", example),
    ]


def _picture(merged: Sequence[Merged]) -> list[list[str]]:
    edges = list(
        {(each.finding.root, *edge, each.finding.rule): None for each in merged for edge in each.missing_edges}
    )
    if not edges:
        return []
    several_roots = len({root for root, *_ in edges}) > 1
    picture = Picture()
    ids: dict[tuple[str, str], str] = {}
    for root, first, then, rule in edges[:_MOST_ARROWS]:
        for address in (first, then):
            if (root, address) not in ids:
                within = [shorten(root, _LONGEST_LABEL)] if several_roots else []
                ids[root, address] = picture.add_node(shorten(address, _LONGEST_LABEL), within)
        picture.arrows.append(Arrow(ids[root, first], ids[root, then], shorten(rule, _LONGEST_LABEL)))
    cut = f" The first {_MOST_ARROWS} of {len(edges):,} are shown." if len(edges) > _MOST_ARROWS else ""
    return [
        ["### Missing order"],
        [f"Each arrow starts at what has to be destroyed first, and nothing makes Terraform do so.{cut}"],
        _fenced("mermaid", mermaid.render(picture)),
    ]


def prose(text: str) -> str:
    """For use after the start of a line."""
    text = one_line(shorten(text, _LONGEST_PROSE))
    pieces = []
    done = 0
    for match in _CODE.finditer(text):
        pieces += [_MARKUP.sub(r"\\\g<0>", text[done : match.start()]), f"`{match[1] or match[2]}`"]
        done = match.end()
    return "".join([*pieces, _MARKUP.sub(r"\\\g<0>", text[done:])])


def code(text: str) -> str:
    text = printable(shorten(text, _LONGEST_CODE)) or " "
    fence = _fence(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _fenced(language: str, text: str) -> list[str]:
    if not text:
        return []
    fence = _fence(text, 3)
    return [fence + language, *map(printable, text.rstrip().split("\n")), fence]


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
