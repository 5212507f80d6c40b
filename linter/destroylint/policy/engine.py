"""Policies applied to one stack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, get_args

from destroylint.files.paths import display_path
from destroylint.hcl.values import Value
from destroylint.policy.causes import ACTING, can_be_caused, cause_of, refuses
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.query import CURRENT, ROW, SELECTED, Bindings, PolicyFault, Query
from destroylint.policy.model.views import BlockView, StackView
from destroylint.policy.orders import MissingOrder
from destroylint.policy.policy import Policy
from destroylint.policy.variant import Body
from destroylint.results.check import Problem
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.instances import Instance
from destroylint.stack.lifetime import Nature


class Match(NamedTuple):
    """A policy holds for one instance. Nothing is rendered yet, as most matches merge into another."""

    policy: Policy
    body: Body
    bindings: Bindings
    selected: Instance  # the block that `match` found
    reported: Instance  # the block that the finding is about
    unapplied: str = ""  # an argument whose value in the code would end the finding, once it is applied
    cause: Instance | None = None  # the block whose change brings the match about

    @property
    def change(self) -> Change[Instance] | None:
        return self.cause.change if self.cause else None

    @property
    def action(self) -> str | None:
        """What the plan or the change does that causes the finding."""
        action = self.change and (self.body.as_action or self.change.action)
        return action if action in ACTING else None

    @property
    def is_refusal(self) -> bool:
        """Whether a delete that is about to happen runs into it."""
        return self.action in DESTROYING and refuses(self.policy, self.body)

    @property
    def is_kept(self) -> bool:
        return self.cause is not None and self.bindings.views.of(self.cause)["kept"].data is True

    @property
    def missing_order(self) -> list[MissingOrder]:
        return self.body.missing_order(self.bindings)

    @property
    def nature(self) -> Nature | None:
        """A row knows its type better than the policy does, but what the author wrote is a protection on any type."""
        row = self.bindings.values.get(ROW)
        of_row = field(row, "nature").data if row and self.body.nature != "protection" else None
        return next((each for each in get_args(Nature) if each == of_row), self.body.nature)

    @property
    def editable(self) -> bool:
        """Whether the policy's fix can be made in the code."""
        if self.change and self.change.is_from_base:
            return False
        blocks = (value.data.instance for value in self.bindings.values.values() if isinstance(value.data, BlockView))
        return not self.unapplied and all(each.is_in_code for each in (self.reported, *blocks) if each)

    @property
    def asks_for_move(self) -> bool:
        """Whether its fix is a `moved` block, to where the same thing is created anew."""
        fix, change = self.body.fix, self.change
        if not (fix and change and change.is_from_base and change.created_as):
            return False
        return fix.safety(self.bindings.views.ephemeral) != "manual" and fix.moves(self.bindings)

    def plan_remedy(self, declared: str) -> str | None:
        """What to do when the policy's own fix is not enough, because a delete reads the state and not the code."""
        change = self.change
        if change and change.is_from_base and self.is_refusal and self.body.fix and self.body.fix.apply_first:
            if change.created_as:
                return "Add a moved block to its new address, so that it is not deleted at all."
            return (
                "A delete uses the values that are applied, so if it is meant to go, that takes two changes: make this "
                f"one alone and apply it, then {change.action} the resource. {declared}"
            )
        if self.unapplied:
            how = "without the change that replaces it" if self.selected.action == "replace" else "then plan again"
            return (
                f"The code already changes {self.unapplied}, but that has not been applied, and the delete uses the "
                f"value in the state. Apply it first, {how}."
            )
        if self.reported.is_deposed:
            return "This is a deposed object, which no change to the code reaches. Prepare or delete it by hand."
        if self.reported.is_undeclared and self.reported.declaration.kind == "resource" and self.action != "forget":
            return f"Its block is gone from the code: put it back, fix it, apply, and only then remove it. {declared}"
        return None

    def evaluate(self, query: Query) -> Value:
        return query.run(self.bindings.values[SELECTED], self.bindings)


def find_matches(policies: Sequence[Policy], views: StackView, problems: list[Problem]) -> list[Match]:
    """A policy that fails becomes a problem, and the others still run."""
    matches = _run(policies, views, problems)
    superseded = {(rule, block) for d in matches for rule in d.policy.supersedes for block in (d.selected, d.reported)}
    # A covered rule counts even if it is not selected, or ignoring it would bring its finding back under another id.
    general = dict.fromkeys(match.policy for match in matches if match.policy.covers)
    left_out = dict.fromkeys(each for policy in general for each in policy.covers if each not in policies)
    for match in (*matches, *_run(list(left_out), views, [])) if general else ():
        ids = (policy.id for policy in general if match.policy in policy.covers)
        superseded |= {(rule, block) for rule in ids for block in (match.selected, match.reported)}
    return [d for d in matches if (d.policy.id, d.reported) not in superseded]


