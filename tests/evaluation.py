"""Evaluating HCL text in tests, and the table of expressions with Terraform's results."""

import json
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path

from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.parse import parse_expression
from destroylint.hcl.source import SourceFile
from destroylint.hcl.text import known_text
from destroylint.hcl.values import Mark, OpenObject, Unknown, Value, deep_marks, lift, unknown

UNKNOWN = "(unknown)"
REST = "(more)"
FILES = {
    "hello.txt": "héllo\n",
    "list.tftpl": "%{ for item in items ~}\n- ${upper(item)}\n%{ endfor ~}\n",
    "value.tftpl": "${value}",
}


class MemoryScope:
    """Names from keywords, and files from a dict. Any other name is an unknown with that name as symbol and mark."""

    def __init__(self, files=FILES, functions=None, **names):
        self.files = self
        self.texts = files
        self.functions = functions or {}
        self.names = {name: value if isinstance(value, Value) else lift(value) for name, value in names.items()}
        self.looked_up = []
        self.limits = []

    def lookup(self, name):
        self.looked_up.append(name)
        return self.names.get(name) or hole(name)

    def function(self, name):
        return self.functions.get(name)

    def limit_reached(self, message, span):
        self.limits.append(message)

    def read(self, path):
        return SourceFile(Path(path), self.texts[path].encode()) if path in self.texts else None

    def exists(self, path):
        return None if path.startswith("/") else path in self.texts

    def glob(self, directory, pattern):
        return [name for name in self.texts if fnmatch(name, pattern)] if directory == "." else None

    def absolute(self, path):
        return f"/root/{path}"


class Resource(OpenObject):
    """A lazy open object that records which attributes were read."""

    def __init__(self, **attributes):
        self.attributes = attributes
        self.read = []

    def __getitem__(self, name):
        value = lift(self.attributes[name])
        self.read.append(name)
        return value

    def __iter__(self):
        return iter(self.attributes)

    def __len__(self):
        return len(self.attributes)

    def other(self, name):
        return hole(f"resource.{name}")


def hole(name):
    return unknown(frozenset({Mark("from", name)}), symbol=name)


def marked(data, name):
    return lift(data, marks=frozenset({Mark("from", name)}))


def parse(text):
    return parse_expression(SourceFile(Path("test.hcl"), text.encode()))


def run(text, scope=None, **names):
    return evaluate(parse(text), scope or MemoryScope(**names))


def plain(value):
    """Plain data, with UNKNOWN for an unknown, "…" in a string's holes, and the key REST in an open object."""
    data = value.data
    if isinstance(data, Unknown):
        return known_text(value) or UNKNOWN
    if isinstance(data, list):
        return [plain(item) for item in data]
    if isinstance(data, Mapping):
        rest = {REST: UNKNOWN} if isinstance(data, OpenObject) else {}
        return {key: plain(item) for key, item in data.items()} | rest
    return data


def mark_names(value):
    return {mark.subject if mark.kind == "from" else mark.kind for mark in deep_marks(value)}


def canonical(data):
    """JSON text, in which true is not 1."""
    return json.dumps(data, sort_keys=True, ensure_ascii=False)


def recorded_results():
    """Pairs of an expression and its result, which is JSON or the word `error`."""
    lines = (Path(__file__).parent / "hcl" / "expressions.txt").read_text("utf-8").splitlines()
    return [tuple(line.split("  ==>  ")) for line in lines if line and not line.startswith("#")]


def caught(expression):
    """An expression that gives the result in a tuple, or an empty tuple for an error."""
    return f"try([{expression}], [])"


def result_text(outcome):
    return canonical(outcome[0]) if outcome else "error"
