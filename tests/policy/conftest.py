import pytest
import yaml


@pytest.fixture
def probe(write, cli):
    """Runs one policy, given by the keys that matter, on a main.tf."""

    def run(hcl, *flags, files=None, **keys):
        policy = {"id": "probe", "kind": "blocker", "severity": "warning", "summary": "Probe", "match": {"type": "x_*"}}
        policy |= {key.rstrip("_"): value for key, value in keys.items()}
        write({"main.tf": hcl, "own/probe.yaml": yaml.safe_dump(policy, sort_keys=False), **(files or {})})
        return cli("check", ".", "--policies", "own", "--select", "probe", "--format", "json", *flags)

    return run
