"""The policy that `destroylint policy new` writes."""

from __future__ import annotations

from destroylint.files.paths import builtin_policies
from destroylint.policy.policy import ID_FORM, is_valid_id
from destroylint.results.errors import UsageError

_PLACEHOLDER = "new-policy"


def new_policy(name: str) -> str:
    if not is_valid_id(name):
        raise UsageError(ID_FORM)
    return (builtin_policies() / "new-policy.template").read_text(encoding="utf-8").replace(_PLACEHOLDER, name)
