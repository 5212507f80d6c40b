"""What `teardown` would keep of some roots, asked on behalf of `--fix`. Only it knows what other roots need."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.load.layout import unit_file
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError

_EVERYTHING = "*.*"


def staying_in(project: Project, roots: Iterable[Root]) -> dict[Root, Mapping[str, str]]:
    """Patterns with their reasons. One teardown takes one repository, and one environment of each root."""
    groups: dict[tuple[Path | None, int], list[Root]] = {}
    seen = Counter[Path]()
    # A guessed environment holds what it would itself, and what a teardown with no guess does.
    plain = {root: project.unguessed(root) for root in roots}
    for root in dict.fromkeys((*plain.values(), *plain)):
        groups.setdefault((repository_root(root.directory), seen[root.directory]), []).append(root)
        seen[root.directory] += 1
    held = {root: each for group in groups.values() for root, each in _together(project, group).items()}
    return held | {root: {**held[other], **held[root]} for root, other in plain.items()}


def _together(project: Project, roots: Sequence[Root]) -> dict[Root, Mapping[str, str]]:
    from destroylint.teardown.folder.planner import Request, plan_teardown

    top = Path(os.path.commonpath([root.directory for root in roots]))
    is_single = len(roots) == 1 and not unit_file(top, project.files)
    try:
        teardown = plan_teardown(project, Request(top, roots, is_single, (), (), (), None))
    except UsageError as refusal:
        return {root: {_EVERYTHING: f"it stops: {refusal}"} for root in roots}
    held = {
        step.teardown.directory: {each.address: each.reason for each in step.teardown.kept} for step in teardown.steps
    }
    held |= {directory: {_EVERYTHING: reason} for directory, reason in teardown.staying.items()}
    return {root: held[root.directory] for root in roots}
