"""Writes docs/rules/ from the policy files. Run it with `make docs`; a test fails when the pages are stale."""

from __future__ import annotations

import textwrap
from pathlib import Path

from destroylint.policy.catalogue import Catalogue
from destroylint.policy.library import SECTIONS
from destroylint.policy.policy import Policy
from destroylint.results import SEVERITIES

DOCS = Path(__file__).resolve().parent.parent / "docs" / "rules"
FAMILIES = {
    "core": "Terraform and OpenTofu",
    "kubernetes": "Kubernetes and Helm",
    "aws": "AWS",
    "gcp": "Google Cloud",
    "azure": "Azure",
    "states": "Terragrunt and several states",
}
EVIDENCE = {"reproduced": "reproduced", "source": "read in source", "reports": "rests on reports"}
NOTICE = "<!-- Generated from policies/ by `make docs`. -->"
INTRODUCTION = """\
`destroylint explain RULE` prints a rule's page. A *blocker* makes the destroy fail or hang by accident, a *leak* leaves
things behind, a *loss* takes more than was meant, and a *guard* is a protection that was set on purpose.

Severity is a promise. An *error* will happen. A *warning* will very likely happen, and a maintainer would want to
change the code. A *note* depends on run-time facts, or the author chose it. In an ephemeral stack guards become errors,
and what only hurts a stack that is rebuilt becomes a warning.

*Reproduced* means with the real binaries against a local mock or API server, never against a real cloud. *Read in
source* means in the code of the provider or controller. The rest rests on issue reports and documentation."""


def pages() -> dict[Path, str]:
    catalogue = Catalogue()
    families: dict[str, list[Policy]] = {}
    for policy in catalogue.select():
        families.setdefault(policy.document.path.parent.name, []).append(policy)
    index = ["# Rules", NOTICE, INTRODUCTION]
    found = {DOCS / "roles.md": _library_page(catalogue)}
    for family in sorted(families, key=list(FAMILIES).index):
        title, policies = FAMILIES[family], families[family]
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
    path = policy.document.path
    parts = [
        f"## {rule.id}",
        f"{rule.summary}. ({facts}; [policy and examples](../../policies/{path.parent.name}/{path.name}))",
        rule.why,
        f"**Fix.** {rule.remedy}",
    ]
    if policy.supersedes:
        parts.append("Replaces " + ", ".join(f"`{name}`" for name in policy.supersedes) + " on the same block.")
    if rule.sources:
        parts.append("\n".join(f"- <{source}>" for source in rule.sources))
    return "\n\n".join(parts)


def _library_page(catalogue: Catalogue) -> str:
    library = catalogue.library
    text = """\
        What built-in policies share, and yours can use or extend. The definitions are in
        [`policies/roles/`](../../policies/roles), and the [language](../policy-language.md) says how to use them."""
    parts = ["# Roles, facts and functions", NOTICE, textwrap.dedent(text)]
    for section in SECTIONS:
        rows = [f"| `{name}` | {library.summary(section, name)} |" for name in sorted(library.names(section))]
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
