import dataclasses
import inspect
import pickle
import re
import subprocess
import sys

import pytest

import destroylint
from destroylint.lint.checking import Checker
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings
from hazards import CHECKOUT, SCALE_IN, SWITCHED, group

MANUAL = (CHECKOUT / "docs/python.md").read_text()


def test_typed_results_and_no_output(write, capsys):
    top = write({"a/main.tf": SWITCHED, "on.tfvars": "protect = true", "b/main.tf": "resource {"})
    report = destroylint.check(top / "a", var_files="on.tfvars", select=SCALE_IN)
    (finding,) = report.findings
    assert isinstance(finding, destroylint.Finding)
    assert (finding.root, finding.file, finding.line, report.exit_code) == ("a", "on.tfvars", 1, 1)
    assert destroylint.check(["a"], var_files=["on.tfvars"], variables={"protect": "false"}).findings == ()
    assert [(each.file, each.severity) for each in destroylint.check().problems] == [("b/main.tf", "error")]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "arguments",
    [
        {"paths": []},
        {"select": ["nothing"]},
        {"min_severity": "high"},
        {"fail_on": "always"},
        {"var_files": "missing.tfvars"},
        {"variables": {"protect": True}},
        {"settings": "missing.yaml"},
        {"baseline": "missing.json"},
    ],
)
def test_a_bad_argument_raises_usage_error(write, arguments):
    write({"main.tf": group()})
    with pytest.raises(destroylint.UsageError):
        destroylint.check(**arguments)


def test_importing_does_not_load_the_linter():
    code = "import destroylint, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"yaml", "jinja2", "tree_sitter", "destroylint.lint"} & set(loaded)


def test_a_checked_target_can_leave_its_process(write):
    top = write({"main.tf": f"# destroylint: ignore[{SCALE_IN}]\n{group()}{group('other')}"})
    checked = Checker(Project(Options(select=(SCALE_IN,)), Settings())).check(Root(top))
    assert checked.ignored and checked.outcome.findings
    assert pickle.loads(pickle.dumps(checked)) == checked


def test_the_example_in_the_manual(write, capsys):
    write({"envs/preview/main.tf": group()})
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], {})
    assert f"{SCALE_IN} at aws_autoscaling_group.workers" in capsys.readouterr().out


def test_the_manual_names_all_that_is_public():
    types = filter(dataclasses.is_dataclass, (getattr(destroylint, name) for name in destroylint.__all__))
    names = {name for each in types for name in (each.__name__, *(field.name for field in dataclasses.fields(each)))}
    assert {*names, *inspect.signature(destroylint.check).parameters} - set(re.findall(r"`(\w+)`", MANUAL)) == set()
