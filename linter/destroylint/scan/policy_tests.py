"""The tests inside a policy file: HCL in, and exactly the expected findings out."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from destroylint.fix.sharing import Sharing
from destroylint.load.plan.document import read_plan
from destroylint.policy.policy import Policy
from destroylint.results import SEVERITIES, Finding, Problem, Severity, at_least
from destroylint.scan.findings import merge
from destroylint.scan.fixing import Fixer
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Target
from destroylint.scan.outcome import outcome_of
from destroylint.scan.plans import judge_planned
from destroylint.scan.proposals import Proposer
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.states.examples import check_example
from destroylint.scan.states.rules import is_about_states
from destroylint.yaml_file import Entry, read_yaml

_OPTIONAL_KEYS = ("hcl", "files", "plan", "ephemeral", "keep", "fixed")
_PLAN = "plan.json"


class Example(NamedTuple):
    name: str
    entry: Entry
    files: dict[str, str]
    expected: dict[str, Severity | None]  # by address; None for any severity
    ephemeral: bool
    keep: tuple[str, ...]
    fixed: str | None  # main.tf after the policy's fixes


def examples_of(policy: Policy) -> list[Example]:
    # Read again, as a built-in policy is loaded without its tests.
    fields = {key.text(): entry for key, entry in read_yaml(policy.document.path).pairs()}
    return [_example(entry) for entry in fields["tests"].items()] if "tests" in fields else []


def _example(entry: Entry) -> Example:
    fields = entry.mapping(required=["name", "expect"], optional=_OPTIONAL_KEYS)
    files = {"main.tf": fields["hcl"].text()} if "hcl" in fields else {}
    for name, text in fields["files"].pairs() if "files" in fields else ():
        path = PurePosixPath(name.text().replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or ":" in str(path):
            raise name.error("a test's file needs a path inside the test's own folder")
        files[str(path)] = text.text()
    if "plan" in fields:
        files[_PLAN] = fields["plan"].text()
    if not files:
        raise entry.error("a test needs `hcl`, `files` or `plan`")
    expect = fields["expect"]
    expected: dict[str, Severity | None]
    if expect.is_mapping:
        expected = {address.text(): severity.choice(SEVERITIES) for address, severity in expect.pairs()}
    else:
        expected = {address: None for address in expect.texts() if address != "clean"}
    ephemeral = "ephemeral" in fields and fields["ephemeral"].flag()
    keep = tuple(fields["keep"].texts()) if "keep" in fields else ()
    fixed = fields["fixed"].text() if "fixed" in fields else None
    return Example(fields["name"].text(), entry, files, expected, ephemeral, keep, fixed)


def failures(linter: Linter, policy: Policy, example: Example) -> list[str]:
    """All the linter's policies run, so that one can supersede another."""
    with tempfile.TemporaryDirectory() as scratch, deep_recursion():
        directory = Path(scratch).resolve()
        for name, text in example.files.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(text.encode())
        target = Target(directory, (), example.ephemeral, example.keep)
        if is_about_states(policy):
            return list(_differences(*check_example(linter, target), policy, example))
        is_planned = _PLAN in example.files
        if is_planned:
            judged = judge_planned(linter, target, read_plan(directory / _PLAN), with_code=len(example.files) > 1)
        else:
            judged = linter.judge(target)
        outcome = outcome_of(judged)
        differences = list(_differences(outcome.findings, outcome.problems, policy, example))
        return differences if differences or is_planned else list(_fix_faults(linter, judged, policy, example))


def _differences(
    findings: Iterable[Finding], problems: Iterable[Problem], policy: Policy, example: Example
) -> Iterator[str]:
    for problem in problems:
        if problem.severity == "error":
            yield f"{Path(problem.file or '').name}:{problem.line or ''}: {problem.message}"
    found = {finding.address: finding.severity for finding in findings if finding.rule == policy.id}
    for address, severity in example.expected.items():
        if address not in found:
            yield f"expected a finding at {address}, and there is none"
        elif severity and found[address] != severity:
            yield f"expected {severity} at {address}, and it is {found[address]}"
    yield from (f"unexpected {found[address]} at {address}" for address in found if address not in example.expected)


def _fix_faults(linter: Linter, judged: Judged, policy: Policy, example: Example) -> Iterator[str]:
    """The policy's fixes, of any safety, must end their findings and bring no new error or warning."""

    def own(each: Judged) -> Judged:
        return each._replace(detections=[found for found in each.detections if found.policy.id == policy.id])

    target = judged.target
    sharing = Sharing([target.directory], lambda *_: True)
    proposer = Proposer(judged.stack, sharing, weaken=True)
    groups = merge(own(judged).detections)
    fixable = {group[0].reported.declaration.user_address for group in groups if proposer.propose(group).edits}
    text = example.files.get("main.tf", "")
    if fixable:
        fixed = Fixer(linter, sharing, own, unsafe=True, weaken=True).run([target])
        yield from (problem.message for problem in fixed.problems)
        text = fixed.draft.get(target.directory / "main.tf", text.encode()).decode()
        known = {(f.rule, f.address) for f in outcome_of(judged).findings if at_least(f.severity, "warning")}
        for finding in outcome_of(linter.judge(target, fixed.draft)).findings:
            if finding.rule == policy.id and finding.address in fixable:
                yield f"the finding at {finding.address} is still there after this fix:\n{fixed.diff()}"
            elif at_least(finding.severity, "warning") and (finding.rule, finding.address) not in known:
                yield f"this fix brings {finding.rule} ({finding.severity}) at {finding.address}:\n{fixed.diff()}"
    if example.fixed is not None and text != example.fixed:
        yield f"main.tf is not as under `fixed`. It is:\n{text}"
