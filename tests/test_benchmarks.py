import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


@pytest.mark.parametrize(
    ("shape", "size", "findings"),
    [
        ("chain", 30, 1),
        ("fan", 31, 3),
        ("consumers", 11, 5),
        ("roots", 3, 3),
        ("clusters", 3, 3),
        ("renames", 4, 4),
        ("changed_roots", 3, 6),
    ],
)
def test_a_generated_input_is_read_and_has_its_findings(write, cli, monkeypatch, shape, size, findings):
    monkeypatch.syspath_prepend(BENCHMARKS)
    import shapes

    report = cli(*getattr(shapes, shape)(write({}), size), "--format", "json").json
    assert (len(report["findings"]), report["problems"]) == (findings, [])


def test_the_generated_plan_has_its_size_and_fits_its_code(write, cli, monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    import shapes

    report = cli(*shapes.plan(write({}), 1), "--format", "json").json
    assert Path("plan.json").stat().st_size == pytest.approx(10**6, rel=0.02)
    assert report["findings"]
    assert report["problems"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs wait4")
def test_the_comparison_prints_a_row_and_names_a_missing_peer(write):
    top = write({"stack/main.tf": 'resource "terraform_data" "a" {}\n'})
    words = [sys.executable, BENCHMARKS / "peers.py", "stack", "--runs", "1"]
    done = subprocess.run(words, env={"PATH": str(top)}, capture_output=True, text=True, check=True)
    work, tool, *_, code, ratio = done.stdout.splitlines()[2].strip("| ").split(" | ")
    assert (work, tool, code, ratio) == ("stack", "destroylint", "0", "1.00")
    assert "tflint is not on PATH" in done.stderr
