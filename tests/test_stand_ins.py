"""The built-in stand-ins. tools/compare_stand_ins.py holds them against the real sources, which takes a download."""

import itertools

import pytest
import yaml

from destroylint.files.paths import STAND_IN_MANIFEST, builtin_policies
from destroylint.findings.severity import own_severity
from destroylint.hcl.references import references
from destroylint.load.sources import parse_source
from destroylint.load.stand_ins import StandIns
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.errors import UsageError
from destroylint.settings.file import Settings
from destroylint.stack.config import keyword
from destroylint.stack.versions import parse_constraint
from toolbox import needs, run_tool

FOLDER = builtin_policies() / "modules"
STAND_INS = StandIns([FOLDER])
MANIFESTS = {
    path.parent.name: yaml.safe_load(path.read_bytes()) for path in sorted(FOLDER.glob(f"*/{STAND_IN_MANIFEST}"))
}
each_stand_in = pytest.mark.parametrize("name", MANIFESTS)


def sources(name):
    listed = MANIFESTS[name]["source"]
    return listed if isinstance(listed, list) else [listed]


def git_url(name, source, version):
    folder = parse_source(source).folder
    return f"git::https://{MANIFESTS[name]['repository']}.git{f'//{folder}' if folder else ''}?ref=v{version}"


def releases(name):
    source = parse_source(sources(name)[0])
    return {entry["range"]: STAND_INS.find(source, entry["range"]) for entry in MANIFESTS[name]["versions"]}


def references_in(body, iterators=frozenset()):
    for name, attribute in body.attributes.items():
        if name not in ("ignore_changes", "provider"):
            yield from references(attribute.expression, iterators)
    for block in body.blocks:
        yield from references_in(block.body, iterators | set(block.labels))


def undefined_names(config):
    blocks = [*config.resources.values(), *config.calls.values(), *config.outputs.values()]
    used = [reference for block in blocks for reference in references_in(block.body)]
    used += [reference for attribute in config.locals.values() for reference in references(attribute.expression)]
    tables = {"var": config.variables, "local": config.locals, "module": config.calls}
    defined = {*config.resources, *(f"{root}.{name}" for root, table in tables.items() for name in table)}
    names = {
        ".".join((root, *steps[: 2 if root == "data" else 1]))
        for root, steps, _ in used
        if root not in ("each", "count")
    }
    for name, call in config.calls.items():
        release = STAND_INS.find(parse_source(keyword(call.body, "source")), keyword(call.body, "version"))
        inputs = {*STAND_INS.load(release).config.variables, "source", "version", "count", "for_each"}
        names |= {f"module.{name} has no input {key}" for key in call.body.attributes.keys() - inputs}
    return names - defined


@pytest.fixture(scope="module")
def project():
    return Project(Options(), Settings())


@each_stand_in
def test_every_range_loads_and_defines_what_it_uses(name):
    for constraint, release in releases(name).items():
        config, problems = STAND_INS.load(release)
        assert (problems, undefined_names(config)) == ([], set()), constraint


@each_stand_in
def test_an_override_changes_something_that_exists(name):
    for constraint, release in releases(name).items():
        base = release._replace(files=tuple(file for file in release.files if not file.stem.endswith("_override")))
        without, whole = STAND_INS.load(base).config, STAND_INS.load(release).config
        for table in ("variables", "locals", "resources", "outputs"):
            assert getattr(without, table).keys() == getattr(whole, table).keys(), constraint


@each_stand_in
def test_ranges_run_from_the_newest_with_no_gap_or_overlap(name):
    intervals = [span for entry in MANIFESTS[name]["versions"] for span in parse_constraint(entry["range"]).intervals]
    for newer, older in itertools.pairwise(intervals):
        assert older[1] == newer[0]


@each_stand_in
def test_every_source_reaches_each_range_by_registry_address_and_by_git_url(name):
    for source, (constraint, release) in itertools.product(sources(name), releases(name).items()):
        oldest = ".".join(map(str, parse_constraint(constraint).intervals[0][0]))
        by_git = parse_source(git_url(name, source, oldest))
        assert STAND_INS.find(parse_source(source), oldest) == STAND_INS.find(by_git, by_git.tag) == release


