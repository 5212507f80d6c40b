"""One policy file: its prose, and its variants."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import get_args

from destroylint.files.yaml_file import Entry, read_yaml
from destroylint.policy.language.library import Library
from destroylint.policy.language.patterns import Pattern, read_patterns
from destroylint.policy.language.ranges import Range
from destroylint.policy.language.selectors import parse_selector
from destroylint.policy.model.query import SELECTED
from destroylint.policy.model.reads import Reads, of_any
from destroylint.policy.variant import VARIANT_KEYS, Variant
from destroylint.results.check import SEVERITIES, Kind, Rule

EVIDENCE = ("reproduced", "source", "reports")
_REQUIRED = ("id", "kind", "severity", "summary")
_PROSE = ("why", "remedy", "versions", "evidence", "sources", "errors", "recovery")
_RIVALS = ("supersedes", "covers", "gives_way_to")
ID_FORM = "an id is lower-case words joined by hyphens, such as team-bucket-not-emptied"


def is_valid_id(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text) is not None


class Policy:
    """Its file is parsed and compiled on first use. `ranges` may be known before that, from the index."""

    def __init__(self, name: str, path: Path, library: Library, ranges: list[list[Range]] | None = None) -> None:
        self.id = name
        self.path = path
        self._library = library
        self._names = library.common_names
        self._ranges = ranges
        self.is_own = False  # the user's, and not built in
        self.others: Mapping[str, Policy] = {}  # its catalogue

    @classmethod
    def parse(cls, document: Entry, library: Library) -> Policy:
        name = _fields(document)["id"]
        if not is_valid_id(name.text()):
            raise name.error(ID_FORM)
        policy = cls(name.text(), document.path, library)
        policy.document, policy.is_own = document, True
        return policy

    @cached_property
    def document(self) -> Entry:
        return read_yaml(self.path, trusted=True)

    @property
    def ranges(self) -> list[list[Range]]:
        """For each variant, what a stack needs to have."""
        if self._ranges is None:
            self._ranges = [variant.ranges for variant in self.variants]
        return self._ranges

    @cached_property
    def is_about_states(self) -> bool:
        return any("state" in each.blocks for variant in self.ranges for each in variant)

    @cached_property
    def is_about_changes(self) -> bool:
        """Whether it can hold only with a plan or a base revision."""
        return all(any(each.actions for each in variant) for variant in self.ranges)

    @cached_property
    def reads(self) -> Reads:
        """Of what decides whether it holds, through `let`, functions, roles and facts."""
        return of_any(self._library.followed(variant.reads) for variant in self.variants)

    @cached_property
    def fields(self) -> dict[str, Entry]:
        return _fields(self.document)

    @cached_property
    def supersedes(self) -> list[str]:
        return self.fields["supersedes"].texts() if "supersedes" in self.fields else []

    @cached_property
    def covers(self) -> list[Policy]:
        names = self.fields["covers"].texts() if "covers" in self.fields else []
        return [self.others[name] for name in names if name in self.others]

    @cached_property
    def gives_way_to(self) -> list[str]:
        return self.fields["gives_way_to"].texts() if "gives_way_to" in self.fields else []

    @cached_property
    def rule(self) -> Rule:
        fields = self.fields
        summary = fields["summary"].text().strip()
        why, remedy, versions = (fields[key].text().strip() if key in fields else "" for key in _PROSE[:3])
        return Rule(
            self.id,
            fields["kind"].choice(get_args(Kind)),
            fields["severity"].choice(SEVERITIES),
            summary,
            "\n\n".join(filter(None, [why or summary, versions and f"Versions: {versions}"])),
            remedy,
            fields["evidence"].choice(EVIDENCE) if "evidence" in fields else "",
            tuple(fields["sources"].texts()) if "sources" in fields else (),
            fields["recovery"].text().strip() if "recovery" in fields else "",
        )

    @cached_property
    def errors(self) -> tuple[Pattern, ...]:
        return tuple(read_patterns(self.fields["errors"])) if "errors" in self.fields else ()

    @cached_property
    def variants(self) -> list[Variant]:
        """In order: the first that holds for a block gives its finding."""
        listed = self.fields["variants"].items() if "variants" in self.fields else []
        layers = [[self.fields, entry.mapping(optional=VARIANT_KEYS)] for entry in listed] or [[self.fields]]
        for entry, variant in zip(listed or [self.document], layers, strict=True):
            if not any("match" in layer for layer in variant):
                raise entry.error("the key 'match' is missing")
        shared = parse_selector(self.fields["match"], self._names, SELECTED) if "match" in self.fields else None
        return [Variant(shared, variant, self._names) for variant in layers]

    def validate(self) -> None:
        """Compiles all that would otherwise be compiled on first use."""
        _ = self.rule
        for pattern in self.errors:
            pattern.validate()
        for variant in self.variants:
            variant.validate()


def _fields(document: Entry) -> dict[str, Entry]:
    return document.mapping(_REQUIRED, (*VARIANT_KEYS, *_PROSE, *_RIVALS, "variants", "tests"))
