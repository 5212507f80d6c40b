"""Which edits to try for each argument of a type, and the rows that their outcomes make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, permutations
from typing import Any, TypeAlias

from .offline import INHERITED
from .probe import Edit, Outcome, Prober
from .schema import UNKNOWN, Node, first_at

Row: TypeAlias = dict[str, Any]
Trial: TypeAlias = tuple[str, Any, Any]  # a kind of edit, and the old and new value

EDITS = ("set", "unset", "grow", "shrink", "change", "unknown")
_OF_VALUES = ("grow", "shrink", "change")
MAX_ENUM = 12
# Two ways to write one value.
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "case": str.swapcase,
    "spaces": lambda text: f"{text[:2]} {text[2:]}" if text.isalpha() else text,
    "final-dot": lambda text: f"{text}." if text.isalpha() else text,
    "path": lambda text: f"https://example.test/v1/projects/lab/global/things/{text}" if text.isalpha() else text,
    "json": lambda text: text.replace('":', '": '),
}


class Survey:
    def __init__(self, prober: Prober) -> None:
        self._prober, self._samples = prober, prober.samples
        self._unset: dict[Node, Any] = {}  # what a create plans for an argument that is left out
        self._hidden: dict[Node, Any] = {}
        self._results: dict[Node, list[tuple[Trial, Outcome]]] = {}

    def rows(self) -> list[Row]:
        nodes = self._samples.nodes
        leaves = [node for node in nodes if node.type is not None]
        blocks = [node for node in nodes if node.type is None]
        levels = [list(level) for _, level in groupby(blocks, lambda node: len(node.path))]
        top, nested = ([node for node in leaves if (len(node.path) == 1) is is_top] for is_top in (True, False))
        for batch in (top, *levels[:1], nested, *levels[1:]):  # what matters most, before time runs out
            self._survey(batch)
        rows = {node: row for node in nodes if (row := self._row(node))}
        self._prober.allow_more()
        self._add_spellings(rows)
        self._add_emptiness(rows)
        self._add_blocks(rows, blocks)
        return sorted(rows.values(), key=lambda row: row["argument"])

    def _survey(self, nodes: Sequence[Node]) -> None:
        # The seed is what makes the others valid, so its own arguments are edited one at a time.
        seeded = [node for node in nodes if any(path[: len(node.path)] == node.path for path in self._samples.base)]
        for batch in ([node for node in nodes if node not in seeded], *([node] for node in seeded)):
            self._prober.groups([node for node in batch if not node.is_required], self._read_unset)
            groups = self._prober.groups(batch, self._create)
            for node in [node for node in batch if not any(node in group for group in groups)]:
                with self._prober.accepting({node.path: self._unusual(node) if node.type else 1}):
                    self._try([node], self._trials)
            for group in groups:
                self._try(group, self._trials)
                for node in group if len(group) > 1 else ():
                    if self._is_uneven(node):  # perhaps only because of its neighbours in the plan
                        self._try([node], self._trials)
        for node in nodes:
            values = {outcome for (kind, *_), outcome in self._results[node] if kind == "change"}
            if self._is_listed(node) and "replaces" in values and len(values) > 1:
                self._try([node], lambda each: self._trials(each, all_pairs=True))
            elif values == {"replaces"} and node.path in self._samples.enums and not node.is_required:
                self._find_hidden_default(node)

    def _find_hidden_default(self, node: Node) -> None:
        """Some providers have no default, and ignore the step between unset and one of the values."""
        if node.kind != "string" or self._default(node) is not None:
            return
        values = self._samples.values(node)[:MAX_ENUM]
        ignored = [each for each in values if self._prober.outcomes([Edit(node, None, each)])[node] == "ignored"]
        if len(ignored) == 1:
            self._hidden[node] = ignored[0]
            self._try([node], self._trials)

    def _read_unset(self, nodes: Sequence[Node]) -> None:
        planned = self._prober.create({node.path: None if node.type else 0 for node in nodes}).planned
        self._unset |= {node: first_at(planned, node.path) for node in nodes}

    def _create(self, nodes: Sequence[Node]) -> None:
        self._prober.create({node.path: self._unusual(node) if node.type else 1 for node in nodes})

    def _try(self, nodes: Sequence[Node], trials: Callable[[Node], list[Trial]]) -> None:
        planned = {node: trials(node) for node in nodes}
        self._results |= {node: [] for node in nodes}
        for turn in range(max(map(len, planned.values()))):
            now = {node: each[turn] for node, each in planned.items() if turn < len(each)}
            outcomes = self._prober.outcomes([Edit(node, old, new) for node, (_, old, new) in now.items()])
            for node, trial in now.items():
                self._results[node].append((trial, outcomes[node]))

    def _trials(self, node: Node, all_pairs: bool = False) -> list[Trial]:
        if node.type is None:
            if not node.is_required:
                return [("unset", 1, 0), ("set", 0, 1)]
            return [] if node.max_items == 1 or node.nesting == "single" else [("unset", 2, 1), ("set", 1, 2)]
        first = self._unusual(node)
        others = [each for each in self._samples.values(node) if each != first]
        pairs = [
            pair for each in others[: 3 if self._is_listed(node) else 1] for pair in ((first, each), (each, first))
        ]
        if all_pairs:
            pairs = list(permutations([first, *others], 2))
        trials: list[Trial] = [("change", *pair) for pair in pairs]
        if node.kind == "number":
            trials = [("grow" if new > old else "shrink", old, new) for old, new in pairs]
        elif node.kind in ("list", "set", "map") and others:
            short, long = self._samples.values(node)[0], self._samples.longer(node)
            trials = [trials[0], ("shrink", long, short), ("grow", short, long)]
        optional: list[Trial] = [] if node.is_required else [("unset", first, None), ("set", None, first)]
        return [("unknown", first, UNKNOWN), *trials[:2], *optional, *trials[2:]]

    def _unusual(self, node: Node) -> Any:
        values = self._samples.values(node)
        return next((each for each in values if each != self._hidden.get(node, self._unset.get(node))), values[0])

    def _is_listed(self, node: Node) -> bool:
        is_enum = node.kind == "string" and node.path in self._samples.enums
        return node.kind == "bool" or (is_enum and len(self._samples.values(node)) <= MAX_ENUM)

    def _is_computed(self, node: Node) -> bool:
        value = self._unset.get(node)
        return value == UNKNOWN or value in INHERITED.values() or (node.is_computed and self._default(node) is None)

    def _default(self, node: Node) -> Any:
        value = self._unset.get(node)
        is_derived = node.is_computed and self._prober.is_legacy
        return None if is_derived or value in INHERITED.values() or not _is_known(value) else value

    def _is_uneven(self, node: Node) -> bool:
        results = [(kind, outcome) for (kind, *_), outcome in self._results[node] if outcome != "untested"]
        seen = {outcome for kind, outcome in results if not (kind == "unset" and self._is_computed(node))}
        is_hidden = all(outcome == "ignored" for kind, outcome in results if kind != "unknown")
        return ("replaces" in seen and len(seen) > 1) or (is_hidden and node.type is not None and bool(results))

    def _row(self, node: Node) -> Row | None:
        results = self._results[node]
        seen = {outcome for _, outcome in results}
        row = self._described(node)
        if "replaces" not in seen:
            # Unsetting an argument often changes nothing, so that alone shows nothing.
            telling = {outcome for (kind, *_), outcome in results if kind != "unset"}
            return row | {"maybe": ["any"]} if telling == {"untested"} else None
        by_kind = {kind: {outcome for (k, *_), outcome in results if k == kind} - {"untested"} for kind in EDITS}
        of_values = set[Outcome]().union(*(by_kind[kind] for kind in _OF_VALUES))
        in_place = [kind for kind in EDITS if by_kind[kind] and "replaces" not in by_kind[kind]]
        maybe = [kind for kind in EDITS if "replaces" in by_kind[kind] and len(by_kind[kind]) > 1]
        if of_values != {"replaces"}:  # otherwise an edit that is refused would replace like the rest
            maybe += [kind for kind in EDITS if not by_kind[kind] and any(k == kind for (k, *_), _ in results)]
        if of_values == {"ignored"} and node.kind == "string":  # it could parse neither of our values
            in_place, maybe = [kind for kind in in_place if kind != "change"], [*maybe, "change"]
        if "change" in maybe and self._is_listed(node) and "replaces" in of_values:
            row["pairs"] = [[old, new] for (k, old, new), each in results if k == "change" and each == "replaces"]
            is_complete = all(each != "untested" for (kind, *_), each in results if kind == "change")
            maybe = [kind for kind in maybe if kind != "change" or not is_complete]
        if row.get("computed"):
            # Unsetting it normally changes nothing. Where it does, that depends on what the provider falls back to.
            maybe += ["unset"] * ("replaces" in by_kind["unset"] and "unset" not in maybe)
            in_place = [kind for kind in in_place if kind != "unset"]
        return row | {name: kinds for name, kinds in (("in_place", in_place), ("maybe", maybe)) if kinds}

    def _described(self, node: Node) -> Row:
        default = self._hidden.get(node, self._default(node)) if node.type else None
        is_implied = default is None or (default == node.empty and self._prober.is_legacy)
        flags = {
            "block": node.type is None,
            "unordered": node.kind == "set",
            "computed": self._is_computed(node),
            "typed": node.kind == "dynamic",
        }
        row: Row = {"argument": node.name} | ({} if is_implied else {"default": default})
        return row | {name: True for name, is_so in flags.items() if is_so}

    def _add_spellings(self, rows: dict[Node, Row]) -> None:
        firsts = {
            node: self._unusual(node)
            for node, row in rows.items()
            if node.kind == "string" and not {"any", "change"} & {*row.get("maybe", ()), *row.get("in_place", ())}
        }
        for name, respell in _SPELLINGS.items():
            # The longer form is the old one, as an API puts it in the state.
            edits = [Edit(node, respell(text), text) for node, text in firsts.items() if respell(text) != text]
            edits = [edit for edit in edits if name == "case" or edit.node.path not in self._samples.enums]
            for node in _with(self._prober.outcomes(edits), "ignored"):
                rows[node].setdefault("ignores", []).append(name)

    def _add_emptiness(self, rows: dict[Node, Row]) -> None:
        optional = (node for node, row in rows.items() if not node.is_required and not {"default", "computed"} & {*row})
        edits = [Edit(node, None, node.empty) for node in optional if node.type and node.empty is not None]
        for node in _with({} if self._prober.is_legacy else self._prober.outcomes(edits), "replaces"):
            rows[node]["empty_counts"] = True

    def _add_blocks(self, rows: dict[Node, Row], blocks: list[Node]) -> None:
        """A block needs a row if it is a set or computed and holds rows. One that we know nothing of has only that."""
        surveyed = set(self._samples.nodes)
        for node in reversed(blocks):
            children = [child for child in node.children.values() if child.is_settable]
            inner = [each for each in rows if each.path[: len(node.path)] == node.path and each is not node]
            is_untested = all(rows.get(child, {}).get("maybe") == ["any"] for child in children)
            if (inner and is_untested and (node not in rows or rows[node].get("maybe") == ["any"])) or (
                not surveyed.issuperset(children) and any(each.path[:1] == node.path[:1] for each in rows)
            ):
                for each in inner:
                    del rows[each]
                rows[node] = {"argument": node.name, "maybe": ["any"]}
            elif inner and node not in rows and (node.kind == "set" or self._is_computed(node)):
                rows[node] = self._described(node) | {"in_place": ["any"]}


def _with(outcomes: dict[Node, Outcome], wanted: Outcome) -> Iterable[Node]:
    return (node for node, outcome in outcomes.items() if outcome == wanted)


def _is_known(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value != UNKNOWN and all(map(_is_known, inner))
