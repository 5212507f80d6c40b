"""`destroylint init`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from destroylint.adoption.recipes import recipes
from destroylint.adoption.start import Started, start
from destroylint.cli.check import workers
from destroylint.cli.progress import with_progress
from destroylint.files.paths import display_path, repository_root
from destroylint.project.options import Options
from destroylint.report.summary import by_severity, checked
from destroylint.report.terminal import Screen, join_blocks, terminal_width, use_colour
from destroylint.report.text import problem_lines, unseen_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Run it at the top of the repository. It asks nothing, and changes no file that is there."


def run(_: argparse.Namespace) -> int:
    started = start(Options(workers=workers()), with_progress)
    report, screen = started.report, Screen(use_colour(sys.stdout), terminal_width(sys.stdout))
    blocks = [
        screen.wrap("To check every commit and pull request, add these, with your own OWNER and REVISION:"),
        *(recipe.splitlines() for recipe in recipes(Path.cwd())),
        unseen_lines(report, screen, "`destroylint check --show-unseen`"),
        problem_lines(report.problems, "error", screen),
        [line for statement in _outcome(started) for line in screen.wrap(statement)],
    ]
    sys.stdout.write(join_blocks(blocks))
    return 2 if report.exit_code == 2 else 0


def _outcome(started: Started) -> Iterator[str]:
    report, baseline = started.report, display_path(started.baseline)
    yield checked(report.coverage)
    if started.settings in started.written:
        yield f"Wrote {display_path(started.settings)}. Read it: its comments suggest more."
    else:
        yield f"Left {display_path(started.settings)} as it is."
    if started.baseline in started.written:
        accepted = by_severity(each.finding for each in report.ignored if each.by == "baseline")
        how = " `destroylint check --show-ignored` lists them." if accepted else ""
        yield f"Wrote {baseline}, which accepts {accepted or 'nothing'}.{how}"
    else:
        yield f"Left {baseline} as it is."
    if (top := repository_root(Path.cwd())) and top != Path.cwd():
        yield "The hook and CI start at the top of the repository, so give them this baseline with --baseline."
    if not started.is_baseline_named:
        yield f"To use it, add this line to the settings: `baseline: {baseline}`"
    if report.exit_code == 2:
        yield "`destroylint check` fails until the errors above are mended, or their folders are under `exclude`."
    elif report.exit_code:
        yield "`destroylint check` fails on findings that the baseline lacks. --update-baseline accepts them."
    elif started.is_baseline_named:
        yield "`destroylint check` passes now, and fails on a new mistake."
