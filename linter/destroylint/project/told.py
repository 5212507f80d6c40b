"""What the settings and the flags tell the loader."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from destroylint.load.told import Shell, Told
from destroylint.project.options import Options
from destroylint.results.errors import UsageError
from destroylint.settings.file import Settings


class ToldBySettings(Told):
    """`is_wary` finds also what a unit reads if the defaults of `get_env` do not hold."""

    def __init__(self, settings: Settings, options: Options, is_wary: bool) -> None:
        self._settings, self._given, self._is_wary = settings, options.get_env, is_wary
        self._modules: dict[Path, Mapping[str, Path]] = {}

    def modules(self, caller: Path) -> Mapping[str, Path]:
        if caller not in self._modules:
            self._modules[caller] = {}
            with suppress(UsageError):  # reported if a root there is checked
                self._modules[caller] = self._settings.modules_of(caller)
        return self._modules[caller]

    def shells(self, unit: Path) -> Sequence[Shell]:
        said: list[tuple[tuple[str, str], ...]] = [()]
        with suppress(UsageError):  # reported if the unit is checked
            said = self._settings.get_envs_of(unit)
        shells = [Shell(None, (*each, *self._given), may_assume=True) for each in dict.fromkeys(said)]
        return [Shell(), *shells] if self._is_wary else shells
