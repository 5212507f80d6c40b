"""Running git, so that it only reads and never reaches the network."""

from __future__ import annotations

import errno
import os
import subprocess
from pathlib import Path

from destroylint.files.paths import absolute
from destroylint.results.errors import UsageError

# A repository's own settings can name a file monitor, which git would run. A partial clone would fetch what it lacks.
_GIT = ("git", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
# Inside a git hook these are relative to the repository's top, not to another folder.
_OF_A_HOOK = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
LACKING = "this clone is partial and lacks it; clone again without --filter"


class GitError(UsageError):
    """The first line of what git said."""


def output(*words: str, folder: Path | None = None) -> bytes:
    """Without a folder, git runs where we were started. Raises GitError."""
    try:
        done = subprocess.run([*_GIT, *words], cwd=folder, env=_environment(folder), capture_output=True, check=False)
    except OSError as error:
        raise GitError(f"git cannot be run: {error.strerror}") from None
    if done.returncode:
        raise GitError(done.stderr.decode(errors="replace").partition("\n")[0])
    return done.stdout


def paths(*words: str, folder: Path | None = None) -> list[Path]:
    """For a command that lists names with `-z`."""
    names = filter(None, output(*words, folder=folder).split(b"\0"))
    return [absolute(os.path.join(folder or "", os.fsdecode(name))) for name in names]


class Blobs:
    """One `cat-file --batch`, started on first use."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, blob: str) -> bytes:
        """Raises OSError."""
        pipe = subprocess.PIPE
        process = self._process = self._process or subprocess.Popen(
            [*_GIT, "cat-file", "--batch"],
            cwd=self._folder,
            env=_environment(self._folder),
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
        )
        assert process.stdin and process.stdout
        process.stdin.write(f"{blob}\n".encode())
        process.stdin.flush()
        header = process.stdout.readline().split()
        if len(header) != 3:
            self.close()
            raise OSError(errno.EIO, LACKING)
        return process.stdout.read(int(header[2]) + 1)[:-1]

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()


def _environment(folder: Path | None) -> dict[str, str]:
    return {name: text for name, text in os.environ.items() if not (folder and name in _OF_A_HOOK)} | _OFFLINE
