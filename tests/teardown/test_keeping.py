import pytest

FREE = 'resource "terraform_data" "free" {}\n'
BUCKETS = """
resource "aws_s3_bucket" "b" {
  for_each = toset(["logs", "tmp"])
  bucket   = each.key
}
"""
CLUSTER = """
module "vpc" { source = "SOURCE" }
resource "aws_eks_cluster" "c" {
  vpc_config { subnet_ids = module.vpc.private_subnets }
}
provider "kubernetes" { host = aws_eks_cluster.c.endpoint }
"""


def test_dependencies_and_settings_stay_to_a_fixed_point(script):
    code = """
        resource "aws_s3_bucket" "logs" {
          lifecycle { prevent_destroy = true }
        }
        resource "aws_s3_bucket_server_side_encryption_configuration" "logs" {
          bucket = aws_s3_bucket.logs.id
          rule { key = data.aws_kms_key.k.arn }
        }
        data "aws_kms_key" "k" { key_id = aws_kms_key.k.id }
        resource "aws_kms_key" "k" {}
        resource "aws_kms_alias" "k" { target_key_id = aws_kms_key.k.key_id }
        resource "aws_s3_bucket" "site" {}
        resource "aws_s3_bucket_logging" "site" {
          bucket        = aws_s3_bucket.site.id
          target_bucket = aws_s3_bucket.logs.id
        }
    """
    result = script(code)
    assert result.listed("kept") == {
        "aws_s3_bucket.logs": "has prevent_destroy",
        "aws_s3_bucket_server_side_encryption_configuration.logs": "configures aws_s3_bucket.logs",
        "aws_kms_key.k": "aws_s3_bucket_server_side_encryption_configuration.logs depends on it",
        "aws_kms_alias.k": "configures aws_kms_key.k",
    }
    assert result.stages == [{"aws_s3_bucket.site", "aws_s3_bucket_logging.site"}]


@pytest.mark.parametrize(
    ("whole", "part", "argument"),
    [
        ("aws_s3_bucket", "aws_s3_bucket_policy", 'bucket = "n"'),
        ("aws_s3_bucket", "aws_s3_bucket_policy", "bucket = aws_s3_bucket.x.bucket"),
        ("aws_s3_bucket", "aws_s3_bucket_policy", 'bucket = trimprefix(aws_s3_bucket.x.arn, "arn:aws:s3:::")'),
        ("aws_vpc", "aws_default_route_table", "default_route_table_id = aws_vpc.x.default_route_table_id"),
        ("aws_iam_role", "aws_iam_policy_attachment", 'roles = ["other", aws_iam_role.x.name]'),
        ("google_storage_bucket", "google_storage_bucket_iam_member", "bucket = google_storage_bucket.x.name"),
        ("google_service_account", "google_project_iam_member", 'member = "sa:${google_service_account.x.email}"'),
        ("azurerm_storage_account", "azurerm_storage_container", 'storage_account_name = "n"'),
        ("azurerm_key_vault", "azurerm_management_lock", "scope = azurerm_key_vault.x.id"),
    ],
)
def test_a_part_stays_with_its_whole_only(script, whole, part, argument):
    code = f"""
        resource "{whole}" "x" {{ {"bucket" if whole == "aws_s3_bucket" else "name"} = "n" }}
        resource "{whole}" "other" {{}}
        resource "{part}" "x" {{ {argument} }}
    """
    assert script(code, "--keep", f"{whole}.x").kept == {f"{whole}.x", f"{part}.x"}
    assert script(code, "--keep", f"{whole}.other").kept == {f"{whole}.other"}


@pytest.mark.parametrize(
    ("container", "name", "kind", "argument"),
    [
        ("kubernetes_namespace_v1", 'metadata { name = "n" }', "helm_release", 'namespace = "n"'),
        ("azurerm_resource_group", 'name = "n"', "azurerm_managed_disk", 'resource_group_name = "n"'),
        ("google_project", 'project_id = "n"', "google_compute_disk", 'project = "n"'),
        ("aws_s3_bucket", 'bucket = "n"', "aws_s3_bucket_policy", 'bucket = "n"'),
        ("aws_eks_cluster", 'name = "n"', "kubernetes_secret_v1", ""),
    ],
)
def test_what_would_take_a_kept_resource_with_it_stays(script, container, name, kind, argument):
    code = f"""
        resource "{container}" "x" {{
          {name}
        }}
        resource "{container}" "other" {{}}
        resource "{kind}" "x" {{ {argument} }}
        data "aws_eks_cluster" "x" {{ name = "n" }}
        provider "kubernetes" {{ host = data.aws_eks_cluster.x.endpoint }}
    """
    assert script(code, f"--keep={kind}.x").kept == {f"{kind}.x", f"{container}.x"}


