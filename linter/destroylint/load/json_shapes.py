"""In JSON, only the schema tells a block from an argument. This is Terraform's own part of that schema."""

from __future__ import annotations

from destroylint.hcl.parse import JsonShape

_PLAIN = JsonShape()
_CONDITIONS = {"precondition": _PLAIN, "postcondition": _PLAIN}

# Blocks can hold `dynamic` at any depth, so these two shapes refer to each other.
_NESTED_BLOCKS: dict[str, JsonShape] = {}
_CONTENT = JsonShape(blocks=_NESTED_BLOCKS, nested=True)
_NESTED_BLOCKS["dynamic"] = JsonShape(labels=1, blocks={"content": _CONTENT}, expressions=frozenset({"iterator"}))

_META_BLOCKS = {
    **_NESTED_BLOCKS,
    "lifecycle": JsonShape(
        blocks={**_CONDITIONS, "action_trigger": JsonShape(expressions=frozenset({"actions", "events"}))},
        expressions=frozenset({"ignore_changes", "replace_triggered_by"}),
    ),
    "connection": _PLAIN,
    "provisioner": JsonShape(labels=1, blocks={"connection": _PLAIN}, expressions=frozenset({"when", "on_failure"})),
}
_RESOURCE = JsonShape(labels=2, blocks=_META_BLOCKS, expressions=frozenset({"depends_on", "provider"}), nested=True)

CONFIGURATION = JsonShape(
    blocks={
        "resource": _RESOURCE,
        "data": _RESOURCE,
        "ephemeral": _RESOURCE,
        "module": JsonShape(labels=1, blocks={"lifecycle": _PLAIN}, expressions=frozenset({"depends_on", "providers"})),
        "provider": JsonShape(labels=1, blocks=_NESTED_BLOCKS, nested=True),
        "locals": _PLAIN,
        "variable": JsonShape(
            labels=1,
            blocks={"validation": _PLAIN},
            expressions=frozenset({"type"}),
            literals=frozenset({"default", "description"}),
        ),
        "output": JsonShape(
            labels=1, blocks=_CONDITIONS, expressions=frozenset({"depends_on"}), literals=frozenset({"description"})
        ),
        "terraform": JsonShape(blocks={"required_providers": _PLAIN, "backend": JsonShape(labels=1), "cloud": _PLAIN}),
        "removed": JsonShape(blocks=_META_BLOCKS, expressions=frozenset({"from"})),
        "moved": JsonShape(expressions=frozenset({"from", "to"})),
        "import": JsonShape(expressions=frozenset({"to", "provider"})),
        "action": _RESOURCE,
    }
)
VALUES = _PLAIN

_NAMED = JsonShape(labels=1)
TERRAGRUNT = JsonShape(
    blocks={
        **dict.fromkeys(("locals", "dependencies", "remote_state", "exclude"), _PLAIN),
        **dict.fromkeys(("include", "dependency", "generate", "feature"), _NAMED),
        "terraform": JsonShape(blocks={"extra_arguments": _NAMED}),
    }
)
