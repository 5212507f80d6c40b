"""The formats of `destroylint check`. Each is a module of the same name, imported only when asked for."""

from __future__ import annotations

from importlib import import_module

from destroylint.results.check import Report

FORMATS = ("text", "json", "sarif", "github", "gitlab", "markdown")
_CAN_SHOW_IGNORED = ("text", "json", "markdown")  # a code host would open an alert for each


def render(
    report: Report, format: str, *, colour: bool = False, width: int = 100, show_ignored: bool = False, **detail: bool
) -> str:
    """The whole output, ending in a newline. Only text uses `colour`, `width` and `detail`, as only it folds."""
    if format not in FORMATS:
        raise ValueError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    choices: dict[str, object] = {"colour": colour, "width": width, **detail} if format == "text" else {}
    if format in _CAN_SHOW_IGNORED:
        choices["show_ignored"] = show_ignored
    output: str = import_module(f"destroylint.report.{format}").render(report, **choices)
    return output
