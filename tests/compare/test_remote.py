"""Modules that are not on disk."""

import json

import pytest

from changed import BASE, caused, data, listed, moved, trigger
from hazards import call, problems

BUCKET = "terraform-aws-modules/s3-bucket/aws"


def test_a_call_that_was_not_read_is_one_entry_and_a_warning_at_most(edit, cli):
    edit(call("acme/store/aws", "a"), call("acme/store/aws", "b"))
    assert (listed(cli), caused(cli)) == (["delete module.a"], {"change-recreates-same-thing": "warning"})


def test_a_stand_in_shows_what_a_renamed_call_holds(edit, cli):
    edit(*(call(BUCKET, name, 'bucket = "logs"\n') for name in "ab"))
    assert "delete module.a.aws_s3_bucket.this[0]" in listed(cli)
    assert caused(cli)["change-recreates-same-thing"] == "error"


@pytest.mark.parametrize("initialised_as", "ab")
def test_a_download_serves_both_names_of_a_renamed_call(initialised_as, edit, write, cli):
    edit(*({"main.tf": call("acme/store/aws", name), ".gitignore": ".terraform"} for name in "ab"))
    entry = {"Key": initialised_as, "Source": "acme/store/aws", "Version": "1.0.0", "Dir": ".terraform/modules/m"}
    write({".terraform/modules/modules.json": json.dumps({"Modules": [entry]}), ".terraform/modules/m/main.tf": data()})
    assert listed(cli) == ["delete module.a.terraform_data.a"]
    assert cli("check", "--base", "HEAD", "--fix").code == 0
    outcome = cli("changes", *BASE)
    assert (listed(cli), problems(outcome)) == (["move module.a.terraform_data.a"], [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (call(BUCKET, body='version = "3.0.0"\n'), call(BUCKET, body='version = "4.1.0"\n')),
        (call("git::https://example.com/m.git?ref=abc"), call("git::https://example.com/m.git?ref=def")),
        (call("./m"), call("acme/store/aws")),
    ],
)
def test_another_version_is_said_not_to_be_compared(old, new, edit, cli):
    reader = trigger("module.m.s3_bucket_id")
    edit({"main.tf": old + reader, "m/main.tf": data()} if "./m" in old else old + reader, new + reader)
    outcome = cli("changes", *BASE)
    assert (outcome.code, outcome.json["changes"]) == (0, [])
    [problem] = problems(outcome)
    assert "module.m: its source or version changes, and it was not compared" in problem


def test_a_new_input_of_an_unread_call_is_named(edit, cli):
    edit(*(call("acme/store/aws", body=f"name = {number}\n") for number in (1, 2)))
    [problem] = problems(cli("changes", *BASE))
    assert "module.m changes, and may be replaced unseen" in problem


def test_an_edit_of_an_input_that_a_stand_in_leaves_out_is_named(edit, cli):
    edit(*(call(BUCKET, body=f'bucket = "logs"\nrequest_payer = "{payer}"\n') for payer in ("Requester", "Owner")))
    [problem] = problems(cli("changes", *BASE))
    assert "module.m changes, and may be replaced unseen, as its stand-in leaves out request_payer" in problem


def test_an_edit_of_an_input_that_a_stand_in_has_is_compared(edit, cli):
    edit(*(call(BUCKET, body=f'bucket = "{name}"\nrequest_payer = "Requester"\n') for name in ("logs", "audit")))
    assert problems(cli("changes", *BASE)) == []
    assert "replace module.m.aws_s3_bucket.this[0]" in listed(cli)


def test_moves_into_and_out_of_an_unread_call(edit, cli):
    unread = call("acme/store/aws")
    moves = moved("terraform_data.a", "module.m.terraform_data.a") + moved(
        "module.m.terraform_data.b", "terraform_data.b"
    )
    edit(
        unread + data() + trigger("module.m.id", "c"), unread + data("b") + trigger("terraform_data.b.id", "c") + moves
    )
    assert listed(cli) == ["move terraform_data.a", "replace? terraform_data.c"]
