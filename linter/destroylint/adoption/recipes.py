"""What to paste into the hook's and the CI's files. Our tests hold these against docs/ci.md."""

from __future__ import annotations

from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.files.working_tree import DISK

HOOK = """\
# .pre-commit-config.yaml
repos:
  - repo: https://github.com/OWNER/destroylint
    rev: REVISION
    hooks:
      - id: destroylint
"""

GITHUB = """\
# .github/workflows/destroylint.yml
name: destroylint
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
  actions: read
  security-events: write
jobs:
  destroylint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/destroylint@REVISION
"""

GITLAB = """\
# .gitlab-ci.yml
destroylint:
  image: python:3.13
  variables:
    GIT_DEPTH: "0"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - pip install git+https://github.com/OWNER/destroylint@REVISION
    - git fetch origin "${CI_MERGE_REQUEST_TARGET_BRANCH_NAME:-$CI_DEFAULT_BRANCH}"
    - destroylint check --base FETCH_HEAD --also gitlab=gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
"""


def recipes(folder: Path) -> list[str]:
    """The hook, and the job for the host that the repository has files of."""
    top = repository_root(folder) or folder
    return [HOOK, GITLAB if DISK.kind(top / ".gitlab-ci.yml") else GITHUB]
