"""The checks that a script calls for. Each ends the process with a message if it fails."""

from __future__ import annotations

import os
import shlex
import sys
from typing import Any

from destroylint.teardown.guard.binding import (
    backend_digest,
    files_digest,
    flattened,
    folders_below,
    read_file,
    recorded_backend,
    value_digest,
    working_directory,
    workspace,
)
from destroylint.teardown.guard.comparing import Thing, add_needed, matches, real_ids, things_in

AGAIN = "Write the script again."
LISTS = ("unrelated", "ids")


def check_files(words: dict[str, Any], digest: str, top: str, *beyond: str) -> None:
    if files_digest(top, list(beyond)) != digest:
        sys.exit(
            f"\nCode, values or settings have changed since this script was written. It looked at {top}.\n"
            f"Its lists may miss a new keep or prevent_destroy, so nothing was deleted. {AGAIN}"
        )


def check_place(
    words: dict[str, Any], root: str, directory: str, now: str, wanted: str, digest: str, *only: str
) -> None:
    """Prints where the root's commands lead."""
    now, backend = now or workspace(directory), recorded_backend(directory)
    kind, settings = backend or ("local", {})
    shown = [f"{name} = {text}" for name, text in flattened(settings) if name in words["backend_shown"]]
    place = f"{root}, workspace {now}, backend {kind}" + (f" ({', '.join(shown)})" if shown else "")
    if now != wanted:
        sys.exit(
            f"\nThis script was written for the workspace {wanted}, and would reach {place}.\n"
            "Select that workspace, or write the script again."
        )
    # Without a record, the tool itself refuses all but the plain local backend.
    if backend and backend_digest(backend, words, list(only)) != digest:
        sys.exit(f"\nThis script was written for another backend, or before init. It would reach {place}.\n{AGAIN}")
    print(place)


def check_variable(words: dict[str, Any], name: str, digest: str) -> None:
    if name not in os.environ or value_digest(os.environ[name]) != digest:
        sys.exit(f"\nThis script was written for another value of {name}. Set that, or write it again with --get-env.")


def check_values(words: dict[str, Any], survey: str, top: str) -> None:
    """`survey` has a folder for each root, with its path, its state, and the addresses that go and that stay."""

    def lines(*names: str) -> list[str]:
        return os.fsdecode(read_file(os.path.join(survey, *names))).split("\n")[:-1]

    unrelated, going, staying, idle = lines("unrelated"), [], [], []
    roots = {name: "\n".join(lines(name, "root")) for name in sorted(os.listdir(survey)) if name not in LISTS}
    is_single = sum(os.path.exists(os.path.join(survey, name, "goes")) for name in roots) == 1
    places = {each: working_directory(each, "terragrunt.hcl" in names) for each, names in folders_below(top)}
    places = {} if os.path.isabs(os.environ.get("TF_DATA_DIR", "")) else places
    places.update((root, "\n".join(lines(name, "directory"))) for name, root in roots.items())
    for root, directory in places.items():
        backend = recorded_backend(directory)
        if backend and os.path.relpath(root, top) not in unrelated:
            staying.append(Thing(root, "", "", {"attributes": backend[1]}, {**words, "weak": words["backend_weak"]}))
    spelled = (line.split(":", 2) for line in lines("ids"))
    ids = {digest: f"{holder} in {root}" for digest, holder, root in spelled if root not in unrelated}
    if not (staying or ids) and not any(lines(name, "stays") for name in roots):
        return
    for name, root in roots.items():
        things = list(things_in(root, read_file(os.path.join(survey, name, "state")), words))
        goes, stays, prefix = set(lines(name, "goes")), lines(name, "stays"), os.path.relpath(root, top) + ":"
        excused = [each[len(prefix) :] if each.startswith(prefix) else each for each in unrelated]
        excused = [each for each in excused if is_single or prefix + each in unrelated]
        going += [each for each in things if each.is_managed and each.address in goes and not each.is_among(excused)]
        exact, is_changed = set(stays), os.path.exists(os.path.join(survey, name, "goes"))
        for thing in things:
            if "*" in exact or thing.address in exact or (not is_changed and thing.is_among(stays)):
                staying.append(thing)
            elif not (is_changed and thing.is_managed):
                idle.append(thing)
    add_needed(staying, idle)
    found = {thing: f"is named by {ids[each]}" for thing in going for each in real_ids(thing) if each in ids}
    for thing, holder, argument in matches(going, staying):
        where = "" if holder.root == thing.root else " in " + os.path.relpath(holder.root, top)
        why = f"is named by {holder.address}{where}, in {argument}"
        if not holder.kind:
            why = "is the backend of " + (f"the state{where}" if where else "this state") + f", by its {argument}"
        found.setdefault(thing, why)
    told = {("" if is_single else os.path.relpath(t.root, top) + ":") + t.address: why for t, why in found.items()}
    if told:
        sys.exit(
            "\nWhat is to go has an id or a name that occurs in what stays:\n"
            + "".join(f"  {address} {why}\n" for address, why in told.items())
            + "\nNothing was deleted. Write the script again with --keep for each of them.\n"
            + f"For one that is a coincidence, run this script with: -unrelated {shlex.quote(next(iter(told)))}"
        )


def run_check(words: dict[str, Any], name: str, *arguments: str) -> None:
    checks: dict[str, Any] = {"files": check_files, "place": check_place, "values": check_values}
    checks["variable"] = check_variable
    checks[name](words, *arguments)
