"""python -m tools.provider_tables COMMAND, from the repository's top."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

from .generate import generate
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
    for command in commands.choices.values():
        command.add_argument("--mirror", type=Path, default=TOP / ".tools" / "plugins", help="where providers are")
    return parser


def _leave_the_network() -> None:
    if os.environ.get("DESTROYLINT_NAMESPACE") != os.readlink("/proc/self/ns/net"):
        os.execv(sys.executable, [sys.executable, f"{TOP}/tests/loopback.py", sys.executable, *sys.orig_argv[1:]])


def main() -> None:
    options = _parser().parse_args()
    _leave_the_network()
    with offline() as stub:
        for name in options.providers:
            with closing(Plugin(name, options.mirror.resolve(), stub)) as plugin:
                generate(plugin, options.progress, options.again)


if __name__ == "__main__":
    main()
