"""Bytes on disk to a SourceFile, with a codec that gives the same bytes back."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from pathlib import Path

from destroylint.hcl.parse.errors import MAX_FILE_BYTES
from destroylint.hcl.source import HclError, SourceFile

# A byte that is not UTF-8 is held as a private-use character, so that the rest of the file keeps its meaning.
_HOLD_STRAYS = {0xDC00 + byte: 0x10FF00 + byte for byte in range(0x80, 0x100)}
_RELEASE_STRAYS = {held: escaped for escaped, held in _HOLD_STRAYS.items()}


def _codec(name: str, mark: bytes, base: str) -> codecs.CodecInfo:
    strays = base == "utf-8"
    handler = "surrogateescape" if strays else "strict"

    def to_bytes(text: str, errors: str = "strict") -> tuple[bytes, int]:
        return mark + (text.translate(_RELEASE_STRAYS) if strays else text).encode(base, handler), len(text)

    def to_text(raw: bytes, errors: str = "strict") -> tuple[str, int]:
        return bytes(raw).removeprefix(mark).decode(base, handler).translate(_HOLD_STRAYS), len(raw)

    decoder: Callable[..., tuple[str, int]] = to_text
    return codecs.CodecInfo(to_bytes, decoder, name=name)


# Python has no codec that writes these files back as they were.
_CODECS = {
    name: _codec(name, mark, base)
    for name, mark, base in [
        ("utf_16_be_marked", codecs.BOM_UTF16_BE, "utf-16-be"),
        ("utf_16_le_marked", codecs.BOM_UTF16_LE, "utf-16-le"),
        ("utf_8_with_strays", b"", "utf-8"),
        ("utf_8_marked_with_strays", codecs.BOM_UTF8, "utf-8"),
    ]
}
codecs.register(_CODECS.get)


def decode(path: Path, raw: bytes, foreign: bool = False) -> SourceFile:
    """Read a file's bytes. `file.data.decode().encode(file.encoding)` gives `raw` back."""
    if len(raw) > MAX_FILE_BYTES:
        raise HclError(f"the file is too large (the limit is {MAX_FILE_BYTES // 2**20} MiB)", path)
    if raw.startswith(b"\0GITCRYPT"):
        raise HclError("the file is encrypted with git-crypt", path)
    encoding = _encoding_of(raw)
    try:
        data = raw if encoding == "utf-8" else raw.decode(encoding).encode()
    except UnicodeError:
        raise HclError("the file starts with a UTF-16 byte order mark but is not valid UTF-16", path) from None
    if b"\0" in data:
        raise HclError("the file is binary, not text (it has NUL bytes)", path)
    return SourceFile(path, data, encoding, foreign)


def _encoding_of(raw: bytes) -> str:
    if raw.isascii():
        return "utf-8"
    if raw.startswith(codecs.BOM_UTF16_LE):
        return "utf_16_le_marked"
    if raw.startswith(codecs.BOM_UTF16_BE):
        return "utf_16_be_marked"
    marked = raw.startswith(codecs.BOM_UTF8)
    try:
        raw.decode()
    except UnicodeDecodeError:
        if raw.decode(errors="ignore").isascii():
            return "latin-1"
        return "utf_8_marked_with_strays" if marked else "utf_8_with_strays"
    return "utf-8-sig" if marked else "utf-8"
