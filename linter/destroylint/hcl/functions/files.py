"""Functions of paths, files and templates. The host does all the reading."""

from __future__ import annotations

import posixpath
from functools import lru_cache
from pathlib import Path

from destroylint.hcl.functions.encodings import to_base64
from destroylint.hcl.functions.registry import Host, computes, picks
from destroylint.hcl.limits import reserve_string, spend
from destroylint.hcl.operands import InvalidError, UndecidedError, marks_of, reject, string
from destroylint.hcl.source import HclError, SourceFile
from destroylint.hcl.syntax import Expression
from destroylint.hcl.values import SetItems, Unknown, Value, unknown

_CACHED_TEMPLATES = 64


def read(host: Host, path: str) -> SourceFile:
    source = host.files.read(path)
    if source is None:
        raise InvalidError if host.files.exists(path) is False else UndecidedError
    reserve_string(len(source.data))
    return source


def content(host: Host, path: str) -> bytes:
    """The bytes as they are on disk."""
    source = read(host, path)
    return source.mark + source.data


@computes("file", string, uses_host=True)
def file(host: Host, path: str) -> str:
    return read(host, path).data.decode(errors="replace")


@computes("filebase64", string, uses_host=True)
def filebase64(host: Host, path: str) -> str:
    return to_base64(content(host, path))


@computes("fileexists", string, uses_host=True)
def fileexists(host: Host, path: str) -> bool:
    exists = host.files.exists(path)
    if exists is None:
        raise UndecidedError
    return exists


@computes("fileset", string, uses_host=True)
def fileset(host: Host, directory: str, pattern: str) -> Value:
    names = host.files.glob(directory, pattern)
    if names is None:
        raise UndecidedError
    spend(len(names))
    return Value(SetItems(Value(name) for name in sorted(set(names))))


@computes("abspath", string, uses_host=True)
def abspath(host: Host, path: str) -> str:
    return host.files.absolute(path)


@computes("pathexpand", string)
def pathexpand(path: str) -> str:
    if path.startswith("~"):
        raise UndecidedError  # the home of whoever runs Terraform
    return path


@computes("basename", string)
def basename(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) or path[:1] or "."


@computes("dirname", string)
def dirname(path: str) -> str:
    return posixpath.normpath(posixpath.dirname(path)).replace("//", "/")


@picks("templatefile", nullable=True, uses_host=True)
def templatefile(host: Host, path: Value, variables: Value) -> Value:
    return _rendered(host, read(host, string(path)), variables).marked(path.marks)


@picks("templatestring", nullable=True, uses_host=True)
def templatestring(host: Host, template: Value, variables: Value) -> Value:
    return _rendered(host, _inline_source(string(template)), variables).marked(template.marks)


def _rendered(host: Host, source: SourceFile, variables: Value) -> Value:
    if variables.data is None or isinstance(variables.data, str | int | float | list):
        reject(variables)
    spend(len(source.data) // 4)
    template = _parsed(source)
    if template is None:
        raise UndecidedError  # the fault could be the reader's
    result = host.render(template, variables)
    if isinstance(result.data, Unknown) and not result.data.parts and result.document is None:
        return unknown(marks_of((result, variables)))
    return result.at(None)


@lru_cache(maxsize=_CACHED_TEMPLATES)
def _inline_source(text: str) -> SourceFile:
    return SourceFile(Path("<template>"), text.encode(), third_party=True)


@lru_cache(maxsize=_CACHED_TEMPLATES)
def _parsed(source: SourceFile) -> Expression | None:
    from destroylint.hcl.parse import parse_template

    try:
        return parse_template(source)
    except HclError:
        return None
