"""Which folders are units, and which files belong to them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from destroylint.hcl.values import NULL, Value
from destroylint.load.confined import boundaries_of
from destroylint.load.layout import UNIT_FILES, unit_file
from destroylint.load.reader import Reader
from destroylint.load.terragrunt.arguments import extra_arguments
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.merging import known_entries
from destroylint.load.terragrunt.reading import Reading
from destroylint.load.terragrunt.source import source_of
from destroylint.load.told import Shell
from destroylint.stack.unit import Unit


def read_unit(directory: Path, reader: Reader, boundaries: Sequence[Path], shell: Shell | None = None) -> Configuration:
    path = unit_file(directory, reader.files) or directory / UNIT_FILES[0]
    return Configuration(path, Reading(directory, reader, boundaries, shell or Shell()))


def describe(configuration: Configuration) -> Unit:
    setters = (layer.scope.body.attributes.get("prevent_destroy") for layer in reversed(configuration.layers))
    setter = next(filter(None, setters), None)
    return Unit(
        configuration.directory,
        configuration.first_line,
        tuple(configuration.dependencies),
        _flag(configuration.attribute("prevent_destroy")),
        setter.span if setter else None,
        _is_excluded(configuration),
    )


def _evaluate(configuration: Configuration) -> None:
    """All that loading the unit would."""
    describe(configuration)
    extra_arguments(configuration)
    for value in (configuration.inputs, configuration.remote_state, *configuration.generated.values()):
        known_entries(value)


def _originals(unit: Configuration) -> Iterator[Path]:
    """The files that it reads, each where it is written."""
    files = unit.reading.files
    yield from map(files.original, unit.reading.sought)
    if (original := files.original(unit.directory)) != unit.directory:
        yield original
        yield from (folder / name for folder, _, names in files.under.walk(original) for name in names)


def _flag(value: Value) -> bool | None:
    return True if value.data in (True, "true") else False if value.data in (None, False, "false") else None


def _is_excluded(configuration: Configuration) -> bool | None:
    """`skip` is the older form, and is not inherited."""
    for section in configuration.sections("exclude")[-1:]:
        actions = section.get("actions").data
        if not isinstance(actions, list):
            return None
        if any(action.data in ("all", "all_except_output", "destroy") for action in actions):
            return _flag(section.get("if"))
    return _flag(configuration.own.attributes.get("skip", NULL))


class Units:
    """`has_code` holds the folders of a tree that have a terragrunt.hcl, and whether each has Terraform files too."""

    def __init__(self, has_code: Mapping[Path, bool], reader: Reader, scanned: Collection[Path]) -> None:
        self._all = {
            each: [read_unit(each, reader, boundaries_of(each, scanned), shell) for shell in reader.told.shells(each)]
            for each in has_code
        }
        self._has_code = has_code

    @cached_property
    def sources(self) -> dict[Path, set[Path]]:
        """Each unit, with the local folders that can be its module."""
        shared = self._shared()
        found = {each: map(source_of, units) for each, units in self._all.items() if each not in shared}
        return {
            unit: {each.directory for each in sources if each and each.directory} for unit, sources in found.items()
        }

    @cached_property
    def readers(self) -> dict[Path, list[Path]]:
        """The units that read each file, or would if it were there. Costs the evaluation of every unit."""
        found: dict[Path, list[Path]] = {}
        for directory in self.sources:
            for unit in self._all[directory]:
                _evaluate(unit)
            for path in {path for unit in self._all[directory] for path in _originals(unit)}:
                found.setdefault(path, []).append(directory)
        return found

    def includers(self, file: Path) -> list[Path]:
        return [each for each in self.sources if any(file in unit.reading.parsed for unit in self._all[each])]

    def _shared(self) -> set[Path]:
        """The folders whose terragrunt.hcl is there to be included: it lies above its includer, or has no module."""
        shared = set()
        for directory, units in self._all.items():
            for path in (include.scope.file.path for unit in units for include in unit.includes if include.scope):
                folder = path.parent
                if folder in self._all and folder not in shared and path.name in UNIT_FILES:
                    has_module = self._has_code[folder] or any(map(source_of, self._all[folder]))
                    if folder in directory.parents or not has_module:
                        shared.add(folder)
        return shared
