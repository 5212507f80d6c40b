"""A log and a root to what is said of each error."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from destroylint.failures.causes import Cause, Causes
from destroylint.failures.incidents import Incident, incidents_of, is_about_a_create
from destroylint.failures.knowledge import Knowledge
from destroylint.failures.lines import name_of, numbered_lines, read_bytes
from destroylint.failures.log import MOST_ERRORS, Log, Run
from destroylint.failures.scene import Scene, Subject, type_in
from destroylint.files.paths import display_path
from destroylint.findings.secrets.spelling import without_credentials
from destroylint.hcl.limits import RootWork
from destroylint.lint.outcome import outcome_of
from destroylint.policy.engine import Match
from destroylint.policy.policy import Policy
from destroylint.project.project import Project
from destroylint.results.check import Finding, Problem
from destroylint.results.errors import UsageError
from destroylint.results.failures import Explanation, Failure
from destroylint.stack.addresses import without_keys

_LONGEST_QUOTE = 240
# What may be a value: in quotes or brackets, after an equals sign, or a long word with a digit or a slash. A quoted
# command can hold more single quotes, so those reach to the last.
_VALUES = re.compile(
    r"""(?<!\w)(?:"(?:[^"\\]|\\.)*"?|'.*'|'.*)|(?<= )\([^)]*\)?|(?<==)\S+|(?=[^\s,]*[\d/+])[^\s,]{7,}[^\s,:]"""
)
_TRANSPORT = re.compile(r"operation error [\w -]+: \w+, |https response error StatusCode: \d+, |\w+ID: [^\s,]*, ")


def explain_log(project: Project, path: Path | None, directory: Path) -> Explanation:
    """None is standard input. Raises UsageError if there is no log or no root."""
    log = Log(numbered_lines(read_bytes(path)))
    knowledge = Knowledge(project.catalogue)
    places = {unit: _directory_of(project, directory, unit, len(log.runs.keys() - {""})) for unit in log.runs}
    if not any(places.values()) and not project.holds_terraform(directory):
        raise UsageError(f"{display_path(directory)} holds no Terraform files; name the root that the log is from")
    failures: list[Failure] = []
    problems = list(project.problems)
    for unit, run in log.runs.items():
        if incidents := incidents_of(run):
            with RootWork():
                explainer = _Explainer(project, knowledge, places[unit], run, incidents)
                failures += explainer.failures()
                problems += explainer.problems
    if log.is_cut:
        problems.append(Problem("warning", name_of(path), None, f"only its first {MOST_ERRORS:,} errors were read"))
    if log.broken_event:
        reason = "this error was not read. Give the log as `-json` writes it, with one whole object on each line"
        problems.append(Problem("warning" if failures else "error", name_of(path), log.broken_event, reason))
    failures.sort(key=lambda each: each.log_line)
    return Explanation(name_of(path), tuple(failures), tuple(dict.fromkeys(problems)))


def _directory_of(project: Project, named: Path, unit: str, units: int) -> Path | None:
    """A unit is a folder below the one that the user named, or that folder. A log cannot lead anywhere else."""
    tag = Path(unit.replace("\\", "/").replace("\0", ""))
    below = project.files.resolve(named / tag)
    if below.is_relative_to(named) and project.holds_terraform(below):
        return below
    is_this = not unit or units == 1 or named.parts[-len(tag.parts) :] == tag.parts
    return named if is_this and project.holds_terraform(named) else None


