"""What the roots of a repository suggest for its settings."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.limits import RootWork
from destroylint.lint.checking import ROOTS_THAT_SHARE_FILES, guarded
from destroylint.project.memory import collect_finished_roots
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.project.signs import RootSigns, short_lived_word
from destroylint.settings.paths import ValuesFile
from destroylint.stack.lifetime import production_word


class Seen(NamedTuple):
    """One root in one environment."""

    root: Root
    is_permanent: bool = False
    protected: tuple[str, ...] = ()


class Survey(NamedTuple):
    """Folders start at the one that is surveyed."""

    permanent: list[Path]
    environments: dict[Path, str | dict[str, tuple[Path, ...]]]  # a glob, or the files of each; from the root
    short_lived: list[Path]
    short_lived_environments: dict[Path, list[str]]
    protected: dict[Path, list[str]]
    roots: int


def survey(project: Project, roots: Sequence[Root], top: Path) -> Survey:
    by_folder: dict[Path, list[Seen]] = {}
    for seen in _look_at(project, [root for root in roots if root.directory.is_relative_to(top)]):
        by_folder.setdefault(seen.root.directory.relative_to(top), []).append(seen)

    def below(folder: Path) -> Iterator[Seen]:
        return (seen for other, each in by_folder.items() if other.is_relative_to(folder) for seen in each)

    # An item of the settings covers all below its path, so only a folder whose roots agree can have one.
    permanent = {_named(each, production_word) or each for each, seen in by_folder.items() if seen[0].is_permanent}
    short_lived = {folder for each in by_folder if (folder := _named(each, short_lived_word))}
    alone = {folder: each for folder, each in by_folder.items() if len(list(below(folder))) == len(each)}
    guessed = {folder: each for folder, each in alone.items() if all(s.root.settings.is_guessed for s in each)}
    return Survey(
        permanent=sorted(each for each in permanent if all(seen.is_permanent for seen in below(each))),
        environments={folder: _environments(project, each) for folder, each in guessed.items()},
        short_lived=sorted(each for each in short_lived if not any(seen.is_permanent for seen in below(each))),
        short_lived_environments={
            folder: names
            for folder, each in guessed.items()
            if (
                names := [
                    name for s in each if not s.is_permanent and short_lived_word(name := s.root.settings.environment)
                ]
            )
        },
        protected={
            folder: addresses
            for folder, each in by_folder.items()
            if (addresses := sorted({address for seen in each for address in seen.protected}))
        },
        roots=len(by_folder),
    )


def _look_at(project: Project, roots: Sequence[Root]) -> Iterator[Seen]:
    def look(root: Root) -> Seen:
        with RootWork():
            stack, _ = project.load(root)
            lifetime = project.lifetime_of(root, stack)
            if lifetime.is_permanent:  # nothing there is destroyed, so nothing has to be set apart
                return Seen(root, is_permanent=True)
            signs = project.views_of(root, stack, lifetime).signs
            views = signs.protected() if isinstance(signs, RootSigns) else ()
            return Seen(
                root, protected=tuple(each.instance.declaration.user_address for each in views if each.instance)
            )

    def look_or_pass(root: Root) -> Seen:
        return guarded(lambda: look(root), lambda _: Seen(root))  # the check that follows says what went wrong

    for number, root in enumerate(roots, 1):
        yield look_or_pass(root)
        if number % ROOTS_THAT_SHARE_FILES == 0:
            project.loader.reader.trim()
        collect_finished_roots()


def _named(folder: Path, word_in: Callable[[str], str | None]) -> Path | None:
    """The highest folder on the way whose name has the word."""
    return next((each for each in (*reversed(folder.parents), folder) if word_in(each.name)), None)


def _environments(project: Project, seen: Sequence[Seen]) -> str | dict[str, tuple[Path, ...]]:
    """A glob if one gives the same environments, since it also takes in those that are added later."""
    directory = seen[0].root.directory
    files = {each.root.settings.environment: each.root.settings.var_files for each in seen}
    relative = {name: tuple(path.relative_to(directory) for path in paths) for name, paths in files.items()}
    name, paths = next(iter(relative.items()))
    glob = Path("*".join(paths[-1].as_posix().rsplit(name, 1)))
    steps = len(glob.parts) - next((n for n, part in enumerate(glob.parts) if "*" in part), len(glob.parts))
    matches = ValuesFile(glob, steps).matches(directory, project.files)
    # In the root itself, it would one day match terraform.tfvars too.
    is_same = len(glob.parts) > 1 and {name: (path,) for path, name in matches} == files
    return glob.as_posix() if is_same else relative
