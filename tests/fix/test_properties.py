"""Seeded random stacks in random layouts."""

import random
import re

import pytest

from destroylint.fix.rounds import Fixer
from destroylint.fix.safety.cycles import Cycles
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.lint.checking import Checker
from destroylint.project.options import Root
from toolbox import needs, run_tool

SEEDS = range(40)
VALUES = ['"# = }"', "1", '"é${lower("}")}"', "[\n1,\n2\n]", "<<-EOT\n  a = {\n  EOT", "{ a = 1 }", "(\n1\n)"]


def stack(seed):
    chance = random.Random(seed)
    names = [f"n{number}" for number in range(6)]
    types = {name: chance.choice(["app", "app", "job", "job", "slow"]) for name in names}

    def braces(items, separators=("",)):
        if len(items) < 2 and "\n" not in "".join(items) and "{" not in "".join(items) and chance.random() < 0.4:
            return f"{{ {''.join(items)} }}"
        lines, separator = [], chance.choice(separators)
        for item in items:
            lines.append(chance.choice(["", "", "\n", f"# note{chance.randrange(999)} }}\n"]) + item)
            if not item.endswith("EOT"):
                lines[-1] += separator + chance.choice(["", f" # note{chance.randrange(999)}", " /* note0 */"])
        return "{\n" + "".join(f"{line}\n" for line in lines) + "}"

    def filler():
        return [f"{'k' * size} = {chance.choice(VALUES)}" for size in chance.sample(range(1, 12), chance.randrange(4))]

    blocks = []
    for position, name in enumerate(names):
        items = filler()
        if types[name] == "job":
            items.append(f'before = "{" ".join(chance.sample([n for n in names if n != name], 2))}"')
        elif types[name] == "slow":
            items += chance.choice([[], [f"timeouts {braces(filler())}"]])
        else:
            items += chance.choice([[], ["wait = false"], [f"wait = try(local.{name}.wait, false)"]])
            blocks.append(f"locals {{\n{name} = {braces(filler(), ('', ','))}\n}}")
        if position and chance.random() < 0.5:
            earlier = chance.choice(names[:position])
            shape = chance.choice(["[{}]", "[\n{}\n]", "[\n{}, # note1\n]", "[\n{} # note2\n]"])
            items.append("depends_on = " + shape.format(f"{types[earlier]}.{earlier}"))
        chance.shuffle(items)
        blocks.append(f'resource "{types[name]}" "{name}" {braces(items)}')
    return "\n\n".join(blocks) + "\n"


def fix(project, directory):
    return Fixer(Checker(project).evaluate, Surroundings(project, [directory]), unsafe=True).run([Root(directory)])


@pytest.mark.parametrize("seed", SEEDS)
def test_fixing_keeps_comments_and_line_ends_makes_no_cycle_and_ends(write, project, seed):
    newline = "\r\n" if seed % 3 == 0 else "\n"
    text = stack(seed).replace("\n", newline)
    directory = write({"main.tf": text.encode()})
    fixed = fix(project, directory)
    assert fixed.problems == []
    result = fixed.draft.files.read(directory / "main.tf").decode()
    assert re.findall(r"note\d+", result) == re.findall(r"note\d+", text)
    assert set(re.findall(r"\r?\n", result)) == {newline}

    write({"again/main.tf": result.encode()})
    evaluated = Checker(project).evaluate(Root(directory / "again"))
    assert (evaluated.problems, Cycles(evaluated.stack).members()) == ([], set())
    assert {each.policy.id for each in evaluated.matches} <= {"t-order"}
    assert fix(project, directory / "again").diff() == ""


@needs("terraform")
def test_formatted_files_stay_formatted(write, project):
    directory = write({f"{seed}/main.tf": stack(seed).encode() for seed in SEEDS})
    run_tool(["terraform", "fmt", "-recursive"], check=True)
    results = [fix(project, directory / str(seed)) for seed in SEEDS]
    assert sum(each.count for each in results) > 3 * len(SEEDS)
    assert [problem for each in results for problem in each.write()] == []
    assert run_tool(["terraform", "fmt", "-recursive", "-check", "-diff"]).stdout == ""
