"""A canary in many spellings, looked for in all that each command prints."""

import json
from pathlib import Path

import pytest

import destroylint
from destroylint.files.paths import builtin_policies
from destroylint.findings.secrets import secrets_of
from destroylint.hcl.source import SourceFile
from destroylint.load.reader import Reader
from destroylint.load.stacks import Loader
from destroylint.load.stand_ins import StandIns

CANARY = "swordfish"  # a plain word, so that only its place or its flow can give it away
# Quotes the line of `on`, prints `shown`, and edits the block.
POLICY = """
    id: probe
    kind: blocker
    severity: error
    summary: Probe
    match: {type: x_thing}
    when: args.on
    cause: args.on
    message: "{{ resource.args.shown }} {{ resource.args.shown | upper }}"
    fix: {description: "Mind {{ resource.args.shown }}", safety: safe, edits: [{set: {on: false}}]}
    """.replace("{on:", '{"on":')
CHECK = ("check", ".", "--policies", "rules", "--select", "probe")
FORMATS = ("json", "sarif", "github", "gitlab", "markdown")
LOCAL = 'locals { a = { text = "swordfish", on = true } }\n'
THING = 'resource "x_thing" "it" {\n  on    = %s\n  shown = %s\n}\n'
USED = LOCAL + THING % ("local.a.on", "local.a.text")
INPUTS = 'variable "on" {}\n' + THING % ("var.on", '"a-${upper(var.text)}"')
SENSITIVE = 'variable "text" { sensitive = true }\n'
CHILD = {"child/main.tf": SENSITIVE}
VALUES = '{"text": "swordfish", "on": true}'


def call(text, extra=""):
    return f'module "child" {{\n  source = "./child"\n  text   = {text}\n{extra}}}\n'


def other(body, kind="x_other"):
    return f'resource "{kind}" "other" {{\n{body}\n}}\n'


def command(text):
    """On the line that is quoted, and in the value that is printed."""
    return f"locals {{ a = {{ text = {json.dumps(text)}, on = true }} }}\n" + THING % ("local.a.on", "local.a.text")


def beside(code):
    """In the context of the diff."""
    return f'{code.strip()}\nresource "x_thing" "it" {{ on = true }}\n'


