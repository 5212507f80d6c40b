"""A picture as a Mermaid flowchart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count

from destroylint.report.escaping import printable
from destroylint.report.pictures.picture import RED, Group, Picture

# Even in quotes Mermaid reads HTML, Markdown, icons and "direction TB", so only the plainly harmless is kept.
_SPECIAL = re.compile(r"[^\w .,/()-]|(?<![^\W_])_|_(?![^\W_])|^[ -]|[.)](?= )|(?<=direction) |(?<=www)\.")


def render(picture: Picture) -> str:
    lines = ["flowchart LR", *_group(picture.top, "  ", count(1))]
    missing = []
    for number, arrow in enumerate(picture.arrows):
        if arrow.missing is None:
            lines.append(f"  {arrow.tail} --> {arrow.head}")
        else:
            lines.append(f"  {arrow.tail} -.->|{_label(f'missing ({arrow.missing})')}| {arrow.head}")
            missing.append(str(number))
    if missing:
        lines.append(f"  linkStyle {','.join(missing)} stroke:{RED},stroke-width:2px,color:{RED}")
    return "\n".join(lines) + "\n"


def _group(group: Group, indent: str, numbers: Iterator[int]) -> Iterator[str]:
    for node in group.nodes:
        yield f"{indent}{node.id}[{_label(node.label)}]"
        if node.dashed:
            yield f"{indent}style {node.id} stroke-dasharray:4"
    for label, inner in group.groups.items():
        yield f"{indent}subgraph g{next(numbers)}[{_label(label)}]"
        yield from _group(inner, indent + "  ", numbers)
        yield f"{indent}end"


def _label(text: str) -> str:
    escaped = _SPECIAL.sub(lambda match: f"#{ord(match[0])};", printable(text) or " ")
    return f'"{escaped}"'
