"""Rewrites that move resources into local modules."""

from forms.in_place import defaults
from forms.model import Node, expression, rewrite_references, written

_STAY_IN_ROOT = ("terraform", "provider", "variable", "output", "removed")


class NotRewritableError(Exception):
    """The form cannot hold this configuration."""


def _name(text):
    return text.replace(".", "_").replace("-", "_")


def _providers(nodes):
    """The `providers` argument that passes every aliased configuration on under its own name."""
    blocks = [node for node in nodes if node.type == "provider"]
    if not any("alias" in block.attributes for block in blocks):
        return {}
    names = [
        ".".join([*block.labels, *(block.attributes[key].strip('"') for key in ("alias",) if key in block.attributes)])
        for block in blocks
    ]
    return {"providers": "{ " + ", ".join(f"{name} = {name}" for name in names) + " }"}


def _requirements(nodes):
    blocks = [block for node in nodes if node.type == "terraform" for block in node.blocks]
    return [Node("terraform", blocks=[block]) for block in blocks if block.type == "required_providers"]


def two_modules_down(nodes):
    """Constants become inputs of both modules. What the root needs comes back up through outputs."""
    inner = [node for node in nodes if node.type not in _STAY_IN_ROOT]
    defaults(inner, typed=False)
    nodes[:] = [node for node in nodes if node.type in _STAY_IN_ROOT]
    values = {node.labels[0]: node.attributes.pop("default") for node in inner if node.type == "variable"}
    inner = [node for node in inner if node.type != "variable"]
    values |= {node.labels[0]: f"var.{node.labels[0]}" for node in nodes if node.type == "variable"}
    exported = {}

    def replacement(address, attribute):
        if address.startswith("var."):
            return None
        exported[_name(address + attribute)] = address + attribute
        return f"module.outer.{_name(address + attribute)}"

    rewrite_references(nodes, replacement)
    shared = [*_requirements(nodes), *(Node("variable", (name,)) for name in values)]
    passed = {name: f"var.{name}" for name in values}
    middle = [Node("module", ("inner",), {"source": '"./inner"', **_providers(nodes), **passed})]
    middle += [Node("output", (name,), {"value": f"module.inner.{name}"}) for name in exported]
    inner += [Node("output", (name,), {"value": text}) for name, text in exported.items()]
    nodes.append(Node("module", ("outer",), {"source": '"./outer"', **_providers(nodes), **values}))
    return {"outer/main.tf": written(shared + middle), "outer/inner/main.tf": written(shared + inner)}


def module_each(nodes, whole):
    """Each resource gets a module. Its outputs are the whole resource, or each attribute that is used."""
    resources = [node for node in nodes if node.type == "resource"]
    if any("replace_triggered_by" in block.attributes for node in resources for block in node.blocks):
        raise NotRewritableError
    calls = {node.address: f"own_{_name(node.address)}" for node in resources}
    modules = {node.address: [node, *_requirements(nodes)] for node in resources}
    nodes[:] = [node for node in nodes if node.type != "resource"]
    nodes.extend([_call(node, calls[node.address], modules[node.address], nodes, whole) for node in resources])
    outputs = {}

    def replacement(address, attribute):
        if address not in calls:
            return None
        part = address if whole else address + attribute
        outputs[address, _name(part)] = part
        return f"module.{calls[address]}.{_name(part)}{attribute if whole else ''}"

    rewrite_references(nodes, replacement)
    for (address, name), text in outputs.items():
        modules[address].append(Node("output", (name,), {"value": text}))
    for node in nodes:
        if "depends_on" in node.attributes:
            entries = [item.span.text for item in expression(node.attributes["depends_on"]).items]
            owners = [calls.get(entry.partition("[")[0]) for entry in entries]
            entries = [f"module.{owner}" if owner else entry for owner, entry in zip(owners, entries, strict=True)]
            node.attributes["depends_on"] = f"[{', '.join(entries)}]"
    return {f"{calls[address]}/main.tf": written(module) for address, module in modules.items()}


def _call(resource, name, module, root, whole):
    """What the resource refers to becomes an input, and its `depends_on` the call's."""
    iterators = {node.attributes.get("iterator", node.labels[0]) for node in resource.walk() if node.type == "dynamic"}
    inputs = {}

    def replacement(address, attribute):
        if address.partition(".")[0] in iterators:
            return None
        is_whole = whole and not address.startswith("module.")  # a whole module would bring more edges
        part = address if is_whole else address + attribute
        inputs[_name(part)] = part
        return f"var.{_name(part)}{attribute if is_whole else ''}"

    rewrite_references([resource], replacement)
    module.extend(Node("variable", (each,), {"type": "any"}) for each in inputs)
    order = {"depends_on": resource.attributes.pop("depends_on")} if "depends_on" in resource.attributes else {}
    return Node("module", (name,), {"source": f'"./{name}"', **_providers(root), **inputs, **order})
