"""The ways in which destroylint reaches a user, each installed from a copy of the working tree.

pip gets no index: the dependencies and the build backend are those of the test's own environment.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from hazards import CHECKOUT, ONLY, PLAIN, SCALE_IN, THROUGH_A_STAND_IN, call, commit_all, git, group
from repository import commit
from toolbox import needs, run_tool

SHIPPED = ("linter", "policies", "schemas", "pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml")
OFFLINE = {
    "PYTHONPATH": sysconfig.get_path("purelib"),
    "PIP_NO_INDEX": "1",
    "PIP_NO_DEPS": "1",
    "PIP_IGNORE_INSTALLED": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one backwards
    "PIP_COMPILE": "0",
    "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
}
ACTION = yaml.safe_load((CHECKOUT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
RECIPES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", (CHECKOUT / "docs/ci.md").read_text(), re.S))
WORKFLOW = ".github/workflows/destroylint.yml"


def run(*words, expect=0, cwd=None, **variables):
    inherited = {name: text for name, text in os.environ.items() if not name.startswith(("GIT_", "PRE_COMMIT"))}
    environment = inherited | OFFLINE | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(words, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == expect, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for name in SHIPPED:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(CHECKOUT / name, copy)
    commit_all(copy)
    return copy


@pytest.mark.parametrize("form", ["wheel", "git"])
def test_installed_it_has_its_policies_and_stand_ins(source, write, form):
    top = write({"app/main.tf": THROUGH_A_STAND_IN})
    requirement = f"git+{source.as_uri()}"
    if form == "wheel":  # built from the source archive, so that is tested too
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", source)
        (requirement,) = top.glob("dist/*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "home")
    run(sys.executable, "-m", "pip", "--python", "home/bin/python", "install", requirement)
    assert run("home/bin/python", "-c", "import destroylint; print(destroylint.__file__)").startswith(str(top))
    out = run("home/bin/destroylint", "check", "app", *ONLY, expect=1)
    assert f"[{SCALE_IN}]" in out and "module.workers" in out
    assert all('"$schema"' in run("home/bin/destroylint", "schema", name) for name in ("settings", "policy"))


def test_pre_commit_fails_a_bad_commit_and_passes_the_fixed_one(source, write):
    write({"app/main.tf": call("../pool"), "pool/main.tf": PLAIN})
    commit_all()
    try_repo = (sys.executable, "-m", "pre_commit", "try-repo", source)
    write({"pool/main.tf": group()})
    git("add", "--all")
    out = run(*try_repo, expect=1)
    assert f"[{SCALE_IN}]" in out and "module.m.aws_autoscaling_group.workers" in out
    write({"pool/main.tf": group().replace("true", "false")})
    git("add", "--all")
    assert "Passed" in run(*try_repo)


def test_the_pre_commit_recipe_runs_on_deletions_and_on_all_files(source, write, tmp_path_factory):
    recipe = RECIPES[".pre-commit-config.yaml"].replace("https://github.com/OWNER/destroylint", str(source))
    write(
        {
            ".pre-commit-config.yaml": recipe.replace("REVISION", repr(git("rev-parse", "HEAD", cwd=source))),
            "app/main.tf": group(),
            "app/override.tf": group().replace("true", "false"),
        }
    )
    before = commit_all()
    home = tmp_path_factory.mktemp("pre-commit")

    def pre_commit(*words, expect):
        return run(sys.executable, "-m", "pre_commit", "run", *words, expect=expect, PRE_COMMIT_HOME=home)

    git("rm", "app/override.tf")
    assert SCALE_IN in pre_commit(expect=1)
    after = commit_all()
    assert "Passed" in pre_commit(expect=0)
    assert SCALE_IN in pre_commit("--from-ref", before, "--to-ref", after, expect=1)
    assert pre_commit("--all-files", expect=1).count("Checked ") == 1
    Path("app/linked.tf").symlink_to("../shared.txt")
    write({"shared.txt": group("linked")})
    git("add", "--all")
    assert "aws_autoscaling_group.linked" in pre_commit(expect=1)


def run_step(name, context, scratch, expect=0, **variables):
    """As the runner does it. The step's outputs are added to `context`."""
    step = STEPS[name]

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: str(context[found[1]]), text)

    outputs = scratch / f"{name}.out"
    outputs.touch()
    log = run(
        *("bash", "--noprofile", "--norc", "-e", "-o", "pipefail", "-c", step["run"]),
        expect=expect,
        cwd=expand(step.get("working-directory", ".")),
        RUNNER_TEMP=scratch,
        GITHUB_OUTPUT=outputs,
        GITHUB_STEP_SUMMARY=scratch / "summary.md",
        **{key: expand(text) for key, text in step["env"].items()} | variables,
    )
    for key, _, value in (line.partition("=") for line in outputs.read_text().splitlines()):
        context[f"steps.{name}.outputs.{key}"] = value
    return log


@pytest.fixture(scope="module")
def installed_action(source, tmp_path_factory):
    context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
    context |= {"steps.base.outputs.commit": "", "github.event.merge_group.base_sha": ""}
    context["steps.python.outputs.python-path"] = sys.executable
    run_step("install", context, tmp_path_factory.mktemp("runner"), GITHUB_ACTION_PATH=source)
    return context


