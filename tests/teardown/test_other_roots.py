"""Roots outside the named folder, and the order of roots that no link joins."""

import subprocess

import pytest

from teardown.hcl import FREE, backend, block, data, protected, reads, resource

NETWORK = resource("terraform_data.vpc") + 'output "vpc" { value = terraform_data.vpc.id }\n'
USE = "input = data.terraform_remote_state.network.outputs.vpc"
CONSUMER = reads("network") + protected("terraform_data.db", USE)
GROUP = resource("aws_security_group.web", 'name = "web"')


def live(db, **more):
    return {".git/HEAD": "", "live/network/main.tf": NETWORK, "live/db/main.tf": db, **more}


@pytest.mark.parametrize(
    "files",
    [
        live(CONSUMER),
        live(reads("network") + block('module "db"', 'source = "acme/db/aws"', USE)),
        live(
            reads("network") + block('module "db"', 'source = "terraform-aws-modules/rds/aws"', USE),
            **{"live/db/.destroylint.yaml": "keep: module.db.module.db_instance.aws_db_instance.this"},
        ),
        live(CONSUMER, **{"live/db/test/main.tf": 'module "db" { source = "../" }', "live/db/terraform.tfstate": ""}),
        live(reads("network") + resource("a.db", USE), **{"live/db/.destroylint.yaml": "keep: [a.db]"}),
        live(reads("network"), **{".destroylint.yaml": "exclude: [live/db]"}),
        live(protected("a.db"), **{".destroylint.yaml": "paths: [{path: live/db, depends_on: live/network}]"}),
        live('variable "p" {}\n' + CONSUMER.replace('"../network/terraform.tfstate"', "var.p")),
        live(CONSUMER.replace("terraform.tfstate", "terraform.tfstate.d/prod/terraform.tfstate")),
        live(
            data("terraform_remote_state.network", 'backend = "s3"', 'config = { bucket = "b", key = "env:/prod/k" }')
            + protected("a.db", USE),
            **{"live/network/backend.tf": backend("s3", 'bucket = "b"', 'key = "k"')},
        ),
        live(reads("network"), **{"apps/web/main.tf": CONSUMER.replace("../network", "../../live/db")}),
        live(
            "",
            **{
                "live/network/terragrunt.hcl": "",
                "live/db/terragrunt.hcl": 'prevent_destroy = true\ndependency "n" { config_path = "../network" }',
            },
        ),
    ],
)
@pytest.mark.parametrize("inside", [False, True])
def test_what_a_protected_root_elsewhere_needs_stays(write, cli, monkeypatch, files, inside):
    monkeypatch.chdir(write(files) / ("live/network" if inside else "."))
    result = cli("teardown", "." if inside else "live/network")
    assert (result.code, "terraform_data.vpc" in result.out) == (0, False), result.err
    assert "stays whole" in result.err


def test_a_root_elsewhere_that_is_not_protected_is_only_named(script):
    result = script(live(reads("network") + resource("a.db", USE)), "live/network")
    assert result.deleted == {"terraform_data.vpc"}
    assert "live/network is or may be needed by live/db" in result.warnings


@pytest.mark.parametrize(("key", "goes"), [("${var.stage}/network", "queue"), ("${var.stage}/other", None)])
def test_a_state_that_is_not_known_is_taken_for_the_root_that_it_is_called_like(write, cli, key, goes):
    state = data("terraform_remote_state.network", 'backend = "s3"', f'config = {{ bucket = "b", key = "{key}" }}')
    files = {f"{name}/main.tf": backend("s3", 'bucket = "b"') + FREE for name in ("network", "queue")}
    write({**files, "db/main.tf": 'variable "stage" {}\n' + state + protected("a.db", USE)})
    assert [name for name in ("network", "queue") if "stage_1" in cli("teardown", name).out] == [goes] * bool(goes)


def test_a_root_elsewhere_can_be_passed_over(script):
    assert script(live(CONSUMER), "live/network", "--unrelated=live/db").deleted == {"terraform_data.vpc"}


