import json
import re

import jsonschema
import pytest
import yaml

from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import find_settings
from hazards import CHECKOUT, GUARD, GUARDED, ONLY, PLAIN, SCALE_IN, SWITCHED, call, check, found, group, problems

SETTINGS = ".destroylint.yaml"
SCHEMA = json.loads((CHECKOUT / "schemas/settings.schema.json").read_text())
ENVIRONMENTS = {
    SETTINGS: """
        paths:
          - path: app
            environments:
              dev: {var_files: vars/on.tfvars}
              qa: {var_files: $root/qa.tfvars}
              prod:
        """,
    "app/main.tf": SWITCHED,
    "app/qa.tfvars": "protect = true",
    "vars/on.tfvars": "protect = true",
}


@pytest.mark.parametrize(
    ("text", "words", "rules"),
    [
        (f"select: {GUARD}", [], {GUARD}),
        (f"select: ['aws-asg-*', {GUARD}]\nignore: 'prevent-*'", [], {SCALE_IN}),
        (f"select: {SCALE_IN}, {GUARD}", ["--ignore", GUARD], {SCALE_IN}),
        (f"select: {GUARD}", ["--select", SCALE_IN], {SCALE_IN}),
        (f"ignore: {GUARD}", ["--select", GUARD], {GUARD}),
        (f"ignore: {GUARD}", ["--select", "prevent-*"], set()),
        ("select:\nignore:\nseverity:\npaths:\nbaseline:\nephemeral:", ONLY, {SCALE_IN, GUARD}),
    ],
)
def test_selection(write, cli, text, words, rules):
    write({SETTINGS: text, "main.tf": GUARDED + group()})
    assert set(found(cli("check", "--format", "json", *words), "rule")) == rules


def test_an_override_beats_ephemeral_and_an_id_beats_a_glob(write, cli):
    write({SETTINGS: f"severity: {{{GUARD}: note, '*': error}}", "main.tf": GUARDED + group()})
    assert dict(found(check(cli, "--ephemeral"), "rule", "severity")) == {GUARD: "note", SCALE_IN: "error"}
    assert cli("check", "--ephemeral", "--select", GUARD).code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("keep: []\nexclud: [a]", ":2: unknown key 'exclud'. Did you mean 'exclude'?"),
        (f"ignore:\n  - {GUARD[:-1]}", f":2: there is no rule '{GUARD[:-1]}'. Did you mean '{GUARD}'?"),
        ("select: [nothing-*]", ":1: there is no rule 'nothing-*'"),
        (f"severity:\n  {GUARD}x: note", f":2: there is no rule '{GUARD}x'"),
        (f"severity:\n  {GUARD}: warn", ":2: 'warn' is not one of"),
        ("paths:\n  - path: a\n    var-files: x", ":3: unknown key 'var-files'. Did you mean 'var_files'?"),
        ("paths:\n  - ephemeral: true", ":2: the key 'path' is missing"),
        ("paths:\n  - path:", ":2: expected a path"),
        ("exclude: /vendor", ":1: a pattern starts at this file's folder"),
        ("policies: missing", ":1: there is no policy folder missing"),
        ("future: 1\nversion: 2", ":2: this release reads version 1 only"),
        ("paths:\n  - {path: ., ephemeral: true, permanent: true}", ":2: a root cannot be both"),
        ("paths:\n  - {path: elsewhere, ignore: nothing}", ":2: there is no rule 'nothing'"),
        ("paths:\n  - {path: ., depends_on: 'a/*'}", ":2: `depends_on` takes the path of each root"),
        ("fail_on: warn", ":1: 'warn' is not one of"),
        ("extends: base.yaml", ":1: there is no file base.yaml"),
        ("extends: https://example.com/a.yaml", ":1: `extends` takes a local file"),
        ("keep: [", ":2: not valid YAML"),
    ],
)
def test_a_mistake_gets_its_line(write, cli, text, message):
    write({SETTINGS: text + "\n", "main.tf": PLAIN})
    outcome = check(cli)
    assert (outcome.code, outcome.out) == (2, "")
    assert SETTINGS + message in outcome.err


