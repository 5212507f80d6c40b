"""The values of a root's variables, in Terraform's precedence."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from destroylint.files.paths import display_path
from destroylint.hcl.evaluate import Files, evaluate
from destroylint.hcl.parse import parse_expression
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import HclError, SourceFile
from destroylint.hcl.values import UNKNOWN, Value
from destroylint.load.layout import automatic_values
from destroylint.load.problems import unreadable
from destroylint.load.reader import Reader
from destroylint.results.check import Problem
from destroylint.stack.config import written_name
from destroylint.stack.instances import Inputs
from destroylint.stack.module import Module

_GIT_CRYPT_HEADER = b"\0GITCRYPT"


class Assignment(NamedTuple):
    """`--var name=text`."""

    name: str
    text: str


class Given(NamedTuple):
    """Values that are already evaluated. If not `complete`, there are more, which could replace any earlier one."""

    values: Mapping[str, Value]
    complete: bool = True


VariableSource: TypeAlias = Assignment | Path


def read_inputs(
    root: Module, sources: Sequence[VariableSource], files: Files, reader: Reader, problems: list[Problem]
) -> Inputs:
    every = (*environment_values(root), *_automatic_files(root.directory, reader), *sources)
    return resolve_inputs(root, every, files, reader, problems)


def environment_values(root: Module) -> list[Assignment]:
    names = (name for name in root.config.variables if f"TF_VAR_{name}" in os.environ)
    return [Assignment(name, os.environ[f"TF_VAR_{name}"]) for name in names]


def resolve_inputs(
    root: Module, sources: Sequence[VariableSource | Given], files: Files, reader: Reader, problems: list[Problem]
) -> Inputs:
    """The last source wins."""
    nothing = ConstantScope()
    variables = root.config.variables
    values: dict[str, Value] = {}
    complete = True
    for source in sources:
        if isinstance(source, Given):
            if not source.complete:
                values.clear()
                complete = False
            values |= {name: value for name, value in source.values.items() if name in variables}
            continue
        if isinstance(source, Assignment):
            if source.name in variables:
                values[source.name] = _assigned(source, root, nothing, problems)
            continue
        try:
            attributes = reader.parse(source).body.attributes
        except (HclError, OSError) as error:
            problems.append(_encrypted(source, reader) or unreadable(source, error, reader.files))
            values.clear()  # the file could have replaced any of them
            complete = False
        else:
            values |= {name: evaluate(a.expression, nothing) for name, a in attributes.items() if name in variables}
    return Inputs(values, files, complete)


def _automatic_files(directory: Path, reader: Reader) -> list[Path]:
    try:
        return [directory / name for name in automatic_values(reader.files.file_names(directory))]
    except OSError:  # reported when the configuration is read
        return []


def _assigned(assignment: Assignment, root: Module, scope: ConstantScope, problems: list[Problem]) -> Value:
    """The text is taken as it is, unless the variable has a type that is not primitive."""
    declared = root.config.variables[assignment.name].body.attributes.get("type")
    if declared is None or written_name(declared.expression) in ("string", "number", "bool"):
        return Value(assignment.text)
    file = SourceFile(Path(assignment.name), assignment.text.encode(errors="replace"), third_party=True)
    try:
        return evaluate(parse_expression(file), scope)
    except HclError as error:
        message = f"the value given for variable '{assignment.name}' is not valid HCL: {error.message}"
        problems.append(Problem("error", None, None, message))
        return UNKNOWN


def _encrypted(path: Path, reader: Reader) -> Problem | None:
    try:
        if not reader.raw(path).startswith(_GIT_CRYPT_HEADER):
            return None
    except (HclError, OSError):
        return None
    return Problem(
        "warning", display_path(path), None, "encrypted with git-crypt, so this root's variables are unknown"
    )
