"""Settings in subfolders, `extends`, and the keys for a path."""

import json

import pytest

from destroylint.files.revision import GitRevision
from destroylint.settings.file import find_settings
from hazards import GUARD, GUARDED, PLAIN, SCALE_IN, check, commit_all, found, group, problems

TOP, APP = ".destroylint.yaml", "app/.destroylint.yaml"
ROOTS = {"app/main.tf": GUARDED + group(), "other/main.tf": GUARDED + group(), ".git/HEAD": ""}


def rules(outcome):
    return set(found(outcome, "root", "rule"))


def test_a_file_in_a_subfolder_applies_below_it_from_anywhere(write, cli, monkeypatch):
    top = write({**ROOTS, TOP: f"ignore: {SCALE_IN}", APP: "ephemeral: true"})
    for folder in (".", "app", "other"):
        monkeypatch.chdir(top / folder)
        assert {
            ((top / folder / r).resolve().name, s)
            for r, s in found(cli("check", "--format=json", str(top)), "root", "severity")
        } == {
            ("app", "error"),
            ("other", "warning"),
        }


@pytest.mark.parametrize(("folder", "named"), [(".", None), ("app", None), ("other", None), (".", "ci.yaml")])
def test_keep_adds_up_whichever_file_is_chosen(write, folder, named):
    files = {TOP: "keep: a.top", APP: "\nkeep: a.own\nephemeral: true", "ci.yaml": "", ".git/HEAD": ""}
    top = write({TOP: "{keep: a.outer, fail_on: never}"} | {f"repo/{name}": text for name, text in files.items()})
    repo = top / "repo"
    settings = find_settings(repo / folder, named and repo / named).for_root(repo / "app", "")
    assert [entry[:3] for entry in settings.keep_entries] == [
        ("a.outer", top / TOP, 1),
        ("a.top", repo / TOP, 1),
        ("a.own", repo / APP, 2),
    ]
    assert (settings.ephemeral, settings.fail_on) == (not named, None)


def test_a_root_without_a_file_takes_that_of_the_working_directory(write, cli, monkeypatch):
    monkeypatch.chdir(write({**ROOTS, "ci/.destroylint.yaml": f"ignore: {GUARD}"}) / "ci")
    assert rules(cli("check", "--format=json", "../app")) == {("../app", SCALE_IN)}


def test_the_keep_of_an_environment_holds_where_a_nearer_file_renames_the_environments(write):
    outer = "paths: {path: app, environments: {dev: {keep: a.dev}, live: {keep: a.live}}}"
    top = write({TOP: outer, APP: "paths: {path: ., environments: {dev: , qa: }}"})
    settings = find_settings(top)
    keeps = {name: settings.for_root(top / "app", name).keep for name in settings.environments_of(top / "app")}
    assert keeps == {"dev": ("a.dev",), "qa": ("a.dev", "a.live")}


def test_an_environment_of_a_subfolder_can_be_chosen(write, cli):
    write({**ROOTS, APP: "paths: {path: ., environments: {dev: , qa: }}"})
    assert found(check(cli, "--environment", "qa", "--ignore", GUARD), "environments") == [["qa"], None]


@pytest.mark.parametrize(
    ("outer", "inner", "expected"),
    [
        ("permanent: true", "ephemeral: true", (True, None)),
        ("ephemeral: true", "permanent: true", (False, True)),
        ("ephemeral: true", "ephemeral: false", (False, None)),
        ("permanent: true", "permanent: false", (False, False)),
        ("permanent: true", "ephemeral: false", (False, True)),
        ("paths: {path: app, permanent: true}", "ephemeral: true", (True, None)),
        ("paths: {path: app/live, permanent: true}", "ephemeral: true", (False, True)),
    ],
)
def test_the_nearest_lifetime_wins(write, outer, inner, expected):
    top = write({TOP: outer, APP: inner})
    settings = find_settings(top).for_root(top / "app/live", "")
    assert (settings.ephemeral, settings.permanent) == expected


@pytest.mark.parametrize(
    ("files", "in_app"),
    [
        ({TOP: f"ignore: {GUARD}\npaths: {{path: app, ignore: {SCALE_IN}}}"}, set()),
        ({TOP: f"ignore: {GUARD}", APP: f"ignore: {SCALE_IN}"}, {GUARD}),
        ({TOP: f"ignore: {GUARD}", APP: "ignore: []"}, {GUARD, SCALE_IN}),
        ({TOP: f"ignore: {GUARD}", APP: "ignore:"}, {SCALE_IN}),
    ],
)
def test_ignore_for_a_path(write, cli, files, in_app):
    write(ROOTS | files)
    outcome = cli("check", "--format", "json")
    assert rules(outcome) == {("other", SCALE_IN), *(("app", rule) for rule in in_app)}


