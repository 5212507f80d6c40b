"""A unit to a Stack: its source, with the unit's own and generated files on top."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from destroylint.files.git import GitError
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block, Body, Literal
from destroylint.load.confined import ConfinedFiles, LayeredFiles
from destroylint.load.installed import locked_versions
from destroylint.load.layout import automatic_values, loaded_names, unit_file
from destroylint.load.modules import ModuleTree
from destroylint.load.own_modules import own_module
from destroylint.load.problems import problem_at, unreadable
from destroylint.load.reader import Reader
from destroylint.load.sources import parse_source
from destroylint.load.stand_ins import StandIns
from destroylint.load.terragrunt.arguments import extra_arguments
from destroylint.load.terragrunt.cache import cached_source
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.generated import Generated, declarations, passing
from destroylint.load.terragrunt.merging import is_open, known_entries
from destroylint.load.terragrunt.source import UnitSource, source_of
from destroylint.load.terragrunt.units import describe, read_unit
from destroylint.load.told import Shell
from destroylint.load.variables import Given, VariableSource, environment_values, resolve_inputs
from destroylint.results.check import Problem
from destroylint.stack.config import ModuleConfig
from destroylint.stack.instances import Inputs
from destroylint.stack.module import CALL_META_ARGUMENTS, UNIT_SOURCE, Module
from destroylint.stack.unit import Unit, UnitStack

_NULL_INPUTS = ".terragrunt-null-vars.auto.tfvars.json"


def load_unit(
    directory: Path,
    variables: Sequence[VariableSource],
    shell: Shell,
    reader: Reader,
    stand_ins: StandIns,
    boundaries: Sequence[Path],
) -> tuple[UnitStack, list[Problem]]:
    configuration = read_unit(directory, reader, boundaries, shell)
    problems = configuration.reading.problems
    source = source_of(configuration)
    folders = _folders(directory, source, reader, problems)
    paths = _files(folders, reader, problems)
    generated = Generated(configuration, paths)
    config = _module(paths, generated, reader, problems)
    root = Module(config, folders[0])

    given = known_entries(configuration.inputs)
    remote = source if source and not source.directory else None
    cached = cached_source(directory, remote.written, {*paths, *generated.files}, reader) if remote else None
    names = [*given, *(cached.loaded.config.variables if cached else ())]
    names += _pinned_variables(remote, directory, reader) if remote else ()
    accepted = {} if remote is None else _possible_inputs(remote, names, config, stand_ins)
    config.variables |= accepted
    sources = [*_value_sources(configuration, root, paths, generated), *variables]
    files = LayeredFiles([ConfinedFiles(reader.files, folder, boundaries) for folder in reversed(folders)])
    inputs = resolve_inputs(root, sources, files, reader, problems)
    if remote:
        _call_source(remote, config, accepted, inputs)
    unit = describe(configuration)
    config.variables |= declarations(generated.variables, unit.span)
    inputs = inputs._replace(values={**inputs.values, **generated.variables}, workspace=shell.workspace)
    tree = ModuleTree(root, inputs, reader, stand_ins, problems, shell.may_assume, directory, cached)
    tree.grow()

    locks = [locked_versions(folder, reader, problems) for folder in folders]
    stack = UnitStack(root, inputs, locks[-1] or locks[0], unit)
    stack.limits.met = configuration.reading.limits.met
    config.files += (file for file in configuration.reading.parsed.values() if file not in config.files)
    stack.assumption = tree.assumption or configuration.assumption
    if source and source.own and source.own.assumption:
        root.assumed_version, stack.assumption = source.own.pin, source.own.assumption
    # By the text, as a value that takes a default may not be evaluated yet.
    if (
        shell.may_assume
        and not stack.assumption
        and any(b"get_env" in file.data for file in configuration.reading.parsed.values())
    ):
        stack.assumption = "the default of get_env; give the value with --get-env"
    problems += _dependency_problems(unit, reader)
    return stack, list(dict.fromkeys(problems))


def _folders(directory: Path, source: UnitSource | None, reader: Reader, problems: list[Problem]) -> list[Path]:
    """The module's folder, then the one that is copied over it."""
    if source is None or source.directory in (None, directory):
        return [directory]
    if source.directory and reader.files.is_folder(source.directory):
        return [source.directory, directory]
    problems.append(problem_at("warning", source.span, "there is no such folder, so the unit's module was not read"))
    return [directory]


