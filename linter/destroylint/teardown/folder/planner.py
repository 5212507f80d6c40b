"""The teardown of a folder of roots, or of one Terragrunt unit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.hcl.values import Value
from destroylint.order.folder import Folder
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.edges import Certainty, node_of
from destroylint.stack.stack import Stack
from destroylint.stack.unit import UnitStack, has_address
from destroylint.states.summary import Place, StateSummary
from destroylint.teardown.folder.options import assign
from destroylint.teardown.folder.plan import FolderTeardown, Step, add_order, in_order, staying_roots
from destroylint.teardown.plan import Teardown, Tool
from destroylint.teardown.root import teardown_of


def folder_teardown(
    project: Project,
    directory: Path,
    roots: Sequence[Root],
    keep: Sequence[str],
    forget: Sequence[str],
    tool: Tool | None,
) -> FolderTeardown:
    """Takes each root in one environment. Raises UsageError when it cannot be done safely."""
    folder = Folder(project, roots)
    _require_order(folder)
    evaluated = {root.directory: project.evaluate(root, project.catalogue.select()) for root in roots}
    stacks = {root: each.stack for root, each in evaluated.items()}
    kept, forgotten = assign(keep, "keep", stacks), assign(forget, "forget", stacks)
    if forgotten.whole:
        raise UsageError(f"cannot forget all of {display_path(forgotten.whole[0])}: name its resources, or keep it")

    whole = dict.fromkeys(kept.whole, "named by --keep")
    whole |= {root: reason for root in evaluated if (reason := _spared(folder.graph.states[root]))}
    whole |= {root: "under `exclude` in the settings" for root in evaluated if project.exclusion(root)}
    steps = {
        root: _step(project, each, kept.addresses[root], forgotten.addresses[root], tool)
        for root, each in evaluated.items()
    }
    for root, step in steps.items():
        if step.is_whole and (reason := _holds_something(stacks[root], step)):
            whole.setdefault(root, reason)
    whole = dict(_state_stores(stacks, steps)) | whole

    needs = {root: folder.needs(root) for root in evaluated}
    cautions = [_worded(problem) for problem in folder.doubts()]
    named = {pattern: False for each in roots for pattern in each.settings.keep}
    named |= {
        pattern: True
        for each in roots
        for pattern in each.settings.keep
        if has_address(stacks[each.directory], pattern)
    }
    cautions += (
        f"The settings keep {each}, which is seen in none of these roots." for each in named if not named[each]
    )
    for first, then, rule in folder.wanted:
        if then in needs and not add_order(needs, first, then):
            cautions.append(f"{rule} asks for {display_path(first)} before {display_path(then)}, which depends on it.")
    held = {root: _held(folder, stacks[root], step.teardown, needs[root]) for root, step in steps.items()}
    staying = staying_roots(whole, held, needs)
    for root in staying:
        if forgotten.addresses[root]:
            raise UsageError(f"cannot forget anything in {display_path(root)}, because it stays: {staying[root]}")
    going = tuple(steps[root] for root in in_order(needs) if root not in staying)
    return FolderTeardown(directory, staying, going, tuple(cautions))


def _worded(problem: Problem) -> str:
    where = ":".join(str(part) for part in (problem.file, problem.line) if part)
    return f"{where}: {problem.message}" if where else problem.message


def _require_order(folder: Folder) -> None:
    errors = (problem for problem in folder.problems if problem.severity == "error")
    for problem in (*errors, *folder.cycles()):
        raise UsageError(f"cannot order these roots, because of {_worded(problem)}")
    for root in folder.graph.checked:
        for directory, place in folder.graph.states[root].dependencies:
            if directory is None:
                message = f"not all dependencies in {display_path(place.path)} are known"
                raise UsageError(f"cannot tell what has to stay: {message}. `destroylint order` says why")


def _spared(state: StateSummary) -> str:
    """One that may be spared stays too."""
    if state.prevent_destroy is not False:
        return "has Terragrunt's prevent_destroy" if state.prevent_destroy else "may have Terragrunt's prevent_destroy"
    if state.excluded is not False:
        return "Terragrunt excludes it from destroy" if state.excluded else "Terragrunt may exclude it from destroy"
    return ""


def _step(project: Project, evaluated: EvaluatedRoot, keep: list[str], forget: list[str], tool: Tool | None) -> Step:
    stack, settings = evaluated.stack, evaluated.root.settings.keep
    is_whole = stack.root.unit_source is not None
    if is_whole and forget:
        raise UsageError(f"cannot forget {forget[0]}: the source of {display_path(stack.directory)} is remote")
    # In a folder, most of what the settings keep is meant for another root.
    own = () if is_whole else tuple(pattern for pattern in settings if has_address(stack, pattern))
    evaluated = evaluated._replace(root=evaluated.root.keeping(own))
    teardown = teardown_of(evaluated, project.catalogue, () if is_whole else keep, forget, tool)
    engine = teardown.tool if tool or teardown.tool == "tofu" else None
    return Step(teardown, isinstance(stack, UnitStack), engine, is_whole, (*keep, *settings) if is_whole else ())


def _holds_something(stack: Stack, step: Step) -> str:
    named = (pattern for pattern in step.guarded if has_address(stack, pattern))
    kept = next(named, None) or next((entry.address for entry in step.teardown.kept), None)
    return f"{kept} stays, and a unit with a remote source cannot be taken apart" if kept else ""


def _state_stores(stacks: dict[Path, Stack], steps: dict[Path, Step]) -> Iterator[tuple[Path, str]]:
    """No link leads to the root that makes the bucket in which the others keep their state."""
    users: dict[str, dict[tuple[str, str], list[Path]]] = {}  # by type, then by attribute and its value
    for root, stack in stacks.items():
        for backend in map(stack.representative, stack.declarations("backend")):
            for store in steps[root].teardown.state_stores:
                if name := _text(backend.arguments.get(store.setting)):
                    users.setdefault(store.type, {}).setdefault((store.attribute, name), []).append(root)
    for root, stack in stacks.items():
        for block in (each for each in stack.declarations("resource") if each.type in users):
            for instance in stack.instances(block):
                for (attribute, name), roots in users[block.type].items():
                    other = next((each for each in roots if each != root), None)
                    if other and _text(instance.arguments.get(attribute)) == name:
                        yield root, f"{block.user_address} is the backend of {display_path(other)}"


def _text(value: Value | None) -> str:
    return value.data if value and isinstance(value.data, str) else ""


def _held(folder: Folder, stack: Stack, teardown: Teardown, needs: list[Path]) -> list[Path]:
    """Terragrunt cannot run a unit without any of its dependencies. Of remote states, only those in use are needed."""
    if not teardown.kept or isinstance(stack, UnitStack):
        return needs if teardown.kept else []
    patterns = {without_keys(entry.address) for entry in teardown.kept}
    blocks = (*stack.declarations("resource"), *stack.declarations("unread"))
    kept = (node_of(each) for each in blocks if any(covers(pattern, each.address) for pattern in patterns))
    reached = stack.graph.reachable(kept, Certainty.UNDECLARED)
    read = {Place.of(each.user_span) for each in stack.declarations("data") if node_of(each) in reached}
    return [link.target for link in folder.graph.links[stack.directory] if link.place in read and link.target in needs]
