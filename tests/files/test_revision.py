import os
import shutil
from pathlib import Path

import pytest

from destroylint.files.git import GitError
from destroylint.files.overlay import Overlay
from destroylint.files.revision import GitRevision
from destroylint.files.working_tree import DISK
from destroylint.lint.checking import Checker
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import Settings
from hazards import SCALE_IN, SWITCHED, THROUGH_A_STAND_IN, call, group
from repository import commit, git


def protected_by(expression):
    return group().replace("true", expression)


# Each root has a finding only if one way of reading a file works.
TREE = {
    "modules/group/main.tf": SWITCHED,
    "by-module/main.tf": call("../modules/group", body="protect = true\n"),
    "by-tfvars/main.tf": SWITCHED,
    "by-tfvars/a.auto.tfvars": "protect = true\n",
    "by-file/main.tf": protected_by('yamldecode(file("${path.module}/on.yaml")).protect'),
    "by-file/on.yaml": "protect: true\n",
    "by-fileset/main.tf": protected_by('length(fileset(path.module, "deep/**/*.txt")) == 1'),
    "by-fileset/deep/er/a.txt": "",
    "by-template/main.tf": protected_by('templatefile("t.tpl", { on = true })'),
    "by-template/t.tpl": "${on}",
    "by-link/main.tf": "",
    "by-stand-in/main.tf": THROUGH_A_STAND_IN,
    "by-unit/terragrunt.hcl": 'include { path = find_in_parent_folders("root.hcl") }\n'
    'terraform { source = "../modules/group" }\n',
    "root.hcl": "inputs = { protect = true }\n",
    "by-odd name é/main.tf": group().replace("\n", "\r\n").encode("utf-8-sig"),
    "shared/group.hcl": group(),
}


def findings(top, files):
    project = Project(Options(paths=(top,), select=(SCALE_IN,)), Settings(), files)
    roots = project.find_roots()
    outcomes = [Checker(project).check(root).outcome for root in roots]
    return [found for each in outcomes for found in each.findings], [p for each in outcomes for p in each.problems]


def test_a_revision_gives_the_findings_of_its_checkout(write):
    top = write(TREE)
    os.symlink("../shared/group.hcl", "by-link/group.tf")
    revision = commit()
    from_disk = findings(top, DISK)
    assert {finding.root for finding in from_disk[0]} == {name.split("/")[0] for name in TREE if name[:3] == "by-"}
    for path in top.iterdir():
        if path.name != ".git":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert findings(top, GitRevision(top, revision)) == from_disk


def test_what_git_ignores_comes_from_the_disk_and_a_new_file_does_not(write):
    top = write({".gitignore": ".terraform\n", "main.tf": "old"})
    revision = GitRevision(top, commit())
    write({"main.tf": "new", "new.tf": "", ".terraform/modules/modules.json": "{}"})
    assert revision.read(top / "main.tf") == b"old"
    assert revision.read(top / ".terraform/modules/modules.json") == b"{}"
    assert sorted(revision.file_names(top)) == [".gitignore", "main.tf"]
    with pytest.raises(FileNotFoundError):
        revision.read(top / "new.tf")


def test_links_are_followed_as_on_disk(write):
    top = write({"real/a.tf": "a"})
    for name, target in {"folder": "real", "chain": "folder/../folder/a.tf", "loop": "loop", "gone": "x"}.items():
        os.symlink(target, name)
    revision = GitRevision(top, commit())
    assert sorted(revision.entries(top)) == sorted(entry for entry in DISK.entries(top) if entry.name != ".git")
    assert (revision.resolve(top / "chain"), revision.read(top / "chain")) == (top / "real/a.tf", b"a")
    for name in ("loop", "gone", "real"):
        with pytest.raises(OSError, match=name):
            revision.read(top / name)


def test_a_submodule_is_read_at_the_commit_that_the_revision_names(write):
    top = write({"origin/main.tf": "old", "outer/main.tf": ""}) / "outer"
    commit("origin")
    commit(top)
    git("submodule", "add", "../origin", "sub", cwd=top)
    revision = commit(top)
    (top / "sub/main.tf").write_text("new")
    commit(top / "sub")
    assert GitRevision(top, revision).read(top / "sub/main.tf") == b"old"


def test_a_commit_that_is_not_there_is_an_error(write):
    top = write({"main.tf": ""})
    commit()
    with pytest.raises(GitError):
        GitRevision(top, "0" * 40)


def test_an_overlay_also_covers_what_a_function_reads(write):
    top = write({name: text for name, text in TREE.items() if name.startswith("by-file/")})
    assert len(findings(top, DISK)[0]) == 1
    assert findings(top, Overlay(DISK, {top / "by-file/on.yaml": b"protect: false"})) == ([], [])
    assert Path("by-file/on.yaml").read_text() == "protect: true\n"
