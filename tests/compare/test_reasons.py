"""A change names its edit: the old and new value, at the line that changed."""

import pytest

from changed import BASE, data, moved, queue, trigger
from hazards import call

VARIABLE = 'variable "v" {\n  default = "old"\n}\n'
MODULE = {"m/main.tf": VARIABLE + trigger('"${var.v}-x"')}
FROM_OLD = 'triggers_replace changes from "old-x" to "new-x"'
CASES = {
    "argument": (trigger(1), trigger(2), "main.tf:2", "triggers_replace changes from 1 to 2"),
    "tfvars": (
        {"main.tf": MODULE["m/main.tf"], "terraform.tfvars": '\n\nv = "old"'},
        {"main.tf": MODULE["m/main.tf"], "terraform.tfvars": '\n\nv = "new"'},
        "terraform.tfvars:3",
        FROM_OLD,
    ),
    "module-input": (
        {"main.tf": call("./m"), **MODULE},
        {"main.tf": call("./m", body='v = "new"\n'), **MODULE},
        "main.tf:3",
        FROM_OLD,
    ),
    "module-default": (
        {"main.tf": call("./m"), **MODULE},
        {"main.tf": call("./m"), "m/main.tf": MODULE["m/main.tf"].replace("old", "new")},
        "m/main.tf:2",
        FROM_OLD,
    ),
    "input-taken-out": (
        {"main.tf": "\n" + call("./m", body='v = "new"\n'), **MODULE},
        {"main.tf": "\n" + call("./m"), **MODULE},
        "main.tf:4",
        'triggers_replace changes from "new-x" to "old-x"',
    ),
    "condition": (
        trigger("local.on ? 1 : 2") + "locals { on = true }",
        trigger("local.on ? 1 : 2") + "locals { on = false }",
        "main.tf:4",
        "triggers_replace changes from 1 to 2",
    ),
    "cascade": (
        trigger("terraform_data.b.id") + trigger(1, "b"),
        trigger("terraform_data.b.id") + trigger(2, "b"),
        "main.tf:5",
        "triggers_replace comes from terraform_data.b, which is replaced",
    ),
    "block-removed": (data("b") + data() + data("c"), data("b") + data("c"), "main.tf:4", "its block is removed"),
    "count": (data(body="count = 2"), data(body="count = 1"), "main.tf:2", "count changes from 2 to 1"),
    "key": (
        data(body='for_each = toset([\n"x",\n"y",\n])'),
        data(body='for_each = toset([\n"x",\n])'),
        "main.tf:4",
        'the key "y" is gone from for_each',
    ),
    "mistyped-move": (
        data(),
        data("b") + moved("terraform_data.aa", "terraform_data.b"),
        "main.tf:4",
        "the moved block names terraform_data.aa, which is not its address",
    ),
}


@pytest.mark.parametrize(("before", "after", "place", "reason"), CASES.values(), ids=CASES)
def test_the_edit(before, after, place, reason, edit, cli):
    edit(before, after)
    [change] = (each for each in cli("changes", *BASE).json["changes"] if "terraform_data.a" in each["address"])
    assert (f"{change['file']}:{change['line']}", change["reason"]) == (place, reason)


def test_a_finding_says_what_goes_along(edit, cli):
    follower = trigger("aws_sqs_queue.NAME.id") + trigger("terraform_data.a.id", "b")
    edit(queue() + follower.replace("NAME", "a"), queue("z") + follower.replace("NAME", "z"))
    [finding] = cli("check", *BASE).json["findings"]
    assert "That also replaces terraform_data.a and terraform_data.b." in finding["message"]


SECRET = 'variable "v" {\n  default = "VALUE"\n  sensitive = FLAG\n}\n' + trigger('"${var.v}-x"')


@pytest.mark.parametrize(("old", "new"), [("true", "true"), ("true", "false"), ("false", "true")])
@pytest.mark.parametrize("command", ["changes", "changes --format=markdown", "check", "check --format=sarif"])
def test_what_is_secret_in_either_revision_is_not_printed(old, new, command, edit, cli):
    keep = {".destroylint.yaml": "keep: terraform_data.a"}
    before, after = (
        SECRET.replace("VALUE", value).replace("FLAG", flag) for value, flag in [("canary1", old), ("canary2", new)]
    )
    edit({"main.tf": before, **keep}, {"main.tf": after, **keep})
    out = cli(*command.split(), "--base", "HEAD").out.replace("\\", "")
    assert "triggers_replace changes" in " ".join(out.split())
    assert "canary1" not in out
    assert new == "false" or "canary2" not in out
