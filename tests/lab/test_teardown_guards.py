"""The script stops when it is run in another place, or a real value ties what goes to what stays."""

from pathlib import Path

import pytest

from lab.driver import TOOLS, Driver
from lab.teardown_script import run_script, tear_down, write_script
from teardown.hcl import FREE, backend, block, protected, reads, resource
from toolbox import needs, run_tool

pytestmark = needs(*TOOLS)

DB = resource("terraform_data.db")
BOX = resource("terraform_data.box", "input = { name = uuid() }", "lifecycle { ignore_changes = [input] }")
ITEM = 'variable "box" { default = "" }\n' + resource(
    "terraform_data.item",
    "input = { parent = var.box }",
    block("lifecycle", "prevent_destroy = true", "ignore_changes = [input]"),
)
BOX_OUTPUTS = (
    'output "id" { value = terraform_data.box.id }\noutput "name" { value = terraform_data.box.output.name }\n'
)


def applied(directory, tool="terraform"):
    stack = Driver(Path(directory).absolute(), tool)
    stack.init()
    stack.apply()
    return stack


def run_folder(cli, *words, options=()):
    outcome = cli("teardown", *words)
    assert outcome.code == 0, outcome.err
    Path("teardown.sh").write_text(outcome.out)
    return run_tool(["sh", "teardown.sh", "-auto-approve", *options])


@pytest.mark.parametrize("tool", TOOLS)
def test_another_workspace(tool, deploy, cli):
    stack = deploy({"main.tf": DB}, tool=tool)
    for name in ("prod", "preview"):
        stack.run("workspace", "new", name)
        stack.apply()
    write_script(cli, stack)

    assert (
        "written for the workspace preview" in run_script(stack, "-auto-approve", env={"TF_WORKSPACE": "prod"}).stderr
    )
    stack.run("workspace", "select", "prod")
    assert run_script(stack, "-auto-approve").returncode == 1
    assert stack.state() == {"terraform_data.db"}

    stack.run("workspace", "select", "preview")
    result = run_script(stack, input="yes\n")
    assert f"This is in {stack.directory}, workspace preview, backend local.\n\nApply this plan?" in result.stderr
    assert (result.returncode, stack.state()) == (0, set())


@pytest.mark.parametrize("before_init", [False, True])
def test_another_backend(write, cli, before_init):
    stack = Driver(write({"main.tf": backend("local") + DB}))
    write_script(cli, stack)
    for name in ("prod", "preview"):
        stack.run("init", "-reconfigure", f"-backend-config=path={name}.tfstate")
        stack.apply()
    if not before_init:
        write_script(cli, stack)
    stack.run("init", "-reconfigure", "-backend-config=path=prod.tfstate")

    result = run_script(stack, "-auto-approve")
    assert (result.returncode, stack.state()) == (1, {"terraform_data.db"})
    assert "backend local (path = prod.tfstate)" in result.stderr
    assert (tear_down(cli, stack).returncode, stack.state()) == (0, set())


def test_a_backend_that_the_code_settles_needs_no_init_first(write, cli):
    stack = Driver(write({"main.tf": backend("local", 'path = "a.tfstate"') + DB}))
    write_script(cli, stack)
    applied(".")
    assert (run_script(stack, "-auto-approve").returncode, stack.state()) == (0, set())


def test_a_file_that_decided_the_lists_changes(write, cli):
    main = DB + 'module "m" { source = "../../shared" }\nlocals { a = file("a.json") }\n'
    main += resource("terraform_data.each", "for_each = jsondecode(local.a)")
    files = {
        "repo/.git/HEAD": "",
        "repo/app/main.tf": main,
        "repo/app/a.json": "{}",
        "shared/main.tf": "",
        "v.tfvars": "",
    }
    top = write(files)
    stack = applied("repo/app")
    write_script(cli, stack, "--var-file=v.tfvars")
    changes = {
        ".destroylint.yaml": "keep: [terraform_data.db]",
        "repo/app/.destroylint.yaml": "keep: [terraform_data.db]",
        "repo/app/main.tf": main + "\n",
        "repo/app/a.auto.tfvars": "",
        "repo/app/a.json": "{ }",
        "repo/new/main.tf": reads("app"),
        "shared/more.tf": "",
        "v.tfvars": "\n",
    }
    for name, text in changes.items():
        write({name: text})
        assert "have changed since" in run_script(stack, "-auto-approve").stderr, name
        write({name: files[name]}) if name in files else (top / name).unlink()
    assert stack.state() == {"terraform_data.db"}
    write({"repo/README.md": "no matter"})
    assert (run_script(stack, "-auto-approve").returncode, stack.state()) == (0, set())


@pytest.mark.parametrize(
    ("tool", "value"), [("terraform", "{id}"), ("tofu", "{name}"), ("terraform", "acme://{name}/a")]
)
def test_a_value_that_only_the_state_shows(tool, value, deploy, cli):
    stack = deploy({"main.tf": BOX + BOX_OUTPUTS + FREE}, tool=tool)
    value = value.format(**{name: stack.run("output", "-raw", name).stdout for name in ("id", "name")})
    (stack.directory / "item.tf").write_text(ITEM)
    stack.apply(f"-var=box={value}")

    result = tear_down(cli, stack)
    assert (result.returncode, len(stack.state())) == (1, 3)
    assert "terraform_data.box is named by terraform_data.item, in input" in result.stderr
    assert value not in result.stderr
    assert run_script(stack, "-auto-approve", "-unrelated", "terraform_data.free").returncode == 1
    assert run_script(stack, "-unrelated", "terraform_data.box", "-auto-approve").returncode == 0
    assert stack.state() == {"terraform_data.item"}


