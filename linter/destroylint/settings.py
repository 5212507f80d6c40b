"""`.destroylint.yaml`, found upward from the working directory."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from destroylint.yaml_file import read_yaml

FILE_NAME = ".destroylint.yaml"


@dataclass(frozen=True)
class Settings:
    keep: tuple[str, ...] = ()


def find_settings(start: Path) -> Settings:
    for folder in (start, *start.parents):
        if (folder / FILE_NAME).exists():
            fields = read_yaml(folder / FILE_NAME).mapping(optional=["keep"])
            return Settings(tuple(fields["keep"].texts()) if "keep" in fields else ())
    return Settings()
