"""A stack and its blocks as a policy sees them. Each field is computed on first use."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol, get_args

from destroylint.hcl.source import Span
from destroylint.hcl.values import NULL, UNKNOWN, Value, lift
from destroylint.policy.model import meta_arguments
from destroylint.policy.model.changes import ChangeView
from destroylint.policy.model.logic import Identified, Verdict, as_value, field
from destroylint.policy.model.repetition import indexed, repetition
from destroylint.stack.addresses import covers
from destroylint.stack.changes import Change
from destroylint.stack.config import nested
from destroylint.stack.edges import body_references
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.lifetime import EPHEMERAL, UNDECLARED, Lifetime, Signs, UnseenSigns
from destroylint.stack.module import BlockKind, Declaration, Module
from destroylint.stack.providers import Provider, passed_providers, provider_of
from destroylint.stack.stack import Stack

_KINDS_IN_ORDER = sorted(get_args(BlockKind), key=lambda kind: (kind == "unread", kind))


class Definitions(Protocol):
    """The roles, facts and tables, to a policy that runs."""

    def names(self, section: str) -> Collection[str]: ...

    def has_role(self, view: BlockView, role: str) -> Verdict: ...

    def members(self, role: str, views: StackView) -> set[Declaration]: ...

    def fact_about(self, view: BlockView, fact: str) -> Value: ...

    def rows(self, table: str, block_type: str) -> list[Value]: ...


class StackView:
    def __init__(
        self,
        stack: Stack,
        library: Definitions,
        ephemeral: bool = False,
        keep: Sequence[str] = (),
        lifetime: Lifetime = UNDECLARED,
    ) -> None:
        self.stack: Stack = stack
        self.library = library
        self.ephemeral = ephemeral
        self.lifetime = EPHEMERAL if ephemeral else lifetime
        self.signs: Signs = UnseenSigns()
        self.keep = keep
        self.printable: Callable[[Value], Value] = lambda value: value  # whoever prints sets what masks secrets
        self.memo: dict[Hashable, Any] = {}  # results that depend on no other, by the selector or query that gave them
        self.scratch: dict[Hashable, Any] = {}  # the same, of one policy only, and dropped when that has run
        self.undecided: dict[object, dict[BlockView, None]] = {}  # the blocks that each variant may hold for
        self._views: dict[Instance | Provider, BlockView] = {}
        self._types: dict[BlockKind, dict[str, list[Declaration]]] = {}
        self._positions: dict[Declaration, tuple[int, int]] = {}
        self.place = ".", ""  # the root's path from the top of its repository, and its environment
        self.sees_changes = stack.planned
        self._revisions: Sequence[StackView] = ()  # the base and today
        self.address_text: Callable[[Instance], str] = lambda instance: instance.address
        self.today: Callable[[Span | None, bool], Span | None] = lambda span, _: span

    def compare_with(
        self,
        revisions: Sequence[StackView],
        today: Callable[[Span | None, bool], Span | None],
    ) -> None:
        """`today` says where a span of either revision is now, and if asked for one, at least gives a place nearby."""
        self.sees_changes, self._revisions, self.today = True, revisions, today

    @cached_property
    def without_changes(self) -> StackView:
        """The same stack as it would be judged with no plan or base."""
        twin = StackView(self.stack, self.library, self.ephemeral, self.keep, self.lifetime)
        twin.sees_changes, twin.place, twin.printable = False, self.place, self.printable
        twin.signs = self.signs
        return twin

    def block(self, instance: Instance | None) -> Value:
        """Of whichever revision it is in."""
        if instance is None:
            return NULL
        *_, root = instance.declaration.module.ancestry()
        return (
            next((each for each in self._revisions if each.stack.root is root), self.without_changes).of(instance).value
        )

    def of(self, instance: Instance) -> BlockView:
        if instance not in self._views:
            self._views[instance] = BlockView(self, instance)
        return self._views[instance]

    def by_type(self, kind: BlockKind) -> dict[str, list[Declaration]]:
        if kind not in self._types:
            types = self._types[kind] = {}
            rank = _KINDS_IN_ORDER.index(kind)
            for position, declaration in enumerate(self.stack.declarations(kind)):
                types.setdefault(declaration.type, []).append(declaration)
                self._positions[declaration] = rank, position
        return self._types[kind]

    def in_order(self, declarations: Iterable[Declaration]) -> list[Declaration]:
        """As they are written, so that the same block is found first on every run."""
        return sorted(declarations, key=self._positions.__getitem__)

    def provider(self, provider: Provider, scope: ModuleScope) -> BlockView:
        """The provider configuration that a block in this scope uses."""
        declaration = provider.declaration
        if declaration:
            while scope.module is not declaration.module and scope.parent:
                scope = scope.parent
            if instances := scope.instances(declaration):
                return self.of(instances[0])
        if provider not in self._views:
            self._views[provider] = BlockView(self, None, provider)
        return self._views[provider]

    def provider_version(self, source: str) -> Value:
        """The constraint, placed where the user first wrote one."""
        written = (
            r for module in self.stack.modules for r in module.config.requirements.values() if r.source == source
        )
        if (key := ("version", source)) not in self.memo:
            span = None if source in self.stack.locked else next((r.span for r in written if r.constraint), None)
            self.memo[key] = Value(self.stack.provider_versions.get(source, ""), span)
        version: Value = self.memo[key]
        return version

    def call_of(self, instance: Instance) -> BlockView | None:
        """The module call that a block is in."""
        scope = instance.scope
        module = instance.declaration.module
        caller = scope if instance.declaration.kind == "unread" else scope.parent
        if caller is None or module not in self._calls:
            return None
        key = instance.key if instance.declaration.kind == "unread" else scope.key
        if (index := ("calls", caller, module)) not in self.memo:
            self.memo[index] = {call.key: call for call in caller.instances(self._calls[module])}
        call: Instance | None = self.memo[index].get(key)
        return self.of(call or self.stack.representative(self._calls[module]))

    @cached_property
    def _calls(self) -> dict[Module, Declaration]:
        return {call.module.children[call.name]: call for call in self.stack.declarations("module")}

    @cached_property
    def stack_fields(self) -> Value:
        config = self.stack.root.config
        deployed = config.backend or config.providers or self.stack.inputs.values or self.stack.locked
        reusable = not (deployed or self.stack.planned)
        legacy = config.has_quoted_types and not self.stack.locked
        fields = {
            "ephemeral": self.ephemeral,
            "permanent": self.lifetime.is_permanent,
            "path": self.place[0],
            "environment": self.place[1] or None,
            "required_version": self.stack.required_version,
        }
        fields |= {"reusable": reusable, "planned": self.stack.planned, "legacy": legacy}
        return Value(StackFields(self, fields))


class StackFields(Identified):
    """`lasting` waits until it is read, as it may take a look at scripts."""

    __slots__ = ("_values", "_views")

    def __init__(self, views: StackView, known: Mapping[str, object]) -> None:
        self._views = views
        self._values = {name: lift(data) for name, data in known.items()}

    def __getitem__(self, name: str) -> Value:
        if name == "lasting" and name not in self._values:
            views = self._views
            self._values[name] = UNKNOWN  # to a sign that needs it
            self._values[name] = as_value(
                views.lifetime.is_permanent or not (views.ephemeral or views.signs.of_destroy)
            )
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**self._values, "lasting": None})

    def __len__(self) -> int:
        return len({*self._values, "lasting"})


class BlockView(Identified):
    """One instance of a block. A provider that has no block has no instance."""

    __slots__ = ("_fields", "_roles", "instance", "provider", "value", "views")

    def __init__(self, views: StackView, instance: Instance | None, provider: Provider | None = None) -> None:
        self.views = views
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

    def with_arguments(self, arguments: Mapping[str, Value]) -> BlockView:
        """The same block as it would be with other arguments."""
        twin = BlockView(self.views, self.instance)
        twin._fields["args"] = Value(arguments, self.value.origin)
        return twin

    def has_role(self, role: str) -> Verdict:
        if role not in self._roles:
            self._roles[role] = None  # a role that needs itself is undecided
            self._roles[role] = self.views.library.has_role(self, role)
        return self._roles[role]

    def _implied_provider_field(self, name: str) -> Value:
        key, source, _ = self.provider or Provider("", "", None)
        if name == "version":
            return self.views.provider_version(source)
        fields = {"address": f"provider.{key}", "block": "provider", "type": key.partition(".")[0], "name": key}
        return lift({**fields, "source": source, "args": {}}.get(name))


class Facts(Identified):
    """What the `facts` of the role files say about one block."""

    __slots__ = ("_values", "_view")

    def __init__(self, view: BlockView) -> None:
        self._view = view
        self._values: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._values:
            if name not in self._view.views.library.names("facts"):
                raise KeyError(name)
            self._values[name] = UNKNOWN  # a fact that needs itself is unknown
            self._values[name] = self._view.views.library.fact_about(self._view, name)
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._view.views.library.names("facts"))

    def __len__(self) -> int:
        return len(self._view.views.library.names("facts"))


def _provider(view: BlockView, instance: Instance) -> Value:
    provider = provider_of(instance.declaration)
    return view.views.provider(provider, instance.scope).value if provider else NULL


def _source(view: BlockView, instance: Instance) -> Value:
    declaration = instance.declaration
    if declaration.kind == "provider":
        return Value(declaration.module.config.provider_source(declaration.type))
    return Value(declaration.module.children[declaration.name].source) if declaration.kind == "module" else NULL


def _version(view: BlockView, instance: Instance) -> Value:
    declaration = instance.declaration
    if declaration.kind == "provider":
        return view.views.provider_version(str(view["source"].data))
    return Value(declaration.module.children[declaration.name].version) if declaration.kind == "module" else NULL


def _module(view: BlockView, instance: Instance) -> Value:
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
    call = view.views.call_of(instance)
    return Value({**{name: lift(data) for name, data in fields.items()}, "call": call.value if call else NULL})


def _change(view: BlockView, instance: Instance) -> Change[Instance] | None:
    return instance.change if view.views.sees_changes else None


def _as_today(
    name: str, compute: Callable[[BlockView, Instance], Value], gone: Value
) -> Callable[[BlockView, Instance], Value]:
    """Terraform reads these from today's code, also for an object that the base made."""

    def read(view: BlockView, instance: Instance) -> Value:
        change = None if view.views.stack.planned else _change(view, instance)
        if change is None or change.before is not instance:
            return compute(view, instance)
        return field(view.views.block(change.code), name) if change.code else gone

    return read


