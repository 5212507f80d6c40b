import json

import pytest

from plan_builder import change, configured, in_state, plan_text

ECR = "aws-ecr-repository-not-emptied"
REPOSITORY = "aws_ecr_repository.app"


def policy(match, more="", kind="leak", severity="note"):
    return f"id: probe\nkind: {kind}\nseverity: {severity}\nsummary: s\nmatch: {match}\n{more}"


@pytest.fixture
def check(write, cli):
    def run(plan, code=None, probe=None, *words, files=None, format="json"):
        write({"plan.json": plan, "policies/probe.yaml": probe or policy("{type: none}"), **(files or {})})
        write({"main.tf": code} if code is not None else {})
        paths = ["."] if code is not None else []
        selection = ["--select", "probe"] if probe else []
        result = cli(
            "check", *paths, "--plan", "plan.json", "--format", format, "--policies", "policies", *selection, *words
        )
        assert result.code != 2, result.out + result.err
        return result.json

    return run


def by_address(report, key="message", rule="probe"):
    return {finding["address"]: finding[key] for finding in report["findings"] if finding["rule"] == rule}


@pytest.mark.parametrize(
    ("action", "severity"),
    [("delete", "error"), ("replace", "error"), ("create", "note"), ("update", "note"), ("no-op", "note")],
)
def test_a_guard_on_what_is_destroyed_is_an_error(check, action, severity):
    report = check(plan_text(change("t.a", action, {}, {})), None, policy("{type: t}", kind="guard"))
    assert by_address(report, "severity") == {"t.a": severity}


def test_ephemeral_does_not_lower_what_a_plan_makes_certain(check):
    probe = policy("{type: t}", "ephemeral: warning\nvariants: [{when: action == 'delete', severity: error}]")
    assert by_address(check(plan_text(change("t.a", "delete", {})), None, probe, "--ephemeral"), "severity") == {
        "t.a": "error"
    }


def test_what_is_forgotten_need_not_be_put_back(write, cli):
    write({"plan.json": plan_text(change("aws_sqs_queue.a", "forget", {"name": "a"}))})
    (finding,) = cli("check", "--plan", "plan.json", "--format", "json").json["findings"]
    assert finding["rule"] == "change-forgets-resource"
    assert "put it back" not in finding["fix"]["description"]


def test_only_a_policy_about_forgetting_applies_to_what_is_forgotten(check):
    plan = plan_text(change("t.a", "forget", {}))
    assert by_address(check(plan, None, policy("{type: t}"))) == {}
    assert by_address(check(plan, None, policy("{type: t, where: action == 'forget'}"))) == {"t.a": "s"}


def test_a_default_is_seen_only_in_prior_values_and_is_not_written(check):
    code = 'resource "t" "going" { a = true }\nresource "t" "new" { a = true }'
    values = {"a": True, "b": True, "c": ""}
    plan = plan_text(change("t.going", "delete", values), change("t.new", "create", None, values))
    more = (
        'let: {seen: "[args.a, written(args.a), args.b, written(args.b), args.c]"}\nmessage: "{{ seen | join(\' \') }}"'
    )
    assert by_address(check(plan, code, policy("{type: t}", more))) == {
        "t.going": "True True True False None",
        "t.new": "True True None False None",
    }


@pytest.mark.parametrize("action", ["delete", "replace"])
def test_a_fix_that_was_not_applied_does_not_count(check, action):
    code = 'resource "aws_ecr_repository" "app" {\n  name = "new"\n  force_delete = true\n}'
    plan = plan_text(change(REPOSITORY, action, {"name": "old", "force_delete": False}, replace_paths=[["name"]]))
    report = check(plan, code)
    assert by_address(report, "line", ECR) == {REPOSITORY: 3}
    fix = by_address(report, "fix", ECR)[REPOSITORY]
    assert "already changes force_delete" in fix["description"]
    assert (fix["safety"], fix["apply_first"]) == ("manual", True)


def test_a_fix_that_was_applied_counts_though_the_code_has_lost_it(check):
    plan = plan_text(change(REPOSITORY, "delete", {"name": "app", "force_delete": True}))
    findings = check(plan, 'resource "aws_ecr_repository" "app" { name = "app" }')["findings"]
    assert [each["rule"] for each in findings] == ["change-deletes-data"]


