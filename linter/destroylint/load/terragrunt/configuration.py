"""A Terragrunt file with the files that it includes merged in."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import Body
from destroylint.hcl.values import NULL, UNKNOWN, PartialObject, Value, unknown
from destroylint.load.layout import STACK_FILE, UNIT_FILES
from destroylint.load.modules import local_directory
from destroylint.load.problems import problem_at
from destroylint.load.terragrunt.dependencies import Dependencies, setting
from destroylint.load.terragrunt.functions import FUNCTIONS
from destroylint.load.terragrunt.generated_units import Autoinclude, entries_of
from destroylint.load.terragrunt.merging import known_entries, merge
from destroylint.load.terragrunt.reading import Reading
from destroylint.load.terragrunt.scope import FileScope, Include, Section
from destroylint.stack.config import nested
from destroylint.stack.lazy import LazyValues
from destroylint.stack.unit import GLOBAL_SYMBOL, Dependency

_STACK_VALUES = "terragrunt.values.hcl"
_AUTOINCLUDE = "terragrunt.autoinclude.hcl"


class Layer(NamedTuple):
    scope: FileScope
    deep: bool  # how the layers above merge into this one


class Configuration:
    """Nothing is evaluated until it is asked for, so finding a unit's source is cheap."""

    def __init__(self, path: Path, reading: Reading, others: dict[Path, Configuration] | None = None) -> None:
        self.directory = path.parent
        self.reading = reading
        self._others = {} if others is None else others
        self._others[path] = self
        parsed = reading.parse(path)
        self._parsed = parsed is not None
        self.own = FileScope(*(parsed or (SourceFile(path, b""), Body({}, []))), self)
        self.own.files = reading.confined(self.directory)  # a generated file is read from its original
        self.entry, self.assumption = self._entry() if path.name in (*UNIT_FILES, STACK_FILE) else (None, "")
        self.first_line = Span(self.own.file, 0, len(self.own.file.line_text(1).encode()))
        self._names = self._lazy(
            {
                "include": self._exposed,
                "dependency": self._outputs,
                "feature": self._features,
                "values": self._stack_values,
            }
        )
        self._values: dict[FileScope | None, Value] = {}
        self._above: list[Layer] = []
        self._is_whole_above = True
        self.includes: list[Include] = []  # as in Terragrunt, the path of an include sees no other
        self.includes = [self._include(section) for section in self.own.sections("include")]
        self._is_whole_above = path.name not in UNIT_FILES or self._autoinclude()

    def other(self, path: Path) -> Configuration:
        """Each file is read once, so that files which read each other end in a cycle of values, which is caught."""
        return self._others.get(path) or Configuration(path, self.reading, self._others)

    def function(self, name: str, scope: FileScope) -> Callable[[list[Value]], Value] | None:
        return partial(FUNCTIONS[name], scope) if name in FUNCTIONS else None

    def namespace(self, name: str) -> Value:
        return self._names.get(name, UNKNOWN)

    @property
    def is_complete(self) -> bool:
        included = all(each.scope or each.strategy == "no_merge" for each in self.includes)
        return self._parsed and included and self._is_whole_above

    @property
    def layers(self) -> list[Layer]:
        """The weakest first."""
        merged = (each for each in self.includes if each.strategy != "no_merge")
        below = (Layer(each.scope, each.strategy == "deep") for each in merged if each.scope)
        return [*below, Layer(self.own, False), *self._above]

    def sections(self, block_type: str) -> list[Section]:
        """The weakest first."""
        return [section for layer in self.layers for section in layer.scope.sections(block_type)]

    def attribute(self, name: str) -> Value:
        found = (layer.scope.attributes[name] for layer in reversed(self.layers) if name in layer.scope.attributes)
        return next(found, NULL if self.is_complete else UNKNOWN)

    @property
    def inputs(self) -> Value:
        inputs = NULL if self._is_whole_above else UNKNOWN
        for scope, deep in reversed(self.layers):
            inputs = merge(scope.attributes.get("inputs", NULL), inputs, deep=deep)
        return inputs if self.is_complete else merge(UNKNOWN, inputs, deep=False)

    @property
    def remote_state(self) -> Value:
        """The strongest replaces the others whole. It can be a block or an attribute."""
        for scope, _ in reversed(self.layers):
            if (found := _remote_state(scope)).data is not None:
                return found
        return NULL

    @property
    def generated(self) -> dict[str, Value]:
        return {name: each for layer in self.layers for name, each in _generated(layer.scope).items()}

    @cached_property
    def dependencies(self) -> list[Dependency]:
        merged = Dependencies({}, None)
        for scope, deep in reversed(self.layers):
            merged = merged.over(Dependencies.of(scope), deep=deep)
        found = list(dict.fromkeys(Dependency(self._unit_at(path), span) for path, span in merged.followed()))
        return found if self.is_complete else [*found, Dependency(None, self.first_line)]

    def as_value(self, only: FileScope | None = None) -> Value:
        """As `read_terragrunt_config` gives it; or one included file, as `include` does."""
        if not self._parsed:
            return UNKNOWN
        if only not in self._values:
            self._values[only] = Value(self._lazy(self._fields(only)))
        return self._values[only]

    def _fields(self, only: FileScope | None) -> dict[str, Callable[[], Value]]:
        scope = only or self.own

        def last(block_type: str) -> Value:
            sections = (only or self).sections(block_type)
            return sections[-1].as_value() if sections else NULL

        return {
            **{name: partial(scope.attributes.__getitem__, name) for name in scope.attributes},
            "locals": lambda: Value(scope.locals),
            "inputs": lambda: only.attributes.get("inputs", NULL) if only else self.inputs,
            "dependency": partial(self.namespace, "dependency"),
            "dependencies": partial(last, "dependencies"),
            "terraform": partial(last, "terraform"),
            "remote_state": lambda: _remote_state(only) if only else self.remote_state,
            "generate": lambda: Value(_generated(only) if only else self.generated),
        }

    def _lazy(self, makers: dict[str, Callable[[], Value]]) -> LazyValues:
        return LazyValues(makers, lambda name: makers[name](), lambda _: self.first_line, self.reading.limits)

    def _include(self, section: Section) -> Include:
        header, strategy, text = section.block.header, section.get("merge_strategy").data, section.get("path").data
        path = self.reading.locate_configuration(self.directory, text) if isinstance(text, str) else None
        parsed = None
        if path is None:
            self.reading.warn(header, "the include was not read: its path is not known, or is outside the repository")
        elif not self.reading.files.has_entry(path):
            self.reading.problems.append(problem_at("error", header, "there is no such file to include"))
        elif (parsed := self.reading.parse(path)) and any(block.type == "include" for block in parsed.body.blocks):
            message = "the included file has an include of its own, which Terragrunt does not allow"
            self.reading.problems.append(problem_at("error", header, message))
            parsed = None
        scope = FileScope(*parsed, self) if parsed else None
        return Include(section.name, header, strategy if isinstance(strategy, str) else "shallow", scope)

    def _entry(self) -> tuple[Section | None, str]:
        """The block of a stack file that generates this folder, and what was assumed in finding its files."""
        if not (copy := self.reading.files.copy_at(self.directory)) or copy.is_final:
            return None, ""
        stack = self.other(copy.listed_in / STACK_FILE)
        return entries_of(stack).get(copy.key), copy.assumption or stack.assumption

    def _autoinclude(self) -> bool:
        """Lays over a unit what `terragrunt stack generate` left beside it. False if that was not read in full."""
        if self.entry and (block := next(nested(self.entry.block.body, "autoinclude"), None)):
            self._above.append(Layer(Autoinclude(block, self.entry.scope, self), False))
            return not self._above[0].scope.sections("include")
        path = self.reading.locate_configuration(self.directory, _AUTOINCLUDE)
        if path is None or not self.reading.files.has_entry(path):
            return True
        if not (parsed := self.reading.parse(path)):
            return False
        self._above.append(Layer(FileScope(*parsed, self), False))
        includes = self._above[0].scope.sections("include")
        for section in includes:
            self.reading.warn(section.block.header, f"an include in {_AUTOINCLUDE} is not read")
        return not includes

    def _exposed(self) -> Value:
        files = {each.name: self.as_value(each.scope) if each.scope else UNKNOWN for each in self.includes}
        return files.get("") or Value(files)

    def _outputs(self) -> Value:
        """Unknown, as a mock is not what is deployed. Two units that read one output have the same value."""
        sections: dict[str, list[Section]] = {}
        for section in reversed(self.sections("dependency")):
            sections.setdefault(section.name, []).append(section)
        found = {}
        for name, merged in sections.items():
            path = setting(merged, "config_path")
            directory = self._unit_at(path)
            outputs = unknown(symbol=f"{GLOBAL_SYMBOL}{directory}:outputs" if directory else None)
            found[name] = Value(PartialObject({"outputs": outputs, "config_path": path}))
        return Value(PartialObject(found))

    def _features(self) -> Value:
        flags = self.sections("feature")
        return Value(PartialObject({flag.name: Value({"value": flag.get("default")}) for flag in flags}))

    def _stack_values(self) -> Value:
        """What `terragrunt stack generate` leaves beside a unit."""
        if self.entry and (values := self.entry.get("values")).data is not None:
            return values
        path = self.own.files.locate(_STACK_VALUES)
        parsed = self.reading.parse(path) if path and self.reading.files.kind(path) else None
        return Value(FileScope(*parsed, self).attributes) if parsed else Value({}) if self.entry else UNKNOWN

    def _unit_at(self, path: Value) -> Path | None:
        if not isinstance(path.data, str) or "\0" in path.data:
            return None
        found = local_directory(self.directory, path.data, self.reading.files)
        return found.parent if found.name in UNIT_FILES else found


def _remote_state(scope: FileScope) -> Value:
    if blocks := scope.sections("remote_state"):
        return blocks[-1].as_value()
    attribute = scope.body.attributes.get("remote_state")
    return scope.attributes["remote_state"].at(attribute.span) if attribute else NULL


def _generated(scope: FileScope) -> dict[str, Value]:
    """By name, from blocks and from the attribute."""
    blocks = {section.name: section.as_value() for section in scope.sections("generate")}
    return known_entries(scope.attributes.get("generate", NULL)) | blocks
