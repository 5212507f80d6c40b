"""What an edit looks like."""

import pytest

from toolbox import needs, run_tool

CASES = {
    "empty": ('resource "app" "a" {}\n', 'resource "app" "a" {\n  wait = true\n}\n'),
    "one-line": ('resource "app" "a" { x = 1 } # c\n', 'resource "app" "a" {\n  x    = 1\n  wait = true\n} # c\n'),
    "only-a-comment": ('resource "app" "a" { # c\n}\n', 'resource "app" "a" { # c\n\n  wait = true\n}\n'),
    "trailing-comments": (
        'resource "app" "a" {\n  wait = false # one\n  é    = "é"   // two\n}\n',
        'resource "app" "a" {\n  wait = true # one\n  é    = "é"  // two\n}\n',
    ),
    "before-blocks": (
        'resource "app" "a" {\n  count = 1\n\n  x = "# = }" # c\n  tags = {\n    a = 1\n  }\n\n  b {}\n}\n',
        'resource "app" "a" {\n  count = 1\n\n  x    = "# = }" # c\n  wait = true\n  tags = {\n    a = 1\n  }\n\n'
        "  b {}\n}\n",
    ),
    "heredoc": (
        'resource "app" "a" {\n  y = <<-EOT\n    a = "\n  EOT\n  x = "a${f("}")}"\n}\n',
        'resource "app" "a" {\n  y    = <<-EOT\n    a = "\n  EOT\n  x    = "a${f("}")}"\n  wait = true\n}\n',
    ),
    "escapes": ('resource "text" "a" {}\n', 'resource "text" "a" {\n  text = "a \\"$${b}\\" \\\\ é\\n"\n}\n'),
    "template": ('resource "named" "a" {}\n', 'resource "named" "a" {\n  id = "a-final"\n}\n'),
    "new-nested-block": (
        'resource "slow" "a" {\n  x = 1\n}\n',
        'resource "slow" "a" {\n  x = 1\n\n  timeouts {\n    delete = "1h"\n  }\n}\n',
    ),
    "provider-features": (
        'provider "vault" {\n  features {}\n}\nresource "vault" "a" {}\nresource "vault" "b" {}\n',
        'provider "vault" {\n  features {\n    vault {\n      purge = true\n    }\n  }\n}\n'
        'resource "vault" "a" {}\nresource "vault" "b" {}\n',
    ),
    "barrier": (
        'resource "base" "main" {}\nresource "hasty" "a" {}\n',
        'resource "base" "main" {}\nresource "hasty" "a" {\n  depends_on = [time_sleep.a]\n}\n\n'
        'resource "time_sleep" "a" {\n  destroy_duration = "5m"\n  depends_on       = [base.main]\n}\n',
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_layout(fixes, name):
    assert fixes(*CASES[name], "--unsafe-fixes") == []


@needs("terraform")
def test_the_expected_texts_are_formatted(write):
    write({f"{name}-{side}.tf": text for name, texts in CASES.items() for side, text in enumerate(texts)})
    assert run_tool(["terraform", "fmt", "-check", "-diff"]).stdout == ""


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("latin-1"),
    ],
    ids=["crlf", "bom", "latin-1"],
)
def test_line_ends_and_encoding_stay(fixes, encode):
    before, after = (encode("# café\n" + CASES["heredoc"][side] + CASES["barrier"][side]) for side in (0, 1))
    assert fixes(before, after, "--unsafe-fixes") == []


def test_a_block_is_added_to_a_file_without_a_last_line_end(fixes):
    before, after = CASES["barrier"]
    assert fixes(before.rstrip(), after, "--unsafe-fixes") == []


def test_lines_away_from_the_edit_keep_their_spacing(fixes):
    text = 'resource "other" "b" {\n    a=1\n  bcd   =  2\n}\nresource "app" "a" {\n  wait = false\n}\n'
    assert fixes(text, text.replace("false", "true")) == []


def test_sarif_holds_the_edit_and_none_of_the_users_text(write, check):
    write({"main.tf": 'resource "app" "a" {\n  x = "mine"\n}\n'})
    (result,) = check("--format", "sarif").json["runs"][0]["results"]
    replacements = result["fixes"][0]["artifactChanges"][0]["replacements"]
    found = [(each["deletedRegion"]["startLine"], each["insertedContent"]["text"]) for each in replacements]
    assert found == [(2, "    "), (3, "  wait = true\n")]
