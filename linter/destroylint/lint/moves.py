"""The fixes that write `moved` blocks. Roots share modules, so these are settled once all are compared."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from destroylint.lint.changes import check_change
from destroylint.lint.checking import Caused, Checker, guarded
from destroylint.project.base.pairs import Pair
from destroylint.project.base.revision import Base
from destroylint.results.check import Finding, Problem

if TYPE_CHECKING:
    from destroylint.fix.moves.mover import MoveFix
    from destroylint.fix.moves.wishes import Subject
    from destroylint.fix.rounds import Start

_MOST_ROUNDS = 4


def with_moves(checker: Checker, base: Base, caused: Mapping[Pair, Caused]) -> dict[Pair, Caused]:
    """The findings with their fixes, which so far are only described."""
    problems: list[Problem] = []
    fixes = _fixes(checker, base, caused, problems)

    def fixed(pair: Pair, finding: Finding) -> Finding:
        fix = fixes.get((pair.directory, finding.rule, finding.address))
        return replace(finding, fix=fix.finished(finding.fix)) if fix else finding

    return {
        pair: each._replace(findings=[fixed(pair, f) for f in each.findings], problems=[*each.problems, *problems])
        for pair, each in caused.items()
    }


def make_moves(checker: Checker, base: Base, pairs: Sequence[Pair], *, unsafe: bool) -> Start:
    """In memory. A move can show that more is the same thing, so this goes on until none is left."""
    from destroylint.fix.draft import Draft
    from destroylint.fix.edits import NoFixError
    from destroylint.fix.rounds import Start

    draft, made, now = Draft(checker.project.files), set["Subject"](), base
    problems: list[Problem] = []
    caused = {pair: check_change(checker, base, pair) for pair in pairs}
    for _ in range(_MOST_ROUNDS):
        fixes = _fixes(checker, now, caused, problems)
        chosen = {key: fix for key, fix in fixes.items() if fix.safety == "safe" or (unsafe and fix.safety == "unsafe")}
        if not chosen:
            break
        try:
            draft = draft.edited(edit for fix in chosen.values() for edit in fix.edits)
        except NoFixError as refusal:
            problems.append(Problem("warning", None, None, f"the moved blocks were not written: {refusal}"))
            break
        made.update(chosen)
        now = base.edited({path: each.after for path, each in draft.rewrites.items()})
        caused = {pair: check_change(checker, now, pair) if each.wanted else each for pair, each in caused.items()}
    return Start(draft, len(made), problems)


def _fixes(
    checker: Checker, base: Base, caused: Mapping[Pair, Caused], problems: list[Problem]
) -> dict[Subject, MoveFix]:
    if not any(each.wanted for each in caused.values()):
        return {}
    from destroylint.fix.moves.mover import Mover  # late: most changes rename nothing

    def failed(reason: str) -> dict[Subject, MoveFix]:
        problems.append(Problem("warning", None, None, f"no moved block could be proved: {reason}"))
        return {}

    wanted = {pair: each.wanted for pair, each in caused.items()}
    return guarded(lambda: Mover(base, wanted, checker.surroundings).fixes(), failed)
