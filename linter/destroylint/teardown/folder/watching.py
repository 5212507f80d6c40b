"""What a script is bound to, and which other roots it compares with."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from destroylint.files.paths import builtin_policies
from destroylint.files.working_tree import WorkingTree
from destroylint.hcl.values import Unknown, Value
from destroylint.kept.moves import before_moves
from destroylint.load.layout import CONFIG_SUFFIXES, LOCK_FILE
from destroylint.project.project import Project
from destroylint.results.errors import UsageError
from destroylint.stack.addresses import without_keys
from destroylint.teardown.folder.members import Member, has_been_run, members_of
from destroylint.teardown.guard import binding
from destroylint.teardown.guard.comparing import id_digests
from destroylint.teardown.guard.plan import Guard, KeptId, KeptRoot, Place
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
    members: Sequence[Member],
    worked: Collection[Path],
    whole: Collection[Path],
    unrelated: Collection[Path],
    tool: Tool | None,
) -> Guard:
    """`worked` are the roots in which something is deleted. What is kept can need the others, and they what goes."""
    environments: dict[Path, list[Member]] = {}
    for member in (each for each in members if each.directory not in unrelated):
        environments.setdefault(member.directory, []).append(member)
    for directory in worked:
        if len(project.settings.environments_of(directory)) > 1:
            environments[directory] += members_of(project, directory, every_environment=True)
    roots = [_kept_root(each, root in whole, root in worked, tool) for root, each in environments.items()]
    kept = [
        each
        for each in (roots if any(each.addresses for each in roots) else ())
        if (each.addresses and not each.is_unit if each.is_worked else _is_read(project, each))
    ]
    beyond = sorted(_beyond(project, top))
    stores = sorted({store for each in members for store in each.backend.stores})
    words = members[0].mentions.words | {
        "stores": [(each.setting, each.type) for each in stores],
        "store_names": [(each.type, each.attribute) for each in stores],
    }
    digest = binding.files_digest(str(top), list(map(str, beyond)))
    ids = {each: None for member in members for each in _ids(member, member.directory in whole)}
    variables = _variables([each for each in members if each.is_named])
    return Guard(top, tuple(beyond), digest, tuple(kept), tuple(ids), tuple(unrelated), words, variables)


def _variables(named: Sequence[Member]) -> tuple[tuple[str, str], ...]:
    """What `get_env` was taken to give, which must hold when the script runs. Raises UsageError."""
    values: dict[str, str] = {}
    for member in (each for each in named if each.is_unit):
        for name, value in dict(member.evaluated.root.settings.get_env).items():
            if values.setdefault(name, value) != value:
                raise UsageError(f"one script runs with one value of {name}, and these units have two. Give --get-env")
    return tuple((name, binding.value_digest(value)) for name, value in values.items())


def _is_read(project: Project, root: KeptRoot) -> bool:
    """A script does not start a root that it was not asked about, unless this machine has."""
    return root.is_required or has_been_run(project, root.directory)


def _kept_root(environments: Sequence[Member], is_whole: bool, is_worked: bool, tool: Tool | None) -> KeptRoot:
    member, stayings = environments[0], [each.staying for each in environments]
    blocks = {block.address for each in stayings for block in (*each.kept.touched, *each.absent)}
    blocks = set(map(without_keys, before_moves(member.stack, blocks)))
    addresses = ("*",) if is_whole else tuple(sorted(blocks.union(*(each.spared for each in stayings))))
    engine = "tofu" if tool_of(member.stack, None) == "tofu" else tool
    is_required = member.is_named and bool(addresses)
    # Whichever is selected will do, as all are read.
    place = place_of(member)
    place = place if member.is_unit else place._replace(workspace=binding.workspace(str(member.directory)))
    return KeptRoot(member.directory, is_required, is_worked, member.is_unit, engine, place, addresses)


def _ids(member: Member, is_whole: bool) -> Iterator[KeptId]:
    """The state of a root elsewhere may be out of reach, and no state shows the key that encrypts it."""
    blocks = member.mentions.instances("resource", "unread", "data") if is_whole else ()
    every = (mention for each in blocks for mention in member.mentions.of(each))
    secret = member.mentions.words["backend_secret"]
    for mention in (
        member.backend.keys if member.is_named else (*member.backend.mentions, *member.staying.mentions, *every)
    ):
        digests = [] if mention.is_own_name else id_digests(mention.text)
        is_secret = any(part in step for part in secret for step in mention.path)
        if digests and not is_secret and not member.staying.facts.names.has(mention.text):
            block = mention.holder.declaration
            holder = "the backend" if block.kind == "backend" else block.user_address
            yield from (KeptId(digest, member.directory, holder) for digest in digests)


def _beyond(project: Project, top: Path) -> Iterator[Path]:
    """What was read and is not found by a search of `top`. A module counts with its folder, to notice a new file."""
    read = project.files.paths if isinstance(project.files, RecordingTree) else set()
    found = set(map(Path, binding.deciding_files(str(top), [])))
    paths = {each for each in read - found if each.name not in _WRITTEN_BY_INIT}
    paths = {each.parent if each.name.endswith(CONFIG_SUFFIXES) else each for each in paths}
    paths = {each for each in (*paths, *project.policy_folders) if not each.is_relative_to(builtin_policies())}
    return (each for each in paths if paths.isdisjoint(each.parents))
