"""The built-in policies and the user's, loaded from their folders."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from destroylint.files.paths import STAND_IN_MANIFEST, builtin_policies, display_path
from destroylint.files.working_tree import DISK
from destroylint.files.yaml_file import Entry, FileError, read_yaml
from destroylint.policy.index import Index
from destroylint.policy.language.library import SECTIONS, Library
from destroylint.policy.language.tables import Table
from destroylint.policy.policy import Policy
from destroylint.results.errors import UsageError, did_you_mean


class Catalogue:
    """A user's policy replaces a built-in one of the same id.

    The user's files are checked in full at once. Built-in ones are checked by our tests, and compiled when needed.
    """

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.library = Library()
        self.policies: dict[str, Policy] = {}
        self.errors: list[FileError] = []  # policies that are left out, while the others run
        index, top = Index(), builtin_policies()
        for folder in sorted(entry.name for entry in DISK.entries(top) if entry.kind == "folder"):
            for path in (top / folder / entry.name for entry in sorted(DISK.entries(top / folder))):
                if folder == "tables" and DISK.is_folder(path):
                    self.library.tables[path.name] = Table(path.name, path)
                elif path.suffix != ".yaml" or path.name.startswith("."):
                    continue
                elif folder == "roles":
                    self.library.add(read_yaml(path, trusted=True))
                else:
                    self.policies[path.stem] = Policy(path.stem, path, self.library, index.ranges(path))
        if folders:
            self._add_folders(folders)
        for policy in self.policies.values():
            policy.others = self.policies

    def select(self, chosen: Collection[str] = (), ignored: Collection[str] = ()) -> list[Policy]:
        """Ids may be globs. Raises UsageError for one that names no rule."""
        wanted = {name for pattern in chosen for name in self.matching(pattern)} if chosen else set(self.policies)
        wanted -= {name for pattern in ignored for name in self.matching(pattern)}
        return [self.policies[name] for name in sorted(wanted)]

    def matching(self, pattern: str) -> list[str]:
        names = [name for name in self.policies if fnmatchcase(name, pattern)]
        if not names and not self.errors:  # otherwise it may be the id of a policy that did not load
            hint = did_you_mean(pattern, self.policies) or " `destroylint rules` lists them."
            raise UsageError(f"there is no rule '{pattern}'.{hint}")
        return names

    def _add(self, document: Entry) -> Policy | None:
        keys = [key.text() for key, _ in document.pairs()]
        if "id" not in keys and any(key in SECTIONS for key in keys):
            self.library.add(document)
            return None
        if "id" not in keys and ("rows" in keys or "columns" in keys):  # laid out as in policies/tables/
            self.library.add_table(document.path.parent.name, document)
            return None
        policy = Policy.parse(document, self.library)
        self.policies[policy.id] = policy
        return policy

    def _add_folders(self, folders: Sequence[Path]) -> None:
        own: dict[str, Policy] = {}
        for path in dict.fromkeys(path for folder in folders for path in policy_files(folder)):
            try:
                policy = self._add(read_yaml(path))
                if policy and own.setdefault(policy.id, policy) is not policy:
                    first = self.policies[policy.id] = own[policy.id]
                    raise policy.fields["id"].error(f"this id is also used by {display_path(first.path)}")
            except FileError as error:
                self.errors.append(error)
        self.library.validate()
        for policy in own.values():
            try:
                self.validate(policy)
            except FileError as error:
                self.errors.append(error)
                del self.policies[policy.id]

    def validate(self, policy: Policy) -> None:
        policy.validate()
        for entry in (policy.fields[key] for key in ("supersedes", "covers") if key in policy.fields):
            for name in entry.texts():
                if name not in self.policies:
                    raise entry.error(f"there is no rule '{name}'.{did_you_mean(name, self.policies)}")


def policy_files(path: Path) -> list[Path]:
    """A folder that the user named, or one file."""
    if not DISK.kind(path):
        raise UsageError(f"there is no policy folder {display_path(path)}")
    found = [path] if DISK.kind(path) == "file" else list(_yaml_files(path))
    if not found and not any(path.rglob(STAND_IN_MANIFEST)):
        raise UsageError(f"{display_path(path)} holds no policy: no .yaml or .yml file")
    return found


def _yaml_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*.y*ml")):
        if path.suffix in (".yaml", ".yml") and path.name != STAND_IN_MANIFEST and not path.name.startswith("."):
            yield path