def test_users_can_say_what_configures_what(script):
    files = {
        "main.tf": FREE + 'resource "acme_db" "x" {}\nresource "acme_grant" "x" { db = acme_db.x.id }',
        "own/parts.yaml": """
            facts:
              configures:
                cases: [{type: acme_grant, value: "part_of('acme_db', args.db)"}]
        """,
    }
    assert script(files, "--keep=acme_db.x").kept == {"acme_db.x"}
    assert script(files, "--keep=acme_db.x", "--policies=own").kept == {"acme_db.x", "acme_grant.x"}


@pytest.mark.parametrize(
    ("backend", "setting", "kind", "argument"),
    [
        ("s3", "bucket", "aws_s3_bucket", "bucket"),
        ("s3", "dynamodb_table", "aws_dynamodb_table", "name"),
        ("gcs", "bucket", "google_storage_bucket", "name"),
        ("azurerm", "storage_account_name", "azurerm_storage_account", "name"),
    ],
)
def test_the_own_backend_stays(script, backend, setting, kind, argument):
    code = f"""
        terraform {{
          backend "{backend}" {{ {setting} = "state" }}
        }}
        resource "{kind}" "state" {{ {argument} = "state" }}
        resource "{kind}" "other" {{ {argument} = "other" }}
    """
    assert script(code).kept == {f"{kind}.state"}


@pytest.mark.parametrize(("tool", "spared"), [("terraform", {"a.spared"}), ("tofu", {"a.spared", "module.unsaid"})])
def test_removed_blocks(script, tool, spared):
    code = """
        removed {
          from = a.spared
          lifecycle { destroy = false }
        }
        removed {
          from = a.doomed
          lifecycle { destroy = true }
        }
        removed { from = module.unsaid }
    """
    result = script(code, "--tool", tool)
    assert (result.kept, result.deleted) == (spared, {"a.spared", "a.doomed", "module.unsaid"} - spared)
    assert "module.unsaid" in script(code, "--keep=module.unsaid.a.b").kept


def test_what_a_destroy_would_spare_stays_with_what_it_needs(script):
    code = FREE + 'resource "a" "base" {}\nresource "a" "b" {\n base = a.base.id\n lifecycle { destroy = false }\n}'
    assert script(code, "--tool=tofu").kept == {"a.b", "a.base"}


def test_one_instance_stays(script):
    result = script(BUCKETS, '--keep=aws_s3_bucket.b["logs"]')
    assert (result.kept, result.deleted) == ({'aws_s3_bucket.b["logs"]'}, {'aws_s3_bucket.b["tmp"]'})


def test_all_instances_stay_when_terraform_cannot_part_them(script):
    versioning = 'resource "aws_s3_bucket_versioning" "b" {\n for_each = aws_s3_bucket.b\n bucket = each.value.id\n}\n'
    result = script(BUCKETS + versioning + FREE, '--keep=aws_s3_bucket.b["logs"]')
    assert result.kept == {"aws_s3_bucket.b", "aws_s3_bucket_versioning.b"}
    assert "all instances stay" in result.listed("kept")["aws_s3_bucket.b"]


@pytest.mark.parametrize("keys", ["var.unknown", 'toset(["logs", "a\\nb"])', 'toset(["logs", var.secret])'])
def test_all_instances_stay_when_a_key_cannot_be_written(script, keys):
    variables = 'variable "unknown" {}\nvariable "secret" {\n sensitive = true\n default = "hunter2"\n}\n'
    result = script(FREE + variables + f'resource "a" "b" {{ for_each = {keys} }}', '--keep=a.b["logs"]')
    assert (result.kept, result.deleted) == ({"a.b"}, {"terraform_data.free"})
    assert "hunter2" not in result.text


def test_no_block_of_a_kept_module_instance_is_deleted_whole(script):
    files = {
        "main.tf": 'module "env" {\n source = "./env"\n for_each = {prod = 0, dev = 1}\n n = each.value\n}',
        "env/main.tf": 'variable "n" {}\nresource "a" "all" {}\nresource "a" "some" { count = var.n }',
    }
    result = script(files, '--keep=module.env["prod"]')
    assert result.kept == {'module.env["prod"].a.all'}
    assert result.deleted == {'module.env["dev"].a.all', 'module.env["dev"].a.some[0]'}


