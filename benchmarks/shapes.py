"""Generated inputs. Each function fills a directory, and returns the command line for it."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

_BLOCKS_IN_A_FILE = 500
_PLAN_BYTES_OF_A_RESOURCE = 1_520
_PROTECTED = "lifecycle {\n  prevent_destroy = true\n}"
_CONTROLLER = 'resource "helm_release" "controller" {\nchart = "aws-load-balancer-controller"\n}\n'


def chain(directory: Path, resources: int) -> list[str]:
    """Each depends on the one before, and the last is protected, so it holds them all."""
    links = (_queue(n, f"depends_on = [aws_sqs_queue.r{n - 1}]") for n in range(1, resources - 1))
    last = _queue(resources, f"depends_on = [aws_sqs_queue.r{resources - 2}]\n{_PROTECTED}")
    return _write(directory, [_queue(0, ""), *links, last])


def fan(directory: Path, resources: int) -> list[str]:
    """All refer to one key, and every tenth is protected."""
    key = "kms_master_key_id = aws_kms_key.shared.id\n"
    queues = (_queue(n, key + ("" if n % 10 else _PROTECTED)) for n in range(resources - 1))
    return _write(directory, ['resource "aws_kms_key" "shared" {}\n', *queues])


def consumers(directory: Path, resources: int) -> list[str]:
    """Ingresses of one controller. Every second lacks its edge, and gets a finding with a fix."""
    return _write(directory, [_CONTROLLER, *(_ingress(n, ordered=n % 2 == 0) for n in range(resources - 1))])


def roots(directory: Path, count: int) -> list[str]:
    """Each has 22 resources, 10 of them in a shared module, and a finding with a fix."""
    _write(directory / "shared", (_queue(n, "") for n in range(10)))
    call = 'module "shared" {\nsource = "../shared"\n}\n'
    own = [call, _CONTROLLER, _ingress(0, ordered=False), *(_queue(n, "") for n in range(10))]
    for number in range(count):
        _write(directory / f"root{number}", own)
    return ["check", "."]


def clusters(directory: Path, count: int) -> list[str]:
    """In one root. Each has nodes, a provider, and a release that is not ordered before the nodes."""
    return _write(directory, (_CLUSTER.replace("NUMBER", str(n)) for n in range(count)))


def renames(directory: Path, resources: int) -> list[str]:
    """Every queue has a new label since the base, and no moved block."""
    _write(directory, (_queue(n, "") for n in range(resources)))
    _commit(directory)
    _write(directory, (_queue(n, "").replace('"r', '"new', 1) for n in range(resources)))
    return ["check", ".", "--base", "HEAD"]


def changed_roots(directory: Path, count: int) -> list[str]:
    """As `roots`, and the shared module has lost a queue since the base."""
    roots(directory, count)
    _commit(directory)
    _write(directory / "shared", (_queue(n, "") for n in range(9)))
    return ["check", ".", "--base", "HEAD"]


def teardown(directory: Path, count: int) -> list[str]:
    """One script for a folder of roots."""
    for number in range(count):
        _write(directory / f"root{number}", [_queue(number, "")])
    return ["teardown", "."]


def plan(directory: Path, megabytes: int) -> list[str]:
    """A destroy plan with its code: a block for each resource, and a finding for every second."""
    pairs = range(megabytes * 10**6 // _PLAN_BYTES_OF_A_RESOURCE // 2)
    _write(directory, (_BUCKET_CODE.replace("NUMBER", str(n)) for n in pairs))
    changes, states, blocks = zip(*map(_plan_entries, _BUCKET_RESOURCES), strict=True)
    sections = (
        ('{"format_version":"1.2","terraform_version":"1.9.0","planned_values":{},"resource_changes":[', changes),
        ('],"prior_state":{"values":{"root_module":{"resources":[', states),
        (']}}},"configuration":{"root_module":{"resources":[', blocks),
    )
    # Piece by piece, because a child process inherits the peak memory of this one.
    with (directory / "plan.json").open("w") as file:
        for opening, entries in sections:
            text = json.dumps(entries, separators=(",", ":"))[1:-1]
            file.writelines(("," if n else opening) + text.replace("NUMBER", str(n)) for n in pairs)
        file.write("]}}}")
    return ["check", "--plan", "plan.json", "."]


def _commit(directory: Path) -> None:
    git = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qnm", "base"]):
        subprocess.run([*git, *words], cwd=directory, check=True)


def _queue(number: int, more: str) -> str:
    return f'resource "aws_sqs_queue" "r{number}" {{\nname = "queue-{number}"\n{more}\n}}\n'


def _ingress(number: int, ordered: bool) -> str:
    edge = "depends_on = [helm_release.controller]\n" if ordered else ""
    body = f'metadata {{\nname = "web-{number}"\n}}\nspec {{\ningress_class_name = "alb"\n}}\n{edge}'
    return f'resource "kubernetes_ingress_v1" "r{number}" {{\n{body}}}\n'


def _write(directory: Path, blocks: Iterable[str]) -> list[str]:
    directory.mkdir(parents=True, exist_ok=True)
    pending: Iterator[str] = iter(blocks)
    for number, text in enumerate(iter(lambda: "".join(islice(pending, _BLOCKS_IN_A_FILE)), "")):
        (directory / f"part{number}.tf").write_text(text)
    return ["check", "."]


_CLUSTER = """
resource "aws_eks_cluster" "cNUMBER" {}
resource "aws_eks_node_group" "cNUMBER" {
  cluster_name = aws_eks_cluster.cNUMBER.name
}
provider "helm" {
  alias      = "cNUMBER"
  kubernetes = { host = aws_eks_cluster.cNUMBER.endpoint }
}
resource "helm_release" "cNUMBER" {
  provider = helm.cNUMBER
  chart    = "ingress-nginx"
}
"""
_BUCKET_CODE = """
resource "aws_s3_bucket" "rNUMBER" {
  bucket = "logs-NUMBER"
}
resource "aws_s3_bucket_versioning" "rNUMBER" {
  bucket = aws_s3_bucket.rNUMBER.id
  versioning_configuration { status = "Enabled" }
}
"""
_COMMON = {"id": "logs-NUMBER", "bucket": "logs-NUMBER", "region": "us-east-1"}
_BUCKET_RESOURCES: tuple[dict[str, Any], ...] = (
    {
        "type": "aws_s3_bucket",
        "expressions": {"bucket": {"constant_value": "logs-NUMBER"}},
        "depends_on": [],
        "values": {
            **_COMMON,
            **{name: [] for name in ("cors_rule", "lifecycle_rule", "logging", "object_lock_configuration", "website")},
            **dict.fromkeys(("acl", "timeouts", "website_domain", "website_endpoint")),
            **dict.fromkeys(("acceleration_status", "bucket_prefix", "policy", "request_payer"), ""),
            "arn": "arn:aws:s3:::logs-NUMBER",
            "bucket_domain_name": "logs-NUMBER.s3.amazonaws.com",
            "bucket_regional_domain_name": "logs-NUMBER.s3.us-east-1.amazonaws.com",
            "force_destroy": False,
            "grant": [{"id": "0" * 64, "permissions": ["FULL_CONTROL"], "type": "CanonicalUser", "uri": ""}],
            "object_lock_enabled": False,
            "tags": {"team": "platform"},
            "versioning": [{"enabled": True, "mfa_delete": False}],
        },
    },
    {
        "type": "aws_s3_bucket_versioning",
        "expressions": {
            "bucket": {"references": ["aws_s3_bucket.rNUMBER.id", "aws_s3_bucket.rNUMBER"]},
            "versioning_configuration": [{"status": {"constant_value": "Enabled"}}],
        },
        "depends_on": ["aws_s3_bucket.rNUMBER"],
        "values": {**_COMMON, "mfa": None, "versioning_configuration": [{"mfa_delete": "", "status": "Enabled"}]},
    },
)


def _plan_entries(resource: dict[str, Any]) -> tuple[dict[str, Any], ...]:
    """As a change, in the state, and in the configuration."""
    names = {"address": f"{resource['type']}.rNUMBER", "mode": "managed", "type": resource["type"], "name": "rNUMBER"}
    provider = {"provider_name": "registry.terraform.io/hashicorp/aws"}
    change = {"actions": ["delete"], "before": resource["values"], "after": None, "before_sensitive": {}}
    return (
        {**names, **provider, "change": change},
        {**names, **provider, "values": resource["values"], "depends_on": resource["depends_on"]},
        {**names, "provider_config_key": "aws", "expressions": resource["expressions"]},
    )
