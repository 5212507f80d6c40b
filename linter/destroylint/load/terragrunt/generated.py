"""The Terraform that Terragrunt writes into a unit: `generate` blocks and the backend."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from destroylint.hcl.evaluate import get_attribute
from destroylint.hcl.parse import masking
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.syntax import Attribute, Block, Body, GetAttribute, Name
from destroylint.hcl.values import SENSITIVE, Unknown, Value
from destroylint.load.layout import automatic_values, is_config_name
from destroylint.load.reader import parse_body
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.merging import known_entries

_HOLE = "terragrunt_value_"
_HOLES = re.compile(rf"{_HOLE}\d+_".encode())
_HOLE_LINES = re.compile(rf"^[ \t]*{_HOLE}\d+_[ \t\r]*$".encode(), re.MULTILINE)


class Generated:
    """A value passes from Terragrunt into generated code as a made-up variable, so an unknown one stays unknown."""

    def __init__(self, configuration: Configuration, existing: Collection[str]) -> None:
        self.variables: dict[str, Value] = {}
        self.files: dict[str, Body | None] = {}  # by name; None if it could not be read
        self._configuration = configuration
        for settings in configuration.generated.values():
            fields = known_entries(settings)
            path, if_exists, disable = (
                each and each.data for each in map(fields.get, ("path", "if_exists", "disable"))
            )
            name = path.removeprefix("./") if isinstance(path, str) else ""
            is_read = "/" not in name and (is_config_name(name) or automatic_values([name]))
            if is_read and disable in (None, False, "false") and not (if_exists == "skip" and name in existing):
                self.files[name] = self._read(name, get_attribute(settings, "contents"), self._place(settings))

    def backend(self, declared: Block | None) -> Block | None:
        """A `terraform` block with the backend of `remote_state`, whose settings add to those that the module has."""
        state = self._configuration.remote_state
        backend_type, place = get_attribute(state, "backend").data, self._place(state)
        if not isinstance(backend_type, str):
            return None
        attributes = dict(declared.body.attributes) if declared and declared.labels == (backend_type,) else {}
        for name, value in known_entries(get_attribute(state, "config")).items():
            attributes[name] = passing(name, self._variable(value), place)
        backend = Block("backend", (backend_type,), place, place, Body(attributes, []))
        return Block("terraform", (), place, place, Body({}, [backend]))

    def _place(self, value: Value) -> Span:
        origin = value.origin
        own = isinstance(origin, Span) and not origin.file.third_party and origin
        return own or self._configuration.first_line

    def _variable(self, value: Value) -> str:
        name = f"{_HOLE}{len(self.variables)}_"
        self.variables[name] = value
        return name

    def _read(self, name: str, contents: Value, place: Span) -> Body | None:
        data = contents.data
        parts = (data,) if isinstance(data, str) else data.parts if isinstance(data, Unknown) else ()
        text = "".join(part if isinstance(part, str) else self._variable(part) for part in parts)
        # Known text that is sensitive would lose its mark when it is parsed.
        is_hidden = isinstance(data, str) and SENSITIVE in contents.marks
        body = _parse(name, text.encode(errors="replace")) if parts and not is_hidden else None
        if body is None:
            self._configuration.reading.warn(
                place, f"the generated {name} is not known or not valid, so it was not read"
            )
            return None
        return Body(body.attributes, list(_placed(body.blocks, self._place(contents), place)))


def passing(name: str, variable: str, span: Span) -> Attribute:
    """`name = var.variable`."""
    return Attribute(name, span, GetAttribute(span, Name(span, "var"), variable))


def declarations(names: Iterable[str], span: Span) -> dict[str, Block]:
    return {name: Block("variable", (name,), span, span, Body({}, [])) for name in names}


def _placed(blocks: list[Block], contents: Span, fallback: Span) -> Iterator[Block]:
    """No file holds the generated text, so a block stands where its header is written, or at `generate`."""
    for block in blocks:
        header = block.header.text.encode()
        start = contents.file.data.find(header, contents.start, contents.end)
        place = Span(contents.file, start, start + len(header)) if start >= 0 else fallback
        inner = list(_placed(block.body.blocks, contents, fallback)) if block.type == "terraform" else block.body.blocks
        yield Block(block.type, block.labels, place, place, Body(block.body.attributes, inner))


@lru_cache(maxsize=64)
def _parse(name: str, text: bytes) -> Body | None:
    """A hole on a line of its own may stand for whole arguments, so the second try is without those."""
    for attempt in dict.fromkeys((text, _HOLE_LINES.sub(b"", text))):
        try:
            return parse_body(_with_references(SourceFile(Path(name), attempt, third_party=True)))
        except HclError:
            continue
    return None


def _with_references(file: SourceFile) -> SourceFile:
    code = b"" if file.path.suffix == ".json" else masking.mask(file)  # without the text of strings

    def reference(hole: re.Match[bytes]) -> bytes:
        return b"var." + hole[0] if code[hole.start() : hole.end()] == hole[0] else b"${var." + hole[0] + b"}"

    return SourceFile(file.path, _HOLES.sub(reference, file.data), third_party=True)
