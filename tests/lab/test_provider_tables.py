"""The generated tables are what the tool makes of the providers in .ci/tools.txt, and real plans agree with them."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from destroylint.policy.catalogue import Catalogue
from toolbox import run_tool

PROJECT = Path(__file__).parents[2]
TYPES = {
    "null": ["null_resource"],
    "kubernetes": ["kubernetes_secret_v1", "kubernetes_persistent_volume_claim_v1"],
    "google": ["google_compute_disk", "google_compute_address", "google_dataproc_batch"],
    "azurerm": ["azurerm_servicebus_namespace"],
}


@pytest.mark.parametrize("provider", TYPES)
def test_probing_again_gives_the_same_rows(provider, mirror):
    from provider_tables.generate import TABLE, probed
    from provider_tables.offline import offline
    from provider_tables.plugin import Plugin

    path = TABLE / f"{provider}.json"
    rows = Catalogue().library.tables["replacement"].rows_in(path)
    with offline() as stub, closing(Plugin(provider, mirror, stub)) as plugin:
        assert json.loads(path.read_bytes())["version"] == plugin.version, "renew the table"
        assert {name: probed(plugin, name)["rows"] for name in TYPES[provider]} == {n: rows[n] for n in TYPES[provider]}


def test_a_small_draw_agrees(mirror):
    command = [sys.executable, "-m", "tools.provider_tables", "measure", "kubernetes", "--mirror", mirror]
    printed = run_tool(command, cwd=PROJECT, check=True).stdout
    counts = {line[6:]: int(line[:5]) for line in printed.splitlines() if line[:5].strip().isdigit()}
    assert counts["replaced, certain"] > 0 < counts["in place, silent"]
    assert counts["replaced, missed"] == counts["in place, falsely certain"] == 0
