"""Which resource each error is about. The error of a delete seldom says, so the lines before it have to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from destroylint.failures.log import ADDRESS, MOST_ERRORS, Error, Run

_MOST_SUSPECTS = 50
# Terraform's own words for a protected or orphaned resource, and the list with which 0.11 ends.
_IN_PROSE = re.compile(
    rf"(?:\bResource(?: instance)?|To work with|\*) ({ADDRESS})(?::| has | \((?:orphan|destroy)\)| its )"
)
_NAME_IS_TAKEN = re.compile(r"(?i)already|exists\b|existed|duplicate|conflict|in use|taken|delet|reserved|\b409\b")
_INTERRUPTED = re.compile(r"context cancell?ed")


class Incident(NamedTuple):
    """An error, or a delete that the log ends in."""

    error: Error
    addresses: Sequence[str]  # it is about one of these
    is_sure: bool  # that it is about any of them
    waited: str = ""  # if it was cut off


def incidents_of(run: Run) -> list[Incident]:
    ids = _Ids(run)
    errors = list(run.errors.values())
    named = [(error, _named(error) or ([] if error.place else ids.mentioned_in(error.text))) for error in errors]
    claimed = {address for _, addresses in named for address in addresses}
    unclaimed = [address for address in run.deletes if address not in claimed]
    loose = [error for error, addresses in named if not addresses and not error.place]
    found = []
    for error, addresses in named:
        if addresses and _INTERRUPTED.search(error.text) and (cut := list(_cut_off(run, addresses))):
            found += cut
        elif addresses or error.place:
            found.append(Incident(error, addresses[:_MOST_SUSPECTS], bool(addresses)))
        else:
            found.append(Incident(error, unclaimed[:_MOST_SUSPECTS], 0 < len(unclaimed) >= len(loose)))
    # Terraform prints errors once every delete has ended, so one that comes later may be this delete's.
    last = max((error.line for error in loose), default=0)
    return [*found, *_cut_off(run, [each for each in unclaimed if run.deletes[each].line > last][:MOST_ERRORS])]


def is_about_a_create(incident: Incident, run: Run) -> bool:
    """A delete fails a create only by the name that it keeps taken."""
    addresses = set(incident.addresses) - run.deletes.keys()
    is_made = any(each in run.creates or run.actions.get(each) == "create" for each in addresses)
    return is_made and not _NAME_IS_TAKEN.search(incident.error.summary)


def words_in(text: str) -> set[str]:
    """What may be an id or a name: whole, and each step of a path."""
    wholes = {word.rstrip(".:") for word in re.findall(r"""[^\s"'`()\[\]{},\\=]+""", text)}
    return wholes | {step for word in wholes for step in re.split("[/:]", word)}


def _named(error: Error) -> list[str]:
    if error.address:
        return [error.address]
    return [found[1]] if (found := _IN_PROSE.search(error.text)) else []


def _cut_off(run: Run, addresses: Sequence[str]) -> Iterator[Incident]:
    for address in addresses:
        if (delete := run.deletes.get(address)) and delete.waited:
            # With the words in which it would have ended.
            error = Error(delete.line, "", f"{address}: Still destroying... context deadline exceeded", address)
            yield Incident(error, [address], True, delete.waited)


class _Ids:
    """An error has the whole id, or only the name at its end."""

    def __init__(self, run: Run) -> None:
        self._whole: dict[str, list[str]] = {}
        self._ends: dict[str, list[str]] = {}
        for address, delete in run.deletes.items():
            if end := re.split("[/:]", delete.id)[-1]:
                self._whole.setdefault(delete.id, []).append(address)
                self._ends.setdefault(end, []).append(address)

    def mentioned_in(self, text: str) -> list[str]:
        """Those that it names first: what it names later is what stood in the way."""
        words = words_in(text)
        for index in (self._whole, self._ends):
            if found := words & index.keys():
                return index[min(found, key=lambda word: (text.find(word), -len(word)))]
        return []
