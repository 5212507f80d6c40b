"""Our graph against the real `terraform graph`. DESTROYLINT_GRAPH_SEEDS=200 runs more configurations."""

import os

import pytest

from graph.generator import generate
from graph.oracle import destroylint_holds, terraform_holds
from toolbox import needs

SEEDS = range(int(os.environ.get("DESTROYLINT_GRAPH_SEEDS", "25")))


@needs("terraform", "terraform-provider-kubernetes")
@pytest.mark.parametrize("seed", SEEDS)
def test_the_graph_is_terraforms(seed, write, cli):
    directory = write(generate(seed))
    ours = destroylint_holds(cli, directory)  # First, so that it sees nothing that `init` leaves.
    theirs = terraform_holds(directory)
    assert any(theirs.values()), "a graph without edges proves nothing"
    assert ours == theirs, f"the configuration is in {directory}"
