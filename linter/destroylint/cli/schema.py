"""`destroylint schema`."""

from __future__ import annotations

import argparse
import sys

from destroylint.files.paths import builtin_policies


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=("settings", "policy"), help="of .destroylint.yaml, or of a policy file")


def run(arguments: argparse.Namespace) -> int:
    schema = builtin_policies().parent / "schemas" / f"{arguments.name}.schema.json"
    sys.stdout.write(schema.read_text(encoding="utf-8"))
    return 0
