"""Lints a module's own examples with its real source and through its stand-ins, and prints what differs.

    python tools/compare_stand_ins.py terraform-aws-modules/vpc/aws ~/terraform-aws-vpc/.git v5.21.0 v6.6.0

Only the module's text is read, and nothing is fetched. Other registry modules that an example calls are read through
their stand-ins both times. Exits with 1 if an error or warning differs, or if no example could be compared.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import builtin_policies
from destroylint.files.working_tree import DISK
from destroylint.findings.severity import own_severity
from destroylint.load.modules import local_directory
from destroylint.load.reader import Reader
from destroylint.load.sources import Source, is_local, parse_source
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import StandIns
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.settings.file import Settings
from destroylint.settings.root import RootSettings
from destroylint.stack.config import keyword
from destroylint.stack.module import Provenance

EXAMPLE_FOLDERS = ("examples", "tests")
NOT_TEXT = [f":(exclude)*.{suffix}" for suffix in ("zip", "gz", "png", "svg")]  # a partial clone may lack these
STAND_INS = StandIns([builtin_policies() / "modules"])


class Verdict(NamedTuple):
    rule: str
    address: str
    severity: str
    ephemeral: bool


class Comparison(NamedTuple):
    example: Path
    real: set[Verdict]
    stand_in: set[Verdict]

    @property
    def agrees(self) -> bool:
        return all(verdict.severity == "note" for verdict in self.real ^ self.stand_in)


class Checkout:
    """A tag of a module, unpacked in a scratch folder."""

    def __init__(self, linter: Project, package: str, version: str, tree: Path) -> None:
        self._project = linter
        self._package = package
        self._version = version
        self._tree = tree
        self._loader = Loader(Reader(), STAND_INS)

    def compare(self) -> Iterator[Comparison | Path]:
        """A path is an example that could not be read. One that calls nothing with a stand-in is left out."""
        examples = {file.parent for name in EXAMPLE_FOLDERS for file in (self._tree / name).rglob("*.tf")}
        for example in sorted(examples):
            if not (calls := self._calls(example)):
                continue
            self._point_at_registry(example, calls)
            stand_in = self._lint(example, calls, "stand-in")
            self._record_downloads(example, calls)
            real = self._lint(example, calls, "downloaded")
            name = example.relative_to(self._tree)
            yield name if real is None or stand_in is None else Comparison(name, real, stand_in)

    def _calls(self, example: Path) -> dict[str, Source]:
        """The calls to this module or its submodules that have a stand-in, by name."""
        calls = Reader().directory(example).config.calls
        sources = {name: self._source(example, keyword(call.body, "source") or "") for name, call in calls.items()}
        return {
            name: source
            for name, source in sources.items()
            if source.package == self._package and STAND_INS.find(source, self._version)
        }

    def _source(self, example: Path, text: str) -> Source:
        if is_local(text) and (directory := local_directory(example, text, DISK)).is_relative_to(self._tree):
            return Source(self._package, "/".join(directory.relative_to(self._tree).parts))
        return parse_source(text)

    def _point_at_registry(self, example: Path, calls: dict[str, Source]) -> None:
        blocks = {name: {"source": str(source), "version": self._version} for name, source in calls.items()}
        (example / "registry_override.tf.json").write_text(json.dumps({"module": blocks}), "utf-8")

    def _record_downloads(self, example: Path, calls: dict[str, Source]) -> None:
        entries = [
            {"Key": name, "Source": str(source), "Version": self._version, "Dir": str(self._tree / source.folder)}
            for name, source in calls.items()
        ]
        folder = example / ".terraform" / "modules"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "modules.json").write_text(json.dumps({"Modules": entries}), "utf-8")

    def _lint(self, example: Path, calls: dict[str, Source], provenance: Provenance) -> set[Verdict] | None:
        stack, problems = self._loader.load(example, ())
        if wrong := [name for name in calls if stack.root.children[name].provenance != provenance]:
            sys.exit(f"{example}: module.{wrong[0]} was not read as {provenance}")
        verdicts = {
            Verdict(found.policy.id, found.reported.declaration.user_address, own_severity(found), ephemeral)
            for ephemeral in (False, True)
            for found in self._project.evaluate_stack(
                Root(example, RootSettings(ephemeral=ephemeral)), self._project.catalogue.select(), stack, problems
            ).matches
        }
        return None if any(problem.severity == "error" for problem in problems) else verdicts


def unpack(git_directory: Path, tag: str, destination: Path) -> None:
    command = ["git", f"--git-dir={git_directory}", "archive", "--end-of-options", tag, *NOT_TEXT]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"{tag}: {archive.stderr.decode(errors='replace').strip()}")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as tar:
        tar.extractall(destination, filter="data")


def differences(comparison: Comparison, *, notes: bool) -> Iterator[str]:
    """One line for each, marked if it holds only with or only without --ephemeral."""
    _, real, stand_in = comparison
    for side, only in (("real source", real - stand_in), ("stand-in", stand_in - real)):
        for rule, address, severity in sorted({verdict[:3] for verdict in only}):
            modes = [ephemeral for ephemeral in (False, True) if (rule, address, severity, ephemeral) in only]
            mode = "" if len(modes) == 2 else " (with --ephemeral)" if modes[0] else " (without --ephemeral)"
            if notes or severity != "note":
                yield f"only the {side}: {severity} {rule} {address}{mode}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("address", help="the module's registry address")
    parser.add_argument("git_directory", type=Path)
    parser.add_argument("tags", nargs="+")
    parser.add_argument("--notes", action="store_true", help="also print the notes that differ")
    arguments = parser.parse_args()

    linter, package = Project(Options(), Settings()), parse_source(arguments.address).package
    total: Counter[str] = Counter()
    for tag in arguments.tags:
        with tempfile.TemporaryDirectory() as scratch, deep_recursion():
            tree = Path(scratch).resolve()
            unpack(arguments.git_directory, tag, tree)
            for result in Checkout(linter, package, tag.removeprefix("v"), tree).compare():
                if isinstance(result, Path):
                    total.update(unread=1)
                    print(f"{tag} {result}: could not be read")
                    continue
                serious = any(verdict.severity != "note" for verdict in result.real)
                facts = {"agree": result.agrees, "same": result.real == result.stand_in, "serious": serious}
                total.update(["compared", *(name for name, holds in facts.items() if holds)])
                for line in differences(result, notes=arguments.notes):
                    print(f"{tag} {result.example}: {line}", flush=True)
    print(
        f"{package}: {total['agree']} of {total['compared']} examples agree on errors and warnings "
        f"({total['serious']} have some), {total['same']} on notes too; {total['unread']} could not be read"
    )
    return 0 if 0 < total["agree"] == total["compared"] else 1


if __name__ == "__main__":
    sys.exit(main())
