"""What the compiler knows of a policy before it runs."""

import json

import pytest

from hazards import found, problems

ONE = 'resource "x_a" "one" {}\n'


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ({"when": "stack.ephemerl"}, "ephemeral"),
        ({"when": "lifecycle.prevent_destory"}, "prevent_destroy"),
        ({"let": {"place": "module"}, "when": "place.adress"}, "address"),
        ({"with_": {"other": {"type": "x_b"}}, "when": "other.provider.verison"}, "version"),
        ({"when": "hooks[?comand]"}, "command"),
        ({"match": {"table": "guards"}, "when": "row.argumnet"}, "argument"),
    ],
)
def test_a_misspelt_field_warns_in_a_check_and_fails_the_policys_tests(keys, right, probe, cli):
    outcome = probe(ONE, **keys)
    [problem] = problems(outcome)
    assert outcome.code == 0
    assert problem.startswith("own/probe.yaml:")
    assert f"Did you mean '{right}'" in problem
    tested = cli("policy", "test", "own")
    assert tested.code == 2
    assert f"Did you mean '{right}'" in tested.out + tested.err


@pytest.mark.parametrize(
    "keys",
    [
        {"when": "action == 'forget'"},
        {"let": {"gone": "action == 'forget'"}, "when": "gone"},
        {"unless": "action != 'forget'"},
    ],
)
def test_a_policy_sees_a_forgotten_block_wherever_it_names_the_action(keys, probe):
    change = {"address": "x_a.one", "change": {"actions": ["forget"], "before": {}}}
    plan = json.dumps({"format_version": "1.2", "resource_changes": [change]})
    assert found(probe("", "--plan", "p.json", files={"p.json": plan}, **keys), "address") == ["x_a.one"]


HOOKED = 'resource "x_a" "one" {\n  provisioner "local-exec" {\n    when = destroy\n    command = "c"\n  }\n}\n'


@pytest.mark.parametrize("field", ["hooks", "destroy_provisioners"])
def test_a_renamed_field_has_both_names(field, probe, cli):
    assert found(probe(HOOKED + 'resource "x_a" "plain" {}', when=f"{field}[?command == 'c']"), "address") == [
        "x_a.one"
    ]
    assert f'"{field}"' in cli("policy", "input", ".", "x_a.one").out


@pytest.mark.parametrize("added_to", ["hasty-owner", "owner-that-does-not-wait"])
@pytest.mark.parametrize("asked", ["hasty-owner", "owner-that-does-not-wait"])
def test_a_renamed_role_has_both_names(added_to, asked, probe, cli):
    files = {"own/roles.yaml": f"roles: {{{added_to}: {{members: {{type: x_a}}}}}}"}
    assert found(probe(ONE, files=files, match={"role": asked}), "address") == ["x_a.one"]
    assert f'"{asked}"' in cli("policy", "input", ".", "x_a.one", "--policies", "own").out


@pytest.mark.parametrize("name", ["destroy_provisioners", "row"])
def test_a_users_name_wins_over_a_later_field(name, probe):
    outcome = probe(ONE, let={name: "'mine'"}, when=f"{name} == 'mine'", message=f"{{{{ {name} }}}}")
    assert found(outcome, "message") == ["mine"]


@pytest.mark.parametrize("name", ["rows", "guards_of", "arguments_at"])
def test_a_users_function_wins_over_a_later_one_and_leaves_our_rules_whole(name, probe, cli):
    files = {"own/f.yaml": f"functions: {{{name}: {{parameters: [a], value: \"a.name == 'one'\"}}}}"}
    guarded = 'resource "aws_lb" "a" { enable_deletion_protection = true }\n'
    guarded += 'resource "google_sql_database_instance" "a" { deletion_protection = true }\n'
    assert found(probe(ONE + guarded, files=files, when=f"{name}(@)"), "address") == ["x_a.one"]
    with_own = cli("check", "--policies", "own", "--ignore", "probe", "--format", "json")
    assert with_own.json | {"unseen": []} == cli("check", "--format", "json").json | {"unseen": []}
