"""HCL's native syntax: mask the text, read it with tree-sitter, and ask python-hcl2 about what that refuses."""

from __future__ import annotations

from destroylint.hcl.parse import first_reader
from destroylint.hcl.parse.errors import error_at
from destroylint.hcl.parse.first_reader import RefusedError
from destroylint.hcl.parse.masking import mask
from destroylint.hcl.parse.walking import first_difference, relocate
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import Body, Expression

# python-hcl2 is slow, so above this size the first reader's word is final.
_SECOND_READER_MAX_BYTES = 512 * 2**10


def parse_file(file: SourceFile) -> Body:
    """Raises HclError for any syntax error. Lowering an attribute's expression later never raises."""
    if b"\n" not in file.data and b"\r" in file.data.rstrip():  # a comment would swallow the rest of the file
        raise error_at(file, 0, "the lines end in CR alone; save the file with LF or CRLF line ends")
    return _read(file, mask(file))


def parse_expression(file: SourceFile) -> Expression:
    return _read_value(file, b"(" + file.data + b")", b"(" + mask(file, "expression") + b")")


def parse_template(file: SourceFile) -> Expression:
    # Not quotes in the source, because a template file has no backslash escapes.
    return _read_value(file, b"|" + file.data + b"|", b'"' + mask(file, "template") + b'"')


def check_independently(file: SourceFile) -> None:
    """Raise HclError unless the file parses, and to the same tree in both readers if the second can read it."""
    masked = mask(file)
    body = _read(file, masked)
    if len(masked) > _SECOND_READER_MAX_BYTES:
        return
    try:
        offset = first_difference(body, _second_opinion(file, masked))
    except RefusedError:
        return  # it has gaps of its own
    if offset is not None:
        raise error_at(file, offset, "the two HCL readers disagree about this line")


def _read(file: SourceFile, masked: bytes) -> Body:
    try:
        return first_reader.read(file, masked)
    except RefusedError as refusal:
        offset = refusal.offset
    if len(masked) <= _SECOND_READER_MAX_BYTES:
        try:
            return _second_opinion(file, masked)
        except RefusedError as refusal:
            # The second reader is more exact, unless it stopped at a gap of its own, well before the fault.
            if b"\n" not in masked[refusal.offset : offset].lstrip():
                offset = refusal.offset
    raise error_at(file, offset, f"invalid syntax: unexpected {_describe(file, masked, offset)}")


def _second_opinion(file: SourceFile, masked: bytes) -> Body:
    from destroylint.hcl.parse import second_reader  # slow to import

    return second_reader.read(file, masked)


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
    return f'"{found.decode()}"' if b" " < found < b"\x7f" else "character"


def _read_value(file: SourceFile, delimited: bytes, masked: bytes) -> Expression:
    """Read a value as that of an attribute, since the readers take whole files only."""
    value = _read(SourceFile(file.path, b"x=" + delimited), b"x=" + masked).attributes["x"].expression
    shift, size = len("x=("), len(file.data)
    relocate(value, lambda span: Span(file, max(span.start - shift, 0), min(span.end - shift, size)))
    return value
