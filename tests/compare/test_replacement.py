import json
from pathlib import Path

import pytest

from destroylint.compare.replacement import forcing, is_known_type, may_force
from destroylint.compare.values import PENDING
from destroylint.files.yaml_file import FileError, parse_yaml
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.parse import parse_expression
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import SourceFile
from destroylint.hcl.values import Mark, Value, unknown
from destroylint.policy.catalogue import Catalogue
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings

ROWS = """
tables:
  replacement:
    rows:
      acme_plain: []
      acme_db:
        - {argument: name}
        - {argument: encrypted}
        - {argument: port, default: 5432}
        - {argument: zone, computed: true}
        - {argument: region, computed: true, maybe: unset}
        - {argument: charset, computed: true, maybe: any}
        - {argument: size, default: 10, in_place: [set, unset, grow, unknown]}
        - {argument: ranges, unordered: true, in_place: grow}
        - {argument: zones, unordered: true}
        - {argument: tier, default: low, pairs: [[high, low]], in_place: [set, unknown]}
        - {argument: locked, pairs: [[true, false]], in_place: set}
        - {argument: untested, maybe: any}
        - {argument: location, ignores: [case, spaces]}
        - {argument: network, ignores: path}
        - {argument: domain, ignores: final-dot}
        - {argument: document, ignores: json}
        - {argument: prefix, empty_counts: true}
        - {argument: script, maybe: any}
        - {argument: note, maybe: any}
        - {argument: key, block: true, in_place: set}
        - {argument: settings.disk.kind, default: ssd}
        - {argument: boot, block: true, computed: true}
        - {argument: boot.image}
        - {argument: index.name}
        - {argument: plan, pairs: [[a, b]], maybe: change}
        - {argument: volume, block: true, unordered: true}
        - {argument: volume.device}
        - {argument: volume.kind, default: ssd}
  replacement-cases:
    rows:
      acme_db:
        - {argument: charset, default: utf8, unless: copy_of, in_place: []}
        - {argument: index, when: length(new) < length(old)}
        - {argument: script, when: after.rebuild}
        - {argument: note, in_place: any}
      acme_faulty:
        - {argument: a, when: "nwe > old"}
        - {argument: b, when: referents(new)}
"""
NAMES = {
    "a": unknown(symbol="a"),
    "b": unknown(symbol="b"),
    "new_id": unknown(frozenset({Mark(PENDING)}), symbol="new"),
}
LIBRARY = Catalogue().library
LIBRARY.add(parse_yaml(Path("rows.yaml"), ROWS.encode()))


def value(text):
    return evaluate(parse_expression(SourceFile(Path("x"), f"{{ {text} }}".encode())), ConstantScope(), NAMES)