def _lifecycle(view: BlockView, instance: Instance) -> Value:
    # Nothing in the block protects a deposed object.
    return NULL if instance.is_deposed else meta_arguments.lifecycle(instance, view.views.stack)


def _provisioners(instance: Instance, at_destroy: bool) -> Value:
    # A plan shows provisioners, but not when they run.
    if instance.is_transcribed and any(nested(instance.declaration.block.body, "provisioner")):
        return UNKNOWN
    return meta_arguments.provisioners(instance, at_destroy)


def _references(view: BlockView, instance: Instance) -> Value:
    found = body_references(instance.declaration.block.body)
    return Value([Value(".".join([r.root, *(s for s in r.steps if isinstance(s, str))]), r.span) for r in found])


def _kept(view: BlockView, instance: Instance) -> Value:
    change = _change(view, instance)
    addresses = (instance.address, change.to) if change and change.to else (instance.address,)
    return as_value(any(covers(pattern, address) for pattern in view.views.keep for address in addresses))


FIELDS: dict[str, Callable[[BlockView, Instance], Value]] = {
    "address": lambda _, instance: Value(instance.declaration.address),
    "block": lambda _, instance: Value(instance.declaration.kind),
    "type": lambda _, instance: Value(instance.declaration.type),
    "name": lambda _, instance: Value(instance.declaration.name),
    "args": lambda _, instance: Value(instance.arguments, instance.declaration.block.header),
    "facts": lambda view, _: Value(Facts(view)),
    "lifecycle": _as_today("lifecycle", _lifecycle, lift(dict.fromkeys(meta_arguments.LIFECYCLE))),
    "depends_on": lambda _, instance: meta_arguments.depends_on(instance),
    "references": _references,
    "repeated": lambda _, instance: Value(meta_arguments.repetition(instance.declaration.block)),
    "repetition": lambda _, instance: repetition(instance),
    "indexed": lambda _, instance: indexed(instance),
    "destroy_provisioners": _as_today("hooks", lambda _, instance: _provisioners(instance, at_destroy=True), Value([])),
    "hooks": lambda view, _: view["destroy_provisioners"],
    "provisioners": lambda _, instance: _provisioners(instance, at_destroy=False),
    "provider": _provider,
    "source": _source,
    "version": _version,
    "module": _module,
    "kept": _kept,
    "action": lambda view, instance: Value(change.action if (change := _change(view, instance)) else None),
    "change": lambda view, own: Value(ChangeView(change, own, view.views) if (change := _change(view, own)) else None),
}
