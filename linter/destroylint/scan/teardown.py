"""The teardown of one judged root."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from destroylint.errors import UsageError
from destroylint.load.layout import CONFIG_SUFFIXES
from destroylint.load.variables import Assignment
from destroylint.paths import display_path
from destroylint.policy.fixes import AddDependency
from destroylint.policy.library import Library
from destroylint.policy.subjects import Subjects
from destroylint.redaction import is_secret_name, secret_ranges
from destroylint.results import Problem
from destroylint.scan.findings import changes_of
from destroylint.scan.linter import Judged
from destroylint.stack.config import is_secret, keyword
from destroylint.stack.instance import Instance
from destroylint.stack.stack import Stack
from destroylint.teardown.plan import Preparation, Teardown, Tool, Variables
from destroylint.teardown.planner import Planner, Wishes
from destroylint.teardown.units import MissingEdge


def teardown_of(
    judged: Judged, library: Library, keep: Sequence[str] = (), forget: Sequence[str] = (), tool: Tool | None = None
) -> Teardown:
    """Raises UsageError when it cannot be done safely."""
    for problem in judged.problems:
        if _hides_code(problem):
            where = ":".join(str(part) for part in (problem.file, problem.line) if part) or "the input"
            raise UsageError(f"cannot tell what has to stay, because of {where}: {problem.message}")
    stack, target = judged.stack, judged.target
    wishes = Wishes(_tool(stack, tool), keep, forget, _variables(judged))
    planner = Planner(Subjects(stack, library, target.ephemeral, target.keep), wishes, _missing_edges(judged))
    return planner.teardown(_preparations(judged))


def _hides_code(problem: Problem) -> bool:
    """Such as a dangling link or a second block of one name. A remote module is taken as a whole, and hides nothing."""
    in_code = (problem.file or "").endswith(CONFIG_SUFFIXES)
    return problem.severity == "error" or (in_code and not problem.unread_module)


def _tool(stack: Stack, asked: Tool | None) -> Tool:
    paths = (file.path for module in stack.modules for file in module.config.files)
    tofu_only = next((path for path in paths if path.name.endswith((".tofu", ".tofu.json"))), None)
    if tofu_only and asked == "terraform":
        raise UsageError(f"Terraform does not read {display_path(tofu_only)}, and destroylint did. Use --tool tofu.")
    return asked or ("tofu" if tofu_only else "terraform")


def _variables(judged: Judged) -> Variables:
    declared = judged.stack.root.config.variables
    options, withheld = [], []
    for source in judged.target.variables:
        if not isinstance(source, Assignment):
            options.append(f"-var-file={source}")
        elif source.name not in declared:  # the tool would refuse it
            continue
        elif is_secret(declared[source.name]) or is_secret_name(source.name) or secret_ranges(source.text):
            withheld.append(source.name)
        else:
            options.append(f"-var={source.name}={source.text}")
    ephemeral = any(keyword(block.body, "ephemeral") == "true" for block in declared.values())
    return Variables(tuple(options), tuple(dict.fromkeys(withheld)), ephemeral)


def _missing_edges(judged: Judged) -> list[MissingEdge]:
    edges = dict.fromkeys(
        MissingEdge(change.first.declaration, change.then.declaration, detection.policy.id)
        for detection in judged.detections
        for change in changes_of(detection)
        if isinstance(change, AddDependency)
    )
    return [edge for edge in edges if not judged.stack.destroyed_before(edge.first, edge.then)]


def _preparations(judged: Judged) -> Iterator[tuple[Instance, Preparation]]:
    for detection in judged.detections:
        if (fix := detection.body.fix) and fix.apply_first:
            address = detection.reported.declaration.user_address
            yield detection.subject, Preparation(address, fix.description.render(detection.frame), detection.policy.id)
