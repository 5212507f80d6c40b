"""What a command costs, and tables of such costs."""

from __future__ import annotations

import os
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

DESTROYLINT = (sys.executable, "-m", "destroylint")
_QUIET_TOOLS = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "CHECKPOINT_DISABLE": "1",
    "CKV_SKIP_PACKAGE_UPDATE_CHECK": "true",
    "TFLINT_DISABLE_VERSION_CHECK": "1",
}
_MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


class Command(NamedTuple):
    words: Sequence[str]
    directory: Path


class Cost(NamedTuple):
    wall: float
    cpu: float  # user and system seconds, with those of child processes
    megabytes: float  # the peak of the largest process
    exit_code: int

    @property
    def was_stopped(self) -> bool:
        return self.exit_code == -signal.SIGKILL

    def cells(self) -> list[str]:
        code = "stopped" if self.was_stopped else str(self.exit_code)
        return [f"{self.wall:.2f}", f"{self.cpu:.2f}", f"{self.megabytes:.0f}", code]


COST_HEADINGS = ("Wall s", "CPU s", "Peak MB", "Exit")


def measure(command: Command, seconds: float) -> Cost:
    # An installed package has its bytecode.
    environment = {name: text for name, text in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | _QUIET_TOOLS
    start = time.perf_counter()
    process = subprocess.Popen(
        command.words,
        cwd=command.directory,
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    timer = threading.Timer(seconds, os.killpg, (process.pid, signal.SIGKILL))
    timer.start()
    try:
        _, status, usage = os.wait4(process.pid, 0)
    except KeyboardInterrupt:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    finally:
        timer.cancel()
    process.returncode = os.waitstatus_to_exitcode(status)
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return Cost(wall, cpu, usage.ru_maxrss / _MAXRSS_PER_MB, process.returncode)


def compare(commands: Mapping[str, Command], runs: int, seconds: float) -> dict[str, Cost]:
    """Medians. The commands take turns, so that a busy moment of the machine falls on all of them."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            if not any(cost.was_stopped for cost in costs[name]):
                costs[name].append(measure(command, seconds))
    return {name: _median(listed) for name, listed in costs.items()}


def _median(costs: list[Cost]) -> Cost:
    if costs[-1].was_stopped:
        return costs[-1]
    wall, cpu, megabytes, codes = zip(*costs, strict=True)
    return Cost(statistics.median(wall), statistics.median(cpu), statistics.median(megabytes), max(codes, key=abs))


def print_headings(*headings: str) -> None:
    print_row(*headings)
    print("|" + "---|" * len(headings))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
