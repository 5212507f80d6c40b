"""The files that one unit reads, and what went wrong with them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.load.confined import ConfinedFiles
from destroylint.load.layout import TERRAGRUNT_SUFFIXES
from destroylint.load.problems import problem_at, unreadable
from destroylint.load.reader import Parsed, Reader
from destroylint.load.told import Shell
from destroylint.results.check import Problem
from destroylint.stack.lazy import StackLimits


class Reading:
    def __init__(self, directory: Path, reader: Reader, boundaries: Sequence[Path], shell: Shell) -> None:
        self.directory = directory  # of the unit
        self.reader = reader
        self.files = reader.files
        self.boundaries = boundaries
        self.shell = shell
        self.limits = StackLimits()
        self.problems: list[Problem] = []
        self.parsed: dict[Path, SourceFile] = {}
        self.sought: set[Path] = set()  # also data files, and files that are not there

    def confined(self, directory: Path) -> ConfinedFiles:
        return ConfinedFiles(self.files, directory, self.boundaries, self.sought)

    def locate_configuration(self, directory: Path, path: str) -> Path | None:
        """Like `confined(directory).locate`, with the wider reach that Terragrunt's own files have."""
        found = ConfinedFiles(self.files, directory, [*self.boundaries, *self.surroundings]).locate(path)
        if found and found.name.endswith(TERRAGRUNT_SUFFIXES):
            self.sought.add(found)
            return found
        return self.confined(directory).locate(path)

    @cached_property
    def surroundings(self) -> list[Path]:
        """Without a repository, the working directory stands in for one, if it lies above all that may be read."""
        here = Path.cwd()
        is_above = all(here in boundary.parents for boundary in self.boundaries)
        return [here] if is_above and not repository_root(self.directory) else []

    def parse(self, path: Path) -> Parsed | None:
        """None if it cannot be read, which becomes a problem. The caller has made sure that it may be read."""
        self.sought.add(path)
        try:
            parsed = self.reader.parse(path)
        except (HclError, OSError) as error:
            self.problems.append(unreadable(path, error, self.files))
            return None
        self.parsed[path] = parsed.file
        return parsed

    def warn(self, span: Span, message: str) -> None:
        self.problems.append(problem_at("warning", span, message))
