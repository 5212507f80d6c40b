"""Plans cut down to what a test is about."""

import json

ACTIONS = {"replace": ["delete", "create"], "replace-first": ["create", "delete"]}


def change(address, action, before=None, after=None, **more):
    entry = {"actions": ACTIONS.get(action, [action]), "before": before, "after": after, **more}
    return {"address": address, "change": entry}


def in_state(address, values, *depends_on):
    return {"address": address, "mode": "managed", "values": values, "depends_on": depends_on}


def configured(address, **expressions):
    """A list is references, and anything else a constant."""
    shown = {k: {"references" if isinstance(v, list) else "constant_value": v} for k, v in expressions.items()}
    return {"address": address, "expressions": shown}


def plan_text(*changes, state=(), root=None, **more):
    document = {"format_version": "1.2", "resource_changes": changes, **more}
    if state:
        document["prior_state"] = {"values": {"root_module": {"resources": state}}}
    if root:
        document["configuration"] = {"root_module": root}
    return json.dumps(document)
