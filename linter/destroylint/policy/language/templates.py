"""Messages and fix text, rendered by Jinja2 in its sandbox. A sensitive value never comes out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from destroylint.files.yaml_file import Entry
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, Unknown, Value
from destroylint.policy.language.names import Names
from destroylint.policy.model.changes import ChangeView
from destroylint.policy.model.logic import Gap, field
from destroylint.policy.model.query import SELECTED, Bindings, PolicyFault, Query
from destroylint.policy.model.shapes import BLOCK, Shape
from destroylint.policy.model.views import FIELDS, BlockView, Facts
from destroylint.results.errors import did_you_mean
from destroylint.stack.module import Module
from destroylint.stack.placement import place_edge

if TYPE_CHECKING:
    import jinja2

    from destroylint.policy.language.sandbox import Sandbox

MAX_TEXT = 20_000
_LISTED = 3
# Short for `resource.change`, as a message about a change needs it at every turn.
_CHANGE = Query(lambda selected, _: field(selected, "change"), shape=BLOCK.fields["change"])


class Template:
    def __init__(self, entry: Entry, names: Names) -> None:
        self._entry = entry
        self._text = entry.text().strip()
        self._names = names
        self._queries = {"change": _CHANGE, **names.queries}

    def validate(self) -> None:
        import jinja2.meta

        names = self._queries
        tree = self._compile(lambda: _environment().parse(self._text))
        for name in self._compile(lambda: jinja2.meta.find_undeclared_variables(tree)) - names.keys():
            raise self._entry.error(f"the template uses '{name}', which is not defined.{did_you_mean(name, names)}")
        for node in tree.find_all(jinja2.nodes.Getattr):
            if getattr(node.node, "name", "") in self._names.blocks and node.attr not in FIELDS:
                raise self._entry.error(f"a block has no field '{node.attr}'.{did_you_mean(node.attr, FIELDS)}")
            if (shape := self._shape(node.node)) and (reason := shape.misspelling(node.attr)):
                self._names.library.warn(self._entry, reason)

    def _shape(self, node: jinja2.nodes.Node) -> Shape | None:
        import jinja2

        if isinstance(node, jinja2.nodes.Getattr):
            outer = self._shape(node.node)
            return outer and outer.fields.get(node.attr)
        query = self._queries.get(node.name) if isinstance(node, jinja2.nodes.Name) else None
        return query.shape if query else None

    def render(self, bindings: Bindings) -> str:
        if "{" not in self._text:
            return self._text
        selected, queries = bindings.values[SELECTED], self._queries
        used = ((name, query) for name, query in queries.items() if name in self._text)
        names = {name: shown(query.run(selected, bindings), bindings.views.printable) for name, query in used}
        import jinja2

        pieces, size = [], 0
        try:
            for piece in _environment().generate(self._template, names):
                pieces.append(piece)
                if (size := size + len(piece)) > MAX_TEXT:
                    raise PolicyFault(
                        f"the template on line {self._entry.line} makes more than {MAX_TEXT:,} characters"
                    )
        except jinja2.TemplateError as error:
            raise PolicyFault(f"the template on line {self._entry.line} failed: {error.message}") from None
        return "".join(pieces).strip()

    @cached_property
    def _template(self) -> jinja2.Template:
        template: jinja2.Template = self._compile(lambda: _environment().bounded_template(self._text))
        return template

    def _compile(self, step: Any) -> Any:
        import jinja2

        try:
            return step()
        except jinja2.TemplateSyntaxError as error:
            raise self._entry.error(f"not a valid template: {error.message}") from None


class _Object:
    """An object or a block in a template. It has no public attribute, so that `args.values` is the argument."""

    def __init__(self, value: Value, printable: Callable[[Value], Value]) -> None:
        self._value = value
        self._printable = printable

    def __getitem__(self, name: str) -> object:
        data = self._value.data
        if isinstance(data, BlockView | ChangeView | Facts) and name not in iter(data):
            raise KeyError(name)
        return shown(field(self._value, str(name)), self._printable)

    def __iter__(self) -> Iterator[str]:
        keys = self._value.data if isinstance(self._value.data, Mapping) else ()
        return (str(shown(Value(key), self._printable)) for key in keys)

    def __str__(self) -> str:
        return str(self._value.data) if isinstance(self._value.data, BlockView) else "{…}"


def shown(value: Value, printable: Callable[[Value], Value]) -> object:
    value = printable(value)
    data = value.data
    if SENSITIVE in value.marks:
        return "(sensitive)"
    if isinstance(data, Unknown):
        return known_text(value) or "(unknown)"
    if isinstance(data, list):
        return [shown(item, printable) for item in data if not isinstance(item.data, Gap)]
    return _Object(value, printable) if isinstance(data, Mapping) else data


def _finalize(item: object) -> object:
    if isinstance(item, list):
        return _series(item)
    if isinstance(item, float) and item.is_integer():
        return int(item)
    return "null" if item is None else str(item).lower() if isinstance(item, bool) else item


def _series(items: list[object]) -> str:
    """`a, b and c`, or `a, b, c and 4 more`."""
    names = _distinct(_by_remote_call(items))
    if len(names) > _LISTED + 1:
        names[_LISTED:] = [f"{len(names) - _LISTED} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _by_remote_call(items: list[object]) -> list[object]:
    """Several blocks of one remote module are named together, as the user knows only the call."""
    groups: dict[object, list[object]] = {}
    for position, item in enumerate(items):
        instance = next((view.instance for view in _blocks(item)), None)
        groups.setdefault((instance and instance.declaration.module.remote_call) or position, []).append(item)
    return [
        f"several resources in {key.address}" if isinstance(key, Module) and len(_distinct(group)) > 1 else group[0]
        for key, group in groups.items()
    ]


def _distinct(items: list[object]) -> list[str]:
    return list(dict.fromkeys(str(_finalize(item)) for item in items))


def _counted(items: list[object], noun: str) -> str:
    count = len(_distinct(items))
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _order_before(first: object, then: object) -> str:
    """What to write, and where, so that `first` is destroyed before `then`. Either may be a list."""
    targets: dict[str, list[object]] = {}
    for a in _blocks(first):
        for b in _blocks(then):
            if a.instance and b.instance and (place := place_edge(a.instance.declaration, b.instance.declaration)):
                targets.setdefault(place.module.qualify(place.holder_key), []).append(place.target)
    holders: dict[str, list[object]] = {}
    for holder, listed in targets.items():
        holders.setdefault(_series(listed), []).append(holder)
    steps = [f"{listed} to the depends_on of {_series(names)}" for listed, names in holders.items()]
    if not steps:
        return f"Take {_finalize(first)} out of that module, so that it can depend on {_finalize(then)}"
    return f"Add {'; '.join(steps[:_LISTED])}{', and so on' if len(steps) > _LISTED else ''}"


def _blocks(item: object) -> list[BlockView]:
    values = (each._value.data for each in (item if isinstance(item, list) else [item]) if isinstance(each, _Object))
    return [data for data in values if isinstance(data, BlockView)]


@cache
def _environment() -> Sandbox:
    from destroylint.policy.language.sandbox import Sandbox  # late, as it imports Jinja2

    environment = Sandbox(_finalize)
    environment.globals = {"order_before": _order_before}
    environment.filters["counted"] = _counted
    return environment