class _Explainer:
    """For the incidents of one root. Without its directory, only the words of an error are judged."""

    def __init__(
        self, project: Project, knowledge: Knowledge, directory: Path | None, run: Run, incidents: Sequence[Incident]
    ) -> None:
        self._knowledge, self._run, self._incidents = knowledge, run, incidents
        self._root = display_path(directory) if directory else None
        root = project.single_root(directory) if directory else None
        self._scene = Scene(project, root, knowledge.policies, run.actions) if root else None
        self.problems: list[Problem] = self._scene.problems if self._scene else []
        self._findings: dict[tuple[Policy, str], Finding | None] = {}

    def failures(self) -> Iterator[Failure]:
        """The same error of several instances is one."""
        folded: dict[object, tuple[Failure, set[object]]] = {}
        for incident in self._incidents:
            failure = self._failure(incident)
            rules, finding = tuple(rule.id for rule in failure.rules), failure.finding
            words = "" if failure.is_cut_off or (rules and failure.address) else failure.error
            key = failure.address, failure.verdict, rules, finding and finding.address, words
            instance = incident.addresses[0] if len(incident.addresses) == 1 else incident.error.line
            folded.setdefault(key, (failure, set()))[1].add(instance)
        return (replace(failure, instances=len(instances)) for failure, instances in folded.values())

    def _failure(self, incident: Incident) -> Failure:
        quote = f"Still destroying after {incident.waited}" if incident.waited else self._quote(incident.error.summary)
        failure = Failure("unknown", quote, incident.error.line, self._root, is_cut_off=bool(incident.waited))
        if is_about_a_create(incident, self._run):
            return self._about(failure, self._only_subject(incident))
        causes = self._causes(incident)
        best = max(causes, key=lambda each: each.rank, default=None)
        if best and (finding := self._finding(best)):
            # Of several that are as close, the log does not tell which it was.
            rivals = {each.match.reported.declaration.user_address for each in causes if each.rank == best.rank}
            is_alone = len(rivals) == 1 or (best.subject is not None and len(_blocks(incident)) == 1)
            is_sure = best.is_sure and is_alone
            subject = best.subject if is_sure else self._only_subject(incident)
            failure = self._about(failure, subject)
            if is_sure and subject is None:
                failure = replace(failure, address=finding.address)
            return replace(
                failure,
                verdict="explained" if is_sure else "possible",
                finding=finding,
                rules=(best.match.policy.rule,),
                recovery=best.fit.recovery,
            )
        subject = self._only_subject(incident)
        return self._by_words(self._about(failure, subject), incident, subject)

    def _causes(self, incident: Incident) -> list[Cause]:
        if self._scene is None:
            return []
        found = list(self._as_run.of(incident))
        actions = [self._run.actions.get(address) for address in incident.addresses]
        # What the plan deletes for good is not replaced, so the rules about a replacement are left out.
        if not any(each.is_sure for each in found) and set(actions) != {"delete"}:
            found += filter(self._still_holds, self._as_written.of(incident))
        return found

    def _still_holds(self, cause: Cause) -> bool:
        """What the log shows deleted for good holds nothing in use. An order is judged by what went first."""
        assert self._scene
        gone = (self._scene.logged(each.address) in self._run.gone for each in cause.other_parties)
        return cause.went_first is not None or not any(gone)

    @cached_property
    def _as_run(self) -> Causes:
        assert self._scene
        return Causes(self._scene, self._scene.as_run, self._knowledge, self._run)

    @cached_property
    def _as_written(self) -> Causes:
        assert self._scene
        return Causes(self._scene, self._scene.as_written, self._knowledge, self._run)

    def _finding(self, cause: Cause) -> Finding | None:
        match: Match = cause.match
        if (key := (match.policy, match.reported.declaration.address)) not in self._findings:
            outcome = outcome_of(cause.evaluated._replace(matches=[match], problems=[]))
            self.problems += outcome.problems
            self._findings[key] = next(map(_as_it_happened, outcome.findings), None)
        return self._findings[key]

    def _only_subject(self, incident: Incident) -> Subject | None:
        if not incident.is_sure or len(_blocks(incident)) != 1:
            return None
        address = incident.addresses[0]
        return self._scene.subject(address) if self._scene else Subject(address, type_in(address))

    def _about(self, failure: Failure, subject: Subject | None) -> Failure:
        if subject is None:
            return failure
        location = self._scene.locator.locate(subject.block.user_span) if self._scene and subject.block else None
        return replace(failure, address=without_keys(subject.address), location=location)

    def _by_words(self, failure: Failure, incident: Incident, subject: Subject | None) -> Failure:
        """A rule counts only if it could be about the resource, as many errors have the same words."""
        text, block_type = incident.error.text.encode(errors="replace"), subject.type if subject else ""
        known = list(self._knowledge.rules_that_know(text, block_type))
        if subject:
            concerns = {policy: self._knowledge.concern(policy, subject.type) for policy, _ in known}
            known = [(policy, fit) for policy, fit in known if 0 < concerns[policy] == max(concerns.values())]
        if self._scene:
            known = [each for each in known if self._scene.has_blocks_for(each[0])] or known
        if not known:
            return failure
        known.sort(key=lambda each: -each[1].strength)
        recoveries = {fit.recovery for _, fit in known}
        return replace(
            failure,
            verdict="known",
            rules=tuple(policy.rule for policy, _ in known),
            recovery=recoveries.pop() if len(recoveries) == 1 else "",
        )

    def _quote(self, summary: str) -> str:
        """As little as tells the error from others, because a log can hold secrets that the code knows nothing of."""
        summary = _start(summary, 4 * _LONGEST_QUOTE)
        summary = self._scene.secrets.prose(summary) if self._scene else without_credentials(summary)
        return _start(_VALUES.sub(_blank, _TRANSPORT.sub("", summary)), _LONGEST_QUOTE)


def _start(text: str, most: int) -> str:
    """Whole words, as the start of a secret would not be recognised."""
    return text if len(text) <= most else f"{text[:most].rpartition(' ')[0]} ..."


def _blank(found: re.Match[str]) -> str:
    text = found[0]
    return text if text == "(sensitive)" else {'"': '"..."', "'": "'...'", "(": "(...)"}.get(text[0], "...")


def _blocks(incident: Incident) -> set[str]:
    return set(map(without_keys, incident.addresses))


def _as_it_happened(finding: Finding) -> Finding:
    """The root's lifetime no longer matters."""
    message = finding.message.removesuffix(finding.severity_reason).strip()
    return replace(finding, severity="error", message=message, severity_reason="")
