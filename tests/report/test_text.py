import re
from dataclasses import replace
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from destroylint.report.formats import render
from destroylint.report.terminal import display_width
from destroylint.results.check import Fix, Location, Problem, Related
from report.samples import ORDERING, UNREADABLE, finding, report, unread

CHECKED = "Checked 14 resources (2 files, 1 root) against 10 rules."


def text(*findings, width=100, **details):
    return render(report(*findings, **details), "text", width=width)


def snippet(source, column, end_column, label="", width=100):
    """The rows between the position and the fix."""
    output = text(finding(location=Location("main.tf", 1, column, end_column, source), label=label), width=width)
    return output.split("\n  = ")[0].split("\n")[2:]


def header(file, line, kind, name):
    source = f'resource "{kind}" "{name}" {{'
    return Location(file, line, 1, len(source) - 1, source)


def test_a_finding_shows_effect_cause_other_party_and_fix():
    assert text(ORDERING, width=80) == dedent(f"""\
        warning[lb-order]: kubernetes_service.web: The load balancer is stranded. The
          VPC then cannot be deleted.
          --> envs/dev/main.tf:12:3
        12 |   type = "LoadBalancer"
           |   ^^^^^^^^^^^^^^^^^^^^^ makes a load balancer
          --> envs/dev/lb.tf:3:1
         3 | resource "helm_release" "lb" {{
           | -------- may go first
           = fix (--fix): Add depends_on. Apply the fix before you destroy.

        Found 1 warning.
        {CHECKED}
        Fixable: 1 with --fix.
        More: destroylint explain lb-order
        """)


def test_an_address_is_named_once():
    related = [Related(header("main.tf", 5, "a", "b"), "a.b is declared here", "a.b")]
    related += (Related(header("main.tf", n, "c", f"d{n}"), "uses it", f"c.d{n}") for n in (7, 8, 9))
    fix = Fix("Add c.d7 to the depends_on of a.b. a.b then waits.", "manual", False)
    assert text(finding(message="a.b stays.", fix=fix, related=tuple(related))).startswith(
        dedent("""\
            warning[rule]: a.b stays.
             --> main.tf:1:1
            1 | x = 1
              | ^
            5 | resource "a" "b" {
              | -------- declared here
            7 | resource "c" "d7" {
              | -------- uses it (and 2 more)
              = fix: Add c.d7 to the depends_on of this resource. This resource then waits.
            """)
    )


@pytest.mark.parametrize("words", ["Use a.b.id.", "Set to = a.b there.", "See module.m.a.b or a.bc.", "Write [a.b]."])
def test_an_address_stays_where_it_is_code_or_part_of_another(words):
    assert f"= fix: {words}\n" in text(finding(fix=Fix(words, "manual", False)))


def test_the_worst_comes_last():
    findings = finding("e", "error"), finding("w", "warning"), finding("n", "note")
    assert text(*findings, problems=[UNREADABLE, Problem("warning", "x.tfvars", None, "Encrypted.")]) == dedent(f"""\
        Notes (--show-notes lists them):
          1 n

        x.tfvars: warning: Encrypted.

        warning[w]: a.b: It stays.
         --> main.tf:1:1
        1 | x = 1
          | ^
          = fix: Do.

        error[e]: a.b: It stays.
         --> main.tf:1:1
        1 | x = 1
          | ^
          = fix: Do.

        bad.tf:3: error: Expected a closing brace.

        Found 1 error, 1 warning and 1 note.
        {CHECKED}
        Incomplete: 1 problem left part of the input unchecked.
        More: destroylint explain e
        """)


def test_what_a_change_causes_comes_after_all_else_and_is_never_folded():
    gone = finding("gone", "note", action="delete", location=Location("main.tf", 4, 1, 1), label="deletes a.b")
    output = text(finding("old", "error"), gone, base="1a2b3c4d5e", compared_roots=2)
    assert output.startswith("error[old]")
    assert output.split("= fix: Do.\n\n", 1)[1] == dedent(f"""\
        Caused by this change:

        note[gone]: a.b: It stays.
         --> main.tf:4:1 (deletes it)
          = fix: Do.

        Found 1 error and 1 note.
        Compared with 1a2b3c4d: the change reaches 2 roots, and causes 1 note.
        {CHECKED}
        More: destroylint explain gone
        """)


def test_blocks_that_were_deleted_together_are_each_named_and_counted():
    place = Location("main.tf", 1, 1, 1)
    output = text(*(finding(action="delete", location=place, address=f"a.b{n}") for n in range(5)))
    assert [n for n in range(5) if f"a.b{n}" not in output] == []
    assert "Found 5 warnings.\n" in output


