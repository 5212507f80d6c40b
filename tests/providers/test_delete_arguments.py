"""An argument whose name says that it governs a delete needs a row, or a reason in without-a-row.yaml."""

import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import yaml

from destroylint.policy.catalogue import Catalogue
from providers.policy_names import many
from providers.schemas import needs_providers

GOVERNS = re.compile(
    r"""destroy|delet(e|ion)_(protect|policy|window|delay)|termination_protection|api_termination|mutation_protection
    |_on_(delete|deletion|termination)$|_(before|during)_deletion$|^(force|hard|auto|mfa)_delete$|^force_(de|stop)
    |^delete_(?!(after|at|marker|retention|step)_)\w+s$|^delete_rule$|^(skip_)?final_(snapshot|backup)$|^purge_protection
    |^retain_(stack|physical)|^skip_(deletion|resource_in_use|grace)|^(cascade|preserve|locked|is_locked|complete_lock)$
    |reclaim_policy$|^recovery_window|^prevent_deletion|_hold(_status)?$|^object_lock_mode$
    |^(protect_from_scale_in|changeable_for_days|terminate_instances|immutability|lock_mode|lock_level|soft_delete_enabled)$
    |^(when_deleted|delete_commercial|disable_dependent_services|disable_webhooks)$|^prevent_\w+_destruction|^deletion_of_""",
    re.VERBOSE,
)
TABLES = ("guards", "forgetting", "containers", "fillers", "owners", "discards", "retention-locks", "refusals")
CATALOGUE = Catalogue()
REASONS = yaml.safe_load((Path(__file__).parent / "without-a-row.yaml").read_text())


def settable(block, above=()):
    for name, attribute in block.get("attributes", {}).items():
        if attribute.get("optional") or attribute.get("required"):
            yield (*above, name)
            yield from settable(attribute.get("nested_type", {}), (*above, name))
    for name, nested in block.get("block_types", {}).items():
        yield from settable(nested["block"], (*above, name))


def governing(schemas):
    """As `TYPE: ARGUMENT`, or `PROVIDER: ARGUMENT`."""
    governs = cache(GOVERNS.search)
    blocks = schemas["provider"] | schemas["resource"]
    return {f"{name}: {'.'.join(path)}" for name in blocks for path in settable(blocks[name]) if governs(path[-1])}


def with_a_row():
    for table in (CATALOGUE.library.tables[name] for name in TABLES):
        for name, rows in (each for path in table.files for each in table.rows_in(path).items()):
            for row in rows:
                cells = (cell for column in ("argument", "when", "unless") for cell in many(row.get(column)))
                yield from (f"{name}: {cell}" for cell in cells)
                yield from (f"{name.partition('_')[0]}: features.{cell}" for cell in many(row.get("feature")))


def unexplained(arguments, patterns):
    return sorted(each for each in arguments if not any(fnmatchcase(each, pattern) for pattern in patterns))


def unused(patterns, arguments):
    return [pattern for pattern in patterns if not any(fnmatchcase(each, pattern) for each in arguments)]


@needs_providers
def test_each_has_a_row_or_a_reason(schemas):
    without_a_row = unexplained(governing(schemas), set(with_a_row()))
    reasoned = [pattern for patterns in REASONS.values() for pattern in patterns]
    assert unexplained(without_a_row, reasoned) == []
    assert unused(reasoned, without_a_row) == []


@needs_providers
def test_the_features_in_rows_exist(schemas):
    features = {each for each in with_a_row() if ": features." in each}
    blocks = schemas["provider"]
    assert features
    assert features <= {f"{name}: {'.'.join(path)}" for name in blocks for path in settable(blocks[name])}


def test_a_reason_that_names_a_rule_names_one_of_ours():
    named = {reason.removeprefix("rule ") for reason in REASONS if reason.startswith("rule ")}
    assert named
    assert named <= CATALOGUE.policies.keys()


def test_the_check_finds_a_new_argument_and_a_stale_reason():
    flag = {"type": "bool", "optional": True}
    block = {
        "attributes": {"force_destroy": flag, "name": flag, "deletion_protection": {"type": "bool", "computed": True}},
        "block_types": {"disk": {"block": {"attributes": {"auto_delete": flag}}}},
    }
    found = governing({"provider": {}, "resource": {"aws_new": block, "aws_s3_bucket": block}})
    assert unexplained(found, {*with_a_row(), "aws_s3_*: disk.*"}) == [
        "aws_new: disk.auto_delete",
        "aws_new: force_destroy",
    ]
    assert unused(["aws_new: *", "aws_gone: *"], found) == ["aws_gone: *"]
