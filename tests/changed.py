"""Short ways to say what a change does, for tests of `--base`."""

BASE = ("--base", "HEAD", "--format", "json")


def data(name="a", body=""):
    return f'resource "terraform_data" "{name}" {{\n{body}\n}}\n'


def trigger(value, name="a"):
    return data(name, f"  triggers_replace = {value}")


def queue(name="a", body='name = "jobs"'):
    return f'resource "aws_sqs_queue" "{name}" {{\n  {body}\n}}\n'


def backend(key):
    return f'terraform {{\n  backend "s3" {{\n    bucket = "state"\n    key = "{key}"\n  }}\n}}\n'


def moved(source, target):
    return f"moved {{\n  from = {source}\n  to = {target}\n}}\n"


def removed(address, destroy="true", above=""):
    return f"{above}\nremoved {{\n  from = {address}\n  lifecycle {{ destroy = {destroy} }}\n}}\n"


def listed(cli, *flags):
    """Such as "replace? envs/dev:terraform_data.a", where the top root has no prefix."""
    outcome = cli("changes", *BASE, *flags)
    assert outcome.code == 0, outcome.out + outcome.err
    return sorted(
        f"{each['action']}{'' if each['certain'] else '?'} {'' if each['root'] == '.' else each['root'] + ':'}"
        + each["address"]
        + (f" in {each['environment']}" if each["environment"] else "")
        for each in outcome.json["changes"]
    )


def caused(cli, *flags):
    """The severity of each rule that the change sets off."""
    outcome = cli("check", *BASE, *flags)
    assert outcome.code != 2, outcome.out + outcome.err
    return {each["rule"]: each["severity"] for each in outcome.json["findings"] if each["action"]}
