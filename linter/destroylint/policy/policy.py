"""One policy file: its prose, and its variants."""

from __future__ import annotations

import re
from functools import cached_property
from typing import get_args

from destroylint.policy.query import Vocabulary
from destroylint.policy.variant import VARIANT_KEYS, Variant
from destroylint.results import SEVERITIES, Kind, Rule
from destroylint.yaml_file import Entry

EVIDENCE = ("reproduced", "source", "reports")
_REQUIRED = ("id", "kind", "severity", "summary")
_PROSE = ("why", "remedy", "versions", "evidence", "sources")
ID_FORM = "an id is lower-case words joined by hyphens, such as team-bucket-not-emptied"


def is_valid_id(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text) is not None


class Policy:
    def __init__(self, document: Entry, vocabulary: Vocabulary) -> None:
        self.document = document
        self.fields = fields = document.mapping(_REQUIRED, (*VARIANT_KEYS, *_PROSE, "variants", "supersedes", "tests"))
        self._vocabulary = vocabulary
        self.id = fields["id"].text()
        if not is_valid_id(self.id):
            raise fields["id"].error(ID_FORM)
        self.supersedes = fields["supersedes"].texts() if "supersedes" in fields else []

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
        )

    @cached_property
    def variants(self) -> list[Variant]:
        """In order: the first that holds for a block gives its finding."""
        listed = self.fields["variants"].items() if "variants" in self.fields else []
        layers = [[self.fields, entry.mapping(optional=VARIANT_KEYS)] for entry in listed] or [[self.fields]]
        for entry, variant in zip(listed or [self.document], layers, strict=True):
            if not any("match" in layer for layer in variant):
                raise entry.error("the key 'match' is missing")
        return [Variant(variant, self._vocabulary) for variant in layers]

    def validate(self) -> None:
        """Compiles all that would otherwise be compiled on first use."""
        _ = self.rule
        for variant in self.variants:
            variant.validate()
