"""Values and addresses of two revisions as they may be printed. What is secret in either is secret in both."""

from __future__ import annotations

from destroylint.findings.secrets import MASK, secrets_of
from destroylint.hcl.values import Unknown, Value
from destroylint.policy.language.library import Library
from destroylint.stack.arguments import contents
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack

_LONGEST = 80


class ChangeWords:
    def __init__(self, library: Library, *stacks: Stack) -> None:
        self._secrets = [secrets_of(stack, library.tables["secrets"]) for stack in stacks]

    def _value(self, instance: Instance, argument: str, value: Value) -> str | None:
        path = argument.split(".")
        texts = {each.text(value, instance.declaration, path) for each in self._secrets}
        text = texts.pop() if len(texts) == 1 else MASK
        is_blank = any(isinstance(each.data, Unknown) and not each.data.parts for each in contents(value))
        return None if len(text) > _LONGEST or (is_blank and "(unknown)" in text) else text

    def values(self, argument: str, *sides: tuple[Instance, Value]) -> list[str | None]:
        """An old value that is secret gives away that the new one is."""
        texts = [self._value(instance, argument, value) for instance, value in sides]
        return [None] * len(texts) if any(text and (MASK in text or "***" in text) for text in texts) else texts

    def address(self, instance: Instance) -> str:
        return next(
            (text for each in self._secrets if (text := each.address(instance)) != instance.address), instance.address
        )

    def printable(self, value: Value) -> Value:
        for each in self._secrets:
            value = each.printable(value)
        return value
