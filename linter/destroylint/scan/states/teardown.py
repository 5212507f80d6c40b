"""The teardown of a folder of roots, or of one Terragrunt unit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from destroylint.errors import UsageError
from destroylint.hcl.values import Value
from destroylint.paths import display_path
from destroylint.results import Problem
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.options import Target
from destroylint.scan.states.folder import Folder
from destroylint.scan.states.wishes import assign, has_address
from destroylint.scan.teardown import teardown_of
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.edges import Doubt, node_of
from destroylint.stack.stack import Stack
from destroylint.stack.unit import UnitStack
from destroylint.states.summary import Place, StateSummary
from destroylint.teardown.folder.plan import FolderTeardown, Step, add_order, in_order, staying_roots
from destroylint.teardown.plan import Teardown, Tool


def folder_teardown(
    linter: Linter,
    directory: Path,
    targets: Sequence[Target],
    keep: Sequence[str],
    forget: Sequence[str],
    tool: Tool | None,
) -> FolderTeardown:
    """Takes one target for each root. Raises UsageError when it cannot be done safely."""
    folder = Folder(linter, targets)
    _require_order(folder)
    judged = {target.directory: linter.judge(target) for target in targets}
    stacks = {root: each.stack for root, each in judged.items()}
    kept, forgotten = assign(keep, "keep", stacks), assign(forget, "forget", stacks)
    if forgotten.whole:
        raise UsageError(f"cannot forget all of {display_path(forgotten.whole[0])}: name its resources, or keep it")

    whole = dict.fromkeys(kept.whole, "named by --keep")
    whole |= {root: reason for root in judged if (reason := _spared(folder.graph.states[root]))}
    steps = {
        root: _step(linter, each, kept.addresses[root], forgotten.addresses[root], tool)
        for root, each in judged.items()
    }
    for root, step in steps.items():
        if step.is_whole and (reason := _holds_something(stacks[root], step)):
            whole.setdefault(root, reason)
    whole = dict(_state_stores(stacks, steps)) | whole

    needs = {root: folder.needs(root) for root in judged}
    cautions = [_worded(problem) for problem in folder.doubts()]
    named = {pattern: False for target in targets for pattern in target.keep}
    named |= {
        pattern: True for each in targets for pattern in each.keep if has_address(stacks[each.directory], pattern)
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


def _step(linter: Linter, judged: Judged, keep: list[str], forget: list[str], tool: Tool | None) -> Step:
    stack, settings = judged.stack, judged.target.keep
    is_whole = stack.root.unit_source is not None
    if is_whole and forget:
        raise UsageError(f"cannot forget {forget[0]}: the source of {display_path(stack.directory)} is remote")
    # In a folder, most of what the settings keep is meant for another root.
    own = () if is_whole else tuple(pattern for pattern in settings if has_address(stack, pattern))
    judged = judged._replace(target=replace(judged.target, keep=own))
    teardown = teardown_of(judged, linter.catalogue.library, () if is_whole else keep, forget, tool)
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
    reached = stack.graph.reachable(kept, Doubt.UNDECLARED)
    read = {Place.of(each.user_span) for each in stack.declarations("data") if node_of(each) in reached}
    return [link.target for link in folder.graph.links[stack.directory] if link.place in read and link.target in needs]
