"""Which matches a plan or a change causes, as opposed to those that the code has anyway."""

from __future__ import annotations

from destroylint.policy.model.query import Bindings
from destroylint.policy.model.views import BlockView, StackView
from destroylint.policy.policy import Policy
from destroylint.policy.variant import Body
from destroylint.stack.changes import DESTROYING
from destroylint.stack.instances import Instance
from destroylint.stack.module import BlockKind, Declaration

_ENDING = (*DESTROYING, "forget")
_STAYING = frozenset({"create", "update", "no-op"})
ACTING = (*_ENDING, "update")


def refuses(policy: Policy, body: Body) -> bool:
    """Whether it is about something that stops the delete of the block."""
    return policy.rule.kind == "guard" or body.deleted is not None


def can_be_caused(policy: Policy, views: StackView) -> bool:
    """Told without evaluating it. Our own rules say in `match` if they ask about less than a delete."""
    ranges = [each for variant in policy.ranges for each in variant]
    if not policy.is_own and not any(_STAYING.intersection(each.actions) for each in ranges):
        ending = _ending(views)
        if not ending or all(ending.isdisjoint(each.declarations(views)) for each in ranges):
            return False
    return _reads_changes(policy) or any(refuses(policy, each.body) for each in policy.variants)


def cause_of(policy: Policy, body: Body, bindings: Bindings, blocks: tuple[Instance, Instance]) -> Instance | None:
    """The instance whose change causes the match. `blocks` are the one that was selected and the one reported."""
    is_refusal = refuses(policy, body)
    if is_refusal and (
        destroyed := next((each for each in blocks if each.change and each.change.does(DESTROYING)), None)
    ):
        return destroyed
    if not _reads_changes(policy) or _first_that_holds(policy, bindings.views.without_changes.of(blocks[0])) is body:
        return None
    named = (value.data.instance for value in bindings.values.values() if isinstance(value.data, BlockView))
    changed = [each for each in (*blocks, *named) if each and each.change]
    order = (DESTROYING, ("forget",))
    return next(
        (each for wanted in order for each in changed if each.change and each.change.does(wanted)), None
    ) or next(iter(changed), None)


def _ending(views: StackView) -> set[Declaration]:
    """The blocks of which an instance is deleted, replaced or forgotten."""
    if _ending not in views.memo:
        stack = views.stack
        kinds: tuple[BlockKind, ...] = ("resource", "unread", "provider", "root")
        instances = (each for kind in kinds for block in stack.declarations(kind) for each in stack.instances(block))
        views.memo[_ending] = {each.declaration for each in instances if each.change and each.change.does(_ENDING)}
    found: set[Declaration] = views.memo[_ending]
    return found


def _reads_changes(policy: Policy) -> bool:
    return any(field.partition(".")[0] in ("action", "change") for field in policy.reads.fields)


def _first_that_holds(policy: Policy, view: BlockView) -> Body | None:
    return next((each.body for each in policy.variants if each.selects(view) and any(each.bindings(view))), None)
