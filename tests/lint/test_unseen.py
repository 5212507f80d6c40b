"""A report names what it could not see, and its counts mean what they say."""

import pytest

import destroylint

LB = 'resource "aws_lb" "web" {{\n  enable_deletion_protection = {}\n}}\n'
PROTECT = 'variable "protect" {}\nvariable "region" {}\n'
BY_VARIABLE = PROTECT + LB.format("var.protect")
REMOTE = 'module "db" { source = "example/db/aws" }\n'
UNREAD = {
    "remote": {"main.tf": REMOTE},
    "local": {"main.tf": 'module "app" { source = "./gone" }'},
    "locked": {"main.tf": BY_VARIABLE, "terraform.tfvars": b"\0GITCRYPT\0\xff"},
}


def words(outcome):
    return " ".join(outcome.out.split())


def undecided(**options):
    report = destroylint.check(ephemeral=True, **options)
    return [(each.unknown, each.rule, each.address) for each in report.coverage.undecided]


def test_every_format_names_the_unknown_that_decides_and_no_other(write, cli):
    write({"main.tf": BY_VARIABLE})
    for format in ("text", "json", "sarif", "github", "markdown"):
        outcome = cli("check", "--ephemeral", "--format", format)
        assert outcome.code == 0
        assert all(each in outcome.out for each in ("var.protect", "aws_lb.web", "aws-deletion-protection", "--var"))
        assert "var.region" not in outcome.out
    assert "No findings in what could be decided." in cli("check").out
    assert cli("check", "--ephemeral", "--format", "json").json["unseen"] == [
        {
            "kind": "value",
            "name": "var.protect",
            "message": "var.protect has no value, which leaves aws-deletion-protection undecided for aws_lb.web",
            "remedy": "Give values with --var or --var-file, or `var_files` in the settings.",
            "file": "main.tf",
            "line": 3,
            "rule": "aws-deletion-protection",
            "severity": "error",
            "root": ".",
            "address": "aws_lb.web",
        }
    ]


@pytest.mark.parametrize(
    ("expression", "unknowns"),
    [
        ("!var.protect", ["var.protect"]),
        ('var.region == "eu" ? true : false', ["var.region"]),
        ('var.protect && startswith(var.region, "eu")', ["var.protect", "var.region"]),
        ("aws_vpc.main.enable_dns_support", ["var.protect"]),
        ('terraform.workspace == "prod"', ["terraform.workspace"]),
        ("var.protcet", ["var.protcet (not declared)"]),
        ("var.protect && false", []),
        ('aws_vpc.main.id == "a"', []),
        ("aws_vpc.main.id == var.region", []),
    ],
)
def test_only_what_the_user_can_give_is_named(write, expression, unknowns):
    write(
        {"main.tf": PROTECT + LB.format(expression) + 'resource "aws_vpc" "main" { enable_dns_support = var.protect }'}
    )
    assert undecided() == [(name, "aws-deletion-protection", "aws_lb.web") for name in unknowns]


def test_the_root_variable_is_named_and_not_the_input_of_a_module(write):
    call = 'variable "guard" {}\nmodule "lb" {\n source = "./lb"\n protect = var.guard\n}'
    write({"main.tf": call, "lb/main.tf": BY_VARIABLE})
    assert undecided() == [("var.guard", "aws-deletion-protection", "module.lb.aws_lb.web")]


def test_an_environment_variable_without_a_default_is_named(write):
    write({"main.tf": BY_VARIABLE, "terragrunt.hcl": 'inputs = { protect = get_env("PROTECT") }'})
    assert undecided() == [('get_env("PROTECT")', "aws-deletion-protection", "aws_lb.web")]


def test_a_value_an_ignore_comment_or_a_rule_that_is_off_settles_it(write):
    write({"main.tf": BY_VARIABLE})
    assert undecided(variables={"protect": "false"}) == undecided(variables={"protect": "true"}) == []
    assert undecided(ignore="aws-deletion-protection") == []
    write({"main.tf": PROTECT + "# destroylint: ignore[aws-deletion-protection]\n" + LB.format("var.protect")})
    assert undecided() == []


@pytest.mark.parametrize(
    ("conditions", "is_named"),
    [
        ("when: \"args.mode == 'a'\"", True),
        ("when: \"starts_with(args.mode, 'a')\"", True),
        ("unless: \"contains(['a', 'b'], args.mode)\"", True),
        ("when: {any: [\"args.mode == 'a'\", \"args.size == 'big'\"]}", True),
        ("when: [\"args.mode == 'a'\", \"args.size == 'big'\"]", False),
        ("when: [\"args.mode == 'a'\", \"args.peer == 'p'\"]", False),
        ("with: {other: {type: acme_none}}\nwhen: \"args.mode == 'a'\"", False),
        ('with: {other: {type: acme_peer}}\nwhen: "args.mode == other.name"', True),
    ],
)
def test_a_rule_is_undecided_only_if_nothing_else_rules_it_out(write, conditions, is_named):
    policy = f"id: own\nkind: leak\nseverity: warning\nsummary: It stays\nmatch: {{type: acme_db}}\n{conditions}\n"
    block = 'resource "acme_db" "a" {\n mode = var.region\n size = "small"\n peer = acme_peer.p.id\n}\n'
    write({"policies/own.yaml": policy, "main.tf": PROTECT + block + 'resource "acme_peer" "p" {}'})
    assert destroylint.check(policies="policies").problems == ()
    assert undecided(policies="policies") == [("var.region", "own", "acme_db.a")] * is_named


