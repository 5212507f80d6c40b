"""Functions that decode and assemble documents: manifests, chart values and access policies."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import reduce

from destroylint.hcl.documents import decode_json, decode_yaml, decode_yaml_all
from destroylint.hcl.values import NULL, UNKNOWN, OpenObject, PartialObject, Unknown, Value, deep_marks, unknown
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.logic import as_list
from destroylint.policy.model.query import Bindings

_PATH_STEP = re.compile(r"\[(\d+)\]|((?:\\.|[^.\[\\])+)")


def _register_decoder(name: str, decode: Callable[[Value], Value]) -> None:
    @function(f"{name}(string)")
    def run(value: Value) -> Value:
        if isinstance(value.data, str) and not value.data.strip():
            return NULL
        return decode(value) if isinstance(value.data, str | Unknown) else value


_register_decoder("from_json", decode_json)
_register_decoder("from_yaml", decode_yaml)
_register_decoder("from_yaml_all", decode_yaml_all)


@function("file_texts(directory, pattern)", takes_bindings=True)
def file_texts(bindings: Bindings, directory: Value, pattern: Value) -> Value:
    """As `file` of each of a `fileset`, and within the same bounds."""
    if not isinstance(directory.data, str) or not isinstance(pattern.data, str):
        return Value([]) if directory.data is None else UNKNOWN
    files = bindings.views.stack.inputs.files
    names = files.glob(directory.data, pattern.data)
    if names is None:
        return UNKNOWN
    sources = (files.read(f"{directory.data}/{name}") for name in names)
    return Value([Value(source.data.decode(errors="replace")) if source else UNKNOWN for source in sources])


@function("nest(path, value)")
def nest(path: Value, value: Value) -> Value:
    """`a.b\\.c[0]` and a value give {a: {"b.c": [value]}}."""
    if not isinstance(path.data, str):
        return NULL if path.data is None else unknown(path.marks | deep_marks(value))
    for index, key in reversed(_PATH_STEP.findall(path.data)):
        value = Value([value] if index else {re.sub(r"\\(.)", r"\1", key): value}, path.origin)
    return value


@function("deep_merge(list)")
def deep_merge(documents: Value) -> Value:
    return reduce(_merge, (document for document in as_list(documents) if document.data is not None), Value({}))


def _merge(base: Value, top: Value) -> Value:
    """The later document wins, key by key. What an unknown one may have replaced is unknown."""
    if not isinstance(top.data, Mapping):
        return unknown(deep_marks(base) | top.marks, top.origin) if _hides(base, top) else top
    if not isinstance(base.data, Mapping | Unknown):
        return top
    below = {key: item.marked(base.marks) for key, item in base.data.items()} if isinstance(base.data, Mapping) else {}
    is_open = isinstance(base.data, Unknown | OpenObject)
    merged = {
        key: unknown(deep_marks(item)) if isinstance(top.data, OpenObject) else item for key, item in below.items()
    }
    for key, item in top.data.items():
        earlier = below.get(key, unknown(base.marks) if is_open else NULL)
        merged[key] = _merge(earlier, item.marked(top.marks))
    if is_open or isinstance(top.data, OpenObject):
        return Value(PartialObject(merged, base.marks | top.marks), top.origin)
    return Value(merged, top.origin)


def _hides(base: Value, top: Value) -> bool:
    return isinstance(top.data, Unknown) and isinstance(base.data, Mapping)
