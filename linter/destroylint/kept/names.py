"""Which resources a value names. A name that may be equal counts as equal."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from destroylint.kept.mentions import HOLE, Mention, Mentions
from destroylint.kept.spelling import CLOSE, LOOSE, NO, Piece, closeness, is_about, pieces
from destroylint.stack.instances import Instance


class Named(NamedTuple):
    root: Mentions
    instance: Instance
    text: str
    type: str  # its own, or that of what it makes
    is_label: bool = False


class Hit(NamedTuple):
    root: Mentions
    instance: Instance
    type: str
    is_certain: bool  # the two are equal, and not only may be
    is_close: bool  # the value is about this type


class Names:
    """Of the managed resources, and the calls that were not read, in some roots."""

    def __init__(self, roots: Iterable[Mentions]) -> None:
        self._by_text: dict[str, list[Named]] = {}
        self._by_type: dict[str, list[Named]] = {}
        self._partial: dict[tuple[str, str], list[Named]] = {}  # by how they start, or else end
        self._about: dict[tuple[str, ...], list[str]] = {}
        self.roots = list(roots)
        for root in self.roots:
            for instance in root.instances("resource", "unread"):
                kind = instance.declaration.type
                names = [Named(root, instance, text, kind) for text in sorted(root.names(instance))]
                names += (Named(root, instance, text, made) for made, text in root.made(instance))
                for named in (each for each in names if "\0" in each.text and _says_enough(each.text)):
                    self._partial.setdefault(_ends(named.text), []).append(named)
                for named in (
                    *names,
                    *(Named(root, instance, text, kind, True) for text in sorted(root.labels(instance))),
                ):
                    self._by_text.setdefault(named.text, []).append(named)
                    self._by_type.setdefault(named.type, []).append(named)

    def has(self, text: str) -> bool:
        return any(not each.is_label for each in self._by_text.get(text, ()))

    def find(
        self, source: Mentions, mention: Mention, words: dict[str, Any] | None = None, own: Names | None = None
    ) -> list[Hit]:
        """`source` is the mention's root, and `own` its names if they are not among these.

        What the mention names there for certain, it does not also name elsewhere.
        """
        indexes, words = (self, own) if own and own is not self else (self,), words or source.words
        hits: dict[Instance, Hit] = {}
        for piece in pieces(mention.text):
            if piece.is_whole and mention.is_own_name:
                continue
            found = [hit for index in indexes for hit in index._candidates(source, mention, piece, words)]
            sure = [each for each in found if each.is_certain and each.is_close]
            settled = {each.type for each in sure if each.root is source}
            is_explained = any(_same_provider(mention, kind) for kind in settled)
            for hit in found:
                is_rival = hit.type in settled and not (hit.root is source and hit.is_certain)
                if not is_rival and (hit.is_close or not is_explained):
                    hits[hit.instance] = max(hits.get(hit.instance, hit), hit, key=lambda each: each[3:])
        return list(hits.values())

    def _candidates(self, source: Mentions, mention: Mention, piece: Piece, words: dict[str, Any]) -> Iterator[Hit]:
        for named in self._by_text.get(piece.text, ()):
            if level := self._level(source, mention, piece, named, words):
                yield Hit(named.root, named.instance, named.type, True, level == CLOSE)
        is_partial = "\0" in piece.text
        if (is_partial and mention.is_settled) or (mention.path[-1] in words["weak"] and not piece.before):
            return
        kinds = (
            [*sorted(mention.types), *self._types_about(mention.path)]
            if piece.is_last and not mention.is_own_name
            else []
        )
        near = [named for kind in kinds if _same_provider(mention, kind) for named in self._by_type.get(kind, ())]
        if not is_partial:
            keys = dict.fromkeys([(piece.text[:3], ""), ("", piece.text[-3:]), ("", "")])
            far: Iterable[Named] = (named for key in keys for named in self._partial.get(key, ()))
        elif piece.is_whole and _says_enough(piece.text):
            known = (named for text, each in self._by_text.items() if "\0" not in text for named in each)
            alike = self._partial.get(_ends(piece.text), ())
            far = (*known, *(each for each in alike if HOLE.split(each.text) == HOLE.split(piece.text)))
        else:
            far = ()
        for named in (*near, *far):
            # A label that cannot be told would match every lookup.
            is_open = ("\0" in named.text or is_partial) and not (named.is_label and HOLE.fullmatch(named.text))
            is_possible = is_open and named.text != piece.text and may_be_equal(named.text, piece.text)
            if is_possible and (level := self._level(source, mention, piece, named, words)):
                yield Hit(named.root, named.instance, named.type, False, level == CLOSE)

    def _level(self, source: Mentions, mention: Mention, piece: Piece, named: Named, words: dict[str, Any]) -> int:
        holder = mention.holder.declaration
        if named.instance is mention.holder or named.type in mention.referents:
            return NO
        if named.is_label:
            return CLOSE if holder.kind == "data" and named.type in mention.types and piece.is_whole else NO
        if named.type in mention.types and piece.is_last:
            return CLOSE
        level = closeness(("",) if mention.is_own_name else mention.path, piece, named.type, words)
        if level != LOOSE:
            return level
        # What has the same value in the same argument lives beside the holder, and what depends on it only uses it.
        if mention.is_weak or named.root.has(named.instance, mention.path, mention.text):
            return NO
        is_user = named.root is source and holder.kind in ("resource", "unread")
        return NO if is_user and source.stack.destroyed_before(named.instance.declaration, holder) else LOOSE

    def _types_about(self, path: tuple[str, ...]) -> Collection[str]:
        if path not in self._about:
            self._about[path] = [kind for kind in self._by_type if is_about(path, kind)]
        return self._about[path]


def may_be_equal(a: str, b: str) -> bool:
    first, second = sorted((HOLE.split(a), HOLE.split(b)), key=len)
    if len(first) > 1:
        heads, tails = sorted((first[0], second[0]), key=len), sorted((first[-1], second[-1]), key=len)
        return heads[1].startswith(heads[0]) and tails[1].endswith(tails[0])
    text, position = first[0], 0
    for part in second:
        if (position := text.find(part, position)) < 0:
            return False
        position += len(part)
    return text.startswith(second[0]) and text.endswith(second[-1]) and (len(second) > 1 or a == b)


def _ends(text: str) -> tuple[str, str]:
    head, *_, tail = HOLE.split(text)
    return (head[:3], "") if head[2:] else ("", tail[-3:] if tail[2:] else "")


def _says_enough(text: str) -> bool:
    """Whether a partly known text is more than any name would match."""
    return len(re.findall(r"[^\W_]", HOLE.sub("", text))) > 2


def _same_provider(mention: Mention, kind: str) -> bool:
    holder = mention.holder.declaration
    return kind in mention.types or holder.kind == "unread" or holder.type.split("_")[0] == kind.split("_")[0]
