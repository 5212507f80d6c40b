import pytest


def places(result):
    return [(finding["address"], finding["file"], finding["line"]) for finding in result.json["findings"]]


CHILD = 'variable "on" { default = true }\n\nresource "x_thing" "it" {\n  on = var.on\n}\n'


@pytest.mark.parametrize(
    ("main", "files", "place"),
    [
        ('module "m" {\n  source = "./m"\n  on     = true\n}', {}, ("main.tf", 3)),
        ('\nmodule "m" { source = "./m" }', {}, ("main.tf", 2)),
        (
            'variable "all" {}\nmodule "m" {\n  source = "./m"\n  on     = merge({ on = false }, var.all).on\n}',
            {"terraform.tfvars": "all = {\n  on = true\n}"},
            ("terraform.tfvars", 2),
        ),
    ],
)
def test_the_finding_sits_where_the_value_is_written(probe, main, files, place):
    result = probe(main, files={"m/main.tf": CHILD, **files}, when="args.on", cause="args.on")
    assert places(result) == [("module.m.x_thing.it", *place)]
    assert [(r["file"], r["line"]) for r in result.json["findings"][0]["related"]] == [("m/main.tf", 3)]


def test_instances_merge_into_the_most_severe(probe):
    hcl = 'resource "x_thing" "it" {\n  count = 3\n  n     = count.index\n}'
    result = probe(hcl, variants=[{"when": "args.n == `1`", "severity": "error"}, {"severity": "note"}])
    assert [(f["address"], f["severity"]) for f in result.json["findings"]] == [("x_thing.it", "error")]


@pytest.mark.parametrize(
    ("keys", "severity"),
    [({"kind": "guard"}, "error"), ({"ephemeral": "warning"}, "warning"), ({}, "note")],
)
def test_severity_in_an_ephemeral_stack(probe, keys, severity):
    result = probe('resource "x_thing" "it" {}', "--ephemeral", severity="note", **keys)
    assert result.json["findings"][0]["severity"] == severity


def test_a_join_pairs_instances(probe):
    hcl = """
        resource "y_bucket" "b" {
          for_each = { logs = false, site = true }
          emptied  = each.value
        }
        resource "x_writer" "logs" { target = y_bucket.b["logs"].id }
        resource "x_writer" "site" { target = y_bucket.b["site"].id }
        resource "x_writer" "named" { target = "archive" }
        resource "y_bucket" "archive" { name = "archive" }
    """
    where = "!(args.emptied) && (refers_to(resource.args.target, @) || same(args.name, resource.args.target))"
    bucket = {"bucket": {"type": "y_bucket", "where": where}}
    assert [place[0] for place in places(probe(hcl, with_=bucket))] == ["x_writer.logs", "x_writer.named"]
    assert [place[0] for place in places(probe(hcl, with_=bucket, at="bucket"))] == ["y_bucket.b", "y_bucket.archive"]


@pytest.mark.parametrize(
    ("source", "edge", "reported"),
    [
        ("./m", "module.db", False),
        ("./m", "module.db.first", True),
        ("./m", "module.db.first, module.db.second", False),
        ("example/db/aws", "module.db", False),
        ("example/db/aws", "module.db.first", False),
        ("example/db/aws", "", True),
    ],
)
def test_destroyed_before_a_module_means_all_of_it(probe, source, edge, reported):
    child = "".join(f'resource "y_y" "{n}" {{}}\noutput "{n}" {{ value = y_y.{n}.id }}\n' for n in ("first", "second"))
    main = f'module "db" {{ source = "{source}" }}\nresource "x_app" "it" {{ depends_on = [{edge}] }}'
    database = {"database": {"block": "module", "address": "module.db"}}
    files = {"m/main.tf": child} if source == "./m" else {}
    assert bool(places(probe(main, files=files, with_=database, unless={"destroyed_before": "database"}))) is reported


