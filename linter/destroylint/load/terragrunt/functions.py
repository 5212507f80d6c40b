"""Terragrunt's own functions. Those that run a command or ask a cloud are not here, and so give unknown."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.operands import InvalidError, UndecidedError, string
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Call, Name
from destroylint.hcl.values import SENSITIVE, Mark, Unknown, Value, lift, unknown
from destroylint.load.layout import TERRAGRUNT_SUFFIXES, UNIT_FILES, unit_file
from destroylint.load.terragrunt.scope import FileScope
from destroylint.stack.unit import GLOBAL_SYMBOL

_COMMANDS_WITH_VARIABLES = ["apply", "console", "destroy", "import", "plan", "push", "refresh"]


def _text(path: Path) -> Value:
    return Value(path.as_posix())


def _relative(path: Path, start: Path) -> Value:
    return _text(Path(os.path.relpath(path, start)))


def _repository(scope: FileScope) -> Path:
    if top := repository_root(scope.directory):
        return top
    raise UndecidedError


def _include_directory(scope: FileScope, arguments: list[Value]) -> Path:
    """The folder of this file if it is included, or else of the file that it includes."""
    if scope is not scope.configuration.own:
        return scope.file.path.parent
    includes = scope.configuration.includes
    if len(includes) > 1:
        includes = [each for each in includes if arguments and each.name == string(arguments[0])]
        if not includes:
            raise InvalidError
    if not includes:
        return scope.directory
    if includes[0].scope is None:
        raise UndecidedError
    return includes[0].scope.file.path.parent


def _find_in_parent_folders(scope: FileScope, arguments: list[Value]) -> Value:
    name = string(arguments[0]) if arguments else UNIT_FILES[0]
    for folder in scope.directory.parents:
        path = Path(os.path.normpath(f"{folder}/{name}"))
        if scope.reading.locate_configuration(folder, str(path)) and scope.reading.files.kind(path):
            return _text(path)
    if scope.reading.surroundings and not name.endswith(TERRAGRUNT_SUFFIXES):
        raise UndecidedError  # it may lie beside an included file, where only configuration is read
    if len(arguments) > 1:
        return arguments[1]
    raise InvalidError


def _first(arguments: list[Value]) -> str:
    if not arguments:
        raise InvalidError
    return string(arguments[0])


def _locate(scope: FileScope, arguments: list[Value]) -> Path:
    if path := scope.reading.locate_configuration(scope.directory, _first(arguments)):
        return path
    raise UndecidedError


def _read_config(scope: FileScope, arguments: list[Value]) -> Value:
    path = _locate(scope, arguments)
    if scope.reading.files.is_folder(path):
        path = _locate(scope, [_text(unit_file(path, scope.reading.files) or path / UNIT_FILES[0])])
    if scope.reading.files.kind(path):
        return scope.configuration.other(path).as_value()
    if len(arguments) > 1:
        return arguments[1]
    raise InvalidError


def _read_values(scope: FileScope, arguments: list[Value]) -> Value:
    path = scope.reading.confined(scope.directory).locate(_first(arguments))
    # A file of secrets is often left out of the repository.
    parsed = scope.reading.parse(path) if path and scope.reading.files.kind(path) else None
    if parsed is None:
        raise UndecidedError
    nothing, span = ConstantScope(), Span(parsed.file, 0, 0)
    values = Value({name: evaluate(each.expression, nothing) for name, each in parsed.body.attributes.items()})
    return evaluate(Call(span, "jsonencode", (Name(span, "values"),), False), nothing, {"values": values})


def _environment(scope: FileScope, arguments: list[Value]) -> Value:
    """The linter's own environment is never read: it is not the one that deploys, and it holds secrets."""
    shell = scope.reading.shell
    if (given := dict(shell.get_env).get(_first(arguments))) is not None:
        return Value(given)
    if shell.may_assume and len(arguments) > 1:
        return Value(string(arguments[1]), arguments[1].origin, arguments[1].marks)
    marks = frozenset({Mark("input", f'get_env("{_first(arguments)}")')})
    return Value(Unknown(f"{GLOBAL_SYMBOL}get_env{list(map(string, arguments))}", not_null=True), None, marks)


FUNCTIONS: dict[str, Callable[[FileScope, list[Value]], Value]] = {
    "find_in_parent_folders": _find_in_parent_folders,
    "get_env": _environment,
    "get_original_terragrunt_dir": lambda scope, _: _text(scope.reading.directory),
    "get_parent_terragrunt_dir": lambda scope, arguments: _text(_include_directory(scope, arguments)),
    "get_path_from_repo_root": lambda scope, _: _relative(scope.directory, _repository(scope)),
    "get_path_to_repo_root": lambda scope, _: _relative(_repository(scope), scope.directory),
    "get_repo_root": lambda scope, _: _text(_repository(scope)),
    "get_terraform_commands_that_need_vars": lambda _, __: lift(_COMMANDS_WITH_VARIABLES),
    "get_terragrunt_dir": lambda scope, _: _text(scope.directory),
    "mark_as_read": lambda scope, arguments: _text(_locate(scope, arguments)),
    "path_relative_from_include": lambda scope, names: _relative(_include_directory(scope, names), scope.directory),
    "path_relative_to_include": lambda scope, names: _relative(scope.directory, _include_directory(scope, names)),
    "read_terragrunt_config": _read_config,
    "read_tfvars_file": _read_values,
    "sops_decrypt_file": lambda _, __: unknown(frozenset({SENSITIVE})),
}
