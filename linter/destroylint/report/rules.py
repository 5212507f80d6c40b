"""The output of `destroylint rules` and `destroylint explain`."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

from destroylint.report.escaping import one_line, printable
from destroylint.report.terminal import Screen, display_width, join_blocks
from destroylint.report.wording import count, paragraphs
from destroylint.results.check import Rule

_KINDS = {
    "blocker": "destroy fails or hangs",
    "leak": "things stay behind",
    "loss": "more goes than was meant",
    "guard": "a protection stops the destroy",
}
_LEAST_SUMMARY_ROOM = 40
_INDENT = "  "

_FENCED = re.compile(r"^ *(`{3,}|~{3,})[^\n]*\n(.*?)(?:^ *\1 *$|\Z)", re.MULTILINE | re.DOTALL)
_BULLET = re.compile(r"^ *(?:[-*]|\d+\.) +", re.MULTILINE)


def render_rules(rules: Sequence[Rule], *, colour: bool = False, width: int = 100) -> str:
    if not rules:
        return "No rules.\n"
    screen = Screen(colour, width)
    id_width = max(len("RULE"), *(display_width(printable(rule.id)) for rule in rules))
    heading = f"{'RULE':{id_width}}  SEVERITY  KIND     "
    beside = width - len(heading) >= _LEAST_SUMMARY_ROOM
    indent = len(heading) if beside else 2 * len(_INDENT)
    lines = [screen.paint(heading + "SUMMARY" if beside else heading.rstrip(), "dim")]
    for rule in rules:
        name = printable(rule.id)
        padding = " " * (id_width - display_width(name))
        row = (
            f"{screen.paint(name, 'bold')}{padding}  {screen.paint(f'{rule.severity:8}', rule.severity)}  {rule.kind:9}"
        )
        summary = screen.wrap(one_line(rule.summary), indent)
        lines.append(row + summary.pop(0) if beside else row)
        lines += [" " * indent + line for line in summary]
    return join_blocks([lines, [f"{count(len(rules), 'rule')}. To learn more, run `destroylint explain RULE`."]])


def render_explanation(rule: Rule, *, colour: bool = False, width: int = 100) -> str:
    screen = Screen(colour, width)
    blocks = [
        [
            screen.paint(f"{rule.severity}[{printable(rule.id)}]", rule.severity),
            *(screen.paint(line, "bold") for line in screen.wrap(one_line(rule.summary))),
            f"Kind: {rule.kind} ({_KINDS[rule.kind]})",
        ]
    ]
    sources = [f"{_INDENT}{printable(source)}" for source in rule.sources]
    sections = {
        "Why": _markdown(rule.why, screen),
        "After a failure": _markdown(rule.recovery, screen),
        "How to fix it": _markdown(rule.remedy, screen),
        "Evidence": _markdown(rule.evidence, screen),
        "Sources": [sources] if sources else [],
    }
    for title, body in sections.items():
        if body:
            blocks += [[screen.paint(title, "bold"), *body[0]], *body[1:]]
    return join_blocks(blocks)


def _markdown(text: str, screen: Screen) -> list[list[str]]:
    """Paragraphs and lists are refilled; fenced code keeps its lines."""
    text = text.replace("\r\n", "\n")
    blocks: list[list[str]] = []
    done = 0
    for match in _FENCED.finditer(text):
        blocks += [_paragraph(each, screen) for each in paragraphs(text[done : match.start()])]
        code = textwrap.dedent(match[2].expandtabs(4)).rstrip().split("\n")
        blocks.append([_INDENT * 3 + screen.paint(printable(line), "note") for line in code])
        done = match.end()
    return blocks + [_paragraph(each, screen) for each in paragraphs(text[done:])]


def _paragraph(text: str, screen: Screen) -> list[str]:
    bullets = ["", *(f"{bullet.strip()} " for bullet in _BULLET.findall(text))]
    lines = []
    for bullet, entry in zip(bullets, _BULLET.split(text), strict=True):
        if entry.strip():
            first, *rest = screen.wrap(one_line(entry), len(_INDENT + bullet))
            lines += [_INDENT + bullet + first, *(_INDENT + " " * len(bullet) + line for line in rest)]
    return lines
