"""Encodings, syntax errors and limits."""

import codecs
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from destroylint.hcl.parse import parse_expression, parse_file, parse_template
from destroylint.hcl.parse.errors import MAX_NESTING, MAX_SYMBOLS
from destroylint.hcl.source import MAX_FILE_BYTES, HclError, source_file
from toolbox import needs, run_tool

PATH = Path("main.tf")
TEXT = 'a = "Grüße"\r\n'


def refusal(text, parse=parse_file):
    with pytest.raises(HclError) as caught:
        parse(source_file(PATH, text if isinstance(text, bytes) else text.encode()))
    assert caught.value.path == PATH
    return caught.value


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("comment", [b"", b"# caf\xe9"])
def test_a_mark_and_a_stray_byte_in_a_comment_change_nothing(mark, comment):
    file = source_file(PATH, mark + TEXT.encode() + comment)
    assert parse_file(file).attributes["a"].expression.value == "Grüße"
    assert file.mark + file.data == mark + TEXT.encode() + comment


@pytest.mark.parametrize(
    "text", ['a = "\xe9"', 'a = "${b}\xe9"', "a = <<E\n\xe9\nE\n", 'b "\xe9" {}', "\xe9 = 1", "a = <<\xe9\n"]
)
def test_a_stray_byte_elsewhere_is_read_or_refused_at_its_line(text):
    try:
        body = parse_file(source_file(PATH, text.encode("latin-1")))
    except HclError as error:
        assert error.line == 1
    else:
        assert [each.expression for each in body.attributes.values()] or body.blocks


@pytest.mark.parametrize(
    ("raw", "cause"),
    [(b"\0GITCRYPT\0\xff", "git-crypt"), (b"a = 1\0", "binary"), (TEXT.encode("utf-16"), "save it as UTF-8")],
)
def test_bytes_that_are_not_text(raw, cause):
    assert cause in refusal(raw).message


ERRORS = [
    ('a = "x${\f}"\n', 1, "other than spaces and tabs"),
    ('a = "x${\u2003}"\n', 1, "other than spaces and tabs"),
    ("a {\n<<<<<<< HEAD\n  b = 1\n=======\n  b = 2\n>>>>>>> main\n}\n", 2, "merge conflict"),
    ("a = 1\n=======\n", 2, "merge conflict"),
    ("a = 1\nb {\n  c = 1\n", 2, '"{" is never closed'),
    ("a = 1\n}\n", 2, "closes nothing"),
    ("a {\n  b = [1,\n}\n", 3, '"[" on line 2'),
    ('a = 1\nb = "hunter2\nc = "x"\nd = "\n', 2, "string is not closed"),
    ('a = "hunter2\\q"\n', 1, "escape"),
    ('a = "\\ud800"\n', 1, "escape"),
    ("a = 'hunter2'\n", 1, "double quotes"),
    ("a = 1\nb = <<E\nhunter2\n", 2, "heredoc is never closed"),
    ("a = <<E x\nE\n", 1, "a heredoc starts"),
    ("a = 1\n/* b = 2\n", 2, "comment is never closed"),
    ("a =\nb = 2\n", 1, "value is missing"),
    ("a = b\n  ? 1 : 2\n", 2, "parentheses"),
    ("a = b\n[0]\n", 1, "end of line"),
    ("a = 1 b = 2\n", 1, "line of its own"),
    ("a = 1\na = 2\n", 2, "already set on line 1"),
    ('hunter2\nresource "a" "b" {}\n', 1, 'expected "=" or "{"'),
    ('a = 1 hunter2\nresource "a" "b" {}\n', 1, "line of its own"),
    ("hunter2\n\nb = 2\n", 1, "end of line"),
    ("a = 1 hunter2\nb = 2\n", 1, "end of line"),
    ('a {\n  b "c"\n}\n', 2, "end of line"),
    ('a = 1\n"b" = 2\n', 2, "unexpected string"),
    ("é = 1\n\nb = [1 2]\n", 3, "unexpected number"),
    ("a\n{\n}\n", 1, "end of line"),
    ("a { b = 1\n  c = 2\n}\n", 1, "one argument only"),
    ("a { b {} }\n", 1, "one argument only"),
    ("a {\n  b = 1 }\n", 2, "closes this block"),
    ('a "${b}" {}\n', 1, "label"),
    ('{"a": 1}\n', 1, 'unexpected "{"'),
    ("a {\n  b = [\n    1\n    hunter2\n  ]\n}\n", 4, "unexpected name"),
    ("a\xa0= 1\n", 1, "unexpected character, a no-break space"),
    ('a\xa0"b" {}\n', 1, "a no-break space"),
    ("a {\n\xa0\xa0b = 1\n}\n", 2, "a no-break space"),
    ("a = -0x1f\n", 1, "invalid syntax"),
    ("a = [for b in0x1 : b]\n", 1, "invalid syntax"),
    ('a = "%{if b}"\nresource "c" "d" {}\ne = "%{endif}"\n', 1, 'no "endif"'),
    ("a = b::c\n", 1, "name of a function"),
    ("a = 2e-1e3\n", 1, "invalid syntax"),
    ("a = 1e3e3\n", 1, "invalid syntax"),
    ('a = "${}"\n', 1, "empty"),
    ('a = "${ ~ b}"\n', 1, "strip marker"),
    ("a = <<E\n\n%{ if b }\nE\n", 3, 'no "endif"'),
    ('a = "%{ endfor }"\n', 1, 'no "for"'),
]


