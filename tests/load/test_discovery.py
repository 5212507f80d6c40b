import subprocess

import pytest

from destroylint.files.paths import absolute, display_path
from destroylint.load.discovery.roots import find_roots
from destroylint.load.reader import Reader

TREE = {
    "envs/a/main.tf": 'module "app" { source = "../../modules/app" }',
    "envs/a/vars/prod.tfvars": "",
    "envs/b/main.tf.json": '{"module": {"both": {"source": "../../both"}}}',
    "envs/b/.terraform/modules/x/main.tf": "",
    "envs/c/main.tf": '# source = "../../modules/unused"\nresource "x_y" "z" { source = "../../modules/unused" }',
    "modules/app/main.tf": 'module "inner" { source = "../inner" }',
    "modules/inner/main.tf": "",
    "modules/unused/main.tf": "",
    "both/main.tf": 'terraform {\n  backend "s3" {}\n}',
    "README.md": "",
}


def roots(*paths, deleted=()):
    found = find_roots([absolute(path) for path in paths], Reader(), deleted=[absolute(path) for path in deleted])
    return [display_path(root) for root in found.directories], [(p.severity, p.file) for p in found.problems]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["."], ["both", "envs/a", "envs/b", "envs/c", "modules/unused"]),
        (["modules"], ["modules/app", "modules/unused"]),
        (["envs/a", "modules/app"], ["envs/a", "modules/app"]),
        (["modules/inner/main.tf", "envs/a/main.tf"], ["envs/a"]),
        (["both/main.tf"], ["both", "envs/b"]),
        (["envs/a/vars/prod.tfvars"], ["envs/a"]),
    ],
)
def test_roots(write, paths, expected):
    write(TREE)
    assert roots(*paths) == (expected, [])


def test_a_deleted_file_stands_for_its_roots(write):
    write(TREE | {"envs/c/more.tf": 'module "gone" { source = "../../modules/gone" }'})
    assert roots(deleted=["modules/inner/old.tf", "modules/gone/main.tf", "envs/gone/main.tf"]) == (
        ["envs/a", "envs/c"],
        [],
    )


def test_a_linked_file_stands_for_those_that_link_to_it(write):
    top = write({"shared/common.tf": "", "a/main.tf": ""})
    (top / "a/common.tf").symlink_to("../shared/common.tf")
    (top / "a/loop").symlink_to("..")
    assert roots("shared/common.tf") == roots(".") == (["a", "shared"], [])


def test_modules_that_only_call_each_other_are_still_read(write):
    write({"a/main.tf": 'module "b" { source = "../b" }', "b/main.tf": 'module "a" { source = "../a" }'})
    assert roots(".") == (["a"], [])


def test_paths_without_terraform_are_errors(write):
    write({"docs/README.md": "", "a/main.tf": ""})
    assert roots("docs", "nowhere", "docs/README.md", "a") == (
        ["a"],
        [("error", "docs"), ("error", "nowhere"), ("error", "docs/README.md")],
    )


def test_what_git_ignores_is_skipped_unless_named(write):
    write({".gitignore": "build/\n", "a/main.tf": "", "build/x/main.tf": "", "build/x/y/main.tf": ""})
    subprocess.run(["git", "init", "-q"], check=True)
    assert roots(".") == (["a"], [])
    assert roots("build") == roots("build/x") == (["build/x", "build/x/y"], [])
