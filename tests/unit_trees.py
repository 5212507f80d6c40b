"""Trees of Terragrunt units, written in the many ways that Terragrunt allows."""

import json
import random

STRATEGIES = ("shallow", "deep", "no_merge", None)
PATHS = (
    '"{relative}"',
    '"{relative}/"',
    '"${{get_terragrunt_dir()}}/{relative}"',
    '"${{dirname(find_in_parent_folders("root.hcl"))}}/{target}"',
    '"${{local.top}}/{target}"',
)
MODULE = """
variable "name" { type = string }
variable "log" { type = string }
resource "terraform_data" "this" {
  input = { name = var.name, log = var.log }
  provisioner "local-exec" {
    when    = destroy
    command = "echo ${self.input.name} >> ${self.input.log}"
  }
}
output "name" { value = var.name }
"""
ROOT = """
terraform { source = "${get_parent_terragrunt_dir()}/../module" }
inputs = { name = path_relative_to_include(), log = "${get_parent_terragrunt_dir()}/../destroyed" }
"""


def generate(seed, size=8):
    """Files by path. A unit depends only on those before it, so there is no cycle."""
    rng = random.Random(seed)
    names = [f"{rng.choice(['east', 'west'])}/u{number}" for number in rng.sample(range(size), size)]
    files = {"module/main.tf": MODULE, "live/root.hcl": ROOT, "live/flags.hcl": "locals {\n on = true\n off = false\n}"}
    for position, name in enumerate(names):
        lines = ['include "root" { path = find_in_parent_folders("root.hcl") }', *_settings(rng, names[:position])]
        for layer in range(rng.randrange(3)):
            shared = f"shared/{position}-{layer}.hcl"
            files[f"live/{shared}"] = "\n".join(_settings(rng, names[:position]))
            strategy = rng.choice(STRATEGIES)
            merging = f'merge_strategy = "{strategy}"' if strategy else ""
            lines.append(f'include "i{layer}" {{\n path = "../../{shared}"\n {merging}\n}}')
        files[f"live/{name}/terragrunt.hcl"] = "\n".join(lines)
    return files


def _settings(rng, earlier):
    def path():
        target = rng.choice(earlier)
        return rng.choice(PATHS).format(target=target, relative=f"../../{target}")

    yield 'locals {\n top = "../.."\n flags = read_terragrunt_config(find_in_parent_folders("flags.hcl")).locals\n}'
    for label in rng.sample("abc", rng.randrange(3)) if earlier else ():
        enabled = rng.choice(["", "", "", "enabled = local.flags.on", "enabled = local.flags.off"])
        yield f'dependency "{label}" {{\n config_path = {path()}\n skip_outputs = true\n {enabled}\n}}'
    if earlier and rng.random() < 0.4:
        yield f"dependencies {{ paths = [{', '.join(path() for _ in range(rng.randrange(3)))}] }}"
    yield f"inputs = {json.dumps({key: _value(rng, key) for key in rng.sample(['text', 'list', 'map'], 2)})}"


def _value(rng, kind, depth=0):
    if kind == "map" and depth < 2:
        return {key: _value(rng, key, depth + 1) for key in rng.sample(["text", "list", "map"], 2)}
    return [rng.randrange(9)] if kind == "list" else f"v{rng.randrange(99)}"
