"""What policies share: roles (kinds of block), facts (what is true of a block) and functions."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from destroylint.errors import did_you_mean
from destroylint.hcl.values import NULL, UNKNOWN, Value
from destroylint.policy.conditions import combine, compile_conditions
from destroylint.policy.expressions import compile_expression
from destroylint.policy.functions import FUNCTIONS
from destroylint.policy.logic import Verdict, any_of
from destroylint.policy.query import CURRENT, Frame, Query, Vocabulary, base_vocabulary, bound_name
from destroylint.policy.selectors import SELECTOR_KEYS, Selector, parse_selector, party_name
from destroylint.policy.subject import Subject
from destroylint.policy.subjects import Subjects
from destroylint.stack.module import Declaration
from destroylint.yaml_file import Entry

SECTIONS = ("roles", "facts", "functions")


class Role(NamedTuple):
    members: list[Selector]

    def declarations(self, subjects: Subjects) -> set[Declaration]:
        return set().union(*(member.declarations(subjects) for member in self.members))

    def includes(self, subject: Subject) -> Verdict:
        frame = Frame(subject.subjects, {})
        return any_of(member.test(subject, frame) for member in self.members)


class Fact(NamedTuple):
    cases: list[tuple[Selector, Query]]

    def about(self, subject: Subject) -> Value:
        """The first case that matches gives the value."""
        frame = Frame(subject.subjects, {})
        for selector, value in self.cases:
            verdict = selector.test(subject, frame)
            if verdict is not False:
                return value.run(subject.value, frame) if verdict else UNKNOWN
        return NULL


class Library:
    """A later file adds members to a role, puts its cases of a fact first, and replaces a function."""

    def __init__(self) -> None:
        self._entries: dict[str, dict[str, list[Entry]]] = {section: {} for section in SECTIONS}
        self._roles: dict[str, Role] = {}
        self._facts: dict[str, Fact] = {}
        self._functions: dict[str, tuple[list[str], Query]] = {}
        self._compiling: set[tuple[str, str]] = set()
        self.vocabulary = base_vocabulary(self)

    def add(self, document: Entry) -> None:
        for section, entries in document.mapping(optional=SECTIONS).items():
            for key, entry in entries.pairs():
                if section == "functions" and key.text() in FUNCTIONS:
                    raise key.error(f"{key.text()}() is built in; choose another name")
                self._entries[section].setdefault(key.text(), []).insert(0, entry)

    def names(self, section: str) -> Collection[str]:
        return self._entries[section].keys()

    def entries(self, section: str, name: str) -> list[Entry]:
        """The definitions of a name, the latest first."""
        return self._entries[section][name]

    def summary(self, section: str, name: str) -> str:
        texts = (
            value for entry in self._entries[section][name] for key, value in entry.pairs() if key.text() == "summary"
        )
        return next((text.text() for text in texts), "")

    def require(self, section: str, name: str, used_at: Entry) -> None:
        if name not in self._entries[section]:
            raise used_at.error(f"there is no {section[:-1]} '{name}'.{did_you_mean(name, self._entries[section])}")

    def role(self, name: str) -> Role:
        if name not in self._roles:
            entries = self._entries["roles"][name]
            with self._once("roles", name, entries[0]):
                lists = (entry.mapping(required=["members"], optional=["summary"])["members"] for entry in entries)
                members = [parse_selector(item, self.vocabulary) for listed in lists for item in listed.items()]
                for inner in (role for member in members for role in member.roles):
                    self.role(inner)
            self._roles[name] = Role(members)
        return self._roles[name]

    def fact(self, name: str) -> Fact:
        if name not in self._facts:
            cases = []
            for entry in self._entries["facts"][name]:
                for case in entry.mapping(required=["cases"], optional=["summary"])["cases"].items():
                    fields = case.mapping(required=["value"], optional=SELECTOR_KEYS)
                    cases.append((Selector(fields, self.vocabulary), _value(fields["value"], self.vocabulary)))
            self._facts[name] = Fact(cases)
        return self._facts[name]

    def function(self, name: str, used_at: Entry) -> tuple[list[str], Query]:
        if name not in self._functions:
            with self._once("functions", name, used_at):
                fields = self._entries["functions"][name][0].mapping(["parameters", "value"], ["summary"])
                vocabulary, parameters = self.vocabulary, []
                for entry in fields["parameters"].items():
                    parameters.append(party_name(entry, vocabulary))
                    vocabulary = vocabulary.with_value(parameters[-1], bound_name(parameters[-1]))
                body = _value(fields["value"], vocabulary)
                if CURRENT in body.needs:
                    raise fields["value"].error("a function sees only its parameters, so start from one of them")
            self._functions[name] = parameters, body
        return self._functions[name]

    def validate(self) -> None:
        """Compiles all that would otherwise be compiled on first use."""
        selectors = [member for name in self.names("roles") for member in self.role(name).members]
        selectors += (selector for name in self.names("facts") for selector, _ in self.fact(name).cases)
        for selector in selectors:
            selector.validate()
        for name, entries in self._entries["functions"].items():
            self.function(name, entries[0])

    @contextmanager
    def _once(self, section: str, name: str, entry: Entry) -> Iterator[None]:
        if (section, name) in self._compiling:
            raise entry.error(f"the {section[:-1]} '{name}' is defined in terms of itself")
        self._compiling.add((section, name))
        try:
            yield
        finally:
            self._compiling.discard((section, name))


def _value(entry: Entry, vocabulary: Vocabulary) -> Query:
    if entry.is_mapping:
        return combine("all", compile_conditions(entry, vocabulary))
    return compile_expression(entry, vocabulary)