def test_findings_on_one_line_merge_under_the_worst():
    output = text(*(finding(root=root) for root in "dcb"), finding(severity="error", root="a", address="z.z"))
    assert output.startswith("error[rule]: z.z: It stays.\n")
    assert "  = affects 2 addresses: a.b and z.z; 4 roots: a, b, c and 1 more\n" in output
    assert "Found 1 error (4 findings, by root and address).\n" in output


def test_findings_that_differ_only_in_their_address_and_place_are_said_once():
    alike = [finding(file=f"{name}.tf", address=f"a.{name}", message=f"a.{name} stays.") for name in "xyz"]
    output = text(*alike, finding(file="z.tf", line=2, message="It goes."))
    assert output.count("warning[rule]") == 2
    assert "  = the same in 2 more places:\n    y.tf:1:1 a.y\n    z.tf:1:1 a.z\n" in output
    assert render(report(*alike), "text", in_full=True).count("warning[rule]") == 3


@pytest.mark.parametrize(("severity", "in_full"), [("warning", 3), ("error", 8)])
def test_of_many_different_warnings_of_a_rule_three_are_shown_in_full(severity, in_full):
    output = text(*(finding(severity=severity, line=n, message=f"It leaves {n}.") for n in range(1, 9)))
    assert output.count("It leaves") == in_full
    assert [n for n in range(1, 9) if f"main.tf:{n}:1" not in output] == []


@pytest.mark.parametrize(
    ("safety", "replacements", "heading", "offer"),
    [
        ("safe", (), "fix:", []),
        ("unsafe", (), "fix:", []),
        ("manual", ORDERING.fix.replacements, "fix:", []),
        ("unsafe", ORDERING.fix.replacements, "fix (--fix --unsafe-fixes):", ["Fixable: 1 with --fix --unsafe-fixes."]),
    ],
)
def test_flags_are_offered_only_when_they_would_write_the_fix(safety, replacements, heading, offer):
    output = text(finding(fix=Fix("Do.", safety, False, replacements)))
    assert f"= {heading} Do.\n" in output
    assert re.findall("Fixable.*", output) == offer


def test_prose_is_wrapped_but_code_and_addresses_are_not():
    fix = Fix("Add:\n\n  depends_on = [module.one, module.two, module.three]\n", "manual", False)
    output = text(finding(message=f"a.b waits for {'module.a.' * 5}b and then it fails.", fix=fix), width=40)
    assert output.startswith(f"warning[rule]: a.b waits for\n  {'module.a.' * 5}b\n  and then it fails.\n")
    assert "  = fix: Add:\n\n      depends_on = [module.one, module.two, module.three]\n" in output


def test_wrapping_never_puts_an_ipv6_range_first():
    assert f"  {'x' * 36} ::/0\n  stays.\n" in text(finding(message=f"{'x' * 36} ::/0 stays."), width=40)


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


def test_notes_are_counted_by_rule():
    notes = [finding("lb-order", "note", line=line) for line in range(1, 11)]
    assert render(replace(report(finding("a-lone", "note"), *notes), exit_code=0), "text") == dedent(f"""\
        Notes (--show-notes lists them):
          10 lb-order
           1 a-lone

        Found 11 notes.
        {CHECKED}
        """)


def test_notes_that_fail_the_run_are_listed():
    assert text(finding(severity="note")).startswith("note[rule]: a.b: It stays.\n")


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ({}, f"No findings.\n{CHECKED}\n"),
        ({"roots": 0, "files": 0, "resources": 0}, "Nothing was checked.\n"),
        ({"hidden": 2}, f"No findings at or above the minimum severity.\n{CHECKED} 2 lesser findings hidden.\n"),
        (
            {"in_stand_ins": 3, "switched_off": 1},
            f"No findings.\n{CHECKED}\n3 of them are in stand-ins for registry modules. "
            "1 more is switched off by count or for_each.\n",
        ),
        (
            {"problems": [UNREADABLE, UNREADABLE]},
            f"bad.tf:3: error: Expected a closing brace.\n\nNo findings in what could be read.\n{CHECKED}\n"
            "Incomplete: 1 problem left part of the input unchecked.\n",
        ),
        (
            {"problems": [unread("b/c/d"), unread("z/y/x"), unread("z/y/x", 2)]},
            "Not seen (--show-unseen lists it all):\n"
            "  - 2 modules not read: z/y/x (2 calls) and b/c/d. Run `terraform get`, or map a source under\n"
            "    `modules` in the settings.\n\n"
            f"No findings in what could be read.\n{CHECKED}\n",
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


def test_a_problem_is_wrapped_but_its_place_is_not():
    path = "a folder with spaces/and a long name too/main.tf"
    problems = (Problem("error", path, 3, "a heredoc starts with << and a name, and nothing after them"),)
    assert text(problems=problems, width=40).startswith(
        f"{path}:3: error:\n  a heredoc starts with << and a name,\n  and nothing after them\n"
    )
