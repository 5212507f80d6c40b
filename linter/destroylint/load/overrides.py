"""How a block in an override file merges into the original."""

from __future__ import annotations

from destroylint.hcl.syntax import Block, Body
from destroylint.stack.config import nested, nested_name


def merge(original: Block, override: Block) -> Block:
    """Arguments are replaced one by one, and nested blocks type by type, except that `lifecycle` merges."""
    replaced = {*map(nested_name, override.body.blocks), *override.body.attributes}
    blocks = [block for block in original.body.blocks if nested_name(block) not in replaced]
    lifecycle = next(nested(original.body, "lifecycle"), None)
    for block in override.body.blocks:
        blocks.append(merge(lifecycle, block) if lifecycle and block.type == "lifecycle" else block)
    attributes = {name: a for name, a in original.body.attributes.items() if name not in replaced}
    body = Body(attributes | override.body.attributes, blocks)
    return Block(original.type, original.labels, original.header, original.span, body)