def test_every_file_is_used():
    used = {file for name in MANIFESTS for release in releases(name).values() for file in release.files}
    assert used == set(FOLDER.rglob("*.tf"))


@needs("terraform")
def test_the_files_are_formatted():
    result = run_tool(["terraform", "fmt", "-check", "-recursive", FOLDER])
    assert (result.returncode, result.stdout) == (0, "")


# What is known of each module, on both sides of the version where it changes. `;` ends a line of HCL.

AROUND = {
    "": "",
    "namespace": """
        provider "kubernetes" { host = module.m.cluster_endpoint }
        resource "kubernetes_namespace" "app" {; metadata { name = "app" }; }""",
    "gke namespace": """
        provider "kubernetes" { host = "https://${module.m.endpoint}" }
        resource "kubernetes_namespace" "app" {; metadata { name = "app" }; }""",
}
PROTECTED = "protect_from_scale_in = true"
WORKERS = "workers_group_defaults = { protect_from_scale_in = true }"
NODES = "self_managed_node_groups = { a = { %s } }"
CREATOR = "enable_cluster_creator_admin_permissions = true"
PRIVATE = (
    "cluster_endpoint_public_access = false; cluster_endpoint_private_access = true;"
    'cluster_create_endpoint_private_access_sg_rule = true; cluster_endpoint_private_access_cidrs = ["10.0.0.0/8"]'
)
FLOW_LOG = "enable_flow_log = true; create_flow_log_cloudwatch_log_group = true"
LOGS = 'identifier = "db"; name = "db"; enabled_cloudwatch_logs_exports = ["error"]'
LOCKED = 'object_lock_configuration = { rule = { default_retention = { mode = "COMPLIANCE" } } }'
NGINX = "enable_aws_load_balancer_controller = true; enable_ingress_nginx = true"
KEPT_VOLUME = "block_device_mappings = { root = { ebs = { delete_on_termination = false } } }"
GUARDED = "deletion_protection = true"
POSTGRES = 'name = "db"; database_version = "15"'
PEERED = (
    "private_service_access_config = "
    '{ enable_private_services_connection = true, address_name = "a", prefix_length = 16 }'
)

