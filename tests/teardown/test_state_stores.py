"""What may hold, lock or encrypt the state of a root in which anything stays is kept."""

import json

import pytest

from teardown.hcl import FREE, backend, block, data, protected, resource

ZONE = resource("aws_route53_zone.main", 'name = "example.com"')
BUCKET = resource("aws_s3_bucket.state", 'bucket = "acme-state"')
S3 = backend("s3", 'bucket = "acme-state"', 'key = "dns"')
COMPUTED = data("aws_caller_identity.me") + resource(
    "aws_s3_bucket.state", 'bucket = "state-${data.aws_caller_identity.me.account_id}"'
)
RECORD = json.dumps({"backend": {"type": "s3", "config": {"bucket": "acme-state", "key": "dns"}}})
STORES = {
    "backend-config": (BUCKET, backend("s3", 'key = "dns"'), {"backend.hcl": 'bucket = "acme-state"'}),
    "only init knows": (BUCKET, backend("s3"), {".terraform/terraform.tfstate": RECORD}),
    "nothing knows": (BUCKET + resource("aws_dynamodb_table.lock") + resource("aws_kms_key.k"), backend("s3"), {}),
    "computed name": (COMPUTED, backend("s3", 'bucket = "state-111122223333"', 'key = "dns"'), {}),
    "kubernetes": (
        resource("kubernetes_namespace_v1.state", 'metadata { name = "tfstate" }'),
        backend("kubernetes", 'namespace = "tfstate"', 'secret_suffix = "app"'),
        {},
    ),
    "key by alias": (
        resource("aws_kms_key.k") + resource("aws_kms_alias.k", 'name = "alias/s"', "target_key_id = aws_kms_key.k.id"),
        backend("s3", 'bucket = "b"', 'kms_key_id = "arn:aws:kms:eu-west-1:1:alias/s"'),
        {},
    ),
    "key of OpenTofu's encryption": (
        resource("aws_kms_key.k") + resource("aws_kms_alias.k", 'name = "alias/s"', "target_key_id = aws_kms_key.k.id"),
        block("terraform", block("encryption", block('key_provider "aws_kms" "k"', 'kms_key_id = "alias/s"'))),
        {},
    ),
    "resource group": (
        resource("azurerm_resource_group.state", 'name = "rg"'),
        backend("azurerm", 'resource_group_name = "rg"', 'storage_account_name = "s"'),
        {},
    ),
    "any backend": (
        resource("postgresql_database.state", 'name = "terraform_state"'),
        backend("pg", 'conn_str = "postgres://me:hunter2@db/terraform_state"'),
        {},
    ),
    "encryption of a bucket that was made by hand": (
        resource("aws_kms_key.k")
        + resource(
            "aws_s3_bucket_server_side_encryption_configuration.s", 'bucket = "acme-state"', "k = aws_kms_key.k.id"
        ),
        S3,
        {},
    ),
    "unread module": (block('module "state"', 'source = "acme/tfstate/aws"'), S3, {}),
}


def live(boot, dns, beside=None):
    return {"live/boot/main.tf": FREE + boot, "live/dns/main.tf": dns} | {
        f"live/dns/{name}": text for name, text in (beside or {}).items()
    }


@pytest.mark.parametrize("case", STORES)
@pytest.mark.parametrize("how", ["--keep", "prevent_destroy", "elsewhere"])
def test_the_store_of_a_state_that_stays(script, case, how):
    boot, settings, beside = STORES[case]
    own = protected("aws_route53_zone.main") if how == "prevent_destroy" else ZONE
    words = {"--keep": ["live", "--keep=live/dns"], "prevent_destroy": ["live"], "elsewhere": ["live/boot"]}[how]
    result = script(live(boot, settings + own, beside), *words)
    assert result.deleted <= {"terraform_data.free"}
    assert "hunter2" not in result.text + result.warnings


def test_users_can_say_what_stores_a_state(script):
    fact = "{block: backend, type: acme, value: \"[state_store('acme_vault', 'title', 'key')]\"}"
    code = (
        backend("acme", 'key = "v"') + resource("acme_vault.a", 'title = "v"') + resource("acme_vault.b", 'title = "w"')
    )
    files = {"main.tf": code, "own/stores.yaml": f"facts: {{state_stores: {{cases: [{fact}]}}}}"}
    assert script(files, "--policies=own").deleted == {"acme_vault.b"}


def test_what_cannot_serve_the_state_goes(script):
    boot = resource("aws_dynamodb_table.orders", 'hash_key = "id"') + resource("aws_sqs_queue.dns", 'name = "dns"')
    result = script(live(boot, backend("s3", 'key = "dns"') + ZONE), "live", "--keep=live/dns")
    assert result.deleted == {"terraform_data.free", "aws_dynamodb_table.orders", "aws_sqs_queue.dns"}


def test_a_guess_is_said_and_can_be_waived(script):
    files = live(BUCKET, backend("s3") + ZONE)
    assert "aws_s3_bucket.state stays: it may serve the backend of live/dns" in script(files, "live/boot").warnings
    assert "aws_s3_bucket.state" in script(files, "live/boot", "--unrelated=live/dns").deleted
    assert "aws_s3_bucket.state" in script(files, "live", "--keep=live/dns", "--unrelated=aws_s3_bucket.state").deleted


def test_an_environment_beside_another_with_the_same_kind_of_backend_goes(script):
    code = backend("s3") + BUCKET + block('module "x"', 'source = "acme/x/aws"')
    result = script({"dev/main.tf": code, "prod/main.tf": code + protected("a.b")}, "dev")
    assert result.deleted == {"aws_s3_bucket.state", "module.x"}
    assert "The backend of prod is not known" in result.warnings


@pytest.mark.parametrize(
    "case",
    ["backend-config", "computed name", "kubernetes", "key by alias", "key of OpenTofu's encryption", "any backend"],
)
def test_the_store_of_the_own_state(script, case):
    store, settings, beside = STORES[case]
    assert script({"main.tf": FREE + store + settings, **beside}).deleted == {"terraform_data.free"}


def test_what_looks_made_for_a_state_stays_if_neither_backend_is_known(script):
    stores = resource("aws_s3_bucket.a", 'bucket = "team-tfstate"') + resource(
        "aws_dynamodb_table.a", 'hash_key = "LockID"'
    )
    boot = backend("s3") + stores + resource("aws_s3_bucket.statements", 'bucket = "real-estate"')
    result = script(live(boot, backend("s3") + ZONE), "live/boot")
    assert result.deleted == {"terraform_data.free", "aws_s3_bucket.statements"}
