"""Writes the teardown script of a deployed root, and runs it."""

from toolbox import run_tool


def write_script(cli, stack, *flags):
    outcome = cli("teardown", stack.directory, "--tool", stack.tool, *flags)
    assert outcome.code == 0, outcome.err
    path = stack.directory / "teardown.sh"
    path.write_text(outcome.out, "utf-8")
    return path


def run_script(stack, *options, input=None, env=None):
    """From another directory, as the script has to find its own way."""
    environment = {"TF_CLI_ARGS": "-no-color", **stack.env, **(env or {})}
    return run_tool(["sh", stack.directory / "teardown.sh", *options], stack.directory.parent, input, environment)


def tear_down(cli, stack, *flags):
    write_script(cli, stack, *flags)
    return run_script(stack, "-auto-approve")


def edit(stack, old, new, name="main.tf"):
    """Changes the code, and does not apply."""
    path = stack.directory / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