def test_a_file_with_nearly_the_right_name_is_not_passed_over(write, cli):
    write({".destroylint.yml": "keep: []", "main.tf": PLAIN})
    assert "rename .destroylint.yml" in check(cli).err


def test_paths_start_at_the_settings_file(write, cli, monkeypatch):
    top = write({f"infra/{name}": text for name, text in ENVIRONMENTS.items()})
    assert found(check(cli), "root") == ["infra/app"]
    assert found(check(cli, "--settings", f"infra/{SETTINGS}"), "root") == ["infra/app"]
    monkeypatch.chdir(top / "infra/app")
    assert found(check(cli), "root", "file") == [(".", "../vars/on.tfvars")]


@pytest.mark.parametrize(
    ("pattern", "left"),
    [
        ("a", ["b/examples", "examples"]),
        ("./a/", ["b/examples", "examples"]),
        ("b\\examples", ["a/x", "examples"]),
        ("examples", ["a/x", "b/examples"]),
        ("**/examples", ["a/x"]),
        ("*/ex*", ["a/x", "examples"]),
        ("a/**/*.tf", ["b/examples", "examples"]),
    ],
)
def test_exclude(write, cli, pattern, left):
    write({SETTINGS: f"exclude: '{pattern}'"} | {f"{r}/main.tf": group() for r in ("a/x", "b/examples", "examples")})
    assert found(check(cli), "root") == left


def test_an_excluded_module_is_read_but_not_reported_unless_it_is_named(write, cli):
    write({SETTINGS: "exclude: vendor", "app/main.tf": call("../vendor/m"), "vendor/m/main.tf": group()})
    outcome = check(cli, "--show-ignored")
    assert outcome.code == 0
    assert [each["ignored_by"]["kind"] for each in outcome.json["ignored"]] == ["exclude"]
    assert found(check(cli, "vendor"), "root") == ["vendor/m"]


def test_items_of_paths_apply_in_order(write, cli):
    text = """
        paths:
          - {path: envs, ephemeral: true}
          - {path: [envs/prod, envs/kept], ephemeral: false}
          - {path: envs/k*, keep: terraform_data.vault}
        """
    write({SETTINGS: text} | {f"envs/{name}/main.tf": GUARDED for name in ("dev", "prod", "kept")})
    assert found(check(cli), "root", "severity") == [("envs/dev", "error"), ("envs/prod", "note")]


def test_a_path_that_is_not_there_gets_a_warning(write, cli):
    write({SETTINGS: "paths:\n  - {path: envs/preveiw, ephemeral: true}", "envs/preview/main.tf": PLAIN})
    (problem,) = problems(check(cli))
    assert problem.startswith(f"{SETTINGS}:2: there is no folder envs/preveiw")
    assert problem.endswith("Did you mean 'preview'?")


def test_one_finding_names_its_environments(write, cli):
    write(ENVIRONMENTS)
    assert found(check(cli), "root", "environments") == [("app", ["dev", "qa"])]
    assert "affects environments dev and qa" in cli("check", *ONLY).out
    assert "1 root" in cli("check", *ONLY).out
    assert found(check(cli, "--environment", "qa"), "environments") == [["qa"]]
    assert check(cli, "--environment", "prod").code == 0
    assert check(cli, "--var", "protect=false").code == 0
    assert "Did you mean 'prod'?" in check(cli, "--environment", "prd").err


def test_the_worst_environment_speaks(write, cli):
    write({SETTINGS: "paths: {path: ., environments: {a: , b: {ephemeral: true}}}", "main.tf": GUARDED})
    assert found(check(cli), "severity", "environments") == [("error", ["b"])]


