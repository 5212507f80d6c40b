"""One failure, as terminals, CI systems and shells write it down."""

import io
import json
import re

import pytest

CODE = """
    resource "acme_box" "a" {}
    resource "acme_box" "b" {}
    resource "acme_box" "c" {}
"""
LOG = """\
acme_box.a: Destroying... [id=box-1]
acme_box.b: Destroying... [id=box-2]
acme_box.c: Destroying... [id=box-3]
acme_box.a: Destruction complete after 1s
╷
│ Warning: Deprecated
│
│ box is not empty
╵
╷
│ Error: deleting box (box-2)
│
│ The service says: Box is
│ not empty.
╵
"""
PLAIN = re.sub("(?m)^(│ ?|╷|╵)", "", LOG)
STAMP = "2026-03-04T05:06:07.1234567Z"
EXPECTED = [("explained", "acme_box.b", ["acme-box-full"], "deleting box (...)")]


def said(failures):
    return [(each["verdict"], each["address"], each["rules"], each["error"]) for each in failures]


def prefixed(prefix, log=LOG):
    return "".join(prefix + line for line in log.splitlines(keepends=True))


@pytest.mark.parametrize("log", [LOG, PLAIN], ids=["boxed", "plain"])
@pytest.mark.parametrize(
    "prefix",
    [
        "",
        "\x1b[0m\x1b[1m",
        f"{STAMP} ",
        f"destroy\tRun terraform destroy\t{STAMP} ",
        f"{STAMP} 01E \x1b[31m",
        f"[{STAMP}] ",
        "05:06:07  ",
        "\x1b[8mha:////4AbC=\x1b[0m05:06:07 ",
        "05:06:07.123 STDERR terraform: ",
        "\x1b[90m05:06:07.123\x1b[0m \x1b[31mSTDERR\x1b[0m [envs/dev] tofu: ",
        f"{STAMP} 05:06:07.123 ERROR  [dev] terraform: ",
        f"TestStack {STAMP} logger.go:66: ",
    ],
)
def test_prefixes(explain, prefix, log):
    assert said(explain(CODE, prefixed(prefix, log).encode())) == EXPECTED


@pytest.mark.parametrize(
    "log",
    [
        LOG.replace("\n", "\r\n").encode("utf-8-sig"),
        LOG.replace("\n", "\r\n").encode("utf-16"),
        LOG.encode().decode("cp437").encode("utf-16"),
        prefixed("runner-7 | ").encode(),
        LOG.replace("│ Error", "##[error]│ Error").encode(),
        LOG.replace("│ not empty", "acme_box.c: Destruction complete after 2s\n│ not empty").encode(),
        LOG.replace("│ not empty", "not empty").encode(),
        LOG.removesuffix("\n╵\n").encode(),
        f"{LOG}Error: Terraform exited with code 1.\nError: Process completed with exit code 1.\n".encode(),
        b"\xff\xfa not text\n" + LOG.encode(),
        (LOG + LOG).encode(),
    ],
    ids=["bom", "utf-16", "code-page", "any-prefix", "azure", "mixed", "wrapped", "cut", "runner", "bytes", "retry"],
)
def test_forms(explain, log):
    assert said(explain(CODE, log)) == EXPECTED


def event(kind, message, **rest):
    return json.dumps({"@level": "info", "@message": message, **rest, "type": kind}) + "\n"


@pytest.mark.parametrize("prefix", ["", f"{STAMP} "])
def test_the_event_stream(explain, prefix):
    hook = {"action": "delete"}
    said_of_it = {"severity": "error", "summary": "deleting box (box-2)", "detail": "Box is\nnot empty"}
    log = (
        event("apply_start", "acme_box.b: Destroying... [id=box-2]", hook=hook)
        + event("apply_start", "acme_box.c: Destroying... [id=box-3]", hook=hook)
        + event("diagnostic", "Warning: x", diagnostic={"severity": "warning", "summary": "box is not empty"})
        + event("diagnostic", "Error: x", diagnostic=["of another shape"])
        + event("diagnostic", "Error: deleting box", diagnostic=said_of_it)
        + '{"@level":"error","@message":"Error: cut sh'
    )
    assert said(explain(CODE, prefixed(prefix, log))) == EXPECTED


def test_terragrunts_json(explain):
    log = "".join(json.dumps({"level": "stderr", "msg": line}) + "\n" for line in LOG.splitlines())
    assert said(explain(CODE, log)) == EXPECTED


@pytest.mark.parametrize("bar", ["│ ", ""])
def test_what_a_script_prints_is_no_error_of_its_own(explain, bar):
    error = prefixed(bar, "Error: local-exec provisioner error\n\nOutput: starting\nError: no such pod\n")
    log = "acme_box.a (local-exec): Error: no such pod\n" + ("╷\n" if bar else "") + error
    assert [each["error"] for each in explain(CODE, log)] == ["local-exec provisioner error"]


def test_standard_input(write, cli, monkeypatch):
    write({"main.tf": CODE})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LOG.encode())))
    assert "1 error in standard input" in cli("explain", "--log", "-").out


def test_a_log_without_errors(explain):
    outcome = explain(CODE, "Destroy complete! Resources: 3 destroyed.\n", ".")
    assert outcome.code == 0
    assert outcome.out.startswith("No error and no unfinished delete in run.log.")


def test_only_so_many_errors_are_read(explain):
    outcome = explain(CODE, "".join(f"Error: no luck with request-{n:08}\n" for n in range(2_100)), ".")
    assert "only its first 2,000 errors were read" in outcome.out
    assert "2,000 times" in outcome.out


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        ({"main.tf": ""}, ["--log", "none.log"], "none.log cannot be read"),
        ({"main.tf": "", "a.log": "\n"}, ["--log", "a.log"], "a.log is empty"),
        ({"main.tf": "", "a.zip": b"PK\x03\x04"}, ["--log", "a.zip"], "a.zip is an archive"),
        ({"a.log": LOG}, ["--log", "a.log"], "holds no Terraform files"),
        ({"a.log": LOG}, ["--log", "a.log", "gone"], "there is no directory gone"),
        ({}, [], "name a rule"),
        ({}, ["deletion-protection", "--format", "json"], "--format is for --log"),
    ],
)
def test_what_cannot_be_read(write, cli, files, words, message):
    write(files)
    outcome = cli("explain", *words)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_root_with_a_syntax_error_is_explained_as_far_as_it_goes(explain):
    outcome = explain({"main.tf": CODE, "other.tf": "resource {{"}, LOG, ".")
    assert outcome.code == 2
    assert "error[acme-box-full]" in outcome.out
    assert "other.tf:1: error" in outcome.out
