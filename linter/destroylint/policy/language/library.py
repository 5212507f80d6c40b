"""What policies share: roles (kinds of block), facts (what is true of a block), functions and tables."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import builtin_policies
from destroylint.files.yaml_file import Entry, FileError
from destroylint.hcl.values import NULL, Value
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.names import Names, base_names
from destroylint.policy.language.released import RESERVED_FUNCTIONS
from destroylint.policy.language.selectors import SELECTOR_KEYS, Selector, combine, compile_conditions, parse_selector
from destroylint.policy.language.tables import Table
from destroylint.policy.model.logic import Verdict, any_of, gap
from destroylint.policy.model.query import CURRENT, Bindings, Query, bound_name
from destroylint.policy.model.reads import CODE, Reads, joined
from destroylint.policy.model.shapes import Shape, shape_of
from destroylint.policy.model.views import BlockView, StackView
from destroylint.policy.model.wanted import undecided
from destroylint.results.errors import did_you_mean
from destroylint.stack.module import Declaration

SECTIONS = ("roles", "facts", "functions", "tables")


class Fact(NamedTuple):
    cases: list[tuple[Selector, Query]]

    def about(self, view: BlockView) -> Value:
        """The first case that matches gives the value: with several rows, a list of the value for each."""
        bindings = Bindings(view.views, {})
        for selector, value in self.cases:
            verdict = selector.test(view, bindings)
            if verdict is None:
                return undecided(*selector.open_conditions(view, bindings))
            if verdict and selector.table:
                rows = ((value.run(view.value, row), holds) for row, holds in selector.rows(view, bindings))
                values = [each if holds else gap(each) for each, holds in rows if holds is not False]
                return values[0] if len(values) == 1 else Value(values)
            if verdict:
                return value.run(view.value, bindings)
        return NULL


class Library:
    """A later file adds members to a role, puts its cases of a fact first, replaces a function, and adds rows."""

    def __init__(self) -> None:
        self._entries: dict[str, dict[str, list[Entry]]] = {section: {} for section in SECTIONS}
        self._roles: dict[str, list[Selector]] = {}
        self._facts: dict[str, Fact] = {}
        self._functions: dict[tuple[str, Path], tuple[list[str], Query]] = {}
        self._compiling: set[tuple[str, str, Path | None]] = set()
        self._aliases: dict[str, str] = {}  # the old names of roles
        self.tables: dict[str, Table] = {}
        self.warnings: dict[str, FileError] = {}  # by their text, as a variant compiles its policy's keys again
        self.common_names = base_names(self)

    def add(self, document: Entry) -> None:
        for section, entries in document.mapping(optional=SECTIONS).items():
            for key, entry in entries.pairs():
                name = key.text()
                if section == "functions" and name in RESERVED_FUNCTIONS:
                    raise key.error(f"{name}() is built in; choose another name")
                if section == "tables":
                    self.add_table(name, entry)
                    continue
                definitions = self._entries[section].setdefault(name, [])
                definitions.insert(0, entry)
                for field, alias in entry.pairs() if section == "roles" else ():
                    if field.text() == "alias":  # both names share one list, so a user can add to either
                        self._entries[section][alias.text()] = definitions
                        self._aliases[alias.text()] = name

    def add_table(self, name: str, definition: Entry) -> None:
        self.tables.setdefault(name, Table(name)).add(definition)

    def names(self, section: str) -> Collection[str]:
        return self.tables.keys() if section == "tables" else self._entries[section].keys()

    def summary(self, section: str, name: str) -> str:
        if section == "tables":
            return self.tables[name].summary
        if section == "roles" and name in self._aliases:
            return f"Another name for `{self._aliases[name]}`"
        texts = (
            value for entry in self._entries[section][name] for key, value in entry.pairs() if key.text() == "summary"
        )
        return next((text.text() for text in texts), "")

    def warn(self, entry: Entry, reason: str) -> None:
        warning = entry.error(reason)
        self.warnings.setdefault(str(warning), warning)

    def has_role(self, view: BlockView, role: str) -> Verdict:
        bindings = Bindings(view.views, {})
        return any_of(member.test(view, bindings) for member in self.role(role))

    def members(self, role: str, views: StackView) -> set[Declaration]:
        return set().union(*(member.range.declarations(views) for member in self.role(role)))

    def fact_about(self, view: BlockView, fact: str) -> Value:
        return self.fact(fact).about(view)

    def rows(self, table: str, block_type: str) -> list[Value]:
        return self.tables[table].rows(block_type)

    def row_shape(self, table: str, used_at: Entry) -> Shape:
        self.require("tables", table, used_at)
        return shape_of(f"a row of {table}", self.tables[table].columns)

    def followed(self, reads: Reads) -> Reads:
        """With what its roles and facts read. Of `required`, only CODE is left."""
        seen: set[str] = set()
        whole = reads
        while pending := whole.fields - seen:
            seen |= pending
            whole = joined([whole, *(each for name in pending for each in self._reads_behind(name))])
        return joined([whole], [CODE] if self._needs_code(reads.required) else [])

    def _reads_behind(self, field: str) -> list[Reads]:
        section, _, name = field.partition(".")
        if section not in ("roles", "facts") or name not in self._entries[section]:
            return []
        if section == "roles":
            return [member.reads for member in self.role(name)]
        return [part.reads for case in self.fact(name).cases for part in case]

    def _needs_code(self, required: frozenset[str], asked: frozenset[str] = frozenset()) -> bool:
        alternatives = (name.split(".")[1:] for name in required - asked if name.startswith("roles."))
        return CODE in required or any(
            all(self._needs_code(each.reads.required, asked | required) for role in roles for each in self.role(role))
            for roles in alternatives
        )

    def require(self, section: str, name: str, used_at: Entry) -> None:
        if name not in self.names(section):
            raise used_at.error(f"there is no {section[:-1]} '{name}'.{did_you_mean(name, self.names(section))}")

    def role(self, name: str) -> list[Selector]:
        if name not in self._roles:
            entries = self._entries["roles"][name]
            with self._once("roles", name, entries[0]):
                lists = (
                    entry.mapping(required=["members"], optional=["summary", "alias"])["members"] for entry in entries
                )
                members = [parse_selector(item, self.common_names) for listed in lists for item in listed.items()]
                for inner in (role for member in members for role in member.range.roles):
                    self.role(inner)
            self._roles[name] = members
        return self._roles[name]

    def fact(self, name: str) -> Fact:
        if name not in self._facts:
            cases = []
            for entry in self._entries["facts"][name]:
                for case in entry.mapping(required=["cases"], optional=["summary"])["cases"].items():
                    fields = case.mapping(required=["value"], optional=SELECTOR_KEYS)
                    selector = Selector(fields, self.common_names)
                    names = self.common_names.with_row(selector.table) if selector.table else self.common_names
                    cases.append((selector, _value(fields["value"], names)))
            self._facts[name] = Fact(cases)
        return self._facts[name]

    def function(self, name: str, used_at: Entry) -> tuple[list[str], Query]:
        entry = self._definition(name, used_at.path)
        if (name, entry.path) not in self._functions:
            with self._once("functions", name, used_at, entry.path):
                fields = entry.mapping(["parameters", "value"], ["summary", "final"])
                names, parameters = self.common_names, []
                for each in fields["parameters"].items():
                    parameters.append(parameter := names.new_name(each))
                    names = names.with_value(
                        parameter, bound_name(parameter, reads=Reads(required=frozenset([parameter])))
                    )
                body = _value(fields["value"], names)
                if CURRENT in body.needs:
                    raise fields["value"].error("a function sees only its parameters, so start from one of them")
            self._functions[name, entry.path] = parameters, body
        return self._functions[name, entry.path]

    def _definition(self, name: str, caller: Path) -> Entry:
        """The latest. Built-in files keep a `final` one, whose name a user may have had before we did."""
        *later, first = self._entries["functions"][name]
        if later and not (caller.is_relative_to(builtin_policies()) and self.is_final(name)):
            return later[0]
        return first

    def is_final(self, function: str) -> bool:
        return any(
            key.text() == "final" and value.flag() for key, value in self._entries["functions"][function][-1].pairs()
        )

    def validate(self) -> None:
        """Compiles all that would otherwise be compiled on first use."""
        selectors = [member for name in self.names("roles") for member in self.role(name)]
        selectors += (selector for name in self.names("facts") for selector, _ in self.fact(name).cases)
        for selector in selectors:
            selector.validate()
        for name, entries in self._entries["functions"].items():
            self.function(name, entries[0])
        for table in self.tables.values():
            table.validate()

    @contextmanager
    def _once(self, section: str, name: str, entry: Entry, file: Path | None = None) -> Iterator[None]:
        if (section, name, file) in self._compiling:
            raise entry.error(f"the {section[:-1]} '{name}' is defined in terms of itself")
        self._compiling.add((section, name, file))
        try:
            yield
        finally:
            self._compiling.discard((section, name, file))


def _value(entry: Entry, names: Names) -> Query:
    if entry.is_mapping:
        return combine("all", compile_conditions(entry, names))
    return compile_expression(entry, names)
