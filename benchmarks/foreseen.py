"""Count the public failures in benchmarks/field/ that a rule foresees: docs/accuracy.md has the method."""

from __future__ import annotations

import argparse
import contextlib
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

import destroylint

_LEVELS = ("missed", "note", "warning", "error")


def levels(case: Mapping[str, Any], top: Path) -> dict[tuple[str, str], int]:
    """Of the findings about the case's addresses."""
    root = case.get("dir", ".")
    if not (top / root).is_dir():
        return {}
    with contextlib.chdir(top):
        findings = destroylint.check(root, ephemeral=True).findings
    wanted = tuple(f"{each}." for each in case["at"])
    about = (each for each in findings if f"{each.address}.".startswith(wanted))
    return {(f.rule, f.address): _LEVELS.index(f.severity) for f in about if "dir" not in case or f.root == root}


def lay_out(case: Mapping[str, Any], top: Path, clones: Path, *, fixed: bool) -> None:
    if "repo" in case:
        git = ["git", "--git-dir", str(clones / case["repo"].replace("/", "+")), "--work-tree", str(top)]
        revision = case["fix"] if fixed else f"{case['fix']}^"
        with tempfile.TemporaryDirectory() as scratch:
            apart = ["env", f"GIT_INDEX_FILE={scratch}/index", *git]
            subprocess.run([*apart, "read-tree", revision], check=True)
            # Not checked: a partial clone may lack its largest files.
            subprocess.run([*apart, "checkout-index", "--all"], cwd=top, capture_output=True, check=False)
        return
    for name, text in {**case["files"], **(case["fixed"] if fixed else {})}.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text or "")


def loudest_that_the_fix_ends(case: Mapping[str, Any], clones: Path) -> int:
    sides = []
    for fixed in (False, True):
        with tempfile.TemporaryDirectory() as top:
            lay_out(case, Path(top), clones, fixed=fixed)
            sides.append(levels(case, Path(top)))
    before, after = sides
    return max((level for key, level in before.items() if after.get(key, 0) < level), default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--clones", type=Path, default=Path(), help="the folder of bare clones, named OWNER+NAME")
    arguments = parser.parse_args()
    for file in arguments.files:
        found = []
        for case in yaml.safe_load(file.read_bytes()):
            found.append(loudest_that_the_fix_ends(case, arguments.clones.resolve()))
            print(f"{_LEVELS[found[-1]]:8}{case.get('name') or case['repo']}", flush=True)
        loud = sum(level > 1 for level in found)
        print(f"{file}: {sum(map(bool, found))} of {len(found)} foreseen, {loud} as a warning or an error")


if __name__ == "__main__":
    main()
