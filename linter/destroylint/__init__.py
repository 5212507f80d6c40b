"""Finds out why `terraform destroy` will fail, hang, leave orphans or take too much.

The names in `__all__` are the public interface. Every module is private.
"""

from destroylint.api import check
from destroylint.results.check import (
    Coverage,
    Finding,
    Fix,
    Ignored,
    Location,
    Problem,
    Related,
    Replacement,
    Report,
    Rule,
    Undecided,
)
from destroylint.results.errors import UsageError
from destroylint.version import __version__

__all__ = [
    "Coverage",
    "Finding",
    "Fix",
    "Ignored",
    "Location",
    "Problem",
    "Related",
    "Replacement",
    "Report",
    "Rule",
    "Undecided",
    "UsageError",
    "__version__",
    "check",
]