def test_absent_blocks_are_listed_only_if_they_could_not_matter(script):
    code = """
        resource "aws_kms_key" "k" {}
        resource "aws_sqs_queue" "q" { count = 0 }
        resource "aws_s3_bucket_policy" "b" { count = 0 }
        resource "aws_s3_bucket" "b" {
          count = 0
          tags  = { key = aws_kms_key.k.id }
          lifecycle { prevent_destroy = true }
        }
    """
    result = script(code)
    assert (result.kept, result.deleted) == (set(), {"aws_kms_key.k", "aws_sqs_queue.q"})


def test_a_stand_in_stays_whole_with_its_inputs_and_settings(script):
    code = """
        resource "aws_kms_key" "k" {}
        module "s3" {
          source     = "terraform-aws-modules/s3-bucket/aws"
          undeclared = aws_kms_key.k.arn
        }
        resource "aws_s3_bucket_policy" "p" { bucket = module.s3.s3_bucket_id }
        module "other" { source = "terraform-aws-modules/s3-bucket/aws" }
    """
    result = script(code, "--keep=module.s3.aws_s3_bucket.this[0]")
    assert (result.kept, result.deleted) == ({"module.s3", "aws_kms_key.k", "aws_s3_bucket_policy.p"}, {"module.other"})


@pytest.mark.parametrize("source", ["terraform-aws-modules/vpc/aws", "example/vpc/aws"])
def test_keeping_a_network_does_not_keep_the_cluster_in_it(script, source):
    result = script(CLUSTER.replace("SOURCE", source), "--keep=module.vpc")
    assert (result.kept, result.deleted) == ({"module.vpc"}, {"aws_eks_cluster.c"})


def test_an_unread_module_is_kept_or_deleted_whole(script, refusal):
    code = """
        resource "a" "base" {}
        module "x" {
          source = "example/x/aws"
          base   = a.base.id
        }
        resource "a" "top" { x = module.x.id }
        resource "a" "free" {}
    """
    assert script(code, "--keep=a.top").kept == {"a.top", "module.x", "a.base"}
    assert "even what configures a.base" in script(code, "--keep=a.base").warnings
    assert "keep all of module.x" in refusal(code, "--keep=module.x.aws_s3_bucket.b")
    assert "keep all of module.x" in refusal(code, "--keep=module.*.aws_s3_bucket.*")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("aws_s3_bucket.c", "Did you mean 'aws_s3_bucket.b'?"),
        ('aws_s3_bucket.b["log"]', "no such instance"),
        ("data.a.b", "no such managed resource"),
        *((partial, "TYPE.NAME") for partial in ("", "aws_s3_bucket", "aws_s3_bucket..b", "aws_s3_bucket.b[")),
    ],
)
def test_an_address_that_does_not_exist_is_refused(refusal, address, words):
    assert words in refusal(BUCKETS + 'data "a" "b" {}', "--keep", address)


def test_a_type_alone_forgets_nothing(refusal):
    assert "TYPE.NAME" in refusal(BUCKETS, "--forget", "aws_s3_bucket")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ('resource "a" "b" {}\nresource "a" "b" {\n lifecycle { prevent_destroy = true }\n}', "is also at main.tf:1"),
        ('module "m" { source = "./gone" }', "there is no folder ./gone"),
    ],
)
def test_code_that_was_passed_over_is_refused(refusal, code, words):
    assert words in refusal(code)


def test_a_dangling_link_is_refused(write, refusal):
    (write({}) / "protected.tf").symlink_to("gone.tf")
    assert "protected.tf" in refusal(FREE)


def test_a_file_that_was_not_read_is_refused(refusal):
    assert "broken.tf:1" in refusal({"main.tf": FREE, "broken.tf": "resource {{"})


def test_the_settings_of_the_root_count_from_any_directory(script):
    files = {"root/main.tf": FREE + 'resource "a" "b" {}', "root/.destroylint.yaml": "keep: [a.b]"}
    assert script(files, "root").kept == {"a.b"}


def test_with_everything_kept_the_tool_is_not_run(script):
    commands = [line for line in script(FREE, "--keep=terraform_data.free").text.splitlines() if line[:1] not in "#"]
    assert commands == ["echo 'There is nothing to delete.'"]


def test_a_backslash_in_a_key_does_not_keep_its_siblings(script):
    written = script(r'resource "a" "b" { for_each = toset(["x", "corp\\user"]) }', '--keep=a.b["x"]')
    assert (written.kept, len(written.deleted)) == ({'a.b["x"]'}, 1)
