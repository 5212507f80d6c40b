import subprocess
import sys

import pytest

from hazards import ONLY, call, commit_all, found, git, group

FILES = {
    ".destroylint.yaml": """
        policies: team
        exclude: vendor
        var_files: common.tfvars
        """,
    "team/rule.yaml": "{id: team-rule, kind: leak, severity: note, summary: S, match: {type: nothing}}",
    "team/pool/stand-in.yaml": "{source: team/pool/aws, versions: [{range: '>= 1', files: [main.tf]}]}",
    "team/pool/main.tf": group(),
    "common.tfvars": "",
    "dev/main.tf": call("../pool"),
    "prod/main.tf": call("../pool"),
    "pool/main.tf": group(),
    "pool/extra.tf": "",
    "lone/main.tf": group(),
    "vendor/main.tf": group(),
    "chart.yaml": "",
    "image.pkr.hcl": "",
}


@pytest.fixture
def hook(write, cli, monkeypatch):
    for name in ("PRE_COMMIT_FROM_REF", "PRE_COMMIT_TO_REF", "GIT_INDEX_FILE", "GIT_DIR"):
        monkeypatch.delenv(name, raising=False)
    write(FILES)
    commit_all()
    return lambda *files: cli("hook", "--format", "json", *ONLY, *files)


@pytest.mark.parametrize(
    ("files", "roots"),
    [
        (["dev/main.tf", "chart.yaml"], ["dev"]),
        (["pool/main.tf", "pool/extra.tf", "dev/main.tf"], ["dev", "prod"]),
        (["vendor/main.tf"], []),
        (["image.pkr.hcl"], []),
        ([".destroylint.yaml"], ["dev", "lone", "prod"]),
        (["team/rule.yaml"], ["dev", "lone", "prod"]),
        (["team/pool/main.tf"], ["dev", "lone", "prod"]),
        (["common.tfvars"], ["dev", "lone", "prod"]),
        (list(FILES), ["dev", "lone", "prod"]),
    ],
)
def test_each_affected_root_is_checked_once(hook, files, roots):
    outcome = hook(*files)
    assert (found(outcome, "root"), outcome.code) == (roots, int(bool(roots)))


@pytest.mark.parametrize(
    ("change", "roots"),
    [
        (["rm", "pool/extra.tf"], ["dev", "prod"]),
        (["mv", "pool/extra.tf", "pool/extra.txt"], ["dev", "prod"]),
        (["rm", "-r", "lone"], []),
        (["rm", ".destroylint.yaml"], ["dev", "lone", "prod", "team/pool", "vendor"]),
    ],
)
def test_deletions(hook, change, roots):
    git(*change)
    outcome = hook()
    assert (found(outcome, "root"), outcome.code) == (roots, int(bool(roots)))


@pytest.mark.parametrize(
    ("file", "roots"),
    [
        ("dev/.destroylint.yaml", ["dev"]),
        ("shared/team.yaml", ["dev", "lone"]),
        ("shared/base.yaml", ["dev", "lone"]),
        ("shared/values.tfvars", ["lone"]),
    ],
)
def test_settings_in_a_subfolder_and_what_they_extend(hook, write, file, roots):
    write(
        {
            "dev/.destroylint.yaml": "extends: ../shared/team.yaml",
            "lone/.destroylint.yaml": "{extends: ../shared/team.yaml, var_files: ../shared/values.tfvars}",
            "vendor/.destroylint.yaml": "not: ours",
            "shared/team.yaml": "extends: base.yaml",
            "shared/base.yaml": "",
            "shared/values.tfvars": "",
        }
    )
    commit_all()
    assert found(hook(file), "root") == roots
    git("rm", "dev/.destroylint.yaml")
    assert found(hook(), "root") == ["dev"]


@pytest.mark.parametrize("related", [True, False])
def test_deletions_between_two_commits(hook, monkeypatch, related):
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", git("rev-parse", "HEAD"))
    if not related:
        git("checkout", "--orphan", "shallow")
    git("rm", "-f", "pool/extra.tf")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", commit_all())
    assert found(hook(), "root") == ["dev", "prod"]


@pytest.mark.usefixtures("hook")
def test_a_commit_without_terraform_does_not_load_the_linter():
    code = "import sys; from destroylint.cli.main import main; print(main(['hook', 'chart.yaml']), *sys.modules)"
    exit_code, *loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert exit_code == "0"
    assert not {"jinja2", "tree_sitter", "destroylint.project.project"} & set(loaded)
