"""What valid native syntax lowers to, in both readers."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from destroylint.hcl import syntax
from destroylint.hcl.parse import (
    check_edited,
    first_reader,
    parse_expression,
    parse_file,
    parse_template,
)
from destroylint.hcl.parse.masking import mask
from destroylint.hcl.source import HclError, source_file
from hcl import second_reader
from hcl.second_reader import first_difference
from toolbox import needs, run_tool


def source(text):
    return source_file(Path("main.tf"), text.encode())


def show(node):
    """HCL-like text in which every grouping is explicit."""
    match node:
        case syntax.Literal():
            return json.dumps(node.value, ensure_ascii=False)
        case syntax.Name():
            return node.name
        case syntax.Template():
            return f"concat({', '.join(map(show, node.parts))})"
        case syntax.TemplateFor():
            return f"each({node.key_name}, {node.value_name}, {show(node.collection)}, {show(node.body)})"
        case syntax.GetAttribute():
            return f"{show(node.target)}.{node.name}"
        case syntax.Index():
            return f"{show(node.target)}[{show(node.key)}]"
        case syntax.Splat():
            steps = "".join(f".{step}" if isinstance(step, str) else f"[{show(step)}]" for step in node.steps)
            return f"({show(node.target)}[*]{steps})"
        case syntax.Call():
            return f"{node.name}({', '.join(map(show, node.arguments))}{'...' * node.expand_last})"
        case syntax.Unary():
            return f"({node.operator}{show(node.operand)})"
        case syntax.Binary():
            return f"({show(node.left)} {node.operator} {show(node.right)})"
        case syntax.Conditional():
            return f"({show(node.condition)} ? {show(node.if_true)} : {show(node.if_false)})"
        case syntax.TupleOf():
            return f"[{', '.join(map(show, node.items))}]"
        case syntax.ObjectOf():
            return "{" + ", ".join(f"{show(key)} = {show(value)}" for key, value in node.items) + "}"
    names = ", ".join(filter(None, [node.key_name, node.value_name]))
    result = (f"{show(node.key)} => " if node.key else "") + show(node.value) + "..." * node.grouped
    condition = f" if {show(node.condition)}" if node.condition else ""
    return f"<for {names} in {show(node.collection)} : {result}{condition}>"


def value_of(text):
    """Lower with the first reader alone, and require the same tree, spans included, of the second."""
    file = source(f"v = {text}\n")
    body = first_reader.read(file, mask(file)).lowered(file)
    assert first_difference(body, second_reader.read(file, mask(file))) is None
    return body.attributes["v"].expression


EXPRESSIONS = [
    ("a ? b : c ? d : e ? f : g", "(a ? b : (c ? d : (e ? f : g)))"),
    ("(a ? b : c) ? d : e", "((a ? b : c) ? d : e)"),
    ("a ? b ? c : d : e", "(a ? (b ? c : d) : e)"),
    ("a || b && c == d < e + f * g", "(a || (b && (c == (d < (e + (f * g))))))"),
    ("20 - 4 - 2 * 3", "((20 - 4) - (2 * 3))"),
    ("-a.b[0] + !f(x).y", "((-a.b[0]) + (!f(x).y))"),
    ("(a + b).c * (d)", "((a + b).c * d)"),
    ("[1e3, 2E-1, 1.5e1, 1.e2, 007, 2.50, -1e3]", "[1000, 0.2, 15, 100, 7, 2.5, (-1000)]"),
    ("[module.env-1.e2e, a-0x1, a-1e3]", "[module.env-1.e2e, a-0x1, a-1e3]"),
    ("a.0.b", "a[0].b"),
    ("a . /* . */ b . 0", "a.b[0]"),
    ("a.*.b.0[1].c", "(a[*].b[0])[1].c"),
    ("a[*].b[1].c", "(a[*].b[1].c)"),
    ("(a[*].b)[1]", "(a[*].b)[1]"),
    ("a[ * ].b", "(a[*].b)"),
    ("a.*", "(a[*])"),
    ("a.*.b[*].c", "((a[*].b)[*].c)"),
    ("a[*].b[*].c", "<for * in (a[*].b) : (*[*].c)>"),
    ("provider::aws::arn_parse(a, b...)", "provider::aws::arn_parse(a, b...)"),
    ("f(\n  a, # one\n  b, // two\n)", "f(a, b)"),
    ("(\n  a\n  || b\n  ? c\n  : d\n)", "((a || b) ? c : d)"),
    ("/* days */ 7", "7"),
    ('{ a = 1, (b) = 2, "${c}" = 3, true : 4, null = 5 }', '{"a" = 1, b = 2, c = 3, "true" = 4, "null" = 5}'),
    ("{\n  a = b # note\n\n  (c) = d\n  -1 = e,\n  (f) = g\n}", '{"a" = b, c = d, (-1) = e, f = g}'),
    ("{\n  if = 1\n  for = 2\n  in = 3\n}", '{"if" = 1, "for" = 2, "in" = 3}'),
    ("{ # each\n  for k, v in m :\n  k => v...\n  if v\n  && k\n}", "<for k, v in m : k => v... if (v && k)>"),
    ("[\n  # each\n  for x in xs : x\n]", "<for x in xs : x>"),
    ('"${a}"', "a"),
    ('"${a}${b}"', "concat(a, b)"),
    ('" ${~a}"', "concat(a)"),
    ('" # ${a} /* "', 'concat(" # ", a, " /* ")'),
    ('"x${\n  f("}", "${b}y")\n}"', 'concat("x", f("}", concat(b, "y")))'),
    ('"%{if a}${b}%{endif}"', 'concat((a ? concat(b) : ""))'),
    ('"%{ if a } x %{~ else ~} y %{ endif }"', 'concat((a ? " x" : "y "))'),
    ('"%{for k, v in m}${k} %{endfor}"', 'concat(each(k, v, m, concat(k, " ")))'),
    ("<<E\nE ${a}\nE\n", 'concat("E ", a, "\\n")'),
    ("[<<A\n${<<B\nb\nB\n}\nA\n, 1]", '[concat("b\\n", "\\n"), 1]'),
]


@pytest.mark.parametrize(("text", "expected"), EXPRESSIONS)
def test_expression(text, expected):
    assert show(value_of(text)) == expected


def test_gaps_of_both_readers_in_one_expression():
    file = source('é = {\n  a = /* c */ 1e3\n  (ü) = "${~\n p :: q :: f(a.0.1) ~}"\n}')
    assert show(parse_file(file).attributes["é"].expression) == '{"a" = 1000, ü = p::q::f(a[0][1])}'
    assert first_difference(parse_file(file), second_reader.read(file, mask(file))) is None


STRINGS = [
    (r'"\n\t\r\"\\n \u00e9 \U0001F600"', '\n\t\r"\\n é \U0001f600'),
    ('"$${a} %%{b} $$ %% $ $$${c} %%%{d} 100%"', "${a} %{b} $$ %% $ $${c} %%{d} 100%"),
    (r'"\u0024${"a"}"', "$a"),
    (r'"a \n ${~ "b" ~} \t c"', "abc"),
    ("<<E\nE\n", ""),
    ('<<_E\n  "a\\n /* } _E\n_Ex\n  _E \n', '  "a\\n /* } _E\n_Ex\n'),
    ("<<É\n$${a}\nÉ\n", "${a}\n"),
    ("<<-E\n    a\n\n      b\n \n  E\n", "a\n\n  b\n \n"),
    ("<<-E\r\n  a\r\n\r\n   b\r\n  E\r\n", "a\r\n\r\n b\r\n"),
    ("<<-E\n\ta\n\t\tb\nE\n", "a\n\tb\n"),
    ('<<-E\n    a\n  ${"  b"} c\n  E\n', "  a\n  b c\n"),
    ('<<-E\n  a\n${"b"}\n  E\n', "  a\nb\n"),
    ('<<-E\n  ${"a" ~}\n    b\n  c\n  E\n', "a    b\nc\n"),
    ('<<E\na\n\n  ${~ "b" ~} \n\n c\nE\n', "a\n\nb\n c\n"),
    ('<<-E\n  a\n  ${~ "b"}\n  c\n  E\n', "  a\nb\n  c\n"),
    ('<<-E\n  a\n${~ "b"}\n  c\n  E\n', "ab\nc\n"),
]


@pytest.mark.parametrize(("text", "expected"), STRINGS)
def test_string(text, expected):
    value = value_of(text)
    assert "".join(part.value for part in getattr(value, "parts", [value])) == expected


@needs("terraform")
def test_terraform_agrees_about_the_strings(tmp_path):
    items = "".join(f"{text}\n," for text, _ in STRINGS)
    (tmp_path / "main.tf").write_bytes(f"locals {{\n  all = [{items}]\n}}\n".encode())
    output = run_tool(["terraform", "console"], cwd=tmp_path, input="jsonencode(local.all)", check=True).stdout
    assert json.loads(json.loads(output)) == [text for _, text in STRINGS]


def test_blocks_and_positions():
    text = '# é\r\nresource aws_x "a\\"b" { # c\r\n  n   = f( 1 ) # d\r\n  in { a = 1 }\r\n  empty {}\r\n}\r\n'
    (block,) = parse_file(source(text)).blocks
    assert (block.type, block.labels, block.span.line) == ("resource", ("aws_x", 'a"b'), 2)
    assert block.header.text == 'resource aws_x "a\\"b"'
    assert block.span.text == text[5:-2]
    assert block.body.attributes["n"].span.text == "n   = f( 1 )"
    assert [inner.span.text for inner in block.body.blocks] == ["in { a = 1 }", "empty {}"]


@pytest.mark.parametrize("text", ["", "\n", "# only a comment", "/* a */\n\n"])
def test_empty_file(text):
    body = parse_file(source(text))
    assert (body.attributes, body.blocks) == ({}, [])


def test_a_long_comment_inside_an_expression():
    body = parse_file(source("a = [\n" + "  # switched off\n" * 50_000 + "  b]\n"))
    assert body.attributes["a"].expression.items[0].span.line == 50_002


def test_template_file():
    file = source('"a\\n" $${b}\n%{ for x in xs ~}\n  ${x}\n%{ endfor ~}\nend')
    template = parse_template(file)
    assert show(template) == r'concat("\"a\\n\" ${b}\n", each(None, x, xs, concat("  ", x, "\n")), "end")'
    assert template.parts[1].collection.span == (file, 24, 26)
    assert template.span == (file, 0, len(file.data))
    assert show(parse_template(source(""))) == '""'


def test_lone_expression():
    value = parse_expression(source("{ a = [1,\n 2] }\n  .a # note"))
    assert show(value) == '{"a" = [1, 2]}.a'
    assert value.target.span.text == "{ a = [1,\n 2] }"


def test_an_edit_that_only_python_hcl2_refuses_is_refused_unless_it_refused_before():
    plain, beyond = (
        source("a = b\r\n"),
        source("a = b\nc = [d\n[0], e\n.f]\né = 1\n" + 'g = "${~\n p :: q :: f(a.0.1) ~}"\n'),
    )
    check_edited(beyond, beyond)
    with pytest.raises(HclError, match="python-hcl2") as caught:
        check_edited(plain, beyond)
    assert caught.value.line > 1


LEVELS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]]
CONDITIONAL, UNARY, TERM = -1, len(LEVELS), len(LEVELS) + 1
GAPS = ["", "", "", "\n", " /* ) */", ' # "\r\n']


@st.composite
def expressions(draw, depth=4, at_least=CONDITIONAL):
    """Text with only the parentheses that it needs, and what `show` should make of it."""

    def fill(written, shown, *levels):
        texts, meanings = zip(*[draw(expressions(depth - 1, level)) for level in levels], strict=True)
        return written.replace(" ", draw(st.sampled_from(GAPS)) + " ").format(*texts), shown.format(*meanings)

    level = draw(st.integers(CONDITIONAL, TERM + 2)) if depth else None
    if level is None:
        return (draw(st.sampled_from(["a", "b-1", "true", '"s"', "1.5"])),) * 2
    if level == CONDITIONAL:
        text, shown = fill("{} ? {} : {}", "({} ? {} : {})", 0, CONDITIONAL, CONDITIONAL)
    elif level < UNARY:
        operator = draw(st.sampled_from(LEVELS[level]))
        text, shown = fill(f"{{}} {operator} {{}}", f"({{}} {operator} {{}})", level, level + 1)
    elif level == UNARY:
        operator = draw(st.sampled_from("-!"))
        text, shown = fill(f"{operator} {{}}", f"({operator}{{}})", TERM)
    else:
        forms = [
            ("{} .k", "{}.k", TERM),
            ("{} [{}]", "{}[{}]", TERM, CONDITIONAL),
            ("f({}, {})", "f({}, {})", CONDITIONAL, CONDITIONAL),
            ('"x${{ {} }}"', 'concat("x", {})', CONDITIONAL),
            ("{{\nk=({})\n({})=1\n}}", '{{"k" = {}, {} = 1}}', CONDITIONAL, CONDITIONAL),
            ("[for x in {} : {} if {}]", "<for x in {} : {} if {}>", CONDITIONAL, CONDITIONAL, CONDITIONAL),
        ]
        text, shown = fill(*draw(st.sampled_from(forms)))
    return (f"({text})" if level < at_least else text), shown


@settings(max_examples=100)
@given(expressions())
def test_generated_expressions_group_as_hcl_says(case):
    text, expected = case
    assert show(value_of(f"({text})")) == expected


@given(st.text(st.sampled_from('$%{}"\\#/*~ \n\té<a')))
def test_any_text_survives_quoting(text):
    quoted = json.dumps(text, ensure_ascii=False).replace("${", "$${").replace("%{", "%%{")
    assert value_of(quoted).value == text
