import gc
import json
import os
import shutil
import textwrap
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from repository import commit

settings.register_profile("repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("repeatable")


def _forbid_skip(report):
    """With DESTROYLINT_NO_SKIP=1 a missing tool cannot pass for a green run."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("DESTROYLINT_NO_SKIP") == "1":
        _file, _line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{reason} (DESTROYLINT_NO_SKIP=1 makes that a failure)"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


@pytest.fixture(autouse=True, scope="module")
def _small_heap():
    """Each run of the linter ends in a collection, which would search all that earlier test files have cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Lay files out in a temporary directory and change into it. Text is dedented; bytes are written as they are."""

    def write_files(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        monkeypatch.chdir(tmp_path)
        return tmp_path

    return write_files


@dataclass(frozen=True)
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run destroylint in this process: `cli("check", ".")`."""

    def run(*args):
        from destroylint.cli.main import main

        capsys.readouterr()
        try:
            code = main([os.fspath(argument) for argument in args])
        except SystemExit as stop:  # How argparse ends --help and a usage error.
            code = stop.code or 0
        return Outcome(code, *capsys.readouterr())

    return run


@pytest.fixture
def edit(write, tmp_path):
    """Commits the files `before`, and leaves exactly those of `after` in the working tree. Text stands for main.tf."""

    def lay_out(before, after):
        before, after = (each if isinstance(each, dict) else {"main.tf": each} for each in (before, after))
        write(before)
        commit()
        for path in tmp_path.iterdir():
            if path.name != ".git":
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        return write(after)

    return lay_out
