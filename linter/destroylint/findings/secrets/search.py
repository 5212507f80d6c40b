"""The secrets of one stack: all that may reach a secret place, and what is made from it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from destroylint.findings.secrets.code import Code, body_of, keyed
from destroylint.findings.secrets.flow import DECODING, Flow, Source, Trail, origin_of, text_of
from destroylint.findings.secrets.places import Rows, nodes_in, places_in, places_in_plan
from destroylint.findings.secrets.spelling import PRIVATE_KEY, is_distinctive
from destroylint.hcl import syntax
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.values import Value
from destroylint.load.layout import TERRAGRUNT_SUFFIXES
from destroylint.load.plan.secrets import Secrets as Texts
from destroylint.stack.stack import Stack


class Search:
    def __init__(self, stack: Stack, rows: Rows) -> None:
        self._stack = stack
        self._rows = rows
        self._code = Code()
        self._flow = Flow(stack, self._code)
        self._written: dict[SourceFile | None, set[Source]] = {}
        # A plain word that is only part of a secret, such as the name of an environment, does not spread.
        self._spreading: set[Source] = set()
        self._made_from: dict[Span, bool] = {}
        self.words = Texts()  # the texts that spread
        self.copies = [Texts()]  # those that are secret wherever they stand
        entries = ((module, e) for module in stack.modules for same in self._code.of(module).values() for e in same)
        self._follow(trail for module, entry in entries for trail in places_in(module, entry, rows))
        if stack.planned:
            from destroylint.load.plan.stack import PlannedStack  # late, as most runs have no plan

            if isinstance(stack, PlannedStack):  # a log gives actions too, but no values
                self._follow(places_in_plan(stack))
                self.copies.append(stack.plan.secrets)
        self.variables = self._flow.variables

    def _follow(self, trails: Iterable[Trail]) -> None:
        for source, whole in self._flow.sources(trails):
            self._written.setdefault(source.span and source.span.file, set()).add(source)
            distinctive = is_distinctive(source.text)
            if whole or distinctive:
                self._spreading.add(source)
                self.words.add(source.text, True)
            if whole and distinctive:
                self.copies[0].add(source.text, True)

    def holds(self, value: Value) -> bool:
        """For a value that is no collection."""
        origin, text = origin_of(value), text_of(value)
        if not text:
            return False
        written = self._written.get(origin and origin.file, ())
        if Source(origin, text) in written or Source(origin, "") in written:
            return True
        if any(texts.occur_in(text) for texts in self.copies):
            return True
        return origin is not None and bool(self._spreading) and self._is_made_from_one(origin)

    def _is_made_from_one(self, span: Span) -> bool:
        if span not in self._made_from:
            sources = Flow(self._stack, self._code).sources(self._computed_at(span))
            self._made_from[span] = any(source in self._spreading for source, _ in sources)
        return self._made_from[span]

    def _computed_at(self, span: Span) -> Iterator[Trail]:
        for module in self._stack.modules:
            entries = self._code.of(module).values() if span.file in module.config.files else ()
            for entry in (each for same in entries for each in same):
                if entry.span.file is span.file and entry.span.start <= span.start < entry.span.end:
                    for node, bound in nodes_in(entry):
                        # All the values of a document have one origin, so their texts tell them apart.
                        if node.span == span and not (isinstance(node, syntax.Call) and node.name in DECODING):
                            yield Trail(module, node, (), bound)

    def spans_in(self, file: SourceFile) -> Iterator[Span]:
        if not any(file in module.config.files for module in self._stack.modules):
            self._follow(list(self._beside(file)))
        yield from (Span(file, *found.span(1)) for found in re.finditer(PRIVATE_KEY.encode(), file.data))
        for span, text in self._written.get(file, ()):
            if span and text:
                yield from _narrowed(span, text)

    def _beside(self, file: SourceFile) -> Iterator[Trail]:
        """In a file of values, or in a file of another root, of which we do not know what its module makes secret."""
        root, is_terragrunt = self._stack.root, file.path.name.endswith(TERRAGRUNT_SUFFIXES)
        for key, entry in keyed(body_of(file)):
            yield from places_in(root, entry, self._rows)
            if isinstance(entry, syntax.Attribute):
                yield from (trail._replace(node=entry.expression) for trail in self.variables.get(key, ()))
                if is_terragrunt and (key == "inputs" or key.startswith("local.")):
                    yield Trail(root, entry.expression, whole=False)


def _narrowed(span: Span, text: str) -> Iterator[Span]:
    """Where a text stands in what gives it, so that quotes and the markers of a heredoc stay."""
    file, start, end = span
    written = file.data[start:end]
    if written.startswith(b"<<") and b"\n" in written:
        yield Span(file, start + written.index(b"\n") + 1, start + written.rstrip().rfind(b"\n"))
    elif re.match(rb"\w+\(", written) and written.endswith(b")"):
        yield from (
            Span(file, start + m.start(), start + m.end())
            for m in re.finditer(re.escape(text.encode(errors="replace")), written)
        )
    else:
        quoted = len(written) > 1 and written[0] == written[-1] == ord('"')
        yield Span(file, start + quoted, end - quoted)
