"""The real ids and names of what is to go, against the real values of what stays."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from destroylint.kept.spelling import CLOSE, LOOSE, NO, Piece, closeness, is_own_name, pieces, plain
from destroylint.teardown.guard.binding import flattened


class Thing:
    """An instance in a state, or a backend."""

    def __init__(self, root: str, address: str, kind: str, instance: dict[str, Any], words: dict[str, Any]) -> None:
        self.root, self.address, self.kind, self.words = root, address, kind, words
        self.block = re.sub(r'\[(\d+|"([^"\\]|\\.)*")\]', "", address)
        self.is_managed = bool(kind) and not re.match(r"(module\.[^.]+\.)*data\.", self.block)
        self.needs = set(instance.get("dependencies") or ())
        attributes = instance.get("attributes") or instance.get("attributes_flat") or {}
        leaves = ((tuple(name.split(".")), plain(text)) for name, text in flattened(untyped(attributes)))
        self.values = {(path, text) for path, text in leaves if text and set(path).isdisjoint(words["labels"])}
        self.own = {pair for pair in self.values if self.is_managed and is_own_name(pair[0], kind, words)}
        self.own |= {pair for pair in self.values if self.is_managed and [kind, *pair[0]] in words["store_names"]}
        # A manifest is also of the type that it makes.
        made = (text for path, text in self.values if path[-1] == "kind" and set(path[:-1]) <= set(words["wrappers"]))
        self.kinds = [kind, *(f"{kind}_{text}" for text in made)]

    def is_among(self, entries: list[str]) -> bool:
        return any(f"{own}.".startswith(f"{entry}.") for entry in entries for own in (self.address, self.block))


def untyped(data: Any) -> Any:
    """The state wraps a value of any type with its type."""
    if isinstance(data, dict):
        return (
            untyped(data["value"])
            if set(data) == {"value", "type"} and is_type(data["type"])
            else {key: untyped(item) for key, item in data.items()}
        )
    return [untyped(item) for item in data] if isinstance(data, list) else data


def is_type(data: Any) -> bool:
    return isinstance(data, list) or data in ("string", "number", "bool")


def things_in(root: str, state: bytes, words: dict[str, Any]) -> Iterator[Thing]:
    for resource in json.loads(state.strip() or "{}").get("resources") or ():
        steps = (resource.get("module"), resource["mode"] == "data" and "data", resource["type"], resource["name"])
        for instance in resource["instances"]:
            key = json.dumps(instance["index_key"], ensure_ascii=False) if "index_key" in instance else ""
            address = ".".join(filter(None, steps)) + (re.sub(r"([$%])\{", r"\1\1{", f"[{key}]") if key else "")
            yield Thing(root, address, resource["type"], instance, words)


def id_digests(text: str) -> list[str]:
    """Of each step of a value that looks made up by a provider."""
    steps = re.findall(r"[\w-]+", text)
    ids = (each for each in steps if re.search(r"(?=[a-f]*\d)[\da-f]{8}|(?=[a-z]*\d)[\da-z]{12}", each))
    return [hashlib.sha256(each.encode()).hexdigest()[:16] for each in ids if not each.isdigit()]


def real_ids(thing: Thing) -> list[str]:
    return id_digests(" ".join(text for path, text in thing.own if path == ("id",) and re.fullmatch(r"[\w-]+", text)))


def by_name(things: list[Thing]) -> dict[str, list[Thing]]:
    index: dict[str, list[Thing]] = {}
    for thing in things:
        for text in {text for _, text in thing.own}:
            index.setdefault(text, []).append(thing)
    return index


def matches(going: list[Thing], staying: list[Thing]) -> Iterator[tuple[Thing, Thing, str]]:
    """What goes, what names it, and by which argument."""
    names, staying_names = by_name(going), by_name(staying)
    for holder in staying:
        for path, text in sorted(holder.values):
            for piece in pieces(text):
                for thing in names.get(piece.text, ()):
                    rivals = [each for each in staying_names.get(piece.text, ()) if each.root == holder.root]
                    if piece.is_whole and (path, text) in holder.own:
                        is_meant = is_same_object(thing, holder)
                    else:
                        is_meant = not is_ordered(holder, thing) and means(holder, path, piece, thing, rivals)
                    if is_meant:
                        yield thing, holder, path[0]


def add_needed(staying: list[Thing], idle: list[Thing]) -> None:
    """What is neither deleted nor kept counts as kept, if something kept depends on it or names it."""
    while idle:
        needs = {(each.root, need) for each in staying for need in each.needs}
        needed = {thing for thing, _, _ in matches(idle, staying)}
        needed.update(each for each in idle if (each.root, each.block) in needs)
        if not needed:
            return
        staying += [each for each in idle if each in needed]
        idle = [each for each in idle if each not in needed]


def is_same_object(a: Thing, b: Thing) -> bool:
    ids = [{pair for pair in each.own if pair[0][-1] in a.words["names"]} for each in (a, b)]
    is_real = any(path == ("id",) and text not in a.words["common"] for path, text in ids[0])
    return (
        a.kind == b.kind
        and is_real
        and ids[0] == ids[1]
        and (len(ids[0]) > 1 or (a.root != b.root and a.values == b.values))
    )


def is_ordered(holder: Thing, thing: Thing) -> bool:
    """The tool knows of this need, so the check of the plan sees to it. It orders no two instances of a module."""
    is_repeated = re.search(r"\]\.", holder.address) and re.search(r"\]\.", thing.address)
    return holder.root == thing.root and thing.block in holder.needs and not is_repeated


def means(holder: Thing, path: tuple[str, ...], piece: Piece, thing: Thing, rivals: list[Thing]) -> bool:
    """`rivals` stay, and have that name too."""
    level = max(closeness(path, piece, kind, holder.words) for kind in thing.kinds)
    if not holder.kind and [path[0], thing.kind] in holder.words["stores"]:
        level = CLOSE
    if level == NO and len(piece.text) > 19 and (("id",), piece.text) in thing.own:
        level = LOOSE  # so long an id is no coincidence, in whatever argument
    if level == NO or any(each.kinds == thing.kinds and each is not holder for each in rivals):
        return False
    if level == CLOSE:
        return piece.is_whole or not any(each.kinds == thing.kinds for each in rivals)
    for rival in rivals:
        is_store = not holder.kind and [path[0], rival.kind] in holder.words["stores"]
        is_close = rival is not holder and closeness(path, piece, rival.kind, holder.words) == CLOSE
        if not piece.is_whole or is_store or is_close or rival.block in holder.needs:
            return False
    # What has the same value in the same argument lives beside the holder, and what depends on it only uses it.
    is_beside = any(own[-1] == path[-1] and text == piece.text for own, text in thing.values - thing.own)
    return not is_beside and not (holder.root == thing.root and holder.block in thing.needs)
