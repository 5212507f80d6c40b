from pathlib import Path

import pytest

from destroylint.kept.root import what_stays
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.settings.file import find_settings


@pytest.fixture
def staying(write):
    def evaluate(code, keep, **files):
        write({"main.tf": code, ".destroylint.yaml": f"keep: [{keep}]", **files})
        project = Project(Options(), find_settings(Path.cwd()))
        return what_stays(project.evaluate(project.single_root(Path.cwd()), []), project.catalogue)

    return evaluate


def addresses(staying):
    return {each.address for each in staying.instances()}


def test_nothing_stays(staying):
    assert not staying('resource "a" "b" {}', "")


def test_a_missing_edge_counts_whichever_policies_ran(staying):
    code = """
        resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
        resource "kubernetes_ingress_v1" "web" {
          spec { ingress_class_name = "alb" }
        }
        resource "a" "free" {}
    """
    found = staying(code, "kubernetes_ingress_v1.web")
    assert addresses(found) == {"helm_release.controller", "kubernetes_ingress_v1.web"}


def test_a_block_whose_kept_instance_other_variables_make(staying):
    found = staying('resource "a" "b" { for_each = toset(["dev"]) }', """'a.b["prod"]'""")
    assert addresses(found) == set()
    assert "keep" in found.block_reason(found.stack.declarations("resource")[0])


@pytest.mark.parametrize(
    ("keep", "moves", "expected"),
    [
        ("a.old", [("a.old", "a.mid"), ("a.mid", "a.new")], {'a.new["x"]', 'a.new["y"]'}),
        ('a.old["x"]', [("a.old", "a.new")], {'a.new["x"]'}),
        ("a.new[0]", [("a.new[0]", 'a.new["y"]'), ("a.new[1]", 'a.new["x"]')], {'a.new["y"]'}),
        ("a.o*", [("a.old", "module.m.a.inner")], {"module.m.a.inner"}),
        ("module.old.a.inner", [("module.old", "module.m")], {"module.m.a.inner"}),
        ("module.old", [("module.old.a.b", 'a.new["x"]')], {'a.new["x"]'}),
        ("module.m.a.was", [], {"module.m.a.inner"}),
    ],
)
def test_keep_follows_moved(staying, keep, moves, expected):
    moved = "moved {{\n  from = {}\n  to = {}\n}}\n".format
    code = 'resource "a" "new" { for_each = toset(["x", "y"]) }\nmodule "m" { source = "./m" }\n'
    inner = 'resource "a" "inner" {}\nresource "a" "free" {}\n' + moved("a.was", "a.inner")
    found = staying(code + "".join(moved(*each) for each in moves), f"'{keep}'", **{"m/main.tf": inner})
    assert addresses(found) == expected
