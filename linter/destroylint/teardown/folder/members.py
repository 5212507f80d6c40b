"""The roots that a teardown has to consider: those that are named, and the rest of their repository."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import display_path, repository_root
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import HclError
from destroylint.hcl.values import Value, lift
from destroylint.kept.backend import Backend
from destroylint.kept.root import Staying, what_stays
from destroylint.load.discovery.environments import find_environments
from destroylint.load.discovery.roots import find_roots
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME
from destroylint.settings.root import RootSettings
from destroylint.stack.unit import UnitStack, has_address
from destroylint.states.summarising import summarise
from destroylint.teardown.guard.binding import LOCAL_STATES, folders_below, recorded_backend, working_directory
from destroylint.teardown.root import hides_code

_BACKEND_FILE = re.compile(r"\.tfbackend$|backend.*\.(hcl|tfvars|conf|config|cfg)$")
_MAY_MATTER = re.compile(rb"prevent_destroy|backend|remote_state|dependenc")


class Member:
    """One root in one environment."""

    def __init__(self, project: Project, evaluated: EvaluatedRoot, staying: Staying, is_named: bool) -> None:
        self.evaluated, self.staying, self.is_named = evaluated, staying, is_named
        self.stack, self.directory = evaluated.stack, evaluated.root.directory
        self.mentions = staying.facts.mentions
        self.is_unit = isinstance(self.stack, UnitStack)
        self.summary = summarise(evaluated.root, self.stack, project.catalogue.library)
        self._project = project

    def __str__(self) -> str:
        return display_path(self.directory)

    @cached_property
    def backend_files(self) -> list[tuple[str, Value]]:
        """The settings in the files that look meant for `-backend-config`."""
        reader, found = self._project.loader.reader, list[tuple[str, Value]]()
        for folder, folders, names in reader.files.walk(self.directory) if self.stack.root.config.backend else ():
            folders[:] = [name for name in folders if folder == self.directory and not name.startswith(".")]
            for path in (folder / name for name in sorted(names)):
                if _BACKEND_FILE.search(path.relative_to(self.directory).as_posix()):
                    with suppress(HclError, OSError):  # then the backend is not known
                        attributes = reader.parse(path).body.attributes.items()
                        found += ((name, evaluate(each.expression, ConstantScope())) for name, each in attributes)
        return found

    @cached_property
    def record(self) -> dict[str, object] | None:
        """The backend's settings, as `init` left them."""
        found = recorded_backend(working_directory(str(self.directory), self.is_unit))
        return found[1] if found else None

    @cached_property
    def backend(self) -> Backend:
        recorded = ((name, lift(value)) for name, value in (self.record or {}).items())
        return Backend(self.mentions, (*self.backend_files, *recorded))

    def spared(self) -> str:
        """Why Terragrunt or the settings leave all of it. One that may be spared stays too."""
        if self._project.exclusion(self.directory):
            return "under `exclude` in the settings"
        if self.summary and (flag := self.summary.prevent_destroy) is not False:
            return "has Terragrunt's prevent_destroy" if flag else "may have Terragrunt's prevent_destroy"
        if self.summary and (flag := self.summary.excluded) is not False:
            return "Terragrunt excludes it from destroy" if flag else "Terragrunt may exclude it from destroy"
        return ""

    def names_something(self, pattern: str) -> bool:
        if self.stack.root.unit_source:
            return has_address(self.stack, pattern)
        return self.staying.names_something(pattern)


def searched_folder(project: Project, directory: Path) -> Path:
    """The repository. Without one, the farthest of the working directory and the folders with settings."""
    above = [each for each in directory.parents if each == Path.cwd() or project.files.has_entry(each / FILE_NAME)]
    return repository_root(directory) or (above[-1] if above else directory)


def other_directories(project: Project, top: Path, named: Collection[Path]) -> list[Path]:
    """Git may ignore a root, as it does generated ones, and a test may call one as a module."""
    ignored = (each for each in project.files.ignored(top) if any(root.is_relative_to(each) for root in named))
    found = {each for tree in (top, *ignored) for each in find_roots([tree], project.loader.reader).directories}
    rest = (Path(folder) for folder, _ in folders_below(str(top)) if Path(folder) not in found)
    found |= {each for each in rest if has_been_run(project, each) and project.holds_terraform(each)}
    others = sorted(found.difference(named))
    project.read_settings_of(others)
    return others


def has_been_run(project: Project, root: Path) -> bool:
    """Whether this machine has its state, or knows its backend."""
    directory = working_directory(str(root), True)
    is_local = any(project.files.kind(Path(directory, name)) for name in LOCAL_STATES)
    return is_local or recorded_backend(directory) is not None


def members_of(project: Project, directory: Path, every_environment: bool = False) -> Iterator[Member]:
    """The variables on the command line are meant for the named roots, and so are not given to these."""
    names = project.settings.environments_of(directory)
    chosen = project.options.environment
    for name in [chosen] if chosen in names and chosen and not every_environment else names:
        # The script holds only the named roots to their values of `get_env`.
        settings = replace(project.settings.for_root(directory, name), get_env=())
        yield (member := _member(project, directory, settings))
        # What it protects may have other names, or exist at all, only with a variable file. That can only keep more.
        if member.staying and not (settings.names_var_files or member.is_unit):
            for files in find_environments(directory, project.loader.reader, lambda _: False).environments.values():
                yield _member(project, directory, replace(settings, var_files=files))


def _member(project: Project, directory: Path, settings: RootSettings) -> Member:
    evaluated = project.evaluate(Root(directory, settings), [])
    return Member(project, evaluated, what_stays(evaluated, project.catalogue), is_named=False)


def unread_parts(project: Project, others: Sequence[Member]) -> Iterator[str]:
    """Cautions. Raises UsageError if what was not read may protect something, or say what a protected root needs."""
    for member in others:
        is_protected = bool(member.staying or member.spared())
        unknown = [place for path, place in (member.summary.dependencies if member.summary else ()) if path is None]
        hidden = [each for each in member.evaluated.problems if hides_code(each)]
        hidden += (Problem("warning", display_path(each.path), None, "a dependency is not known") for each in unknown)
        for problem in hidden:
            if is_protected or (problem.severity == "error" and _may_matter(project, problem)):
                raise UsageError(
                    f"cannot tell what {member} needs, because of {worded(problem)}. "
                    f"If it needs nothing that is to go, add --unrelated {member}"
                )
        if errors := [each for each in hidden if each.severity == "error"]:
            yield f"{member} was not read in full, so what it needs is not known: {worded(errors[0])}"


def _may_matter(project: Project, problem: Problem) -> bool:
    try:
        text = project.loader.reader.raw(Path.cwd() / (problem.file or ""))
    except (HclError, OSError):
        return True
    return b"\0" in text or _MAY_MATTER.search(text) is not None


def worded(problem: Problem) -> str:
    where = ":".join(str(part) for part in (problem.file, problem.line) if part)
    return f"{where}: {problem.message}" if where else problem.message
