"""Which files of a directory are configuration, and in what order they are read."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from destroylint.files.paths import absolute
from destroylint.files.system import FileSystem

CONFIG_SUFFIXES = (".tf", ".tf.json", ".tofu", ".tofu.json")
VALUES_SUFFIXES = (".tfvars", ".tfvars.json")
LOCK_FILE = ".terraform.lock.hcl"
UNIT_FILES = ("terragrunt.hcl", "terragrunt.hcl.json")
STACK_FILE = "terragrunt.stack.hcl"
STACK_OUTPUT = ".terragrunt-stack"
TERRAGRUNT_SUFFIXES = (".hcl", ".hcl.json")


def is_config_name(name: str) -> bool:
    return name.endswith(CONFIG_SUFFIXES) and not name.startswith(".")


def is_terragrunt_name(name: str) -> bool:
    return name.endswith(TERRAGRUNT_SUFFIXES) and name != LOCK_FILE


def unit_file(directory: Path, files: FileSystem) -> Path | None:
    """The file that makes a folder a Terragrunt unit."""
    return next((directory / name for name in UNIT_FILES if files.has_entry(directory / name)), None)


def data_directory(root: Path) -> Path:
    """Where `terraform init` puts what it downloads."""
    return absolute(root / (os.environ.get("TF_DATA_DIR") or ".terraform"))


def is_override(name: str) -> bool:
    stem = name.removesuffix(".json").rpartition(".")[0]
    return stem == "override" or stem.endswith("_override")


def loaded_names(names: Iterable[str]) -> list[str]:
    """Sorted. As in OpenTofu, `x.tofu` hides `x.tf`, and `x.tofu.json` hides `x.tf.json`."""
    candidates = set(filter(is_config_name, names))
    hidden = {".tf".join(name.rsplit(".tofu", 1)) for name in candidates if name.endswith((".tofu", ".tofu.json"))}
    return sorted(candidates - hidden)


def automatic_values(names: Iterable[str]) -> list[str]:
    """The files of variable values that Terraform reads unasked, weakest first."""
    names = sorted(names)
    standard = [name for name in names if name in ("terraform.tfvars", "terraform.tfvars.json")]
    return standard + [name for name in names if name.endswith((".auto.tfvars", ".auto.tfvars.json"))]
