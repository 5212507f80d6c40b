"""The variable files beside or below a root, and the environments that they seem to make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.source import HclError
from destroylint.load.layout import UNIT_FILES, VALUES_SUFFIXES, automatic_values, is_config_name, unit_file
from destroylint.load.reader import Reader
from destroylint.stack.lifetime import production_word

MOST_ENVIRONMENTS = 32  # of one root, as each is a whole evaluation
_DEEPEST = 4

_EXAMPLE = frozenset({"example", "examples", "sample", "samples", "template", "templates", "tmpl", "tpl", "dist"})
_NOT_SEARCHED = _EXAMPLE | {"tests", "testdata", "fixtures", "docs", "node_modules", "vendor"}
_BACKEND = frozenset({"backend", "backends", "tfbackend"})
_JOINING = frozenset({"common", "shared", "secret", "secrets"})
# Words that say nothing of which environment a file is.
_PLAIN = frozenset(
    {"terraform", "tofu", "tf", "tfvars", "auto", "var", "vars", "variables", "values", "inputs", "config", "enc"}
    | {"configuration", "env", "envs", "environment", "environments", "workspaces"}
)
_STAGE = re.compile(
    r"(dev|development|test|testing|qa|uat|stage|staging|stg|sandbox|review|preview|integration|demo"
    r"|(pre|non)?(prod|production|prd))\d*"
)
# If the root does not declare them, these show a backend's settings, or a file that sops has encrypted.
_NOT_VALUES = frozenset({"key", "bucket", "sops"})


class Found(NamedTuple):
    environments: dict[str, tuple[Path, ...]]  # with their files, the weakest first
    files: list[Path]  # all that may hold values of the root, and that Terraform does not load unasked


class _File(NamedTuple):
    path: Path
    steps: tuple[str, ...]  # its folders below the root, and its name without the suffix
    sets: frozenset[str] | None  # of the root's variables; None if it cannot be read

    @property
    def words(self) -> list[str]:
        return _words(*self.steps)


def find_environments(root: Path, reader: Reader, is_excluded: Callable[[Path], bool]) -> Found:
    """A Terragrunt unit has none, as it names its files itself."""
    paths = [] if unit_file(root, reader.files) else sorted(_values_below(root, reader))
    declared = reader.directory(root).config.variables if paths else {}
    read = (_read(path, root, declared, reader) for path in paths if declared and not is_excluded(path))
    files = [each for each in read if each]
    real = [each for each in files if _EXAMPLE.isdisjoint(each.words)]
    named = _named(_grouped([each for each in real if not _joins(each, real)]))
    if not any(each.sets != frozenset() for group in named.values() for each in group):
        named = {}
    joining = sorted((each for each in real if _joins(each, real)), key=lambda each: len(each.steps))
    chosen = sorted(sorted(named), key=lambda name: not production_word(name))[:MOST_ENVIRONMENTS]
    environments = {
        name: tuple(each.path for each in (*(j for j in joining if _is_for(j, named[name][0])), *named[name]))
        for name in sorted(chosen)
    }
    return Found(environments, [each.path for each in files if each.sets != frozenset()])


def _values_below(root: Path, reader: Reader) -> Iterator[Path]:
    for folder, folders, names in reader.files.walk(root):
        # Values belong to the nearest module above them.
        if folder != root and any(is_config_name(n) or n in UNIT_FILES or ".tftest." in n for n in names):
            folders.clear()
            continue
        is_last = len(folder.parts) - len(root.parts) >= _DEEPEST or folder.name.lower() in ("examples", "samples")
        folders[:] = [] if is_last else filter(_is_searched, folders)
        unasked = automatic_values(names) if folder == root else ()
        wanted = (name for name in names if name.endswith(VALUES_SUFFIXES) and not name.startswith("."))
        yield from (folder / name for name in wanted if name not in unasked)


def _is_searched(name: str) -> bool:
    is_hidden = name.startswith(".") and name[1:] not in _PLAIN - {"terraform", "tofu"}
    return not is_hidden and name.lower() not in _NOT_SEARCHED


def _read(path: Path, root: Path, declared: Collection[str], reader: Reader) -> _File | None:
    steps = (*path.parent.relative_to(root).parts, path.name.removesuffix(".json").removesuffix(".tfvars"))
    if not _BACKEND.isdisjoint(_words(*steps)):
        return None
    try:
        names = frozenset(reader.parse(path).body.attributes)
    except (HclError, OSError):  # reported when it is loaded
        return _File(path, steps, None)
    own = names.intersection(declared)
    # An empty dev.tfvars is the environment that takes the defaults.
    is_blank = not names and _is_stage(*[step for step in steps if _telling(step)][-1:])
    is_values = _NOT_VALUES.isdisjoint(names - own) and bool(own or is_blank)
    return _File(path, steps, own) if is_values else None


def _joins(file: _File, files: Sequence[_File]) -> bool:
    """`prod.secrets.tfvars` does if there is a prod. `shared-services.tfvars` is an environment."""
    if _JOINING.isdisjoint(file.words):
        return False
    if not _telling(file.steps[-1]) or not _JOINING.isdisjoint(file.steps[:-1]):
        return True
    return any(_JOINING.isdisjoint(each.words) and _is_for(file, each) for each in files)


def _is_for(joining: _File, file: _File) -> bool:
    """Whatever else its path says, such as `prod`, the environment's must say too."""
    steps = joining.steps
    if not _JOINING.isdisjoint(steps[:-1]) and not _is_stage(steps[-1]):
        steps = steps[:-1]  # common/network.tfvars
    return _telling(*steps) <= set(file.words) and set(filter(_is_stage, joining.steps[:-1])) <= set(file.steps)


def _grouped(files: Iterable[_File]) -> Iterator[list[_File]]:
    """`prod/network.tfvars` and `prod/database.tfvars` are parts of one, unless they set the same variable."""
    folders: dict[Path, list[_File]] = {}
    for file in files:
        folders.setdefault(file.path.parent, []).append(file)
    for group in folders.values():
        names = [name for each in group for name in each.sets or ()]
        is_one = _is_stage(*group[0].steps[-2:-1]) or any(not _telling(each.steps[-1]) for each in group)
        are_parts = len(names) == len(set(names)) and not any(_is_stage(each.steps[-1]) for each in group)
        yield from [group] if len(group[0].steps) > 1 and is_one and are_parts else ([each] for each in group)


def _named(groups: Iterable[list[_File]]) -> dict[str, list[_File]]:
    """By the shortest name that tells them apart."""
    choices = [(_names(group), group) for group in groups]
    uses = Counter(name for names, _ in choices for name in set(names))
    return {next((name for name in names if uses[name] == 1), names[-1]): group for names, group in choices}


def _names(group: Sequence[_File]) -> list[str]:
    *folders, stem = group[0].steps
    steps = [step for step in (folders if len(group) > 1 else group[0].steps) if _telling(step)] or [stem]
    short = dict.fromkeys((*filter(_is_stage, steps[:-1]), steps[-1]))
    return ["/".join(short), "/".join(steps), "/".join((*folders, group[0].path.name))]


def _words(*steps: str) -> list[str]:
    return [word for step in steps for word in re.findall(r"[^\W_]+", step.lower())]


def _telling(*steps: str) -> set[str]:
    return set(_words(*steps)) - _PLAIN - _JOINING


def _is_stage(*steps: str) -> bool:
    return any(map(_STAGE.fullmatch, _words(*steps)))
