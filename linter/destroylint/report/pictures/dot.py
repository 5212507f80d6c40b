"""A picture in Graphviz's language."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from destroylint.report.escaping import printable
from destroylint.report.pictures.picture import RED, Group, Picture

# Graphviz expands \N and the like, and HTML entities, inside quotes.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def render(picture: Picture) -> str:
    lines = [
        "digraph destroy_order {",
        '  graph [rankdir=LR, fontname="Helvetica", labeljust=l, color=gray60]',
        '  node [shape=box, fontname="Helvetica"]',
        '  edge [fontname="Helvetica"]',
        *_group(picture.top, "  ", count(1)),
    ]
    for arrow in picture.arrows:
        line = f"  {arrow.tail} -> {arrow.head}"
        if arrow.missing is not None:
            line += f' [label={_label(f"missing ({arrow.missing})")}, style=dashed, color="{RED}", fontcolor="{RED}"]'
        lines.append(line)
    return "\n".join([*lines, "}\n"])


def _group(group: Group, indent: str, numbers: Iterator[int]) -> Iterator[str]:
    for node in group.nodes:
        yield f"{indent}{node.id} [label={_label(node.label)}{', style=dashed' if node.dashed else ''}]"
    for label, inner in group.groups.items():
        yield f"{indent}subgraph cluster_{next(numbers)} {{"
        yield f"{indent}  label={_label(label)}"
        yield from _group(inner, indent + "  ", numbers)
        yield f"{indent}}}"


def _label(text: str) -> str:
    return f'"{printable(text).translate(_ESCAPES)}"'