def test_provider_configurations_are_inherited_and_passed(probe):
    main = """
        provider "x" { region = "default" }
        provider "x" {
          alias  = "far"
          region = "far"
        }
        module "inherits" { source = "./m" }
        module "passed" {
          source    = "./m"
          providers = { x = x.far }
        }
        resource "x_thing" "own" { provider = "x.far" }
    """
    result = probe(
        main, files={"m/main.tf": 'resource "x_thing" "it" {}'}, message="{{ resource.provider.args.region }}"
    )
    assert {finding["address"]: finding["message"] for finding in result.json["findings"]} == {
        "x_thing.own": "far",
        "module.inherits.x_thing.it": "default",
        "module.passed.x_thing.it": "far",
    }


def test_create_before_destroy_is_inherited_even_from_an_empty_block(probe):
    hcl = """
        resource "x_thing" "held" {
          lifecycle { create_before_destroy = false }
        }
        resource "y_flagged" "none" {
          count = 0
          id    = x_thing.held.id
          lifecycle { create_before_destroy = true }
        }
        resource "x_thing" "holder" { depends_on = [y_flagged.none] }
    """
    assert [place[0] for place in places(probe(hcl, when="lifecycle.creates_first"))] == ["x_thing.held"]


@pytest.mark.parametrize(
    ("flags", "rules"),
    [([], ["prevent-destroy-needs-exclusion", "probe"]), (["--ignore", "prevent-destroy-needs-exclusion"], ["probe"])],
)
def test_a_general_rule_leaves_a_block_to_the_rule_that_it_covers(probe, cli, flags, rules):
    hcl = 'resource "x_thing" "it" {\n  lifecycle { prevent_destroy = true }\n}\nresource "x_thing" "other" {}'
    probe(hcl, covers="prevent-destroy-needs-exclusion")
    findings = cli("check", "--policies", "own", "--format", "json", *flags).json["findings"]
    assert [f["rule"] for f in findings] == rules
    assert findings[-1]["address"] == "x_thing.other"


def test_a_specific_rule_supersedes_a_general_one(probe, cli):
    hcl = 'resource "x_thing" "it" {\n  lifecycle { prevent_destroy = true }\n}'
    probe(hcl, supersedes="prevent-destroy-needs-exclusion")
    assert [f["rule"] for f in cli("check", "--policies", "own", "--format", "json").json["findings"]] == ["probe"]


@pytest.mark.parametrize("format_", ["text", "json", "sarif", "github", "gitlab", "markdown"])
def test_no_format_shows_a_secret_on_the_marked_line(probe, format_):
    hcl = """
        variable "key" { sensitive = true }
        variable "settings" {}
        resource "x_thing" "it" {
          on  = var.settings.on
          key = var.key
        }
    """
    values = {"terraform.tfvars.json": '{"key": "hunter2", "settings": {"on": true, "db_password": "swordfish"}}'}
    result = probe(hcl, "--format", format_, files=values, cause="args.on", message="{{ resource.args.key }}")
    assert "terraform.tfvars.json" in result.out
    assert "hunter2" not in result.out
    assert "swordfish" not in result.out


@pytest.mark.parametrize(("when", "found"), [("args.on", False), ("lifecycle.destroy == `false`", True)])
def test_a_resource_that_is_forgotten_is_seen_only_by_a_policy_that_asks(probe, when, found):
    hcl = 'resource "x_thing" "it" {\n on = true\n lifecycle { destroy = false }\n}'
    assert bool(probe(hcl, "--format", "json", when=when).json["findings"]) is found


def test_file_texts_reads_what_a_pattern_lists(probe):
    files = {"chart/templates/a.yaml": "one", "chart/templates/deep/b.yaml": "two", "chart/values.yaml": "other"}
    let = {"texts": "file_texts(args.folder, 'templates/**')"}
    result = probe('resource "x_thing" "it" { folder = "./chart" }', files=files, let=let, message="{{ texts }}")
    assert [finding["message"] for finding in result.json["findings"]] == ["one and two"]


@pytest.mark.parametrize("folder", ['"../.."', "var.folder"])
def test_file_texts_is_unknown_outside_the_repository(probe, folder):
    hcl = f'variable "folder" {{}}\nresource "x_thing" "it" {{ folder = {folder} }}'
    assert probe(hcl, when="!known(file_texts(args.folder, '*'))").json["findings"]
