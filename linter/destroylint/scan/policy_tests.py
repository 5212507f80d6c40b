"""The tests inside a policy file: HCL in, and exactly the expected findings out."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from destroylint.policy.policy import Policy
from destroylint.results import SEVERITIES, Severity
from destroylint.scan.linter import Linter
from destroylint.scan.options import Target
from destroylint.scan.outcome import outcome_of
from destroylint.scan.recursion import deep_recursion
from destroylint.yaml_file import Entry, read_yaml


class Example(NamedTuple):
    name: str
    entry: Entry
    files: dict[str, str]
    expected: dict[str, Severity | None]  # by address; None for any severity
    ephemeral: bool
    keep: tuple[str, ...]


def examples_of(policy: Policy) -> list[Example]:
    # Read again, as a built-in policy is loaded without its tests.
    fields = {key.text(): entry for key, entry in read_yaml(policy.document.path).pairs()}
    return [_example(entry) for entry in fields["tests"].items()] if "tests" in fields else []


def _example(entry: Entry) -> Example:
    fields = entry.mapping(required=["name", "expect"], optional=["hcl", "files", "ephemeral", "keep"])
    files = {"main.tf": fields["hcl"].text()} if "hcl" in fields else {}
    for name, text in fields["files"].pairs() if "files" in fields else ():
        path = PurePosixPath(name.text().replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or ":" in str(path):
            raise name.error("a test's file needs a path inside the test's own folder")
        files[str(path)] = text.text()
    if not files:
        raise entry.error("a test needs `hcl`, or `files`")
    expect = fields["expect"]
    expected: dict[str, Severity | None]
    if expect.is_mapping:
        expected = {address.text(): severity.choice(SEVERITIES) for address, severity in expect.pairs()}
    else:
        expected = {address: None for address in expect.texts() if address != "clean"}
    ephemeral = "ephemeral" in fields and fields["ephemeral"].flag()
    keep = tuple(fields["keep"].texts()) if "keep" in fields else ()
    return Example(fields["name"].text(), entry, files, expected, ephemeral, keep)


def failures(linter: Linter, policy: Policy, example: Example) -> list[str]:
    """All the linter's policies run, so that one can supersede another."""
    with tempfile.TemporaryDirectory() as scratch, deep_recursion():
        directory = Path(scratch).resolve()
        for name, text in example.files.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(text.encode())
        return list(_differences(linter, policy, example, Target(directory, (), example.ephemeral, example.keep)))


def _differences(linter: Linter, policy: Policy, example: Example, target: Target) -> Iterator[str]:
    outcome = outcome_of(linter.judge(target))
    for problem in outcome.problems:
        if problem.severity == "error":
            yield f"{Path(problem.file or '').name}:{problem.line or ''}: {problem.message}"
    found = {finding.address: finding.severity for finding in outcome.findings if finding.rule == policy.id}
    for address, severity in example.expected.items():
        if address not in found:
            yield f"expected a finding at {address}, and there is none"
        elif severity and found[address] != severity:
            yield f"expected {severity} at {address}, and it is {found[address]}"
    yield from (f"unexpected {found[address]} at {address}" for address in found if address not in example.expected)
