"""One finding in a terminal: what will happen, the lines that cause it, and the fix. A thing is named once."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from destroylint.report.escaping import printable
from destroylint.report.merging import Merged
from destroylint.report.snippet import Gutter
from destroylint.report.terminal import Screen
from destroylint.report.wording import about, count, fix_flags, position
from destroylint.results.check import Finding, Location, Related

_HANGING = 2
_HEADER = re.compile(r'(\s*)(resource|data|module) +"([^"]+)"(?: +"([^"]+)")? *\{')


def diagnostic(alike: Sequence[Merged], screen: Screen) -> list[str]:
    """The first is shown in full, and the others, which say the same, by their places."""
    first, *others = alike
    finding = first.finding
    gutter, quoted = evidence(finding, screen)
    lines = _headline(finding, screen) + quoted
    if first.others:
        lines += remark(gutter, "affects", first.others)
    if finding.severity_reason:
        lines += remark(gutter, "", finding.severity_reason)
    if fix := fix_text(finding):
        lines += remark(gutter, f"fix ({flags}):" if (flags := fix_flags(finding.fix)) else "fix:", fix)
    if others:
        lines += remark(gutter, f"the same in {count(len(others), 'more place')}:", "")
        lines += places(others, screen, gutter.width)
    return lines


def evidence(finding: Finding, screen: Screen) -> tuple[Gutter, list[str]]:
    """The lines of code that a finding quotes, and their gutter."""
    related = _one_of_each_kind(finding)
    gutter = Gutter.fitting(screen, [finding.location, *(each.location for each in related)])
    label = _renamed(finding.label, finding.address, "it")
    lines = gutter.snippet(narrowed(finding.location), label, mark="^", style=finding.severity)
    file = finding.file
    for each in related:
        place, text = narrowed(each.location), _label(each, finding)
        lines += gutter.snippet(place, text, mark="-", style="bindings", in_same_file=place.file == file)
        file = place.file
    return gutter, lines


def likeness(finding: Finding) -> tuple[object, ...]:
    """Equal for findings that differ only in their address and place."""
    texts = (_renamed(text, finding.address, "") for text in (_consequence(finding), finding.fix.description))
    return finding.rule, finding.severity, finding.action, fix_flags(finding.fix), *texts


def places(merged: Sequence[Merged], screen: Screen, indent: int) -> list[str]:
    """Where each is, and its address."""
    lines = []
    for each in merged:
        first, *rest = screen.wrap(f"{position(each.finding.location)} {each.with_reach(each.finding.address)}", indent)
        lines += [" " * indent + first, *(" " * (indent + _HANGING) + line for line in rest)]
    return lines


def _consequence(finding: Finding) -> str:
    return finding.message.removesuffix(finding.severity_reason).strip()


def _headline(finding: Finding, screen: Screen) -> list[str]:
    title, text = printable(f"{finding.severity}[{finding.rule}]"), _consequence(finding)
    text = text if _mention(finding.address).search(text) else about(finding.address, text)
    first, *rest = screen.wrap(f"{title}: {text}", _HANGING)
    opening = screen.paint(first[: len(title)], finding.severity) + screen.paint(first[len(title) :], "bold")
    return [opening, *(" " * _HANGING + screen.paint(line, "bold") for line in rest)]


def fix_text(finding: Finding, *, keeps_name: bool = False) -> str:
    text = finding.fix.description.strip()
    if finding.action:  # its address is the one at the base, which has to be copied into the fix
        return text
    prose, gap, example = text.partition("\n\n")
    is_call = finding.address.split(".")[-2:-1] == ["module"]
    if "." in finding.address and not keeps_name and not finding.address.startswith(("provider.", "output.", "var.")):
        prose = _renamed(prose, finding.address, "this module" if is_call else "this resource")
    return f"{prose}{gap}{example}" + (
        f"{gap or ' '}Apply the fix before you destroy." if finding.fix.apply_first else ""
    )


def _mention(address: str) -> re.Pattern[str]:
    """The whole address, with any instance key, and not the start or end of another."""
    return re.compile(rf"(?<![\w./-]){re.escape(address)}(?![\w/-]|\.\w)")


def _renamed(prose: str, address: str, name: str) -> str:
    """Only where the address is a word of the sentence, and no part of an expression."""
    if not address:
        return prose
    word = rf"(?<!= )(?<!\S){re.escape(address)}(?=[,.:;]?(?:\s|$))"
    return re.sub(word, lambda at: name.capitalize() if prose[: at.start()].endswith(". ") else name, prose)


def _one_of_each_kind(finding: Finding) -> list[Related]:
    kinds: dict[object, list[Related]] = {}
    for each in dict.fromkeys(finding.related):
        kinds.setdefault(each.message or each, []).append(each)
    return [
        replace(first, message=f"{first.message} (and {len(rest):,} more)") if rest else first
        for first, *rest in kinds.values()
    ]


def _label(related: Related, finding: Finding) -> str:
    """Without the address, if the quoted line or the message shows it."""
    header = _HEADER.match(related.location.source)
    is_shown = related.address == finding.address or (header and related.address.endswith(f".{header[4] or header[3]}"))
    if is_shown or _mention(related.address).search(finding.message):
        return _renamed(related.message.removeprefix(f"{related.address} is "), finding.address, "it")
    return about(related.address, related.message)


def narrowed(location: Location) -> Location:
    """Of a block's header only the keyword is marked, which leaves room for the label."""
    header = _HEADER.match(location.source)
    return (
        replace(location, end_column=header.end(2) + 1) if header and location.column == header.end(1) + 1 else location
    )


def remark(gutter: Gutter, heading: str, prose: str) -> list[str]:
    first, *rest = gutter.screen.wrap(f"{heading} {prose.strip()}", gutter.width)
    bold = min(len(heading), len(first))
    opening = gutter.screen.paint(first[:bold], "bold") + first[bold:]
    return [gutter.row(opening, rule="="), *(" " * gutter.width + line for line in rest)]