def test_a_deleted_block_is_shown_at_the_call_of_its_module(check):
    plan = plan_text(change(f'module.m["x"].{REPOSITORY}[0]', "delete", {"name": "app"}))
    report = check(plan, '\nmodule "m" { source = "./m" }', files={"m/main.tf": ""})
    (finding,) = report["findings"]
    assert (finding["address"], finding["file"], finding["line"]) == (f"module.m.{REPOSITORY}", "main.tf", 2)
    assert "put it back" in finding["fix"]["description"]


@pytest.mark.parametrize("code", [None, 'resource "terraform_data" "other" {}'])
def test_sarif_offers_no_edit_to_a_plan(check, code):
    report = check(plan_text(change(REPOSITORY, "delete", {"name": "a"})), code, None, "--ephemeral", format="sarif")
    (result,) = report["runs"][0]["results"]
    assert "fixes" not in result


def test_the_plan_decides_which_instances_exist(check):
    code = (
        'resource "t" "none" { count = data.d.x.n }\nresource "t" "some" {\n for_each = data.d.x.m\n a = each.value\n}'
    )
    plan = plan_text(*(change(f't.some["{key}"]', "create", None, {"a": key}) for key in "xy"))
    assert by_address(check(plan, code, policy("{type: t, where: args.a != 'x'}"))) == {"t.some": "s"}


def test_what_a_partial_plan_leaves_out_is_judged_as_in_the_code(check):
    plan = plan_text(change("t.a", "create", None, {}), complete=False)
    assert by_address(check(plan, 'resource "t" "a" {}\nresource "t" "b" {}', policy("{type: t}"))).keys() == {
        "t.a",
        "t.b",
    }


@pytest.mark.parametrize(("given", "place"), [("file", ("terraform.tfvars", 1)), ("flag", ("main.tf", 2))])
def test_the_plans_variables_feed_the_code(check, given, place):
    code = 'variable "v" {}\nprovider "t" { a = var.v }'
    probe = policy("{block: provider}", 'cause: args.a\nmessage: "{{ resource.args.a }}"')
    plan = plan_text(variables={"v": {"value": given}})
    (finding,) = check(plan, code, probe, files={"terraform.tfvars": 'v = "file"'})["findings"]
    assert (finding["message"], finding["file"], finding["line"]) == (given, *place)


def test_references_follow_a_block_that_the_plan_lists_in_another_order(check):
    code = """
        resource "u" "one" {}
        resource "u" "two" {}
        resource "t" "a" {
          rule {
            port = 1
            to   = u.one.id
          }
          rule {
            port = 2
            to   = u.two.id
          }
        }
        """
    rules = [{"port": 2, "to": "id-2"}, {"port": 1, "to": "id-1"}]
    plan = plan_text(
        *(change(f"u.{n}", "delete", {}) for n in ("one", "two")), change("t.a", "delete", {"rule": rules})
    )
    probe = policy("{type: t}", 'let: {to: "referents(args.rule[?port == `2`].to)"}\nmessage: "{{ to }}"')
    assert by_address(check(plan, code, probe)) == {"t.a": "u.two"}


def test_an_update_still_refers_to_the_deleted_block_that_it_gives_up(check):
    plan = plan_text(
        change("u.old", "delete", {"id": "u-1"}),
        change("t.a", "update", {"uses": ["u-1"]}, {"uses": []}),
        state=[in_state("t.a", {}, "u.old")],
    )
    probe = policy(
        "{type: u}", "with: {user: {type: t, where: 'refers_to(args.uses, resource)', destroyed_before: resource}}"
    )
    assert by_address(check(plan, 'resource "t" "a" { uses = [] }', probe)) == {"u.old": "s"}


UNORDERED = policy("{type: t}", "with: {other: {type: u}}\nunless: {destroyed_before: other}")


@pytest.mark.parametrize(
    ("references", "state", "found"),
    [
        (["u.b.id", "u.b"], [], []),
        (["local.hidden"], [], []),
        (["local.hidden"], [in_state("t.a", {}, "u.b")], []),
        (["local.hidden"], [in_state("t.a", {})], ["t.a"]),
        (["var.v"], [], ["t.a"]),
    ],
)
def test_order_from_a_plan_alone(check, references, state, found):
    root = {"resources": [configured("t.a", x=references), configured("u.b")]}
    changes = (change(address, "delete" if state else "create", {}, {}) for address in ("t.a", "u.b"))
    assert list(by_address(check(plan_text(*changes, state=state, root=root), None, UNORDERED))) == found


