import re
from dataclasses import replace
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from destroylint.report.formats import render
from destroylint.report.terminal import display_width
from destroylint.results.check import Fix, Location, Problem
from report.samples import ORDERING, UNREADABLE, finding, report, unread

CHECKED = "Checked 14 resources (2 files, 1 root) against 10 rules."


def text(*findings, width=100, **details):
    return render(report(*findings, **details), "text", width=width)


def snippet(source, column, end_column, label="", width=100):
    """The rows between the position and the message."""
    output = text(finding(location=Location("main.tf", 1, column, end_column, source), label=label), width=width)
    return output.split("\n  |\n")[0].split("\n")[2:]


def test_a_finding_shows_cause_other_party_effect_and_fix():
    assert text(ORDERING) == dedent(f"""\
        warning[lb-order]: kubernetes_service.web
          --> envs/dev/main.tf:12:3
        12 |   type = "LoadBalancer"
           |   ^^^^^^^^^^^^^^^^^^^^^ makes a load balancer
          --> envs/dev/lb.tf:3:1
         3 | resource "helm_release" "lb" {{
           | ---------------------------- helm_release.lb: may go first
           |
           = The load balancer is stranded. The VPC then cannot be deleted.
           = fix (safe; --fix writes it; apply it before you destroy): Add depends_on.

        Found 1 warning. {CHECKED}
        Fixable: 1 with --fix.
        To learn more, run `destroylint explain lb-order`.
        """)


def test_the_worst_comes_last():
    findings = finding("e", "error"), finding("w", "warning"), finding("n", "note")
    assert text(*findings, problems=[UNREADABLE, Problem("warning", "x.tfvars", None, "Encrypted.")]) == dedent(f"""\
        main.tf:1:1: note[n]: a.b: It stays.

        x.tfvars: warning: Encrypted.

        warning[w]: a.b
         --> main.tf:1:1
        1 | x = 1
          | ^
          |
          = It stays.
          = fix (manual): Do.

        error[e]: a.b
         --> main.tf:1:1
        1 | x = 1
          | ^
          |
          = It stays.
          = fix (manual): Do.

        bad.tf:3: error: Expected a closing brace.

        Found 1 error, 1 warning and 1 note. {CHECKED}
        Incomplete: 1 problem left part of the input unchecked.
        To learn more, run `destroylint explain e`.
        """)


def test_findings_on_one_line_merge_under_the_worst():
    output = text(*(finding(root=root) for root in "dcb"), finding(severity="error", root="a", address="z.z"))
    assert output.startswith("error[rule]: z.z\n")
    assert "  = affects 2 addresses: a.b and z.z; 4 roots: a, b, c and 1 more\n" in output
    assert "Found 1 error. " in output


@pytest.mark.parametrize(
    ("safety", "replacements", "heading", "offer"),
    [
        ("safe", (), "fix (safe):", []),
        ("unsafe", (), "fix (unsafe):", []),
        ("manual", ORDERING.fix.replacements, "fix (manual):", []),
        (
            "unsafe",
            ORDERING.fix.replacements,
            "fix (unsafe; --fix --unsafe-fixes writes it):",
            ["Fixable: 1 with --fix --unsafe-fixes."],
        ),
    ],
)
def test_flags_are_offered_only_when_they_would_write_the_fix(safety, replacements, heading, offer):
    output = text(finding(fix=Fix("Do.", safety, False, replacements)))
    assert f"= {heading} Do.\n" in output
    assert re.findall("Fixable.*", output) == offer


def test_prose_is_wrapped_but_code_and_addresses_are_not():
    fix = Fix("Add:\n\n  depends_on = [module.one, module.two, module.three]\n", "manual", False)
    output = text(finding(message=f"It waits for {'module.a.' * 5}b and then it fails.", fix=fix), width=40)
    assert output.split("  |\n")[1].split("\n\nFound")[0].split("\n") == [
        "  = It waits for",
        "    module.a.module.a.module.a.module.a.module.a.b",
        "    and then it fails.",
        "  = fix (manual): Add:",
        "",
        "      depends_on = [module.one, module.two, module.three]",
    ]


def test_wrapping_never_puts_an_ipv6_range_first():
    assert f"  = {'x' * 36} ::/0\n    stays.\n" in text(finding(message=f"{'x' * 36} ::/0 stays."), width=40)


