"""`destroylint order` on a folder of roots."""

import pytest

CONTROLLER = 'resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }'
INGRESS = 'resource "kubernetes_ingress_v1" "web" {\n  spec { ingress_class_name = "alb" }\n}'


def needs(*units):
    return "\n".join(f'dependency "d{n}" {{ config_path = "../{unit}" }}' for n, unit in enumerate(units))


def settings(values):
    return "\n".join(
        f"{name} = {value if value[:4] == 'var.' else chr(34) + value + chr(34)}" for name, value in values.items()
    )


def backend(kind, **values):
    return f'terraform {{\nbackend "{kind}" {{\n{settings(values)}\n}}\n}}\n'


def reads(kind, **values):
    return f'data "terraform_remote_state" "s" {{\nbackend = "{kind}"\nconfig = {{\n{settings(values)}\n}}\n}}\n'


def graph(result):
    return {item["address"]: item["depends_on"] for item in result.json["resources"] if item["depends_on"]}


@pytest.mark.parametrize(
    ("holder", "reader"),
    [
        (backend("s3", bucket="b", key="k", region="r"), reads("s3", bucket="b", key="k")),
        (backend("gcs", bucket="b", prefix="p"), reads("gcs", bucket="b", prefix="p")),
        (
            backend("azurerm", storage_account_name="a", container_name="c", key="k"),
            reads("azurerm", storage_account_name="a", container_name="c", key="k"),
        ),
        (backend("consul", path="p"), reads("consul", path="p")),
        ("", reads("local", path="${path.module}/../base/terraform.tfstate")),
        (backend("local", path="../s/x"), reads("local", path="../s/x")),
        (
            'terraform {\ncloud {\norganization = "o"\nworkspaces { name = "w" }\n}\n}',
            'data "tfe_outputs" "s" {\norganization = "o"\nworkspace = "w"\n}',
        ),
    ],
)
def test_a_remote_state_is_matched_to_its_backend(write, cli, holder, reader):
    write({"base/main.tf": holder, "app/main.tf": reader, "other/main.tf": backend("s3", bucket="other", key="k")})
    result = cli("order", "--format", "json")
    assert (graph(result), result.err) == ({"app": ["base"]}, "")
    assert result.json["waves"] == [["app", "other"], ["base"]]


def test_a_unit_has_the_backend_that_it_inherits(write, cli):
    state = 'remote_state {\nbackend = "s3"\nconfig = { bucket = "b", key = "${path_relative_to_include()}/state" }\n}'
    unit = 'include { path = "../root.hcl" }'
    reader = reads("s3", bucket="b", key="vpc/state")
    write({"root.hcl": state, "vpc/terragrunt.hcl": unit, "db/terragrunt.hcl": unit, "app/main.tf": reader})
    assert graph(cli("order", "--format", "json")) == {"app": ["vpc"]}


def test_with_an_unknown_bucket_the_nearest_root_is_assumed(write, cli):
    parts = {"vpc": backend("s3", key="vpc"), "app": 'variable "b" {}\n' + reads("s3", bucket="var.b", key="vpc")}
    write({f"{stage}/{name}/main.tf": text for stage in ("dev", "prod") for name, text in parts.items()})
    result = cli("order", "--format", "json")
    assert graph(result) == {"dev/app": ["dev/vpc"], "prod/app": ["prod/vpc"]}
    assert "dev/app/main.tf:2: warning: taken to read the state of dev/vpc" in result.err


@pytest.mark.parametrize("reader", [reads("s3", bucket="other", key="k"), reads("s3", bucket="b", key="var.k")])
def test_a_state_that_is_not_matched_is_reported(write, cli, reader):
    write({"base/main.tf": backend("s3", bucket="b", key="k"), "app/main.tf": reader})
    result = cli("order", "--format", "json")
    assert (result.code, graph(result)) == (0, {})
    assert "app/main.tf:1: warning: this reads a state that none of these roots" in result.err


