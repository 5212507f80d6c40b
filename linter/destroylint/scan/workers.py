"""Targets checked in other processes. The checks come back in the order of the targets."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

from destroylint.load.roots import Roots
from destroylint.scan.checking import Checked
from destroylint.scan.linter import Linter
from destroylint.scan.memory import rare_collection
from destroylint.scan.options import Options, Target
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.series import Series, unchecked
from destroylint.settings import Settings

_series: Series  # in a worker


def check_in_workers(linter: Linter, targets: Sequence[Target], workers: int) -> Iterator[Checked]:
    done = 0
    while done < len(targets):
        try:
            for check in _in_pool(linter, targets[done:], workers):
                done += 1
                yield check
        except BrokenProcessPool:
            # Any target in progress may have been the cause. The first is tried alone, to find out.
            yield _alone(linter, targets[done])
            done += 1


def _alone(linter: Linter, target: Target) -> Checked:
    try:
        (check,) = _in_pool(linter, [target], 1)
    except BrokenProcessPool:
        return unchecked(target, "the process that checked it died, perhaps for lack of memory")
    return check


def _in_pool(linter: Linter, targets: Sequence[Target], workers: int) -> Iterator[Checked]:
    # Not forked, so that every platform behaves alike.
    context = multiprocessing.get_context("spawn")
    others = set(context.active_children())
    try:
        pool = ProcessPoolExecutor(workers, context, _start, (linter.options, linter.settings, linter.roots))
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from map(Series(linter).check, targets)
        return
    with pool:
        try:
            with _deaf_to_interrupts():
                futures = [pool.submit(_check, target) for target in targets]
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


def _start(options: Options, settings: Settings, roots: Roots) -> None:
    global _series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    linter = Linter(options, settings)
    linter.adopt(roots)
    _series = Series(linter)


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _check(target: Target) -> Checked:
    with deep_recursion(), rare_collection():
        return _series.check(target)
