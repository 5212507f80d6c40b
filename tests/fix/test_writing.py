"""The diff, and what reaches the disk."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from destroylint.files.write import Rewrite, write_all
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


@pytest.mark.parametrize(
    "secret",
    [
        'x = sensitive({ a = "hunter2" })',
        "x = sensitive(<<EOT\nhunter2\nEOT\n  )",
        "private_key = <<EOT\n{\n  hunter2\n}\nEOT",
        'password = base64encode("hunter2")',
        'master_pass = "hunter2"',
        'set_sensitive {\n    name = "a"\n    value = "hunter2"\n  }',
        'set_sensitive = [{ name = "a", value = "hunter2" }]',
        'set {\n    name = "auth.adminPassword"\n    value = "hunter2"\n  }',
        'command = "login --password hunter2"',
        'header = "Authorization: Bearer hunter2"',
        "pem = <<EOT\n-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----\nEOT",
    ],
)
@needs("git")
def test_a_secret_near_an_edit_is_left_out_of_the_diff(write, check, secret):
    write({"main.tf": f'resource "slow" "a" {{\n  {secret}\n}}\nresource "b" "c" {{ d = "plain" }}\n'})
    diff = check("--diff").out
    assert ("hunter" in diff, '"plain"' in diff) == (False, True)
    subprocess.run(["git", "apply", "--check"], input=diff.encode(), check=True)


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'resource "k8s_secret" "a" {\n  data = { a = "hunter2" }\n}\n' + BAD},
        {
            "main.tf": 'variable "a" { sensitive = true }\nvariable "w" {}\nresource "app" "a" { wait = var.w }',
            "terraform.tfvars": 'a = "hunter2"\nw = false\n',
            "later.auto.tfvars": 'a = "other"',
        },
    ],
)
def test_the_payload_of_a_secret_and_an_overridden_value_are_left_out(write, check, files):
    write(files)
    diff = check("--diff").out
    assert ("hunter" in diff, "= true" in diff) == (False, True)


def test_lines_that_were_not_aligned_stay_as_they_are(fixes):
    code = 'resource "app" "a" {{\n  a = 1\n  wait = {}\n  longer=2\n}}\n'
    assert fixes(code.format("false"), code.format("true")) == []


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
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts a background job with it ignored
    assert check("--fix", "--no-cache").code == 130
    assert tree() == dict.fromkeys(["a/main.tf", "b/main.tf"], content.encode())


def test_no_edge_is_added_beside_a_file_that_was_not_read(write, check):
    code = 'resource "job" "a" { before = ["b"] }\nresource "base" "b" { of = link.c.id }\n'
    write({"main.tf": code, "link.tf": 'resource "link" "c" { of = job.a.id', "other/main.tf": BAD})
    outcome = check("--fix", "--format", "json")
    assert (outcome.code, Path("main.tf").read_text(), Path("other/main.tf").read_text()) == (2, code, GOOD)
    assert "cycle cannot be ruled out" in outcome.out
