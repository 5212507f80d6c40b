"""A run with `--base`: the roots that the change affects, for `check` and for `changes`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from destroylint.lint.changes import check_change, not_compared
from destroylint.lint.checking import ROOTS_THAT_SHARE_FILES, Caused, Checked, Checker, Since, guarded
from destroylint.lint.moves import with_moves
from destroylint.lint.states import check_states
from destroylint.lint.unseen import failing_on_unread
from destroylint.project.base.comparing import compared
from destroylint.project.base.entries import entries_of
from destroylint.project.base.pairs import Pair, find_pairs
from destroylint.project.base.revision import Base
from destroylint.project.memory import collect_finished_roots, rare_collection
from destroylint.project.options import Options, Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.changes import ChangeEntry, ChangeReport
from destroylint.results.check import Finding, Problem, Severity, at_least
from destroylint.results.errors import UsageError
from destroylint.settings.file import find_settings


def list_changes(options: Options) -> ChangeReport:
    """Raises UsageError if the comparison cannot start."""
    project = Project(replace(options, may_guess=True), find_settings(Path.cwd(), options.settings))
    entries: list[ChangeEntry] = []
    problems: list[Problem] = []
    strict: list[Problem] = []

    def compare(pair: Pair) -> None:
        def work() -> None:
            with compared(base, pair) as result:
                entries.extend(list(entries_of(result)))
                problems.extend(result.problems)
                if options.fail_on_unread or _fails_on_unread(pair):
                    strict.extend((*result.problems, *result.unread))

        guarded(work, lambda reason: problems.append(not_compared(pair, reason)))

    with deep_recursion(), rare_collection():
        roots = project.find_roots()
        base = Base(project, options.base or "HEAD")
        pairs = find_pairs(base, roots)
        for pair in _one_by_one(base, pairs):
            compare(pair)
    own = (each for each in project.problems if not each.upkeep)
    found = tuple(dict.fromkeys((*own, *base.problems, *problems, *strict)))
    found += (*failing_on_unread(list(found) if options.fail_on_unread else strict),)
    sides = (root.settings for pair in pairs for root in (pair.old, pair.new) if root)
    guessed = tuple(sorted({each.environment for each in sides if each.is_guessed}))
    return ChangeReport(base.commit, tuple(entries), found, len({pair.directory for pair in pairs}), guessed)


class Comparer:
    """A root is best compared right after its check, while its files are still parsed."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self.base = Base(checker.project, checker.project.options.base or "HEAD")
        self._count = 0

    def compare(self, pair: Pair) -> Caused:
        caused = check_change(self._checker, self.base, pair)
        self._count += 1
        if self._count % ROOTS_THAT_SHARE_FILES == 0:
            self.base.project.loader.reader.trim()
        return caused

    def finish(self, pairs: Sequence[Pair], done: Mapping[Pair, Caused], checks: Sequence[Checked]) -> Since:
        checker, base = self._checker, self.base
        return _since(checker, base, _compare_rest(checker, base, pairs, done), checks)


def _compare_rest(
    checker: Checker, base: Base, pairs: Sequence[Pair], done: Mapping[Pair, Caused]
) -> Mapping[Pair, Caused]:
    rest = _one_by_one(base, [each for each in pairs if each not in done])
    caused = {**done, **{pair: check_change(checker, base, pair) for pair in rest}}
    return with_moves(checker, base, {pair: caused[pair] for pair in pairs})


def only_caused(checker: Checker, base: Base, roots: Sequence[Root]) -> Sequence[Caused]:
    """Without the roots' usual findings."""
    return _since(checker, base, _compare_rest(checker, base, find_pairs(base, roots), {}), []).caused


def check_plan_since(checker: Checker, base: Base, evaluated: EvaluatedRoot) -> tuple[Checked, Since]:
    """The plan supplies the actions, and the base what the blocks said before."""
    root = evaluated.root
    same = (
        Pair(old, root, root.directory) for old in base.roots_of(root.directory) if base.holds_terraform(root.directory)
    )
    pairs = (each for each in (*find_pairs(base, [root]), *same) if each.new == root)
    pair = max(pairs, key=lambda each: each.old.settings.environment == root.settings.environment, default=None)
    if pair is None:
        return checker.check_evaluated(evaluated), Since([Caused(problems=base.problems)], commit=base.commit)
    check = checker.check_evaluated(evaluated._replace(matches=[each for each in evaluated.matches if not each.action]))
    return check, _since(checker, base, {pair: check_change(checker, base, pair, evaluated.stack)}, [check])


def _since(checker: Checker, base: Base, caused: Mapping[Pair, Caused], checks: Sequence[Checked]) -> Since:
    roots = len({pair.directory for pair in caused})
    moves: dict[Path, dict[str, str]] = {}
    for pair, each in caused.items():
        moves.setdefault(pair.directory, {}).update(each.moves)
    since = Since([Caused(problems=base.problems), *caused.values()], commit=base.commit, roots=roots, moves=moves)
    strict = list(filter(_fails_on_unread, caused))
    directories = {pair.directory for pair in strict}
    problems = [problem for check in checks if check.root in directories for problem in check.outcome.problems]
    since = since._replace(strict=problems + [problem for pair in strict for problem in caused[pair].problems])
    return since._replace(is_old=_old_findings(base, caused, checks)) if checker.project.options.only_new else since


def _fails_on_unread(pair: Pair) -> bool:
    """A change cannot turn that off for itself."""
    return any(root.settings.fail_on_unread for root in (pair.old, pair.new) if root)


def _one_by_one(base: Base, pairs: Sequence[Pair]) -> Iterator[Pair]:
    for number, pair in enumerate(pairs, 1):
        yield pair
        if number % ROOTS_THAT_SHARE_FILES == 0:
            base.now.loader.reader.trim()
            base.project.loader.reader.trim()
        collect_finished_roots()


def _old_findings(
    base: Base, caused: Mapping[Pair, Caused], checks: Sequence[Checked]
) -> Callable[[Checked, Finding], bool]:
    """Whether the base has a finding too, and as severe. A root that the change does not reach has no new one."""
    policies = base.now.catalogue.policies
    found = {check.root: check.outcome.findings for check in checks if check.outcome.findings}
    by_state = any(policies[each.rule].is_about_states for findings in found.values() for each in findings)
    origins = {pair.directory: pair.old.directory for pair in caused if pair.new}
    # A rule about states reads them all.
    wanted = (
        {origins.get(each.root, each.root) for each in checks}
        if by_state and base.files.changed
        else {origins[each] for each in found if each in origins}
    )
    olds = [pair.old for pair in caused if pair.new and pair.old.directory in wanted]
    olds += (
        root
        for each in sorted(wanted - set(origins.values()))
        if base.holds_terraform(each)
        for root in base.roots_of(each)
    )
    before: dict[tuple[Path, str, str, str], Severity] = {}
    with suppress(UsageError):  # with settings that cannot be followed, every finding is new
        checker = Checker(base.project, wanted)
        moves = {pair.old.directory: each.moves for pair, each in caused.items()}
        for check in check_states(checker, list(map(checker.check, olds))):
            for each in check.outcome.findings:
                address = moves.get(check.root, {}).get(each.address, each.address)
                before[check.root, check.settings.environment, each.rule, address] = each.severity

    def is_old(check: Checked, finding: Finding) -> bool:
        origin = origins.get(check.root, check.root)
        if origin not in wanted:
            return base.holds_terraform(origin) and check.root not in origins
        known = (before.get((origin, name, finding.rule, finding.address)) for name in (check.settings.environment, ""))
        return any(level and at_least(level, finding.severity) for level in known)

    return is_old
