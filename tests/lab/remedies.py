"""What the linter says about a deployed root, and its fixes."""


def warnings(cli, stack):
    """(rule, address) of each finding that fails a check of an ephemeral stack."""
    outcome = cli("check", stack.directory, "--ephemeral", "--format=json", "--min-severity=warning")
    assert outcome.code in (0, 1), outcome.out + outcome.err
    return {(finding["rule"], finding["address"]) for finding in outcome.json["findings"]}


def fix(cli, stack):
    outcome = cli("check", stack.directory, "--fix", "--unsafe-fixes", "--ephemeral")
    assert outcome.code in (0, 1), outcome.out + outcome.err