def test_order_passes_through_units_outside_the_folder(write, cli):
    units = {"in/a": needs("../out/b"), "out/b": needs("../in/c"), "in/c": ""}
    write({".git/HEAD": "", **{f"{name}/terragrunt.hcl": text for name, text in units.items()}})
    assert cli("order", "in", "--format", "json").json["waves"] == [["in/a"], ["in/c"]]


def test_text_names_a_missing_edge_and_a_cycle(write, cli):
    units = {"eks": "", "app": needs("eks"), "lbc": needs("eks"), "x": needs("y"), "y": needs("x")}
    write({"app/main.tf": INGRESS, "lbc/main.tf": CONTROLLER, **{f"{n}/terragrunt.hcl": t for n, t in units.items()}})
    assert cli("order").out == (
        "Wave 1\n  app\n  lbc\n  x\n  y\n\nWave 2\n  eks\n\nMissing order\n"
        "  app has to be destroyed before lbc (terragrunt-controller-destroyed-before-consumer)\n\n"
        "5 roots in 2 waves. Wave 1 is destroyed first.\n"
        "x/terragrunt.hcl:1: warning: these need each other, so no order is right: x -> y -> x\n"
    )
    assert 'n1 -.->|"missing' in cli("order", "--format", "mermaid").out


def test_why(write, cli):
    write({"a/terragrunt.hcl": "\n" + needs("b"), "b/terragrunt.hcl": needs("c"), "c/terragrunt.hcl": "", "d/x.tf": ""})
    answer = cli("order", "--why", "c", "a/", "--format", "json").json
    assert answer["verdict"] == "after"
    assert [(link["file"], link["line"]) for link in answer["chain"]] == [
        ("a/terragrunt.hcl", 2),
        ("b/terragrunt.hcl", 1),
    ]
    assert "are not ordered" in cli("order", "--why", "a", "d").out
    assert cli("order", "--why", "a", "e").code == 2


def test_a_root_or_a_unit_alone_shows_its_resources(write, cli):
    unit = {"unit/terragrunt.hcl": 'terraform { source = "../root" }'}
    write({"root/main.tf": 'resource "a" "b" {}', "root/example/main.tf": "", **unit})
    assert [cli("order", each, "--format", "json").json["waves"] for each in ("root", "unit")] == [[["a.b"]]] * 2


def test_a_unit_that_cannot_be_read_fails_the_command(write, cli):
    write({"a/terragrunt.hcl": "dependency {", "b/terragrunt.hcl": ""})
    assert cli("order").code == 2


def test_states_that_are_not_matched_are_one_warning(write, cli):
    write({f"{root}/main.tf": reads("s3", bucket="b", key=root) for root in "abc"})
    (warning,) = cli("order", "--format", "json").err.replace("\n  ", " ").splitlines()
    assert warning.endswith("as do 2 more blocks, so the order may be incomplete")


PARTLY = {
    "main.tf": 'module "db" { source = "./db" }\nresource "a" "app" { x = module.db.id }',
    "db/main.tf": 'resource "a" "used" {}\nresource "a" "spare" {}\noutput "id" { value = a.used.id }',
}


def test_why_says_when_only_part_of_a_module_is_ordered(write, cli):
    write(PARTLY)
    assert cli("order", "--why", "a.app", "module.db").out.endswith("not for module.db.a.spare.\n")
    assert cli("order", "--format=json", "--why", "module.db", "a.app").json["exceptions"] == ["module.db.a.spare"]
    assert "exceptions" not in cli("order", "--format=json", "--why", "a.app", "module.db.a.used").json
    assert "Did you mean 'module.db.a.used'?" in cli("order", "--why", "a.app", "a.used").err


def test_a_missing_edge_to_a_module_leads_to_what_is_not_reached(write, cli):
    policy = """
        {id: team-rule, kind: blocker, severity: note, summary: S, match: {address: a.app}, with: {db: {block: module}},
         fix: {description: D, safety: safe, edits: [depends_on: db]}}
        """
    write({**PARTLY, "team/rule.yaml": policy})
    missing = cli("order", "--policies", "team").out.partition("Missing order\n")[2].partition("\n\n")[0]
    assert missing == "  a.app has to be destroyed before module.db.a.spare (team-rule)"