def _files(folders: list[Path], reader: Reader, problems: list[Problem]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for folder in folders:
        try:
            found |= {name: folder / name for name in reader.files.file_names(folder)}
        except OSError as error:
            problems.append(unreadable(folder, error, reader.files))
    return found


def _module(paths: dict[str, Path], generated: Generated, reader: Reader, problems: list[Problem]) -> ModuleConfig:
    names = loaded_names({*paths, *generated.files})
    bodies = {Path(name): generated.files[name] or Body({}, []) for name in names if name in generated.files}
    config, found = reader.combine([Path(name) if Path(name) in bodies else paths[name] for name in names], bodies)
    problems += found
    declared = ModuleConfig(settings=config.settings).backend
    if settings := generated.backend(declared):
        config.settings.append(settings)
    return config


def _value_sources(
    configuration: Configuration, root: Module, paths: dict[str, Path], generated: Generated
) -> Iterator[VariableSource | Given]:
    """The weakest first. Terragrunt passes inputs in the environment, and those that are null in a file."""
    inputs, extra = configuration.inputs, extra_arguments(configuration)
    yield Given({n: value for n, value in known_entries(inputs).items() if value.data is not None}, not is_open(inputs))
    yield from environment_values(root)
    yield Given(extra.environment)
    for name in automatic_values({*paths, *generated.files, _NULL_INPUTS}):
        if name == _NULL_INPUTS:
            yield Given({n: value for n, value in known_entries(inputs).items() if value.data is None})
        elif name not in generated.files:
            yield paths[name]
        elif body := generated.files[name]:
            yield Given({key: evaluate(each.expression, ConstantScope()) for key, each in body.attributes.items()})
        else:
            yield Given({}, complete=False)
    yield from extra.options


def _pinned_variables(source: UnitSource, unit: Path, reader: Reader) -> Iterator[str]:
    if (own := own_module(source.address, source.version, unit, reader)) and own.commit:
        with suppress(GitError):
            yield from reader.at(*own.commit).directory(own.directory, third_party=True).config.variables


def _possible_inputs(
    source: UnitSource, given: Iterable[str], own: ModuleConfig, stand_ins: StandIns
) -> dict[str, Block]:
    """Made-up variables that carry values to a remote source, whether from `inputs` or from elsewhere."""
    address = parse_source(source.address)
    release = stand_ins.find(address, source.version or address.tag)
    names = (*given, *(stand_ins.load(release).config.variables if release else ()))
    return declarations([name for name in names if name not in own.variables], source.span)


def _call_source(source: UnitSource, config: ModuleConfig, made_up: dict[str, Block], inputs: Inputs) -> None:
    """A remote source is read as a module call, so that findings in it are told in the user's terms."""
    if inputs.complete:
        config.variables = {n: b for n, b in config.variables.items() if n not in made_up or n in inputs.values}
    span = source.span
    attributes = {name: passing(name, name, span) for name in config.variables if name not in CALL_META_ARGUMENTS}
    attributes |= {
        name: _text(name, text, span) for name, text in [("source", source.address), ("version", source.version)]
    }
    config.calls[UNIT_SOURCE] = Block("terraform", (UNIT_SOURCE,), span, span, Body(attributes, []))


def _text(name: str, text: str, span: Span) -> Attribute:
    return Attribute(name, span, Literal(span, text))


def _dependency_problems(unit: Unit, reader: Reader) -> Iterator[Problem]:
    for directory, span in unit.dependencies:
        if directory is None and span != unit.span:
            yield problem_at("warning", span, "the path of this dependency is not known, so its order is not either")
        elif directory and not unit_file(directory, reader.files):
            yield problem_at("warning", span, "there is no unit at the path of this dependency")
