"""Which provider configuration a resource uses, and which versions of the provider are allowed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from destroylint.hcl.syntax import Block, ObjectOf
from destroylint.stack.config import keyword, written_name
from destroylint.stack.module import Declaration, Module
from destroylint.stack.versions import combine


class Provider(NamedTuple):
    """One configuration. Without a block, it is the empty one that Terraform implies."""

    key: str  # name or name.alias
    source: str
    declaration: Declaration | None


def provider_of(declaration: Declaration) -> Provider | None:
    module = declaration.module
    if declaration.kind == "provider":
        return Provider(declaration.name, module.config.provider_source(declaration.type), declaration)
    if declaration.kind not in ("resource", "data", "ephemeral"):
        return None
    return find_provider(module, keyword(declaration.block.body, "provider") or declaration.type.partition("_")[0])


def find_provider(module: Module, key: str) -> Provider:
    source = module.config.provider_source(key.partition(".")[0])
    while True:
        own = module.providers.get(key)
        passed = passed_providers(module).get(key)
        if module.parent is None or (own and not (passed and is_proxy(own.block))):
            name = key.partition(".")[0]
            declared = name in module.config.requirements and source.startswith("hashicorp/")
            return Provider(key, module.config.provider_source(name) if declared else source, own)
        module = module.parent
        # Inheritance goes by source, and the caller may know the provider under another name.
        key = passed or next((n for n, r in module.config.requirements.items() if r.source == source), key)


def passed_providers(module: Module) -> dict[str, str]:
    """The call's `providers`: from the name inside the module to the name in its caller."""
    attribute = module.call.body.attributes.get("providers") if module.call else None
    if attribute is None or not isinstance(attribute.expression, ObjectOf):
        return {}
    pairs = ((written_name(inner), written_name(outer)) for inner, outer in attribute.expression.items)
    return {inner: outer.partition("[")[0] for inner, outer in pairs if inner and outer}


def is_proxy(block: Block) -> bool:
    """An empty provider block only says that the module expects the configuration."""
    return not block.body.blocks and block.body.attributes.keys() <= {"alias", "version"}


def provider_constraints(root: Module, locked: Mapping[str, str]) -> dict[str, str]:
    """By source: the locked version, or else what all modules allow. The user's own modules prevail in a conflict."""
    texts: dict[str, list[str]] = {}
    modules = sorted(root.walk(), key=lambda module: module.remote_call is not None)
    for config in dict.fromkeys(module.config for module in modules):
        for requirement in config.requirements.values():
            texts.setdefault(requirement.source, []).append(requirement.constraint)
        for block in config.providers.values():
            if constraint := keyword(block.body, "version"):
                texts.setdefault(config.provider_source(block.labels[0]), []).append(constraint)
    return {source: combine(constraints) for source, constraints in texts.items()} | dict(locked)
