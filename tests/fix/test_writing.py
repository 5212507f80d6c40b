"""The diff, and what reaches the disk."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from destroylint.fix.files import Rewrite, write_all
from toolbox import needs

BAD, GOOD = (f'resource "app" "a" {{ wait = {value} }}\n' for value in ("false", "true"))
SECRETS = """\
variable "key" {
  sensitive = true
  default   = "hunter1"
}
resource "app" "a" {
  token = "hunter2"
}
resource "app" "b" {
  password = "hunter3"
  wait     = false

  secret = "hunter4"
}
resource "app" "c" {}
"""


def tree():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@needs("git")
def test_git_applies_the_diff_to_the_same_result_and_it_shows_no_secret(write, check):
    files = {
        "a b/é.tf": BAD.rstrip(),
        "crlf/main.tf": b'\xef\xbb\xbfresource "app" "a" {\r\n  x = 1\r\n}\r\n',
        "secrets/main.tf": SECRETS,
    }
    write(files)
    before = tree()
    diff = check("--diff").out
    assert tree() == before
    assert "hunter" not in diff
    subprocess.run(["git", "apply"], input=diff.encode(), check=True)
    applied = tree()
    write(files)
    assert "Fixed 5 findings" in check("--fix").err
    assert tree() == applied != before


def test_a_secret_on_a_changed_line_is_masked(write, check):
    write({"main.tf": 'resource "app" "a" { token = "hunter2" }\n'})
    diff = check("--diff").out
    assert "+  wait" in diff
    assert "hunter" not in diff


def test_the_mode_stays(write, check):
    write({"main.tf": BAD})
    os.chmod("main.tf", 0o750)
    check("--fix")
    assert (tree(), os.stat("main.tf").st_mode & 0o777) == ({"main.tf": GOOD.encode()}, 0o750)


def test_a_read_only_file_stays(write, check):
    write({"main.tf": BAD})
    os.chmod("main.tf", 0o444)
    assert "read-only" in check("--fix", "--format", "json").out
    assert tree() == {"main.tf": BAD.encode()}


@pytest.fixture
def rewrites(write):
    folder = write({"a.tf": "old", "b.tf": "old"})
    return {folder / name: Rewrite(b"old", b"new") for name in ("a.tf", "b.tf")}


def test_nothing_is_written_if_a_file_changed_meanwhile(rewrites):
    Path("b.tf").write_text("theirs")
    assert [(problem.severity, problem.file) for problem in write_all(rewrites)] == [("error", "b.tf")]
    assert tree() == {"a.tf": b"old", "b.tf": b"theirs"}


def test_nothing_is_written_to_a_full_disk(rewrites, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in write_all(rewrites)[0].message
    assert tree() == {"a.tf": b"old", "b.tf": b"old"}


@pytest.mark.parametrize(("step", "content"), [("fsync", BAD), ("chmod", BAD), ("replace", GOOD)])
def test_ctrl_c_leaves_all_files_old_or_all_new_and_no_litter(write, check, monkeypatch, step, content):
    write({"a/main.tf": BAD, "b/main.tf": BAD})
    original = getattr(os, step)

    def interrupted(*arguments):
        original(*arguments)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(os, step, interrupted)
    assert check("--fix", "--no-cache").code == 130
    assert tree() == dict.fromkeys(["a/main.tf", "b/main.tf"], content.encode())
