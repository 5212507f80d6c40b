import json
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
import yaml

from destroylint.cli.main import COMMANDS
from destroylint.policy.language.functions import FUNCTIONS
from destroylint.policy.language.selectors import SELECTOR_KEYS
from destroylint.policy.model.views import FIELDS
from destroylint.policy.variant import VARIANT_KEYS
from repository import commit

PROJECT = Path(__file__).resolve().parent.parent
SCHEMA = json.loads((PROJECT / "schemas/policy.schema.json").read_text())
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def yaml_examples(page):
    return re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs" / page).read_text(), re.DOTALL)


def test_the_rule_reference_and_the_index_are_current():
    expected = runpy.run_path(str(PROJECT / "tools/rule_reference.py"))["pages"]()
    assert {
        path: path.read_text() for path in (*(PROJECT / "docs/rules").iterdir(), PROJECT / "policies/index.json")
    } == expected, "run `make docs`"


@pytest.mark.parametrize(("page", "policies"), [("policy-language.md", 2), ("writing-policies.md", 2)])
def test_policies_in_the_docs_pass_their_tests(page, policies, write, cli):
    examples = yaml_examples(page)
    for example in examples:
        jsonschema.validate(yaml.safe_load(example), SCHEMA)
    write({f"policies/{number}.yaml": example for number, example in enumerate(examples)})
    result = cli("policy", "test")
    assert (result.code, result.err) == (0, "")
    assert result.out.count("ok   ") == policies


def test_language_reference_names_every_function_field_and_key():
    text = (PROJECT / "docs/policy-language.md").read_text()
    assert [name for name in FUNCTIONS if f"`{name}(" not in text] == []
    assert [name for name in (*FIELDS, *SELECTOR_KEYS, *VARIANT_KEYS) if f"`{name}`" not in text] == []


def test_schema_has_the_keys_of_the_language():
    assert set(SCHEMA["definitions"]["selector"]["properties"]) == set(SELECTOR_KEYS)
    assert set(SCHEMA["definitions"]["variant"]["properties"]) == set(VARIANT_KEYS)


def test_schema_accepts_every_built_in_file_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft7Validator(SCHEMA)
    files = (PROJECT / "policies").glob("*/*.yaml")
    files = [*files, *(PROJECT / "policies").glob("tables/*/*.yaml")]
    documents = {
        path.name if path.parent.parent.name == "policies" else path: yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for path in files
    }
    assert [name for name, document in documents.items() if not validator.is_valid(document)] == []
    assert not validator.is_valid(documents["destroy-hook-unordered.yaml"] | {"unles": "hooks"})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_readme_shows_real_output(cli, monkeypatch):
    monkeypatch.chdir(PROJECT)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    assert f"$ destroylint check examples/preview\n{cli('check', 'examples/preview').out}```" in PAGES[0].read_text()


def test_readme_shows_a_real_rename(cli, write, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    text = (PROJECT / "examples/orders/main.tf").read_text()
    write({"main.tf": text})
    commit_id = commit()
    write({"main.tf": text.replace('"main"', '"orders"')})
    shown = cli("check", "--base", "HEAD").out.replace(commit_id[:8], "1a2b3c4d")
    assert f"$ destroylint check --base HEAD\n{shown}```" in PAGES[0].read_text()


@pytest.mark.parametrize("command", [*COMMANDS, "policy new", "policy test", "policy input"])
def test_command_reference_names_every_flag(cli, command):
    flags = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", cli(*command.split(), "--help").out)) - {"--help"}
    text = (PROJECT / "docs/commands.md").read_text()
    assert command in text
    assert [flag for flag in flags if not re.search(f"`{flag}[ `]", text)] == []
