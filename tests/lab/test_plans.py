"""`check --plan` on what the real binaries print."""

import pytest

from lab.driver import TOOLS, required_providers
from toolbox import needs

GUARD = "prevent-destroy-needs-exclusion"
BUCKET = "aws-s3-bucket-may-hold-objects"
FORMATS = ["text", "json", "sarif", "github", "gitlab", "markdown"]
each_tool = pytest.mark.parametrize("tool", [pytest.param(tool, marks=needs(tool)) for tool in TOOLS])
needs_aws = needs("terraform", "terraform-provider-aws")

# Reports every terraform_data, with what a policy sees of it.
PROBE = """
id: probe
kind: leak
severity: note
summary: What a policy sees
match: {type: terraform_data}
let: {sources: "referents(args.input)[*].address"}
collect:
  held: {type: terraform_data, destroyed_after: resource}
message: "{{ resource.action }} {{ resource.args.input }} from=[{{ sources }}] holds=[{{ held }}]"
"""


def plan(driver, *words):
    """Writes the plan where no code is beside it, and returns its path."""
    driver.run("plan", "-out=tfplan", *words, check=False)
    path = driver.directory / "elsewhere" / "plan.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(driver.run("show", "-json", "tfplan").stdout)
    return path


@pytest.fixture
def findings(cli, monkeypatch):
    """The findings of one rule by address, with the code or from the plan alone."""

    def run(path, rule, alone=False):
        with monkeypatch.context() as patch:
            patch.chdir(path.parent if alone else path.parent.parent)
            policies = ["--policies", path.parent.parent / "policies"] if rule == "probe" else []
            report = cli("check", "--plan", path, "--format", "json", *policies).json
        assert [problem for problem in report["problems"] if problem["severity"] == "error"] == []
        return {finding["address"]: finding for finding in report["findings"] if finding["rule"] == rule}

    return run


def messages(found):
    return {address: finding["message"] for address, finding in found.items()}


@each_tool
def test_a_plan_that_prevent_destroy_stopped_is_an_error_on_its_line(deploy, findings, tool):
    code = """\
        resource "terraform_data" "base" {}
        resource "terraform_data" "free" {}
        resource "terraform_data" "keep" {
          input = terraform_data.base.id
          lifecycle { prevent_destroy = true }
        }
        """
    driver = deploy({"main.tf": code}, tool=tool)
    assert findings(plan(driver), GUARD)["terraform_data.keep"]["severity"] == "warning"
    finding = findings(plan(driver, "-destroy"), GUARD)["terraform_data.keep"]
    assert (finding["severity"], finding["file"], finding["line"]) == ("error", "main.tf", 5)
    assert "terraform_data.base" in finding["message"]


@each_tool
def test_each_kind_of_change(deploy, write, findings, tool):
    before = """
        resource "terraform_data" "base" { input = "b" }
        resource "terraform_data" "gone" { input = terraform_data.base.id }
        resource "terraform_data" "old" { input = "m" }
        resource "terraform_data" "let_go" { input = "f" }
        resource "terraform_data" "swapped" {
          input            = "one"
          triggers_replace = 1
        }
        module "dropped" {
          source   = "./part"
          for_each = toset(["a.b"])
        }
        """
    after = """
        locals { through = terraform_data.base.output }
        resource "terraform_data" "base" { input = "b" }
        resource "terraform_data" "new" { input = "m" }
        moved {
          from = terraform_data.old
          to   = terraform_data.new
        }
        removed {
          from = terraform_data.let_go
          lifecycle { destroy = false }
        }
        resource "terraform_data" "swapped" {
          input            = "two"
          triggers_replace = 2
        }
        resource "terraform_data" "added" { input = "${terraform_data.base.output}!" }
        """
    part = 'resource "terraform_data" "inner" { input = "i" }'
    driver = deploy({"main.tf": before, "part/main.tf": part, "policies/probe.yaml": PROBE}, tool=tool)
    write({"main.tf": after})
    path = plan(driver)
    for alone in (False, True):
        seen = messages(findings(path, "probe", alone))
        gone = seen.pop("terraform_data.gone")
        assert gone.startswith("delete ")
        assert gone.endswith("from=[terraform_data.base] holds=[terraform_data.base]")
        assert seen == {
            "terraform_data.base": "no-op b from=[] holds=[]",
            "terraform_data.new": "no-op m from=[] holds=[]",
            "terraform_data.swapped": "replace one from=[] holds=[]",
            "terraform_data.added": "create b! from=[terraform_data.base] holds=[terraform_data.base]",
            "module.dropped.terraform_data.inner": "delete i from=[] holds=[]",
        }


@each_tool
def test_a_deposed_object_is_judged_on_its_own_values(deploy, write, findings, tool):
    code = """
        resource "terraform_data" "a" {{
          input            = "{0}"
          triggers_replace = "{0}"
          lifecycle {{ create_before_destroy = true }}
          provisioner "local-exec" {{ command = "test {0} = first" }}
        }}
        """
    policy = PROBE.replace("{type: terraform_data}", "{type: terraform_data, where: action == 'delete'}")
    driver = deploy({"main.tf": code.format("first"), "policies/probe.yaml": policy}, tool=tool)
    write({"main.tf": code.format("second")})
    assert driver.run("apply", "-auto-approve", check=False).returncode == 1
    assert messages(findings(plan(driver), "probe")) == {"terraform_data.a": "delete first from=[] holds=[]"}


