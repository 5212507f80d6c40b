"""A configuration in Terraform's JSON syntax."""

import json

from destroylint.hcl import syntax
from forms.model import expression

_BARE = ("depends_on", "provider", "providers", "iterator", "when", "on_failure", "from", "to")
_BARE_IN = {"lifecycle": ("ignore_changes", "replace_triggered_by"), "variable": ("type",)}
_TERRAFORMS_OWN = ("resource", "data", "ephemeral", "module", "output", "dynamic", "provisioner", "removed", "moved")


def as_json(nodes, arrays):
    """With `arrays`, a lone nested block is an array of one object too."""
    return json.dumps(_blocks(nodes, arrays=False, inner_arrays=arrays), indent=1)


def _blocks(nodes, arrays, inner_arrays):
    groups = {}
    for node in nodes:
        groups.setdefault((node.type, *node.labels), []).append(_body(node, inner_arrays))
    result = {}
    for (*path, last), bodies in groups.items():
        holder = result
        for name in path:
            holder = holder.setdefault(name, {})
        holder[last] = bodies if arrays or len(bodies) > 1 else bodies[0]
    return result


def _body(node, arrays):
    bare = _BARE if node.type in _TERRAFORMS_OWN else _BARE_IN.get(node.type, ())
    attributes = {
        name: _bare(expression(text)) if name in bare else _value(expression(text), node.type != "variable")
        for name, text in node.attributes.items()
    }
    return attributes | _blocks(node.blocks, arrays, arrays)


def _bare(node):
    if isinstance(node, syntax.TupleOf):
        return [_bare(item) for item in node.items]
    if isinstance(node, syntax.ObjectOf):
        return {key.span.text: _bare(value) for key, value in node.items}
    return node.value if isinstance(node, syntax.Literal) else node.span.text


def _value(node, is_template):
    match node:
        case syntax.Literal(value=str(text)) if is_template:
            return text.replace("${", "$${").replace("%{", "%%{")
        case syntax.Literal():
            return node.value
        case syntax.TupleOf():
            return [_value(item, is_template) for item in node.items]
        case syntax.ObjectOf():
            return {_value(key, is_template): _value(value, is_template) for key, value in node.items}
    return f"${{{node.span.text}\n}}"
