"""What `terraform init` left in a root: locked provider versions and downloaded modules."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import absolute, display_path
from destroylint.hcl.source import HclError
from destroylint.load.layout import LOCK_FILE, data_directory
from destroylint.load.problems import unreadable
from destroylint.load.reader import Loaded, Reader
from destroylint.load.sources import Source, parse_source
from destroylint.results.check import Problem
from destroylint.stack.config import keyword, nested, short_source


class Download(NamedTuple):
    source: Source
    version: str
    directory: Path


class Cached(NamedTuple):
    directory: Path
    loaded: Loaded


def locked_versions(root: Path, reader: Reader, problems: list[Problem]) -> dict[str, str]:
    path = root / LOCK_FILE
    if not reader.files.has_entry(path):
        return {}
    try:
        body = reader.parse(path).body
    except (HclError, OSError) as error:
        problems.append(unreadable(path, error, reader.files))
        return {}
    versions = ((block.labels, keyword(block.body, "version")) for block in nested(body, "provider"))
    return {short_source(labels[0]): version for labels, version in versions if labels and version}


def downloaded_modules(root: Path, reader: Reader, problems: list[Problem]) -> dict[str, Download]:
    """By the dotted path of the call."""
    path = data_directory(root) / "modules" / "modules.json"
    if not reader.files.kind(path):
        return {}
    try:
        return {
            entry["Key"]: Download(
                parse_source(entry["Source"]), entry.get("Version", ""), absolute(root / entry["Dir"])
            )
            for entry in json.loads(reader.raw(path))["Modules"]
        }
    except (HclError, OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        message = "not readable, so downloaded modules were not used; run `terraform init` again"
        problems.append(Problem("warning", display_path(path), None, message))
        return {}
