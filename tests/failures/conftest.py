import pytest

# A made-up provider, so that these tests do not depend on the built-in rules.
POLICIES = {
    "policies/full.yaml": """
        id: acme-box-full
        kind: blocker
        severity: note
        deleted: error
        summary: A box that holds anything cannot be deleted
        match: {table: acme-boxes}
        unless: args.force
        cause: args.force
        message: "{{ resource }} is not emptied."
        errors: box is not empty
        recovery: Empty the box.
        remedy: Set force.
    """,
    "policies/boxes.yaml": """
        tables:
          acme-boxes:
            columns: {errors: {kind: patterns}, recovery: {kind: text}}
            rows:
              acme_box: {}
              acme_crate: {errors: 'crate has \\d+ items', recovery: Unpack the crate.}
    """,
    "policies/held.yaml": """
        id: acme-worker-holds-net
        kind: blocker
        severity: note
        summary: A worker holds its net
        match: {type: acme_worker}
        with: {net: {type: acme_net, where: "refers_to(resource.args.net, @)"}}
        errors: [net is in use, 'acme_net\\.\\S+: Still destroying']
        recovery: Stop the worker.
        remedy: Drain it.
    """,
    "policies/replaced.yaml": """
        id: acme-net-replaced-in-use
        kind: blocker
        severity: note
        summary: A net is replaced under its user
        match: {type: acme_net, where: "action != 'delete'"}
        errors: net is in use
        recovery: Move the user.
    """,
    ".destroylint.yaml": "policies: [policies]",
}


@pytest.fixture
def explain(write, cli):
    """`explain(hcl, log)` gives the failures as JSON has them. With flags, it gives the whole outcome."""

    def run(code, log, *words):
        files = code if isinstance(code, dict) else {"main.tf": code}
        write({**POLICIES, **files, "run.log": log})
        if words:
            return cli("explain", "--log", "run.log", *words)
        outcome = cli("explain", "--log", "run.log", "--format", "json")
        assert (outcome.code, outcome.err) == (0, "")
        return outcome.json["failures"]

    return run
