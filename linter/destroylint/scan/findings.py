"""Detections to findings: merged, placed in the user's own files, and put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from destroylint.hcl.source import Span
from destroylint.hcl.values import SENSITIVE, Omitted, Value
from destroylint.paths import display_path
from destroylint.policy.engine import Detection
from destroylint.policy.fixes import AddDependency, Change
from destroylint.policy.logic import Gap, as_list
from destroylint.policy.subject import Subject
from destroylint.results import SEVERITIES, Finding, Fix, Related
from destroylint.scan.locations import Locator
from destroylint.stack.placement import place_edge

_RELATED_OF_ONE_KIND = 3


def merge(detections: Iterable[Detection]) -> list[list[Detection]]:
    """One group for each rule and address, with its most severe detection first."""
    groups: dict[tuple[str, str], list[Detection]] = {}
    for detection in detections:
        groups.setdefault((detection.policy.id, detection.reported.declaration.user_address), []).append(detection)
    return [sorted(group, key=lambda each: -SEVERITIES.index(each.severity)) for group in groups.values()]


def changes_of(detection: Detection) -> list[Change]:
    return detection.body.fix.changes(detection.frame) if detection.body.fix else []


def position(detection: Detection) -> Span:
    """The line that the user would change: where the cause is written, or where the missing edge belongs."""
    declaration = detection.reported.declaration
    if detection.body.cause:
        causes = detection.evaluate(detection.body.cause)
        spans = map(_own_span, [*as_list(causes)[:1], causes])
        return next(filter(None, spans), declaration.user_span)
    for change in changes_of(detection):
        if isinstance(change, AddDependency) and change.first.declaration is declaration:
            place = place_edge(declaration, change.then.declaration)
            return place.holder.header if place else declaration.user_span
    return declaration.user_span


def to_finding(detection: Detection, fix: Fix, locator: Locator) -> Finding:
    body, frame = detection.body, detection.frame
    span = position(detection)
    edges = (change for change in changes_of(detection) if isinstance(change, AddDependency))
    return Finding(
        rule=detection.policy.id,
        kind=detection.policy.rule.kind,
        severity=detection.severity,
        root=display_path(frame.subjects.stack.directory),
        address=detection.reported.declaration.user_address,
        location=locator.locate(span),
        message=body.message.render(frame),
        fix=fix,
        label=body.label.render(frame) if body.label else "",
        related=tuple(Related(locator.locate(at), text, address) for at, text, address in _related(detection, span)),
        missing_edges=tuple(dict.fromkeys((e.first.declaration.address, e.then.declaration.address) for e in edges)),
    )


def _own_span(value: Value) -> Span | None:
    if isinstance(value.data, Subject):
        return value.data.instance.declaration.user_span if value.data.instance else None
    span = value.origin.call if isinstance(value.origin, Omitted) else value.origin
    return None if span is None or span.file.foreign or SENSITIVE in value.marks else span


def _related(detection: Detection, primary: Span) -> Iterator[tuple[Span, str, str]]:
    declaration = detection.reported.declaration
    address, block = declaration.user_address, declaration.user_block
    seen = {primary, block.header}
    if not (primary.file is block.span.file and block.span.start <= primary.start < block.span.end):
        yield block.header, f"{address} is declared here", address
    for query, words in detection.body.related:
        value = detection.evaluate(query)
        items = (item for item in as_list(value) if not isinstance(item.data, Gap))
        fresh = ((span, item) for item in items if (span := _own_span(item)) and span not in seen)
        for span, item in islice(fresh, _RELATED_OF_ONE_KIND):
            seen.add(span)
            other = item.data.instance if isinstance(item.data, Subject) else None
            text = words if isinstance(words, str) else words.render(detection.frame)
            yield span, text, other.declaration.user_address if other else address
