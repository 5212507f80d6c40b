import json

from destroylint.report.formats import render
from destroylint.results.check import Problem
from report.samples import ORDERING, finding, report, unread


def entries(*findings, **details):
    return json.loads(render(report(*findings, **details), "gitlab"))


def fingerprints(*findings):
    return [entry["fingerprint"] for entry in entries(*findings)]


def test_a_finding():
    assert entries(ORDERING) == [
        {
            "description": "kubernetes_service.web: The load balancer is stranded. The VPC then cannot be deleted. "
            "Fix (safe; --fix writes it; apply it before you destroy): Add depends_on.",
            "check_name": "lb-order",
            "fingerprint": "a2e0085e3d509656d023e64289b75f30",
            "severity": "major",
            "location": {"path": "envs/dev/main.tf", "lines": {"begin": 12}},
        }
    ]


def test_an_error_without_a_position_is_still_a_valid_entry():
    (entry,) = entries(problems=[Problem("error", None, None, "No input."), unread("a/b/c")])
    assert entry.pop("fingerprint")
    assert entry == {
        "description": "No input.",
        "check_name": "destroylint",
        "severity": "blocker",
        "location": {"path": ".", "lines": {"begin": 1}},
    }


def test_severities():
    found = entries(finding("n", "note"), finding("w", "warning"), finding("e", "error"))
    assert [entry["severity"] for entry in found] == ["critical", "major", "info"]


def test_a_clean_run_is_an_empty_array():
    assert render(report(), "gitlab") == "[]\n"


def test_a_fingerprint_survives_a_move_and_a_new_message():
    assert fingerprints(finding()) == fingerprints(finding(file="moved.tf", line=9, message="Other words."))


def test_no_two_entries_share_a_fingerprint():
    different = finding(), finding(line=2), finding("other"), finding(line=3, root="b"), finding(line=4, address="c.d")
    assert len(set(fingerprints(*different))) == 5