def test_a_broken_file_elsewhere_stops_it_only_if_it_may_protect(script, refusal):
    assert "--unrelated live/db" in refusal(live(CONSUMER + "}"), "live/network")
    assert "live/db was not read in full" in script(live("resource {{"), "live/network").warnings


@pytest.mark.parametrize(
    "user",
    [
        data("aws_security_group.web", 'name = "web"'),
        data("aws_security_groups.web", 'filter { values = ["web"] }'),
        resource("aws_instance.web", 'security_groups = ["web"]'),
    ],
)
def test_the_root_that_looks_up_or_names_goes_first(script, cli, user):
    result = script({"live/network/main.tf": GROUP, "live/web/main.tf": FREE + user, "live/z/main.tf": FREE}, "live")
    assert (result.roots, result.warnings) == (["live/web", "live/z", "live/network"], "")
    assert "live/network" in cli("order", "live", "--why", "live/web", "live/network").out


@pytest.mark.parametrize(
    ("network", "web"),
    [
        (GROUP, 'variable "n" {}\n' + data("aws_security_group.web", "name = var.n")),
        (resource("aws_vpc.a"), data("aws_vpc.a", 'id = "vpc-1"')),
        (
            GROUP + data("a_b.c", 'name = "c"'),
            resource("a_b.c", 'name = "c"') + data("aws_security_group.w", 'name = "web"'),
        ),
    ],
)
def test_a_guess_names_the_roots_until_the_settings_declare_the_order(script, network, web):
    files = {"live/network/main.tf": network, "live/web/main.tf": FREE + web}
    assert "the order of live/web and live/network is a guess" in script(files, "live").warnings
    declared = script({".destroylint.yaml": "paths: [{path: live/web, depends_on: live/network}]"}, "live")
    assert (declared.roots, declared.warnings) == (["live/web", "live/network"], "")


def test_a_declared_cycle_is_refused(refusal):
    settings = "paths: [{path: a, depends_on: b}, {path: b, depends_on: a}]"
    assert "a -> b -> a" in refusal({"a/main.tf": FREE, "b/main.tf": FREE, ".destroylint.yaml": settings})


def test_what_stays_is_only_in_comments_messages_and_kept_functions(script):
    files = live(CONSUMER + FREE + backend("local"), **{"live/old/main.tf": protected("terraform_data.old")})
    function = ""
    for line in script(files, "live").text.splitlines():
        function = line.partition("(")[0] if line.endswith(("() {", "() (")) and line[0] != " " else function
        if any(name in line.partition("# ")[0] for name in ("terraform_data.db", "terraform_data.old", "live/network")):
            assert "kept" in function or line.lstrip().startswith("say"), line


def test_an_unread_module_elsewhere_holds_only_what_it_needs(script):
    db = reads("network") + resource("a.db", USE) + block('module "other"', 'source = "acme/other/aws"')
    assert script(live(db), "live/network").deleted == {"terraform_data.vpc"}


def test_a_typo_under_keep_in_a_root_that_needs_this_one(refusal, script):
    files = live(reads("network") + resource("a.db", USE), **{"live/db/.destroylint.yaml": "keep: a.bd"})
    assert "cannot keep a.bd" in refusal(files, "live/network")
    assert script({"live/db/main.tf": resource("a.db")}, "live/network").deleted == {"terraform_data.vpc"}


@pytest.mark.parametrize("ignored", [{".gitignore": "live"}, {".gitignore": "db", "live/db/terraform.tfstate": ""}])
def test_a_root_that_git_ignores(script, ignored):
    subprocess.run(["git", "init", "-q"], check=True)
    files = {"live/network/main.tf": NETWORK, "live/db/main.tf": CONSUMER, **ignored}
    assert script(files, "live/network").deleted == set()


@pytest.mark.parametrize("lines", [("count = var.on ? 1 : 0", 'group = "web"'), ('group = var.on ? "web" : "b"',)])
def test_what_a_root_elsewhere_protects_only_with_a_variable_file(script, lines):
    files = live('variable "on" { default = false }\n' + protected("aws_x.a", *lines), **{"a/main.tf": GROUP})
    assert script(files, "a").deleted == {"aws_security_group.web"}
    assert script({"live/db/prod.tfvars": "on = true"}, "a").deleted == set()