SPELLINGS = {
    "local-passed-to-sensitive": USED + other("a = sensitive(local.a.text)"),
    "part-of-a-sensitive-input": {"main.tf": USED + call('"web-${local.a.text}"'), **CHILD},
    "one-of-two-branches": {"main.tf": USED + call('x_other.b.id == "" ? "a" : local.a.text'), **CHILD},
    "call-without-instances": {"main.tf": beside(call('"swordfish"', "  count = 0\n")), **CHILD},
    "through-a-loop": {"main.tf": USED + call('join(",", [for each in [local.a] : each.text])'), **CHILD},
    "through-for-each": {"main.tf": USED + call("each.value.text", "for_each = { a = local.a }\n"), **CHILD},
    "through-lookup": {"main.tf": USED + call('lookup(merge(local.a, {}), "text", "")'), **CHILD},
    "through-a-resource": USED
    + other("input = local.a.text", "terraform_data")
    + "locals { b = sensitive(terraform_data.other.output) }",
    "through-an-output": {
        "main.tf": USED + call("local.a.text") + other("password = module.child.same"),
        "child/main.tf": 'variable "text" {}\noutput "same" { value = var.text }',
    },
    "input-that-is-not-in-use": {
        "terragrunt.hcl": 'inputs = { text = "swordfish", on = true }',
        "terraform.tfvars": 'text = "other"',
        "main.tf": SENSITIVE + INPUTS,
    },
    "local-of-an-include": {
        "terragrunt.hcl": 'include "a" {\npath = "a.hcl"\nexpose = true\n}\ninputs = include.a.locals.a',
        "a.hcl": LOCAL,
        "terraform.tfvars": 'text = "other"',
        "main.tf": SENSITIVE + INPUTS,
    },
    "values-that-are-not-in-use": {
        "terraform.tfvars.json": VALUES,
        "a.auto.tfvars": 'text = "a"',
        "main.tf": SENSITIVE + INPUTS,
    },
    "overridden-default": {
        "main.tf": beside('variable "text" { default = "swordfish" }'),
        "override.tf": 'variable "text" {\ndefault = "other"\nsensitive = true\n}',
    },
    "escaped-quotes-in-json": {
        "main.tf.json": json.dumps(
            {"resource": {"x_thing": {"it": {"on": True, "shown": '\n${sensitive(lower("swordfish"))}'}}}}
        )
    },
    "escapes": beside('locals { b = sensitive("a\\"b\\u00e9 swordfish") }'),
    "heredoc": beside('output "b" {\nsensitive = true\nvalue = <<-EOT\n  ${x_other.b.id}\n  a swordfish\n  EOT\n}'),
    "plain-heredoc": beside(other("password = <<EOT\r\nswordfish\r\nEOT")),
    "optional-default": beside(
        'variable "a" {\nsensitive = true\ntype = map(object({ b = optional(string, "swordfish") }))\n}'
    ),
    "local-of-a-file-that-is-read": {
        "terragrunt.hcl": 'locals { b = read_terragrunt_config("a.hcl") }\ninputs = local.b.locals.a',
        "a.hcl": LOCAL,
        "terraform.tfvars": 'text = "other"',
        "main.tf": SENSITIVE + INPUTS,
    },
    "sensitive-output": USED + 'output "login" {\nvalue = local.a.text\nsensitive = true\n}',
    "sensitive-only-in-a-child": {
        "terraform.tfvars.json": VALUES,
        "main.tf": 'variable "text" {}\n' + INPUTS + call("var.text"),
        **CHILD,
    },
    "variable-named-password": {
        "terraform.tfvars.json": VALUES.replace("text", "db_password"),
        "main.tf": ('variable "text" {}\n' + INPUTS).replace("text", "db_password"),
    },
    "key-named-token": (LOCAL + THING % ("local.a.on", "base64decode(base64encode(local.a.text))")).replace(
        "text", "apiToken"
    ),
    "in-a-data-file": {
        "a.yaml": "text: swordfish",
        "main.tf": 'locals { a = yamldecode(file("a.yaml")) }\n'
        + THING % ("true", '"a-${local.a.text}"')
        + other("password = local.a.text"),
    },
    "named-pair": USED + other('env = [{ name = "DB_PASSWORD", value = local.a.text }]'),
    "dynamic-block": USED + other('dynamic "secret" {\nfor_each = [local.a]\ncontent { value = secret.value.text }\n}'),
    "kubernetes-secret": beside('resource "kubernetes_secret_v1" "other" { data = { login = "swordfish" } }'),
    "manifest-of-a-secret": USED
    + other('manifest = { kind = "Secret", stringData = { a = local.a.text } }', "kubernetes_manifest"),
    "secure-parameter": beside(other('type = "SecureString"\nvalue = "swordfish"', "aws_ssm_parameter")),
    "secret-version": USED
    + other("secret_string = jsonencode({ a = local.a.text })", "aws_secretsmanager_secret_version"),
    "token-in-a-source": beside('module "a" { source = "git::https://swordfish@example.com/a.git" }'),
    "slash-in-a-password": beside('module "a" { source = "git::https://a:b/swordfish@example.com/a.git" }'),
    "sshkey": beside('module "a" { source = "git::ssh://git@example.com/a.git?ref=v1&sshkey=swordfish" }'),
    **{
        text: command(text)
        for text in (
            "curl -u admin:swordfish https://example.com",
            "curl -sSu 'admin:a swordfish' https://example.com",
            'curl --user "admin:swordfish" https://example.com',
            "curl -H 'X-Api-Key: swordfish' https://example.com",
            "curl -H 'Authorization: token swordfish' https://example.com",
            'curl -d {"password":"swordfish"} https://example.com',
            "mysql -h db -pswordfish",
            "PGPASSWORD='a swordfish' psql",
            "echo swordfish | docker login --password-stdin",
            "https://example.com/a?sv=1&sig=swordfish",
        )
    },
}


def stack_of(files, write):
    top = write(files if isinstance(files, dict) else {"main.tf": files})
    return Loader(Reader(), StandIns([builtin_policies() / "modules"])).load(top)[0]