# rule: [(stand-in, inputs, what is around the call, {version: severity, or None for no finding})]
FINDINGS = {
    "aws-asg-scale-in-protection": [
        ("eks", WORKERS, "", {"1.7.0": "warning", "4.0.2": "warning", "5.0.0": None}),
        ("eks", f"{WORKERS}; worker_groups_launch_template = [{{}}]", "", {"17.24.0": "warning"}),
        (
            "eks",
            f"worker_groups = [{{ {PROTECTED}, asg_force_delete = true }}]",
            "",
            {"2.1.0": "warning", "2.2.0": None},
        ),
        ("eks", NODES % PROTECTED, "", {"18.0.0": "warning", "19.0.0": "note", "21.0.0": "note"}),
        ("eks", NODES % f"{PROTECTED}, force_delete = true", "", {"18.0.0": None}),
        ("eks", f"{NODES % ''}; self_managed_node_group_defaults = {{ {PROTECTED} }}", "", {"18.0.0": "warning"}),
        ("autoscaling", PROTECTED, "", {"3.7.0": "error", "5.2.0": "warning", "6.0.0": "note"}),
    ],
    "aws-asg-terminate-suspended": [
        ("eks", NODES % 'suspended_processes = ["Terminate"]', "", {"21.0.0": "error"}),
        ("autoscaling", 'suspended_processes = ["Terminate"]', "", {"3.0.0": "error", "9.0.0": "error"}),
    ],
    "aws-not-deleted-on-termination": [
        ("eks", f"eks_managed_node_groups = {{ a = {{ {KEPT_VOLUME} }} }}", "", {"20.0.0": "note"}),
        ("autoscaling", "network_interfaces = [{ delete_on_termination = false }]", "", {"9.0.0": "note"}),
    ],
    "k8s-aws-auth-destroyed-early": [
        ("eks", "", "namespace", {"17.24.0": "note", "18.0.0": None, "19.0.0": None}),
        (
            "eks",
            "manage_aws_auth_configmap = true",
            "namespace",
            {"18.19.0": None, "18.20.0": "note", "20.0.0": None},
        ),
        ("eks", CREATOR, "namespace", {"20.0.0": "warning", "20.8.4": "warning", "20.8.5": None}),
    ],
    "k8s-api-access-destroyed-early": [("eks", PRIVATE, "namespace", {"17.24.0": "note"})],
    "k8s-nodes-destroyed-before-workloads": [
        ("gke", "remove_default_node_pool = true", "gke namespace", {"43.0.0": None, "44.0.0": "warning"}),
    ],
    "k8s-controller-destroyed-before-consumer": [
        ("eks-blueprints-addons", NGINX, "", {"1.4.0": None, "1.5.0": "warning", "1.24.0": "warning"}),
    ],
    "aws-skip-destroy-leaves-resource": [
        ("vpc", f"{FLOW_LOG}; flow_log_cloudwatch_log_group_skip_destroy = true", "", {"5.2.0": "note"}),
        ("vpc", FLOW_LOG, "", {"5.2.0": None}),
    ],
    "aws-deletion-protection": [
        ("eks", GUARDED, "", {"20.37.2": None, "21.1.0": "note"}),
        ("rds", GUARDED, "", {"1.22.0": "note", "7.0.0": "note"}),
        ("rds-aurora", GUARDED, "", {"1.5.0": "note", "10.0.0": "note"}),
        ("alb", f"enable_{GUARDED}", "", {"3.0.0": "note", "9.0.0": "note"}),
    ],
    "aws-deletion-protection-by-default": [
        ("alb", "", "", {"8.7.0": None, "9.0.0": "warning"}),
        ("alb", "create = false", "", {"9.0.0": None}),
    ],
    "aws-db-final-snapshot-unnamed": [
        ("rds", "skip_final_snapshot = false", "", {"2.28.0": "error", "2.29.0": None}),
        ("rds-aurora", "", "", {"7.7.1": None, "8.0.0": "error"}),
    ],
    "aws-log-group-unmanaged": [
        ("rds", LOGS, "", {"7.0.0": "note"}),
        ("rds", f"{LOGS}; create_cloudwatch_log_group = true", "", {"7.0.0": None}),
        ("rds-aurora", LOGS, "", {"10.0.0": "note"}),
        ("eks", 'name = "a"; create_cloudwatch_log_group = false', "", {"21.0.0": "note"}),
        ("eks", 'name = "a"', "", {"21.0.0": None}),
    ],
    "aws-s3-bucket-may-hold-objects": [
        ("s3-bucket", "", "", {"1.0.0": "note", "5.0.0": "note"}),
        ("s3-bucket", "is_directory_bucket = true", "", {"5.0.0": "note"}),
        ("s3-bucket", "force_destroy = true", "", {"5.0.0": None}),
        ("s3-bucket", "create_bucket = false", "", {"5.0.0": None}),
    ],
    "aws-compliance-retention-lock": [
        ("s3-bucket", LOCKED, "", {"3.0.1": "note", "3.1.0": None}),
        ("s3-bucket", f"{LOCKED}; object_lock_enabled = true", "", {"3.1.0": "note"}),
    ],
    "aws-ecr-repository-not-emptied": [
        ("ecr", "", "", {"1.3.2": "note", "1.4.0": "warning"}),
        ("ecr", "repository_force_delete = true", "", {"1.3.2": "note", "1.4.0": None}),
        ("ecr", 'repository_force_delete = true; repository_type = "public"', "", {"3.0.0": "note"}),
    ],
    "gcp-deletion-protection-default": [
        ("gke", "", "", {"28.0.0": None, "29.0.0": "warning"}),
        ("gke-safer", "", "", {"28.0.0": None, "29.0.0": "warning"}),
        ("gke-autopilot", "", "", {"28.0.0": None, "29.0.0": "warning"}),
        ("gke-standard-cluster", "", "", {"38.0.0": None}),
        ("gke-autopilot-cluster", "", "", {"38.0.0": None}),
    ],
    "gcp-sql-user-owns-objects": [
        ("gcp-sql-postgresql", POSTGRES, "", {"22.0.0": "warning", "28.0.0": "warning"}),
        ("gcp-sql-postgresql", f'{POSTGRES}; user_deletion_policy = "ABANDON"', "", {"28.0.0": None}),
        ("gcp-sql-mysql", 'name = "db"; database_version = "MYSQL_8_0"', "", {"28.0.0": None}),
    ],
}

