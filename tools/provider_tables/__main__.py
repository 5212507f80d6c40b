"""python -m tools.provider_tables COMMAND, from the repository's top."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

from .generate import generate
from .measure import measure, report
from .offline import offline
from .plugin import Plugin

TOP = Path(__file__).resolve().parents[2]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.provider_tables")
    commands = parser.add_subparsers(dest="command", required=True)
    renew = commands.add_parser("generate", help="write policies/tables/replacement/PROVIDER.json")
    renew.add_argument("providers", nargs="+", metavar="PROVIDER")
    renew.add_argument("--progress", type=Path, default=TOP / ".tools" / "probed", help="where a run is resumed from")
    renew.add_argument("--again", action="append", default=[], metavar="GLOB", help="probe these types afresh")
    draw = commands.add_parser("measure", help="compare the linter with real plans of random edits")
    draw.add_argument("providers", nargs="*", metavar="PROVIDER", default=["aws", "google", "azurerm", "kubernetes"])
    draw.add_argument("--per-type", type=int, default=5, help="how many edits of each type in seeds/")
    draw.add_argument("--seed", type=int, default=1)
    for command in commands.choices.values():
        command.add_argument("--mirror", type=Path, default=TOP / ".tools" / "plugins", help="where providers are")
    return parser


def _leave_the_network() -> None:
    if os.environ.get("DESTROYLINT_NAMESPACE") != os.readlink("/proc/self/ns/net"):
        os.execv(sys.executable, [sys.executable, f"{TOP}/tests/loopback.py", sys.executable, *sys.orig_argv[1:]])


def main() -> None:
    options = _parser().parse_args()
    _leave_the_network()
    results = []
    for name in options.providers:
        with offline() as stub, closing(Plugin(name, options.mirror.resolve(), stub)) as plugin:
            if options.command == "generate":
                generate(plugin, options.progress, options.again)
            else:
                results += measure(plugin, options.per_type, options.seed)
    if results:
        print(report(results))


if __name__ == "__main__":
    main()
