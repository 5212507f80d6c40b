"""The examples of the built-in policies, before and after their policy's fixes."""

from pathlib import Path
from typing import NamedTuple

from destroylint.authoring.examples import examples_of
from destroylint.findings.findings import merge
from destroylint.fix.builder import FixBuilder
from destroylint.fix.rounds import Fixer
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.policy.fixes import SetArgument
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings
from destroylint.settings.root import RootSettings


class FixedExample(NamedTuple):
    label: str
    before: dict  # the text of each file
    after: dict
    stack: object  # before
    fixes: set  # the declared ones that were made
    settings: list  # what they set, with the names as they were written


def automatic_fixes(project):
    """Each with the rule and the variants that declare it. Moved blocks need a base: test_moves.py has them."""
    found = {}
    for policy in (each for each in project.catalogue.select() if not each.is_about_changes):
        for number, variant in enumerate(policy.variants):
            if (fix := variant.body.fix) and fix.safety(ephemeral=True) != "manual":
                found.setdefault(identity(fix), (policy, number))
    return found


def identity(fix):
    """Variants that inherit a fix each have a copy."""
    entry = fix.description._entry
    return entry.path.stem, entry.line


def fixed_examples(folder):
    project = Project(Options(), Settings())
    fixes, found = automatic_fixes(project), []
    for policy in dict.fromkeys(policy for policy, _ in fixes.values()):
        for example in examples_of(policy):
            if example.expected and "plan.json" not in example.files:
                directory = Path(folder, policy.id, example.name).resolve()
                found += filter(None, [_fixed(project, policy, example, directory)])
    return fixes, found


def _fixed(project, policy, example, directory):
    for name, text in example.files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    root = Root(directory, RootSettings(ephemeral=example.ephemeral, keep=example.keep))
    surroundings = Surroundings(project, [directory], weaken=True)
    evaluated = project.evaluate(root, [policy])
    builder = FixBuilder(evaluated, surroundings)
    proposals = [(group[0], builder.propose(group)) for group in merge(evaluated.matches)]
    made = [(match, proposal) for match, proposal in proposals if proposal.edits]
    if not made:
        return None
    fixer = Fixer(lambda each, files: project.evaluate(each, [policy], files), surroundings, unsafe=True)
    files = fixer.run([root]).draft.files
    settings = [
        change._replace(value=proposal.edits[0].value) if change.is_name else change
        for match, proposal in made
        for change in match.body.fix.changes(match.bindings)
        if isinstance(change, SetArgument)
    ]
    after = {name: files.read(directory / name).decode() for name in example.files}
    fixes = {identity(match.body.fix) for match, _ in made}
    return FixedExample(f"{policy.id}:{example.name}", example.files, after, evaluated.stack, fixes, settings)
