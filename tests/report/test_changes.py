import json
from dataclasses import replace

from destroylint.report.changes import render
from destroylint.results.changes import ChangeEntry, ChangeReport
from destroylint.results.check import Problem

ROLE = ChangeEntry("a", "aws_iam_role.r", "delete", None, True, None, "its block is removed", "a/main.tf", 3)
DATABASE = replace(
    ROLE, root="z", address="aws_db_instance.d", action="replace", reason="engine changes", holds_data="database"
)


def rendered(format, *changes, problems=()):
    return render(ChangeReport("0123456789", changes, problems, 2), format, colour=False, width=80)


def test_counts_and_data_come_first():
    move = replace(ROLE, action="move", to="aws_iam_role.s")
    assert rendered("text", move, replace(ROLE, certain=False), DATABASE).splitlines() == [
        "Since 01234567: 1 to replace, 1 to move and 1 uncertain. 1 of them holds data.",
        "",
        "z",
        "  replace  aws_db_instance.d (database)",
        "           a/main.tf:3: engine changes",
        "",
        "a",
        "  move     aws_iam_role.r to aws_iam_role.s",
        "  delete?  aws_iam_role.r",
        "           a/main.tf:3: its block is removed",
    ]


def test_many_with_one_cause_are_folded_unless_they_hold_data():
    for entry, shown in [(ROLE, 5), (DATABASE, 20)]:
        many = [replace(entry, address=f"x_y.n{number}") for number in range(20)]
        assert [rendered(format, *many).count("x_y.n") for format in ("text", "markdown", "json")] == [shown, shown, 20]


def test_nothing_does_not_sound_complete_if_it_is_not():
    problem = Problem("warning", "main.tf", 1, "not compared")
    assert "in what could" in rendered("text", problems=(problem,))
    assert "in what could" not in rendered("text")


def test_text_from_files_stays_text():
    odd = replace(ROLE, address='x_y.a["`<b>\x1b\n::error::"]', reason='name changes to "<img> @team [a](b)"')
    markdown = rendered("markdown", odd)
    assert r'"\<img\> `@team` \[a\](b)"' in markdown
    assert all("\x1b" not in text and "\n::" not in text for text in (markdown, rendered("text", odd)))
    assert json.loads(rendered("json", odd))["changes"][0]["address"] == odd.address


def test_a_comment_is_cut_to_size():
    text = rendered("markdown", *(replace(DATABASE, address=f"x_y.n{number}") for number in range(5000)))
    assert len(text) < 65_536
    assert "The rest is left out" in text
