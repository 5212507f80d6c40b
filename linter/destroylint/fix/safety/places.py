"""The file in which an edit lands: whether it may be written, and who else reads it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import display_path, repository_root
from destroylint.files.write import is_writable
from destroylint.fix.edits import NoFixError
from destroylint.fix.safety.effects import Effect, Effects, moved
from destroylint.fix.safety.surroundings import Surroundings, unread_code
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import Block
from destroylint.project.project import EvaluatedRoot
from destroylint.stack.edges import Node
from destroylint.stack.module import Declaration, Module

_MOST_CALLERS = 50
_FILE_FUNCTION = re.compile(
    rb'\bfile(?!exists)\w*\(\s*((?:path\.\w+|"\./?"|"\$\{path\.\w+\}/?")\s*,\s*"|"\$\{path\.\w+\}/|"(?:\./)?)'
    rb'(?:\*\*/)?([^"/]+)"\s*\)'
)


class Places:
    """A `check_` method raises NoFixError."""

    def __init__(self, evaluated: EvaluatedRoot, surroundings: Surroundings) -> None:
        self._root = evaluated.root
        self._stack = evaluated.stack
        self._around = surroundings
        self._files = surroundings.files
        self._writable: set[SourceFile] = set()
        self._reaches: dict[SourceFile, tuple[str, list[Path]]] = {}
        self._callers: dict[Path, Effects | None] = {}

    def check_writable(self, file: SourceFile, names: Block | None) -> None:
        """`names` is a block that the new text refers to."""
        if file not in self._writable:
            self._check_file(file)
            self._writable.add(file)
        if names and names.span.file is not file and self._around.users.is_linked(file.path, self._stack.directory):
            shown = display_path(file.path)
            raise NoFixError(f"{shown} is linked, and its other users may lack {'.'.join(names.labels)}")

    def _check_file(self, file: SourceFile) -> None:
        files, shown = self._files, display_path(file.path)
        if file.third_party or files.kind(file.path) != "file":
            raise NoFixError
        if not is_writable(file.path):
            raise NoFixError(f"{shown} is read-only")
        real, trees = files.resolve(file.path), (self._around.users.tree(self._stack.directory), Path.cwd())
        if files.is_link(file.path) and not any(map(real.is_relative_to, trees)):
            raise NoFixError(f"{shown} is a link to a file outside the project")
        if repository_root(real.parent) not in self._repositories:
            raise NoFixError(f"{shown} is outside the repository that is checked")
        if any(fnmatchcase(file.path.name, each) for each in self._hashed.get(file.path.parent, ())):
            raise NoFixError(f"the code reads {shown} as text, so any edit to it can replace a resource")

    def check_ephemeral(self, file: SourceFile) -> None:
        root, around = self._stack.directory, self._around
        values = None if file in self._readers else file.path
        if not around.are_ephemeral(root, values, around.other_roots(file.path, root)):
            raise NoFixError(f"{display_path(file.path)} is also used by a stack that is not ephemeral")

    def check_kept_elsewhere(self, span: Span, weakened: Declaration) -> None:
        """Outside the resource's own block, a line may feed anything in another root."""
        file, start, end = weakened.block.span
        is_inside = weakened.kind == "resource" and span.file is file and start <= span.start <= span.end <= end
        for other, keeps in self._around.keeping(span.file.path, self._root):
            if (
                address := keeps.blocks.get(self._around.identity(weakened))
                if is_inside
                else min(keeps.blocks.values())
            ):
                where = " ".join(filter(None, (display_path(other.directory), other.settings.environment)))
                raise NoFixError(f"it may weaken {address}, which a teardown of {where} keeps")

    def risk(self, file: SourceFile, effects: Sequence[Effect]) -> str:
        """Why an edit to this file changes more than the user asked for, if it does. Raises NoFixError."""
        if file not in self._reaches:
            self._reaches[file] = self._reach(file)
        risk, callers = self._reaches[file]
        risks = [each for caller in callers for each in self._risks_in(caller, effects, display_path(file.path))]
        return next(filter(None, (risk, *risks)), "")

    def outside(self, file: SourceFile) -> str:
        """The risk of an edit that leaves the named paths."""
        is_named = any(map(self._files.resolve(file.path).is_relative_to, self._around.named))
        return "" if is_named else f"{display_path(file.path)} is outside the paths that are checked"

    def _reach(self, file: SourceFile) -> tuple[str, list[Path]]:
        """The risk of any edit there, and the roots in which each has to be judged."""
        root, around, shown = self._stack.directory, self._around, display_path(file.path)
        if around.users.is_linked(file.path, root):
            return f"{shown} is linked, so the change reaches its other users", []
        others = around.other_roots(file.path, root)
        is_shared_values = file not in self._readers and not file.path.is_relative_to(root)
        is_own = file.path.parent == root and len(others) <= _MOST_CALLERS
        if (others and not is_own) or self._readers[file] > 1 or is_shared_values:
            return f"{shown} has other users", []
        return self.outside(file), sorted(others)

    def _risks_in(self, directory: Path, effects: Sequence[Effect], shown: str) -> Iterator[str]:
        """In a root that calls this one as a module."""
        if directory not in self._callers:
            loaded = self._around.load(directory)
            self._callers[directory] = (
                None if unread_code(loaded, self._around.project.loader.reader) else Effects(loaded.stack)
            )
        caller = self._callers[directory]
        calls = (
            [each for each in caller.stack.modules if each.directory == self._stack.root.directory] if caller else []
        )
        calls = [each for each in calls if not each.is_partial]
        try:
            there = [moved(effect, _Below(call)) for call in calls for effect in effects]
        except KeyError:
            there = []
        if caller is None or not calls or (effects and not there):
            yield f"{shown} has other users"
            return
        for effect in there:
            try:
                caller.refuse(effect)
            except NoFixError as refusal:
                raise NoFixError(f"in {display_path(directory)}, {refusal}") from None
            if risk := caller.risk(effect):
                yield f"in {display_path(directory)}, {risk}"

    @cached_property
    def _repositories(self) -> set[Path | None]:
        """Those of the named paths. A folder that is in none may hold several, each with roots of its own."""
        root = self._files.resolve(self._stack.directory)
        own, named = repository_root(root), [each for each in self._around.named if self._files.is_folder(each)]
        around = {repository_root(each) for each in named if root.is_relative_to(each)}
        return {own} if not around or None in around or own in around else around

    @cached_property
    def _hashed(self) -> dict[Path, list[str]]:
        """By folder, the globs of the files in it that a function reads, as for a checksum in a trigger."""
        found: dict[Path, list[str]] = {}
        for file in (each for each in self._readers if not each.third_party):
            for folder, glob in _FILE_FUNCTION.findall(file.data):
                directory = file.path.parent if b"path.module" in folder else self._stack.directory
                found.setdefault(directory, []).append(glob.decode(errors="replace"))
        return found

    @cached_property
    def _readers(self) -> Counter[SourceFile]:
        """How many module calls read each file."""
        return Counter(file for module in self._stack.modules for file in module.config.files)


class _Below:
    """Finds a node of a root in a call of that root. Raises KeyError."""

    def __init__(self, call: Module) -> None:
        self._call = call

    def __call__(self, node: Node) -> Node:
        module = self._call
        for step in reversed(list(node.module.ancestry())[:-1]):
            module = module.children[step.name]
        if node.key in node.module.resources and node.key not in module.resources:
            raise KeyError(node.key)
        return Node(module, node.key)
