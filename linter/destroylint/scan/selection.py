"""Which rules run, and at what severity, by the settings and the command line."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from destroylint.errors import UsageError
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.policy import Policy
from destroylint.results import Severity
from destroylint.scan.options import Options
from destroylint.settings import RulePattern, Settings
from destroylint.yaml_file import FileError


class Selection(NamedTuple):
    policies: list[Policy]
    ignored: tuple[str, ...]
    severities: dict[str, Severity]


def select_rules(catalogue: Catalogue, options: Options, settings: Settings) -> Selection:
    selected = _matching(catalogue, settings.select)
    # A rule that the command line asks for by its full id runs, whatever the settings say.
    ignored = _matching(catalogue, settings.ignore) - set(options.select)
    ignored |= {name for pattern in options.ignore for name in catalogue.matching(pattern)}
    chosen = catalogue.select(options.select)
    if settings.select and not options.select:
        chosen = [policy for policy in chosen if policy.id in selected]
    globs_first = sorted(settings.severity, key=lambda override: override[0].text in catalogue.policies)
    return Selection(
        [policy for policy in chosen if policy.id not in ignored],
        tuple(policy.id for policy in chosen if policy.id in ignored),
        {name: severity for pattern, severity in globs_first for name in _matching(catalogue, [pattern])},
    )


def _matching(catalogue: Catalogue, patterns: Iterable[RulePattern]) -> set[str]:
    names: set[str] = set()
    for pattern in patterns:
        try:
            names.update(catalogue.matching(pattern.text))
        except UsageError as error:
            raise FileError(pattern.path, pattern.line, str(error)) from None
    return names