@pytest.mark.parametrize(
    ("source", "column", "end_column", "rows"),
    [
        ("\ta =\t1", 2, 7, ["1 |     a =    1", "  |     ^^^^^^^^"]),
        ('日本 = "語"', 6, 9, ['1 | 日本 = "語"', "  |        ^^^^"]),
        ("e\u0301 = 1", 6, 7, ["1 | e\u0301 = 1", "  |     ^"]),
        ("\x1b[0m = 1", 8, 9, [r"1 | \x1b[0m = 1", "  |           ^"]),
        ("##[x] = 1", 9, 10, [r"1 | ##\[x] = 1", "  |          ^"]),
        ("a = 1", 5, 500, ["1 | a = 1", "  |     ^"]),
        ("a = 1", 9, 9, ["1 | a = 1", "  |      ^"]),
        ("", 1, 1, []),
    ],
)
def test_the_mark_stays_under_its_cause(source, column, end_column, rows):
    assert snippet(source, column, end_column) == rows


def test_a_long_line_is_cut_around_the_cause():
    assert snippet("a" * 100_000 + "CAUSE" + "b" * 100_000, 100_001, 100_006, "here", width=44) == [
        "1 | ...aaaaaaaCAUSEbbbbbbbbbbbbbbbbbbbbbb...",
        "  |           ^^^^^ here",
    ]


def test_a_label_that_does_not_fit_goes_below():
    assert snippet("a = " + "b" * 30, 5, 35, "a long label", width=40) == [
        "1 | a = " + "b" * 30,
        "  |     " + "^" * 30,
        "  |     a long label",
    ]


@given(*[st.text("a \t日\x1b\u0301#[", max_size=80)] * 2, st.integers(40, 80))
def test_any_line_fits_and_is_marked_in_the_right_cell(before, after, width):
    line, marks = snippet(f"{before}X{after}", len(before) + 1, len(before) + 2, width=width)
    assert display_width(line) <= width
    assert marks.index("^") == display_width(line[: line.index("X")])


def test_a_note_is_its_first_sentence():
    note = finding(severity="note", message="a.b stays, e.g. in S3.\nMore follows.")
    assert text(note, replace(note, root="b")).startswith(
        "main.tf:1:1: note[rule]: a.b stays, e.g. in S3. (2 roots)\n\n"
    )


def test_many_notes_are_grouped_by_rule():
    notes = [finding("lb-order", "note", line=line) for line in range(1, 11)]
    assert text(*notes, finding("lone", "note")) == dedent(f"""\
        main.tf:1:1: note[lone]: a.b: It stays.
        note[lb-order]: A load balancer outlives its controller
          at main.tf:1:1, main.tf:2:1 and 8 more
        Notes are grouped by rule; --select RULE lists each one.

        Found 11 notes. {CHECKED}
        To learn more, run `destroylint explain lb-order`.
        """)


def test_the_notes_of_a_single_rule_are_all_listed():
    assert text(*(finding(severity="note", line=line) for line in range(1, 31))).count("note[rule]") == 30


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ({}, f"No findings. {CHECKED}\n"),
        ({"roots": 0, "files": 0, "resources": 0}, "Nothing was checked.\n"),
        ({"hidden": 2}, f"No findings at or above the minimum severity. {CHECKED} 2 lesser findings hidden.\n"),
        (
            {"unknown_variables": 3, "stand_ins": ("a/eks/aws",)},
            f"No findings. {CHECKED}\nNot seen: the value of 3 variables; the source of a/eks/aws (1 stand-in used).\n",
        ),
        (
            {"problems": [UNREADABLE, UNREADABLE]},
            f"bad.tf:3: error: Expected a closing brace.\n\nNo findings in what could be read. {CHECKED}\n"
            "Incomplete: 1 problem left part of the input unchecked.\n",
        ),
        (
            {"problems": [unread("b/c/d"), unread("z/y/x"), unread("z/y/x", 2)]},
            f"No findings in what could be read. {CHECKED}\n"
            "2 modules not read: z/y/x (2 calls) and b/c/d. Run `terraform get` to download modules.\n",
        ),
        (
            {"problems": [unread("../gone")]},
            f"No findings in what could be read. {CHECKED}\n1 module not read: ../gone.\n",
        ),
    ],
)
def test_a_run_without_findings_says_what_it_could_not_see(details, expected):
    assert text(**details) == expected


def test_colour_changes_nothing_but_colour():
    everything = report(ORDERING, finding(severity="note"), problems=[UNREADABLE])
    coloured = render(everything, "text", colour=True)
    assert "\x1b[1;33mwarning[lb-order]\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == render(everything, "text")
