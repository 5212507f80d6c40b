"""`destroylint check`."""

from __future__ import annotations

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from destroylint.cli.progress import with_progress
from destroylint.cli.shared import add_base_flags, add_input_flags, add_policies_flag, add_unread_flag
from destroylint.files.paths import absolute
from destroylint.project.options import Options, split_ids
from destroylint.report.escaping import one_line
from destroylint.report.formats import FORMATS, render
from destroylint.report.terminal import terminal_width, use_colour
from destroylint.report.wording import count, problem_position
from destroylint.results.check import SEVERITIES, Report
from destroylint.results.errors import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", type=absolute, help="directories or files (default: .)")
    add("--plan", metavar="FILE", help="check the output of `terraform show -json` (- for standard input)")
    add_base_flags(parser, "also report what the change since REV destroys")
    add("--only-new", action="store_true", help="with --base: leave out the findings that the base has too")
    add_input_flags(parser)
    add("--ephemeral", action="store_true", help="the stacks are destroyed and rebuilt routinely")
    add_policies_flag(parser)
    add_unread_flag(parser)
    add_ids = partial(add, metavar="IDS", action="extend", default=[], type=split_ids)
    add_ids("--select", help="run only these rules (commas; globs such as 'aws-*')")
    add_ids("--ignore", help="leave out these rules")
    add("--no-cache", action="store_true", help="changes nothing: destroylint keeps no cache")

    add = parser.add_argument_group("output").add_argument
    add("--format", choices=FORMATS, default="text", help="(default: text)")
    add("--output", metavar="F", type=Path, help="write the report to F")
    add("--also", metavar="FORMAT=F", action="append", default=[], type=_extra, help="write another format to F too")
    add("--show-notes", action="store_true", help="list the notes, which text otherwise only counts")
    add("--show-unseen", action="store_true", help="list all that was not seen, of which text names only a few")
    add("--min-severity", choices=SEVERITIES, default="note", help="leave out what is less severe")
    add("--fail-on", choices=(*SEVERITIES, "never"), help="(default: as in the settings, or warning)")

    add = parser.add_argument_group("fixing").add_argument
    add("--fix", action="store_true", help="make the safe fixes, and report what is left")
    add("--diff", action="store_true", help="print the fixes as a diff, and change nothing")
    add("--unsafe-fixes", action="store_true", help="with --fix or --diff: the unsafe fixes too")

    add = parser.add_argument_group("accepting findings").add_argument
    add("--baseline", metavar="F", type=absolute, help="leave out the findings that F lists")
    add("--update-baseline", action="store_true", help="write today's findings to the baseline")
    add("--show-ignored", action="store_true", help="list what comments, the baseline and the settings leave out")


def _extra(text: str) -> tuple[str, Path]:
    format, _, file = text.partition("=")
    if format not in FORMATS or not file:
        raise argparse.ArgumentTypeError(f"write it as FORMAT=FILE, with one of: {', '.join(FORMATS)}")
    return format, Path(file)


def run(arguments: argparse.Namespace) -> int:
    if arguments.only_new and not arguments.base:
        raise UsageError("--only-new needs --base REV")
    return execute(options_from(arguments), arguments)


def options_from(arguments: argparse.Namespace) -> Options:
    if arguments.plan == "":
        raise UsageError("--plan needs a file, or - for standard input")
    if arguments.plan and (arguments.fix or arguments.diff):
        raise UsageError("a fix is proved on the source, so --fix and --diff cannot be used with --plan")
    if arguments.unsafe_fixes and not (arguments.fix or arguments.diff):
        raise UsageError("--unsafe-fixes needs --fix or --diff")
    if arguments.diff and arguments.update_baseline:
        raise UsageError("--diff changes nothing, so it cannot be used with --update-baseline")
    if arguments.base == "":
        raise UsageError("--base needs a revision, such as origin/main")
    return Options(
        base=arguments.base,
        only_new=arguments.only_new,
        tool=arguments.tool,
        fail_on_unread=arguments.fail_on_unread,
        paths=tuple(arguments.paths or ([] if arguments.plan else [Path.cwd()])),
        plan=arguments.plan if arguments.plan in (None, "-") else absolute(arguments.plan),
        variables=tuple(arguments.variables),
        workspace=arguments.workspace,
        get_env=tuple(arguments.get_env),
        environment=arguments.environment or None,
        ephemeral=arguments.ephemeral,
        settings=arguments.settings,
        policies=tuple(arguments.policies),
        select=tuple(arguments.select),
        ignore=tuple(arguments.ignore),
        baseline=arguments.baseline,
        update_baseline=arguments.update_baseline,
        min_severity=arguments.min_severity,
        fail_on=arguments.fail_on,
        workers=workers(),
    )


def workers() -> int | None:
    text = os.environ.get("DESTROYLINT_WORKERS")
    if text and not (text.isdecimal() and int(text)):
        raise UsageError("DESTROYLINT_WORKERS is a number of processes, from 1")
    return int(text) if text else None


def execute(options: Options, arguments: argparse.Namespace) -> int:
    from destroylint.cli.staying import staying_in
    from destroylint.lint.run import find_fixes, run_check  # late, for the hook's sake

    fixed = find_fixes(options, staying_in, unsafe=arguments.unsafe_fixes) if arguments.fix or arguments.diff else None
    problems = list(fixed.problems) if fixed else []
    if fixed and not arguments.diff:
        failures = fixed.write()
        problems += failures
        _say("Not every fix could be written." if failures else f"Fixed {count(fixed.count, 'finding')}.")
    report = run_check(options, with_progress, _say, problems)
    if options.update_baseline:
        accepted = sum(each.by == "baseline" for each in report.ignored)
        _say(f"The baseline accepts {count(accepted, 'finding')} of this run.")

    rendered = partial(
        render,
        report,
        show_ignored=arguments.show_ignored,
        show_notes=arguments.show_notes or options.fail_on == "note",
        show_unseen=arguments.show_unseen,
        in_full=bool(options.select) and len(report.rules) == 1,
    )
    if fixed and arguments.diff:
        _write(fixed.diff(), arguments.output)
        # The diff stands in for the report, which would have named these.
        for problem in dict.fromkeys([*problems, *(each for each in report.problems if each.severity == "error")]):
            _say(": ".join(filter(None, (problem_position(problem), problem.severity, problem.message))))
        _say(f"Would fix {count(fixed.count, 'finding')}.")
        for remark in _beside_diff(report, arguments):
            _say(remark)
    elif arguments.output:
        _write(rendered(arguments.format), arguments.output)
    else:
        _write(rendered(arguments.format, colour=use_colour(sys.stdout), width=terminal_width(sys.stdout)), None)
    for format, path in arguments.also:
        _write(rendered(format), path)
    return report.exit_code


def _beside_diff(report: Report, arguments: argparse.Namespace) -> Iterator[str]:
    safeties = Counter(finding.fix.safety for finding in report.findings)
    if safeties["unsafe"] and not arguments.unsafe_fixes:
        yield f"--unsafe-fixes would also fix {count(safeties['unsafe'], 'finding')}."
    if safeties["manual"]:
        yield f"To be fixed by hand: {count(safeties['manual'], 'finding')}. Run without --diff to see how."
    if arguments.fix:
        yield "No file was changed, because --diff overrides --fix."
    if arguments.format != "text":
        yield f"The diff replaces the report. To have both, use --also {arguments.format}=FILE."


def _write(text: str, path: Path | None) -> None:
    if path is None:
        sys.stdout.write(text)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="backslashreplace"))


def _say(message: str) -> None:
    print(one_line(message), file=sys.stderr)
