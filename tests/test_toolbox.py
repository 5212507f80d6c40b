"""The test tools keep their own promises: no network, no inherited credentials, no silent skip in CI."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import loopback
from toolbox import needs, run_tool


def test_a_tool_gets_its_own_network_with_a_working_loopback():
    script = """if True:
        import os, socket
        server = socket.create_server(("127.0.0.1", 0))
        socket.create_connection(server.getsockname())
        print(os.readlink("/proc/self/ns/net"))
    """
    namespace = run_tool([sys.executable, "-c", script], check=True).stdout.strip()
    assert (namespace == os.readlink(loopback.NAMESPACE)) == loopback.is_isolated()


def test_a_tool_inherits_no_credentials(monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "production")
    run = run_tool(["sh", "-c", 'echo "$AWS_PROFILE/$AWS_REGION/$(cat)"'], env={"AWS_REGION": "lab"}, input="typed")
    assert run.stdout == "/lab/typed\n"


def test_a_timeout_stops_the_children_too():
    with pytest.raises(subprocess.TimeoutExpired):
        run_tool(["sh", "-c", "sleep 600 & wait"], timeout=0.2)


@needs("terraform", "terraform-provider-null")
def test_providers_come_from_the_mirror(write):
    write({"main.tf": 'resource "null_resource" "a" {}'})
    assert "Installed hashicorp/null" in run_tool(["terraform", "init", "-no-color"], check=True).stdout


@pytest.mark.parametrize(("no_skip", "summary"), [("0", "2 skipped"), ("1", "2 errors")])
def test_skips_can_be_forbidden(write, no_skip, summary):
    tests = Path(__file__).parent
    directory = write(
        {
            "test_mark.py": 'from toolbox import needs\n@needs("no-such-program")\ndef test_it(): ...',
            "test_module.py": 'import pytest\npytest.importorskip("no_such_module")',
        }
    )
    shutil.copy(tests / "conftest.py", directory)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-ra", "--continue-on-collection-errors"],
        env={**os.environ, "PYTHONPATH": str(tests), "DESTROYLINT_NO_SKIP": no_skip},
        capture_output=True,
        text=True,
    )
    assert summary in run.stdout
    assert "needs no-such-program" in run.stdout