@pytest.mark.parametrize(
    ("name", "only_ephemeral"),
    [("dev.tfvars", True), ("both.tfvars", False), ("terraform.tfvars", False), ("unnamed.tfvars", False)],
)
def test_a_fix_may_weaken_only_values_that_no_lasting_environment_reads(write, name, only_ephemeral):
    text = """
        paths:
          path: .
          environments:
            dev: {var_files: [dev.tfvars, both.tfvars, terraform.tfvars], ephemeral: true}
            prod: {var_files: both.tfvars}
        """
    top = write({SETTINGS: text})
    assert Project(Options(), find_settings(top)).is_ephemeral(top, top / name) is only_ephemeral


def test_a_command_about_one_stack_asks_which_environment(write, cli):
    write(ENVIRONMENTS)
    assert "--environment: dev, qa, prod" in cli("order", "app").err
    assert cli("order", "app", "--environment", "dev").code == 0


def test_a_missing_variable_file_is_not_passed_over(write, cli):
    (write(ENVIRONMENTS) / "app/qa.tfvars").unlink()
    outcome = check(cli)
    assert outcome.code == 2
    assert problems(outcome)[0].startswith("app/qa.tfvars")


def test_a_policy_folder_gives_rules_and_stand_ins_but_no_roots(write, cli):
    write(
        {
            SETTINGS: f"policies: team\nselect: [team-rule, {SCALE_IN}]",
            "team/rule.yaml": "{id: team-rule, kind: leak, severity: note, summary: S, match: {type: terraform_data}}",
            "team/pool/stand-in.yaml": "{source: team/pool/aws, versions: [{range: '>= 1', files: [main.tf]}]}",
            "team/pool/main.tf": group(),
            "app/main.tf": PLAIN + call("team/pool/aws"),
        }
    )
    assert found(cli("check", "--format", "json"), "root", "rule") == [("app", "team-rule"), ("app", SCALE_IN)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_saved_on_windows(write, cli, encoding):
    write(ENVIRONMENTS)
    expected = check(cli)
    write({SETTINGS: ENVIRONMENTS[SETTINGS].replace("\n", "\r\n").replace("/", "\\").encode(encoding)})
    assert check(cli) == expected


@pytest.mark.parametrize(
    ("text", "schema"),
    [
        ("zzz: 1", SCHEMA),
        ("paths: {zzz: 1}", SCHEMA["definitions"]["section"]),
        ("paths: {path: ., environments: {dev: {zzz: 1}}}", SCHEMA["definitions"]["environment"]),
    ],
)
def test_the_schema_has_the_keys_that_are_read(write, cli, text, schema):
    write({SETTINGS: text})
    assert set(check(cli).err.partition("Known: ")[2].strip().split(", ")) == set(schema["properties"])


@pytest.mark.parametrize("text", re.findall(r"```yaml\n(.*?)```", (CHECKOUT / "docs/settings.md").read_text(), re.S))
def test_the_examples_in_the_manual(write, cli, text):
    jsonschema.validate(yaml.safe_load(text), SCHEMA)
    roots = ("envs/preview-1", "app", "legacy", "stacks/a")
    files = {f"{root}/{name}": "" for root in roots for name in ("main.tf", "dev.tfvars", "prod.tfvars")}
    files["app/main.tf"] = 'resource "aws_kms_key" "state" {}\nmodule "database" { source = "./database" }'
    write({SETTINGS: text, "app/database/main.tf": PLAIN} | files)
    assert problems(check(cli)) == []


@pytest.mark.parametrize("text", ["severity:\n  aws-*:\xa0error\n", "fail_on:\xa0error\n"])
def test_a_no_break_space_after_a_key_is_named(text, write, cli):
    write({".destroylint.yaml": text, "main.tf": ""})
    outcome = cli("check")
    assert (outcome.code, "no-break spaces" in outcome.err) == (2, True)
