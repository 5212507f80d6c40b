"""One policy file: its prose, and its variants."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import get_args

from destroylint.policy.query import Vocabulary
from destroylint.policy.selectors import Selector, parse_selector
from destroylint.policy.variant import SUBJECT, VARIANT_KEYS, Variant
from destroylint.results import SEVERITIES, Kind, Rule
from destroylint.yaml_file import Entry, parse_yaml

EVIDENCE = ("reproduced", "source", "reports")
_REQUIRED = ("id", "kind", "severity", "summary")
_PROSE = ("why", "remedy", "versions", "evidence", "sources")
_MATCH_SECTION = re.compile(rb"^match:.*\n(?:(?:[ #].*)?\n)*", re.MULTILINE)
ID_FORM = "an id is lower-case words joined by hyphens, such as team-bucket-not-emptied"


def is_valid_id(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text) is not None


class Policy:
    def __init__(self, document: Entry, vocabulary: Vocabulary) -> None:
        self.document = document
        self.path = document.path
        self._vocabulary = vocabulary
        self.id = self.fields["id"].text()
        if not is_valid_id(self.id):
            raise self.fields["id"].error(ID_FORM)

    @cached_property
    def fields(self) -> dict[str, Entry]:
        return self.document.mapping(_REQUIRED, (*VARIANT_KEYS, *_PROSE, "variants", "supersedes", "tests"))

    @cached_property
    def supersedes(self) -> list[str]:
        return self.fields["supersedes"].texts() if "supersedes" in self.fields else []

    @cached_property
    def match_entry(self) -> Entry | None:
        """The `match` that all variants share."""
        return self.fields.get("match")

    @cached_property
    def match(self) -> Selector | None:
        return parse_selector(self.match_entry, self._vocabulary, SUBJECT) if self.match_entry else None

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
        return [Variant(self.match, variant, self._vocabulary) for variant in layers]

    def validate(self) -> None:
        """Compiles all that would otherwise be compiled on first use."""
        _ = self.rule
        for variant in self.variants:
            variant.validate()


class BuiltInPolicy(Policy):
    """Only its `match` is parsed until a stack has a block of that kind. Our tests hold such a file to a plain form."""

    def __init__(self, path: Path, vocabulary: Vocabulary) -> None:
        self.path = path
        self._vocabulary = vocabulary
        self.id = path.stem

    @cached_property
    def document(self) -> Entry:  # type: ignore[override]
        return parse_yaml(self.path, self._text, trusted=True)

    @cached_property
    def match_entry(self) -> Entry | None:
        section = _MATCH_SECTION.search(self._text)
        if section is None:
            return None
        earlier_lines = b"\n" * self._text.count(b"\n", 0, section.start())
        return parse_yaml(self.path, earlier_lines + section[0], trusted=True).mapping(["match"])["match"]

    @cached_property
    def _text(self) -> bytes:
        # Tests come last and are most of a file. A checkout on Windows may have changed the line ends.
        return self.path.read_bytes().partition(b"\ntests:")[0].replace(b"\r", b"") + b"\n"
