"""The edits that set an argument."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from destroylint.fix.edits import AddArgument, Edit, NoFixError, Replace
from destroylint.fix.render import literal
from destroylint.fix.trace import AddInput, Context, Element, ValueTrace
from destroylint.hcl.evaluate import elements
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block
from destroylint.hcl.tokens import tokens
from destroylint.hcl.values import Value
from destroylint.policy.fixes import SetArgument
from destroylint.stack.config import iterator_name, nested, nested_name
from destroylint.stack.instances import Instance
from destroylint.stack.module import CALL_META_ARGUMENTS

# Changing a hook's triggers runs the hook, and prevent_destroy is for a person to lift.
_NEVER_SET = frozenset({"triggers", "triggers_replace", "prevent_destroy"})
_META_ARGUMENTS = CALL_META_ARGUMENTS | {"provider"}


class Setter:
    """`is_secret` says whether a span's line holds something that must not be shown."""

    def __init__(self, change: SetArgument, is_secret: Callable[[Span], bool]) -> None:
        self._change = change
        self._is_secret = is_secret
        self.shared = False  # whether the edits reach other arguments too

    def edits(self) -> list[Edit]:
        instance, path = self._change.instance, self._change.path
        if _NEVER_SET.intersection(path):
            raise NoFixError
        block = instance.declaration.block
        return list(self._in_block(block, Context.of(block, instance.scope, instance.bindings), path))

    def _in_block(self, block: Block, context: Context, path: tuple[str, ...]) -> Iterator[Edit]:
        name, rest = path[0], path[1:]
        value = self._change.value
        inner = [each for each in block.body.blocks if nested_name(each) == name]
        if attribute := block.body.attributes.get(name):
            if not rest and _holds(context.evaluate(attribute.expression), value):
                return
            edit, shared = ValueTrace(path[-1], value).follow(attribute.expression, context, rest)
            self.shared |= shared
            if isinstance(edit, Replace) and _has_comments(edit.span):
                raise NoFixError("comments in the value would be lost")
            yield self._addition(edit.call, edit.path) if isinstance(edit, AddInput) else edit
        elif inner:
            bodies = [body for each in inner for body in _bodies(each, context)]
            if not rest or not bodies:
                raise NoFixError(f"the {name} block is computed" if rest else "")
            for body, within in bodies:
                yield from self._in_block(body, within, rest)
        elif block.span.file.third_party:
            raise NoFixError("the module has no input that sets it")
        elif value is not None:
            yield self._addition(block, path)

    def _addition(self, block: Block, path: tuple[str, ...]) -> AddArgument:
        """Beside the last plain argument, unless aligning with it would put a secret into the diff."""
        file, start, end = block.span
        own = [a for a in block.body.attributes.values() if a.span.file is file and start < a.span.start < end]
        short = [a.span for a in own if a.name not in _META_ARGUMENTS and "\n" not in a.span.text]
        beside = None if any(self._is_secret(a.span) for a in own) else max(short, key=lambda s: s.start, default=None)
        is_call = block.type == "module" and path[0] != "lifecycle"
        return AddArgument(block.span, path, self._change.value, is_call, beside)


def values_at(instance: Instance, path: tuple[str, ...]) -> list[Value]:
    """What an argument is now, in each nested block on the way."""
    found = [Value(instance.configured)]
    for name in path:
        holders = (each.data for value in found for each in (value.data if isinstance(value.data, list) else [value]))
        found = [holder[name] for holder in holders if isinstance(holder, Mapping) and name in holder]
    return found


def _bodies(block: Block, context: Context) -> Iterator[tuple[Block, Context]]:
    """A nested block, or the content of a `dynamic` for each of its elements."""
    if block.type != "dynamic":
        yield block, context
    elif for_each := block.body.attributes.get("for_each"):
        name = iterator_name(block)
        for key, item in elements(context.evaluate(for_each.expression)) or ():
            element = Element(for_each.expression, context, key.data, True, block.body)
            within = context.within({name: Value({"key": key, "value": item})}, name, element)
            yield from ((content, within) for content in nested(block.body, "content"))


def _holds(current: Value, wanted: object) -> bool:
    data = current.data
    if isinstance(data, list) and isinstance(wanted, list):
        return len(data) == len(wanted) and all(map(_holds, data, wanted))
    if isinstance(data, Mapping) and isinstance(wanted, dict):
        return data.keys() == wanted.keys() and all(_holds(data[key], item) for key, item in wanted.items())
    is_scalar = data is None or isinstance(data, str | int | float)
    return is_scalar and literal(data).strip('"') == literal(wanted).strip('"')


def _has_comments(span: Span) -> bool:
    return any(token.kind in ("comment", "aside") for token in tokens(span.file.data, span.start, span.end))
