"""What one directory declares, and the parts of it that are read as written and never evaluated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import (
    Attribute,
    Block,
    Body,
    Expression,
    GetAttribute,
    Index,
    Literal,
    Name,
    ObjectOf,
    TupleOf,
)
from destroylint.stack.versions import core_constraint


class Requirement(NamedTuple):
    source: str  # namespace/name, in lower case
    constraint: str
    span: Span


@dataclass(eq=False)
class ModuleConfig:
    """Shared by every call of the module."""

    files: list[SourceFile] = field(default_factory=list)
    variables: dict[str, Block] = field(default_factory=dict)
    locals: dict[str, Attribute] = field(default_factory=dict)
    outputs: dict[str, Block] = field(default_factory=dict)
    resources: dict[str, Block] = field(default_factory=dict)  # by type.name, data.type.name or ephemeral.type.name
    calls: dict[str, Block] = field(default_factory=dict)
    providers: dict[str, Block] = field(default_factory=dict)  # by name or name.alias
    settings: list[Block] = field(default_factory=list)  # terraform blocks
    removed: list[Block] = field(default_factory=list)
    moved: list[Block] = field(default_factory=list)
    imports: list[Block] = field(default_factory=list)
    actions: list[Block] = field(default_factory=list)

    @cached_property
    def backend(self) -> Block | None:
        blocks = [block for settings in self.settings for block in settings.body.blocks]
        return next((block for block in reversed(blocks) if block.type in ("backend", "cloud")), None)

    @cached_property
    def required_versions(self) -> list[str]:
        texts = (keyword(settings.body, "required_version") for settings in self.settings)
        return [core_constraint(text) for text in texts if text]

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        """By the provider's local name. Override files come last, so their entries win."""
        return {
            name: _requirement(attribute)
            for settings in self.settings
            for block in nested(settings.body, "required_providers")
            for name, attribute in block.body.attributes.items()
        }

    @cached_property
    def has_quoted_types(self) -> bool:
        """`type = "map"` is how Terraform 0.11 wrote it, and 0.15 and later refuse it."""
        spans = (
            block.body.attributes["type"].span for block in self.variables.values() if "type" in block.body.attributes
        )
        return any(span.text.endswith('"') and span.file.path.suffix != ".json" for span in spans)

    def provider_source(self, name: str) -> str:
        requirement = self.requirements.get(name)
        return requirement.source if requirement else f"hashicorp/{name}"


def _requirement(attribute: Attribute) -> Requirement:
    expression = attribute.expression
    if isinstance(expression, ObjectOf):
        entry = {written_name(key): written_name(value) for key, value in expression.items}
    else:
        entry = {"version": written_name(expression)}
    source = short_source(entry.get("source") or attribute.name)
    return Requirement(source, entry.get("version") or "", attribute.span)


def short_source(source: str) -> str:
    """A provider's address without its registry, which differs between Terraform and OpenTofu."""
    return "/".join(["hashicorp", *source.lower().split("/")][-2:])


def nested(body: Body, block_type: str) -> Iterator[Block]:
    return (block for block in body.blocks if block.type == block_type)


def written_name(expression: Expression) -> str | None:
    """The text of a keyword, a static address or a constant. Old code quotes what new code leaves bare."""
    match expression:
        case Literal(value=bool(flag)):
            return "true" if flag else "false"
        case Literal(value=value):
            return None if value is None else str(value)
        case Name(name=name):
            return name
        case GetAttribute(target=Literal(value=None), name=name):  # an alias of the provider that is called null
            return f"null.{name}"
        case GetAttribute(target=target, name=name):
            prefix = written_name(target)
            return prefix and f"{prefix}.{name}"
        case Index(target=target, key=Literal(value=str(key))):
            prefix = written_name(target)
            return prefix and f'{prefix}["{key}"]'
        case Index(target=target, key=Literal(value=position)):
            prefix = written_name(target)
            return prefix and f"{prefix}[{position}]"
        case Index(target=target):
            return written_name(target)
    return None


def keyword(body: Body, name: str) -> str | None:
    attribute = body.attributes.get(name)
    return written_name(attribute.expression) if attribute else None


def listed(attribute: Attribute | None) -> tuple[Expression, ...]:
    """The entries of a static list such as `depends_on`."""
    if attribute is None:
        return ()
    expression = attribute.expression
    return expression.items if isinstance(expression, TupleOf) else (expression,)


def lifecycle_attribute(block: Block, name: str) -> Attribute | None:
    return next((b.body.attributes.get(name) for b in nested(block.body, "lifecycle")), None)


def is_hook(provisioner: Block) -> bool:
    return keyword(provisioner.body, "when") == "destroy"


def iterator_name(dynamic: Block) -> str:
    return keyword(dynamic.body, "iterator") or dynamic.labels[0]


def nested_name(block: Block) -> str:
    """The type of a nested block, or of the blocks that a `dynamic` makes."""
    return block.labels[0] if block.type == "dynamic" and block.labels else block.type


def is_secret(block: Block) -> bool:
    """Whether a variable or an output is declared sensitive or ephemeral."""
    return "true" in (keyword(block.body, "sensitive"), keyword(block.body, "ephemeral"))
