"""Fixes in .tf.json and .tfvars.json."""

import pytest

MODULE = 'variable "wait" { default = false }\nresource "app" "a" { wait = var.wait }\n'


def resource(kind, body, more=""):
    return {"main.tf.json": f'{{"resource": {{"{kind}": {{"a": {body}}}{more}}}}}'}


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("app", '{"wait": false}', '{"wait": true}'),
        ("app", "{}", '{"wait": true}'),
        ("app", '[{"//": "é", "x": [1]}]', '[{"//": "é", "x": [1], "wait": true}]'),
        ("app", '{\r\n\t"x": 1\r\n}', '{\r\n\t"x": 1,\r\n\t"wait": true\r\n}'),
        ("slow", '{"x": {}}', '{"x": {}, "timeouts": {"delete": "1h"}}'),
        ("slow", '{"timeouts": {"create": "1m"}}', '{"timeouts": {"create": "1m", "delete": "1h"}}'),
        ("early", '{"lifecycle": {}}', '{"lifecycle": {"create_before_destroy": true}}'),
    ],
)
def test_an_argument_is_set(fixes, kind, before, after):
    assert fixes(resource(kind, before), resource(kind, after)) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ', "depends_on": ["base.x"]'),
        (', "depends_on": []', ', "depends_on": ["base.x"]'),
        (', "depends_on": [\n  "base.y"\n]', ', "depends_on": [\n  "base.y",\n  "base.x"\n]'),
    ],
)
def test_an_edge_is_added(fixes, before, after):
    files = (resource("job", f'{{"before": ["x"]{each}}}', ', "base": {"x": {}, "y": {}}') for each in (before, after))
    assert fixes(*files) == []


def test_the_edit_goes_where_the_value_comes_from(fixes):
    before = {
        "a/main.tf": MODULE,
        "a/terraform.tfvars.json": '{"wait": false}',
        "b/main.tf.json": '{"module": {"m": {"source": "./m"}}}',
        "b/m/main.tf": MODULE,
        "c/main.tf.json": '{"locals": {"w": false}, "resource": {"app": {"a": {"wait": "${local.w}"}}}}',
    }
    after = {
        "a/terraform.tfvars.json": '{"wait": true}',
        "b/main.tf.json": '{"module": {"m": {"source": "./m", "wait": true}}}',
        "c/main.tf.json": before["c/main.tf.json"].replace("false", "true"),
    }
    assert fixes(before, after) == []


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("app", '{"wait": "${try(false, 1)}"}'),
        ("slow", '{"timeouts": "${{}}"}'),
        ("early", '{"lifecycle": null}'),
        ("text", "{}"),
        ("hasty", "{}"),
    ],
)
def test_templates_and_new_blocks_are_manual(fixes, kind, body):
    (fix,) = fixes(resource(kind, body), {}, "--unsafe-fixes")
    assert fix["safety"] == "manual"
    assert "JSON" in fix["description"]
