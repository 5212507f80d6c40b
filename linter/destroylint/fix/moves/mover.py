"""The wishes of all roots together, each lowered until what is left is proved."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeAlias

from destroylint.compare.addresses import names_of
from destroylint.files.paths import display_path
from destroylint.fix.builder import finished
from destroylint.fix.edits import Edit, NoFixError, Replace
from destroylint.fix.layout import spliced
from destroylint.fix.moves.placing import Placed
from destroylint.fix.moves.proof import Fault, Verdict, Written, faults, judge
from destroylint.fix.moves.wishes import Subject, Wanted, Wish
from destroylint.fix.render import render
from destroylint.fix.safety.places import Places
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.hcl.source import SourceFile
from destroylint.project.base.pairs import Pair
from destroylint.project.base.revision import Base
from destroylint.project.options import Root
from destroylint.results.check import Fix, Safety
from destroylint.results.errors import UsageError

_MOST_ROUNDS = 8

_Reader: TypeAlias = Pair | Root


@dataclass(eq=False)
class MoveFix:
    wishes: dict[Pair, Wish] = field(default_factory=dict)
    safety: Safety = "safe"
    reason: str = ""  # why it is not safe
    is_in_root: bool = False

    @property
    def placed(self) -> list[Placed]:
        return [each for wish in self.wishes.values() for each in (wish.in_root if self.is_in_root else wish.near)]

    @property
    def edits(self) -> list[Edit]:
        others = (edit for wish in self.wishes.values() for edit in wish.edits)
        edits = dict.fromkeys((*others, *(edit for each in self.placed for edit in each.edits)))
        return [] if self.safety == "manual" else list(edits)

    def finished(self, described: Fix) -> Fix:
        remarks = (wish.remark for wish in self.wishes.values() if wish.remark and self.safety != "manual")
        advice = next((wish.advice for wish in self.wishes.values() if wish.advice), described.description)
        description = " ".join(filter(None, (advice, next(remarks, ""))))
        return finished(description, self.safety, self.edits, self.reason, described.apply_first)

    def lower(self, safety: Safety, reason: str) -> None:
        if self.safety not in (safety, "manual"):
            self.safety, self.reason = safety, reason

    def give_way(self, reason: str) -> None:
        """A block that cannot stand in a module may stand in each root."""
        if self.is_in_root or all(wish.near == wish.in_root for wish in self.wishes.values()):
            self.lower("manual", reason)
        self.is_in_root = True


class Mover:
    """`wanted` has every pair that was compared."""

    def __init__(
        self,
        base: Base,
        wanted: Mapping[Pair, Wanted | None],
        surroundings: Surroundings,
    ) -> None:
        self._base, self._around, self._risk_in = base, surroundings, cache(self._risk)
        self._readers_of, self._readers_in = cache(self._find_readers), cache(self._environments)
        self._pairs: dict[Path, list[Pair]] = {}
        self._verdicts: dict[tuple[_Reader, frozenset[Edit]], Verdict] = {}
        self._fixes: dict[Subject, MoveFix] = {}
        for pair, each in wanted.items():
            self._pairs.setdefault(pair.directory, []).append(pair)
            if each:
                self._verdicts[pair, frozenset()] = each.verdict
                for subject, wish in each.wishes.items():
                    self._add(self._fixes.setdefault(subject, MoveFix()), pair, wish)

    def fixes(self) -> dict[Subject, MoveFix]:
        """The safe ones hold without the unsafe ones, and those hold on top of them."""
        for _ in range(_MOST_ROUNDS):
            if self._hold(("safe",)) and self._hold(("safe", "unsafe")):
                return self._fixes
        for fix in self._fixes.values():
            fix.lower("manual", "it could not be shown to work together with the other moves")
        return self._fixes

    def _add(self, fix: MoveFix, pair: Pair, wish: Wish) -> None:
        fix.wishes[pair] = wish
        if wish.safety != "safe":
            fix.lower(wish.safety, wish.reason)

    def _hold(self, safeties: Sequence[Safety]) -> bool:
        """One comparison for each root that reads an edit. False if it lowered or changed a fix."""
        readers: dict[_Reader, dict[MoveFix, None]] = {}
        for fix in self._fixes.values():
            found = self._readers(fix) if fix.safety in safeties else []
            for reader in found if fix.safety in safeties else ():
                readers.setdefault(reader, {})[fix] = None
        states = {fix: (fix.safety, fix.is_in_root) for fixes in readers.values() for fix in fixes}
        blamed: dict[MoveFix, str] = {}
        doubts: list[tuple[MoveFix, Safety, str]] = []
        for reader, fixes in readers.items():
            found_faults = list(_clashes(fixes))
            if not found_faults:
                try:
                    before, after = self._verdict(reader, ()), self._verdict(reader, fixes)
                    found_faults = list(faults(before, after, _name(reader)))
                except NoFixError as refusal:
                    found_faults = [Fault(str(refusal), ())]
            if found_faults:
                blamed |= _blamed(fixes, found_faults)
            else:
                doubts += ((fix, *doubt) for fix in fixes for doubt in _doubts(fix, reader, after))
        for fix, reason in blamed.items():
            fix.give_way(reason)
        for fix, safety, reason in doubts:
            if fix not in blamed:
                fix.lower(safety, reason)
        return all(state == (fix.safety, fix.is_in_root) for fix, state in states.items())

    def _readers(self, fix: MoveFix) -> list[_Reader]:
        """Lowers a fix for where it is written."""
        directory = next(iter(fix.wishes)).directory
        files = dict.fromkeys(edit.span.file for edit in fix.edits)
        try:
            for risk in filter(None, (self._risk_in(directory, file) for file in files)):
                fix.lower("unsafe", risk)
            return [each for file in files for each in self._readers_of(file.path, directory)]
        except NoFixError as refusal:
            fix.lower("manual", str(refusal))
            return []

    def _risk(self, root: Path, file: SourceFile) -> str:
        """A file's other users are no risk here, as each is compared. Raises NoFixError."""
        places = Places(self._around.load(root), self._around)
        places.check_writable(file, None)
        return places.outside(file)

    def _find_readers(self, path: Path, root: Path) -> list[_Reader]:
        directories = (root, *sorted(self._around.other_roots(path, root)))
        return [each for directory in directories for each in self._readers_in(directory)]

    def _environments(self, directory: Path) -> list[_Reader]:
        """Also those that the run leaves out, or that the change does not reach."""
        base, pairs = self._base, [each for each in self._pairs.get(directory, ()) if each.new]
        origin, seen = pairs[0].old.directory if pairs else directory, {each.new for each in pairs}
        try:
            news = [each for each in base.now.roots_of(directory, every=True) if each not in seen]
            was = base.project.roots_of(origin, every=True) if news and base.holds_terraform(origin) else []
        except UsageError:
            raise NoFixError(f"the settings of {display_path(directory)} cannot be read") from None
        olds = {each.settings.environment: each for each in was}
        others = ((olds.get(new.settings.environment), new) for new in news)
        return [*pairs, *(Pair(old, new, directory) if old else new for old, new in others)]

    def _verdict(self, reader: _Reader, fixes: Iterable[MoveFix]) -> Verdict:
        edits = dict.fromkeys(edit for fix in fixes for edit in fix.edits)
        if (key := (reader, frozenset(edits))) not in self._verdicts:
            resolve = cache(self._around.files.resolve)
            by_path: dict[Path, list[Edit]] = {}
            for edit in edits:
                by_path.setdefault(resolve(edit.span.file.path), []).append(edit)
            files = ((path, group[0].span.file, group) for path, group in by_path.items())
            contents = {path: spliced(file.data, render(file, group)) for path, file, group in files}
            self._verdicts[key] = judge(self._base.edited(contents) if contents else self._base, reader)
        return self._verdicts[key]


