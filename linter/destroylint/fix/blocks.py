"""The steps that add blocks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from destroylint.fix.dependencies import Dependencies
from destroylint.fix.edits import AddAfter, NoFixError
from destroylint.fix.steps import Step, require_known
from destroylint.hcl.parse import parse_file
from destroylint.hcl.source import HclError, SourceFile
from destroylint.hcl.syntax import Block, Body
from destroylint.policy.fixes import AddBlock
from destroylint.stack.edges import body_references, reference_edges
from destroylint.stack.module import Declaration, Module
from destroylint.stack.providers import provider_of
from destroylint.stack.stack import Stack

_WITH_A_PROVIDER = ("resource", "data", "ephemeral")
_HARMLESS = (*_WITH_A_PROVIDER, "locals", "output")
_BUILT_IN = frozenset({"hashicorp/terraform", "builtin/terraform"})
_ALWAYS_THERE = frozenset({"each", "count", "self", "path", "terraform", "tofu"})


class NewBlocks:
    def __init__(self, stack: Stack, dependencies: Dependencies) -> None:
        self._stack = stack
        self._dependencies = dependencies

    def steps(self, change: AddBlock, weakens: bool) -> Iterator[Step]:
        require_known(change.text)
        beside = change.beside.declaration
        if beside.block.span.file.third_party:
            raise NoFixError("the block belongs inside a module that is not yours")
        if beside.block.type in ("backend", "cloud"):
            raise NoFixError
        if beside.block.span.file.path.suffix == ".json":
            raise NoFixError("a block cannot be added to JSON")
        try:
            blocks = parse_file(SourceFile(Path("main.tf"), change.text.encode())).blocks
        except HclError as error:
            raise NoFixError(f"the policy's block is not valid HCL ({error.message})") from None
        risks = []
        for block in blocks:
            key = ".".join(block.labels if block.type == "resource" else (block.type, *block.labels))
            if key in beside.module.config.resources:
                raise NoFixError(f"there is a {key} already")
            if block.type not in _HARMLESS:
                risks.append(f"a new {block.type} block can change what exists, or need `terraform init`")
            elif block.type in _WITH_A_PROVIDER and len(block.labels) == 2:
                new = Declaration("resource", beside.module, key, block, *block.labels)
                _require_declared(beside.module, block, blocks)
                risks.append(self._new_provider(new))
                users = change.needed_by if block.type == "resource" else ()
                yield from (self._dependencies.add_to_new(each.declaration, new) for each in users)
        edit, risk = AddAfter(beside.block.span, change.text), next(filter(None, risks), "")
        yield Step(edit, risk, names=beside.block, weakens=beside if weakens else None)

    def _new_provider(self, new: Declaration) -> str:
        provider = provider_of(new)
        if provider and "." in provider.key and provider.declaration is None and not new.module.parent:
            raise NoFixError(f"there is no provider {provider.key}")
        if provider is None or provider.source in self._providers:
            return ""
        return f"it needs the provider {provider.source}, so run `terraform init`"

    @cached_property
    def _providers(self) -> set[str]:
        """Those that `init` has certainly installed. A stand-in is no proof of that."""
        found = set(_BUILT_IN)
        for module in (each for each in self._stack.modules if not each.is_partial):
            used = map(provider_of, (*module.resources.values(), *module.providers.values()))
            found.update(provider.source for provider in used if provider)
            found.update(requirement.source for requirement in module.config.requirements.values())
        return found


def _require_declared(module: Module, block: Block, new: list[Block]) -> None:
    """A policy may have taken a name from another module."""
    siblings = {each.labels[-1] for each in new if each.labels}.union(*(each.body.attributes for each in new))
    attributes = {name: each for name, each in block.body.attributes.items() if name != "provider"}
    for reference in body_references(Body(attributes, block.body.blocks)):
        root, steps, span = reference
        is_outside = steps and root not in _ALWAYS_THERE and siblings.isdisjoint(steps[:2])
        if is_outside and not any(reference_edges(module, [reference])):
            raise NoFixError(f"there is no {span.text} where the new block belongs")