@each_tool
def test_no_copy_of_a_secret_is_printed(deploy, cli, monkeypatch, tool):
    code = """
        variable "token" { sensitive = true }
        resource "terraform_data" "a" { input = var.token }
        resource "terraform_data" "copy" { input = "x-${nonsensitive(var.token)}-y" }
        resource "terraform_data" "echo" { input = terraform_data.a.output }
        resource "terraform_data" "encoded" { input = base64encode(var.token) }
        """
    files = {"main.tf": code, "terraform.tfvars": 'token = "hunter22"', "policies/probe.yaml": PROBE}
    driver = deploy(files, tool=tool)
    path = plan(driver, "-destroy")
    assert "x-hunter22-y" in path.read_text()
    for directory in (driver.directory, path.parent):
        monkeypatch.chdir(directory)
        for name in FORMATS:
            own = ("--policies", driver.directory / "policies")
            result = cli("check", "--plan", path, "--format", name, "--show-notes", *own)
            assert "(sensitive" in result.out.replace("\\", "")
            assert "hunter22" not in result.out + result.err
            assert "aHVudGVyMjI" not in result.out + result.err


@each_tool
def test_other_output_of_the_tool_names_the_right_command(deploy, write, cli, tool):
    driver = deploy({"main.tf": 'resource "terraform_data" "a" {}'}, tool=tool)
    write({"events": driver.run("plan", "-json", "-out=tfplan").stdout, "shown": driver.run("show", "-json").stdout})
    kinds = {"tfplan": "binary plan", "terraform.tfstate": "state file", "shown": "a state", "events": "event stream"}
    for name, kind in kinds.items():
        result = cli("check", "--plan", name)
        assert (result.code, result.out) == (2, "")
        assert kind in result.err
        assert "show -json tfplan" in result.err


@needs_aws
def test_force_destroy_counts_once_it_is_applied(deploy, write, findings, aws):
    code = """\
        resource "aws_s3_bucket" "logs" {{
          bucket        = "plans-logs"
          force_destroy = {0}
        }}
        resource "aws_s3_bucket_versioning" "logs" {{
          bucket = aws_s3_bucket.logs.id
          versioning_configuration {{ status = "Enabled" }}
        }}
        resource "aws_ecr_repository" "app" {{
          name         = "plans-app"
          force_delete = {0}
        }}
        resource "aws_dynamodb_table" "data" {{
          name                        = "plans-data"
          billing_mode                = "PAY_PER_REQUEST"
          hash_key                    = "id"
          deletion_protection_enabled = !{0}
          attribute {{
            name = "id"
            type = "S"
          }}
        }}
        """
    driver = deploy({"main.tf": code.format("false"), "providers.tf": required_providers("aws") + aws.provider}, aws)
    write({"main.tf": code.format("true")})
    path = plan(driver, "-destroy")
    expected = [
        (BUCKET, "aws_s3_bucket.logs", "warning", 3),
        ("aws-ecr-repository-not-emptied", "aws_ecr_repository.app", "warning", 11),
        ("aws-deletion-protection", "aws_dynamodb_table.data", "error", 17),
    ]
    for rule, address, severity, line in expected:
        finding = findings(path, rule)[address]
        assert (finding["severity"], finding["file"], finding["line"]) == (severity, "main.tf", line)
        assert "has not been applied" in finding["fix"]["description"]
        assert address in findings(path, rule, alone=True)
    driver.apply()
    path = plan(driver, "-destroy")
    assert [findings(path, rule) for rule, *_ in expected] == [{}, {}, {}]


@needs_aws
@pytest.mark.parametrize(("lifecycle", "severities"), [("", ["error"]), ("create_before_destroy = true", [])])
def test_replacing_a_security_group_in_use_is_certain(deploy, write, findings, aws, lifecycle, severities):
    code = """
        resource "aws_vpc" "main" {{ cidr_block = "10.0.0.0/16" }}
        resource "aws_subnet" "a" {{
          vpc_id     = aws_vpc.main.id
          cidr_block = "10.0.1.0/24"
        }}
        resource "aws_security_group" "web" {{
          vpc_id      = aws_vpc.main.id
          description = "{0}"
          lifecycle {{ {1} }}
        }}
        locals {{ groups = [aws_security_group.web.id] }}
        resource "aws_network_interface" "web" {{
          subnet_id       = aws_subnet.a.id
          security_groups = local.groups
        }}
        """
    providers = required_providers("aws") + aws.provider
    driver = deploy({"main.tf": code.format("old", lifecycle), "providers.tf": providers}, aws)
    write({"main.tf": code.format("new", lifecycle)})
    path = plan(driver)
    for alone in (False, True):
        found = findings(path, "aws-security-group-replaced-in-use", alone)
        assert [finding["severity"] for finding in found.values()] == severities
