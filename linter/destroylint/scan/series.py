"""Targets checked one after another, so that none can stop the rest or stay in memory."""

from __future__ import annotations

import gc
import os

from destroylint.errors import UsageError
from destroylint.hcl.limits import Allowance
from destroylint.paths import display_path
from destroylint.results import Problem
from destroylint.scan.checking import Checked, check_target
from destroylint.scan.linter import Linter
from destroylint.scan.memory import collect_finished_roots
from destroylint.scan.options import Target
from destroylint.scan.outcome import Outcome

TARGETS_THAT_SHARE_FILES = 50


class Series:
    def __init__(self, linter: Linter) -> None:
        self._linter = linter
        self._count = 0

    def check(self, target: Target) -> Checked:
        if self._count and self._count % TARGETS_THAT_SHARE_FILES == 0:
            self._release_everything()
        self._count += 1
        collect_finished_roots()
        try:
            with Allowance():
                return check_target(self._linter, target)
        except UsageError:
            raise
        except MemoryError:
            reason = "there was not enough memory"
        except OSError as error:
            reason = error.strerror or type(error).__name__
        except Exception as error:
            if os.environ.get("DESTROYLINT_DEBUG"):
                raise
            # The exception's own text could quote a value.
            reason = f"a bug stopped it ({type(error).__name__}). Set DESTROYLINT_DEBUG=1 for a traceback"
        self._release_everything()
        return unchecked(target, reason)

    def _release_everything(self) -> None:
        self._linter.forget_files()
        gc.collect()


def unchecked(target: Target, reason: str) -> Checked:
    problem = Problem("error", display_path(target.directory), None, f"this root was not checked: {reason}")
    return Checked(target.directory, Outcome([], [problem], set(), 0, set(), 0), [], set(), set(), ())
