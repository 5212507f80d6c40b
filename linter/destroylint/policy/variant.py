"""One way for a policy to hold: the policy's own keys with those of one variant on top."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from destroylint.hcl.values import Value
from destroylint.policy.conditions import combine, compile_conditions
from destroylint.policy.expressions import compile_expression
from destroylint.policy.fixes import DeclaredFix
from destroylint.policy.logic import gap, truth
from destroylint.policy.query import CURRENT, Frame, Query, Vocabulary, bound_name
from destroylint.policy.selectors import Selector, parse_selector, party_name
from destroylint.policy.subject import Subject
from destroylint.policy.subjects import Subjects
from destroylint.policy.templates import Template
from destroylint.results import SEVERITIES, Severity
from destroylint.yaml_file import Entry

SUBJECT = "resource"
# A variant adds to the first six, and replaces the rest.
VARIANT_KEYS = (
    *("match", "let", "with", "collect", "when", "unless"),
    *("severity", "ephemeral", "at", "cause", "label", "message", "related", "fix"),
)


class Variant:
    def __init__(self, shared_match: Selector | None, layers: list[dict[str, Entry]], vocabulary: Vocabulary) -> None:
        self._layers = layers
        self._vocabulary = vocabulary
        self._matches = [shared_match] if shared_match else []
        self._matches += (parse_selector(own["match"], vocabulary, SUBJECT) for own in layers[1:] if "match" in own)

    @cached_property
    def _parties(self) -> list[Selector]:
        """Good only for their types, which can rule the variant out before anything is compiled or evaluated."""
        pairs = (pair for layer in self._layers if "with" in layer for pair in layer["with"].pairs())
        return [parse_selector(entry, self._vocabulary) for _, entry in pairs]

    @cached_property
    def body(self) -> Body:
        return Body(self._layers, self._vocabulary.with_party(SUBJECT))

    def subjects(self, subjects: Subjects) -> Iterator[Subject]:
        """The blocks that `match` certainly selects."""
        frame = Frame(subjects, {})
        first, *rest = self._matches
        if all(each.declarations(subjects) for each in self._matches) and all(
            party.declarations(subjects) for party in self._parties
        ):
            for subject, verdict in first.find(frame):
                if verdict and all(selector.test(subject, frame) for selector in rest):
                    yield subject

    def selects(self, subject: Subject) -> bool:
        return all(selector.test(subject, Frame(subject.subjects, {})) for selector in self._matches)

    def validate(self) -> None:
        for selector in (*self._matches, *self.body.parties.values()):
            selector.validate()
        for template in self.body.templates:
            template.validate()


class Body:
    """All of a variant but `match`. A name can be used below the place where it is defined."""

    def __init__(self, layers: list[dict[str, Entry]], vocabulary: Vocabulary) -> None:
        self.parties: dict[str, Selector] = {}
        self._vocabulary = vocabulary
        self._define(layers)
        vocabulary = self._vocabulary

        def conditions(key: str) -> list[Query]:
            return [query for layer in layers if key in layer for query in compile_conditions(layer[key], vocabulary)]

        self._conditions = [conjunct for query in conditions("when") for conjunct in query.conjuncts]
        self._conditions += (combine("none", [query]) for query in conditions("unless"))
        own = {key: entry for layer in layers for key, entry in layer.items()}
        self.severity: Severity = own["severity"].choice(SEVERITIES)
        self.ephemeral_severity: Severity | None = own["ephemeral"].choice(SEVERITIES) if "ephemeral" in own else None
        self.at = compile_expression(own["at"], vocabulary) if "at" in own else bound_name(SUBJECT)
        self.cause = compile_expression(own["cause"], vocabulary) if "cause" in own else None
        self.label = Template(own["label"], vocabulary) if "label" in own else None
        self.message = Template(own.get("message") or own["summary"], vocabulary)
        described = own.get("fix") or own.get("remedy")
        self.fix = DeclaredFix(described, vocabulary) if described else None
        self.related: list[tuple[Query, Template | str]] = [(bound_name(n), n.replace("_", " ")) for n in self.parties]
        if "related" in own:
            pairs = own["related"].pairs()
            self.related = [(compile_expression(key, vocabulary), Template(text, vocabulary)) for key, text in pairs]

    @property
    def templates(self) -> list[Template]:
        texts = [
            self.label,
            self.message,
            *(text for _, text in self.related),
            *(self.fix.templates if self.fix else ()),
        ]
        return [text for text in texts if isinstance(text, Template)]

    def _define(self, layers: list[dict[str, Entry]]) -> None:
        """In the order of the file, except that a variant's `let` comes first, so that the policy's keys can use it."""
        sections = [
            (key, entry) for layer in layers for key, entry in layer.items() if key in ("let", "with", "collect")
        ]
        first_of_variant = next((key for key in layers[-1] if key in ("let", "with", "collect")), None)
        if len(layers) > 1 and first_of_variant == "let":
            sections.sort(key=lambda section: section[1] is not layers[-1]["let"])
        for section, entries in sections:
            for key, entry in entries.pairs():
                name = party_name(key, self._vocabulary)
                if section == "with":
                    self.parties[name] = parse_selector(entry, self._vocabulary, name)
                    self._vocabulary = self._vocabulary.with_party(name)
                    continue
                query = _let(entry, self._vocabulary) if section == "let" else _collect(entry, self._vocabulary)
                self._vocabulary = self._vocabulary.with_value(name, _remembered(query))

    def bindings(self, subject: Subject) -> Iterator[Frame]:
        """Each choice of parties for which the variant certainly holds."""
        return self._extend(Frame(subject.subjects, {SUBJECT: subject.value}), 0)

    def _extend(self, frame: Frame, depth: int) -> Iterator[Frame]:
        subject = frame.names[SUBJECT]
        if not all(truth(condition.run(subject, frame)) for condition in self._stages[depth]):
            return
        if depth == len(self.parties):
            yield frame
            return
        name, selector = list(self.parties.items())[depth]
        for party, verdict in selector.find(frame):
            if verdict:
                yield from self._extend(frame.bind(name, party.value), depth + 1)

    @cached_property
    def _stages(self) -> list[list[Query]]:
        """Each condition is tested as soon as the parties that it reads are bound."""
        stages: list[list[Query]] = [[] for _ in range(len(self.parties) + 1)]
        for condition in self._conditions:
            stages[max((n for n, name in enumerate(self.parties, 1) if name in condition.needs), default=0)].append(
                condition
            )
        return stages


def _let(entry: Entry, vocabulary: Vocabulary) -> Query:
    query = compile_expression(entry, vocabulary)
    if CURRENT not in query.needs:
        return query
    return Query(lambda _, frame: query.run(frame.names[SUBJECT], frame), query.needs - {CURRENT} | {SUBJECT})


def _collect(entry: Entry, vocabulary: Vocabulary) -> Query:
    selector = parse_selector(entry, vocabulary)

    def run(_: Value, frame: Frame) -> Value:
        return Value([subject.value if verdict else gap(subject.value) for subject, verdict in selector.find(frame)])

    return Query(run, selector.needs)


def _remembered(query: Query) -> Query:
    needs = sorted(query.needs)

    def run(current: Value, frame: Frame) -> Value:
        memo, key = frame.subjects.memo, (query, *(frame.names[name] for name in needs))
        if key not in memo:
            memo[key] = query.run(current, frame)
        value: Value = memo[key]
        return value

    return Query(run, query.needs)
