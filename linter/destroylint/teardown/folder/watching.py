"""What a script is bound to, and which other roots it compares with."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from destroylint.files.paths import builtin_policies
from destroylint.files.working_tree import WorkingTree
from destroylint.hcl.values import Unknown, Value
from destroylint.load.layout import CONFIG_SUFFIXES, LOCK_FILE
from destroylint.project.project import Project
from destroylint.results.errors import UsageError
from destroylint.teardown.folder.members import Member
from destroylint.teardown.guard import binding
from destroylint.teardown.guard.plan import Guard, KeptRoot, Place
from destroylint.teardown.plan import Tool
from destroylint.teardown.root import tool_of

_WRITTEN_BY_INIT = (LOCK_FILE, "modules.json")


class RecordingTree(WorkingTree):
    """The disk, with a note of each file that was read."""

    def __init__(self) -> None:
        self.paths: set[Path] = set()

    def read(self, path: Path, most: int = -1) -> bytes:
        self.paths.add(path)
        return super().read(path, most)


def place_of(member: Member) -> Place:
    """Before `init`, the backend is expected to be what the code says."""
    words, directory = member.mentions.words, binding.working_directory(str(member.directory), member.is_unit)
    only: list[str] = []
    if not (backend := binding.recorded_backend(directory)):
        blocks = member.mentions.instances("backend")
        settings = {name: _known(value) for each in blocks for name, value in each.arguments.items()}
        backend = member.backend.type, settings
        if member.is_unit:  # Terragrunt runs `init` itself, and passes only some of its settings on
            only = ["type", *(name for name, _ in binding.flattened(settings) if name in words["backend_shown"])]
    workspace = member.evaluated.root.settings.workspace or binding.workspace(directory)
    return Place(workspace, binding.backend_digest(backend, words, only), tuple(only))


def _known(value: Value) -> object:
    data = value.data
    if isinstance(data, Mapping):
        return {key: _known(item) for key, item in data.items()}
    return list(map(_known, data)) if isinstance(data, list) else None if isinstance(data, Unknown) else data


def guard_of(
    project: Project,
    top: Path,
    named: Sequence[Member],
    watched: Sequence[Member],
    whole: Collection[Path],
    unrelated: Collection[Path],
    tool: Tool | None,
) -> Guard:
    """`watched` are the roots in which nothing is deleted. What is kept can need them, and they what goes."""
    beyond = sorted(_beyond(project, top))
    kept = {
        each.directory: _kept_root(each, each.directory in whole, tool)
        for each in watched
        if each.directory not in unrelated and (_is_required(each, whole) or _has_been_run(project, each))
    }
    stores = sorted({store for each in (*named, *watched) for store in each.backend.stores})
    words = named[0].mentions.words | {
        "stores": [(each.setting, each.type) for each in stores],
        "store_names": [(each.type, each.attribute) for each in stores],
    }
    digest = binding.files_digest(str(top), list(map(str, beyond)))
    return Guard(top, tuple(beyond), digest, tuple(kept.values()), tuple(unrelated), words, _variables(named))


def _variables(named: Sequence[Member]) -> tuple[tuple[str, str], ...]:
    """What `get_env` was taken to give, which must hold when the script runs. Raises UsageError."""
    values: dict[str, str] = {}
    for member in (each for each in named if each.is_unit):
        for name, value in dict(member.evaluated.root.settings.get_env).items():
            if values.setdefault(name, value) != value:
                raise UsageError(f"one script runs with one value of {name}, and these units have two. Give --get-env")
    return tuple((name, binding.value_digest(value)) for name, value in values.items())


def _is_required(member: Member, whole: Collection[Path]) -> bool:
    return member.is_named and (member.directory in whole or bool(member.staying))


def _has_been_run(project: Project, member: Member) -> bool:
    """A script does not start a root that it was not asked about, unless this machine has."""
    directory = Path(binding.working_directory(str(member.directory), member.is_unit))
    return member.record is not None or any(project.files.kind(directory / name) for name in binding.LOCAL_STATES)


def _kept_root(member: Member, is_whole: bool, tool: Tool | None) -> KeptRoot:
    staying = member.staying
    blocks = (each.address for each in (*staying.kept.touched, *staying.absent))
    addresses = ("*",) if is_whole else tuple(sorted({*blocks, *staying.spared}))
    engine = "tofu" if tool_of(member.stack, None) == "tofu" else tool
    return KeptRoot(
        member.directory, member.is_named and bool(addresses), member.is_unit, engine, place_of(member), addresses
    )


def _beyond(project: Project, top: Path) -> Iterator[Path]:
    """What was read and is not found by a search of `top`. A module counts with its folder, to notice a new file."""
    read = project.files.paths if isinstance(project.files, RecordingTree) else set()
    found = set(map(Path, binding.deciding_files(str(top), [])))
    paths = {each for each in read - found if each.name not in _WRITTEN_BY_INIT}
    paths = {each.parent if each.name.endswith(CONFIG_SUFFIXES) else each for each in paths}
    paths = {each for each in (*paths, *project.policy_folders) if not each.is_relative_to(builtin_policies())}
    return (each for each in paths if paths.isdisjoint(each.parents))
