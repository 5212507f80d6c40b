"""`destroylint teardown` on a folder of roots. The last tests run the script."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from toolbox import needs, run_tool

THING = 'resource "terraform_data" "thing" {}\noutput "id" { value = terraform_data.thing.id }\n'
PROTECTED = 'resource "terraform_data" "precious" {\n  input = %s\n  lifecycle { prevent_destroy = true }\n}\n'
REMOTE = 'terraform { source = "tfr:///terraform-aws-modules/ecr/aws?version=2.3.0" }\n'


def reads(*roots):
    block = (
        'data "terraform_remote_state" "%s" {\nbackend = "local"\nconfig = { path = "../%s/terraform.tfstate" }\n}\n'
    )
    return "".join(block % (root, root) for root in roots)


def after(*units):
    return "".join(f'dependency "{unit}" {{ config_path = "../{unit}" }}\n' for unit in units)


def units(**texts):
    files = {f"{name}/terragrunt.hcl": text for name, text in texts.items()}
    return files | {f"{name}/main.tf": THING for name, text in texts.items() if "source" not in text}


ROOTS = {
    "vpc/main.tf": THING,
    "keys/main.tf": THING + reads("vpc"),
    "cache/main.tf": THING,
    "app/main.tf": THING + reads("keys", "cache") + PROTECTED % "data.terraform_remote_state.keys.outputs.id",
}


@pytest.fixture
def plan(write, cli):
    def staying_and_going(files, *words):
        write(files)
        result = cli("teardown", *words)
        assert result.code == 0, result.err
        heading = result.out.partition("\n\n")[0]
        return dict(re.findall(r"^#   (\S+): (.*)", heading, re.M)), re.findall(r"^#   \d+\. (.*)", heading, re.M)

    return staying_and_going


def test_only_the_states_that_a_kept_resource_reads_stay(plan):
    assert plan(ROOTS) == ({"keys": "what stays in app needs it", "vpc": "keys needs it"}, ["app", "cache"])


@pytest.mark.parametrize(
    ("db", "flags", "staying"),
    [
        ("", [], []),
        ("prevent_destroy = true", [], ["db", "vpc"]),
        ('prevent_destroy = get_env("KEEP") == "yes"', [], ["db", "vpc"]),
        ('exclude {\n  if = true\n  actions = ["destroy"]\n}', [], ["db", "vpc"]),
        ('exclude {\n  if = true\n  actions = ["plan"]\n}', [], []),
        ("", ["--keep", "db"], ["db", "vpc"]),
        ("", ["--keep", "db:terraform_data.thing"], ["vpc"]),
        (REMOTE, ["--keep", "aws_ecr_repository.this"], ["db", "vpc"]),
    ],
)
def test_which_units_stay_whole(plan, db, flags, staying):
    whole, going = plan(units(vpc="", db=after("vpc") + db, app=after("db")), *flags)
    assert (sorted(whole), going) == (staying, [each for each in ("app", "db", "vpc") if each not in staying])


@pytest.mark.parametrize("address", ["aws_ecr_repository.this", "terraform.source"])
def test_the_settings_keep_a_resource_of_a_remote_source(plan, address):
    files = {**units(images=REMOTE, app=""), ".destroylint.yaml": f"keep: {address}"}
    assert plan(files)[1] == ["app"]


def test_the_root_that_makes_the_backend_of_another_stays(plan):
    files = {
        "bootstrap/main.tf": 'resource "aws_s3_bucket" "states" { bucket = "states" }',
        "web/main.tf": THING + 'terraform {\n  backend "s3" { bucket = "states" }\n}',
    }
    assert plan(files) == ({"bootstrap": "aws_s3_bucket.states is the backend of web"}, ["web"])


def test_a_missing_dependency_is_made_up_for(plan):
    files = units(eks="", controller=after("eks"), web=after("eks")) | {
        "controller/main.tf": 'resource "helm_release" "c" { chart = "aws-load-balancer-controller" }',
        "web/main.tf": 'resource "kubernetes_ingress_v1" "web" {\n  spec { ingress_class_name = "alb" }\n}',
    }
    assert plan(files)[1] == ["web", "controller", "eks"]


@pytest.mark.parametrize(
    ("files", "flags", "reason"),
    [
        (units(a=after("b"), b=after("a")), [], "a -> b -> a"),
        (units(a='dependencies { paths = [get_env("B")] }', b=""), [], "not all dependencies in a/terragrunt.hcl"),
        (units(a="inputs = {", b=""), [], "a/terragrunt.hcl:1"),
        (units(a="", b=""), ["--keep", "c"], "cannot keep c"),
        (units(a="", b=""), ["--keep", "a:terraform_data.none"], "no such managed resource in a"),
        (units(a="", b=""), ["--forget", "a"], "cannot forget all of a"),
        (units(a="", b=""), ["--keep", "a", "--forget", "a:terraform_data.thing"], "because it stays"),
        (units(a=REMOTE, b=""), ["--forget", "aws_ecr_repository.this"], "is remote"),
    ],
)
def test_it_refuses(write, cli, files, flags, reason):
    write(files)
    result = cli("teardown", *flags)
    assert (result.code, result.out) == (2, "")
    assert reason in result.err


@needs("shellcheck")
@pytest.mark.parametrize("flags", [[], ["--tool=tofu", "--keep=terraform_data.precious"]])
def test_shellcheck_finds_nothing(write, cli, flags):
    backend = 'remote_state { backend = "s3" }'
    odd = {"it's $(x)\n`y`/main.tf": THING, "empty/main.tf": ""}
    write({**ROOTS, **units(images=REMOTE, one=backend, two=backend), **odd})
    result = subprocess.run(["shellcheck", "-"], input=cli("teardown", *flags).out, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def tear_down(cli, *words, **options):
    Path("teardown.sh").write_text(cli("teardown", *words).out)
    return run_tool(["sh", "teardown.sh", *([] if options else ["-auto-approve"])], **options)


def left(*roots):
    states = {root: json.loads(path.read_text()) for root in roots for path in Path(root).rglob("terraform.tfstate")}
    return {root: [each["name"] for each in states[root]["resources"] if each["mode"] == "managed"] for root in roots}


@needs("terraform")
def test_roots_are_torn_down(write, cli):
    write(ROOTS)
    for root in ("vpc", "keys", "cache", "app"):
        run_tool(["sh", "-ec", "terraform init; terraform apply -auto-approve"], cwd=root, check=True)
    assert tear_down(cli, input="no\n").returncode == 1
    assert left("cache") == {"cache": ["thing"]}
    assert tear_down(cli).returncode == 0
    assert left("vpc", "keys", "cache", "app") == {
        "vpc": ["thing"],
        "keys": ["thing"],
        "cache": [],
        "app": ["precious"],
    }


@needs("terragrunt", "tofu", "git")
def test_units_are_torn_down(write, cli, tmp_path):
    remote = f'terraform {{ source = "git::file://{tmp_path}/remote" }}\n'
    app = 'terraform { source = "../../module" }\ninputs = { id = dependency.vpc.outputs.id }\n' + after("vpc")
    live = units(vpc="", app=app, images=remote + after("vpc"))
    module = THING + 'variable "id" {}\n' + PROTECTED % "var.id"
    write({"module/main.tf": module, "remote/main.tf": THING, **{f"live/{name}": live[name] for name in live}})
    commit = "git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a"
    run_tool(["sh", "-ec", commit], cwd="remote", check=True)
    before_download = cli("teardown", "live/images", "--keep", "live/images:terraform_data.thing").out
    run_tool(["terragrunt", "run", "--all", "--non-interactive", "--", "apply"], cwd="live", check=True)

    stopped = run_tool(["sh", "-c", before_download, "teardown.sh", "-auto-approve"])
    assert (stopped.returncode, "These are to be kept" in stopped.stderr) == (1, True), stopped.stderr
    assert left("live/images") == {"live/images": ["thing"]}
    done = tear_down(cli, "live")
    assert done.returncode == 0, done.stderr
    assert list(left("live/vpc", "live/app", "live/images").values()) == [["thing"], ["precious"], []]
