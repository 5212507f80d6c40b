"""Roots checked in other processes. The checks come back in the order of the roots."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

from destroylint.lint.checking import Checked, Checker, unchecked
from destroylint.project.memory import rare_collection
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.settings.file import Settings

_checker: Checker  # in a worker


def check_in_workers(checker: Checker, roots: Sequence[Root], workers: int) -> Iterator[Checked]:
    done = 0
    while done < len(roots):
        try:
            for check in _in_pool(checker, roots[done:], workers):
                done += 1
                yield check
        except BrokenProcessPool:
            # Any root in progress may have been the cause. The first is tried alone, to find out.
            yield _alone(checker, roots[done])
            done += 1


def _alone(checker: Checker, root: Root) -> Checked:
    try:
        (check,) = _in_pool(checker, [root], 1)
    except BrokenProcessPool:
        return unchecked(root, "the process that checked it died, perhaps for lack of memory")
    return check


def _in_pool(checker: Checker, roots: Sequence[Root], workers: int) -> Iterator[Checked]:
    # Not forked, so that every platform behaves alike.
    context = multiprocessing.get_context("spawn")
    others = set(context.active_children())
    try:
        pool = ProcessPoolExecutor(
            workers, context, _start, (checker.project.options, checker.project.settings, checker.directories)
        )
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from map(checker.check, roots)
        return
    with pool:
        try:
            with _deaf_to_interrupts():
                futures = [pool.submit(_check, root) for root in roots]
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


def _check(root: Root) -> Checked:
    with deep_recursion(), rare_collection():
        return _checker.check(root)
