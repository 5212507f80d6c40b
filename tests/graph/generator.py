"""Valid Terraform configurations from a seed, with every way of writing an edge.

A block refers only to blocks written before it, so there is no cycle. References are few, because a dense graph's
closure would hide a missing edge.
"""

import random
from dataclasses import dataclass, field

MAX_DEPTH = 2
PROVIDER_SHARE = 0.3  # Terraform takes several times longer on a configuration with a real provider.


@dataclass
class Target:
    """The ways to refer to one block."""

    values: list[str]
    depends_on: list[str]
    triggers: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Repetition:
    argument: str = ""  # The `count` or `for_each` line.
    key: str = ""  # The literal key of one instance.
    own_key: str = ""  # What an instance calls its own key.
    may_be_empty: bool = False

    @property
    def index(self):
        return f"[{self.key}]" if self.key else ""

    def guard(self, expression):
        return f"try({expression}, null)" if self.may_be_empty else expression


def generate(seed):
    """The files of one root module, by relative path."""
    chance = random.Random(seed)
    files = {}
    Module(chance, files, ".", depth=0, wants_providers=chance.random() < PROVIDER_SHARE)
    return files


def block(header, *lines):
    body = "".join(f"  {part}\n" for line in lines for part in line.splitlines())
    return f"{header} {{\n{body}}}\n"


