"""Finding the base in git."""

import os
import sys
from pathlib import Path

import pytest

import destroylint
from changed import BASE, data, listed, queue
from hazards import found
from repository import commit, git


@pytest.fixture
def branch(write):
    """The branch deletes `a`, while main has gone on and gained `later`."""
    write({"main.tf": queue()})
    start = commit()
    git("tag", "--annotate", "--message=v", "v1")
    write({"later.tf": data("later")})
    commit()
    git("switch", "--create", "topic", start)
    write({"main.tf": ""})
    commit()
    return start


@pytest.mark.parametrize("revision", ["main", "v1", "HEAD~1"])
def test_the_merge_base_is_compared(revision, branch, cli):
    assert cli("changes", "--base", revision, "--format", "json").json["base"] == branch
    assert listed(cli, "--base", revision) == ["delete aws_sqs_queue.a"]
    assert [each.action for each in destroylint.check(base=revision).findings] == ["delete"]


def test_neither_the_index_nor_the_tree_is_touched(branch, cli):
    def state():
        return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in Path().rglob("*") if path.is_file()}

    Path("main.tf").touch()
    before = state()
    assert cli("check", "--base", "main").code == 1
    assert state() == before


def test_a_linked_worktree_and_a_subfolder(write, cli, monkeypatch):
    top = write({"first/app/main.tf": data()})
    commit("first")
    git("worktree", "add", "../second", cwd="first")
    monkeypatch.chdir(top / "second/app")
    Path("main.tf").write_text("")
    assert listed(cli) == ["delete terraform_data.a"]


def test_a_module_in_a_submodule(write, cli, monkeypatch):
    top = write({"module/main.tf": data(), "outer/main.tf": 'module "m" { source = "./m" }'})
    commit("module")
    monkeypatch.chdir(top / "outer")
    commit()
    git("submodule", "add", "../module", "m")
    commit()
    Path("m/main.tf").write_text("")
    commit("m")
    assert listed(cli) == ["delete module.m.terraform_data.a"]


@pytest.mark.parametrize(
    ("revision", "command"),
    [("origin/dev", "git fetch origin dev:refs/remotes/origin/dev"), ("0123abcd", "git fetch --tags origin 0123abcd")],
)
@pytest.mark.parametrize("name", ["check", "changes", "hook"])
def test_a_missing_base_is_an_error_with_the_fetch_command(name, revision, command, branch, cli):
    outcome = cli(name, "main.tf", "--base", revision)
    assert (outcome.code, outcome.out) == (2, "")
    assert command in outcome.err


def test_a_shallow_clone_says_how_to_deepen(branch, cli, monkeypatch):
    git("clone", "--depth=1", "--no-single-branch", Path.cwd().as_uri(), "clone")
    monkeypatch.chdir("clone")
    assert "git fetch --unshallow" in cli("check", "--base", "origin/main").err
    git("remote", "set-head", "origin", "main")
    assert cli("hook", "main.tf").code == 0


def test_a_partial_clone_that_lacks_the_base_says_so(branch, cli, monkeypatch):
    git("config", "uploadpack.allowFilter", "true")
    git("clone", "--filter=blob:none", Path.cwd().as_uri(), "clone")
    monkeypatch.chdir("clone")
    outcome = cli("changes", "--base", "origin/main")
    assert (outcome.code, "this clone is partial" in " ".join((outcome.out + outcome.err).split())) == (2, True)


def test_outside_a_repository(write, cli):
    write({"main.tf": data()})
    outcome = cli("changes", *BASE)
    assert (outcome.code, "in no git repository" in outcome.err) == (2, True)


def test_the_hook_compares_with_the_default_branch_or_the_range_or_head(branch, cli, monkeypatch):
    def actions(*flags):
        return found(cli("hook", "--format", "json", "main.tf", *flags), "action")

    assert actions() == []
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", "main")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "HEAD")
    assert actions() == ["delete"]
    monkeypatch.delenv("PRE_COMMIT_FROM_REF")
    git("remote", "add", "origin", ".")
    git("fetch", "origin", "main")
    assert (actions(), actions("--no-base")) == (["delete"], [])


def test_the_hook_before_and_after_a_first_commit(write, cli):
    write({"main.tf": queue()})
    git("init")
    assert cli("hook", "main.tf").code == 0
    commit()
    write({"main.tf": queue("b")})
    assert cli("hook", "main.tf").code == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes as a name")
@pytest.mark.parametrize("format_", ["text", "json", "sarif", "markdown", "github", "gitlab"])
def test_a_file_name_that_is_not_utf_8(format_, write, cli):
    write({"main.tf": data()})
    file = Path(os.fsdecode(b"caf\xe9.tf"))
    file.write_text(queue())
    commit()
    file.write_text(queue().replace('"a"', '"b"', 1))
    outcome = cli("check", *BASE, "--format", format_)
    assert outcome.code == 1
    assert "aws_sqs_queue.a" in outcome.out.replace("\\_", "_")
