"""Policies applied to one stack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from destroylint.hcl.values import Value
from destroylint.paths import display_path
from destroylint.policy.logic import as_list
from destroylint.policy.policy import Policy
from destroylint.policy.query import Frame, PolicyFault, Query
from destroylint.policy.subject import Subject
from destroylint.policy.subjects import Subjects
from destroylint.policy.variant import SUBJECT, Body
from destroylint.results import Problem, Severity
from destroylint.stack.instance import DESTROYING, Instance


class Detection(NamedTuple):
    """A policy holds for one instance. Nothing is rendered yet, as most detections merge into another."""

    policy: Policy
    body: Body
    frame: Frame
    subject: Instance
    reported: Instance  # the block that the finding is about
    unapplied: str = ""  # an argument whose value in the code would end the finding, once it is applied

    @property
    def severity(self) -> Severity:
        destroyed = self.subject.action in DESTROYING or self.reported.action in DESTROYING
        if destroyed and (self.policy.rule.kind == "guard" or self.body.severity == "error"):
            return "error"
        if self.unapplied and self.body.severity == "note":  # the author expects it to be out of the way
            return "warning"
        if self.frame.subjects.ephemeral:
            return self.body.ephemeral_severity or ("error" if self.policy.rule.kind == "guard" else self.body.severity)
        return self.body.severity

    @property
    def editable(self) -> bool:
        """Whether the policy's fix can be made in the code."""
        parties = (value.data.instance for value in self.frame.names.values() if isinstance(value.data, Subject))
        return not self.unapplied and all(each.is_in_code for each in (self.reported, *parties) if each)

    def plan_remedy(self, declared: str) -> str | None:
        """What to do when the policy's own fix is not enough, because a delete reads the state and not the code."""
        if self.unapplied:
            how = "without the change that replaces it" if self.subject.action == "replace" else "then plan again"
            return (
                f"The code already changes {self.unapplied}, but that has not been applied, and the delete uses the "
                f"value in the state. Apply it first, {how}."
            )
        if self.reported.is_deposed:
            return "This is a deposed object, which no change to the code reaches. Prepare or delete it by hand."
        if self.reported.is_undeclared and self.reported.declaration.kind == "resource":
            return f"Its block is gone from the code: put it back, fix it, apply, and only then remove it. {declared}"
        return None

    def evaluate(self, query: Query) -> Value:
        return query.run(self.frame.names[SUBJECT], self.frame)


def detect(policies: Sequence[Policy], subjects: Subjects, problems: list[Problem]) -> list[Detection]:
    """A policy that fails becomes a problem, and the others still run."""
    detections: list[Detection] = []
    for policy in policies:
        try:
            detections += list(_detect(policy, subjects))
        except MemoryError:
            raise
        except Exception as error:
            problems.append(policy_failure(policy, subjects, error))
    superseded = {
        (rule, block) for d in detections for rule in d.policy.supersedes for block in (d.subject, d.reported)
    }
    return [d for d in detections if (d.policy.id, d.reported) not in superseded]


def holds(policy: Policy, subject: Subject) -> bool:
    return any(variant.selects(subject) and any(variant.body.bindings(subject)) for variant in policy.variants)


def policy_failure(policy: Policy, subjects: Subjects, error: Exception) -> Problem:
    # Another exception's text could quote a value.
    reason = str(error) if isinstance(error, PolicyFault) else type(error).__name__
    message = f"the policy {policy.id} failed on {display_path(subjects.stack.directory)}: {reason}"
    return Problem("error", display_path(policy.path), None, message)


def _detect(policy: Policy, subjects: Subjects) -> Iterator[Detection]:
    if policy.match and not policy.match.declarations(subjects):
        return
    settled: set[tuple[Subject, Instance]] = set()
    for variant in policy.variants:
        for subject in variant.subjects(subjects):
            body = variant.body
            about_subject = body.at.needs <= {SUBJECT, "@"}
            if subject.instance is None or (about_subject and (subject, subject.instance) in settled):
                continue
            for frame in islice(body.bindings(subject), 1 if about_subject else None):
                for item in as_list(body.at.run(subject.value, frame)):
                    reported = item.data.instance if isinstance(item.data, Subject) else None
                    if reported and (subject, reported) not in settled:
                        settled.add((subject, reported))
                        yield Detection(policy, body, frame, subject.instance, reported)
