"""Judging a plan, with the code that it was made from when that is there."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from destroylint.errors import UsageError
from destroylint.load.layout import unit_file
from destroylint.load.plan.document import Plan, read_plan, understanding
from destroylint.load.plan.instances import PlannedInstance
from destroylint.load.plan.stack import PlannedStack
from destroylint.load.plan.tree import PlannedTree, is_code_of
from destroylint.paths import display_path
from destroylint.policy.engine import Detection, holds
from destroylint.policy.needs import needs_code
from destroylint.policy.policy import Policy
from destroylint.policy.query import PolicyFault
from destroylint.results import Problem
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Target
from destroylint.stack.scope import Inputs

_DIFFERENCES_LISTED = 3


def judge_plan(linter: Linter, plan: Path | None) -> Judged:
    """None is standard input. Raises UsageError for wrong input."""
    named = _named_root(linter)
    document = read_plan(plan)
    root = named or _nearby_root(linter, document)
    return judge_planned(linter, linter.single_target(root or Path.cwd()), document, with_code=root is not None)


def judge_planned(linter: Linter, target: Target, plan: Plan, with_code: bool) -> Judged:
    code, problems = linter.loader.load(target.directory, target.variables) if with_code else (None, [])
    with understanding(display_path(plan.path)):
        tree = PlannedTree(plan, code.root if code else None, target.directory)
        inputs = code.inputs if code else Inputs({}, linter.loader.files(target.directory))
        stack = PlannedStack(plan, tree, inputs, code.locked if code else {})
    plan.root = None  # the tree has taken what it needs from this part, which is a tenth of all the memory
    calls = (module.call.header for module in tree.supplied if module.call and module.provenance == "unread")
    supplied = {(display_path(header.file.path), header.line) for header in calls}
    problems = [p for p in problems if p.severity == "error" or (p.file, p.line) not in supplied]
    problems += (Problem("warning", display_path(plan.path), None, text) for text in _limits(linter, stack, with_code))
    judged = linter.judge_stack(target, stack, problems)
    detections = [d for d in judged.detections if d.subject.action != "forget" or _reads_forget(d.policy)]
    return judged._replace(detections=list(map(_with_unapplied, detections)))


def _named_root(linter: Linter) -> Path | None:
    paths = linter.options.paths
    if not paths:
        return None
    if len(paths) > 1 or not paths[0].is_dir():
        raise UsageError("a plan is of one root module: name the one directory that it was made in, or none")
    config, problems = linter.loader.reader.directory(paths[0])
    if not (config.files or problems or unit_file(paths[0])):
        raise UsageError(
            f"{display_path(paths[0])} has no Terraform files. Name the directory that the plan was made in"
        )
    return paths[0]


def _nearby_root(linter: Linter, plan: Plan) -> Path | None:
    configs = {each: linter.loader.reader.directory(each).config for each in (plan.path.parent, Path.cwd())}
    with understanding(display_path(plan.path)):
        return next((directory for directory, config in configs.items() if is_code_of(plan, config)), None)


def _limits(linter: Linter, stack: PlannedStack, with_code: bool) -> Iterator[str]:
    if stack.plan.errored:
        yield "the plan stopped on an error and cannot be applied; what it did not reach is judged as if it stays"
    if differences := stack.tree.differences:
        more = len(differences) - _DIFFERENCES_LISTED
        listed = ", ".join(differences[:_DIFFERENCES_LISTED]) + (f" and {more} more" if more > 0 else "")
        yield f"the plan was made from other code than {display_path(stack.directory)}: only one of them has {listed}"
    if not with_code:
        idle = [policy.id for policy in linter.policies if needs_code(policy, linter.catalogue.library)]
        yield (
            "the plan was checked without its code, so lifecycle blocks, hooks and locals were not seen"
            + (f", and these rules could not run: {', '.join(idle)}" if idle else "")
            + ". Name the directory of the root module to include them"
        )


def _reads_forget(policy: Policy) -> bool:
    """What is forgotten is not deleted, so only a policy that asks about that applies to it."""
    conditions = (policy.fields[key].data() for key in ("match", "when", "variants") if key in policy.fields)
    return any(re.search(r"'forget\\?'", str(each)) for each in conditions)


def _with_unapplied(detection: Detection) -> Detection:
    """Finds the changed argument, if any, that would end the finding, by judging the block as if it were applied."""
    instance = detection.subject
    if isinstance(instance, PlannedInstance):
        subject = detection.frame.subjects.of(instance)
        for name in instance.unapplied():
            with suppress(PolicyFault):
                if not holds(detection.policy, subject.with_arguments(instance.arguments_after_applying(name))):
                    return detection._replace(unapplied=name)
    return detection
