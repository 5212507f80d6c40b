"""A policy's test of a change, in a repository of its own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from destroylint.files import git
from destroylint.files.write import write_all
from destroylint.lint.base import only_caused
from destroylint.lint.checking import Checker
from destroylint.lint.moves import make_moves
from destroylint.load.reader import Reader
from destroylint.project.base.pairs import find_pairs
from destroylint.project.base.revision import Base
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.results.check import Finding, Problem
from destroylint.settings.file import find_settings


def write_files(directory: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())


class ExampleChange:
    """Only what the change causes counts."""

    def __init__(self, project: Project, directory: Path, before: Mapping[str, str], after: Mapping[str, str]) -> None:
        write_files(directory, before)
        git.output("init", "--quiet", "--template=", folder=directory)
        git.output("add", "--all", "--force", folder=directory)
        self._tree = git.output("write-tree", folder=directory).decode().strip()
        for name in before:
            (directory / name).unlink()
        write_files(directory, after)
        self._project, self._directory = project, directory

    def check(self) -> tuple[list[Finding], list[Problem]]:
        caused = only_caused(*self._run())
        return [each for root in caused for each in root.findings], [each for root in caused for each in root.problems]

    def fix_faults(self, findings: Sequence[Finding], rule: str, fixed: str | None) -> Iterator[str]:
        """The rule's fixes, of any safety, must end their findings. `fixed` is the text of main.tf after them."""
        fixable = {(each.root, each.address) for each in findings if each.rule == rule and each.fix.replacements}
        if fixable:
            checker, base, roots = self._run(select=(rule,))
            start = make_moves(checker, base, find_pairs(base, roots), unsafe=True)
            yield from (each.message for each in (*start.problems, *write_all(start.draft.rewrites)))
            for each in self.check()[0]:
                if each.rule == rule and (each.root, each.address) in fixable:
                    yield f"the finding at {each.address} is still there after its fix"
        main = self._directory / "main.tf"
        if fixed is not None and (text := main.read_bytes().decode() if main.exists() else "") != fixed:
            yield f"main.tf is not as under `fixed`. It is:\n{text}"

    def _run(self, select: tuple[str, ...] = ()) -> tuple[Checker, Base, list[Root]]:
        folders, directory = self._project.policy_folders, self._directory
        options = Options(paths=(directory,), policies=folders, select=select, base=self._tree, base_is_final=True)
        now = self._project.at(Reader(), find_settings(directory), options)
        roots = now.find_roots()
        return Checker(now, {root.directory for root in roots}), Base(now, self._tree), roots