@pytest.mark.parametrize(
    ("inputs", "code"),
    [
        ({}, 1),
        ({"fail-on": "error"}, 0),
        ({"paths": "infra/-odd $(name)\n\ninfra/fine\n"}, 1),
        ({"working-directory": "infra", "paths": "-odd $(name)", "args": "--select *scale-in-protection\n"}, 1),
        ({"paths": "infra\nmissing"}, 2),
    ],
)
def test_the_action_reports_first_and_fails_last(installed_action, write, tmp_path_factory, inputs, code):
    write({"infra/-odd $(name)/main.tf": group(), "infra/fine/main.tf": PLAIN})
    git("init")
    scratch = tmp_path_factory.mktemp("runner")
    context = installed_action | {f"inputs.{name}": text for name, text in inputs.items()}
    assert "::warning file=infra/-odd $(name)/main.tf,line=2," in run_step("check", context, scratch)
    assert SCALE_IN in (scratch / "summary.md").read_text()
    sarif = context.get("steps.check.outputs.sarif-file")
    assert (sarif is None) == (code == 2)
    if sarif:
        assert SCALE_IN in [each["ruleId"] for each in json.loads(Path(sarif).read_text())["runs"][0]["results"]]
    assert list(STEPS)[-2:] == ["upload", "verdict"]
    run_step("verdict", context, scratch, expect=code)


QUEUE = 'resource "aws_sqs_queue" "a" { name = "jobs" }\n'


@pytest.fixture
def pull_request(write, monkeypatch):
    """A shallow clone of a branch that renames a queue, while main has gone on and has gained another."""
    top = write({"origin/main.tf": QUEUE})
    monkeypatch.chdir("origin")
    commit()
    git("switch", "--create", "topic")
    Path("main.tf").write_text(QUEUE.replace('"a"', '"b"'))
    for _ in range(25):
        commit()
    git("switch", "main")
    Path("later.tf").write_text(QUEUE.replace('"a"', '"later"').replace("jobs", "later"))
    commit()
    git("clone", "--depth=1", "--branch=topic", (top / "origin").as_uri(), str(top / "clone"))
    monkeypatch.chdir(top / "clone")


@pytest.mark.parametrize(
    ("base", "event", "code"), [("", "main", 1), ("main", "", 1), ("none", "main", 0), ("", "", 0)]
)
def test_the_action_fetches_the_base(installed_action, pull_request, tmp_path_factory, base, event, code):
    scratch, context = tmp_path_factory.mktemp("runner"), installed_action | {"inputs.base": base}
    run_step("base", context, scratch, GITHUB_BASE_REF=event)
    log = run_step("check", context, scratch)
    assert context["steps.check.outputs.exit-code"] == str(code)
    assert (log.count("::error file=main.tf,line=1,"), log.count("::warning")) == (code, 0)


def test_the_gitlab_job_compares_with_the_target_branch(installed_action, pull_request):
    git("fetch", "--unshallow")  # as GIT_DEPTH says
    script = "\n".join(yaml.safe_load(RECIPES[".gitlab-ci.yml"])["destroylint"]["script"][1:])
    path = f"{Path(installed_action['steps.install.outputs.program']).parent}{os.pathsep}{os.environ['PATH']}"
    log = run("sh", "-ec", script, expect=1, PATH=path, CI_MERGE_REQUEST_TARGET_BRANCH_NAME="main")
    assert re.findall(r"\[(change-[a-z-]+)\]", log) == ["change-recreates-same-thing"]


@pytest.mark.parametrize("step", ["install", "check"])
def test_a_step_that_runs_python_tells_it_where_its_library_is(step, write):
    top = write(
        {"python/bin/python": '#!/bin/sh\nls "${LD_LIBRARY_PATH%%:*}"\nexit 1\n', "python/lib/libpython.so": ""}
    )
    (top / "python/bin/python").chmod(0o755)
    context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
    context["steps.base.outputs.commit"] = ""
    context["steps.python.outputs.python-path"] = context["steps.install.outputs.program"] = top / "python/bin/python"
    assert "libpython.so" in run_step(step, context, top, expect=int(step == "install"))


def test_no_input_is_pasted_into_a_script():
    assert [name for name, step in STEPS.items() if "${{" in step.get("run", "")] == []


@pytest.mark.parametrize(
    ("schema", "file"),
    [("github-actions", CHECKOUT / "action.yml"), ("github-workflows", WORKFLOW), ("gitlab-ci", ".gitlab-ci.yml")],
)
def test_published_schemas(write, schema, file):
    write(RECIPES)
    assert "ok" in run(sys.executable, "-m", "check_jsonschema", "--builtin-schema", f"vendor.{schema}", file)


@needs("actionlint")
def test_actionlint(write):
    """It reads workflows only, so the action's steps are also given to it as a job."""
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    top = write(
        {
            "action.yml": (CHECKOUT / "action.yml").read_bytes(),
            WORKFLOW: RECIPES[WORKFLOW].replace("OWNER/destroylint@REVISION", "./"),
            ".github/workflows/steps.yml": yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}),
        }
    )
    git("init")
    done = run_tool(["actionlint"], cwd=top)
    assert (done.returncode, done.stdout) == (0, "")
