"""The harness holds a policy to its own fix."""

import json

import pytest

from destroylint.authoring.examples import examples_of, failures
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import Settings

HCL = 'resource "app" "a" { wait = false }\n'


@pytest.mark.parametrize(
    ("setting", "fixed", "fault"),
    [
        ({"wait": True}, HCL.replace("false", "true"), None),
        ({"wait": True}, HCL, "not as under `fixed`"),
        ({"other": True}, None, "still there"),
        ({"wait": True, "harm": True}, None, "brings t-harm"),
    ],
)
def test_a_wrong_fix_fails_the_example(write, setting, fixed, fault):
    def policy(name, where, **more):
        rule = {"id": name, "kind": "blocker", "severity": "warning", "summary": name}
        return json.dumps({**rule, "match": {"type": "app", "where": where}, **more})

    fix = {"description": "Mend it.", "safety": "weakens-protection", "edits": [{"set": setting}]}
    test = {"name": "one", "hcl": HCL, "expect": "app.a", **({"fixed": fixed} if fixed else {})}
    files = {"wait.yaml": policy("t-wait", "!(args.wait)", fix=fix, tests=[test])}
    folder = write({**files, "harm.yaml": policy("t-harm", "args.harm")})
    linter = Project(Options(policies=(folder,), select=("t-*",)), Settings())
    tested = linter.catalogue.policies["t-wait"]
    found = failures(linter, tested, *examples_of(tested))
    assert [fault in each for each in found] == ([True] if fault else [])
