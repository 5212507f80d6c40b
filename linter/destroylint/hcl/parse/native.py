"""HCL's native syntax: mask the text, and read it with tree-sitter."""

from __future__ import annotations

from destroylint.hcl.parse import first_reader
from destroylint.hcl.parse.errors import error_at
from destroylint.hcl.parse.first_reader import RefusedError, Tree
from destroylint.hcl.parse.masking import mask
from destroylint.hcl.parse.walking import relocate
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import Body, Expression

# python-hcl2 is slow, so above this size tree-sitter's word is final.
_SECOND_OPINION_MAX_BYTES = 512 * 2**10
# Repositories copy files such as context.tf into every root.
_SHARED_TREES, _SHARED_MAX_BYTES = 64, 32 * 2**10

_recent: dict[bytes, Tree] = {}  # the latest last


def parse_file(file: SourceFile) -> Body:
    """Raises HclError for any syntax error. Lowering an attribute's expression later never raises."""
    if b"\n" not in file.data and b"\r" in file.data.rstrip():  # a comment would swallow the rest of the file
        raise error_at(file, 0, "the lines end in CR alone; save the file with LF or CRLF line ends")
    tree = _recent.pop(file.data, None) or _read(file, mask(file))
    if len(file.data) <= _SHARED_MAX_BYTES:
        _recent[file.data] = tree
        if len(_recent) > _SHARED_TREES:
            _recent.pop(next(iter(_recent)), None)
    return tree.lowered(file)


def parse_expression(file: SourceFile) -> Expression:
    return _read_value(file, b"(" + file.data + b")", b"(" + mask(file, "expression") + b")")


def parse_template(file: SourceFile) -> Expression:
    # Not quotes in the source, because a template file has no backslash escapes.
    return _read_value(file, b"|" + file.data + b"|", b'"' + mask(file, "template") + b'"')


def check_edited(before: SourceFile, after: SourceFile) -> None:
    """Raises HclError unless the new text parses, also in python-hcl2 if the old text did."""
    parse_file(after)
    offset = _second_opinion(after.data.replace(b"\r\n", b" \n"))
    if offset is not None and _second_opinion(before.data.replace(b"\r\n", b" \n")) is None:
        raise error_at(after, offset, "python-hcl2 refuses it")


def _read(file: SourceFile, masked: bytes) -> Tree:
    try:
        return first_reader.read(file, masked)
    except RefusedError as refusal:
        offset = refusal.offset
    # python-hcl2 is more exact, unless it stopped at a gap of its own, well before the fault.
    if (exact := _second_opinion(masked)) is not None and b"\n" not in masked[exact:offset].lstrip():
        offset = exact
    raise error_at(file, offset, f"invalid syntax: unexpected {_describe(file, masked, offset)}")


def _second_opinion(data: bytes) -> int | None:
    if len(data) > _SECOND_OPINION_MAX_BYTES:
        return None
    from destroylint.hcl.parse.second_opinion import refusal

    return refusal(data)


def _describe(file: SourceFile, masked: bytes, offset: int) -> str:
    """What stands at `offset`, without quoting a name or a value."""
    found = masked[offset:].lstrip(b" ")[:1]
    added_by_mask = found == b"," and not file.data[offset:].lstrip().startswith(b",")
    if added_by_mask or found in (b"", b"\n"):
        return "end of line"
    if found.isalnum() or found == b"_":
        return "number" if found.isdigit() else "name"
    if found == b'"':
        return "string"
    if masked[offset:].lstrip(b" ").startswith("\N{NO-BREAK SPACE}".encode()):  # it cannot be seen
        return "character, a no-break space; replace it with an ordinary one"
    return f'"{found.decode()}"' if b" " < found < b"\x7f" else "character"


def _read_value(file: SourceFile, delimited: bytes, masked: bytes) -> Expression:
    """Read a value as that of an attribute, since the reader takes whole files only."""
    whole = SourceFile(file.path, b"x=" + delimited)
    value = _read(whole, b"x=" + masked).lowered(whole).attributes["x"].expression
    shift, size = len("x=("), len(file.data)
    relocate(value, lambda span: Span(file, max(span.start - shift, 0), min(span.end - shift, size)))
    return value
