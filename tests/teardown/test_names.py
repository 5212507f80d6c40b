"""What a kept resource names stays, for any provider and in any root. What only looks alike goes."""

from itertools import product

import pytest

from teardown.hcl import FREE, block, data, protected, resource

UNKNOWN = 'variable "x" {}\n' + data("aws_region.here")
CLAIM = protected("kubernetes_persistent_volume_claim_v1.data", 'metadata { namespace = "db" }')
NAMESPACE = 'apiVersion = "v1", kind = "Namespace", metadata = { name = %s }'
BUCKET = resource("aws_s3_bucket.files", 'bucket = "acme-files"')
WIDGETS = '{ kind = "CustomResourceDefinition", spec = { names = { kind = "Widget" } } }'
NAMED = {
    "instance": (
        resource("google_spanner_instance.main", 'name = "main"'),
        protected("google_spanner_database.orders", 'instance = "main"'),
    ),
    "database": (
        resource("aws_glue_catalog_database.sales", 'name = "sales"'),
        protected("aws_glue_catalog_table.orders", 'database_name = "sales"'),
    ),
    "any argument": (
        resource("acme_rack.a", 'name = "Blue"'),
        protected("acme_disk.a", 'name = "blue"', 'parent = "blue"'),
    ),
    "nested": (resource("acme_rack.a", 'rack_id = "r"'), protected("acme_disk.a", 'place { within = ["q", "r"] }')),
    "computed name": (
        resource("aws_s3_bucket.files", 'bucket = "acme-${data.aws_region.here.region}"'),
        protected("aws_s3_object.licence", 'bucket = "acme-us-east-1"'),
    ),
    "computed name, any argument": (
        resource("acme_rack.a", 'name = "acme-${var.x}"'),
        protected("acme_disk.a", 'parent = "acme-1"'),
    ),
    "unknown name": (resource("acme_rack.a", "name = var.x"), protected("acme_disk.a", 'rack = "r"')),
    "unknown value": (BUCKET, protected("aws_s3_object.a", "bucket = var.x")),
    "one of two": (resource("acme_rack.a", 'name = "b"'), protected("acme_disk.a", 'parent = var.x ? "a" : "b"')),
    "prefix": (
        resource("aws_s3_bucket.a", 'bucket_prefix = "acme-"'),
        protected("aws_s3_object.a", 'bucket = "acme-1"'),
    ),
    "manifest": (resource("kubernetes_manifest.ns", "manifest = { %s }" % (NAMESPACE % '"db"')), CLAIM),
    "manifest, unknown": (resource("kubernetes_manifest.ns", "manifest = { %s }" % (NAMESPACE % "var.x")), CLAIM),
    "yaml": (resource("kubectl_manifest.ns", "yaml_body = yamlencode({ %s })" % (NAMESPACE % '"db"')), CLAIM),
    "namespace": (resource("kubernetes_namespace_v1.db", 'metadata { name = "db" }'), CLAIM),
    "in yaml": (
        resource("kubernetes_secret_v1.a", 'metadata { name = "tls" }'),
        protected("kubectl_manifest.a", 'yaml_body = "kind: Store\\nspec: {secretName: tls}"'),
    ),
    "data source": (
        BUCKET,
        data("aws_s3_bucket.x", 'bucket = "acme-files"')
        + protected("aws_s3_object.a", "bucket = data.aws_s3_bucket.x.id"),
    ),
    "lookup by tag": (
        resource("aws_vpc.a", 'tags = { Name = "main" }'),
        data("aws_vpc.x", block("filter", 'name = "tag:Name"', 'values = ["main"]'))
        + protected("aws_subnet.a", "vpc_id = data.aws_vpc.x.id"),
    ),
    "through a parameter": (
        BUCKET,
        data("aws_ssm_parameter.x", 'name = "p"')
        + protected("aws_s3_object.a", "bucket = data.aws_ssm_parameter.x.value"),
    ),
    "alias": (
        resource("aws_kms_key.k")
        + resource("aws_kms_alias.k", 'name = "alias/db"', "target_key_id = aws_kms_key.k.id"),
        protected("aws_db_instance.a", 'kms_key_id = "arn:aws:kms:eu-west-1:1:alias/db"'),
    ),
    "arn": (BUCKET, protected("aws_glue_job.a", 'source = "arn:aws:s3:::acme-files/*"')),
    "url": (BUCKET, protected("aws_glue_catalog_table.a", 'storage { location = "s3://acme-files/orders" }')),
    "path": (
        resource("google_kms_key_ring.a", 'name = "main"'),
        protected("google_compute_disk.a", 'kms = "projects/${var.x}/locations/eu/keyRings/main/cryptoKeys/k"'),
    ),
    "provider": (
        resource("acme_tenant.a", 'name = "t"'),
        block('provider "acme"', 'tenant = "t"') + protected("acme_disk.a"),
    ),
    "unread module": (
        block('module "b"', 'source = "acme/bucket/aws"', 'bucket_name = "acme-files"'),
        protected("aws_s3_object.a", 'bucket = "acme-files"'),
    ),
    "encryption": (
        resource("aws_s3_bucket_server_side_encryption_configuration.a", 'bucket = "acme-files"'),
        protected("aws_s3_bucket.files", 'bucket = "acme-files"'),
    ),
    "by workspace": (
        resource("acme_rack.a", 'name = "rack-${terraform.workspace}"'),
        protected("acme_disk.a", 'parent = "rack-${terraform.workspace}"'),
    ),
    "same name": (
        resource("kubernetes_config_map_v1.a", 'metadata { name = "a" }'),
        protected("kubernetes_config_map_v1_data.a", 'metadata { name = "a" }'),
    ),
    "a provider's host": (
        resource("aws_db_instance.a", 'identifier = "orders"'),
        block('provider "postgresql"', 'host = "orders.c1.eu-west-1.rds.amazonaws.com"')
        + protected("postgresql_database.a"),
    ),
    "a domain's last dot": (
        resource("aws_route53_zone.a", 'name = "example.org"'),
        data("aws_route53_zone.a", 'name = "example.org."')
        + protected("aws_route53_record.a", "zone_id = data.aws_route53_zone.a.zone_id"),
    ),
    "in JSON text": (BUCKET, protected("acme_job.a", 'settings = jsonencode({ bucketName = "acme-files" })')),
    "in YAML text": (BUCKET, protected("acme_job.a", 'settings = "store:\\n  bucket: acme-files"')),
    "definition": (
        resource("kubernetes_manifest.a", f"manifest = {WIDGETS}"),
        protected("kubectl_manifest.a", 'yaml_body = "kind: Widget\\nmetadata: {name: w}"'),
    ),
    "mount": (resource("vault_mount.a", 'path = "team"'), protected("vault_kv_secret_v2.a", 'mount = "team"')),
    "mount in a path": (resource("vault_mount.a", 'path = "kv"'), protected("vault_kv_secret.a", 'path = "kv/app"')),
    "lock": (resource("acme_vault_lock.a", 'vault = "v"'), protected("acme_vault.a", 'name = "v"')),
}


