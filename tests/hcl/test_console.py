"""The results in expressions.txt, which test_functions.py holds the evaluator to, are those of the real Terraform."""

import base64
import json

from evaluation import FILES, caught, recorded_results, result_text
from toolbox import needs_version, run_tool


def console_results(expressions, directory):
    for name, text in FILES.items():
        (directory / name).write_text(text, "utf-8")
    rows = "".join(f"{caught(expression)},\n" for expression in expressions)
    (directory / "main.tf").write_text(f"locals {{\nresults = [\n{rows}]\n}}\n", "utf-8")
    question = "base64encode(jsonencode(local.results))\n"
    answer = run_tool(["terraform", "console", "-no-color"], cwd=directory, input=question, check=True)
    return [result_text(outcome) for outcome in json.loads(base64.b64decode(json.loads(answer.stdout)))]


@needs_version("terraform", "1.15.5")
def test_terraform_console_gives_the_recorded_results(tmp_path):
    recorded = recorded_results()
    expressions = [expression for expression, _ in recorded]
    assert len(expressions) > 400
    assert list(zip(expressions, console_results(expressions, tmp_path), strict=True)) == recorded
