"""Run destroylint beside the other scanners on PATH, and print what each costs.

Some of them try to download modules, so run this without a network: see docs/speed.md.
"""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import COST_HEADINGS, DESTROYLINT, Command, compare, measure, print_headings, print_row

PEERS = {
    "tflint": "--recursive -f json",
    "trivy": "config --skip-check-update --skip-version-check --disable-telemetry --cache-dir {cache} -q"
    " --misconfig-scanners terraform -f json .",
    "checkov": "--framework terraform --skip-download --skip-results-upload --download-external-modules false"
    " -d . -o json",
}
SMALL_STACK = Path(__file__).resolve().parent.parent / "examples" / "preview"
_CHECK = (*DESTROYLINT, "check", "--format", "json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("directories", metavar="DIR", nargs="*", type=Path)
    add(
        "--hook",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="time the hook on FILE, after you have edited it",
    )
    add("--peer", action="append", choices=PEERS, help="only this one (default: all)")
    add("--runs", type=int, default=3, help="of each command (default: 3)")
    add("--seconds", type=float, default=150, help="after which a run is stopped (default: 150)")
    arguments = parser.parse_args()
    if missing := [path for path in (*arguments.directories, *arguments.hook) if not path.exists()]:
        parser.error(f"there is no {missing[0]}")
    peers = [name for name in arguments.peer or PEERS if _is_installed(name)]

    measure(Command(_CHECK, SMALL_STACK), arguments.seconds)  # writes the bytecode
    print_headings("Work", "Tool", *COST_HEADINGS, "CPU against the first")
    with tempfile.TemporaryDirectory() as cache:
        tools = {name: (name, *(word.format(cache=cache) for word in PEERS[name].split())) for name in peers}
        for directory in arguments.directories:
            commands = {name: Command(words, directory) for name, words in {"destroylint": _CHECK, **tools}.items()}
            _report(directory.resolve().name, commands, arguments)
    for file in arguments.hook:
        hook = Command((*DESTROYLINT, "hook", file.name), file.parent)
        name = f"{file.resolve().parent.name}/{file.name}"
        _report(name, {"destroylint on the small stack": Command(_CHECK, SMALL_STACK), "the hook": hook}, arguments)


def _is_installed(name: str) -> bool:
    if not (found := shutil.which(name)):
        print(f"{name} is not on PATH, and is left out", file=sys.stderr)
    return bool(found)


def _report(work: str, commands: dict[str, Command], arguments: argparse.Namespace) -> None:
    costs = compare(commands, arguments.runs, arguments.seconds)
    first = next(iter(costs.values()))
    for name, cost in costs.items():
        print_row(work, name, *cost.cells(), f"{'over ' if cost.was_stopped else ''}{cost.cpu / first.cpu:.2f}")


if __name__ == "__main__":
    main()
