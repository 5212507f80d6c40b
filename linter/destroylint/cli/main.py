"""The command line, and the one place where an exception becomes a message and an exit code."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from destroylint.project.memory import rare_collection
from destroylint.results.errors import UsageError
from destroylint.version import __version__

# Each is a module here with `configure(parser)` and `run(arguments) -> int`. Only the one in use is imported.
COMMANDS = {
    "check": "find out why a destroy would fail, hang, leave orphans or take too much",
    "changes": "list what the change since a git revision deletes, replaces, forgets or moves",
    "init": "write first settings and a baseline, and print the recipes for a hook and for CI",
    "order": "show the order in which a root is destroyed, and why",
    "teardown": "print a script that destroys everything except what has to stay",
    "explain": "explain one rule, or the errors in the log of a failed run",
    "rules": "list the rules",
    "policy": "write, test and debug your own policies",
    "schema": "print the JSON Schema of the settings or of a policy, for an editor",
}
_HOOK = "hook"  # the entry point of .pre-commit-hooks.yaml, which nobody types


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with rare_collection():
            code = _run(words)
            if argv is None:  # the process is about to end, and need not search its memory for garbage first
                gc.freeze()
        sys.stdout.flush()
    except SystemExit as stop:  # from argparse
        return int(stop.code or 0)
    except UsageError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes again on exit, and would print a traceback then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except MemoryError:
        return _fail("there was not enough memory")
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error))
    except Exception as error:
        if os.environ.get("DESTROYLINT_DEBUG"):
            raise
        return _fail(f"a bug stopped the run ({type(error).__name__}). Set DESTROYLINT_DEBUG=1 for a traceback.")
    return code


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="destroylint",
        description="Finds out why `terraform destroy` will go wrong, from the files alone.",
        epilog="Exit codes: 0 nothing to report, 1 findings, 2 the job was not done in full.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"destroylint {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: commands.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.", allow_abbrev=False)
        for name, text in COMMANDS.items()
    }
    if not words:
        parser.print_help(sys.stderr)
        return 2
    if words[0] == _HOOK:
        parsers[_HOOK] = commands.add_parser(_HOOK, allow_abbrev=False)
    if words[0] not in parsers:
        parser.parse_args(words)
    command = import_module(f"destroylint.cli.{words[0]}")
    own = parsers[words[0]]
    command.configure(own)
    # Paths and flags may be mixed, which argparse cannot do together with subcommands or `--`.
    plain = "--" in words or own.get_default("has_subcommands")
    return int(command.run(own.parse_args(words[1:]) if plain else own.parse_intermixed_args(words[1:])))


def _fail(message: str) -> int:
    print(f"destroylint: {message}", file=sys.stderr)
    return 2
