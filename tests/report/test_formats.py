"""What holds for every format."""

import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from destroylint.report.formats import FORMATS, render
from destroylint.report.order import ORDER_FORMATS, render_order, render_why
from destroylint.report.rules import render_explanation, render_rules
from destroylint.results.check import Location
from destroylint.results.order import Link, Why
from report.samples import HOSTILE, ORDER, UNREADABLE, hostile_order, hostile_report, report

FRAGMENTS = [*" \t\r\n\x00\x1b\x7f\x85\u2028\u202e\udc80`\\/語", "::", "##", "[", "##[", "##vso[", "word" * 30]


def every_output(text):
    hostile = hostile_report(text)
    why = Why(
        text, text, (Link(text, text, text, Location(text, 1, 1, 2, text)), Link(text, text, text, None)), "after"
    )
    return {
        **{format: render(hostile, format, width=40) for format in FORMATS},
        **{f"order {format}": render_order(hostile_order(text), format) for format in ORDER_FORMATS},
        **{f"why {format}": render_why(why, format) for format in ("text", "json")},
        "in full": render(hostile, "text", width=40, show_notes=True, show_unseen=True),
        "rules": render_rules(hostile.rules, width=40),
        "explain": render_explanation(hostile.rules[0], width=40),
    }


@settings(max_examples=60, suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join))
@example(HOSTILE)
@example("")
def test_no_text_can_command_a_terminal_or_a_runner(text):
    for name, output in every_output(text).items():
        assert output.endswith("\n"), name
        assert output.replace("\n", "").isprintable(), name
        assert not re.search(r"##(vso)?\[", output), name
        commands = re.findall(r"^\s*::(\w*)", output, re.MULTILINE)
        assert commands == (["error", "warning", "notice", "warning"] if name == "github" else []), name


@pytest.mark.parametrize("format", FORMATS)
def test_an_unread_file_is_never_hidden(format):
    output = render(report(problems=[UNREADABLE]), format)
    assert "bad.tf" in output
    assert UNREADABLE.message in output
    assert "No findings." not in output


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="choose from text, json, sarif"):
        render(report(), "terminal")
    with pytest.raises(ValueError, match="choose from text, json, mermaid, dot"):
        render_order(ORDER, "sarif")
    with pytest.raises(ValueError, match=r"choose from text, json$"):
        render_why(Why("a", "b", (), "unordered"), "dot")


def test_only_the_format_asked_for_is_imported():
    program = (
        "import sys; from destroylint.report.formats import FORMATS, render; from destroylint.results.check import *;"
        "render(Report((), (), (), Coverage(), 0), 'text');"
        "print([name for name in FORMATS if f'destroylint.report.{name}' in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "['text']\n"
