"""Hashes of strings and files, and identifiers."""

from __future__ import annotations

from destroylint.hcl.functions.encodings import to_base64
from destroylint.hcl.functions.files import content
from destroylint.hcl.functions.registry import Host, computes
from destroylint.hcl.operands import string


def _declare(name: str, algorithm: str, as_base64: bool) -> None:
    def digest(data: bytes) -> str:
        import hashlib

        hashed = hashlib.new(algorithm, data, usedforsecurity=False).digest()
        return to_base64(hashed) if as_base64 else hashed.hex()

    @computes(name, string)
    def of_text(text: str) -> str:
        return digest(text.encode())

    @computes(f"file{name}", string, uses_host=True)
    def of_file(host: Host, path: str) -> str:
        return digest(content(host, path))


for _algorithm in ("md5", "sha1", "sha256", "sha512"):
    _declare(_algorithm, _algorithm, as_base64=False)
for _algorithm in ("sha256", "sha512"):
    _declare(f"base64{_algorithm}", _algorithm, as_base64=True)


@computes("uuidv5", string)
def uuidv5(namespace: str, name: str) -> str:
    import uuid

    named = {
        "dns": uuid.NAMESPACE_DNS,
        "url": uuid.NAMESPACE_URL,
        "oid": uuid.NAMESPACE_OID,
        "x500": uuid.NAMESPACE_X500,
    }
    return str(uuid.uuid5(named.get(namespace) or uuid.UUID(namespace), name))
