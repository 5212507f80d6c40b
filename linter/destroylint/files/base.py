"""The commit that a change is compared with, and the paths that differ from it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from destroylint.files import git
from destroylint.files.paths import display_path, repository_root
from destroylint.files.revision import GitRevision
from destroylint.files.working_tree import DISK
from destroylint.results.errors import UsageError


def merge_base(revision: str, top: Path) -> str:
    """Of the revision and HEAD. Raises UsageError, which says what to fetch."""
    if not (commit := _commit(revision, top)):
        git.output("rev-parse", "--git-dir", folder=top)  # raises what git has against the repository itself
        raise UsageError(f"the base {revision} is not in this clone. Fetch it: {_fetch_command(revision, top)}")
    try:
        return _line("merge-base", "--end-of-options", commit, "HEAD", folder=top)
    except git.GitError:
        if _line("rev-parse", "--is-shallow-repository", folder=top) == "true":
            message = "in this shallow clone. Fetch the history: git fetch --unshallow"
            raise UsageError(f"{revision} and HEAD have no commit in common {message}") from None
        raise UsageError(f"{revision} and HEAD have no commit in common") from None


def default_base(top: Path, preferred: str | None = None) -> str | None:
    """For the hook, which must not fail for lack of one. None if there is no commit yet."""
    if preferred:
        candidates = [preferred]
    else:
        remotes = sorted(_line("remote", folder=top).split(), key=lambda name: (name != "upstream", name != "origin"))
        candidates = [f"refs/remotes/{name}/{branch}" for name in remotes for branch in ("HEAD", "main", "master")]
    # In the middle of a merge, the working tree has what the other side brings.
    heads = ["HEAD", *(["MERGE_HEAD"] if _commit("MERGE_HEAD", top) else [])]
    for commit in filter(None, (_commit(each, top) for each in candidates)):
        with suppress(git.GitError):
            return _line("merge-base", "--end-of-options", commit, *heads, folder=top)
    return _commit("HEAD", top)


def top_of(path: Path) -> Path:
    """Raises UsageError."""
    if top := repository_root(path):
        return DISK.resolve(top)
    raise UsageError(f"--base compares with a commit, and {display_path(path)} is in no git repository")


def _line(*words: str, folder: Path) -> str:
    return git.output(*words, folder=folder).decode(errors="replace").strip()


def _commit(revision: str, top: Path) -> str | None:
    with suppress(git.GitError):
        return _line("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}", folder=top)
    return None


def _fetch_command(revision: str, top: Path) -> str:
    remote, _, branch = revision.removeprefix("refs/remotes/").partition("/")
    if any(mark in revision for mark in "~^"):
        return "git fetch --unshallow"
    if branch and remote in ("origin", *_line("remote", folder=top).split()):
        return shlex.join(["git", "fetch", remote, f"{branch}:refs/remotes/{remote}/{branch}"])
    is_id = len(revision) >= 7 and set(revision) <= set("0123456789abcdef")
    return shlex.join(["git", "fetch", "--tags", "origin", revision if is_id else f"{revision}:{revision}"])


class BaseFiles(GitRevision):
    """What has not changed comes from the disk, where git's filters have been at work: line ends, git-crypt, LFS."""

    def __init__(self, top: Path, commit: str) -> None:
        super().__init__(top, commit)
        self._commit = commit
        self.borrowed: set[Path] = set()  # files that the commit lacks, and that are taken from the disk

    @cached_property
    def changed(self) -> frozenset[Path]:
        return frozenset(self._changed_below(self._top, self._commit))

    def read(self, path: Path, most: int = -1) -> bytes:
        return DISK.read(path, most) if self.is_as_on_disk(path) else super().read(path, most)

    def is_as_on_disk(self, path: Path) -> bool:
        real = self.resolve(path)
        is_same = real not in self.changed and real == DISK.resolve(path) and DISK.kind(path) == "file"
        return path in self.borrowed or (is_same and self.kind(real) == "file")

    def _changed_below(self, top: Path, commit: str) -> Iterator[Path]:
        # Unlike `git diff`, these never write the index. They also list a file that was only touched.
        differing = ("diff-index", "-z", "--name-only", "--no-renames", "--ignore-submodules=none", commit, "--")
        new = git.paths("ls-files", "-z", "--others", "--exclude-standard", folder=top)
        for path in dict.fromkeys((*git.paths(*differing, folder=top), *new)):
            found = self._objects.get(str(path))
            if found and DISK.has_entry(path / ".git") and self.is_folder(path):
                yield from self._changed_below(path, found.name)
            elif not self._is_equal(path):
                yield path

    def _is_equal(self, path: Path) -> bool:
        with suppress(OSError):
            is_plain = self.kind(path) == DISK.kind(path) == "file" and not (self.is_link(path) or DISK.is_link(path))
            return is_plain and super().read(path, _LARGEST_COMPARED) == DISK.read(path, _LARGEST_COMPARED + 1)
        return False


_LARGEST_COMPARED = 16 << 20
