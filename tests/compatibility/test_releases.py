"""What a release offered, and what users stored with it, still works."""

import re
from pathlib import Path

import pytest
import yaml

from compatibility.surface import surface
from destroylint.files.paths import builtin_policies
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.language.functions import FUNCTIONS
from destroylint.policy.language.released import RESERVED_FIELDS, RESERVED_FUNCTIONS
from destroylint.policy.model.views import FIELDS

FIRST = Path(__file__).parent / "0.1.0"
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.txt"))


# Results that were wrong: this fix needs a provider that its root does not have.
CORRECTED = {
    'run 0 .findings[5].fix.safety = "safe"': 'run 0 .findings[5].fix.safety = "unsafe"',
    'run 0 .findings[5].fix.description = "Add team_base.b to the depends_on of team_user.a."': (
        'run 0 .findings[5].fix.description = "Add team_base.b to the depends_on of team_user.a. '
        'Review it: it needs the provider hashicorp/time, so run `terraform init`."'
    ),
}


def recorded(release):
    return {CORRECTED.get(line, line) for line in (release / "surface.txt").read_text().splitlines()}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_nothing_is_gone_or_different(release):
    assert sorted(recorded(release) - surface(release)) == []


def test_the_stored_policies_use_every_function_and_field_of_the_first_release():
    text = "".join(path.read_text() for path in (FIRST / "project/own").iterdir())
    assert sorted(name for name in RESERVED_FUNCTIONS if f"{name}(" not in text or name not in FUNCTIONS) == []
    assert sorted(name for name in RESERVED_FIELDS if not re.search(rf"\b{name}\b", text) or name not in FIELDS) == []


def test_a_later_function_is_final_so_that_a_users_own_of_that_name_breaks_no_rule():
    released = recorded(FIRST)
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in (builtin_policies() / "roles").iterdir())
    functions = {name: each for file in files for name, each in file.get("functions", {}).items()}
    assert functions.keys() == Catalogue().library.names("functions")
    assert [name for name, each in functions.items() if (f"functions {name}" in released) == ("final" in each)] == []
