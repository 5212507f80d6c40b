"""The units that a unit is ordered before, merged across includes as Terragrunt does it, oddities included."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from destroylint.hcl.source import Span
from destroylint.hcl.values import NULL, Value
from destroylint.load.terragrunt.scope import FileScope, Section


class Written(NamedTuple):
    path: Value
    span: Span


class Dependencies(NamedTuple):
    """Terragrunt keeps the blocks and a list of paths side by side, and follows both."""

    blocks: dict[str, list[Section]]  # by name; those that merge into one, the strongest first
    paths: list[Written] | None

    @classmethod
    def of(cls, scope: FileScope) -> Dependencies:
        blocks = {section.name: [section] for section in scope.sections("dependency")}
        lists = scope.sections("dependencies")
        paths = [*_enabled(blocks.values()), *(path for section in lists for path in _listed(section))]
        return cls(blocks, paths if blocks or lists else None)

    def over(self, base: Dependencies, *, deep: bool) -> Dependencies:
        """A shallow merge keeps the path of a block that it replaces. A deep one adds that of a disabled block."""
        merged = {name: [*above, *base.blocks.get(name, ())] if deep else above for name, above in self.blocks.items()}
        below = base.paths
        if deep and below is not None and self.paths is not None:
            named = {name: _written(sections) for name, sections in base.blocks.items()}
            texts = [each.path.data for each in named.values() if isinstance(each.path.data, str)]
            below = [each for name, each in named.items() if name not in self.blocks] + [
                each for each in below if each.path.data not in texts
            ]
        paths = None if below is None and self.paths is None else [*(self.paths or ()), *(below or ())]
        return Dependencies(base.blocks | merged, paths)

    def followed(self) -> list[Written]:
        return [*_enabled(self.blocks.values()), *(self.paths or ())]


def setting(sections: list[Section], name: str) -> Value:
    return next((each.get(name) for each in sections if name in each.block.body.attributes), NULL)


def _written(sections: list[Section]) -> Written:
    return Written(setting(sections, "config_path"), sections[0].block.header)


def _enabled(blocks: Iterable[list[Section]]) -> list[Written]:
    """A block without a path only adds settings to one in another file."""
    found = (_written(each) for each in blocks if setting(each, "enabled").data not in (False, "false"))
    return [each for each in found if each.path.data is not None]


def _listed(section: Section) -> Iterable[Written]:
    paths = section.get("paths")
    for path in paths.data if isinstance(paths.data, list) else [] if paths.data is None else [paths]:
        own = isinstance(path.origin, Span) and not path.origin.file.third_party and path.origin
        yield Written(path, own or section.block.header)
