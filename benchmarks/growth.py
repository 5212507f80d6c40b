"""Run on generated inputs of two sizes, and print how time and memory grow. Linear growth is a factor of 10 or less."""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import shapes
from measuring import COST_HEADINGS, DESTROYLINT, Command, compare, print_headings, print_row

FACTOR = 10
# The generator, the smaller size, and its unit.
SHAPES: dict[str, tuple[Callable[[Path, int], list[str]], int, str]] = {
    "chain": (shapes.chain, 1_000, "resources"),
    "fan": (shapes.fan, 1_000, "resources"),
    "consumers": (shapes.consumers, 1_000, "resources"),
    "roots": (shapes.roots, 100, "roots"),
    "clusters": (shapes.clusters, 40, "clusters"),
    "renames": (shapes.renames, 1_000, "resources"),
    "changed-roots": (shapes.changed_roots, 100, "roots"),
    "teardown": (shapes.teardown, 100, "roots"),
    "plan": (shapes.plan, 10, "MB"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", action="append", choices=SHAPES, help="only this one (default: all)")
    parser.add_argument("--runs", type=int, default=1, help="of each command (default: 1)")
    parser.add_argument("--seconds", type=float, default=150, help="after which a run is stopped (default: 150)")
    arguments = parser.parse_args()

    print_headings("Shape", "Size", *COST_HEADINGS, "CPU factor", "Memory factor")
    for name in arguments.shape or SHAPES:
        generate, smaller, unit = SHAPES[name]
        with tempfile.TemporaryDirectory() as scratch:
            commands = {}
            for size in (smaller, smaller * FACTOR):
                directory = Path(scratch, str(size))
                commands[f"{size:,} {unit}"] = Command((*DESTROYLINT, *generate(directory, size)), directory)
            (small_size, small), (large_size, large) = compare(commands, arguments.runs, arguments.seconds).items()
        factors = f"{large.cpu / small.cpu:.1f}", f"{large.megabytes / small.megabytes:.1f}"
        print_row(name, small_size, *small.cells(), "", "")
        print_row(name, large_size, *large.cells(), *factors)


if __name__ == "__main__":
    main()
