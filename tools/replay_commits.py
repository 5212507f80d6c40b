"""Prints the errors and warnings that `check --base` would have given each of a repository's commits.

    python tools/replay_commits.py GIT_DIR COMMIT NUMBER

It takes the NUMBER commits up to COMMIT, along first parents, that change a Terraform or Terragrunt file.
"""

from __future__ import annotations

import argparse
import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from destroylint.lint.base import only_caused
from destroylint.lint.checking import Checker
from destroylint.project.base.revision import Base
from destroylint.project.memory import rare_collection
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.check import Finding
from destroylint.settings.file import find_settings

_TERRAFORM = ("*.tf", "*.tf.json", "*.tofu", "*.tfvars", "*.tfvars.json", "*.hcl")


def _git(*words: str) -> str:
    """Not checked: a mirror may lack its largest files, which a checkout then leaves out."""
    return subprocess.run(["git", *words], capture_output=True, text=True, check=False).stdout


def caused(top: Path) -> Iterator[Finding]:
    """Without the usual findings, which take most of the time."""
    project = Project(Options(paths=(top,), base="HEAD^"), find_settings(top))
    with deep_recursion(), rare_collection():
        roots = project.find_roots()
        checker = Checker(project, {root.directory for root in roots})
        found = only_caused(checker, Base(project, "HEAD^"), roots)
    for each in found:
        yield from (finding for finding in each.findings if finding.severity != "note")
        for problem in each.problems:
            if problem.severity == "error":
                print(f"  not compared: {problem.file}: {problem.message}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("git_dir", type=Path)
    parser.add_argument("commit")
    parser.add_argument("number")
    arguments = parser.parse_args()
    source, stopped = arguments.git_dir.resolve(), 0
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        _git("init")
        Path(".git/objects/info/alternates").write_text(f"{source / 'objects'}\n")
        log = ("log", "--first-parent", "--format=%H %s", f"--max-count={arguments.number}", arguments.commit)
        commits = _git(*log, "--", *_TERRAFORM).splitlines()
        for line in reversed(commits):
            _git("checkout", "--force", "--detach", line.split()[0])
            findings = list(caused(Path.cwd()))
            stopped += bool(findings)
            if findings:
                print(line[:8] + line[40:], flush=True)
            for each in findings:
                place = " ".join((each.root, *each.environments))
                print(f"  {each.severity} {each.rule} {place} {each.file}:{each.line}: {each.message}")
    print(f"{stopped} of {len(commits)} commits are stopped")


if __name__ == "__main__":
    main()
