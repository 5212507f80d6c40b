import json
import shutil
from dataclasses import replace

import pytest

from destroylint.report.formats import render
from destroylint.report.repository import relative_to_repository
from report.samples import ORDERING, UNREADABLE, finding, report


def path_of(file):
    return relative_to_repository(report(finding(file=file))).findings[0].file


@pytest.fixture
def in_a_subfolder(repository, monkeypatch):
    (repository / "infra").mkdir()
    monkeypatch.chdir(repository / "infra")


def test_every_path_is_moved(in_a_subfolder):
    moved = relative_to_repository(report(ORDERING, problems=[UNREADABLE, replace(UNREADABLE, file=None)]))
    (first,) = moved.findings
    assert first.root == "infra/envs/dev"
    assert first.file == first.fix.replacements[0].file == "infra/envs/dev/main.tf"
    assert first.related[0].location.file == "infra/envs/dev/lb.tf"
    assert [problem.file for problem in moved.problems] == ["infra/bad.tf", None]


@pytest.mark.parametrize("format", ["sarif", "github", "gitlab", "markdown"])
def test_output_is_the_same_from_any_folder(repository, monkeypatch, format):
    from_root = render(report(finding(file="modules/main.tf", root="infra")), format)
    (repository / "infra").mkdir()
    monkeypatch.chdir(repository / "infra")
    assert render(report(finding(file="../modules/main.tf", root=".")), format) == from_root
    monkeypatch.chdir(repository.parent)
    assert render(report(finding(file="repository/modules/main.tf", root="repository/infra")), format) == from_root


def test_a_worktree_has_a_file_named_git(repository, in_a_subfolder):
    (repository / ".git").rmdir()
    (repository / ".git").write_text("gitdir: elsewhere\n")
    assert path_of("main.tf") == "infra/main.tf"


def test_a_submodule_belongs_to_the_repository_being_checked(repository):
    (repository / "vendor/.git").mkdir(parents=True)
    assert path_of("vendor/main.tf") == "vendor/main.tf"


def test_links_to_one_file_are_one_place(repository):
    for name in ("a.tf", "b.tf"):
        (repository / name).symlink_to("shared/main.tf")
    (entry,) = json.loads(render(report(finding(file="a.tf"), finding(file="b.tf")), "gitlab"))
    assert entry["location"]["path"] == "shared/main.tf"


def test_a_link_out_of_the_repository_keeps_its_name(repository):
    (repository / "main.tf").symlink_to("../outside.tf")
    assert path_of("main.tf") == "main.tf"


def test_a_file_outside_stays_relative(in_a_subfolder):
    assert path_of("../../outside/main.tf") == "../outside/main.tf"


def test_without_a_repository_paths_start_at_the_working_directory(repository, in_a_subfolder):
    shutil.rmtree(repository / ".git")
    assert [path_of("a/main.tf"), path_of("../main.tf")] == ["a/main.tf", "../main.tf"]


def test_an_impossible_name_is_kept():
    assert path_of("a\0b") == "a\0b"