class Module:
    def __init__(self, chance, files, directory, depth, wants_providers=False, has_provider=False):
        self.chance, self.files, self.directory, self.depth = chance, files, directory, depth
        self.providers = ["kubernetes"] if has_provider else []
        self.passes_providers = False
        self.blocks, self.targets, self.variables, self.outputs, self.children = [], [], [], [], []

        writers = [self.resource] * 6 + [self.local] * 2 + [self.data, self.variable]
        writers += [self.call] * 2 * (MAX_DEPTH - depth)
        steps = chance.choices(writers, k=chance.randint(3, 6) if depth else chance.randint(14, 22))
        if depth:
            steps = [self.variable] * chance.randint(0, 3) + steps + [self.output] * chance.randint(1, 3)
        if wants_providers:
            steps[3:3] = [self.provider]
            steps[8:8] = [self.provider]
        for step in steps:
            step(f"{step.__name__[0]}{len(self.blocks)}")
        if wants_providers or has_provider:
            self.blocks.append(
                block("terraform", block("required_providers", 'kubernetes = { source = "hashicorp/kubernetes" }'))
            )
        chance.shuffle(self.blocks)
        files[f"{directory}/main.tf"] = "\n".join(self.blocks)

    def sometimes(self, share):
        return self.chance.random() < share

    def pick(self, kind):
        """One way to refer to an earlier block, most often a recent one; None if there is none."""
        options = [ways for target in self.targets if (ways := getattr(target, kind))]
        if not options:
            return None
        return self.chance.choice(self.chance.choice(options[-2:] if self.sometimes(0.4) else options))

    def value(self):
        reference = self.pick("values") or '"constant"'
        return self.chance.choice(
            [
                reference,
                reference,
                f'false ? jsonencode({reference}) : "x"',
                f'"x-${{jsonencode({reference})}}"',
                f'"%{{if false}}${{jsonencode({reference})}}%{{endif}}"',
                f"[for item in [] : {reference}]",
                f'try("x", {reference})',
                f"{{ (jsonencode({reference})) = 1 }}",
                f"{{ used = 1, unused = {reference} }}.used",
            ]
        )

    def maybe(self, share, template):
        return template.replace("VALUE", self.value()) if self.sometimes(share) else ""

    def listing(self, share, argument, kind):
        picks = [self.pick(kind) for _ in range(self.chance.choice([1, 1, 2]))]
        return f"{argument} = [{', '.join(picks)}]" if all(picks) and self.sometimes(share) else ""

    def depends_on(self, share):
        return self.listing(share, "depends_on", "depends_on")

    def condition(self, share, name, subject="path.module"):
        return self.maybe(share, block(name, f"condition = length([{subject}, VALUE]) > 0", 'error_message = "No."'))

    def repetition(self, share):
        if not self.sometimes(share):
            return Repetition()
        return self.chance.choice(
            [
                Repetition("count = 0", "0", "count.index", may_be_empty=True),
                Repetition("count = 2", "0", "count.index"),
                Repetition(f"count = length([{self.value()}])", "0", "count.index"),
                Repetition("for_each = {}", '"k"', "each.key", may_be_empty=True),
                Repetition('for_each = toset(["k", "l"])', '"k"', "each.key"),
                Repetition(f"for_each = {{ k = {self.value()} }}", '"k"', "each.key"),
            ]
        )

    def add_resource(self, address, attribute, repetition, text):
        one = address + repetition.index
        values = [address, repetition.guard(f"{one}.{attribute}")]
        if repetition.key == "0":
            values += [f"{address}[*].{attribute}", repetition.guard(f"{address}.0.{attribute}")]
        elif repetition.key:
            values.append(f"[for item in {address} : item.{attribute}]")
        triggers = [] if address.startswith("data.") or repetition.may_be_empty else [one, f"{one}.{attribute}"]
        self.blocks.append(text)
        self.targets.append(Target(values, [address, one], triggers))

    def resource(self, name):
        if self.providers and self.sometimes(0.35):
            self.provider_resource(name)
            return
        repetition = self.repetition(0.3)
        lifecycle = [
            self.listing(0.1, "replace_triggered_by", "triggers"),
            self.maybe(0.1, "ignore_changes = all"),
            self.condition(0.07, "precondition"),
            self.condition(0.07, "postcondition", subject="self.id"),
        ]
        text = block(
            f'resource "terraform_data" "{name}"',
            repetition.argument,
            self.maybe(0.5, "input = VALUE"),
            f"triggers_replace = {repetition.own_key}" if repetition.key else "",
            self.depends_on(0.25),
            block("lifecycle", *lifecycle) if any(lifecycle) else "",
            self.maybe(
                0.07,
                block('provisioner "local-exec"', 'command = "true"', "environment = { A = md5(jsonencode(VALUE)) }"),
            ),
            self.maybe(0.05, block('provisioner "local-exec"', "when = destroy", 'command = "true ${self.id}"')),
        )
        self.add_resource(f"terraform_data.{name}", "id", repetition, text)

    def provider_resource(self, name):
        provider = self.chance.choice(self.providers)
        text = block(
            f'resource "kubernetes_namespace_v1" "{name}"',
            f"provider = {provider}" if "." in provider else "",
            self.chance.choice(
                [
                    block("metadata", 'name = "n"'),
                    block("metadata", f"name = md5(jsonencode({self.value()}))"),
                    block(
                        'dynamic "metadata"', f"for_each = [{self.value()}]", block("content", "name = metadata.key")
                    ),
                ]
            ),
        )
        self.add_resource(f"kubernetes_namespace_v1.{name}", "id", Repetition(), text)

    def provider(self, name):
        alias = f'alias = "{name}"' if self.providers else ""
        setting = self.chance.choice(
            ["host = jsonencode(VALUE)", block("exec", 'api_version = "v1"', "command = jsonencode(VALUE)")]
        )
        self.blocks.append(block('provider "kubernetes"', alias, self.maybe(0.9, setting)))
        self.providers.append(f"kubernetes.{name}" if alias else "kubernetes")

    def data(self, name):
        repetition = self.repetition(0.2)
        text = block(
            f'data "terraform_remote_state" "{name}"',
            repetition.argument,
            'backend = "local"',
            self.maybe(0.5, "defaults = { a = VALUE }"),
            self.depends_on(0.4),
        )
        self.add_resource(f"data.terraform_remote_state.{name}", "outputs", repetition, text)

    def local(self, name):
        self.blocks.append(block("locals", f'{name} = {{ plain = "x", linked = {self.value()} }}'))
        address = f"local.{name}"
        self.targets.append(Target([address, f"{address}.plain", f'{address}["linked"]'], [address]))

    def variable(self, name):
        validation = self.condition(0.3, "validation", subject=f"var.{name}")
        self.blocks.append(block(f'variable "{name}"', "type = any", 'default = "x"', validation))
        self.variables.append(name)
        self.targets.append(Target([f"var.{name}"], [f"var.{name}"]))

    def output(self, name):
        value = self.maybe(0.7, "value = VALUE") or 'value = "constant"'
        self.blocks.append(block(f'output "{name}"', value, self.depends_on(0.25), self.condition(0.1, "precondition")))
        self.outputs.append(name)

    def call(self, name):
        if not self.children or self.sometimes(0.75):
            directory = f"{self.directory}/{name}"
            self.children.append(
                Module(self.chance, self.files, directory, self.depth + 1, has_provider=bool(self.providers))
            )
        child = self.chance.choice(self.children[-2:]) if self.sometimes(0.2) else self.children[-1]
        repetition = self.repetition(0.45)
        # Terraform lets a module pass a provider on only if it was passed one itself.
        passes_provider = child.passes_providers or (bool(child.providers) and self.sometimes(0.4))
        self.passes_providers |= passes_provider
        self.blocks.append(
            block(
                f'module "{name}"',
                f'source = ".{child.directory.removeprefix(self.directory)}"',
                repetition.argument,
                *(self.maybe(0.7, f"{variable} = VALUE") for variable in child.variables),
                f"providers = {{ kubernetes = {self.chance.choice(self.providers)} }}" if passes_provider else "",
                self.depends_on(0.25),
            )
        )
        self.targets += self.call_targets(f"module.{name}", child.outputs, repetition)

    def call_targets(self, call, outputs, repetition):
        """The call as a whole, and its single outputs."""
        one, output = call + repetition.index, self.chance.choice(outputs)
        whole = [call, repetition.guard(one)]
        if repetition.key:
            whole += [f"[for m in {call} : m.{output}]", repetition.guard(f"{call}[one([{repetition.key}])].{output}")]
        else:
            whole.append(f'{call}["{output}"]')
        if repetition.key in ("", "0"):
            whole.append(f"{call}[*].{output}")
        singles = [f"{one}.{output}" for output in outputs]
        return [Target(whole, [call, one]), Target([repetition.guard(single) for single in singles], singles)]