def test_a_nearer_glob_beats_a_farther_id(write, cli):
    write({**ROOTS, TOP: f"severity: {{{GUARD}: error, {SCALE_IN}: error}}", APP: "severity: {'aws-*': note}"})
    assert dict(found(check(cli, "app"), "rule", "severity")) == {GUARD: "error", SCALE_IN: "note"}


@pytest.mark.parametrize(
    ("text", "words", "code"),
    [
        ("fail_on: error", [], 0),
        ("fail_on: error", ["--fail-on", "warning"], 1),
        ("paths: {path: app, fail_on: never}", [], 1),
        ("paths: {path: app, fail_on: never}", ["app"], 0),
        ("fail_on: never\npaths: {path: other, environments: {a: {fail_on: note}, b: }}", [], 1),
    ],
)
def test_fail_on(write, cli, text, words, code):
    write({**ROOTS, TOP: text})
    assert check(cli, *words).code == code


def test_a_plan_is_checked_by_the_rules_of_its_root(write, cli):
    write({**ROOTS, APP: f"ignore: {GUARD}", "plan.json": json.dumps({"format_version": "1.2", "planned_values": {}})})
    plans = [cli("check", root, "--plan", "plan.json", "--show-ignored").out for root in ("app", "other")]
    assert [f"Ignored rules: {GUARD}" in each for each in plans] == [True, False]


def test_exclude_in_a_subfolder_names_its_own_file(write, cli):
    files = {"app/main.tf": 'module "m" { source = "./m" }', "app/m/main.tf": group(), "app/m/.destroylint.yaml": "["}
    write({**files, APP: "exclude: m"})
    (ignored,) = check(cli, "--show-ignored").json["ignored"]
    assert ignored["ignored_by"]["file"] == APP


@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_policies_of_a_subfolder_run_only_there(write, cli, monkeypatch, workers):
    monkeypatch.setenv("DESTROYLINT_WORKERS", workers)
    rule = "{id: team-rule, kind: leak, severity: note, summary: S, match: {type: terraform_data}}"
    write({"app/main.tf": PLAIN, "other/main.tf": PLAIN, "app/team/rule.yaml": rule})
    write({APP: "{policies: team, severity: {team-rule: error}}"})
    assert found(cli("check", "--format", "json"), "root", "severity") == [("app", "error")]


def test_extends_puts_a_file_under_this_one(write):
    base = "{keep: a.base, fail_on: error, var_files: v.tfvars, paths: {path: ../app/live, permanent: true}}"
    top = write({"shared/base.yaml": base, APP: "{extends: ../shared/base.yaml, keep: a.own, ephemeral: true}"})
    dev, live = (find_settings(top).for_root(top / "app" / name, "") for name in ("dev", "live"))
    assert (dev.keep, dev.fail_on, dev.var_files) == (("a.base", "a.own"), "error", (top / "shared/v.tfvars",))
    assert (dev.ephemeral, live.ephemeral, live.permanent) == (True, False, True)
    assert find_settings(top).for_root(top / "other", "").keep == ()


def test_a_shared_keep_may_be_for_the_roots_of_another_file(write, cli):
    write({**ROOTS, "base.yaml": "keep: a.b", APP: "extends: ../base.yaml"})
    assert (problems(check(cli, "app")), len(problems(check(cli)))) == ([], 1)


def test_a_loop_of_extends(write, cli):
    write({**ROOTS, TOP: "extends: a.yaml", "a.yaml": f"\nextends: {TOP}"})
    outcome = check(cli)
    assert outcome.code == 2
    assert f"a.yaml:2: `extends` goes in a loop: {TOP} -> a.yaml -> {TOP}" in outcome.err


def test_allow_destroy_and_depends_on(write, cli):
    text = "allow_destroy: 'a.b[0]'\npaths:\n  - {path: '*', depends_on: [other, othr], allow_destroy: a.c}"
    top = write({**ROOTS, TOP: text})
    app, other = (find_settings(top).for_root(top / name, "") for name in ("app", "other"))
    assert [(entry.address, entry.line) for entry in app.allow_destroy] == [("a.b[0]", 1), ("a.c", 3)]
    assert (app.depends_on, other.depends_on) == ((top / "other", top / "othr"), (top / "othr",))
    assert problems(check(cli)) == [
        f"{TOP}:3: there is no folder othr, so `depends_on` names no root. Did you mean 'other'?"
    ]


def test_the_settings_of_a_revision(write):
    top = write({"app/main.tf": PLAIN})
    without = GitRevision(top, commit_all())
    write({APP: "extends: ../base.yaml", "base.yaml": "{keep: a.old, exclude: app/old}"})
    base = find_settings(top, files=GitRevision(top, commit_all()))
    write({"base.yaml": "keep: a.new"})
    assert (base.for_root(top / "app", "").keep, base.is_excluded(top / "app/old")) == (("a.old",), True)
    assert not find_settings(top).is_excluded(top / "app/old")
    assert (base.exist_anywhere(), find_settings(top, files=without).exist_anywhere()) == (True, False)
