"""Which rules run, by the settings and the command line."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from destroylint.files.yaml_file import FileError
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.policy import Policy
from destroylint.project.options import Options
from destroylint.results.errors import UsageError
from destroylint.settings.root import RootSettings, RulePattern


class Selection(NamedTuple):
    policies: list[Policy]
    ignored: tuple[str, ...]


def select_rules(catalogue: Catalogue, options: Options, settings: RootSettings) -> Selection:
    selected = _matching(catalogue, settings.select)
    # A rule that the command line asks for by its full id runs, whatever the settings say.
    ignored = _matching(catalogue, settings.ignore) - set(options.select)
    ignored |= {name for pattern in options.ignore for name in catalogue.matching(pattern)}
    chosen = catalogue.select(options.select)
    if settings.select and not options.select:
        chosen = [policy for policy in chosen if policy.id in selected]
    _matching(catalogue, (pattern for pattern, _ in settings.severity))  # an override has to name a rule too
    return Selection(
        [policy for policy in chosen if policy.id not in ignored],
        tuple(policy.id for policy in chosen if policy.id in ignored),
    )


def _matching(catalogue: Catalogue, patterns: Iterable[RulePattern]) -> set[str]:
    names: set[str] = set()
    for pattern in patterns:
        try:
            names.update(catalogue.matching(pattern.text))
        except UsageError as error:
            raise FileError(pattern.path, pattern.line, str(error)) from None
    return names
