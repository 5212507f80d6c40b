import json

from destroylint.report.formats import render
from destroylint.results.check import Problem
from report.samples import HOSTILE, ORDERING, UNREADABLE, finding, hostile_report, report


def test_the_contract():
    problems = [UNREADABLE, Problem("error", None, None, "No Terraform found.")]
    assert json.loads(render(report(ORDERING, problems=problems), "json")) == {
        "schema_version": 1,
        "findings": [
            {
                "rule": "lb-order",
                "kind": "blocker",
                "severity": "warning",
                "root": "envs/dev",
                "address": "kubernetes_service.web",
                "action": None,
                "file": "envs/dev/main.tf",
                "line": 12,
                "column": 3,
                "message": "The load balancer is stranded. The VPC then cannot be deleted.",
                "fix": {"description": "Add depends_on.", "safety": "safe", "apply_first": True},
                "related": [
                    {
                        "address": "helm_release.lb",
                        "file": "envs/dev/lb.tf",
                        "line": 3,
                        "column": 1,
                        "message": "may go first",
                    }
                ],
            }
        ],
        "problems": [
            {"severity": "error", "file": "bad.tf", "line": 3, "message": "Expected a closing brace."},
            {"severity": "error", "file": None, "line": None, "message": "No Terraform found."},
        ],
        "unseen": [],
        "coverage": {
            "roots": 1,
            "files": 2,
            "resources": 14,
            "in_stand_ins": 0,
            "switched_off": 0,
            "rules": 10,
            "stand_ins": [],
            "guessed_environments": [],
            "base": None,
            "compared_roots": 0,
        },
    }


def test_each_root_keeps_its_finding():
    findings = json.loads(render(report(finding(root="a"), finding(root="b")), "json"))["findings"]
    assert [each["root"] for each in findings] == ["a", "b"]


def test_text_comes_back_exactly():
    first = json.loads(render(hostile_report(), "json"))["findings"][0]
    assert {first[key] for key in ("rule", "root", "address", "file", "message")} == {HOSTILE}
