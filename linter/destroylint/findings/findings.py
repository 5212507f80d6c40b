"""Matches to findings: merged, placed in the user's own files, and put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from destroylint.files.paths import display_path
from destroylint.findings.changes import label_of, with_reason
from destroylint.findings.locations import Locator
from destroylint.findings.severity import lifetime_reason, own_severity, severity
from destroylint.hcl.source import Span
from destroylint.hcl.values import SENSITIVE, Omitted, Value
from destroylint.policy.engine import Match
from destroylint.policy.model.logic import Gap, as_list
from destroylint.policy.model.views import BlockView
from destroylint.results.check import SEVERITIES, Finding, Fix, Related
from destroylint.settings.root import RootSettings
from destroylint.stack.changes import DESTROYING
from destroylint.stack.placement import place_edge

_RELATED_OF_ONE_KIND = 3


def merge(matches: Iterable[Match]) -> list[list[Match]]:
    """One group for each rule and address, with its most severe match first."""
    groups: dict[tuple[str, str], list[Match]] = {}
    for match in matches:
        groups.setdefault((match.policy.id, match.reported.declaration.user_address), []).append(match)
    return [sorted(group, key=lambda each: -SEVERITIES.index(own_severity(each))) for group in groups.values()]


def position(match: Match) -> Span:
    """The line that the user would change. For what a change causes, that is the edit."""
    change = match.change
    if change and change.is_from_base:
        is_own = match.body.cause and not change.does((*DESTROYING, "forget"))
        return match.bindings.views.today(_written_cause(match) if is_own else change.cause, True) or _written_cause(
            match
        )
    return change.cause if change and change.cause and match.policy.is_about_changes else _written_cause(match)


def _written_cause(match: Match) -> Span:
    """Where the cause is written, or where the missing edge belongs."""
    declaration = match.reported.declaration
    if match.body.cause:
        causes = match.evaluate(match.body.cause)
        spans = map(_own_span, [*as_list(causes)[:1], causes])
        return next(filter(None, spans), declaration.user_span)
    for first, then in match.missing_order:
        if first.declaration is declaration:
            place = place_edge(declaration, then.declaration)
            return place.holder.header if place else declaration.user_span
    return declaration.user_span


def to_finding(group: Sequence[Match], fix: Fix, locator: Locator, settings: RootSettings) -> Finding:
    match = group[0]
    body, bindings = match.body, match.bindings
    span = position(match)
    location = locator.locate(span)  # of an empty span where a block stood, the line is about something else
    edges, reason = match.missing_order, lifetime_reason(match, settings)
    return Finding(
        rule=match.policy.id,
        kind=match.policy.rule.kind,
        severity=severity(match, settings),
        root=display_path(bindings.views.stack.directory),
        address=match.reported.declaration.user_address,
        location=location if span.end > span.start or not match.cause else replace(location, source=""),
        message=" ".join(filter(None, (with_reason(body.message.render(bindings), group), reason))),
        severity_reason=reason,
        fix=fix,
        label=label_of(match),
        related=tuple(Related(locator.locate(at), text, address) for at, text, address in _related(match, span)),
        missing_edges=tuple(dict.fromkeys((e.first.declaration.address, e.then.declaration.address) for e in edges)),
        environments=(settings.environment,) if settings.environment else (),
        action=match.action,
    )


def _own_span(value: Value) -> Span | None:
    if isinstance(value.data, BlockView):
        return value.data.instance.declaration.user_span if value.data.instance else None
    span = value.origin.call if isinstance(value.origin, Omitted) else value.origin
    return None if span is None or span.file.third_party or SENSITIVE in value.marks else span


def _related(match: Match, primary: Span) -> Iterator[tuple[Span, str, str]]:
    declaration = match.reported.declaration
    address, block = declaration.user_address, declaration.user_block
    today, change = match.bindings.views.today, match.change
    code = change.code.declaration if change and change.is_from_base and change.code else None
    block = code.user_block if code else block
    seen = {primary, block.header}
    is_inside = primary.file is block.span.file and block.span.start <= primary.start < block.span.end
    if not is_inside and (code or not (change and change.is_from_base)):
        yield block.header, f"{code.user_address if code else address} is declared here", address
    refusal = (
        [(match.body.cause, match.body.label)] if match.is_refusal and code and change and change.is_from_base else []
    )
    for query, words in (*((q, w) for q, w in refusal if q and w), *match.body.related):
        value = match.evaluate(query)
        items = (item for item in as_list(value) if not isinstance(item.data, Gap))
        fresh = ((span, item) for item in items if (span := today(_own_span(item), False)) and span not in seen)
        for span, item in islice(fresh, _RELATED_OF_ONE_KIND):
            seen.add(span)
            other = item.data.instance if isinstance(item.data, BlockView) else None
            text = words if isinstance(words, str) else words.render(match.bindings)
            yield span, text, other.declaration.user_address if other else address