@pytest.mark.parametrize(
    ("case", "where"),
    [
        *product(NAMED, ["same root", "elsewhere"]),
        *product(["namespace", "computed name", "encryption"], ["same folder", "excluded"]),
    ],
)
def test_what_is_named_stays(script, case, where):
    container, holder = NAMED[case]
    if where == "same root":
        result = script(UNKNOWN + FREE + container + holder)
    else:
        files = {"live/base/main.tf": UNKNOWN + FREE + container, "live/store/main.tf": UNKNOWN + holder}
        if where == "excluded":
            files[".destroylint.yaml"] = "exclude: [live/store]"
            files["live/store/main.tf"] = files["live/store/main.tf"].replace("prevent_destroy = true", "")
        result = script(files, "live/base" if where == "elsewhere" else "live")
    assert result.deleted == {"terraform_data.free"}


def test_what_only_shares_a_name_goes(script):
    going = {
        "aws_ecs_cluster.a": 'name = "app"',
        "aws_security_group.postgres": 'name = "postgres"',
        "aws_db_parameter_group.a": 'name = "app"',
        "aws_sqs_queue.a": "name = var.x",
        "aws_lb.a": 'name = "${var.x}-${var.x}"',
        "aws_s3_bucket.a": 'bucket = "app"',
        "helm_release.a": 'name = "db"\nnamespace = "db"',
        "kubernetes_manifest.a": 'manifest = { kind = "Service", metadata = { name = "db", namespace = "db" } }',
    }
    settings = ('identifier = "app"', 'db_name = "app"', 'engine = "postgres"', 'tags = { Name = "app" }')
    kept = resource("aws_db_subnet_group.a", 'name = "app"') + CLAIM
    kept += protected("aws_db_instance.a", *settings, "db_subnet_group_name = aws_db_subnet_group.a.name")
    result = script(UNKNOWN + kept + "".join(resource(*pair) for pair in going.items()))
    assert (result.deleted, result.warnings) == (set(going), "")


def test_a_copy_of_a_protected_environment_goes(script):
    code = resource("kubernetes_namespace_v1.db", 'metadata { name = "db" }') + CLAIM + BUCKET
    code += protected("aws_s3_object.a", "bucket = aws_s3_bucket.files.id")
    result = script({"envs/prod/main.tf": code, "envs/dev/main.tf": code.replace("= true", "= false")}, "envs/dev")
    assert (result.kept, len(result.deleted), result.warnings) == (set(), 4, "")


def test_a_coincidence_is_waived_for_one_address(script, refusal):
    code = protected("acme_disk.a", 'tier = "gold"') + "".join(
        resource(f"acme_team.{n}", 'name = "gold"') for n in "ab"
    )
    assert script(code + FREE).listed("kept")["acme_team.a"] == "acme_disk.a names it, by tier"
    assert script(code, "--unrelated=acme_team.a").deleted == {"acme_team.a"}
    assert "no such managed resource" in refusal(code, "--unrelated=acme_team.c")


def test_unrelated_does_not_cut_a_reference(script):
    code = resource("acme_rack.a", 'name = "r"') + protected("acme_disk.a", "rack = acme_rack.a.name") + FREE
    assert script(code, "--unrelated=acme_rack.a").deleted == {"terraform_data.free"}


@pytest.mark.parametrize("folder", [".", "c"])
def test_what_is_named_holds_what_it_needs_in_a_third_root(script, folder):
    files = {
        "a/main.tf": protected("acme_disk.a", 'rack = "r"'),
        "b/main.tf": resource("acme_rack.a", 'name = "r"', 'hall = "h"'),
        "c/main.tf": resource("acme_hall.a", 'name = "h"') + FREE,
    }
    assert script(files, folder).deleted == {"terraform_data.free"}
