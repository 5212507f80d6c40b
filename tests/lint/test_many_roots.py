import gc
import multiprocessing
import os
import signal

import pytest

import destroylint
from destroylint.lint import checking, run, workers
from destroylint.stack.stack import Stack

GUARDED = 'resource "terraform_data" "kept" {\n  lifecycle {\n    prevent_destroy = true\n  }\n}\n'
RULE = ("--select", "prevent-destroy-needs-exclusion")
ROOTS = {f"{name}/main.tf": GUARDED for name in "abc"}


def roots_with_findings(result):
    return [finding["root"] for finding in result.json["findings"]]


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (MemoryError(), "there was not enough memory"),
        (KeyError("hunter2"), "a bug stopped it (KeyError)"),
        (OSError(5, "Input/output error"), "Input/output error"),
    ],
)
def test_a_root_that_fails_is_named_and_the_others_are_checked(write, cli, monkeypatch, error, reason):
    write(ROOTS)
    monkeypatch.delenv("DESTROYLINT_DEBUG", raising=False)
    check = checking.Checker._check

    def failing(checker, root):
        if root.directory.name == "b":
            raise error
        return check(checker, root)

    monkeypatch.setattr(checking.Checker, "_check", failing)
    result = cli("check", *RULE, "--format", "json")
    (problem,) = result.json["problems"]
    assert (result.code, roots_with_findings(result)) == (2, ["a", "c"])
    assert (problem["severity"], problem["file"]) == ("error", "b")
    assert reason in problem["message"]
    assert "hunter2" not in result.out + result.err


def test_finished_roots_leave_memory(write, monkeypatch):
    top = write({f"root{number}/main.tf": GUARDED for number in range(9)})
    monkeypatch.setattr(checking, "ROOTS_THAT_SHARE_FILES", 2)
    monkeypatch.setattr("destroylint.load.reader._BYTES_WORTH_KEEPING", 0)
    check, held = checking.Checker._check, []

    def counting(checker, root):
        objects = gc.get_objects()
        held.append(sum(type(each) is Stack and each.directory.parent == top for each in objects))
        assert len(checker.project.loader.reader._sources) <= 1
        return check(checker, root)

    monkeypatch.setattr(checking.Checker, "_check", counting)
    assert len(destroylint.check(select=RULE[1]).findings) == 9
    assert max(held) == 1


def test_the_report_is_the_same_with_any_number_of_workers(write, cli, monkeypatch):
    call = 'module "shared" {\n  source = "../shared"\n}\n'
    registry = 'resource "aws_ecr_repository" "app" {\n  name = "app"\n}\n'
    write(
        {**ROOTS, "d/main.tf": call, "e/main.tf": call, "shared/main.tf": registry + GUARDED, "f/main.tf": "resource {"}
    )
    results = []
    for count in ("1", "3"):
        monkeypatch.setenv("DESTROYLINT_WORKERS", count)
        results.append(cli("check", "--ephemeral", "--format", "json"))
    assert results[0] == results[1]
    assert set(roots_with_findings(results[0])) == set("abcde")
    assert results[0].code == 2


def test_workers_compare_as_one_process_does(edit, cli, monkeypatch):
    queue = 'resource "aws_sqs_queue" "{}" {{\n  name = "{}"\n}}\n'
    before = {f"{name}/main.tf": 'provider "aws" {}\n' + queue.format("old", "old") for name in "abcde"}
    edits = {"a": queue.format("new", "old"), "b": queue.format("old", "new"), "c": "", "d": queue.format("old", "old")}
    edit(before, {f"{name}/main.tf": 'provider "aws" {}\n' + text for name, text in edits.items()})
    results = []
    for count in ("1", "2"):
        monkeypatch.setenv("DESTROYLINT_WORKERS", count)
        results.append(cli("check", "--base", "HEAD", "--format", "json"))
    assert results[0] == results[1]
    found = {each["root"]: (each["action"], each["fix"]["safety"]) for each in results[1].json["findings"]}
    assert found == {
        "a": ("delete", "safe"),
        "b": ("replace", "manual"),
        "c": ("delete", "manual"),
        "e": ("forget", "manual"),
    }


def test_python_callers_get_no_workers(write, monkeypatch):
    write(ROOTS)
    monkeypatch.setenv("DESTROYLINT_WORKERS", "2")
    monkeypatch.setattr(run, "_ROOTS_THAT_PAY_FOR_A_WORKER", 1)
    monkeypatch.delattr(workers, "check_in_workers")
    assert len(destroylint.check(select=RULE[1]).findings) == 3


@pytest.mark.parametrize("text", ["0", "-1", "many"])
def test_a_wrong_number_of_workers_is_refused(write, cli, monkeypatch, text):
    write(ROOTS)
    monkeypatch.setenv("DESTROYLINT_WORKERS", text)
    result = cli("check")
    assert result.code == 2
    assert "DESTROYLINT_WORKERS" in result.err


class Fatal:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_worker_that_dies_costs_only_its_root(write, cli, monkeypatch):
    write(ROOTS)
    monkeypatch.setenv("DESTROYLINT_WORKERS", "2")
    submit = workers.ProcessPoolExecutor.submit
    monkeypatch.setattr(
        workers.ProcessPoolExecutor,
        "submit",
        lambda pool, work, root, pair: submit(pool, work, Fatal() if root.directory.name == "b" else root, pair),
    )
    result = cli("check", *RULE, "--format", "json")
    assert (result.code, roots_with_findings(result)) == (2, ["a", "c"])
    assert [(each["file"], "died" in each["message"]) for each in result.json["problems"]] == [("b", True)]


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_ends_the_workers_without_a_word(write, capfd, monkeypatch):
    from destroylint.cli.main import main

    write(ROOTS)
    monkeypatch.setenv("DESTROYLINT_WORKERS", "2")
    started = []

    def interrupted(future):
        started.extend(multiprocessing.active_children())
        for worker in started:
            os.kill(worker.pid, signal.SIGINT)  # a terminal sends it to every process
        future.exception()
        raise KeyboardInterrupt

    monkeypatch.setattr("concurrent.futures.Future.result", interrupted)
    assert main(["check", *RULE]) == 130
    assert started
    assert not any(worker.is_alive() for worker in started)
    assert capfd.readouterr() == ("", "")


def test_without_semaphores_one_process_does_the_work(write, cli, monkeypatch):
    def refuse(*_):
        raise NotImplementedError

    write(ROOTS)
    monkeypatch.setenv("DESTROYLINT_WORKERS", "2")
    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    assert roots_with_findings(cli("check", *RULE, "--format", "json")) == ["a", "b", "c"]