CNI = "cluster_addons = { vpc-cni = {} }; addons = { vpc-cni = {} }"
CHART = 'helm_releases = { a = { chart = "a" } }'

# (stand-in, inputs, resource type, argument, {version: its value in each instance})
ARGUMENTS = [
    ("eks", CNI, "aws_eks_addon", "preserve", {"18.0.0": [None], "19.0.0": [None], "20.0.0": [True], "21.0.0": [True]}),
    ("eks", "", "aws_kms_key", "key_id", {"18.31.2": [], "19.0.0": [None]}),
    ("eks-aws-auth", "", "kubernetes_config_map_v1_data", "id", {"20.0.0": [None]}),
    ("vpc", 'private_subnets = ["10.0.1.0/24"]', "aws_nat_gateway", "id", {"6.0.0": []}),
    ("rds", "", "aws_db_instance", "skip_final_snapshot", {"2.28.0": [True], "2.29.0": [False]}),
    ("rds", "", "aws_db_instance", "delete_automated_backups", {"2.16.0": [True]}),
    ("eks-blueprints-addons", CHART, "helm_release", "wait", {"1.2.0": [None], "1.2.1": [False]}),
    ("eks-blueprints-addons", NGINX, "helm_release", "wait", {"0.2.0": [False, False]}),
    ("eks-blueprints-addons", f"{NGINX}; create_kubernetes_resources = false", "helm_release", "wait", {"1.24.0": []}),
    ("eks-blueprints-addons", "eks_addons = { vpc-cni = {} }", "aws_eks_addon", "preserve", {"1.24.0": [True]}),
    ("eks-blueprints-addon", "", "helm_release", "wait", {"1.1.1": [False]}),
    ("acm", "", "aws_acm_certificate", "validation_method", {"4.0.0": ["DNS"], "5.0.0": [None], "6.0.0": [None]}),
    ("kms", "create_replica = true", "aws_kms_key", "id", {"1.5.0": [], "4.0.0": []}),
    ("kms", 'aliases = ["a"]', "aws_kms_alias", "name", {"1.5.0": ["alias/a"], "4.0.0": ["alias/a"]}),
    ("iam-role", 'name = "a"', "aws_iam_role", "name_prefix", {"6.0.0": ["a-"]}),
    ("cloudposse-kms-key", 'stage = "dev"; name = "a"', "aws_kms_alias", "name", {"0.12.0": ["alias/dev-a"]}),
    ("cloudposse-kms-key", "context = { enabled = false }", "aws_kms_key", "id", {"0.12.0": []}),
    ("cloudposse-helm-release", 'chart = "c"', "helm_release", "name", {"0.9.1": ["c"]}),
    ("cloudposse-eks-iam-role", 'service_account_name = "a"', "aws_iam_role", "name", {"2.1.0": ["a@all"]}),
    ("gcp-project-factory", "", "google_project", "deletion_policy", {"16.0.0": [None], "17.0.0": ["PREVENT"]}),
    ("gcp-project-factory", "", "google_project_service", "disable_on_destroy", {"15.0.0": [True], "18.1.0": [True]}),
    ("gcp-simple-bucket", "", "google_storage_bucket", "force_destroy", {"8.0.0": [False], "12.0.0": [False]}),
    ("gcp-sql-mysql", "", "google_sql_database_instance", "deletion_protection", {"22.0.0": [True], "28.0.0": [True]}),
    ("gcp-network", PEERED, "google_compute_global_address", "name", {"18.0.0": [], "18.1.0": ["a"]}),
    ("azure-aks", 'prefix = "a"', "azurerm_log_analytics_workspace", "name", {"10.0.0": ["a-workspace"]}),
    ("azure-network", "use_for_each = true", "azurerm_subnet", "name", {"5.0.0": ["subnet1"]}),
]

