"""From the paths on a command line to the root modules that they stand for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path, repository_root
from destroylint.files.system import FileSystem
from destroylint.load.discovery.calls import Calls
from destroylint.load.discovery.walk import config_directories
from destroylint.load.layout import (
    CONFIG_SUFFIXES,
    STACK_FILE,
    TERRAGRUNT_SUFFIXES,
    VALUES_SUFFIXES,
    is_terragrunt_name,
)
from destroylint.load.reader import Reader
from destroylint.results.check import Problem

_SUFFIXES = (*CONFIG_SUFFIXES, *VALUES_SUFFIXES, *TERRAGRUNT_SUFFIXES)


class Roots(NamedTuple):
    directories: list[Path]
    problems: list[Problem]


def find_roots(
    paths: Sequence[Path],
    reader: Reader,
    excluded: Callable[[Path], bool] = lambda _: False,
    deleted: Sequence[Path] = (),
) -> Roots:
    """`paths` are absolute. `deleted` names files that are gone, whose roots are wanted all the same."""
    files = reader.files
    problems: list[Problem] = []
    trees = [files.resolve(path) for path in paths if files.is_folder(path)]
    named_files = [path for path in paths if not files.is_folder(path)]
    directories: dict[Path, list[str]] = {}
    for tree in trees:
        found = config_directories(files, tree, excluded, problems)
        if not found:
            problems.append(Problem("error", display_path(tree), None, "no Terraform files were found here"))
        directories |= found
    roots = Calls(directories, reader, trees).roots(named=set(trees))

    by_tree: dict[Path, list[Path]] = {}
    for file in named_files:
        if not files.has_entry(file):
            problems.append(Problem("error", display_path(file), None, "there is no such file or directory"))
        elif not file.name.endswith(_SUFFIXES):
            problems.append(Problem("error", display_path(file), None, "this is not a Terraform file"))
    for file in (*filter(files.has_entry, named_files), *deleted):
        if file.name.endswith(_SUFFIXES) and not excluded(file):
            real = _real(file, files)
            by_tree.setdefault(_surrounding_tree(real), []).append(real)
    named = {_real(file, files) for file in named_files if files.has_entry(file)}
    for tree, changed in by_tree.items():
        # What cannot be listed elsewhere in the repository is no part of this job.
        met: list[Problem] = []
        calls = Calls(config_directories(files, tree, excluded, met), reader, [tree])
        stacks = [file for file in changed if file.name == STACK_FILE]
        problems += (each for each in met if each.file in set(map(display_path, stacks)))
        for stack in (each for each in stacks if files.has_entry(each) and not files.is_original(each)):
            config_directories(files, stack.parent, excluded, problems)  # for those of its nested stacks
        roots |= calls.roots_that_include(changed)
        for file in changed:
            if file in named and is_terragrunt_name(file.name) and not calls.roots_that_include([file]):
                problems.append(Problem("error", display_path(file), None, "no Terragrunt unit reads this file"))
    return Roots(sorted(roots), list(dict.fromkeys(problems)))


def scanned_trees(paths: Sequence[Path], files: FileSystem) -> list[Path]:
    """The trees in which the roots of these paths are searched for."""
    trees = (files.resolve(path) if files.is_folder(path) else _surrounding_tree(_real(path, files)) for path in paths)
    return list(dict.fromkeys(trees))


def _real(file: Path, files: FileSystem) -> Path:
    return files.resolve(file.parent) / file.name


def _surrounding_tree(file: Path) -> Path:
    here = Path.cwd()
    return repository_root(file.parent) or (here if file.is_relative_to(here) else file.parent)
