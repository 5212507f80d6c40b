"""A random stack of terraform_data, and random edits of it."""

import json
from dataclasses import dataclass, field

NO_STATE = (
    'data "terraform_remote_state" "d" {\n  backend = "local"\n  config = { path = "${path.root}/other.state" }\n}\n'
)
OTHER_STATE = {"version": 4, "serial": 1, "lineage": "x", "outputs": {"k": {"value": "same", "type": "string"}}}


@dataclass(eq=False)
class Block:
    """A resource, or with `inside` a module call. It refers only to blocks before it."""

    name: str
    repeat: object = None  # None, a count, or the keys
    input: object = "1"  # HCL, or (block, attribute)
    trigger: object = "null"
    ignored: str = ""
    triggered_by: object = None  # (block, attribute or "")
    protected: bool = False
    waits_for: object = None
    inside: "Module | None" = None

    @property
    def address(self):
        return f"module.{self.name}" if self.inside else f"terraform_data.{self.name}"

    @property
    def keys(self):
        if self.repeat is None:
            return [""]
        return [f"[{json.dumps(key)}]" for key in (range(self.repeat) if isinstance(self.repeat, int) else self.repeat)]


@dataclass(eq=False)
class Module:
    blocks: list = field(default_factory=list)
    more: list = field(default_factory=list)  # moved and removed blocks
    default: int = 1


def _reference(value, module):
    """One to a block that is gone becomes a constant."""
    if isinstance(value, str):
        return value
    block, attribute = value
    if block not in module.blocks or not block.keys:
        return '"gone"'
    return f"{block.address}{block.keys[0]}.{'out' if block.inside else attribute}"


def _text(block, module):
    lines = []
    if block.repeat is not None:
        is_count = isinstance(block.repeat, int)
        lines.append(f"count = {block.repeat}" if is_count else f"for_each = toset({json.dumps(block.repeat)})")
    own = '"none"' if block.repeat is None else "count.index" if isinstance(block.repeat, int) else "each.key"
    given, trigger = (_reference(each, module).replace("KEY", own) for each in (block.input, block.trigger))
    if block.inside:
        lines += [f'source = "./m{id(block.inside)}"', f"v = {given}"]
        lines += [f"depends_on = [{block.waits_for.address}]"] if block.waits_for in module.blocks else []
        return f'module "{block.name}" {{\n' + "\n".join(lines) + "\n}\n"
    lines += [f"input = {given}", f"triggers_replace = {trigger}", "lifecycle {"]
    lines += [f"ignore_changes = {block.ignored}"] * bool(block.ignored) + ["prevent_destroy = true"] * block.protected
    other, attribute = block.triggered_by or (None, "")
    if other in module.blocks and other.keys:
        lines.append(f"replace_triggered_by = [{other.address}{f'{other.keys[0]}.{attribute}' if attribute else ''}]")
    return f'resource "terraform_data" "{block.name}" {{\n' + "\n".join(lines) + "\n}\n}\n"


def files_of(root):
    children = [block.inside for block in root.blocks if block.inside]
    files = {"other.state": json.dumps(OTHER_STATE)}
    for module in (root, *children):
        first = next((block for block in module.blocks if not block.inside), None)
        text = f'variable "v" {{ default = {module.default} }}\n{NO_STATE}'
        text += f'output "out" {{ value = {_reference((first, "id"), module)} }}\n'
        text += "".join([*(_text(block, module) for block in module.blocks), *module.more])
        files["main.tf" if module is root else f"m{id(module)}/main.tf"] = text
    return files


class Generator:
    def __init__(self, random):
        self.random, self.count = random, 0
        self.root = self.module(random.randint(3, 6), with_calls=True)

    def name(self):
        self.count += 1
        return f"b{self.count}"

    def repeat(self):
        return self.random.choice([None, None, None, 1, 2, ["x"], ["x", "y"]])

    def value(self, earlier):
        plain = ["1", "2", '"1"', "var.v", '"k-${KEY}"', "data.terraform_remote_state.d.outputs.k"]
        if earlier and self.random.random() < 0.5:
            return self.random.choice(earlier), self.random.choice(["id", "id", "input", "output"])
        return self.random.choice(plain)

    def module(self, size, with_calls=False):
        module, chance = Module(), self.random.random
        for _ in range(size):
            earlier = [block for block in module.blocks if not block.inside]
            block = Block(self.name(), self.repeat(), self.value(module.blocks), self.value(module.blocks))
            if with_calls and chance() < 0.3:
                block.inside = self.module(self.random.randint(1, 2))
                block.waits_for = self.random.choice(module.blocks) if module.blocks and chance() < 0.4 else None
            elif earlier and chance() < 0.2:
                block.triggered_by = self.random.choice(earlier), self.random.choice(["", "", "id", "output"])
            block.ignored = self.random.choice(["[input]", "[triggers_replace]", "all", *[""] * 12])
            block.protected = chance() < 0.03
            module.blocks.append(block)
        return module

    def edit(self):
        """Each block at most once, so that most plans are valid."""
        places = [(m, b) for m in (self.root, *(b.inside for b in self.root.blocks if b.inside)) for b in m.blocks]
        edits = [self.rename, self.rekey, self.set_value, self.set_value, self.remove, self.move_in, self.set_default]
        for module, block in self.random.sample(places, self.random.randint(2, min(4, len(places)))):
            self.random.choice(edits)(module, block)

    def moved(self, module, source, target, chance=0.6):
        if self.random.random() < chance and source != target:
            module.more.append(f"moved {{\n  from = {source}\n  to = {target}\n}}\n")

    def rename(self, module, block):
        old, block.name = block.address, self.name()
        self.moved(module, old, block.address)
        if self.random.random() < 0.25:
            block.repeat = self.repeat()

    def rekey(self, module, block):
        old, block.repeat = block.keys, self.random.choice([None, 0, 1, 2, ["x"], ["y", "z"]])
        for source, target in zip(old, block.keys, strict=False):
            self.moved(module, block.address + source, block.address + target, 0.05 if source in block.keys else 0.5)

    def set_value(self, module, block):
        name = self.random.choice(["input", "trigger", "trigger"])
        setattr(block, name, self.random.choice(["3", '"2"', self.value(module.blocks[: module.blocks.index(block)])]))

    def set_default(self, module, _):
        module.default += 1

    def remove(self, module, block):
        module.blocks.remove(block)
        if how := self.random.choice(["", "", "true", "false"]):
            module.more.append(f"removed {{\n  from = {block.address}\n  lifecycle {{ destroy = {how} }}\n}}\n")

    def move_in(self, module, block):
        if module is self.root and not block.inside:
            inner = Block(block.name, block.repeat, "1", block.trigger if isinstance(block.trigger, str) else "var.v")
            call = Block(
                self.name(), input="var.v" if isinstance(block.trigger, str) else block.trigger, inside=Module([inner])
            )
            module.blocks[module.blocks.index(block)] = call
            self.moved(module, block.address, f"{call.address}.{inner.address}")
