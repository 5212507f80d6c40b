"""Real applies and destroys. Run them with `make lab`, which puts pytest in a loopback-only network namespace."""

import importlib.util
import shutil
from pathlib import Path

import pytest

import loopback
from lab import servers
from lab.driver import Driver


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects by mark.
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.lab)


def _require(module, *programs):
    if not (loopback.is_isolated() and importlib.util.find_spec(module) and all(map(shutil.which, programs))):
        pytest.skip(f"needs {', '.join([module, *programs])} in one network namespace: run `make lab`")


@pytest.fixture(scope="session")
def aws(tmp_path_factory):
    """One moto for all tests, so give things names of their own."""
    _require("moto")
    with servers.moto(tmp_path_factory.mktemp("moto")) as server:
        yield server


@pytest.fixture(scope="session")
def kubernetes(tmp_path_factory):
    """One API server for all tests. It has no controllers: nothing runs a pod or finishes deleting a namespace."""
    _require("cryptography", "etcd", "kube-apiserver", "kubectl")
    with servers.kubernetes_api(tmp_path_factory.mktemp("kubernetes")) as server:
        yield server


@pytest.fixture
def deploy(write):
    """`deploy(files, aws, tool="tofu")` applies a root module against those servers and returns its Driver."""

    def deploy_files(files, *targets, tool="terraform"):
        env = {name: value for server in targets for name, value in server.env.items()}
        driver = Driver(write(files), tool, env)
        driver.init()
        driver.apply()
        return driver

    return deploy_files


@pytest.fixture
def mirror():
    """The folder of the providers' binaries, for tools/provider_tables."""
    _require("grpc", "terraform")
    return Path(shutil.which("terraform")).absolute().parent.parent / "plugins"
