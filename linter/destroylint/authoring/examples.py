"""The tests inside a policy file: HCL in, and exactly the expected findings out."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from destroylint.authoring.changes import ExampleChange, write_files
from destroylint.files.system import FileSystem
from destroylint.files.yaml_file import Entry
from destroylint.findings.findings import merge
from destroylint.fix.builder import FixBuilder
from destroylint.fix.rounds import Fixer
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.lint.outcome import outcome_of
from destroylint.load.discovery.roots import find_roots
from destroylint.load.plan.document import read_plan
from destroylint.load.stacks import Loader
from destroylint.policy.policy import Policy
from destroylint.project.options import Root
from destroylint.project.plans import evaluate_planned
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.check import SEVERITIES, Finding, Problem, Severity, at_least
from destroylint.settings.file import FILE_NAME
from destroylint.settings.root import RootSettings
from destroylint.states.evaluation import evaluate_states, graph_of
from destroylint.states.summarising import summarise

_OPTIONAL_KEYS = ("hcl", "files", "base", "plan", "ephemeral", "permanent", "keep", "fixed")
_PLAN = "plan.json"


class Example(NamedTuple):
    name: str
    entry: Entry
    files: dict[str, str]
    expected: dict[str, Severity | None]  # by address; None for any severity
    ephemeral: bool
    keep: tuple[str, ...]
    fixed: str | None  # main.tf after the policy's fixes
    permanent: bool | None = None
    base: dict[str, str] | None = None  # the files before a change


def examples_of(policy: Policy) -> list[Example]:
    return [_example(entry) for entry in policy.fields["tests"].items()] if "tests" in policy.fields else []


def _example(entry: Entry) -> Example:
    fields = entry.mapping(required=["name", "expect"], optional=_OPTIONAL_KEYS)
    files = {"main.tf": fields["hcl"].text()} if "hcl" in fields else {}
    files |= _files(fields["files"]) if "files" in fields else {}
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
    permanent = fields["permanent"].flag() if "permanent" in fields else None
    base = fields.get("base")
    before = (_files(base) if base.is_mapping else {"main.tf": base.text()}) if base else None
    return Example(fields["name"].text(), entry, files, expected, ephemeral, keep, fixed, permanent, before)


def _files(entry: Entry) -> dict[str, str]:
    files = {}
    for name, text in entry.pairs():
        path = PurePosixPath(name.text().replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or ".git" in path.parts or ":" in str(path):
            raise name.error("a test's file needs a path inside the test's own folder")
        files[str(path)] = text.text()
    return files


def failures(project: Project, policy: Policy, example: Example) -> list[str]:
    """All the project's policies run, so that one can supersede another."""
    with tempfile.TemporaryDirectory() as scratch, deep_recursion():
        directory = Path(scratch).resolve()
        if example.base is not None:
            settings = {
                FILE_NAME: json.dumps({key: getattr(example, key) for key in ("ephemeral", "permanent", "keep")})
            }
            change = ExampleChange(project, directory, settings | example.base, settings | example.files)
            findings, problems = change.check()
            differences = list(_differences(findings, problems, policy, example))
            return differences or list(change.fix_faults(findings, policy.id, example.fixed))
        write_files(directory, example.files)
        root = Root(
            directory, RootSettings(ephemeral=example.ephemeral, keep=example.keep, permanent=example.permanent)
        )
        if policy.is_about_states:
            return list(_differences(*_check_states(project, root), policy, example))
        is_planned = _PLAN in example.files
        if is_planned:
            evaluated = evaluate_planned(
                project,
                root,
                project.catalogue.select(),
                read_plan(directory / _PLAN),
                with_code=len(example.files) > 1,
            )
        else:
            evaluated = project.evaluate(root, project.catalogue.select(), may_assume=True)
        outcome = outcome_of(evaluated)
        differences = list(_differences(outcome.findings, outcome.problems, policy, example))
        return differences if differences or is_planned else list(_fix_faults(project, evaluated, policy, example))


def _check_states(project: Project, folder: Root) -> tuple[list[Finding], list[Problem]]:
    """The files are a folder of roots, and the settings of `folder` hold for each."""
    directories, problems = find_roots([folder.directory], project.loader.reader)
    loader = Loader(project.loader.reader, project.loader.stand_ins, [folder.directory])
    summaries = []
    for directory in directories:
        stack, found = loader.load(directory)
        summaries.append(summarise(replace(folder, directory=directory), stack, project.catalogue.library))
        problems += found
    findings: list[Finding] = []
    for evaluated in evaluate_states(
        project, project.catalogue.select(), graph_of(filter(None, summaries), loader), folder.directory
    ):
        outcome = outcome_of(evaluated)
        findings += outcome.findings
        problems += outcome.problems
    return findings, problems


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


def _fix_faults(project: Project, evaluated: EvaluatedRoot, policy: Policy, example: Example) -> Iterator[str]:
    """The policy's fixes, of any safety, must end their findings and bring no new error or warning."""

    def own(each: EvaluatedRoot) -> EvaluatedRoot:
        return each._replace(matches=[found for found in each.matches if found.policy.id == policy.id])

    def own_in(root: Root, files: FileSystem) -> EvaluatedRoot:
        return own(project.evaluate(root, policies, files, may_assume=True))

    root, policies = evaluated.root, project.catalogue.select()
    surroundings = Surroundings(project, [root.directory], weaken=True)
    builder = FixBuilder(evaluated, surroundings)
    groups = merge(own(evaluated).matches)
    fixable = {group[0].reported.declaration.user_address for group in groups if builder.propose(group).edits}
    text = example.files.get("main.tf", "")
    if fixable:
        fixed = Fixer(own_in, surroundings, unsafe=True).run([root])
        yield from (problem.message for problem in fixed.problems)
        text = fixed.draft.files.read(root.directory / "main.tf").decode() if text else ""
        known = {(f.rule, f.address) for f in outcome_of(evaluated).findings if at_least(f.severity, "warning")}
        for finding in outcome_of(project.evaluate(root, policies, fixed.draft.files, may_assume=True)).findings:
            if finding.rule == policy.id and finding.address in fixable:
                yield f"the finding at {finding.address} is still there after this fix:\n{fixed.diff()}"
            elif at_least(finding.severity, "warning") and (finding.rule, finding.address) not in known:
                yield f"this fix brings {finding.rule} ({finding.severity}) at {finding.address}:\n{fixed.diff()}"
    if example.fixed is not None and text != example.fixed:
        yield f"main.tf is not as under `fixed`. It is:\n{text}"