def told(found):
    return " ".join(each.argument + "?" * (not each.certain) for each in found)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('name = "x", other = 1', 'name = "x", other = 2', ""),
        ('name = "x"', 'name = "y"', "name"),
        ('name = "x"', "", "name"),
        ("name = a", "name = a", ""),
        ("name = a", "name = b", "name?"),
        ("name = a", "name = new_id", "name"),
        ('name = "${a}-x"', 'name = "${a}-y"', "name"),
        ("untested = 1, name = 1", "untested = 2, name = 2", "name untested?"),
        # Defaults
        ("", "port = 5432", ""),
        ('port = "5432"', "port = null", ""),
        ("", "port = 1", "port"),
        ("", "port = 0", "port"),
        ("", 'encrypted = false, name = "", zones = []', ""),
        ("", "encrypted = true", "encrypted"),
        ("", 'prefix = ""', "prefix"),
        # Computed
        ("", 'zone = "a"', "zone?"),
        ("", "zone = new_id", "zone"),
        ('zone = "a"', "", ""),
        ('zone = "a"', 'zone = ""', ""),
        ('zone = "a"', 'zone = "b"', "zone"),
        ('region = "a"', "", "region?"),
        ("", 'charset = "utf8"', ""),
        ("", 'charset = "latin1"', "charset"),
        ('charset = "latin1"', "", ""),
        ('copy_of = "x"', 'copy_of = "x", charset = "latin1"', "charset?"),
        # Directions
        ("size = 20", "size = 30", ""),
        ("size = 30", 'size = "20"', "size"),
        ("size = 30", "", "size"),
        ("", "size = 5", "size"),
        ("size = 30", "size = a", "size?"),
        ("size = 30", "size = new_id", ""),
        ('ranges = ["a"]', 'ranges = ["b", "a"]', ""),
        ('ranges = ["a", "b"]', 'ranges = ["b"]', "ranges"),
        ('ranges = ["a"]', 'ranges = ["b"]', "ranges"),
        ('zones = ["a", b]', 'zones = [b, "a", "a"]', ""),
        ('zones = ["a", b]', 'zones = [a, "a"]', "zones?"),
        ('tier = "high"', "", "tier"),
        ('tier = "high"', 'tier = "mid"', ""),
        ('tier = "high"', "tier = a", "tier?"),
        ('tier = "low"', "tier = a", ""),
        ('plan = "a"', 'plan = "b"', "plan"),
        ('plan = "a"', 'plan = "c"', "plan?"),
        ("", "locked = true", ""),
        ("locked = true", 'locked = "false"', "locked"),
        ("locked = true", "", "locked"),
        # Spellings
        ('location = "West Europe"', 'location = "westeurope"', ""),
        ('location = "West Europe"', 'location = "eastus"', "location"),
        ('network = "x"', 'network = "projects/p/networks/x"', ""),
        ('network = "projects/q/networks/x"', 'network = "projects/p/networks/x"', "network"),
        ('domain = "x.test."', 'domain = "x.test"', ""),
        ("document = jsonencode({ k = 1 })", 'document = "{ \\"k\\": 1 }"', ""),
        ('document = "{"', 'document = "["', "document"),
        # Written cases
        ("script = 1", "script = 2", ""),
        ("script = 1", "script = 2, rebuild = true", "script"),
        ("script = 1", "script = 2, rebuild = a", "script?"),
        ("script = 1", "script = 1, rebuild = true", ""),
        ("note = 1", "note = 2", ""),
        ("index = [{ name = 1 }]", "index = [{ name = 2 }]", ""),
        ("index = [{ name = 1 }]", "", "index"),
        # Blocks
        ("", "key = [{}]", ""),
        ("key = [{}]", "", "key"),
        ("key = [{ id = 1 }]", "key = { id = 2 }", ""),
        ("", "settings = [{ disk = [{ size = 1 }] }]", ""),
        ("settings = [{}]", 'settings = [{ disk = [{ kind = "hdd" }] }]', "settings.disk.kind"),
        ("settings = [{ disk = a }]", "settings = [{ disk = a, size = 1 }]", ""),
        ("settings = [{ disk = a }]", "settings = [{ disk = b }]", "settings.disk?"),
        ("settings = [a]", "settings = [b]", "settings?"),
        ("", "boot = [{ size = 1 }]", ""),
        ("", 'boot = [{ image = "x" }]', "boot.image?"),
        ('boot = [{ image = "x" }]', "", ""),
        ('boot = [{ image = "x" }]', 'boot = [{ image = "y" }]', "boot.image"),
        ("volume = [{ device = 1 }, { device = 2 }]", 'volume = [{ device = 2, kind = "ssd" }, { device = 1 }]', ""),
        ("volume = [{ device = 1 }]", "volume = [{ device = 2 }, { device = 1 }]", "volume"),
        (
            "volume = [{ device = 1 }, { device = 2 }]",
            "volume = [{ device = 2, kind = 1 }, { device = 1, kind = 1 }]",
            "volume.kind volume.kind",
        ),
    ],
)
def test_forcing(old, new, expected):
    assert told(forcing(LIBRARY, "acme_db", value(old), value(new))) == expected


@pytest.mark.parametrize(
    ("block_type", "old", "new", "expected"),
    [
        ("terraform_data", "input = 1", "input = 2", ""),
        ("terraform_data", "triggers_replace = 1", 'triggers_replace = "1"', "triggers_replace"),
        ("terraform_data", "", "triggers_replace = []", "triggers_replace"),
        ("null_resource", "triggers = { k = 1 }", 'triggers = { k = "1" }', ""),
        ("null_resource", "triggers = { k = 1 }", "triggers = { k = new_id }", "triggers"),
        ("random_pet", "", "length = 2", ""),
        ("aws_db_instance", 'engine = "MySQL", allocated_storage = 2', 'engine = "mysql", allocated_storage = 1', ""),
        ("aws_efs_file_system", "", "encrypted = true", "encrypted"),
        ("azurerm_storage_container", "storage_account_id = a", "storage_account_id = new_id", "storage_account_id"),
        ("google_bigquery_table", 'schema = "[]"', "schema = a", "schema?"),
        ("google_compute_disk", "size = 20", "size = 10", "size"),
        ("helm_release", 'version = "1.0.0"', 'version = "2.0.0", namespace = "default"', ""),
        ("random_pet", "keepers = { k = 1 }", "keepers = {}", "keepers"),
    ],
)
def test_built_in_rows(block_type, old, new, expected):
    assert told(forcing(LIBRARY, block_type, value(old), value(new))) == expected


