"""What a check could not see, and the one step that would mend each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from destroylint.report.wording import count, listing
from destroylint.results.check import Problem, Report, Undecided

_MOST_NAMED = 3
_DOWNLOAD = "Run `terraform get`, or map a source under `modules` in the settings."
_FETCH_UNIT = "Run `terragrunt init`, or map a source under `modules` in the settings."
_READ_VALUES = "Give a file with --var-file, or `var_files` in the settings."
_TEACH = "Add rows or policies of your own with --policies."


class Unseen(NamedTuple):
    kind: str  # module, value, file or provider
    name: str
    message: str
    remedy: str
    file: str | None = None
    line: int | None = None
    undecided: Undecided | None = None


def all_unseen(report: Report) -> Iterator[Unseen]:
    for problem in dict.fromkeys(report.problems):
        if (source := problem.unread_module) is not None:
            yield Unseen("module", source, problem.message, _remedy(problem), problem.file, problem.line)
    for each in report.coverage.undecided:
        message = f"{each.unknown} has no value, which leaves {each.rule} undecided for {each.address}"
        yield Unseen("value", each.unknown, message, each.remedy, each.file, each.line, each)
    for file in report.coverage.unread_values:
        yield Unseen("file", file, "no environment reads the values in this file", _READ_VALUES, file)
    for name in report.coverage.unknown_providers:
        yield Unseen("provider", name, f"no rule knows the provider {name}", _TEACH)


def in_brief(report: Report) -> list[str]:
    """A statement for each kind, with its step."""
    coverage = report.coverage
    files, providers = coverage.unread_values, coverage.unknown_providers
    statements = (
        unread_modules(report.problems),
        _undecided(coverage.undecided),
        files and f"No environment reads {listing(files, 2)}. {_READ_VALUES}",
        providers and f"No rule knows the provider{'s' * (len(providers) > 1)} {listing(providers, 6)}. {_TEACH}",
    )
    return [statement for statement in statements if statement]


def unread_modules(problems: Iterable[Problem]) -> str:
    unread = {problem: problem.unread_module for problem in problems if problem.unread_module is not None}
    calls = Counter(unread.values())
    if not calls:
        return ""
    sources = [
        source if number == 1 else f"{source} ({number:,} calls)"
        for source, number in sorted(calls.items(), key=lambda entry: (-entry[1], entry[0]))
    ]
    return f"{count(len(calls), 'module')} not read: {listing(sources, _MOST_NAMED)}. {_most(map(_remedy, unread))}"


def _undecided(undecided: Sequence[Undecided]) -> str:
    """The worst come first, so the first is the one that is spelt out."""
    if not undecided:
        return ""
    first, names = undecided[0], list(dict.fromkeys(each.unknown for each in undecided))
    others = len({(each.root, each.rule, each.address) for each in undecided}) - 1
    more = f", and {others:,} more" if others else ""
    return (
        f"No value for {listing(names, _MOST_NAMED)}. Undecided: {first.rule} for {first.address}{more}. {first.remedy}"
    )


def _remedy(problem: Problem) -> str:
    # The source of a Terragrunt unit is no module call, so Terraform would not fetch it.
    return _FETCH_UNIT if (problem.file or "").endswith((".hcl", ".hcl.json")) else _DOWNLOAD


def _most(remedies: Iterable[str]) -> str:
    return Counter(remedies).most_common(1)[0][0]
