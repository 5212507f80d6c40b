"""The order in which one root is destroyed, and the reason for any part of it."""

from __future__ import annotations

from destroylint.files.paths import display_path
from destroylint.findings.locations import Locator
from destroylint.load.stacks import limit_problems
from destroylint.project.project import EvaluatedRoot
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.results.order import Item, ItemKind, Link, MissingEdge, Order, Verdict, Why
from destroylint.stack.addresses import without_keys
from destroylint.stack.components import waves
from destroylint.stack.edges import Certainty, Edge, Node, node_of
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack


def order_of(evaluated: EvaluatedRoot) -> Order:
    stack = evaluated.stack
    unread = [each for each in stack.declarations("unread") if each.module.provenance == "unread"]
    shown = {node_of(each): each for each in (*stack.declarations("resource"), *unread)}
    depends_on = {
        each.address: sorted(
            shown[node].address for node in stack.graph.nearest(start, shown.__contains__, Certainty.UNREAD)
        )
        for start, each in shown.items()
    }
    items = [
        Item(each.address, _group(each), tuple(depends_on[each.address]), _kind(each), bool(stack.instances(each)))
        for each in sorted(shown.values(), key=lambda each: each.address)
    ]
    missing = {
        MissingEdge(first.address, then.address, match.policy.id): None
        for match in evaluated.matches
        for order in match.missing_order
        for first in _members(stack, order.first.declaration)
        for then in _members(stack, order.then.declaration)
        if first is not then and not stack.destroyed_before(first, then)
    }
    drawable = tuple(edge for edge in missing if edge.first in depends_on and edge.then in depends_on)
    layers = tuple(tuple(sorted(wave)) for wave in waves(depends_on))
    return Order(tuple(items), layers, drawable, tuple(dict.fromkeys(evaluated.problems + limit_problems(stack))))


def _members(stack: Stack, declaration: Declaration) -> list[Declaration]:
    """A module call stands for the resources in it."""
    if declaration.kind != "module":
        return [declaration]
    inside = (each for module in node_of(declaration).module.walk() for each in module.resources.values())
    return [each for each in inside if each.kind in ("resource", "unread") and stack.instances(each)]


def _group(declaration: Declaration) -> str:
    module = declaration.module
    return module.parent.address if declaration.kind == "unread" and module.parent else module.address


def _kind(declaration: Declaration) -> ItemKind:
    if declaration.kind == "unread":
        return "unread"
    return "stand-in" if any(step.provenance == "stand-in" for step in declaration.module.ancestry()) else "resource"


def why(stack: Stack, first: str, then: str) -> Why:
    """A module's address stands for any resource in it."""
    a, b = _nodes(stack, first), _nodes(stack, then)
    searches: list[tuple[Verdict, list[Node], list[Node], Certainty]] = [
        ("before", a, b, Certainty.CERTAIN),
        ("after", b, a, Certainty.CERTAIN),
        ("undecided", a, b, Certainty.UNDECLARED),
        ("undecided", b, a, Certainty.UNDECLARED),
    ]
    for verdict, starts, ends, least in searches:
        if chain := stack.graph.chain(starts, set(ends).__contains__, least):
            locator = Locator(stack)
            links = tuple(_link(source, edge, locator) for source, edge in chain)
            return Why(
                first, then, links, verdict, _exceptions(stack, starts, ends) if least is Certainty.CERTAIN else ()
            )
    return Why(first, then, (), "unordered")


def _exceptions(stack: Stack, starts: list[Node], ends: list[Node]) -> tuple[str, ...]:
    """What the earlier side does not all depend on; or if the later side is one block, what does not depend on it."""
    graph = stack.graph

    def present(nodes: list[Node]) -> list[Node]:
        blocks = ((node, node.module.resources.get(node.key)) for node in nodes)
        return [node for node, block in blocks if block is None or stack.instances(block)]

    earlier, later = present(starts), present(ends)
    pairs = ((a, b) for a in earlier for b in later if a != b and graph.reaches(a, graph.mask([b])) is False)
    return tuple(sorted({(b if len(ends) > 1 else a).address for a, b in pairs}))


def _nodes(stack: Stack, address: str) -> list[Node]:
    wanted = without_keys(address)
    blocks = [each for module in stack.modules for each in (*module.resources.values(), *module.providers.values())]
    exact = [each for each in blocks if each.address == wanted and each.kind != "unread"]
    inside = [
        each for each in blocks if f"{each.address}.".startswith(f"{wanted}.") and each.kind in ("resource", "unread")
    ]
    if not exact and not (inside and wanted.split(".")[-2:-1] == ["module"]):
        known = [*(each.address for each in blocks), *(module.address for module in stack.modules)]
        raise UsageError(f"there is no {address} in {display_path(stack.directory)}.{did_you_mean(wanted, known)}")
    return [node_of(each) for each in exact or inside]


def _link(source: Node, edge: Edge, locator: Locator) -> Link:
    span = edge.span or (source.module.call.header if source.module.call else None)
    location = locator.locate(span) if span and not span.file.third_party else None
    return Link(source.address, edge.target.address, edge.reason, location)
