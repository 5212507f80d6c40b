"""A root directory to a Stack."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.load.confined import ConfinedFiles, boundaries_of
from destroylint.load.installed import locked_versions
from destroylint.load.layout import unit_file
from destroylint.load.modules import ModuleTree
from destroylint.load.problems import problem_at
from destroylint.load.reader import Reader
from destroylint.load.stand_ins import StandIns
from destroylint.load.told import Shell
from destroylint.load.variables import VariableSource, read_inputs
from destroylint.results.check import Problem
from destroylint.stack.module import Module
from destroylint.stack.stack import Stack


class Loader:
    """Shares what it has read between roots. `scanned` are the trees that the user named."""

    def __init__(self, reader: Reader, stand_ins: StandIns, scanned: Sequence[Path] = ()) -> None:
        self.reader = reader
        self.stand_ins = stand_ins
        self._scanned = frozenset(scanned)

    def load(
        self, directory: Path, variables: Sequence[VariableSource] = (), shell: Shell | None = None
    ) -> tuple[Stack, list[Problem]]:
        shell = shell or Shell()
        if unit_file(directory, self.reader.files):
            from destroylint.load.terragrunt.stacks import load_unit

            return load_unit(directory, variables, shell, self.reader, self.stand_ins, self.boundaries(directory))
        config, found = self.reader.directory(directory)
        problems = list(found)
        root = Module(config, directory)
        inputs = read_inputs(root, variables, self.files(directory), self.reader, problems)
        inputs = inputs._replace(workspace=shell.workspace)
        tree = ModuleTree(root, inputs, self.reader, self.stand_ins, problems, shell.may_assume)
        tree.grow()
        stack = Stack(root, inputs, locked_versions(directory, self.reader, problems))
        stack.assumption = tree.assumption
        return stack, problems

    def files(self, directory: Path) -> ConfinedFiles:
        return ConfinedFiles(self.reader.files, directory, self.boundaries(directory))

    def boundaries(self, directory: Path) -> list[Path]:
        return boundaries_of(directory, self._scanned)


def limit_problems(stack: Stack) -> list[Problem]:
    """The limits that evaluation has met so far."""
    problems = []
    for limit, span in stack.limits.met.items():
        message = f"{limit}, so some values are unknown"
        if span and not span.file.third_party:
            problems.append(problem_at("warning", span, message))
        else:
            problems.append(Problem("warning", display_path(stack.directory), None, message))
    return problems
