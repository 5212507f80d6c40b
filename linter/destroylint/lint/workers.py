"""Roots checked, and compared, in other processes. The results come back in the order of the roots."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from destroylint.lint.checking import Caused, Checked, Checker, unchecked
from destroylint.project.memory import rare_collection
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.settings.file import Settings

if TYPE_CHECKING:
    from destroylint.lint.base import Comparer
    from destroylint.project.base.pairs import Pair

# A root, with its pair if the change reaches it. A comparison that does not come back is left to the caller.
Task: TypeAlias = "tuple[Root, Pair | None]"
Done: TypeAlias = tuple[Checked, Caused | None]

_checker: Checker  # in a worker


def check_in_workers(checker: Checker, tasks: Sequence[Task], workers: int) -> Iterator[Done]:
    done = 0
    while done < len(tasks):
        try:
            for result in _in_pool(checker, tasks[done:], workers):
                done += 1
                yield result
        except BrokenProcessPool:
            # Any root in progress may have been the cause. The first is tried alone, to find out.
            yield _alone(checker, tasks[done])
            done += 1


def _alone(checker: Checker, task: Task) -> Done:
    try:
        (result,) = _in_pool(checker, [task], 1)
    except BrokenProcessPool:
        return unchecked(task[0], "the process that checked it died, perhaps for lack of memory"), Caused()
    return result


def _in_pool(checker: Checker, tasks: Sequence[Task], workers: int) -> Iterator[Done]:
    # Not forked, so that every platform behaves alike.
    context = multiprocessing.get_context("spawn")
    others = set(context.active_children())
    try:
        pool = ProcessPoolExecutor(
            workers, context, _start, (checker.project.options, checker.project.settings, checker.directories)
        )
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from ((checker.check(root), None) for root, _ in tasks)
        return
    with pool:
        try:
            with _deaf_to_interrupts():
                futures = [pool.submit(_work, *task) for task in tasks]
            yield from (future.result() for future in futures)
        finally:
            for worker in set(context.active_children()) - others:
                worker.kill()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process that starts now stays so, and leaves Ctrl-C to its parent."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start(options: Options, settings: Settings, directories: Collection[Path]) -> None:
    global _checker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    _checker = Checker(Project(options, settings), directories)


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _work(root: Root, pair: Pair | None) -> Done:
    with deep_recursion(), rare_collection():
        checked = _checker.check(root)
        caused = pair and _comparer().compare(pair)
    # The moves that a rename asks for are proved on the stacks, which stay in this process.
    return checked, None if caused and caused.wanted else caused


@cache
def _comparer() -> Comparer:
    from destroylint.lint.base import Comparer

    return Comparer(_checker)
