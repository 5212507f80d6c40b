"""The formats of `destroylint check`. Each is a module of the same name, imported only when asked for."""

from __future__ import annotations

from importlib import import_module

from destroylint.results import Report

FORMATS = ("text", "json", "sarif", "github", "gitlab", "markdown")


def render(report: Report, format: str, *, colour: bool = False, width: int = 100) -> str:
    """The whole output, ending in a newline. Only text uses `colour` and `width`."""
    if format not in FORMATS:
        raise ValueError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    module = import_module(f"destroylint.report.{format}")
    output: str = module.render(report, colour=colour, width=width) if format == "text" else module.render(report)
    return output