def printed(outcome):
    assert outcome.code in (0, 1), outcome.err
    return outcome.out + outcome.err


def assert_clean(*texts):
    assert [line for text in texts for line in text.splitlines() if CANARY in line.lower()] == []


@pytest.mark.parametrize("name", SPELLINGS)
def test_no_spelling_is_printed(name, write, cli):
    stack = stack_of(SPELLINGS[name], write)
    write({"rules/probe.yaml": POLICY})
    report, diff = printed(cli(*CHECK)), printed(cli(*CHECK, "--diff", "--unsafe-fixes"))
    assert "probe" in report
    blocks = [each for kind in ("resource", "module", "output") for each in stack.declarations(kind)]
    assert_clean(report, diff, *(printed(cli("policy", "input", ".", b.address)) for b in blocks if stack.instances(b)))


def test_no_command_or_format_prints_it(write, cli):
    code = """
        variable "password" {}
        variable "text" {}
        locals { a = { text = "swordfish-local", on = true } }
        resource "aws_lambda_function" "job" { function_name = var.password }
        resource "aws_db_instance" "one_line" { password = "swordfish-line" }
        resource "aws_lb" "web" {
          name                       = sensitive(local.a.text)
          enable_deletion_protection = local.a.on
        }
        resource "terraform_data" "hook" {
          provisioner "local-exec" {
            when    = destroy
            command = "curl -u admin:swordfish-curl https://example.com/${aws_lb.web.id}"
          }
        }
        module "remote" { source = "git::https://swordfish-token@example.com/a.git" }
        module "child" {
          source = "./child"
          text   = "a:${var.text}"
        }
        """
    write({"main.tf": code, **CHILD})
    given = ("--var", "password=swordfish-password", "--var", "text=swordfish-text")
    also = [word for each in FORMATS for word in ("--also", f"{each}={each}.out")]
    runs = [
        ("check", "--ephemeral", *also),
        ("check", "--ephemeral", "--diff", "--unsafe-fixes"),
        *(("order", ".", "--format", each) for each in ("text", "json", "mermaid", "dot")),
        ("order", ".", "--why", "terraform_data.hook", "aws_lb.web"),
        ("teardown", "."),
        *(
            ("policy", "input", ".", each)
            for each in ("aws_lambda_function.job", "terraform_data.hook", "module.child")
        ),
    ]
    texts = [printed(cli(*words, *given)) for words in runs]
    report = destroylint.check(ephemeral=True, variables={"password": "swordfish-password"})
    assert {"aws_lambda_function.job", "aws_lb.web", "terraform_data.hook"} <= {
        each.address for each in report.findings
    }
    assert_clean(*texts, repr(report), *(Path(f"{each}.out").read_text() for each in FORMATS))


@pytest.mark.parametrize("name", ["local.a.text", '"a-${local.a.text}"'])
def test_what_a_plan_marks_is_masked_in_the_code(name, write, cli):
    before = {"name": "a-swordfish" if "a-" in name else CANARY, "enable_deletion_protection": True}
    change = {"actions": ["delete"], "before": before, "before_sensitive": {"name": True}}
    entry = {"address": "aws_lb.other", "mode": "managed", "type": "aws_lb", "name": "other", "change": change}
    code = LOCAL + other(f"name = {name}\nenable_deletion_protection = local.a.on", "aws_lb")
    write({"main.tf": code, "plan.json": json.dumps({"format_version": "1.2", "resource_changes": [entry]})})
    assert '{ text = "*********", on = true }' in cli("check", ".", "--plan", "plan.json").out


@pytest.mark.parametrize(
    "keys", ["nonsensitive(toset(var.text))", "toset(var.text)", "{ for t in var.tokens : t => 1 }"]
)
def test_a_secret_key_is_masked_in_addresses(keys, write, cli):
    code = (
        SENSITIVE
        + 'variable "tokens" {}\n'
        + other(f"for_each = {keys}")
        + THING % ("true", "values(x_other.other)[0].id")
    )
    write({"main.tf": code, "terraform.tfvars": 'text = ["swordfish", "b"]\ntokens = ["swordfish", "b"]'})
    seen = cli("policy", "input", ".", "x_other.other")
    assert list(seen.json) == ["x_other.other[(sensitive)]", "x_other.other[(sensitive)] #2"]
    assert_clean(seen.out, printed(cli("policy", "input", ".", "x_thing.it")))


