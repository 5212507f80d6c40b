"""Jinja2's sandbox, with a bound on the work of a template, which the sandbox itself does not have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateRuntimeError, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import pass_context
from jinja2.visitor import NodeTransformer

from destroylint.policy.model.query import PolicyFault

MAX_STEPS = 200_000  # turns of loops, calls, and the characters or items of what is joined

_steps: ContextVar[int] = ContextVar("steps")  # of the template that is being rendered


class Sandbox(ImmutableSandboxedEnvironment):
    # Repeating a string has no bound, and no message needs it.
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, finalize: Callable[[object], object]) -> None:
        # In a shell script `${#name}` is common, and would open a comment.
        super().__init__(
            undefined=StrictUndefined, finalize=finalize, comment_start_string="{##", comment_end_string="##}"
        )
        self.filters.update(_turns=self._turns, _weighed=self._weighed)

    def bounded_template(self, text: str) -> Template:
        return self.from_string(_Meters().visit(self.parse(text)).set_environment(self))

    def generate(self, template: Template, names: Mapping[str, object]) -> Iterator[str]:
        _steps.set(0)
        return template.generate(names)

    def call(self, context: Context, callee: Any, /, *arguments: Any, **named: Any) -> Any:
        self._take(1)
        return self._weighed(context, super().call(context, callee, *arguments, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        raise PolicyFault("a template cannot multiply")

    def _take(self, steps: int) -> None:
        _steps.set(_steps.get() + steps)
        if _steps.get() > MAX_STEPS:
            raise TemplateRuntimeError(f"it takes more than {MAX_STEPS:,} steps")

    @pass_context  # which keeps Jinja2 from running it at compile time
    def _turns(self, _: Context, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            self._take(1)
            yield item

    @pass_context
    def _weighed(self, _: Context, result: object) -> object:
        self._take(len(result) if isinstance(result, str | list | tuple) else 0)
        return result


class _Meters(NodeTransformer):
    """Passes what loops go through, and all that can grow, through the filters that count steps."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "_turns")
        elif isinstance(node, nodes.AssignBlock):
            node.filter = node.filter or _filtered(None, "_weighed")
        elif isinstance(node, nodes.Concat | nodes.Add | nodes.Filter):
            return _filtered(node, "_weighed")
        return node


def _filtered(node: nodes.Node | None, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno if node else 1)