def test_text_names_a_few_and_the_flag_all(write, cli):
    write({"main.tf": "".join(f'module "m{n}" {{ source = "example/m{n}/aws" }}\n' for n in range(9))})
    assert "9 modules not read: example/m0/aws, example/m1/aws, example/m2/aws and 6 more. Run" in words(cli("check"))
    for flags in (["--show-unseen"], ["--format", "sarif"]):
        out = cli("check", *flags).out
        assert [n for n in range(9) if f"example/m{n}/aws" not in out] == []
        assert "terraform get" in out


@pytest.mark.parametrize(("kind", "value"), [("bool", "hunter2"), ("number", "hunter2"), ("list(string)", '"hunter2"')])
def test_a_value_of_the_wrong_type_is_a_problem_that_does_not_quote_it(write, cli, kind, value):
    write({"main.tf": f'variable "protect" {{ type = {kind} }}\n' + LB.format("var.protect")})
    out = cli("check", "--var", f"protect={value}").out
    assert "main.tf:1: warning: the value given for var.protect does not fit its type" in out
    assert "hunter2" not in out


def test_a_misspelt_name_in_a_file_of_values_is_a_problem_and_a_foreign_one_is_not(write):
    write({"main.tf": BY_VARIABLE, "terraform.tfvars": 'owner = "a"\nprotcet = true\n'})
    (problem,) = destroylint.check().problems
    assert (problem.file, problem.line) == ("terraform.tfvars", 2)
    assert "'protcet'" in problem.message and "'protect'" in problem.message


@pytest.mark.parametrize("files", UNREAD.values(), ids=UNREAD)
def test_unread_input_fails_only_when_asked_to(write, cli, files):
    write(files)
    assert cli("check", "--fail-on", "note").code == 0
    assert cli("check", "--fail-on-unread", "--fail-on", "never").code == 2
    assert destroylint.check(fail_on_unread=True).exit_code == 2
    write({".destroylint.yaml": "fail_on_unread: true"})
    outcome = cli("check")
    assert outcome.code == 2
    assert "--fail-on-unread" in outcome.out


def test_the_setting_holds_for_its_roots_and_not_for_what_was_read(write, cli):
    settings = "paths: [{path: prod, fail_on_unread: true}]"
    write({".destroylint.yaml": settings, "dev/main.tf": REMOTE, "prod/main.tf": BY_VARIABLE})
    assert cli("check").code == 0
    write({"prod/db.tf": REMOTE})
    assert cli("check").code == 2


@pytest.mark.parametrize("command", ["check", "changes"])
@pytest.mark.parametrize(("settings", "flags", "code"), [("", [], 0), ("", ["--fail-on-unread"], 2), ("true", [], 2)])
def test_a_change_cannot_turn_the_setting_off(edit, cli, command, settings, flags, code):
    before = {"main.tf": PROTECT, ".destroylint.yaml": f"fail_on_unread: {settings}"}
    edit(before, {"main.tf": PROTECT + REMOTE, ".destroylint.yaml": "fail_on_unread: false"})
    assert cli(command, "--base", "HEAD", *flags).code == code


def test_a_block_that_is_switched_off_and_an_unknown_provider_are_said(write, cli):
    off = 'resource "aws_lb" "web" { count = 0 }\n'
    write({"main.tf": off + 'resource "acme_database" "main" {}\nresource "random_id" "a" {}\n'})
    text = words(cli("check"))
    assert "Checked 2 resources" in text and "1 more is switched off by count or for_each." in text
    assert "No rule knows the provider acme." in text
    assert "no rule knows the provider acme" in cli("check", "--format", "sarif").out
    write({"own/guards/acme.yaml": "rows: {acme_database: {argument: locked}}"})
    assert destroylint.check(policies="own").coverage.unknown_providers == ()


def test_a_block_counts_if_any_environment_has_it(write):
    block = 'variable "n" {}\nresource "aws_lb" "web" { count = var.n }\n'
    write({"main.tf": block, "a.tfvars": "n = 0", "b.tfvars": "n = 1", "c.tfvars": "n = 0"})
    coverage = destroylint.check().coverage
    assert (coverage.resources, coverage.switched_off) == (1, 0)


def test_what_a_stand_in_shows_is_counted(write, cli):
    write({"main.tf": 'module "alb" {\n source = "terraform-aws-modules/alb/aws"\n version = "9.0.0"\n}'})
    coverage = cli("check", "--format", "json").json["coverage"]
    assert coverage["resources"] == coverage["in_stand_ins"] > 0
    assert coverage["stand_ins"] == ["terraform-aws-modules/alb/aws"]


def test_rules_about_changes_count_only_when_they_can_run(edit):
    edit(PROTECT, BY_VARIABLE)
    assert destroylint.check().coverage.rules < destroylint.check(base="HEAD").coverage.rules


def test_the_summary_gives_the_number_of_json_too(write, cli):
    call = 'module "lb" { source = "../lb" }'
    write({"lb/main.tf": LB.format("true"), "a/main.tf": call, "b/main.tf": call})
    assert "Found 1 error (2 findings, by root and address)." in cli("check", "--ephemeral").out


@pytest.mark.parametrize(("name", "key"), [("settings", "fail_on_unread"), ("policy", "selector")])
def test_a_command_prints_each_schema(cli, name, key):
    assert key in cli("schema", name).json["definitions"]


def test_the_default_of_an_environment_variable_decides(write):
    write({"main.tf": BY_VARIABLE, "terragrunt.hcl": 'inputs = { protect = get_env("PROTECT", "true") }'})
    report = destroylint.check(ephemeral=True)
    assert ([each.severity for each in report.findings], report.coverage.undecided) == (["error"], ())