# (inputs, the id that the real label gives)
LABELS = [
    ('namespace = "Eg"; stage = "prod"; name = "My.App"; attributes = ["a", "A", ""]', "eg-prod-myapp-a"),
    ('name = "b"; context = { stage = "dev", name = "a", delimiter = "_", attributes = ["x"] }', "dev_b_x"),
    ('tenant = "t"; name = "a"; label_order = ["name", "tenant"]; label_value_case = "upper"', "A-T"),
    ('name = "abcdefghijklmnopqrstuvwxyz"; id_length_limit = 10', "abcd-c3fcd"),
    ('name = "a"; enabled = false', ""),
]

GRANT = "aws_iam_role_policy_attachment"
POD_IDENTITY = "aws_eks_pod_identity_association"
PEERING = "google_service_networking_connection"
ROLE = "google_project_iam_member"

# (stand-in, versions, output, a type that it leads to, types that it does not lead to)
OUTPUTS = [
    ("eks", ["18.0.0", "21.0.0"], "cluster_endpoint", "aws_eks_cluster", ["aws_eks_node_group"]),
    ("eks", ["18.0.0", "21.0.0"], "oidc_provider_arn", "aws_eks_cluster", ["aws_eks_node_group"]),
    ("eks", ["18.0.0", "21.0.0"], "eks_managed_node_groups", "aws_eks_node_group", []),
    ("eks", ["19.0.0", "21.0.0"], "cluster_addons", "aws_eks_node_group", []),
    ("eks-karpenter", ["20.0.0", "21.0.0"], "iam_role_arn", "aws_iam_role", [GRANT, POD_IDENTITY]),
    ("iam-role-for-service-accounts-eks", ["5.0.0"], "iam_role_arn", "aws_iam_role", [GRANT]),
    ("iam-role-for-service-accounts", ["6.0.0"], "arn", "aws_iam_role", [GRANT]),
    ("eks-blueprints-addon", ["1.1.1"], "name", "aws_iam_role", [GRANT]),
    ("vpc", ["1.0.0", "6.6.0"], "private_subnets", "aws_subnet", ["aws_route", "aws_nat_gateway"]),
    ("vpc", ["1.0.0", "6.6.0"], "vpc_id", "aws_vpc", ["aws_route", "aws_internet_gateway"]),
    ("iam-role", ["6.0.0"], "arn", "aws_iam_role", [GRANT]),
    ("cloudposse-eks-iam-role", ["2.1.0"], "service_account_role_arn", "aws_iam_role", [GRANT]),
    ("kms", ["1.5.0", "4.0.0"], "key_arn", "aws_kms_key", ["aws_kms_alias"]),
    ("acm", ["4.0.0", "6.0.0"], "acm_certificate_arn", "aws_route53_record", []),
    ("gcp-kms", ["3.0.0", "4.1.0"], "keys", "google_kms_crypto_key_iam_binding", []),
    ("gcp-project-factory", ["15.0.0", "18.1.0"], "project_id", "google_project_service", ["google_service_account"]),
    ("gcp-project-factory", ["18.1.0"], "project_name", "google_project", ["google_project_service"]),
    ("gcp-network", ["9.0.0", "18.1.0"], "network_name", "google_compute_network", ["google_compute_subnetwork"]),
    ("gcp-sql-private-service-access", ["22.0.0"], "peering_completed", PEERING, []),
    ("gcp-sql-private-service-access", ["22.0.0"], "address", "google_compute_global_address", [PEERING]),
    ("gke-workload-identity", ["30.0.0"], "k8s_service_account_name", "kubernetes_service_account", [ROLE]),
    ("azure-aks", ["10.0.0", "11.0.0"], "host", "azurerm_kubernetes_cluster", ["azurerm_kubernetes_cluster_node_pool"]),
]


@pytest.fixture
def judge(project, tmp_path):
    """Judges a root that calls a stand-in as `module.m`, by registry address or by git URL."""
    folders = (tmp_path / str(number) for number in itertools.count())

    def run(name, version, inputs="", around="", git=False):
        source = sources(name)[0]
        head = f'source = "{git_url(name, source, version)}"' if git else f'source = "{source}"; version = "{version}"'
        (root := next(folders)).mkdir()
        (root / "main.tf").write_text(f'module "m" {{; {head}; {inputs}; }}; {around};'.replace(";", "\n"))
        evaluated = project.evaluate(Root(root), project.catalogue.select())
        assert evaluated.problems == []
        return evaluated

    with deep_recursion():
        yield run


