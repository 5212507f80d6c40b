import contextlib
import json
import textwrap
from pathlib import Path

import pytest

from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import Settings


def _policy(name, type, condition, edits, safety="safe", **more):
    fix = {"description": "Mend it.", "safety": safety, "edits": edits}
    match = {"type": type, "where": condition}
    rule = {"id": f"t-{name}", "kind": "blocker", "severity": "warning", "summary": name, "match": match}
    return {**rule, **more, "fix": fix}


_THEN = {"then": {"type": "*", "where": "contains(resource.args.before, name)"}}
_BARRIER = 'resource "time_sleep" "{{ resource.name }}" {\n  destroy_duration = "5m"\n  depends_on = [base.main]\n}\n'
POLICIES = [
    _policy("wait", "app", "!(args.wait)", [{"set": {"wait": True}}]),
    _policy("force", "store", "!(args.force)", [{"set": {"force": True}}], "weakens-protection"),
    _policy("slow", "slow", "args.timeouts.delete != '1h'", [{"set": {"timeouts.delete": "1h"}}]),
    _policy("text", "text", "!(args.text)", [{"set": {"text": 'a "${b}" \\ é\n'}}]),
    _policy("named", "named", "!(args.id)", [{"set": {"id": "{{ resource.name }}-final"}}]),
    _policy("copy", "copy", "!is_set(args.to)", [{"set": {"to": "{{ resource.args.of }}"}}]),
    _policy("early", "early", "!(lifecycle.creates_first)", [{"set": {"lifecycle.create_before_destroy": True}}]),
    _policy("guard", "guarded", "lifecycle.prevent_destroy", [{"set": {"lifecycle.prevent_destroy": False}}]),
    _policy("unguard", "careless", "args.deletion_protection", [{"set": {"deletion_protection": False}}]),
    _policy("long", "random_string", "args.length != `8`", [{"set": {"length": 8}}]),
    _policy("move", "moving", "!(provider.args.region)", [{"in": "resource.provider", "set": {"region": "b"}}]),
    _policy("keyed", "keyed", "name", [{"set": {"{{ resource.args.key }}": True}}]),
    _policy("none", "counted", "!repeated", [{"set": {"count": 0}}]),
    _policy("unique", "unique", "!(args.id)", [{"set_name": {"id": "last {{ resource.name }}"}}]),
    _policy("patient", "aws_slow", "!(args.timeouts.delete)", [{"set": {"timeouts.delete": "1h"}}]),
    _policy("drain", "aws_slower", "!(args.drain)", [{"set": {"timeouts.delete": "1h", "drain": True}}]),
    _policy(
        "recursive",
        "folder",
        "!(provider.args.recursive)",
        [{"in": "resource.provider", "set": {"recursive": True}}],
        "weakens-protection",
    ),
    _policy("on", "torn", "!(args.on)", [{"set": {"on": True}}]),
    _policy("off", "torn", "args.on", [{"set": {"on": False}}]),
    _policy(
        "purge",
        "vault",
        "!(provider.args.features.vault.purge)",
        [{"in": "resource.provider", "set": {"features.vault.purge": True}}],
    ),
    _policy(
        "order",
        "job",
        "args.before",
        [{"depends_on": "then"}],
        collect=_THEN,
        unless={"destroyed_before": "then"},
    ),
    _policy(
        "barrier",
        "hasty",
        "name",
        [{"add_block": _BARRIER, "needed_by": "resource"}],
        unless={"exists": {"type": "time_sleep", "destroyed_after": "resource"}},
    ),
]


@pytest.fixture(scope="session")
def policies(tmp_path_factory):
    """Made-up policies, so that these tests do not change with the catalogue."""
    folder = tmp_path_factory.mktemp("policies")
    for policy in POLICIES:
        (folder / f"{policy['id']}.yaml").write_text(json.dumps(policy, indent=1))
    return folder


@pytest.fixture(scope="session")
def project(policies):
    return Project(Options(policies=(policies,), select=("t-*",)), Settings())


@pytest.fixture
def check(cli, policies, project, monkeypatch):
    monkeypatch.setattr("destroylint.project.project.Catalogue", lambda _: project.catalogue)  # read once, for speed
    return lambda *flags: cli("check", "--policies", policies, "--select", "t-*", *flags)


@pytest.fixture
def fixes(write, check):
    """`fixes(before, after)`: --fix turns the files into those of `after`, leaves the others, and is then done."""

    def run(before, after, *flags):
        before, after = ({"main.tf": each} if isinstance(each, str | bytes) else each for each in (before, after))
        write(before)
        for _ in range(2):
            outcome = check("--fix", "--format", "json", *flags)
            assert outcome.code != 2, outcome.out
            for name, text in {**before, **after}.items():
                if isinstance(text, str):
                    assert Path(name).read_bytes().decode() == textwrap.dedent(text)
                else:
                    assert Path(name).read_bytes() == text
        return [finding["fix"] for finding in outcome.json["findings"]]

    return run


@pytest.fixture
def refuses(fixes):
    """`refuses(files)`: nothing is edited. Gives the safety and the description of the one finding."""

    def run(files, *flags):
        (fix,) = fixes(files, {}, *flags)
        return fix["safety"], fix["description"]

    return run


@pytest.fixture
def edited(write, cli):
    """With the built-in policies: the files that --fix changes, with their new text."""

    def run(files, *flags, inside="."):
        top = write({".git/HEAD": "", **files})
        with contextlib.chdir(top / inside):
            outcome = cli("check", "--fix", "--format=json", *flags)
        assert outcome.code != 2, outcome.out
        texts = {name: (top / name).read_text() for name in files}
        changed = {name: text for name, text in texts.items() if text != textwrap.dedent(files[name])}
        assert changed or outcome.json["findings"]
        return changed

    return run
