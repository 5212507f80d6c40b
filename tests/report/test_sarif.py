import gzip
import json
import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import jsonschema
import pytest

from destroylint.report import sarif
from destroylint.report.formats import render
from destroylint.results.check import Location, Problem, Related
from destroylint.version import __version__
from report.samples import ORDERING, RULE, UNREADABLE, finding, hostile_report, report, unread

SCHEMA = os.environ.get("SARIF_SCHEMA") and json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
REGION = ("startLine", "startColumn", "endLine", "endColumn")


def run_of(a_report):
    """The only run, once it has passed what GitHub requires of any upload."""
    log = json.loads(render(a_report, "sarif"))
    if SCHEMA:
        jsonschema.Draft4Validator(SCHEMA).validate(log)
    assert log["$schema"].endswith("sarif-schema-2.1.0.json")
    assert log["version"] == "2.1.0"
    (run,) = log["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert len({rule["id"] for rule in rules}) == len(rules)
    for rule in rules:
        assert 0 < len(rule["shortDescription"]["text"]) <= 1024
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]
    for result in run["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        assert result["message"]["text"]
        assert list(result["partialFingerprints"]) == ["destroylint/v1"]
        (location,) = result["locations"]
        region = location["physicalLocation"]["region"]
        assert min(region[key] for key in REGION) >= 1
        assert region["startLine"] == region["endLine"]
    return run


def place(uri, *region):
    return {"artifactLocation": {"uri": uri}, "region": dict(zip(REGION, region, strict=False))}


def test_a_whole_run():
    fix = "Fix (safe; --fix writes it; apply it before you destroy): Add depends_on."
    why, remedy, sources = RULE.why, RULE.remedy, "- https://example.com/lb"
    rule = {
        "id": "lb-order",
        "shortDescription": {"text": "A load balancer outlives its controller"},
        "fullDescription": {"text": "Only the controller deletes the load balancer."},
        "help": {
            "text": f"Why:\n{why}\n\nHow to fix it:\n{remedy}\n\nSources:\n{sources}",
            "markdown": f"## Why\n\n{why}\n\n## How to fix it\n\n{remedy}\n\n## Sources\n\n{sources}",
        },
        "defaultConfiguration": {"level": "warning"},
        "properties": {"tags": ["terraform", "blocker"], "precision": "high", "problem.severity": "warning"},
    }
    insertion = {
        "deletedRegion": {"startLine": 13, "startColumn": 1, "endLine": 13, "endColumn": 1},
        "insertedContent": {"text": "  depends_on = []\n"},
    }
    result = {
        "ruleId": "lb-order",
        "ruleIndex": 0,
        "level": "warning",
        "message": {"text": f"{ORDERING.message}\nSee [helm_release.lb: may go first](1).\n{fix}"},
        "locations": [
            {
                "physicalLocation": place("envs/dev/main.tf", 12, 3, 12, 24),
                "logicalLocations": [{"fullyQualifiedName": "kubernetes_service.web"}],
                "message": {"text": "makes a load balancer"},
            }
        ],
        "partialFingerprints": {"destroylint/v1": "a2e0085e3d509656d023e64289b75f30"},
        "relatedLocations": [
            {
                "id": 1,
                "physicalLocation": place("envs/dev/lb.tf", 3, 1, 3, 29),
                "logicalLocations": [{"fullyQualifiedName": "helm_release.lb"}],
                "message": {"text": "may go first"},
            }
        ],
        "fixes": [
            {
                "description": {"text": fix},
                "artifactChanges": [{"artifactLocation": {"uri": "envs/dev/main.tf"}, "replacements": [insertion]}],
            }
        ],
    }
    assert run_of(report(ORDERING)) == {
        "tool": {"driver": {"name": "destroylint", "version": __version__, "rules": [rule]}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": []}],
        "columnKind": "unicodeCodePoints",
        "results": [result],
    }


def test_problems_are_notifications():
    run = run_of(report(problems=[unread("a/b/c"), UNREADABLE, Problem("error", None, None, "No input.")]))
    assert run["results"] == []
    assert run["invocations"] == [
        {
            "executionSuccessful": False,
            "toolExecutionNotifications": [
                {
                    "level": "error",
                    "message": {"text": "Expected a closing brace."},
                    "locations": [{"physicalLocation": place("bad.tf", 3)}],
                },
                {"level": "error", "message": {"text": "No input."}},
                {
                    "level": "warning",
                    "message": {
                        "text": "a/b/c is not downloaded. "
                        "Run `terraform get`, or map a source under `modules` in the settings."
                    },
                    "locations": [{"physicalLocation": place("main.tf", 1)}],
                },
            ],
        }
    ]


def test_one_line_is_one_result():
    (result,) = run_of(report(finding(root="a"), finding(root="b")))["results"]
    assert result["message"]["text"] == "It stays.\nAffects 2 roots: a and b.\nFix (manual): Do."


def test_uris_are_percent_encoded():
    (result,) = run_of(report(finding(file="a:b/é 100%#?.tf")))["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"] == {"uri": "a%3Ab/%C3%A9%20100%25%23%3F.tf"}


def test_messages_hold_no_stray_link_or_placeholder():
    (result,) = run_of(report(finding(message=r"[a](1) {0} \[b\](u)")))["results"]
    assert result["message"]["text"].split("\n")[0] == r"\[a\](1) {{0}} \\\[b\\\](u)"


def test_hostile_text_is_accepted():
    assert [result["level"] for result in run_of(hostile_report())["results"]] == ["warning", "note"]


@pytest.mark.parametrize("prose", ["", " \n", "long " * 500], ids=["empty", "blank", "long"])
def test_any_prose_and_position_is_accepted(prose):
    odd = finding("lb-order", message=prose, location=Location("main.tf", 0, 0, 0))
    run = run_of(report(odd, rules=[replace(RULE, summary=prose, why=prose, remedy=prose, sources=())]))
    assert run["results"][0]["locations"][0]["physicalLocation"] == place("main.tf", 1, 1, 1, 1)


def test_related_locations_are_distinct_and_limited():
    related = [Related(Location("a.tf", line // 2 + 1, 1, 2), "", "c.d") for line in range(300)]
    (result,) = run_of(report(finding(related=tuple(related))))["results"]
    lines = [each["physicalLocation"]["region"]["startLine"] for each in result["relatedLocations"]]
    assert lines == list(range(1, 101))


def test_too_many_results_keeps_the_worst_and_says_so(monkeypatch):
    monkeypatch.setattr(sarif, "MOST_RESULTS", 2)
    run = run_of(report(finding("n", "note"), finding("w", "warning"), finding("e", "error")))
    assert [result["ruleId"] for result in run["results"]] == ["e", "w"]
    (notification,) = run["invocations"][0]["toolExecutionNotifications"]
    assert notification["message"]["text"].startswith("Only the 2 most severe of 3 results are included")


def test_too_many_bytes_drops_results(monkeypatch):
    monkeypatch.setattr(sarif, "MOST_GZIPPED_BYTES", 3000)
    large = report(*(finding(line=line, message=sha256(bytes(line)).hexdigest()) for line in range(1, 101)))
    assert len(gzip.compress(render(large, "sarif").encode())) <= 3000
    assert 0 < len(run_of(large)["results"]) < 100