@pytest.mark.parametrize("source", ["terraform-aws-modules/ecr/aws", "acme/unheard-of/aws"])
def test_a_registry_module_is_read_from_the_plan(check, source):
    code = f'module "m" {{\n  source = "{source}"\n  force  = false\n}}'
    inner = {
        "variables": {"force": {}},
        "resources": [configured("aws_ecr_repository.real", force_delete=["var.force"])],
    }
    root = {"module_calls": {"m": {"source": source, "module": inner}}}
    report = check(
        plan_text(change("module.m.aws_ecr_repository.real", "delete", {"force_delete": False}), root=root), code
    )
    (finding,) = report["findings"]
    assert (finding["rule"], finding["address"], finding["line"]) == (ECR, "module.m", 3)
    assert "aws_ecr_repository.real" in finding["message"]
    assert report["problems"] == []


@pytest.mark.parametrize(
    ("match", "idle"),
    [
        ("{role: protected}", True),
        ("{block: backend}", True),
        ("{where: \"runs(@, 'x')\"}", True),
        ("{where: hooks || args.a}", False),
        ("{where: '!(lifecycle.prevent_destroy)'}", False),
        ("{where: args.hooks}", False),
    ],
)
def test_a_plan_alone_names_the_rules_that_could_not_run(check, match, idle):
    (problem,) = check(plan_text(), None, policy(match))["problems"]
    assert ("could not run: probe" in problem["message"]) == idle


def test_a_provisioner_in_a_plan_alone_may_be_a_hook(check):
    root = {"resources": [{**configured("t.a"), "provisioners": [{"type": "local-exec"}]}, configured("t.b")]}
    plan = plan_text(change("t.a", "delete", {}), change("t.b", "delete", {}), root=root)
    assert list(by_address(check(plan, None, policy("{where: '!hooks'}")))) == ["t.b"]


def test_a_copy_that_the_mask_misses_is_sensitive(check):
    plan = plan_text(
        change("u.a", "delete", {"p": {"q": "hunter22"}}, before_sensitive={"p": {"q": True}}),
        change("t.copy", "delete", {"x": "db://me:hunter22@host"}),
        change("t.key", "delete", {"x": {"hunter22": 1}}),
        change("t.plain", "delete", {"x": "hunter"}),
    )
    assert by_address(check(plan, None, policy("{type: t}", 'message: "{{ resource.args.x }}"'))) == {
        "t.copy": "(sensitive)",
        "t.key": "(sensitive)",
        "t.plain": "hunter",
    }


def test_each_part_of_an_encoded_document_keeps_its_references(check):
    code = 'resource "u" "a" {}\nresource "u" "b" {}\nresource "t" "c" { x = jsonencode({a = u.a.id, b = u.b.id}) }'
    changes = (change(f"u.{name}", "delete", {}) for name in "ab")
    plan = plan_text(*changes, change("t.c", "delete", {"x": '{"a": "1", "b": "2"}'}))
    more = 'let: {b: from_json(args.x).b, owner: referents(b)}\nmessage: "{{ b }} {{ owner }}"'
    assert by_address(check(plan, code, policy("{type: t}", more))) == {"t.c": "2 u.b"}


def test_a_secret_in_a_file_stays_masked_when_the_plan_had_another(write, cli):
    write(
        {
            "main.tf": 'variable "s" { sensitive = true }\nvariable "v" {}\nprovider "t" { a = var.v }',
            "terraform.tfvars.json": '{"v": "shown", "s": "hunter22"}',
            "plan.json": plan_text(variables={"s": {"value": "other"}, "v": {"value": "shown"}}),
            "policies/probe.yaml": policy("{block: provider}", "cause: args.a", severity="error"),
        }
    )
    out = cli("check", ".", "--plan", "plan.json", "--policies", "policies").out
    assert '"shown"' in out
    assert "hunter22" not in out


def test_an_argument_that_a_bare_plan_does_not_know_yet_is_set(check):
    planned = {"actions": ["create"], "after": {}, "after_unknown": {"final_snapshot_identifier": True}}
    changes = [{"address": "aws_db_instance.main", "change": planned}]
    plan = json.dumps({"format_version": "1.2", "resource_changes": changes})
    assert by_address(check(plan), rule="aws-db-final-snapshot-unnamed") == {}
    assert by_address(check(plan.replace("final_snapshot_identifier", "id")), rule="aws-db-final-snapshot-unnamed")
