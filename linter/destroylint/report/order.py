"""The output of `destroylint order`."""

from __future__ import annotations

from collections.abc import Sequence

from destroylint.report.escaping import one_line, printable, to_json
from destroylint.report.json import position_keys
from destroylint.report.pictures import dot, mermaid
from destroylint.report.pictures.picture import annotated, picture_of
from destroylint.report.snippet import Gutter
from destroylint.report.summary import incomplete
from destroylint.report.terminal import Screen, join_blocks
from destroylint.report.text import problem_lines
from destroylint.report.unseen import unread_modules
from destroylint.report.wording import count, listing
from destroylint.results.check import Problem
from destroylint.results.order import Link, Order, Why

ORDER_FORMATS = ("text", "json", "mermaid", "dot")

_VERDICTS = {
    "before": "{first} is destroyed before {then}.",
    "after": "{first} is destroyed after {then}.",
    "undecided": "The order of {first} and {then} is undecided: it depends on a module that was not read.",
    "unordered": "{first} and {then} are not ordered: neither depends on the other, so either may go first.",
}


def render_order(order: Order, format: str, *, colour: bool = False) -> str:
    """Only text lists the problems; with the others, send `render_problems` to standard error."""
    match format:
        case "text":
            return _waves(order, Screen(colour))
        case "json":
            return _order_json(order)
        case "mermaid":
            return mermaid.render(picture_of(order))
        case "dot":
            return dot.render(picture_of(order))
    raise ValueError(f"unknown format {format!r}; choose from {', '.join(ORDER_FORMATS)}")


def render_why(why: Why, format: str, *, colour: bool = False) -> str:
    match format:
        case "text":
            return _chain(why, Screen(colour))
        case "json":
            chain = [_link_json(link) for link in why.chain]
            answer = {"first": why.first, "then": why.then, "verdict": why.verdict, "chain": chain}
            return to_json(answer | ({"exceptions": why.exceptions} if why.exceptions else {}))
    raise ValueError(f"unknown format {format!r}; choose from text, json")


def render_problems(problems: Sequence[Problem], *, colour: bool = False) -> str:
    return join_blocks([_problems(problems, Screen(colour))])


def _problems(problems: Sequence[Problem], screen: Screen) -> list[str]:
    limits = [printable(limit) for limit in (unread_modules(problems), incomplete(problems)) if limit]
    return problem_lines(problems, "warning", screen) + problem_lines(problems, "error", screen) + limits


def _waves(order: Order, screen: Screen) -> str:
    labels = {item.address: annotated(item.address, item) for item in order.items}
    blocks = [
        [screen.paint(f"Wave {number}", "bold"), *(f"  {printable(labels.get(each, each))}" for each in wave)]
        for number, wave in enumerate(order.waves, start=1)
    ]
    if order.missing_edges:
        missing = [
            printable(f"  {edge.first} has to be destroyed before {edge.then} ({edge.rule})")
            for edge in dict.fromkeys(order.missing_edges)
        ]
        blocks.append([screen.paint("Missing order", "error"), *missing])
    return join_blocks([*blocks, [_total(order), *_problems(order.problems, screen)]])


def _total(order: Order) -> str:
    if not order.waves:
        return "Nothing to order." if order.problems else "Nothing to destroy."
    noun = "root" if any(item.kind == "root" for item in order.items) else "resource"
    total = count(sum(item.exists and item.kind != "unread" for item in order.items), noun)
    return f"{total} in {count(len(order.waves), 'wave')}. Wave 1 is destroyed first."


def _order_json(order: Order) -> str:
    resources = [
        {"address": item.address, "depends_on": item.depends_on}
        | ({} if item.kind == "resource" else {"kind": item.kind})
        for item in order.items
    ]
    return to_json({"resources": resources, "waves": order.waves})


def _chain(why: Why, screen: Screen) -> str:
    first, then = (screen.paint(printable(address), "bold") for address in (why.first, why.then))
    blocks = [[_VERDICTS[why.verdict].format(first=first, then=then)]]
    gutter = Gutter.fitting(screen, (link.location for link in why.chain if link.location))
    for number, link in enumerate(why.chain, start=1):
        step = printable(f"{number}. {link.source} depends on {link.target}")
        if link.location:
            blocks.append([step, *gutter.snippet(link.location, link.reason, mark="^", style="bindings")])
        else:
            blocks.append([f"{step} ({one_line(link.reason)})" if link.reason else step])
    if why.exceptions:
        blocks.append(
            [printable(f"That order does not hold for all of the module: not for {listing(why.exceptions, 5)}.")]
        )
    return join_blocks(blocks)


def _link_json(link: Link) -> dict[str, object]:
    place = position_keys(link.location) if link.location else dict.fromkeys(("file", "line", "column"))
    return {"source": link.source, "target": link.target, "reason": link.reason, **place}