@pytest.mark.parametrize("words", [["live"], ["live", "--keep=live/store"], ["live/base"]])
def test_a_value_in_the_state_of_another_root(write, cli, words):
    write({"live/a/main.tf": FREE, "live/base/main.tf": BOX + BOX_OUTPUTS, "live/store/main.tf": ITEM + FREE})
    first, base, store = applied("live/a"), applied("live/base"), Driver(Path("live/store").absolute())
    store.apply(f"-var=box={base.run('output', '-raw', 'id').stdout}")

    result = run_folder(cli, *words)
    assert "terraform_data.box is named by terraform_data.item in live/store" in result.stderr
    assert (result.returncode, len(first.state()), len(base.state())) == (1, 1, 1)
    result = run_folder(cli, *words, "--unrelated=live/base:terraform_data.box")
    assert (result.returncode, base.state()) == (0, set()), result.stderr


def test_a_value_that_leads_through_a_root_in_which_nothing_is_kept(write, cli):
    between = resource("terraform_data.box", 'input = { parent = "hall" }') + BOX_OUTPUTS.splitlines()[0]
    hall = resource("terraform_data.hall", 'input = { name = "hall" }')
    write({"base/main.tf": hall, "between/main.tf": between, "store/main.tf": ITEM})
    base, between = applied("base"), applied("between")
    Driver(Path("store").absolute()).apply(f"-var=box={between.run('output', '-raw', 'id').stdout}")

    assert "terraform_data.hall is named by terraform_data.box in between" in run_folder(cli, "base").stderr
    assert base.state() == {"terraform_data.hall"}


def test_a_kept_root_whose_state_cannot_be_read(write, cli):
    write({"live/a/main.tf": FREE, "live/b/main.tf": backend("local", 'path = "b"') + protected("terraform_data.b")})
    stack = applied("live/a")
    assert "-unrelated live/b" in run_folder(cli, "live").stderr
    assert stack.state() == {"terraform_data.free"}
    assert (run_folder(cli, "live", options=["-unrelated=live/b"]).returncode, stack.state()) == (0, set())


@pytest.mark.parametrize(("tool", "folder"), [("terraform", "."), ("tofu", "."), ("terraform", "store")])
def test_a_value_in_another_workspace(tool, folder, write, cli):
    box = resource("terraform_data.box") + 'output "id" { value = terraform_data.box.id }\n'
    write({"main.tf": box, f"{folder}/item.tf": ITEM})
    stack, store = applied(".", tool), applied(folder, tool)
    value = stack.run("output", "-raw", "id").stdout
    store.run("workspace", "new", "prod")
    store.apply(f"-var=box={value}")
    store.run("workspace", "select", "default")

    assert "workspace:prod" in tear_down(cli, stack).stderr
    assert "terraform_data.box" in stack.state()
    assert run_script(stack, "-auto-approve", "-unrelated", "terraform_data.box").returncode == 0


def test_a_preview_goes_beside_a_workspace_with_its_own_copies(deploy, cli):
    item = protected(
        "terraform_data.item", 'count = terraform.workspace == "default" ? 1 : 0', "input = terraform_data.db.id"
    )
    stack = deploy({"main.tf": DB + item})
    stack.run("workspace", "new", "preview")
    stack.apply()
    assert (tear_down(cli, stack, "--workspace=preview").returncode, stack.state()) == (0, set())


@pytest.mark.parametrize(
    "code", [protected("a.db", 'vpc_id = "%s"'), backend("s3", 'bucket = "b"', 'kms_key_id = "arn:aws:kms:r:1:key/%s"')]
)
def test_an_id_in_the_code_of_a_root_that_was_never_run_here(code, write, cli):
    write({"base/main.tf": DB + 'output "id" { value = terraform_data.db.id }\n'})
    stack = applied("base")
    value = stack.run("output", "-raw", "id").stdout
    write({"store/main.tf": code % value})

    assert "terraform_data.db is named by" in tear_down(cli, stack).stderr
    assert stack.state() == {"terraform_data.db"}
    assert value not in (stack.directory / "teardown.sh").read_text()
    assert run_script(stack, "-auto-approve", "-unrelated", "store").returncode == 0


def test_a_value_in_a_kept_resource_whose_move_is_not_applied(write, cli):
    write({"base/main.tf": BOX + BOX_OUTPUTS, "store/main.tf": ITEM})
    stack, store = applied("base"), Driver(Path("store").absolute())
    store.apply("-var=box=" + stack.run("output", "-raw", "id").stdout)
    move = block("moved", "from = terraform_data.item", "to = terraform_data.thing")
    write({"store/main.tf": ITEM.replace('"item"', '"thing"') + move})

    assert "is named by terraform_data.item in store" in tear_down(cli, stack).stderr
    assert stack.state() == {"terraform_data.box"}
