"""Each shortcut that saves time gives the same result as the long way."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from destroylint.policy import selectors
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.templates import Template

PREVIEW = Path(__file__).parents[2] / "examples" / "preview"
HCL = """
resource "x_a" "a" {
  size   = 3.0
  on     = true
  zones  = ["a", "b"]
  tags   = { team = " web " }
  secret = sensitive("s")
  braces = "{{ resource }}"
  id     = x_b.b.id
}
resource "x_b" "b" {}
"""
PLAIN = [
    *(f"{{{{ resource.args.{name} }}}}" for name in ("size", "on", "zones", "tags", "secret", "braces", "id", "unset")),
    "{{ resource.args.tags.team }}",
    "{{ resource }} {a} {{ other.address }}}\n\n{{ order_before(resource, other) }}.",
]
NOT_PLAIN = [
    "{{ resource.name.upper() }}",
    "{{ resource.args.zones.nothing }}",
    "{{ resource.facts.nothing }}",
    "{% raw %}{{ resource }}{% endraw %}",
    "{## {{ resource }} ##}a",
    "{{ resource }}\r\nb",
    "{{ none }}",
]


@pytest.mark.parametrize("template", PLAIN + NOT_PLAIN)
def test_a_plain_template_is_rendered_as_jinja_would(judge, monkeypatch, template):
    keys = {"match": {"type": "x_a"}, "with_": {"other": {"type": "x_b"}}, "message": template}
    with monkeypatch.context() as patch:
        if template in PLAIN:
            patch.delattr(Template, "_with_jinja")
        quick = judge(HCL, **keys)
    monkeypatch.setattr(Template, "_plainly", lambda *_: None)
    assert quick == judge(HCL, **keys)
    assert quick.json["findings"] or "failed" in quick.json["problems"][0]["message"]


def test_the_match_that_is_cut_from_a_built_in_file_is_the_whole_match():
    for name, policy in Catalogue().policies.items():
        cut, whole = policy.match_entry, policy.fields.get("match")
        assert (cut and (cut.line, cut.data())) == (whole and (whole.line, whole.data())), name
        assert policy.fields["id"].text() == name


def test_a_small_run_leaves_the_slow_libraries_alone():
    code = "import sys, destroylint; assert destroylint.check(sys.argv[1]).findings; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, PREVIEW], capture_output=True, text=True, check=True).stdout
    assert not {"hcl2", "lark", "re2", "multiprocessing"} & set(loaded.split())


@pytest.mark.parametrize("relation", ["destroyed_before", "destroyed_after"])
@pytest.mark.parametrize("blocks", [["resource", "unread"], ["resource", "module"]])
@pytest.mark.parametrize("seed", range(3))
def test_the_order_index_finds_what_trying_each_pair_finds(judge, monkeypatch, relation, blocks, seed):
    choose = random.Random(seed)
    targets = [*(f"x_a.r{n}" for n in range(16)), "local.link", "module.far.id"]
    hcl = 'locals {\n  link = x_a.r3\n}\nmodule "far" {\n  source = "a/b/c"\n  input = x_a.r5\n}\n'
    for number in range(16):
        uses = ", ".join(choose.sample(targets, choose.choice([0, 1, 1, 2])))
        hcl += f'resource "x_a" "r{number}" {{\n  count = {1 + number % 2}\n  uses = [{uses}]\n}}\n'
    keys = {
        "collect": {"found": {"block": blocks, relation: "resource"}},
        "let": {"size": "length(found)"},
        "message": "{{ size }}: {{ found | join(' ') }}",
    }
    results = []
    for threshold in (0, 1_000):
        monkeypatch.setattr(selectors, "_CANDIDATES_WORTH_AN_ORDER_INDEX", threshold)
        results.append(judge(hcl, **keys).json["findings"])
    assert results[0] == results[1]
    assert any("x_a.r" in each["message"] for each in results[0])
