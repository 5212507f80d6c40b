"""HCL's JSON syntax."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from destroylint.hcl.parse import JsonShape, parse_json_file
from destroylint.hcl.source import HclError, source_file
from destroylint.hcl.syntax import Call, GetAttribute, ObjectOf, Template, TupleOf

RESOURCE = JsonShape(
    labels=2,
    blocks={"lifecycle": JsonShape(), "dynamic": JsonShape(labels=1)},
    expressions=frozenset({"depends_on", "providers", "type"}),
    literals=frozenset({"default"}),
    nested=True,
)
FILE = JsonShape(blocks={"resource": RESOURCE, "locals": JsonShape()})


def parse(text, templates=True):
    return parse_json_file(source_file(Path("main.tf.json"), text.encode()), FILE, templates)


def resource(content):
    return parse(json.dumps({"resource": {"t": {"n": content}}})).blocks[0].body


def plain(node):
    if isinstance(node, ObjectOf):
        return {plain(key): plain(value) for key, value in node.items}
    return [plain(item) for item in node.items] if isinstance(node, TupleOf) else node.value


def test_blocks_at_every_level_with_positions():
    body = parse(
        """{"//": "é ${",
        "resource": [{"t": {"a": {"//": {}, "é": "x-${var.ü}"},
                            "b": [{}, {}]}}],
        "resource": {"u": [{"c": {"lifecycle": null}}]},
        "locals": [{"k": 1}]}"""
    )
    assert [(block.type, *block.labels, block.span.line) for block in body.blocks] == [
        ("resource", "t", "a", 2),
        ("resource", "t", "b", 3),
        ("resource", "t", "b", 3),
        ("resource", "u", "c", 4),
        ("locals", 5),
    ]
    (attribute,) = body.blocks[0].body.attributes.values()
    assert (attribute.name, attribute.span.text) == ("é", '"é": "x-${var.ü}"')
    reference = attribute.expression.parts[1]
    assert (reference.name, reference.span.text) == ("ü", '"x-${var.ü}"')
    assert body.attributes == {}


def test_strings_are_expressions_literals_or_templates():
    content = {
        "depends_on": ["a.b", "${c.d}"],
        "providers": {"aws": "aws.east"},
        "type": "list(string)",
        "default": {"${k}": "${"},
        "tags": {"x${k}": "$${v} \\n"},
    }
    values = {name: attribute.expression for name, attribute in resource(content).attributes.items()}
    assert [item.name for item in values["depends_on"].items] == ["b", "d"]
    ((key, value),) = values["providers"].items
    assert (key.value, type(value)) == ("aws", GetAttribute)
    assert isinstance(values["type"], Call)
    assert plain(values["default"]) == {"${k}": "${"}
    ((key, value),) = values["tags"].items
    assert (type(key), value.value) == (Template, "${v} \\n")


def test_only_what_holds_a_dynamic_block_becomes_a_block():
    body = resource({"spec": [{"port": {"dynamic": {"rule": {}}}}], "tags": {"dynamic": "yes"}, "disk": {"size": 1}})
    assert list(body.attributes) == ["tags", "disk"]
    assert body.blocks[0].body.blocks[0].body.blocks[0].labels == ("rule",)


def test_a_repeated_nested_block_is_kept():
    body = parse('{"rule": {"a": 1}, "rule": [{"a": 2}]}')
    assert plain(body.attributes["rule"].expression) == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "expecting value"),
        ('{\n\n"a": 1,}', 3, "invalid JSON"),
        ('{\n"a": NaN}', 2, "expecting value"),
        ('{\n"a": "hunter2\\q"}', 2, "escape"),
        ("{}\n{}", 2, "more text"),
        ('{\n<<<<<<< HEAD\n"a": 1}', 2, "merge conflict"),
        ('"hunter2"', 1, "expected a JSON object"),
        ('{"resource":\n{"t": 1}}', 2, "expected a JSON object"),
        ('{"a": 1,\n"a": 2}', 2, "already set on line 1"),
        ('{\n\n"a": "\\n${hunter2"}', 3, "never closed"),
        ("[" * 2000, 1, "too deeply"),
    ],
)
def test_error(text, line, cause):
    with pytest.raises(HclError, match=cause) as caught:
        parse(text)
    assert caught.value.line == line
    assert "hunter2" not in caught.value.message


SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=10)


@given(VALUES, st.booleans())
def test_values_and_their_spans_match_the_json(value, escaped):
    text = json.dumps({"v": value}, ensure_ascii=escaped, indent=1)
    expression = parse(text, templates=False).attributes["v"].expression
    assert plain(expression) == value == json.loads(expression.span.text)
