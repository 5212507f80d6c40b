"""What suggests that a root of no declared lifetime gets destroyed, or stays."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.policy.model.logic import field
from destroylint.policy.model.views import BlockView, StackView
from destroylint.stack.lifetime import words_in

_SHORT_LIVED = re.compile(r"previews?|review|pr|sandbox|scratch|ephemeral|disposable|quickstarts?")
# Later in a name, these say what a standing root serves: `cli-test`, `interactive-examples`.
_LEADING = re.compile(r"(example|sample|test|demo|fixture)s?")
_KIND_OF_TEST = re.compile(r"(?i)^(e2e|integration|acceptance|smoke|terraform|tf|env)[-_](?=[a-z]+$)")
_SWITCH = re.compile(
    r"^((is|enable)_)?(ephemeral|disposable|throwaway|temporary|preview)(_(env|environment|stack|mode|deployment))?$"
    r"|(^|_)(force_(destroy|delete)|allow_(destroy|deletion)|destroyable)(_|$)"
)
_SCRIPT = re.compile(r"(?i)\.(sh|bash|ps1|mk)$|^((gnu)?makefile|justfile|taskfile\.ya?ml|\.gitlab-ci\.yml)$")
_SCRIPT_FOLDERS = ("", "scripts", "bin", ".github/workflows")
# A targeted destroy removes a part, which says nothing of the root.
_DESTROY = re.compile(
    r"(?im)^(?![ \t@]*(?:#|echo\b|printf\b))(?!.*\s-target\b).{0,200}?"
    r"(?:\b(?:terraform|tofu|terragrunt)|\$[({]?(?:tf|terraform|tofu)\w*[)}]?)[\"']?[ \t](?:.{0,200}?[ \t-])?destroy\b"
)
_MOST_BYTES = 256 * 1024


def short_lived_word(name: str) -> str | None:
    firsts = (word for part in name.split("/") for word in words_in(_KIND_OF_TEST.sub("", part))[:1])
    return next(chain(filter(_LEADING.fullmatch, firsts), filter(_SHORT_LIVED.fullmatch, words_in(name))), None)


class Scripts:
    """The scripts that run a destroy. A folder is read once for all roots."""

    def __init__(self, files: FileSystem) -> None:
        self._files = files
        self._destroying: dict[Path, dict[Path, str]] = {}

    def for_root(self, root: Path, path: str) -> Path | None:
        """One that lies in the root, or above it and names it. `path` leads from the top to the root."""
        steps = Path(path).parts
        for depth, folder in enumerate((root, *root.parents)[: len(steps) + 1]):
            # As a folder, since a root may well be called `terraform`.
            name = re.escape("/".join(steps[-depth:]))
            names_it = re.compile(
                rf"""(?im)(?:\bcd|(?:dir|directory|path|root)["']? *[?:]?[=:]) *["']?(?:\S*/)?{name}/?(?![\w./-])"""
            )
            for script, text in self._in(folder).items():
                if not depth or names_it.search(text):
                    return script
        return None

    def _in(self, folder: Path) -> dict[Path, str]:
        if folder not in self._destroying:
            self._destroying[folder] = {path: text for path, text in self._texts(folder) if _DESTROY.search(text)}
        return self._destroying[folder]

    def _texts(self, folder: Path) -> Iterator[tuple[Path, str]]:
        for place in (folder / name for name in _SCRIPT_FOLDERS):
            with suppress(OSError):
                for name, kind, is_link in sorted(self._files.entries(place)):
                    if kind == "file" and not is_link and (_SCRIPT.search(name) or place.name == "workflows"):
                        yield place / name, self._files.read(place / name, _MOST_BYTES).decode(errors="replace")


class RootSigns:
    """Each is a clause about the root, or empty. Nothing is looked up until a finding depends on it."""

    def __init__(self, views: StackView, names: dict[str, str], scripts: Scripts) -> None:
        self._views = views
        self._names = names
        self._scripts = scripts

    @cached_property
    def of_destroy(self) -> str:
        return next(self._of_destroy(), "")

    @cached_property
    def of_staying(self) -> str:
        return next((f"{view} is protected" for view in self.protected()), "")

    def protected(self) -> Iterator[BlockView]:
        """What has a written protection, and is not under `keep`."""
        return self._members("sign-of-staying")

    def _of_destroy(self) -> Iterator[str]:
        stack = self._views.stack
        for place, name in self._names.items():
            if word := short_lived_word(name):
                yield f"its {place} has the word '{word}'"
        if not stack.root.config.backend and not self._is_library():
            yield "a plan does not show its backend" if stack.planned else "it has no backend"
        config = stack.root.config
        yield from (f"it has the switch {name}" for name in (*config.variables, *config.locals) if _SWITCH.search(name))
        yield from (f"{view} can be emptied at destroy" for view in self._members("sign-of-destroy"))
        if script := self._scripts.for_root(stack.directory, self._names["path"]):
            yield f"{display_path(script)} runs a destroy"

    def _is_library(self) -> bool:
        """A module for others to call has no backend either. It is laid out as one, and cannot be applied as it is."""
        config = self._views.stack.root.config
        required = (block for block in config.variables.values() if "default" not in block.body.attributes)
        is_laid_out = any(block.span.file.path.stem in ("variables", "vars", "inputs") for block in required)
        return is_laid_out and field(self._views.stack_fields, "reusable").data is True

    def _members(self, role: str) -> Iterator[BlockView]:
        views = self._views
        for declaration in views.in_order(views.library.members(role, views)):
            yield from (view for view in map(views.of, views.stack.instances(declaration)) if view.has_role(role))
