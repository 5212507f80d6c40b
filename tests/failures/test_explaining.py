"""From an error to its resource, its rule and its line."""

import pytest

BOXES = """
    resource "acme_box" "full" { name = "photos" }
    resource "acme_box" "other" { name = "logs" }
    resource "acme_box" "forced" {
      force      = true
      depends_on = [acme_box.full]
    }
    resource "acme_crate" "big" {}
"""
NET = """
    resource "acme_zone" "z" {}
    resource "acme_net" "n" { zone = acme_zone.z.id }
"""
WORKER = NET + '    resource "acme_worker" "w" { net = acme_net.n.id }'


def failed(address, error):
    return f"{address}: Destroying... [id=x-1]\nError: {error}\n"


def said(failures):
    return [(each["verdict"], each["address"], *each["rules"]) for each in failures]


def test_the_text(explain, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    code = 'resource "acme_box" "a" {\n  count = 2\n  force = false\n}\n'
    log = "".join(f"acme_box.a[{n}]: Destroying... [id=b{n}]\n" for n in (0, 1))
    log += "Error: deleting (b0): box is not empty\nError: deleting (b1): box is not empty\nError: no credit\n"
    assert explain(code, log, ".").out == (
        "error[acme-box-full]: acme_box.a: deleting (...): box is not empty (log line 3, 2 times)\n"
        " --> main.tf:3:11\n"
        "3 |   force = false\n"
        "  |           ^^^^^\n"
        "  = cause: acme_box.a is not emptied.\n"
        "  = now: Empty the box.\n"
        "  = prevent: Set force.\n"
        "\n"
        "error: no credit (log line 5)\n"
        "  = No rule knows this error.\n"
        "\n"
        "2 errors in run.log: 1 explained and 1 unknown.\n"
        "More: destroylint explain acme-box-full\n"
    )


@pytest.mark.parametrize(
    "log",
    [
        failed("acme_box.full", "box is not empty"),
        "Error: box is not empty\n\n  with acme_box.full,\n  on main.tf line 2, in resource:\n",
        "Error: box is not empty\n\n  on main.tf line 2:\n",
        "Error: deleting (photos): box is not empty",
        "acme_box.full: Destroying... [id=/all/boxes/p1]\nacme_box.other: Destroying... [id=/all/boxes/p]\n"
        'Error: Box Name: "p1": box is not empty, see p',
    ],
    ids=["unfinished", "with", "line", "name", "end-of-id"],
)
def test_finding_the_resource(explain, log):
    assert said(explain(BOXES, log)) == [("explained", "acme_box.full", "acme-box-full")]


@pytest.mark.parametrize("start", ["", "acme_box.full: Destroying...\nacme_box.other: Destroying...\n"])
def test_a_cause_is_only_possible_if_the_log_leaves_a_choice(explain, start):
    assert said(explain(BOXES, f"{start}Error: box is not empty")) == [("possible", None, "acme-box-full")]


def test_a_known_error_with_no_cause_gives_the_line_of_the_resource(explain):
    (failure,) = explain(BOXES, failed("acme_box.forced", "box is not empty"))
    assert said([failure]) == [("known", "acme_box.forced", "acme-box-full")]
    assert (failure["line"], failure["cause"], failure["recovery"]) == (4, None, "Empty the box.")


def test_another_instance_is_not_the_cause(explain):
    code = 'resource "acme_box" "a" {\n  count = 2\n  force = count.index == 1\n}'
    assert said(explain(code, failed("acme_box.a[0]", "box is not empty")))[0][0] == "explained"
    assert said(explain(code, failed("acme_box.a[1]", "box is not empty")))[0][0] == "known"


@pytest.mark.parametrize(
    ("address", "error"),
    [("acme_box.full", "access denied"), ("other_thing.a", "box is not empty"), ("acme_crate.big", "box is not empty")],
)
def test_nothing_is_guessed(explain, address, error):
    assert said(explain(BOXES, failed(address, error))) == [("unknown", address)]


def test_a_row_speaks_for_its_type(explain):
    (failure,) = explain(BOXES, failed("acme_crate.big", "Crate has 12 items"))
    assert (failure["verdict"], failure["recovery"]) == ("explained", "Unpack the crate.")


def test_the_cause_is_another_block(explain):
    (failure,) = explain(WORKER, failed("acme_net.n", "net is in use"))
    assert said([failure]) == [("explained", "acme_net.n", "acme-worker-holds-net")]
    assert failure["cause"]["address"] == "acme_worker.w"


def test_a_cause_that_only_the_graph_links_is_possible(explain):
    log = failed("acme_zone.z", "net is in use")
    assert said(explain(WORKER, log)) == [("possible", "acme_zone.z", "acme-worker-holds-net")]


@pytest.mark.parametrize(
    ("plan", "verdict"), [("must be replaced", "explained"), ("will be destroyed", "known"), ("", "explained")]
)
def test_the_plan_in_the_log_tells_a_replacement_from_a_destroy(explain, plan, verdict):
    (failure,) = explain(NET, f"  # acme_net.n {plan}\n" + failed("acme_net.n", "net is in use"))
    assert failure["verdict"] == verdict
    assert "acme-net-replaced-in-use" in failure["rules"]


@pytest.mark.parametrize("end", ["", "Error: The operation was canceled.", "Error: deleting x-1: context canceled"])
def test_a_run_that_was_cut_off(explain, end):
    log = f"acme_net.n: Destroying... [id=x-1]\nacme_net.n: Still destroying... [id=x-1, 19m50s elapsed]\n{end}"
    (failure,) = explain(WORKER, log)
    assert said([failure]) == [("explained", "acme_net.n", "acme-worker-holds-net")]
    assert (failure["cut_off"], failure["error"]) == (True, "Still destroying after 19m50s")


def test_other_deletes_that_hang(explain):
    def hangs(address):
        return f"{address}: Still destroying... [id=x, 10s elapsed]\n"

    assert said(explain(WORKER, hangs("acme_worker.w"))) == [("possible", "acme_worker.w", "acme-worker-holds-net")]
    assert said(explain(BOXES, hangs("acme_box.full"))) == [("unknown", "acme_box.full")]
    assert explain(BOXES, hangs("acme_box.full") + "acme_box.full: Destruction complete after 12s") == []


def test_modules_and_keys(explain):
    files = {
        "main.tf": 'module "m" {\n  source   = "./m"\n  for_each = toset(["a b"])\n}\n'
        'module "far" { source = "x/y/z" }',
        "m/main.tf": 'resource "acme_box" "a" {}',
    }
    (inside,) = explain(files, failed('module.m["a b"].acme_box.a', "box is not empty"))
    assert (inside["verdict"], inside["address"], inside["file"]) == ("explained", "module.m.acme_box.a", "m/main.tf")
    (unread,) = explain(files, failed("module.far.acme_box.a", "box is not empty"))
    assert (unread["verdict"], unread["file"], unread["line"]) == ("known", "main.tf", 5)


def test_each_terragrunt_unit_is_its_own_root(explain):
    files = {"a/main.tf": 'resource "acme_box" "x" {}', "b/main.tf": 'resource "acme_box" "x" { force = true }'}
    lines = failed("acme_box.x", "box is not empty").splitlines()
    log = "".join(f"05:06:07.123 STDERR [{unit}] tofu: {line}\n" for line in lines for unit in ("a", "b", "../c"))
    failures = explain(files, log + "Error: box is not empty\n")
    assert [(each["root"], each["verdict"]) for each in failures] == [
        ("a", "explained"),
        ("b", "known"),
        (None, "known"),
    ]


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_secret_and_no_command_gets_through(explain, form):
    code = BOXES + '    variable "word" {\n      sensitive = true\n      default = "swordfish"\n    }'
    summary = (
        'login swordfish at https://me:opensesame@host as "quotedword" key=afterequals AKIA1234567890 '
        "\x07\x1b[2J\x1bc ##vso[task.complete] box is not empty"
    )
    out = explain(code, failed('acme_box.full["keyword"]', f"{summary}\n\ndetailword"), "--format", form).out
    assert "acme-box-full" in out
    hidden = ("swordfish", "opensesame", "quotedword", "afterequals", "AKIA", "keyword", "detailword")
    assert [each for each in (*hidden, "\x07", "\x1bc", "\x1b[2J", "##vso[") if each in out] == []


def test_rules_about_blocks_that_the_root_lacks_are_left_out(explain):
    log = "  # acme_net.n will be destroyed\n" + failed("acme_net.n", "net is in use")
    assert explain(NET, log)[0]["rules"] == ["acme-net-replaced-in-use"]


ORDERED = """
    id: acme-{0}-goes-early
    kind: blocker
    severity: warning
    summary: A job needs its {0}
    match: {{type: acme_job}}
    with: {{other: {{type: acme_{0}}}}}
    order: {{then: other}}
    errors: timed out
"""
JOB = {
    "main.tf": "".join(f'resource "acme_{name}" "a" {{}}\n' for name in ("job", "key", "host", "other")),
    **{f"policies/{name}.yaml": ORDERED.format(name) for name in ("key", "host")},
}


def deleted(address):
    return f"{address}: Destroying... [id=y]\n{address}: Destruction complete after 1s\n"


@pytest.mark.parametrize("first", ["key", "host"])
def test_the_log_tells_which_missing_order_it_was(explain, first):
    log = deleted(f"acme_{first}.a") + failed("acme_job.a", "timed out")
    assert said(explain(JOB, log)) == [("explained", "acme_job.a", f"acme-{first}-goes-early")]


def test_an_order_that_the_log_does_not_bear_out_is_only_possible(explain):
    (failure,) = explain(JOB, deleted("acme_other.a") + failed("acme_job.a", "timed out"))
    assert failure["verdict"] == "possible"


@pytest.mark.parametrize("start", ["acme_job.a: Creating...", "  # acme_job.a will be created"])
def test_a_failed_create_is_not_blamed_on_a_delete(explain, start):
    assert said(explain(JOB, f"{start}\nError: timed out\n  with acme_job.a,\n")) == [("unknown", "acme_job.a")]


def test_a_create_that_finds_its_name_taken_is_explained(explain):
    log = "acme_net.n: Creating...\nError: net is in use\n  with acme_net.n,\n"
    assert said(explain(NET, log)) == [("explained", "acme_net.n", "acme-net-replaced-in-use")]


def test_what_is_gone_holds_nothing_in_use(explain):
    rule = """
        id: acme-key-replaced
        kind: blocker
        severity: note
        summary: A key is replaced under its host
        match: {type: acme_key, where: "action != 'delete'"}
        with: {host: {type: acme_host}}
        errors: key is held
    """
    files, log = {"main.tf": JOB["main.tf"], "policies/key.yaml": rule}, failed("acme_key.a", "key is held")
    assert [explain(files, start + log)[0]["verdict"] for start in ("", deleted("acme_host.a"))] == [
        "explained",
        "known",
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [("ran 'db -e 'drop word'' and failed", "ran '...' and failed"), ("bad key abcDEF/ghiJKL", "bad key ...")],
)
def test_nested_quotes_and_keys_without_a_digit_are_hidden(explain, text, shown):
    assert explain(NET, f"Error: {text}\n")[0]["error"] == shown


def test_an_event_that_cannot_be_read_is_no_clean_log(explain):
    outcome = explain(NET, '[\n  {\n    "@level": "error",\n    "@message": "no"\n  }\n]\n', ".")
    assert outcome.code == 2
    assert "run.log:3" in outcome.out
