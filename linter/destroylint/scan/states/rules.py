"""Which policies are about states."""

from __future__ import annotations

from destroylint.policy.policy import Policy


def is_about_states(policy: Policy) -> bool:
    """Whether it matches `block: state`. Told from its text, as most runs need not compile it."""
    if policy.match_entry:
        matches = [policy.match_entry]
    else:
        variants = policy.fields["variants"].items() if "variants" in policy.fields else []
        matches = [value for variant in variants for key, value in variant.pairs() if key.text() == "match"]
    return any(key.text() == "block" and "state" in value.texts() for match in matches for key, value in match.pairs())