@pytest.mark.parametrize(
    ("provider", "new", "expected"),
    [("a", "a", ""), ('"x"', '"x"', ""), ('"x"', '"y"', "region"), ("a", '"y"', "region?"), ("null", '"y"', "region?")],
)
def test_writing_out_what_the_provider_gave(provider, new, expected):
    given = value(f"region = {provider}").data
    assert told(forcing(LIBRARY, "acme_db", value(""), value(f"region = {new}"), inherited=given.get)) == expected


@pytest.fixture
def arguments(write):
    def of_first_resource(folder, text):
        stack = Project(Options(), Settings()).evaluate(Root(write({f"{folder}/main.tf": text}) / folder), []).stack
        return Value(stack.instances(stack.declarations("resource")[0])[0].arguments)

    return of_first_resource


def test_a_forcing_holds_the_values_as_they_were_written(arguments):
    text = """
        resource "acme_db" "a" {
          port = PORT
          settings {
            dynamic "disk" {
              for_each = ["KIND"]
              content { kind = disk.value }
            }
          }
        }"""
    before = arguments("old", text.replace("KIND", "ssd").replace("PORT", "null"))
    after = arguments("new", text.replace("KIND", "hdd").replace("PORT", "1"))
    found = forcing(LIBRARY, "acme_db", before, after)
    assert [(each.argument, each.old.data, each.new.data) for each in found] == [
        ("port", None, 1),
        ("settings.disk.kind", "ssd", "hdd"),
    ]
    assert found[0].new.origin.file.path.parent.name == "new"


@pytest.mark.parametrize(("argument", "reason"), [("a", "'nwe' is neither"), ("b", "sees only old, new")])
def test_a_faulty_case_names_its_line(argument, reason, arguments):
    after = arguments("new", f'resource "acme_faulty" "a" {{ {argument} = acme_db.b.id }}\nresource "acme_db" "b" {{}}')
    with pytest.raises(FileError, match=rf"rows.yaml:\d+: .*{reason}"):
        forcing(LIBRARY, "acme_faulty", value(""), after)


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("in_place: shrinks", "Did you mean 'shrink'"), ("ignores: blanks", "not one of"), ("pairs: [a, b]", "pairs")],
)
def test_a_wrong_cell_is_an_error(cell, reason):
    library = Catalogue().library
    text = f"tables: {{replacement: {{rows: {{acme_a: {{argument: a, {cell}}}}}}}}}"
    library.add(parse_yaml(Path("rows.yaml"), text.encode()))
    with pytest.raises(FileError, match=reason):
        library.tables["replacement"].validate()


def test_a_type_with_no_rows_can_be_known():
    known = [is_known_type(LIBRARY, each) for each in ("acme_plain", "null_resource", "acme_other", "null_other")]
    assert known == [True, True, False, False]


def test_may_force():
    forcing = ["name", "size", "untested", "script", "settings.disk.kind", "settings", "volume.other", "zones.x"]
    harmless = ["other", "note", "settings.other", "key.other"]
    assert [each for each in (*forcing, *harmless) if may_force(LIBRARY, "acme_db", each)] == forcing


def test_only_the_provider_that_is_asked_about_is_read():
    library = Catalogue().library
    assert told(forcing(library, "random_pet", value(""), value("length = 3"))) == "length"
    assert list(library.tables["replacement"]._providers) == ["random"]


@pytest.mark.parametrize(
    "path", [each for each in LIBRARY.tables["replacement"].files if each.suffix == ".json"], ids=lambda path: path.stem
)
def test_a_generated_file_is_json_with_one_type_a_line(path):
    document = json.loads(path.read_bytes())
    assert document["version"]
    assert list(LIBRARY.tables["replacement"].rows_in(path)) == list(document["rows"])


def test_what_holds_data_is_a_type_of_its_provider():
    """tests/providers/ has the schemas of five providers; this covers the rest."""
    table = LIBRARY.tables["holds-data"]
    paths = [path for path in table.files if path.stem not in ("aws", "azurerm", "google")]
    assert [name for path in paths for name in table.rows_in(path) if not is_known_type(LIBRARY, name)] == []
