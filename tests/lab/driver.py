"""Drives Terraform or OpenTofu in one root module."""

from dataclasses import dataclass, field
from pathlib import Path

from toolbox import run_tool

TOOLS = ["terraform", "tofu"]


def required_providers(*names):
    """OpenTofu finds the mirrored providers only under their full address. Every module that uses one needs this."""
    lines = "".join(f'    {name} = {{ source = "registry.terraform.io/hashicorp/{name}" }}\n' for name in names)
    return f"terraform {{\n  required_providers {{\n{lines}  }}\n}}\n"


@dataclass(frozen=True)
class Driver:
    directory: Path
    tool: str = "terraform"
    env: dict = field(default_factory=dict)

    def run(self, *words, check=True):
        # The box that a coloured error is drawn in would get in the way of matching its text.
        env = {"TF_INPUT": "0", "TF_CLI_ARGS": "-no-color", **self.env}
        return run_tool([self.tool, *words], cwd=self.directory, env=env, check=check)

    def init(self):
        return self.run("init")

    def apply(self, *words):
        return self.run("apply", "-auto-approve", *words)

    def destroy(self, *words):
        """A failed destroy is a result, not an exception: look at `returncode` and `stderr`."""
        return self.run("destroy", "-auto-approve", *words, check=False)

    def state(self):
        """The addresses in the state, with instance keys."""
        return set(self.run("state", "list").stdout.splitlines())
