"""What `changes` lists of a compared pair."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, cast

from destroylint.files.paths import display_path
from destroylint.policy.model.logic import field
from destroylint.policy.model.views import StackView
from destroylint.project.base.comparing import ComparedPair
from destroylint.results.changes import ChangeEntry


def entries_of(result: ComparedPair) -> Iterator[ChangeEntry]:
    views, address = StackView(result.base, result.library), result.words.address
    for change in result.changes:
        old, new = change.before, change.after
        if not old or not (change.to or change.does(("delete", "replace", "forget"))):
            continue
        cause = change.cause or result.nearest_line()
        holds = field(views.of(old)["facts"], "holds_data").data
        yield ChangeEntry(
            root=display_path(result.pair.directory),
            address=address(old),
            action="move" if change.does(("update", "no-op")) else cast(Any, change.action),
            environment=result.root.settings.environment or None,
            certain=change.is_certain,
            to=address(new) if new and new.address == change.to else change.to or None,
            reason=change.reason,
            file=display_path(cause.file.path),
            line=cause.line,
            holds_data=holds if isinstance(holds, str) else None,
            created_as=address(change.created_as) if change.created_as else None,
        )
