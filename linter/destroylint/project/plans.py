"""Evaluating a plan, with the code that it was made from when that is there."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from destroylint.compare.planned import explain_plan
from destroylint.files.paths import display_path
from destroylint.findings.words import ChangeWords
from destroylint.load.layout import unit_file
from destroylint.load.plan.document import Plan, read_plan, understanding
from destroylint.load.plan.instances import PlannedInstance
from destroylint.load.plan.stack import PlannedStack
from destroylint.load.plan.tree import PlannedTree, is_code_of
from destroylint.policy.engine import Match, holds
from destroylint.policy.model.query import PolicyFault
from destroylint.policy.model.reads import CODE
from destroylint.policy.policy import Policy
from destroylint.project.intent import mark_allowed
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError
from destroylint.stack.instances import Inputs

_DIFFERENCES_LISTED = 3


def evaluate_plan(
    project: Project, policies_of: Callable[[Root], Sequence[Policy]], plan: Path | None
) -> EvaluatedRoot:
    """None is standard input. Raises UsageError for wrong input."""
    named = _named_root(project)
    document = read_plan(plan)
    directory = named or _nearby_root(project, document)
    root = project.single_root(directory or Path.cwd())
    return evaluate_planned(project, root, policies_of(root), document, with_code=directory is not None)


def evaluate_planned(
    project: Project, root: Root, policies: Sequence[Policy], plan: Plan, with_code: bool
) -> EvaluatedRoot:
    code, problems = project.load(root) if with_code else (None, [])
    with understanding(display_path(plan.path)):
        tree = PlannedTree(plan, code.root if code else None, root.directory)
        inputs = code.inputs if code else Inputs({}, project.loader.files(root.directory))
        stack = PlannedStack(plan, tree, inputs, code.locked if code else {})
    plan.root = None  # the tree has taken what it needs from this part, which is a tenth of all the memory
    calls = (module.call.header for module in tree.supplied if module.call and module.provenance == "unread")
    supplied = {(display_path(header.file.path), header.line) for header in calls}
    problems = [p for p in problems if p.severity == "error" or (p.file, p.line) not in supplied]
    problems += (
        Problem("warning", display_path(plan.path), None, text) for text in _limits(policies, stack, with_code)
    )
    with understanding(display_path(plan.path)):
        explain_plan(stack, project.catalogue.library, ChangeWords(project.catalogue.library, stack))
    mark_allowed(stack, root.settings.allow_destroy)
    evaluated = project.evaluate_stack(root, policies, stack, problems)
    return evaluated._replace(matches=list(map(with_unapplied, evaluated.matches)))


def _named_root(project: Project) -> Path | None:
    paths = project.options.paths
    if not paths:
        return None
    if len(paths) > 1 or not project.files.is_folder(paths[0]):
        raise UsageError("a plan is of one root module: name the one directory that it was made in, or none")
    config, problems = project.loader.reader.directory(paths[0])
    if not (config.files or problems or unit_file(paths[0], project.files)):
        raise UsageError(
            f"{display_path(paths[0])} has no Terraform files. Name the directory that the plan was made in"
        )
    return paths[0]


def _nearby_root(project: Project, plan: Plan) -> Path | None:
    configs = {each: project.loader.reader.directory(each).config for each in (plan.path.parent, Path.cwd())}
    with understanding(display_path(plan.path)):
        return next((directory for directory, config in configs.items() if is_code_of(plan, config)), None)


def _limits(policies: Sequence[Policy], stack: PlannedStack, with_code: bool) -> Iterator[str]:
    if stack.plan.errored:
        yield "the plan stopped on an error and cannot be applied; what it did not reach is judged as if it stays"
    if differences := stack.tree.differences:
        more = len(differences) - _DIFFERENCES_LISTED
        listed = ", ".join(differences[:_DIFFERENCES_LISTED]) + (f" and {more} more" if more > 0 else "")
        yield f"the plan was made from other code than {display_path(stack.directory)}: only one of them has {listed}"
    if not with_code:
        unable = [policy.id for policy in policies if CODE in policy.reads.required]
        yield (
            "the plan was checked without its code, so lifecycle blocks, hooks and locals were not seen"
            + (f", and these rules could not run: {', '.join(unable)}" if unable else "")
            + ". Name the directory of the root module to include them"
        )


def with_unapplied(match: Match) -> Match:
    """Finds the changed argument, if any, that would end the finding, by evaluating the block as if it were applied."""
    instance = match.selected
    if isinstance(instance, PlannedInstance):
        view = match.bindings.views.of(instance)
        for name in instance.unapplied():
            with suppress(PolicyFault):
                if not holds(match.policy, view.with_arguments(instance.arguments_after_applying(name))):
                    return match._replace(unapplied=name)
    return match