def test_a_constraint_on_a_provider_reaches_the_stack(judge):
    assert judge("eks", "20.37.2").stack.provider_versions["hashicorp/aws"] == ">= 5.95, < 6.0.0"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("files: [main.tf], providers: {aws: newest}", "not a version constraint"),
        ("files: []", "at least one file"),
    ],
)
def test_a_bad_range_is_reported_with_its_line(entry, message, write):
    folder = write({STAND_IN_MANIFEST: f"source: a/b/c\nversions:\n  - {{range: '>= 1', {entry}}}"})
    with pytest.raises(UsageError, match=f"{STAND_IN_MANIFEST}:3: .*{message}"):
        StandIns([folder]).find(parse_source("a/b/c"), "")


@pytest.mark.parametrize("git", [False, True], ids=["registry", "git"])
@pytest.mark.parametrize("rule", FINDINGS)
def test_a_hazard_shows_in_the_versions_that_have_it(rule, git, judge):
    for name, inputs, around, expected in FINDINGS[rule]:
        found = {}
        for version in expected:
            matches = judge(name, version, inputs, AROUND[around], git).matches
            found[version] = next((own_severity(each) for each in matches if each.policy.id == rule), None)
        assert found == expected, (name, inputs)


@pytest.mark.parametrize(("name", "inputs", "resource_type", "argument", "expected"), ARGUMENTS)
def test_a_default_changes_with_the_version(name, inputs, resource_type, argument, expected, judge):
    for version, values in expected.items():
        stack = judge(name, version, inputs).stack
        blocks = [block for block in stack.declarations("resource") if block.type == resource_type]
        found = [each.arguments.get(argument) for block in blocks for each in stack.instances(block)]
        assert [value and value.data for value in found] == values, version


@pytest.mark.parametrize(("name", "versions", "output", "reached", "not_reached"), OUTPUTS)
def test_an_output_orders_its_user_before_only_part_of_the_module(name, versions, output, reached, not_reached, judge):
    for version in versions:
        stack = judge(name, version, around=f'resource "terraform_data" "user" {{ input = module.m.{output} }}').stack
        blocks = list(stack.declarations("resource"))
        user = next(block for block in blocks if block.address == "terraform_data.user")
        outlive = {block.type for block in blocks if stack.destroyed_before(user, block)}
        assert outlive & {reached, *not_reached} == {reached}, version
        assert set(not_reached) <= {block.type for block in blocks}


@pytest.mark.parametrize(("inputs", "expected"), LABELS)
def test_a_label_gives_its_id(inputs, expected, judge):
    stack = judge("cloudposse-label", "0.25.0", inputs, 'resource "terraform_data" "a" { input = module.m.id }').stack
    [block] = stack.declarations("resource")
    assert [each.arguments["input"].data for each in stack.instances(block)] == [expected]


@pytest.mark.parametrize(("inputs", "stays"), [("", True), ("prevent_destroy = false", False)])
def test_teardown_keeps_a_key_that_its_module_protects(inputs, stays, write, cli):
    head = f'source = "{sources("gcp-kms")[0]}"; version = "4.1.0"; keys = ["a"]'
    write({"main.tf": f'module "m" {{; {head}; {inputs}; }}; resource "terraform_data" "a" {{}}'.replace(";", "\n")})
    outcome = cli("teardown")
    kept = outcome.out.partition("kept() {")[2].partition("\n}")[0]
    assert (outcome.code, "'module.m'" in kept) == (0, stays)


@each_stand_in
def test_a_stand_in_ends(name):
    assert all(STAND_INS.find(parse_source(source), "99.0.0") is None for source in sources(name))


def test_the_report_says_that_a_version_is_past_its_stand_in(write, cli):
    write({"main.tf": 'module "alb" {\n source = "terraform-aws-modules/alb/aws"\n version = "99.0.0"\n}'})
    outcome = cli("check", "--format", "json")
    assert (outcome.code, outcome.json["findings"]) == (0, [])
    assert "no stand-in for version 99.0.0" in outcome.json["problems"][0]["message"]
