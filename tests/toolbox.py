"""Real programs for the tests (Terraform, OpenTofu, providers, servers), kept off the network. See `make tools`."""

import atexit
import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import loopback

PROVIDER = "terraform-provider-"
# A developer's own credentials, clusters, proxies and Terraform settings must not reach a test.
PRIVATE_PREFIXES = ("TF_", "TG_", "TERRAGRUNT_", "AWS_", "ARM_", "AZURE_", "GOOGLE_", "KUBE", "HELM_")


def needs(*tools):
    """A mark that skips unless every program, or mirrored provider ("terraform-provider-aws"), is installed."""
    missing = [tool for tool in tools if not _is_installed(tool)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}: run `make tools`")


def needs_version(tool, least):
    """A mark that skips unless the program is at least this version."""
    if not _is_installed(tool):
        return needs(tool)
    said = subprocess.run([tool, "--version"], env=tool_environment(), capture_output=True, text=True).stdout
    found = re.search(r"\d+\.\d+\.\d+", said)
    version = found[0] if found else "0"
    is_older = [*map(int, version.split("."))] < [*map(int, least.split("."))]
    return pytest.mark.skipif(is_older, reason=f"needs {tool} {least} or newer, not {version}: run `make tools`")


def run_tool(argv, cwd=None, input=None, env=None, check=False, timeout=300):
    """Run a program in a loopback-only network namespace. `env` adds to the environment; all streams are text."""
    if problem := _namespace_problem():
        pytest.skip(f"needs a network namespace: {problem}")
    argv = [os.fspath(word) for word in argv]
    with subprocess.Popen(
        loopback.isolated(argv),
        cwd=cwd,
        env=tool_environment(env),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
    ) as process:
        try:
            out, err = process.communicate(input, timeout)
        except BaseException:
            # The whole group: a provider or hook left running would hold the pipes open.
            os.killpg(process.pid, signal.SIGKILL)
            raise
    if check and process.returncode:
        error = subprocess.CalledProcessError(process.returncode, argv, out, err)
        error.add_note(out + err)
        raise error
    return subprocess.CompletedProcess(argv, process.returncode, out, err)


def tool_environment(extra=None):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(PRIVATE_PREFIXES) and not name.lower().endswith("_proxy")
    }
    return {
        **inherited,
        "CHECKPOINT_DISABLE": "1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "TF_CLI_CONFIG_FILE": str(_cli_config()),
        **(extra or {}),
    }


def _is_installed(tool):
    if not tool.startswith(PROVIDER):
        return shutil.which(tool) is not None
    mirror = _mirror()
    return mirror is not None and any(mirror.glob(f"*/*/{tool.removeprefix(PROVIDER)}"))


def _mirror():
    """Providers are installed under `plugins`, beside the `bin` that holds Terraform."""
    program = shutil.which("terraform") or shutil.which("tofu")
    mirror = Path(program).absolute().parent.parent / "plugins" if program else None
    return mirror if mirror and mirror.is_dir() else None


@functools.cache
def _cli_config():
    directory = tempfile.mkdtemp(prefix="destroylint-tools-")
    atexit.register(shutil.rmtree, directory)
    mirror = json.dumps(str(_mirror() or directory), ensure_ascii=False)
    config = Path(directory, "mirror.tfrc")
    config.write_text(f"provider_installation {{\n  filesystem_mirror {{\n    path = {mirror}\n  }}\n}}\n", "utf-8")
    return config


@functools.cache
def _namespace_problem():
    if sys.platform != "linux" or not shutil.which("unshare"):
        return "that takes Linux and `unshare`"
    probe = subprocess.run(loopback.isolated(["true"]), capture_output=True, text=True)
    return (probe.stderr.strip() or "`unshare` failed") if probe.returncode else None
