import pytest

from destroylint.hcl.documents import decode_json, decode_yaml, decode_yaml_all
from destroylint.hcl.text import join
from destroylint.hcl.values import SENSITIVE, lift
from evaluation import REST, UNKNOWN, hole, mark_names, marked, plain, run

HOLE = hole("u")
MORE = {REST: UNKNOWN}


def with_holes(text):
    """The text with an unknown for each question mark."""
    return join([part for piece in text.split("?") for part in (HOLE, piece)][1:])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: ?\nb: true", {"a": UNKNOWN, "b": True}),
        ("a: \"x?\"\nb: '?'\nc: ?:?", {"a": "x…", "b": UNKNOWN, "c": "…:…"}),
        ("a: [1, ?]", {"a": [1, UNKNOWN]}),
        ("a: Hole0x0_\nb: ?", {"a": "Hole0x0_", "b": UNKNOWN}),
        ("a:\n  ?: 1\n  b: 2", {"a": {"b": 2, **MORE}}),
        ("?/name: 1\nb: 2", {"b": 2, **MORE}),
        ("a:\n  b: 1\n  ?\nc:\n  d: 2", {"a": {"b": 1, **MORE}, "c": {"d": 2}}),
        ("a:\r\n  b: 1\r\n  ?\r\nc: 2\r\n", {"a": {"b": 1, **MORE}, "c": 2}),
        ("a:\n  ?\n  b: 1\nc: 2", {"a": {"b": 1, **MORE}, "c": 2}),
        ("a:\n  b:\n    c: 1\n  ?\n", {"a": {"b": {"c": 1}, **MORE}}),
        ("a:\n  b: 1\n?\n  c: 2\nd: 3", {"a": {"b": 1, "c": 2, **MORE}, "d": 3}),
        ("a:\n  b: 1\n?  c: 2\nd: 3", {"a": {"b": 1, "c": 2, **MORE}, "d": 3}),
        ("a: 1\n?b: 2", {"a": 1, "b": 2, **MORE}),
        ("a:\n  b: 1\n?\nc: 2", {"a": {"b": 1, **MORE}, "c": 2, **MORE}),
        ("?\na: 1", {"a": 1, **MORE}),
        ("a: 1\n?", {"a": 1, **MORE}),
        ("a:\n  ?\nb: 1", {"a": UNKNOWN, "b": 1}),
        ("b: 1\na:\n  ?", {"a": UNKNOWN, "b": 1}),
        ("a:\n?\nb: 1", {"a": UNKNOWN, "b": 1, **MORE}),
        ("a:\n  - 1\n  ?\nb: 1", {"a": UNKNOWN, "b": 1}),
        ("a:\n  - 1\n?\nb: 1", {"a": UNKNOWN, "b": 1, **MORE}),
        ("a:\n- 1\n?\nb: 1", {"a": UNKNOWN, "b": 1, **MORE}),
        ("a:\n- x: 1\n  ?\n- z: 2", {"a": [{"x": 1, **MORE}, {"z": 2}]}),
        ("a: |\n  x\n  ?\n  y\nb: 1", {"a": "x\n…\ny\n", "b": 1}),
        ("a: |\n  x\n  ?\nb: 1", {"a": "x\n…\n", "b": 1}),
        ("b: 1\na: |\n  ?", {"a": UNKNOWN, "b": 1}),
        ("<<: ?\na: 1", {"a": 1, **MORE}),
        ("?\n", UNKNOWN),
        ("a: [?", UNKNOWN),
    ],
)
def test_yaml_with_holes(text, expected):
    assert plain(decode_yaml(with_holes(text))) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: 1\n---\n---\nb: ?\n", [{"a": 1}, None, {"b": UNKNOWN}]),
        ("a: 1\n---\n?\n---\nb: 2", [{"a": 1}, UNKNOWN, {"b": 2}]),
        ("?\n---\nb: 2", [UNKNOWN, {"b": 2}]),
        ("", []),
        ("a: [", UNKNOWN),
    ],
)
def test_several_yaml_documents(text, expected):
    assert plain(decode_yaml_all(with_holes(text))) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"a": ?, "b": "\\"?", "c": [?, 1]}', {"a": UNKNOWN, "b": '"…', "c": [UNKNOWN, 1]}),
        ('{"?": 1, "b": 2}', {"b": 2, **MORE}),
        ('{"a": 1 ?}', UNKNOWN),
        ("{", UNKNOWN),
    ],
)
def test_json_with_holes(text, expected):
    assert plain(decode_json(with_holes(text))) == expected


@pytest.mark.parametrize("decode", [decode_json, decode_yaml, decode_yaml_all])
@pytest.mark.parametrize("expression", ["null", "[]", "u"])
def test_what_is_no_text_gives_unknown(decode, expression):
    assert plain(decode(run(expression))) == UNKNOWN


@pytest.mark.parametrize("decode", [decode_json, decode_yaml])
def test_a_hole_keeps_its_marks_to_itself(decode):
    text = run('"{\\"a\\": \\"${u}\\", \\"b\\": ${known}}"', u=HOLE, known=marked(1, "known"))
    decoded = decode(text)
    assert decoded.data["a"] is HOLE
    assert {mark.subject for mark in decoded.marks | decoded.data["b"].marks} == {"known"}
    assert decoded.data["b"].origin == text.origin


def test_known_text_stays_sensitive_beside_a_sensitive_hole():
    assert SENSITIVE in run('yamldecode("a: ${sensitive("secret")}\\nb: ${sensitive(u)}").a').marks


def test_an_encoded_value_comes_back_with_its_own_marks():
    assert mark_names(run("yamldecode(yamlencode({a = u, b = v})).a")) == {"u"}


def test_text_with_holes_that_does_not_parse_is_not_an_error():
    assert plain(run('try(jsondecode("[1 ${u}]"), 0)')) == UNKNOWN


def test_yamlencode_can_be_indented_into_other_text():
    assert plain(run('yamldecode("a:\\n  ${indent(2, yamlencode({b = u, c = true}))}")')) == {
        "a": {"b": UNKNOWN, "c": True}
    }


def test_an_unreadable_character_gives_unknown():
    assert plain(decode_yaml(lift("a: \x00\ud800"))) == UNKNOWN
