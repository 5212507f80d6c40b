"""Module calls whose two versions cannot both be read."""

from __future__ import annotations

from collections.abc import Iterator

from destroylint.compare.addresses import Step, names_of, path_of
from destroylint.compare.moves import Moves
from destroylint.stack.config import ModuleConfig, keyword
from destroylint.stack.module import Module


def leave_out_unreadable(base: Module, now: Module, moves: Moves) -> Iterator[Module]:
    """Makes each such call unread on both sides, and gives it as it is now. A stand-in cannot show an upgrade."""
    modules = {path_of(module): module for module in now.walk()}
    pending = list(base.children.values())
    for old in pending:
        new = modules.get(names_of(moves.destination(tuple(map(Step, path_of(old))))[0]))
        if new is None or (_is_exact(old) and _is_exact(new)) or _origin(old) == _origin(new):
            pending += old.children.values()
        else:
            _close(old)
            yield _close(new)


def _is_exact(module: Module) -> bool:
    return module.provenance in ("local", "downloaded") and not module.assumed_version


def _origin(module: Module) -> tuple[str, ...]:
    """The written source has the git reference, which need not be a version."""
    written = keyword(module.call.body, "source") if module.call else ""
    return module.provenance, module.source, module.version, (written or "").partition("ref=")[2]


def _close(module: Module) -> Module:
    unread = Module(
        ModuleConfig(), module.directory, module.parent, module.call, "unread", module.source, module.version
    )
    if module.parent:
        module.parent.children[module.name] = unread
    return unread
