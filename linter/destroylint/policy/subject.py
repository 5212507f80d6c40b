"""A block as a policy sees it. Each field is computed on first use."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from destroylint.hcl.values import NULL, UNKNOWN, Value, lift
from destroylint.policy import meta_arguments
from destroylint.policy.logic import Identified, Verdict, as_value
from destroylint.stack.addresses import covers
from destroylint.stack.config import nested
from destroylint.stack.edges import body_references
from destroylint.stack.instance import Instance
from destroylint.stack.providers import Provider, passed_providers, provider_of

if TYPE_CHECKING:
    from destroylint.policy.subjects import Subjects


class Subject(Identified):
    """One instance of a block. A provider that has no block has no instance."""

    __slots__ = ("_fields", "_roles", "instance", "provider", "subjects", "value")

    def __init__(self, subjects: Subjects, instance: Instance | None, provider: Provider | None = None) -> None:
        self.subjects = subjects
        self.instance = instance
        self.provider = provider
        self.value = Value(self, instance.declaration.block.header if instance else None)
        self._fields: dict[str, Value] = {}
        self._roles: dict[str, Verdict] = {}

    def __getitem__(self, name: str) -> Value:
        value = self._fields.get(name)
        if value is None:
            if self.instance:
                value = FIELDS[name](self, self.instance)
            elif name in FIELDS:
                value = self._implied_provider_field(name)
            else:
                raise KeyError(name)
            self._fields[name] = value
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(FIELDS)

    def __len__(self) -> int:
        return len(FIELDS)

    def __str__(self) -> str:
        """For a message: the address, and for what is in a remote module, the call that the user wrote."""
        if self.instance is None:
            return str(self["address"].data)
        declaration = self.instance.declaration
        if declaration.module.remote_call and declaration.kind != "unread":
            remote = declaration.user_address
            inner = declaration.address.removeprefix(f"{remote}.")
            return f"{inner} in {remote}"
        return declaration.address

    def with_arguments(self, arguments: Mapping[str, Value]) -> Subject:
        """The same block as it would be with other arguments."""
        twin = Subject(self.subjects, self.instance)
        twin._fields["args"] = Value(arguments, self.value.origin)
        return twin

    def has_role(self, role: str) -> Verdict:
        if role not in self._roles:
            self._roles[role] = None  # a role that needs itself is undecided
            self._roles[role] = self.subjects.library.role(role).includes(self)
        return self._roles[role]

    def _implied_provider_field(self, name: str) -> Value:
        key, source, _ = self.provider or Provider("", "", None)
        if name == "version":
            return self.subjects.provider_version(source)
        fields = {"address": f"provider.{key}", "block": "provider", "type": key.partition(".")[0], "name": key}
        return lift({**fields, "source": source, "args": {}}.get(name))


class Facts(Identified):
    """What the `facts` of the role files say about one subject."""

    __slots__ = ("_subject", "_values")

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._values: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._values:
            fact = self._subject.subjects.library.fact(name)
            self._values[name] = UNKNOWN  # a fact that needs itself is unknown
            self._values[name] = fact.about(self._subject)
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._subject.subjects.library.names("facts"))

    def __len__(self) -> int:
        return len(self._subject.subjects.library.names("facts"))


def _provider(subject: Subject, instance: Instance) -> Value:
    provider = provider_of(instance.declaration)
    return subject.subjects.provider(provider, instance.scope).value if provider else NULL


def _source(subject: Subject, instance: Instance) -> Value:
    declaration = instance.declaration
    if declaration.kind == "provider":
        return Value(declaration.module.config.provider_source(declaration.type))
    return Value(declaration.module.children[declaration.name].source) if declaration.kind == "module" else NULL


def _version(subject: Subject, instance: Instance) -> Value:
    declaration = instance.declaration
    if declaration.kind == "provider":
        return subject.subjects.provider_version(str(subject["source"].data))
    return Value(declaration.module.children[declaration.name].version) if declaration.kind == "module" else NULL


def _module(subject: Subject, instance: Instance) -> Value:
    module = instance.declaration.module
    calls = [step.call for step in module.ancestry() if step.call]
    fields = {
        "address": module.address,
        "source": module.source,
        "version": module.version,
        "remote": module.remote_call and module.remote_call.address,
        "repeated": any(map(meta_arguments.repetition, calls)),
        "providers": passed_providers(module),
    }
    call = subject.subjects.call_of(instance)
    return Value({**{name: lift(data) for name, data in fields.items()}, "call": call.value if call else NULL})


def _lifecycle(subject: Subject, instance: Instance) -> Value:
    # Nothing in the block protects a deposed object.
    return NULL if instance.is_deposed else meta_arguments.lifecycle(instance, subject.subjects.stack)


def _provisioners(instance: Instance, at_destroy: bool) -> Value:
    # A plan shows provisioners, but not when they run.
    if instance.is_transcribed and any(nested(instance.declaration.block.body, "provisioner")):
        return UNKNOWN
    return meta_arguments.provisioners(instance, at_destroy)


def _references(subject: Subject, instance: Instance) -> Value:
    found = body_references(instance.declaration.block.body)
    return Value([Value(".".join([r.root, *(s for s in r.steps if isinstance(s, str))]), r.span) for r in found])


def _kept(subject: Subject, instance: Instance) -> Value:
    return as_value(any(covers(pattern, instance.address) for pattern in subject.subjects.keep))


FIELDS: dict[str, Callable[[Subject, Instance], Value]] = {
    "address": lambda _, instance: Value(instance.declaration.address),
    "block": lambda _, instance: Value(instance.declaration.kind),
    "type": lambda _, instance: Value(instance.declaration.type),
    "name": lambda _, instance: Value(instance.declaration.name),
    "args": lambda _, instance: Value(instance.arguments, instance.declaration.block.header),
    "facts": lambda subject, _: Value(Facts(subject)),
    "lifecycle": _lifecycle,
    "depends_on": lambda _, instance: meta_arguments.depends_on(instance),
    "references": _references,
    "repeated": lambda _, instance: Value(meta_arguments.repetition(instance.declaration.block)),
    "hooks": lambda _, instance: _provisioners(instance, at_destroy=True),
    "provisioners": lambda _, instance: _provisioners(instance, at_destroy=False),
    "provider": _provider,
    "source": _source,
    "version": _version,
    "module": _module,
    "kept": _kept,
    "action": lambda _, instance: Value(instance.action),
}
