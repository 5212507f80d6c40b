"""The units and stacks that `terragrunt stack generate` would make of a `terragrunt.stack.hcl`."""

from __future__ import annotations

import os
from pathlib import Path

from destroylint.files.generated import Copy, Listing
from destroylint.files.git import GitError
from destroylint.files.paths import display_path
from destroylint.hcl.values import SENSITIVE
from destroylint.load.confined import boundaries_of
from destroylint.load.layout import STACK_FILE, UNIT_FILES
from destroylint.load.modules import local_directory
from destroylint.load.own_modules import OwnModule, own_module
from destroylint.load.problems import problem_at
from destroylint.load.reader import Reader
from destroylint.load.sources import is_local, parse_source
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.generated_units import destination, entries_of
from destroylint.load.terragrunt.reading import Reading
from destroylint.load.terragrunt.scope import Section

_DEEPEST = 10


class _Unread(Exception):
    """Why an entry's files are not at hand."""


def read_stack(folder: Path, reader: Reader, prefers_disk: bool) -> Listing:
    """With `prefers_disk`, what has been generated counts as it is."""
    reading = Reading(folder, reader, boundaries_of(folder, ()), reader.told.shells(folder)[-1])
    stack = Configuration(folder / STACK_FILE, reading)
    copies: dict[Path, Copy] = {}
    is_whole = stack.is_complete and not prefers_disk
    for key, section in entries_of(stack).items():
        header, name, path = section.block.header, ".".join(key), destination(section)
        if path is None or path in copies:
            why = "is not known, or is not below the stack" if path is None else "is also that of another"
            reading.warn(header, f"{name} was not read: its path {why}")
            is_whole = False
            continue
        is_on_disk = reader.files.under.is_folder(path)
        copies[path] = Copy(folder, key, None, is_final=prefers_disk and is_on_disk)
        if key[0] == "stack" and any(block.type == "autoinclude" for block in section.block.body.blocks):
            reading.warn(header, f"the autoinclude of {name} is not read")
        try:
            if not copies[path].is_final:
                copies[path] = Copy(folder, key, *_original(section, path))
        except _Unread as reason:
            if not is_on_disk:
                reading.problems.append(problem_at("warning", header, f"{name} was not read: {reason}"))
    return Listing(copies, reading.problems, is_whole)


def _original(section: Section, path: Path) -> tuple[Path, str]:
    """The folder to copy, and what is assumed in taking it. Raises _Unread."""
    scope, source = section.scope, section.get("source")
    reader, text = scope.reading.reader, source.data
    files = reader.files.under
    if not isinstance(text, str) or SENSITIVE in source.marks:
        raise _Unread("its source is not known")
    assumption, location = "", text.removeprefix("file://")
    # A nested stack's source starts where that stack is generated, or else where it is written.
    nearby = (local_directory(start, location, files) for start in (scope.directory, scope.file.path.parent))
    if not (original := next(filter(files.is_folder, nearby), None)):
        if is_local(location) or os.path.isabs(location):
            raise _Unread("there is no folder at its source")
        own, shown = own_module(text, "", scope.directory, reader), str(parse_source(text))
        if not own or not (own.is_followed or _is_as_pinned(own, reader)):
            raise _Unread(f"{shown} is not at hand; map it under `modules`, or run `terragrunt stack generate`")
        original, assumption = own.directory, f"a folder that stands for version {own.pin} of a unit" * bool(own.pin)
    wanted = UNIT_FILES if section.block.type == "unit" else (STACK_FILE,)
    if not any(files.has_entry(original / name) for name in wanted):
        raise _Unread(f"{display_path(original)} has no {wanted[0]}")
    around = [each for each in map(reader.files.copy_at, path.parents) if each]
    if path.is_relative_to(original) or len(around) >= _DEEPEST or any(each.original == original for each in around):
        raise _Unread("it is generated from a folder that it is part of")
    return files.resolve(original), assumption


def _is_as_pinned(own: OwnModule, reader: Reader) -> bool:
    """Findings point at today's lines, so the folder will do only if it has not changed since that commit."""
    if not own.commit:
        return False
    try:
        then, now = (
            {at / name: files.read(at / name) for at, _, names in files.walk(own.directory) for name in names}
            for files in (reader.at(*own.commit).files.under, reader.files.under)
        )
    except (GitError, OSError):
        return False
    return then == now
