"""A git repository on the disk: where it came from, and which commits it has."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from destroylint.files import git


class Clone:
    """One that git cannot read has no remotes and no commits."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self._commits: dict[str, str | None] = {}

    @cached_property
    def remotes(self) -> dict[str, str]:
        """The address of each, by name."""
        lines = (line.partition(" ") for line in self._lines("config", "--get-regexp", r"^remote\..*\.url$"))
        return {key.removeprefix("remote.").removesuffix(".url"): address for key, _, address in lines}

    @cached_property
    def default_branches(self) -> set[str]:
        return set(self._lines("for-each-ref", "--format=%(symref:lstrip=3)", "refs/remotes/*/HEAD"))

    def commit(self, reference: str) -> str | None:
        """A tag, a commit's id or a branch, as a new clone would find it."""
        if reference not in self._commits:
            names = (
                f"refs/tags/{reference}",
                *(f"refs/remotes/{each}/{reference}" for each in self.remotes),
                reference,
            )
            verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
            found = (line for name in names for line in self._lines(*verify, f"{name}^{{commit}}"))
            self._commits[reference] = next(found, None)
        return self._commits[reference]

    def _lines(self, *words: str) -> list[str]:
        with suppress(git.GitError):
            return git.output(*words, folder=self.top).decode(errors="replace").splitlines()
        return []