@pytest.mark.parametrize(("text", "line", "cause"), ERRORS)
def test_syntax_error(text, line, cause):
    error = refusal(text)
    assert (error.line, cause in error.message) == (line, True), error.message
    assert "hunter2" not in error.message


@needs("terraform")
def test_terraform_refuses_the_same_files(tmp_path):
    for index, (text, _, _) in enumerate(ERRORS):
        (tmp_path / f"case{index}.tf").write_bytes(text.encode())
    errors = run_tool(["terraform", "fmt", "-no-color", "-write=false"], cwd=tmp_path).stderr
    assert [text for index, (text, _, _) in enumerate(ERRORS) if f"case{index}.tf" not in errors] == []


@pytest.mark.parametrize("text", ["", "1 2", "1) + (2", "1\nb = 2"])
def test_not_one_expression(text):
    assert refusal(text, parse_expression).line == text.count("\n") + 1


def test_template_error_has_its_line():
    assert refusal("a\nb\n${ c d }\n", parse_template).line == 3


DEEP = {
    "brackets": lambda n: "a = " + "[" * n + "]" * n,
    "objects": lambda n: "a = " + "{ b = " * n + "1" + " }" * n,
    "strings": lambda n: "a = " + '"x${' * n + "1" + '}"' * n,
    "directives": lambda n: 'a = "' + "%{if b}" * n + "%{endif}" * n + '"',
    "blocks": lambda n: "b {\n" * n + "}\n" * n + "a = 1",
    "operators": lambda n: "a = 1" + " + 1" * n,
    "negations": lambda n: "a = " + "!" * n + "b",
    "conditionals": lambda n: "a = " + "b ? c : " * n + "d",
    "attributes": lambda n: "a = b" + ".c" * n,
    "splats": lambda n: "a = b" + "[*].c" * n,
}


@pytest.mark.parametrize("shape", DEEP)
def test_nesting_is_read_up_to_a_limit(shape):
    text = DEEP[shape](MAX_NESTING // 2)
    assert parse_file(source_file(PATH, text.encode())).attributes["a"].expression.span.end == len(text)
    assert "too deeply" in refusal(DEEP[shape](2000)).message


def test_size_limits():
    assert "too large" in refusal(b" " * (MAX_FILE_BYTES + 1)).message
    assert "too much code" in refusal("a = [" + "1," * MAX_SYMBOLS + "]").message


FRAGMENTS = [
    *'a 1 e3 0x . , : :: ? = => - ! * ( ) [ ] { } " ${ %{ ~ $ \\ # /* */ ... é true [*] .*'.split(),  # noqa: SIM905
    *[" ", "\n", "for x in ", " if ", "<<E\n", "\nE\n", '"${a}"', "%{if a}", "%{endif}", "b = "],
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=8))
def test_a_file_is_refused_at_once_or_lowers_in_full(fragments):
    file = source_file(PATH, f"v = {''.join(fragments)}\n".encode())
    try:
        body = parse_file(file)
    except HclError as error:
        assert 1 <= error.line <= file.data.count(b"\n") + 1
        return
    for attribute in body.attributes.values():
        assert attribute.span.start < attribute.expression.span.start < attribute.span.end
