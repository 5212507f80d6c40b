"""A git repository in a test's folder."""

import os
import subprocess

_ISOLATED = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_AUTHOR = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always")


def git(*words, cwd=None):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | _ISOLATED
    done = subprocess.run(["git", *_AUTHOR, *words], cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(cwd=None):
    """Commits all that is there, in a new repository if need be, and gives the commit's id."""
    git("init", "--quiet", "--initial-branch=main", cwd=cwd)
    git("add", "--all", cwd=cwd)
    git("commit", "--quiet", "--allow-empty", "--message=Change", cwd=cwd)
    return git("rev-parse", "HEAD", cwd=cwd)
