"""The output of `destroylint explain --log`."""

from __future__ import annotations

from collections import Counter

from destroylint.report.diagnostic import evidence, fix_text, narrowed, remark
from destroylint.report.escaping import printable, to_json
from destroylint.report.json import SCHEMA_VERSION, finding_keys, position_keys, problem_keys
from destroylint.report.snippet import Gutter
from destroylint.report.terminal import Screen, join_blocks
from destroylint.report.text import problem_lines
from destroylint.report.wording import count, listing
from destroylint.results.failures import Explanation, Failure, Verdict

_HANGING = 2
_RULES_LISTED = 4
_TOTALS: dict[Verdict, str] = {
    "explained": "explained",
    "possible": "with a possible cause",
    "known": "known but with no cause in the code",
    "unknown": "unknown",
}


def render_json(explanation: Explanation) -> str:
    return to_json(
        {
            "schema_version": SCHEMA_VERSION,
            "failures": [_failure_keys(each) for each in explanation.failures],
            "problems": [problem_keys(each) for each in explanation.problems],
        }
    )


def _failure_keys(failure: Failure) -> dict[str, object]:
    nowhere = dict.fromkeys(("file", "line", "column"))
    return {
        "verdict": failure.verdict,
        "error": failure.error,
        "log_line": failure.log_line,
        "cut_off": failure.is_cut_off,
        "root": failure.root,
        "address": failure.address,
        "instances": failure.instances,
        **(position_keys(failure.location) if failure.location else nowhere),
        "rules": [rule.id for rule in failure.rules],
        "cause": finding_keys(failure.finding) if failure.finding else None,
        "recovery": failure.recovery or None,
        "prevention": _prevention(failure) or None,
    }


def render_text(explanation: Explanation, *, colour: bool, width: int) -> str:
    screen = Screen(colour, width)
    return join_blocks(
        [
            problem_lines(explanation.problems, "warning", screen),
            *(_failure(each, screen) for each in explanation.failures),
            problem_lines(explanation.problems, "error", screen),
            _closing(explanation, screen),
        ]
    )


def _failure(failure: Failure, screen: Screen) -> list[str]:
    finding = failure.finding
    if finding:
        gutter, places = evidence(finding, screen)
    else:
        gutter = Gutter.fitting(screen, [failure.location] if failure.location else [])
        places = (
            gutter.snippet(narrowed(failure.location), "failed", mark="^", style="error") if failure.location else []
        )
    lines = [*_headline(failure, screen), *places]
    remarks = [*_diagnosis(failure), ("now:", failure.recovery), ("prevent:", _prevention(failure))]
    return lines + [line for heading, prose in remarks if prose for line in remark(gutter, heading, prose)]


def _headline(failure: Failure, screen: Screen) -> list[str]:
    title = f"error[{failure.rules[0].id}]" if failure.verdict == "explained" else "error"
    times = f", {failure.instances:,} times" if failure.instances > 1 else ""
    about = f"{failure.address}: " if failure.address else ""
    first, *rest = screen.wrap(f"{title}: {about}{failure.error} (log line {failure.log_line}{times})", _HANGING)
    opening = screen.paint(first[: len(title)], "error") + screen.paint(first[len(title) :], "bold")
    return [opening, *(" " * _HANGING + screen.paint(line, "bold") for line in rest)]


def _diagnosis(failure: Failure) -> list[tuple[str, str]]:
    finding = failure.finding
    if finding and failure.verdict == "explained":
        return [("cause:", finding.message)]
    if finding:
        return [(f"may be {finding.rule}:", finding.message)]
    if failure.root is None:
        unseen = " The root that printed it is not in this folder."
    else:
        unseen = " The resource is not in this root's code." if failure.address and not failure.location else ""
    if not failure.rules:
        what = "why this delete hangs" if failure.is_cut_off else "this error"
        return [("", f"No rule knows {what}.{unseen}")]
    rules, more = failure.rules[:_RULES_LISTED], len(failure.rules) - _RULES_LISTED
    opening = "The error is known." if unseen else "The error is known, but the code shows no cause."
    hint = unseen or " What was applied may differ from the code, or the cause lies outside it."
    return [
        ("", opening + hint),
        *((f"see {rule.id}:", f"{rule.summary}.") for rule in rules),
        ("", f"And {count(more, 'more rule')}, which --format json lists." if more > 0 else ""),
    ]


def _prevention(failure: Failure) -> str:
    if failure.finding:
        # Where the cause is another block, "this resource" would be taken for the one that failed.
        return fix_text(failure.finding, keeps_name=failure.address != failure.finding.address)
    return " ".join(failure.rules[0].remedy.split()) if len(failure.rules) == 1 else ""


def _closing(explanation: Explanation, screen: Screen) -> list[str]:
    failures = explanation.failures
    if not failures and any(each.file == explanation.log for each in explanation.problems):
        return []
    if not failures:
        return screen.wrap(
            f"No error and no unfinished delete in {explanation.log}. Terraform writes errors to standard error, so "
            "a log needs 2>&1."
        )
    totals = Counter(each.verdict for each in failures)
    parts = [f"{totals[verdict]:,} {words}" for verdict, words in _TOTALS.items() if verdict in totals]
    verdict = f"{count(len(failures), 'error')} in {explanation.log}: {listing(parts, len(parts))}."
    rule = next((each.rules[0].id for each in failures if each.rules), None)
    more = [f"More: destroylint explain {printable(rule)}"] if rule else []
    return [*(screen.paint(line, "bold") for line in screen.wrap(verdict)), *more]