def _run(policies: Sequence[Policy], views: StackView, problems: list[Problem]) -> list[Match]:
    matches: list[Match] = []
    for policy in policies:
        try:
            matches += list(_caused(policy, views) if views.sees_changes else _matches(policy, views))
        except MemoryError:
            raise
        except Exception as error:
            problems.append(policy_failure(policy, views, error))
        views.scratch.clear()
    return [match for match in matches if not _is_moot(match)]


def find_undecided(policies: Sequence[Policy], views: StackView) -> list[tuple[Match, frozenset[str]]]:
    """After `find_matches`: what may hold too, and the inputs that would tell."""
    found: list[tuple[Match, frozenset[str]]] = []
    for policy in policies:
        try:
            found += _undecided(policy, views) if applies(policy, views) else ()
        except MemoryError:
            raise
        except Exception:  # it has given its findings, and fails only beyond a condition that is undecided
            continue
    return [(match, names) for match, names in found if not _is_moot(match)]


def _undecided(policy: Policy, views: StackView) -> Iterator[tuple[Match, frozenset[str]]]:
    for variant in policy.variants:
        settled = set()
        for view in list(views.undecided.get(variant, ())):
            instance = view.instance
            if instance and instance.declaration not in settled and (found := variant.undecided(view)):
                settled.add(instance.declaration)
                blocks = (item.data for item in as_list(variant.body.at.run(view.value, found[0])))
                for reported in (each.instance for each in blocks if isinstance(each, BlockView) and each.instance):
                    yield Match(policy, variant.body, found[0], instance, reported), found[1]


def _is_moot(match: Match) -> bool:
    """`lifecycle { destroy = false }` makes Terraform forget a resource, so nothing comes of its delete."""
    declaration = match.reported.declaration
    flag = lifecycle_attribute(declaration.block, "destroy") if declaration.kind == "resource" else None
    if flag is None or written_name(flag.expression) != "false" or match.cause or match.reported.action in DESTROYING:
        return False
    reads = match.policy.reads
    is_meant = "lifecycle.destroy" in reads.fields or "forget" in reads.actions
    # An order also says what the resource needs while it stays, and prevent_destroy refuses even to forget.
    refuses = match.bindings.views.of(match.reported)["lifecycle"]
    return not (is_meant or match.missing_order or field(refuses, "prevent_destroy").data)


def holds(policy: Policy, view: BlockView) -> bool:
    return any(variant.selects(view) and any(variant.bindings(view)) for variant in policy.variants)


def policy_failure(policy: Policy, views: StackView, error: Exception) -> Problem:
    # Another exception's text could quote a value.
    reason = str(error) if isinstance(error, PolicyFault) else type(error).__name__
    message = f"the policy {policy.id} failed on {display_path(views.stack.directory)}: {reason}"
    return Problem("error", display_path(policy.path), None, message)


def applies(policy: Policy, views: StackView) -> bool:
    return any(all(each.declarations(views) for each in variant) for variant in policy.ranges)


def _caused(policy: Policy, views: StackView) -> Iterator[Match]:
    """A plan is judged in full. Of a base revision, only what the change causes is of interest."""
    is_whole = views.stack.planned
    if not applies(policy, views) or not (is_whole or can_be_caused(policy, views)):
        return
    for match in _matches(policy, views):
        # What is forgotten is not deleted, so only a policy that asks about that applies to it.
        change = match.selected.change
        if not (change and change.does(["forget"])) or "forget" in policy.reads.actions:
            cause = cause_of(policy, match.body, match.bindings, (match.selected, match.reported))
            if cause or is_whole:
                yield match._replace(cause=cause)


def _matches(policy: Policy, views: StackView) -> Iterator[Match]:
    if not applies(policy, views):
        return
    settled: set[tuple[BlockView, Instance]] = set()
    for variant in policy.variants:
        for view in variant.selected(views):
            body = variant.body
            about_itself = body.at.needs <= {SELECTED, CURRENT}
            if view.instance is None or (about_itself and (view, view.instance) in settled):
                continue
            for bindings in islice(variant.bindings(view), 1 if about_itself else None):
                for item in as_list(body.at.run(view.value, bindings)):
                    reported = item.data.instance if isinstance(item.data, BlockView) else None
                    if reported and (view, reported) not in settled:
                        settled.add((view, reported))
                        yield Match(policy, body, bindings, view.instance, reported)
