import subprocess
import sys

import pytest

GUARDED = 'resource "x_key" "k" {\n  lifecycle { prevent_destroy = true }\n}\nresource "x_queue" "q" {}\n'
STACK = {
    "main.tf": """
        resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
        resource "x_base" "b" {}
        locals { id = x_base.b.id }
        module "app" {
          source = "./app"
          id     = local.id
        }
        module "remote" {
          source = "example/remote/aws"
          id     = x_base.b.id
        }
        resource "x_top" "t" { id = module.remote.id }
    """,
    "app/main.tf": """
        variable "id" {}
        resource "kubernetes_ingress_v1" "web" {
          metadata { name = var.id }
          spec { ingress_class_name = "alb" }
        }
    """,
}
WEB = "module.app.kubernetes_ingress_v1.web"


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ([], 1),
        (["--format", "sarif"], 1),
        (["--fail-on", "error"], 0),
        (["--fail-on", "error", "--ephemeral"], 1),
        (["--fail-on", "never", "--ephemeral"], 0),
        (["--ignore", "prevent-*"], 0),
        (["--select", "aws-asg-scale-in-protection,destroy-hook-unordered"], 0),
        (["--select", "prevent-destroy"], 2),
        (["--var", "no-equals"], 2),
        (["--var-file", "missing.tfvars"], 2),
        (["--policies", "missing"], 2),
    ],
)
def test_exit_code(write, cli, flags, code):
    write({"main.tf": GUARDED})
    assert cli("check", *flags, ".").code == code


def test_an_unread_file_gives_2_and_the_rest_is_reported(write, cli):
    write({"good/main.tf": GUARDED, "bad/main.tf": "resource {{"})
    result = cli("check", "--format", "json", "--fail-on", "never")
    assert result.code == 2
    assert [finding["root"] for finding in result.json["findings"]] == ["good"]
    assert [(problem["file"], problem["line"]) for problem in result.json["problems"]] == [("bad/main.tf", 1)]


def test_order(write, cli):
    write(STACK)
    order = cli("order", ".", "--format", "json").json
    assert {each["address"]: each["depends_on"] for each in order["resources"]} == {
        "helm_release.controller": [],
        WEB: ["x_base.b"],
        "module.remote": ["x_base.b"],
        "x_base.b": [],
        "x_top.t": ["module.remote", "x_base.b"],
    }
    assert order["waves"] == [["helm_release.controller", WEB, "x_top.t"], ["module.remote"], ["x_base.b"]]


@pytest.mark.parametrize("format_", ["mermaid", "dot"])
def test_the_picture_has_the_missing_edge(write, cli, format_):
    write(STACK)
    assert "k8s-controller-destroyed-before-consumer" in cli("order", ".", "--format", format_).out


@pytest.mark.parametrize(
    ("first", "then", "verdict", "lines"),
    [
        (WEB, "x_base.b", "before", [("app/main.tf", 3), ("main.tf", 6), ("main.tf", 3)]),
        ("x_base.b", "module.app", "after", [("app/main.tf", 3), ("main.tf", 6), ("main.tf", 3)]),
        (WEB, "helm_release.controller", "unordered", []),
    ],
)
def test_why(write, cli, first, then, verdict, lines):
    write({name: text.lstrip("\n") for name, text in STACK.items()})
    why = cli("order", ".", "--why", first, then, "--format", "json").json
    assert (why["verdict"], [(link["file"], link["line"]) for link in why["chain"]]) == (verdict, lines)


def test_why_is_undecided_through_an_unread_module(write, cli):
    write(STACK)
    assert cli("order", ".", "--why", "x_top.t", "x_base.b", "--format", "json").json["verdict"] == "undecided"
    assert "Did you mean 'x_top.t'?" in cli("order", ".", "--why", "x_top.x", "x_base.b").err


def test_explain_and_rules(cli):
    assert "set-instance-protection" in cli("explain", "aws-asg-scale-in-protection").out
    assert "Did you mean 'aws-asg-scale-in-protection'?" in cli("explain", "aws-asg-scale-in").err
    assert "destroy-hook-unordered" in cli("rules").out


def test_a_closed_pipe_gives_no_traceback():
    process = subprocess.Popen(
        [sys.executable, "-m", "destroylint", "rules"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 2)


def test_many_warnings_of_one_rule_take_a_line_each(write, cli):
    keys = "".join(GUARDED.replace('"k"', f'"k{n}"').replace('"q"', f'"q{n}"') for n in range(20))
    write({"main.tf": keys + 'resource "aws_ecr_repository" "app" {}\n'})
    out = cli("check").out
    assert out.count("fails the destroy plan") == 1
    assert "= the same in 19 more places:\n" in out
    assert "  main.tf:14:33 x_key.k3\n" in out
    assert "--update-baseline" in out
    assert cli("check", "--select", "prevent-destroy-needs-exclusion").out.count("fails the destroy plan") == 20


def test_a_listed_note_says_which_lifetime_made_it_one(write, cli):
    write({"prod/main.tf": GUARDED})
    assert "  1 prevent-destroy-needs-exclusion\n" in cli("check").out
    assert "permanent, because" not in cli("check").out
    assert "  = The root counts as permanent, because " in cli("check", "--show-notes").out
    assert "The root counts as permanent, because " in cli("check", "--format", "json").json["findings"][0]["message"]