def _blamed(fixes: Collection[MoveFix], found: Sequence[Fault]) -> dict[MoveFix, str]:
    """Those that write a block with the same source or target as one at fault. If there is none, all of them."""
    reasons = {end: fault.reason for fault in reversed(found) for block in fault.blocks for end in _ends(block)}
    ends = ((fix, end) for fix in fixes for each in fix.placed for end in _ends(each[:2]))
    return {fix: reasons[end] for fix, end in ends if end in reasons} or dict.fromkeys(fixes, found[0].reason)


def _ends(block: Written) -> Iterator[tuple[Path, int, object]]:
    return ((block[0], index, end) for index, end in enumerate(block[1]))


def _clashes(fixes: Iterable[MoveFix]) -> Iterator[Fault]:
    """Blocks that cannot both be written. A whole move and one of its keys depend on each other, which is refused."""
    reason = "its environments or callers need different moved blocks"
    placed = list(dict.fromkeys(each for fix in fixes for each in fix.placed))
    first: dict[object, Placed] = {}
    for each in placed:
        source, target = each.statement
        rewrites = (edit.span for edit in each.edits if isinstance(edit, Replace))
        for key in ((each.directory, "from", source), (each.directory, "to", target), *rewrites):
            if (other := first.setdefault(key, each)).statement != each.statement:
                yield Fault(reason, [each[:2], other[:2]])
    whole = {(each.directory, *map(names_of, each.statement)): each for each in placed if each.statement.keeps_keys}
    for each in placed:
        other_whole = whole.get((each.directory, *map(names_of, each.statement)))
        if (
            other_whole
            and not each.statement.keeps_keys
            and other_whole.statement.source[:-1] == each.statement.source[:-1]
        ):
            yield Fault(reason, [each[:2], other_whole[:2]])


def _doubts(fix: MoveFix, reader: _Reader, after: Verdict) -> Iterator[tuple[Safety, str]]:
    if not after.is_whole:
        yield "unsafe", f"part of {_name(reader)} could not be read"
    if after.refused:
        yield "unsafe", f"Terraform refuses another moved block in {_name(reader)}"
    wish = fix.wishes.get(reader) if isinstance(reader, Pair) else None
    for address, goal in wish.goals.items() if wish else ():
        fate = after.fates.get(address)
        if fate is None or fate.destination != goal:
            yield "manual", "another moved block keeps it from its new address"
        elif fate.loss:
            verb = "would" if fate.loss > 1 else "may"
            yield "unsafe", f"the move alone does not save it, as the plan {verb} still {fate.action} {fate.shown}"


def _name(reader: _Reader) -> str:
    root = (reader.new or reader.old) if isinstance(reader, Pair) else reader
    folder, environment = display_path(reader.directory), root.settings.environment
    if not environment:
        return "this root" if folder == "." else folder
    return f"the environment {environment}" + (f" of {folder}" if folder != "." else "")
