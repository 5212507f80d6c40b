"""A test of a policy about states, whose files are a folder of roots."""

from __future__ import annotations

from dataclasses import replace

from destroylint.load.roots import find_roots
from destroylint.load.stacks import Loader
from destroylint.results import Finding, Problem
from destroylint.scan.linter import Linter
from destroylint.scan.options import Target
from destroylint.scan.outcome import outcome_of
from destroylint.scan.states.judging import graph_of, judge_states
from destroylint.scan.states.summarising import summarise


def check_example(linter: Linter, folder: Target) -> tuple[list[Finding], list[Problem]]:
    """What `folder` says about being ephemeral and what is kept holds for each root."""
    directories, scanned, problems = find_roots([folder.directory], linter.loader.reader)
    loader = Loader(linter.loader.reader, linter.loader.stand_ins, scanned)
    summaries = []
    for directory in directories:
        stack, found = loader.load(directory)
        summaries.append(summarise(replace(folder, directory=directory), stack, linter.catalogue.library))
        problems += found
    findings: list[Finding] = []
    for judged in judge_states(linter, graph_of(filter(None, summaries), loader), folder.directory):
        outcome = outcome_of(judged)
        findings += outcome.findings
        problems += outcome.problems
    return findings, problems
