"""What a teardown would keep loses no protection and is not replaced, also where it shares a line with what goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from destroylint.fix.arguments import Setter, values_at
from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.safety.effects import Effect, disturbs
from destroylint.fix.safety.ripples import Ripples
from destroylint.hcl.source import Span
from destroylint.hcl.values import Omitted
from destroylint.kept.root import UNDER_KEEP, what_stays
from destroylint.policy.fixes import SetArgument
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.edges import CALL, Certainty, Node, node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.providers import provider_of


class KeptThings:
    """Each check raises NoFixError."""

    def __init__(self, evaluated: EvaluatedRoot, project: Project, held: Mapping[str, str]) -> None:
        self._stack = stack = evaluated.stack
        self._staying = staying = what_stays(evaluated, project.catalogue)
        self._files = project.files
        self._places: dict[tuple[str, tuple[str, ...]], dict[Span, Declaration]] = {}  # by type and argument
        # An instance that only other variables make may read any line of its block, and needs what the block needs.
        for pattern in staying.spellings(evaluated.root.settings.keep):
            whole = without_keys(pattern)
            for block in (each for each in staying.targets.blocks if covers(whole, each.address)):
                if not any(covers(pattern, each.address) for each in stack.instances(block)):
                    staying.keep([block.address], f"may have an instance {UNDER_KEEP}")
        for pattern, why in held.items():
            staying.keep([pattern], why)
        staying.settle()
        self.blocks = {each: reason for each in staying.targets.blocks if (reason := staying.block_reason(each))}

    def check_block(self, instance: Instance) -> None:
        """For a fix that weakens this instance, or all that is in a call or uses a provider."""
        changed = instance.declaration
        if self._staying.reason(instance):
            raise self._refusal(changed)
        for block in self.blocks:
            if changed.kind == "provider":
                provider = provider_of(block)
                reaches = provider is None or provider.declaration is changed
            elif changed.kind == "module":
                reaches = changed.module.children[changed.name] in block.module.ancestry()
            else:
                reaches = changed.kind != "resource" or (block.block is changed.block and not self._instances(block))
            # What an input of a module that is not the user's feeds is not counted.
            call = changed.module.remote_call
            if reaches or (call and block.module.remote_call is call):
                raise self._refusal(block)

    def check_new_block(self, beside: Instance) -> None:
        """A new block comes with every instance of its module."""
        for block in self.blocks:
            if block.block is beside.declaration.block:
                raise self._refusal(block)
        self.check_block(beside)

    def check_value(self, change: SetArgument, edits: Iterable[Edit], shared: bool) -> None:
        self.check_block(change.instance)
        if shared and self.blocks:
            raise self._refusal(next(iter(self.blocks)))
        if (key := (change.instance.declaration.type, change.path)) not in self._places:
            self._places[key] = dict(self._places_of(change))
        for edit in edits:
            if block := self._places[key].get(edit.span):
                raise self._refusal(block)

    def check_effect(self, effect: Effect) -> None:
        """The effect may be from another root, or another call of the module."""
        for node in self._nodes.get(self._written_at(effect.node), ()) if self.blocks else ():
            if reason := disturbs(self._ripples, effect._replace(node=node)):
                raise NoFixError(f"{reason}, and that would reach what a teardown keeps")

    def _written_at(self, node: Node) -> tuple[Path, str] | None:
        module, key = node
        blocks = (module.config.resources.get(key), module.config.providers.get(key.removeprefix("provider.")))
        block = module.call if key == CALL else next(filter(None, blocks), None)
        # A stand-in's file is the same for every call, and only the call is edited.
        while block and block.span.file.third_party and module.parent:
            block, key, module = module.call, f"{module.key}.{key}", module.parent
        return (self._files.resolve(block.span.file.path), ".".join((*block.labels, key))) if block else None

    @cached_property
    def _nodes(self) -> dict[tuple[Path, str] | None, list[Node]]:
        found: dict[tuple[Path, str] | None, list[Node]] = {}
        for module in self._stack.modules:
            blocks = (*module.resources.values(), *module.providers.values())
            for node in (Node(module, CALL), *map(node_of, blocks)):
                found.setdefault(self._written_at(node), []).append(node)
        return found

    def _places_of(self, change: SetArgument) -> Iterator[tuple[Span, Declaration]]:
        """Where kept instances get the argument from, and where the same change to them would land."""
        for block in (each for each in self.blocks if each.type == change.instance.declaration.type):
            for instance in self._instances(block) or [self._stack.representative(block)]:
                for origin in (value.origin for value in values_at(instance, change.path)):
                    if origin:
                        yield origin.default if isinstance(origin, Omitted) else origin, block
                with suppress(NoFixError):
                    edits = Setter(change._replace(instance=instance), lambda _: False).edits()
                    yield from ((edit.span, block) for edit in edits)

    def _instances(self, block: Declaration) -> list[Instance]:
        return list(filter(self._staying.reason, self._stack.instances(block)))

    def _refusal(self, block: Declaration) -> NoFixError:
        return NoFixError(f"it may weaken {block.user_address}, which a teardown keeps ({self.blocks[block]})")

    @cached_property
    def _ripples(self) -> Ripples:
        kept = set(map(node_of, self.blocks))
        return Ripples(self._stack, kept | self._stack.graph.reachable(kept, Certainty.UNDECLARED))
