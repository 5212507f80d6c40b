"""Rewrites that keep each block where it is. Each changes the nodes, and may return more files."""

from itertools import count

from destroylint.hcl import syntax
from forms.model import META_BLOCKS, Node, expression, is_constant, rewrite_references

_SCALAR_TYPES = {bool: "bool", int: "number", float: "number", str: "string"}


def _of_type(nodes, *types):
    return [node for node in nodes if node.type in types]


def _constants(blocks):
    """A fresh name for each constant argument, its text, and its place."""
    places = [(node, key) for block in blocks for node, key in block.arguments()]
    return [
        (f"moved_{number}", node.attributes[key], node.attributes, key)
        for number, (node, key) in enumerate(places)
        if is_constant(expression(node.attributes[key]))
    ]


def _all_constants(nodes):
    return _constants(_of_type(nodes, "resource", "data", "module", "provider"))


def _type_of(text):
    node = expression(text)
    if isinstance(node, syntax.TupleOf) and all(_type_of(item.span.text) == "string" for item in node.items):
        return "list(string)"
    return _SCALAR_TYPES.get(type(node.value), "any") if isinstance(node, syntax.Literal) else "any"


def tfvars(nodes):
    values = []
    for name, text, attributes, key in _all_constants(nodes):
        nodes.append(Node("variable", (name,)))
        values.append(f"{name} = {text}\n")
        attributes[key] = f"var.{name}"
    return {"moved.auto.tfvars": "".join(values)}


def defaults(nodes, typed):
    for name, text, attributes, key in _all_constants(nodes):
        nodes.append(Node("variable", (name,), {"default": text, **({"type": _type_of(text)} if typed else {})}))
        attributes[key] = f"var.{name}"


def optional_attributes(nodes):
    fields = []
    for name, text, attributes, key in _all_constants(nodes):
        fields.append(f"{name} = optional({_type_of(text)}, {text})\n")
        attributes[key] = f"var.moved.{name}"
    nodes.append(Node("variable", ("moved",), {"type": f"object({{\n{''.join(fields)}}})", "default": "{}"}))


def constants_in_locals(nodes, local="{text}", use="local.{name}"):
    for name, text, attributes, key in _all_constants(nodes):
        nodes.append(Node("locals", (), {name: local.format(text=text)}))
        attributes[key] = use.format(name=name)


def scalars_as_strings(nodes):
    for _, text, attributes, key in _constants(_of_type(nodes, "resource", "data", "provider")):
        if _type_of(text) in ("bool", "number"):
            attributes[key] = f'"{text}"'


def _single_resources(nodes):
    triggers = " ".join(block.attributes.get("replace_triggered_by", "") for node in nodes for block in node.blocks)
    return [node for node in _of_type(nodes, "resource") if not node.is_repeated and node.address not in triggers]


def _redirect(nodes, blocks, form, whole):
    addresses = {block.address for block in blocks}

    def replacement(address, attribute):
        if address in addresses:
            return (form if attribute else whole).format(address=address, attribute=attribute)
        return None

    rewrite_references(nodes, replacement)


def for_each(nodes, reference='{address}["only"]{attribute}'):
    blocks = _single_resources(nodes)
    _redirect(nodes, blocks, reference, '{address}["only"]')
    for block in blocks:
        fields = []
        for name, text, attributes, key in _constants([block]):
            fields.append(f"{name} = {text}\n")
            attributes[key] = f"each.value.{name}"
        block.attributes["for_each"] = f"{{ only = {{\n{''.join(fields)}}} }}"


def repeated(nodes, argument, collection, reference):
    """The arguments may use `var.some_count`, `var.some_names` and `var.some_name`, which have no value."""
    blocks = _single_resources(nodes)
    _redirect(nodes, blocks, reference, "{address}[0]" if argument == "count" else "{address}[var.some_name]")
    for block in blocks:
        block.attributes[argument] = collection
    nodes.extend(Node("variable", (f"some_{name}",)) for name in ("count", "names", "name"))


def references_in_locals(nodes, whole):
    """The local holds the whole resource, or only the attribute. A whole module would bring more edges."""
    addresses = {node.address for node in _of_type(nodes, "resource", "data", *(() if whole else ("module",)))}
    numbers, moved = count(), {}

    def replacement(address, attribute):
        if address not in addresses:
            return None
        name = f"moved_{next(numbers)}"
        moved[name] = address if whole else address + attribute
        return f"local.{name}{attribute if whole else ''}"

    rewrite_references(nodes, replacement)
    nodes.append(Node("locals", (), moved))


def dynamic_blocks(nodes):
    for top in _of_type(nodes, "resource", "data", "provider"):
        for parent in list(top.walk(skip=META_BLOCKS)):
            if parent.type != "dynamic":
                fixed = (*META_BLOCKS, "dynamic", "timeouts")
                parent.blocks = [block if block.type in fixed else _dynamic(block) for block in parent.blocks]


def _dynamic(block):
    """The arguments arrive through the iterator."""
    moved = dict(block.attributes)
    iterator = f"each_{block.type}"  # a block named `data` would hide the data sources
    fields = "".join(f"{key} = {text}\n" for key, text in moved.items())
    block.attributes.update({key: f"{iterator}.value.{key}" for key in moved})
    dynamic = Node("dynamic", (block.type,), {"for_each": f"[{{\n{fields}}}]", "iterator": iterator}, [block])
    block.type = "content"
    return dynamic
