"""What policies name must exist in the real providers, or be listed in other-versions.yaml."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
import yaml

from destroylint.files.paths import builtin_policies
from destroylint.policy.catalogue import Catalogue
from providers.policy_names import Names, many
from providers.schemas import PROVIDERS, needs_providers

TYPE_NAME = re.compile(rf"({'|'.join(PROVIDERS)})_[a-z0-9_*]*[a-z0-9*]")
OTHER_VERSIONS = yaml.safe_load((Path(__file__).parent / "other-versions.yaml").read_text())


def has_path(block, path):
    if not path:
        return True
    if path[0] in block.get("block_types", {}):
        return has_path(block["block_types"][path[0]]["block"], path[1:])
    attribute = block.get("attributes", {}).get(path[0])
    if attribute is None:
        return False
    return (
        has_path(attribute["nested_type"], path[1:])
        if "nested_type" in attribute
        else _in_type(attribute["type"], path[1:])
    )


def _in_type(type_, path):
    if not path or type_ == "dynamic" or type_[0] == "map":
        return True
    if type_[0] == "object":
        return path[0] in type_[1] and _in_type(type_[1][path[0]], path[1:])
    return type_[0] in ("list", "set") and _in_type(type_[1], path)


def unknown_names(documents, schemas):
    names = Names(documents)
    blocks = schemas["data"] | schemas["resource"]

    def matching(kind, pattern):
        table = blocks if (kind, pattern) == ("resource", "*") else schemas.get(kind, {})
        return [table[pattern]] if pattern in table else [b for name, b in table.items() if fnmatchcase(name, pattern)]

    missing = {name for kind, name in names.types if TYPE_NAME.fullmatch(name) and not matching(kind, name)}
    for text in filter(TYPE_NAME.fullmatch, names.texts):
        if not matching("resource", text) + matching("data", text) and not any(
            has_path(b, [text]) for b in blocks.values()
        ):
            missing.add(text)
    for (*_, kind, path), types in names.arguments.items():
        if kind in schemas and all(name == "*" or name.partition("_")[0] in PROVIDERS for name in types):
            candidates = [block for name in types for block in matching(kind, name)]
            if candidates and not any(has_path(block, path) for block in candidates):
                missing.add(f"{'provider.' if kind == 'provider' else ''}{min(types)}: {'.'.join(path)}")
    return missing


def rows_as_policies():
    """One for each written row, which reads what the row names."""
    for table in Catalogue().library.tables.values():
        for path in (path for path in table.files if path.suffix == ".yaml"):
            for name, row in ((name, row) for name, rows in table.rows_in(path).items() for row in rows):
                cells = [(table.columns[column].kind, each) for column, cell in row.items() for each in many(cell)]
                yield {
                    "id": name,
                    "match": {"type": name},
                    "when": [f"args.{cell}" for kind, cell in cells if kind.startswith("argument")],
                    "with": {cell: {"type": cell} for kind, cell in cells if kind == "type"},
                }


@needs_providers
def test_policies_name_only_what_exists(schemas):
    documents = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in builtin_policies().glob("*/*.yaml")]
    listed = {name for names in OTHER_VERSIONS.values() for name in names}
    assert sorted(unknown_names([*documents, *rows_as_policies()], schemas)) == sorted(listed)


BUCKET = {"attributes": {"force_destroy": {"type": "bool"}}, "block_types": {"logging": {"block": {"attributes": {}}}}}
SMALL = {"resource": {"aws_bucket": BUCKET}, "data": {}, "provider": {"aws": {"attributes": {}}}}


@pytest.mark.parametrize(
    ("keys", "missing"),
    [
        ({"when": "args.force_destroy && args.logging"}, set()),
        ({"with": {"other": {"type": "aws_bucket_x"}}}, {"aws_bucket_x"}),
        ({"when": {"exists": {"type": "aws_bucket", "where": "resource.args.force"}}}, {"aws_bucket: force"}),
        ({"cause": "args.logging[?target]"}, {"aws_bucket: logging.target"}),
        ({"let": {"flag": "'gone'"}, "when": "get(args, flag)"}, {"aws_bucket: gone"}),
        ({"fix": {"edits": [{"in": "provider", "set": {"feature": 1}}]}}, {"provider.aws: feature"}),
        ({"when": "referents(args.force_destroy)[?type == 'aws_bukcet']"}, {"aws_bukcet"}),
    ],
)
def test_the_check_finds_a_wrong_name(keys, missing):
    assert unknown_names([{"id": "probe", "match": {"type": "aws_bucket"}, **keys}], SMALL) == missing
