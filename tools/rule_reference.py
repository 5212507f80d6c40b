"""Writes docs/rules/ and policies/index.json. Run it with `make docs`; a test fails when they are stale."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from destroylint.authoring.examples import Example, examples_of
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.index import index_path, index_text
from destroylint.policy.language.library import SECTIONS
from destroylint.policy.policy import Policy
from destroylint.results.check import SEVERITIES

DOCS = Path(__file__).resolve().parent.parent / "docs" / "rules"
# In the order of the index. Any other folder follows, under its own name.
TITLES = {
    "changes": "What a change destroys",
    "core": "Terraform and OpenTofu",
    "kubernetes": "Kubernetes and Helm",
    "aws": "AWS",
    "gcp": "Google Cloud",
    "azure": "Azure",
    "states": "Terragrunt and several states",
}
EVIDENCE = {"reproduced": "reproduced", "source": "read in source", "reports": "rests on reports"}
ARGUMENTS_LISTED = 8
NOTICE = "<!-- Generated from policies/ by `make docs`. -->"
INTRODUCTION = """\
`destroylint explain RULE` prints a rule's page. A *blocker* makes the destroy fail or hang by accident, a *leak* leaves
things behind, a *loss* takes more than was meant, and a *guard* is a protection that was set on purpose.

Severity is a promise. An *error* will happen. A *warning* will very likely happen, and a maintainer would want to
change the code. A *note* depends on run-time facts, or the author chose it. Many severities below also follow
[the root's lifetime](../severity.md).

*Reproduced* means with the real binaries against a local mock or API server, never against a real cloud. *Read in
source* means in the code of the provider or controller. The rest rests on issue reports and documentation."""


def pages() -> dict[Path, str]:
    catalogue = Catalogue()
    families: dict[str, list[Policy]] = {}
    for policy in catalogue.select():
        families.setdefault(policy.path.parent.name, []).append(policy)
    index = ["# Rules", NOTICE, INTRODUCTION]
    found = {DOCS / "roles.md": _library_page(catalogue), DOCS / "tables.md": _tables_page(catalogue)}
    found[index_path()] = index_text(catalogue.select())
    for family in sorted(families, key=lambda name: ([*TITLES, name].index(name), name)):
        title, policies = TITLES.get(family, family.capitalize()), families[family]
        rows = [
            f"| [{p.id}]({family}.md#{p.id}) | {p.rule.kind} | {_severities(p)} | {EVIDENCE[p.rule.evidence]} "
            f"| {p.rule.summary} |"
            for p in policies
        ]
        index += [f"## {title}", "\n".join(["| Rule | Kind | Severity | Evidence | Finds |", "|---" * 5 + "|", *rows])]
        found[DOCS / f"{family}.md"] = _page([f"# Rules: {title}", NOTICE, *map(_section, policies)])
    return found | {DOCS / "README.md": _page(index)}


def _severities(policy: Policy) -> str:
    used = {variant.body.severity for variant in policy.variants}
    return ", ".join(severity for severity in reversed(SEVERITIES) if severity in used)


def _section(policy: Policy) -> str:
    rule = policy.rule
    facts = f"{rule.kind}; {_severities(policy)}; {EVIDENCE[rule.evidence]}"
    path = policy.path
    parts = [
        f"## {rule.id}",
        f"{rule.summary}. ({facts}; [policy and examples](../../policies/{path.parent.name}/{path.name}))",
        rule.why,
        f"**Fix.** {rule.remedy}",
        *([f"**After a failure.** {rule.recovery}"] if rule.recovery else []),
    ]
    if arguments := sorted(each.removeprefix("args.") for each in policy.reads.fields if each.startswith("args.")):
        parts += (
            [f"Reads {', '.join(f'`{each}`' for each in arguments)}."] if len(arguments) <= ARGUMENTS_LISTED else []
        )
    for heading, is_reported in (("Reported", True), ("Not reported", False)):
        example = _plainest(each for each in examples_of(policy) if bool(each.expected) is is_reported)
        where = " in an ephemeral root" * example.ephemeral + "".join(f", with `{each}` kept" for each in example.keep)
        base = example.base or {}
        parts += [
            f"**{heading}**{where}:",
            *(_listing(name, text, len(base)) for name, text in base.items()),
            *(["becomes"] if base else []),
            *(_listing(name, text, len(example.files)) for name, text in example.files.items()),
        ]
    if policy.supersedes:
        parts.append("Replaces " + ", ".join(f"`{name}`" for name in policy.supersedes) + " on the same block.")
    if rule.sources:
        parts.append("\n".join(f"- <{source}>" for source in rule.sources))
    return "\n\n".join(parts)


def _plainest(examples: Iterable[Example]) -> Example:
    """The first that needs no plan and no settings, if there is one."""
    return min(
        examples,
        key=lambda each: (
            "plan.json" in each.files,
            bool(each.keep or each.permanent),
            each.ephemeral,
            len(each.files),
        ),
    )


def _listing(name: str, text: str, count: int) -> str:
    language = name.rpartition(".")[2] if name.endswith((".json", ".yaml")) else "hcl"
    return f"{f'`{name}`' * (count > 1)}\n```{language}\n{text.strip()}\n```".lstrip()


def _tables_page(catalogue: Catalogue) -> str:
    parts = [
        "# Tables",
        NOTICE,
        "What differs by resource type. [Contributing](../CONTRIBUTING.md#add-a-row) says how to add a row.",
    ]
    for name, table in catalogue.library.tables.items():
        files = ", ".join(f"[{path.name}](../../policies/tables/{name}/{path.name})" for path in table.files)
        parts += [f"## {name}", f"{table.summary}. Rows: {files}."]
        rows = [
            f"| `{key}` | {kind} | {'required' if required else _json(default)} | {summary} |"
            for key, (kind, summary, required, default) in table.columns.items()
        ]
        parts += ["\n".join(["| Column | Kind | Default | Meaning |", "|---" * 4 + "|", *rows])] if rows else []
    return _page(parts)


def _json(data: object) -> str:
    return "" if data is None else f"`{json.dumps(data)}`"


def _library_page(catalogue: Catalogue) -> str:
    library = catalogue.library
    text = """\
        What built-in policies share, and yours can use or extend. The definitions are in
        [`policies/roles/`](../../policies/roles), and the [language](../policy-language.md) says how to use them."""
    parts = ["# Roles, facts and functions", NOTICE, textwrap.dedent(text)]
    for section in SECTIONS[:-1]:
        public = (name for name in library.names(section) if section != "functions" or not library.is_final(name))
        rows = [f"| `{name}` | {library.summary(section, name)} |" for name in sorted(public)]
        parts += [f"## {section.capitalize()}", "\n".join(["| Name | Meaning |", "|---|---|", *rows])]
    return _page(parts)


def _page(parts: list[str]) -> str:
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    DOCS.mkdir(exist_ok=True)
    for stale in DOCS.glob("*.md"):
        stale.unlink()
    for page, content in pages().items():
        page.write_text(content, encoding="utf-8")
    readme, policies = DOCS.parent.parent / "README.md", Catalogue().policies.values()

    def with_count(example: re.Match[str]) -> str:
        rules = sum("--base" in example[1] or not policy.is_about_changes for policy in policies)
        return f"{example[1]}against {rules} rules"

    examples = r"(?s)(\$ destroylint check.*?)against \d+ rules"
    readme.write_text(re.sub(examples, with_count, readme.read_text("utf-8")), "utf-8")
