"""Findings about states pass through all that other findings do."""

import json
import pickle
import re
from pathlib import Path

import pytest

from destroylint.lint.checking import Checker
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings
from hazards import commit_all

GUARD = "terragrunt-prevent-destroy-skips-units"
ORDER = "terragrunt-controller-destroyed-before-consumer"
ON_CLUSTER = 'dependency "eks" { config_path = "../eks" }\n'
FILES = {
    "live/eks/terragrunt.hcl": "",
    "live/db/terragrunt.hcl": ON_CLUSTER + "prevent_destroy = true\n",
    "live/app/terragrunt.hcl": ON_CLUSTER,
    "live/app/main.tf": 'resource "kubernetes_ingress_v1" "web" {\n  spec { ingress_class_name = "alb" }\n}',
    "live/lbc/terragrunt.hcl": ON_CLUSTER,
    "live/lbc/main.tf": 'resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }',
}


@pytest.fixture
def check(write, cli):
    write(FILES)
    commit_all()
    return lambda *words, command="check": cli(command, "--format", "json", "--select", "terragrunt-*", *words).json


def found(report):
    return {(each["rule"], each["root"], each["severity"]) for each in report["findings"]}


def test_where_they_sit(check):
    order, guard = check()["findings"]
    assert (guard["address"], guard["file"], guard["line"]) == ("live/db", "live/db/terragrunt.hcl", 2)
    assert (order["address"], order["file"], order["fix"]["safety"]) == (
        "live/app",
        "live/app/terragrunt.hcl",
        "manual",
    )
    assert [each["file"] for each in order["related"]] == ["live/app/main.tf", "live/lbc/main.tf"]


def test_severity_follows_the_settings_and_the_flag(check, write):
    write({".destroylint.yaml": f"severity: {{{ORDER}: note}}"})
    assert found(check("--ephemeral")) == {(ORDER, "live/app", "note"), (GUARD, "live/db", "error")}


def test_ignore_comments(check, write):
    write(
        {
            "live/db/terragrunt.hcl": f"prevent_destroy = true # destroylint: ignore[{GUARD}] it stays",
            "live/app/terragrunt.hcl": f"{ON_CLUSTER}# destroylint: ignore[{ORDER}] swept\ninputs = {{}}",
        }
    )
    for paths in (["."], ["live/app"]):
        report = check(*paths)
        assert (report["findings"], report["problems"]) == ([], [])
    Path("live/lbc/main.tf").unlink()
    assert [each["message"] for each in check()["problems"]] == [f"unused ignore: {ORDER} finds nothing here"]


def test_the_baseline_holds_from_any_folder_and_outlasts_a_partial_run(check, monkeypatch):
    check("--baseline", "baseline", "--update-baseline")
    written = Path("baseline").read_text()
    check("live/app", "--baseline", "baseline", "--update-baseline")
    assert Path("baseline").read_text() == written
    monkeypatch.chdir("live")
    assert check("--baseline", "../baseline")["findings"] == []


def test_a_unit_that_was_not_checked_is_not_judged(check):
    assert found(check("live/app", "live/lbc")) == set()  # the cluster's unit could order them
    assert found(check("live/app", "live/lbc", "live/eks")) == {(ORDER, "live/app", "warning")}
    (finding,) = check("live/db")["findings"]
    assert "depends on (live/eks)" in finding["message"]


def test_the_hook_follows_an_included_file(check, write):
    write({"live/eks/terragrunt.hcl": 'include { path = "../root.hcl" }', "live/root.hcl": "prevent_destroy = true"})
    assert found(check("live/root.hcl", command="hook")) == {(GUARD, "live/eks", "note")}


def test_a_users_policy_over_a_shared_fact(write, cli):
    facts = "facts: {shared_queues: {cases: [{type: aws_sqs_queue, value: args.name}]}}"
    policy = """
        id: team-queue-in-two-states
        kind: loss
        severity: warning
        summary: Two states manage one queue
        match: {block: state}
        with:
          other:
            block: state
            where: ["@ != resource", "same(args.shared_queues[*].value, resource.args.shared_queues[*].value)"]
        message: "{{ other }} ({{ other.args.backend }}) has {{ other.args.shared_queues[0].value }} too"
        """
    queues = {"a": '"jobs"', "b": '"jobs"', "c": '"other"', "d": 'sensitive("jobs")'}
    write({"team/facts.yaml": facts, "team/policy.yaml": policy})
    write({f"{unit}/main.tf": f'resource "aws_sqs_queue" "q" {{ name = {name} }}' for unit, name in queues.items()})
    write({f"{unit}/terragrunt.hcl": "" for unit in queues})
    findings = cli("check", "--policies", "team", "--select", "team-*", "--format", "json").json["findings"]
    assert [each["message"] for each in findings] == ["b (local) has jobs too", "a (local) has jobs too"]


def test_the_policy_in_the_manual_passes_its_test(write, cli):
    page = (Path(__file__).parents[2] / "docs/states.md").read_text()
    write({f"policies/{n}.yaml": text for n, text in enumerate(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))})
    result = cli("policy", "test")
    assert (result.code, result.out.count("ok   ")) == (0, 1)


def test_a_summary_can_cross_to_another_process(write):
    state = Checker(Project(Options(), Settings())).check(Root(write(FILES) / "live/app")).state
    assert state.shared["shared_load_balancers"]
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize("format", ["text", "sarif", "github", "gitlab", "markdown"])
def test_every_format_shows_them(check, cli, format):
    out = cli("check", "--select", "terragrunt-*", "--format", format).out
    assert GUARD in out and ORDER in out
    assert format not in ("sarif", "gitlab") or json.loads(out)