@pytest.mark.parametrize("name", ["var.text", '"a.${upper(var.text)}"'])
def test_a_secret_key_of_a_fact_is_masked(name, write, cli):
    write({"main.tf": SENSITIVE + other(f'chart = "app"\nset = [{{ name = {name}, value = "1" }}]', "helm_release")})
    seen = cli("policy", "input", ".", "helm_release.other", "--var", "text=swordfish")
    assert "chart_values" in seen.out
    assert_clean(seen.out)


def test_a_unit_that_is_quoted_for_another_root_shows_no_input(write):
    file = SourceFile(Path("other/terragrunt.hcl"), b'inputs = { text = "swordfish" }')
    assert secrets_of(stack_of("", write)).line(file, 1) == 'inputs = { text = "*********" }'


def test_a_fix_does_not_write_a_masked_text(write, cli):
    policy = POLICY.replace('{"on": false}', '{"on": false, copy: "{{ resource.args.shown }}"}')
    write({"main.tf": command("https://a:swordfish@example.com"), "rules/probe.yaml": policy})
    assert cli(*CHECK, "--format", "json").json["findings"][0]["fix"]["safety"] == "manual"


def test_a_row_of_the_users_makes_an_argument_secret(write, cli):
    rows = "tables: {secrets: {rows: {x_thing: {arguments: shown}}}}"
    write({"main.tf": USED, "rules/probe.yaml": POLICY, "rules/rows.yaml": rows})
    assert '{ text = "*********", on = true }' in cli(*CHECK).out


ORDINARY = """
    variable "env" { default = "test" }
    variable "secrets" { default = { db = { description = "The database", days = 7 } } }
    locals { app = { name = "shop", password = "test", secret_arn = aws_lb.web.arn } }
    resource "aws_ssm_parameter" "plain" {
      type  = "String"
      value = "eu-west-1"
    }
    resource "aws_db_instance" "test" {
      identifier                  = "${local.app.name}-${var.env}"
      manage_master_user_password = true
      tags                        = { a = ["b", 1] }
    }
    resource "aws_sqs_queue" "jobs" { name = "jobs" }
    resource "kubernetes_secret" "app" { data = { queue = aws_sqs_queue.jobs.name } }
    output "database" {
      value     = aws_db_instance.test
      sensitive = true
    }
    """


def test_only_the_secret_is_masked(write):
    stack = stack_of(ORDINARY, write)
    (file,) = stack.root.config.files
    lines = file.data.decode().split("\n")
    masked = "\n".join(secrets_of(stack).line(file, number + 1) for number in range(len(lines)))
    assert masked == file.data.decode().replace('password = "test"', 'password = "****"')


def test_the_text_of_a_value(write):
    stack = stack_of(ORDINARY + other('data = { a = "b" }\npassword = local.app.password', "kubernetes_secret"), write)
    secrets = secrets_of(stack)
    texts = {
        name: secrets.text(value, block, [name])
        for block in stack.declarations("resource")
        if block.name in ("test", "other")
        for name, value in stack.instances(block)[0].arguments.items()
    }
    assert texts == {
        "identifier": '"shop-test"',
        "manage_master_user_password": "true",
        "tags": '{a = ["b", 1]}',
        "data": "(sensitive)",
        "password": "(sensitive)",
    }


def test_which_variables_are_secret(write):
    declared = "".join(f'variable "{name}" {{}}\n' for name in ("passed", "payload", "plain", "secret_name"))
    code = declared + call("var.passed") + other("value = var.payload\nname = var.plain", "aws_ssm_parameter")
    stack = stack_of({"main.tf": code, **CHILD}, write)
    assert [name for name in stack.root.config.variables if secrets_of(stack).in_variable(name)] == [
        "passed",
        "payload",
    ]
    assert secrets_of(stack).in_variable("plain", "postgres://a:b@c")


def test_a_cycle_of_locals_ends(write, cli):
    write({"main.tf": USED + "locals { password = [local.password.a, local.password.b] }", "rules/probe.yaml": POLICY})
    assert CANARY in cli(*CHECK).out
