"""The teardown of what the user named, one root or a folder of them, among the other roots of the repository."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.kept.root import Staying
from destroylint.order.folder import Folder
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError
from destroylint.states.evaluation import graph_of
from destroylint.states.graph import StateGraph
from destroylint.teardown.folder.entries import require_entries, require_fitting_environment
from destroylint.teardown.folder.holding import Holding
from destroylint.teardown.folder.members import (
    Member,
    members_of,
    other_directories,
    searched_folder,
    unread_parts,
    worded,
)
from destroylint.teardown.folder.options import Assigned, assign
from destroylint.teardown.folder.plan import FolderTeardown, Step, add_order, in_order
from destroylint.teardown.folder.watching import guard_of, place_of
from destroylint.teardown.plan import Tool
from destroylint.teardown.planner import Planner
from destroylint.teardown.root import planner_of, preparations_of, tool_of


class Request(NamedTuple):
    directory: Path
    roots: Sequence[Root]  # each in one environment
    is_single: bool  # one root, which Terragrunt does not run
    keep: Sequence[str]
    forget: Sequence[str]
    unrelated: Sequence[str]
    tool: Tool | None


def plan_teardown(project: Project, request: Request) -> FolderTeardown:
    """Raises UsageError when it cannot be done safely."""
    top = searched_folder(project, request.directory)
    directories = list(dict.fromkeys(root.directory for root in request.roots))
    elsewhere = other_directories(project, top, directories)
    members = [_named_member(project, root) for root in request.roots]
    for member in members if project.options.environment else ():
        require_fitting_environment(project, member)
    folder = None if request.is_single else _ordered(project, members)

    named = {each.directory: each for each in members}
    kept = assign(request.keep, "keep", named, request.is_single)
    forgotten = assign(request.forget, "forget", named, request.is_single)
    unrelated = assign(request.unrelated, "call unrelated", named, request.is_single, elsewhere)
    if forgotten.whole:
        raise UsageError(f"cannot forget all of {display_path(forgotten.whole[0])}: name its resources, or keep it")
    planners = {each: _planner(each, kept, forgotten, unrelated, request.tool) for each in members}

    others = [each for path in elsewhere if path not in unrelated.whole for each in members_of(project, path)]
    cautions = [*unread_parts(project, others), *(map(worded, folder.doubts()) if folder else ())]
    graph = graph_of(filter(None, (each.summary for each in (*members, *others))), project.loader)
    users = [root for root in graph.links if not named.keys().isdisjoint(graph.needed_by(root))]
    require_entries(project, top, [*members, *others], [*directories, *elsewhere], users)
    order = {root: folder.needs(root) if folder else [] for root in named}
    needs = _needs(graph, folder)
    cautions += _add_wanted(folder, order, needs) if folder else ()

    guarded = {root: _guarded(each, kept.addresses[root]) for root, each in named.items()}
    whole = dict.fromkeys(kept.whole, "named by --keep")
    for member in (*members, *others):
        if reason := member.spared() or _held_in_source(member, kept.addresses.get(member.directory, ())):
            whole[member.directory] = reason
    holding = Holding([*members, *others], graph, needs, whole, unrelated.whole)
    holding.settle()
    staying = {root: reason for root, reason in holding.whole.items() if root in named}
    for root in staying:
        if forgotten.addresses[root]:
            raise UsageError(f"cannot forget anything in {display_path(root)}, because it stays: {staying[root]}")
    going = [named[root] for root in in_order(order) if root not in staying]
    steps = tuple(_step(each, planners[each], guarded[each.directory], request.tool) for each in going)
    cautions += (*holding.cautions, *_left_without(graph, others, holding, named, whole))
    worked = {step.teardown.directory for step in steps if step.has_work}
    guard = guard_of(project, top, [*members, *others], worked, holding.whole, unrelated.whole, request.tool)
    return FolderTeardown(request.directory, staying, steps, tuple(dict.fromkeys(cautions)), guard)


def _named_member(project: Project, root: Root) -> Member:
    evaluated = project.evaluate_destroy(root)
    return Member(project, evaluated, Staying(evaluated, project.catalogue, has_all_matches=True), is_named=True)


def _planner(member: Member, kept: Assigned, forgotten: Assigned, unrelated: Assigned, tool: Tool | None) -> Planner:
    keep, forget, waived = (each.addresses[member.directory] for each in (kept, forgotten, unrelated))
    planner = planner_of(member.evaluated, member.staying, keep, forget, waived, tool)
    member.staying.keep_backend(member.backend_files)
    return planner


def _ordered(project: Project, members: Sequence[Member]) -> Folder:
    folder = Folder(project, [each.evaluated for each in members])
    errors = (problem for problem in folder.problems if problem.severity == "error")
    for problem in (*errors, *folder.cycles()):
        raise UsageError(f"cannot order these roots, because of {worded(problem)}")
    for root in folder.graph.checked:
        for directory, place in folder.graph.states[root].dependencies:
            if directory is None:
                message = f"not all dependencies in {display_path(place.path)} are known"
                raise UsageError(f"cannot tell what has to stay: {message}. `destroylint order` says why")
    return folder


def _needs(graph: StateGraph, folder: Folder | None) -> dict[Path, list[Path]]:
    """The states that each cannot do without. A name holds only the resource that has it, so it is no such need."""
    for links in folder.graph.links.values() if folder else ():
        for link in (each for each in links if each.kind == "remote-state"):
            graph.add(link)
    for link in list(graph.possible_links()):
        graph.add(link)
    return {root: list(dict.fromkeys(link.target for link in links)) for root, links in graph.links.items()}


def _add_wanted(folder: Folder, order: dict[Path, list[Path]], needs: dict[Path, list[Path]]) -> Iterator[str]:
    """Makes up for the dependencies that rules find missing. Gives a caution for each that cannot be."""
    for first, then, rule in (each for each in folder.wanted if each.then in order):
        if add_order(order, first, then):
            needs[first].append(then)
        else:
            yield f"{rule} asks for {display_path(first)} before {display_path(then)}, which depends on it."


def _guarded(member: Member, keep: Sequence[str]) -> tuple[str, ...]:
    return (*keep, *member.evaluated.root.settings.keep) if member.stack.root.unit_source else ()


def _held_in_source(member: Member, keep: Sequence[str]) -> str:
    guarded, source = _guarded(member, keep), member.stack.root.unit_source
    if kept := next(filter(member.names_something, guarded), None):
        return f"{kept} stays, and a unit with a remote source cannot be taken apart"
    # In a named unit the script looks for them in the state.
    is_unseen = guarded and source and source.provenance == "unread" and not member.is_named
    return f"its source was not read, and may hold {guarded[0]}" if is_unseen else ""


def _step(member: Member, planner: Planner, guarded: tuple[str, ...], tool: Tool | None) -> Step:
    teardown = planner.teardown(preparations_of(member.evaluated))
    engine = teardown.tool if tool or tool_of(member.stack, tool) == "tofu" else None
    is_whole = member.stack.root.unit_source is not None
    return Step(teardown, place_of(member), member.is_unit, engine, is_whole, guarded)


def _left_without(
    graph: StateGraph,
    others: Sequence[Member],
    holding: Holding,
    named: Mapping[Path, Member],
    meant: Mapping[Path, str],
) -> Iterator[str]:
    """What the roots elsewhere mean for the named ones."""
    for root, member in named.items():
        users = [each for each in others if any(link.target == root for link in graph.links.get(each.directory, ()))]
        keeping = (each for each in users if holding.keeps_anything(each) or each.directory in holding.unread)
        holders = dict.fromkeys(f"--unrelated {each}" for each in keeping)
        if users and root not in holding.whole:
            listed = ", ".join(dict.fromkeys(map(str, users)))
            yield f"{member} is or may be needed by {listed}, outside this teardown, though by nothing kept there."
        elif holders and root not in meant:
            yield f"{member} stays whole: {holding.whole[root]}. If that is wrong, add {' '.join(holders)}"
