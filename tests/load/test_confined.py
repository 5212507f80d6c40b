import json
import os

import pytest

from hazards import SCALE_IN, check, found, group


def probe(value):
    return f'resource "terraform_data" "probe" {{ input = {value} }}\n'


def as_json(value):
    return json.dumps({"resource": {"terraform_data": {"probe": {"input": value}}}})


def test_overrides_merge_last_by_file_name(load):
    files = {"z.tf": probe(1), "a_override.tf": probe(2), "override.tf.json": as_json(3)}
    loaded = load(files)
    assert (loaded.value, loaded.problems) == (3, [])


def test_an_override_replaces_nested_blocks_and_merges_lifecycle(load):
    main = """
        resource "x_y" "z" {
          rule { a = 1 }
          dynamic "rule" {
            for_each = [1]
            content { a = 2 }
          }
          lifecycle { prevent_destroy = true }
        }
    """
    override = 'resource "x_y" "z" {\n rule { a = 3 }\n lifecycle { create_before_destroy = true }\n}\n'
    loaded = load({"main.tf": main, "override.tf": override, "probe.tf": probe("x_y.z.rule[*].a")})
    assert loaded.value == [3]
    (lifecycle,) = [b for b in loaded.stack.root.config.resources["x_y.z"].body.blocks if b.type == "lifecycle"]
    assert list(lifecycle.body.attributes) == ["prevent_destroy", "create_before_destroy"]


@pytest.mark.parametrize(
    ("files", "value", "problems"),
    [
        ({"a.tf": probe(1), "a.tofu": probe(2)}, 2, 0),
        ({"a.tf.json": as_json(1), "a.tofu.json": as_json(2)}, 2, 0),
        ({"a.tf": probe(1), "a.tofu.json": as_json(2)}, 1, 1),
        ({"a.tf": probe(1), ".b.tf": probe(2), "sub/c.tf": probe(3), "empty.tf": ""}, 1, 0),
    ],
)
def test_which_files_are_loaded(load, files, value, problems):
    loaded = load(files)
    assert (loaded.value, len(loaded.problems)) == (value, problems)


def test_a_bad_file_is_an_error_and_the_rest_is_read(load):
    loaded = load({"a.tf": 'locals {\n  x = "open\n}\n', "b.tf": probe("[1, try(local.x, 2)]")})
    assert loaded.value == [1, "?"]
    assert [problem[:3] for problem in loaded.problems] == [("error", "a.tf", 2)]


def test_wrong_labels_are_an_error(load):
    assert load({"a.tf": '\nresource "only_type" {}'}).problems == [
        ("error", "a.tf", 2, "a resource block needs two labels, its type and its name")
    ]


def test_links_and_pipes(load, tmp_path):
    (tmp_path / "dangling.tf").symlink_to("nowhere")
    (tmp_path / "linked.tf").symlink_to("shared/real.tf")
    os.mkfifo(tmp_path / "pipe.tf")
    loaded = load({"shared/real.tf": probe(1)})
    assert loaded.value == 1
    assert [problem[:2] for problem in loaded.problems] == [("warning", "dangling.tf"), ("error", "pipe.tf")]


def test_json_blocks_dynamic_and_meta_arguments(load):
    rule = {"outer": {"dynamic": {"inner": {"for_each": [1, 2], "iterator": "n", "content": {"a": "${n.value}"}}}}}
    document = {"resource": {"x_y": {"z": {"count": 1, **rule}}}}
    assert load({"a.tf.json": json.dumps(document), "b.tf": probe("x_y.z[0].outer[0].inner[*].a")}).value == [1, 2]


def test_lock_file_beats_constraints(load):
    requirements = """
        terraform {
          required_providers {
            aws    = "~> 3.0"
            kubectl = { source = "Alekc/kubectl", version = ">= 2" }
          }
        }
        provider "aws" { version = ">= 3.5" }
    """
    lock = 'provider "registry.opentofu.org/alekc/kubectl" {\n  version = "2.1.3"\n}\n'
    loaded = load({"main.tf": requirements, ".terraform.lock.hcl": lock})
    assert loaded.stack.provider_versions == {"hashicorp/aws": "~> 3.0, >= 3.5", "alekc/kubectl": "2.1.3"}


@pytest.mark.parametrize(("pattern", "count"), [("**.txt", 1), ("**/*.txt", 2)])
def test_a_double_star_crosses_folders_only_as_a_whole_name(write, cli, pattern, count):
    protect = f'length(fileset(path.module, "{pattern}")) == {count}'
    write({"main.tf": group().replace("true", protect), "a.txt": "", "deep/b.txt": ""})
    assert found(check(cli), "rule") == [SCALE_IN]
