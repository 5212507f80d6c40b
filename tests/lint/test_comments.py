import json

import pytest

from hazards import GUARD, ONLY, PLAIN, SCALE_IN, SWITCHED, THROUGH_A_STAND_IN, call, check, found, git, group, problems

IGNORE = f"destroylint: ignore[{SCALE_IN}] we drain it"
HEADER = 'resource "aws_autoscaling_group" "workers" {'
CAUSE = "protect_from_scale_in = true"
UNUSED = f"unused ignore: {SCALE_IN} finds nothing here"


@pytest.mark.parametrize(
    "text",
    [
        f"# {IGNORE}\n{group()}",
        f"//{IGNORE}\n# more words\n\n{group()}",
        f"/* {IGNORE} */\n{group()}",
        f"/*\n * Why.\n * {IGNORE}\n */\n{group()}",
        f"/* {IGNORE} */ {group()}",
        f"{HEADER} # {IGNORE}\n  {CAUSE}\n}}",
        f"{HEADER}\n  {CAUSE} # {IGNORE}\n}}",
        f"{HEADER}\n  {CAUSE} # tflint-ignore: all # {IGNORE}\n}}",
        f"{HEADER}\n\t# {IGNORE}\n  {CAUSE}\n}}",
        f"{HEADER}\n  protect_from_scale_in = local.on # {IGNORE}\n}}\nlocals {{ on = true }}",
        f"{HEADER}\n  protect_from_scale_in = local.on\n}}\nlocals {{\n  on = true # {IGNORE}\n}}",
        f"# DestroyLint : Ignore [ {SCALE_IN}, ]: we drain it\n{group()}",
        f"# {IGNORE}\n".replace(" ", "\u00a0", 2) + group(),
        f"\ufeff# {IGNORE}\n{group()}".replace("\n", "\r\n"),
        f"# {IGNORE}{THROUGH_A_STAND_IN}",
        THROUGH_A_STAND_IN.replace("{\n", f"{{\n  # {IGNORE}\n"),
        THROUGH_A_STAND_IN.replace("true", f"true # {IGNORE}"),
    ],
)
def test_places_and_spellings(write, cli, text):
    write({"main.tf": f"{text}\n{group('other')}".encode()})
    outcome = check(cli, "--show-ignored")
    assert found(outcome, "address") == ["aws_autoscaling_group.other"]
    assert [each["ignored_by"]["reason"] for each in outcome.json["ignored"]] == ["we drain it"]
    assert problems(outcome) == []


@pytest.mark.parametrize(
    "text",
    [
        f'{HEADER}\n  name = "x # {IGNORE}"\n  {CAUSE}\n}}',
        f"{HEADER}\n  name = <<-END\n  # {IGNORE}\n  END\n  {CAUSE}\n}}",
        f"# old = true # {IGNORE}\n{group()}",
        f"# One could write {IGNORE}\n{group()}",
    ],
)
def test_what_only_looks_like_one(write, cli, text):
    write({"main.tf": text})
    outcome = check(cli)
    assert (found(outcome, "rule"), problems(outcome)) == ([SCALE_IN], [])


def test_a_comment_after_code_does_not_reach_the_next_line(write, cli):
    write({"main.tf": f"{PLAIN.strip()} # {IGNORE}\n{group()}"})
    outcome = check(cli)
    assert (found(outcome, "rule"), problems(outcome)) == ([SCALE_IN], [f"main.tf:1: {UNUSED}"])


def test_on_an_outer_call_it_covers_that_call_only(write, cli):
    write(
        {
            "main.tf": f"# {IGNORE}\n{call('./outer', 'a')}{call('./outer', 'b')}",
            "outer/main.tf": call("./inner"),
            "outer/inner/main.tf": group(),
        }
    )
    assert found(check(cli), "address") == ["module.b.module.m.aws_autoscaling_group.workers"]


def test_one_instance_does_not_hide_another(write, cli):
    text = f"""
        locals {{
          pools = {{
            # {IGNORE}
            a = {{
              on = true
            }}
            b = {{ on = true }}
          }}
        }}
        {HEADER}
          for_each              = local.pools
          protect_from_scale_in = each.value.on
        }}
        """
    write({"main.tf": text})
    assert found(check(cli), "line") == [8]


def test_in_a_variable_file(write, cli):
    write({"main.tf": SWITCHED, "terraform.tfvars": f"protect = true # {IGNORE}\n"})
    assert check(cli).code == 0


@pytest.mark.parametrize("indent", [None, 2])
def test_in_json(write, cli, indent):
    groups = {"a": {"protect_from_scale_in": True, "//": IGNORE}, "b": {"protect_from_scale_in": True, "name": IGNORE}}
    write({"main.tf.json": json.dumps({"resource": {"aws_autoscaling_group": groups}}, indent=indent)})
    assert found(check(cli), "address") == ["aws_autoscaling_group.b"]


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        (f"destroylint: ignore[{SCALE_IN[:-2]}]", f"no such rule. Did you mean '{SCALE_IN}'?"),
        ("destroylint: ignore", "Write it as"),
        ("destroylint: ignore[]", "Write it as"),
        (f"destroylint: ingore[{SCALE_IN}]", "Write it as"),
        (f"destroylint-ignore: {SCALE_IN}", "Write it as"),
    ],
)
def test_a_misspelt_comment_hides_nothing_and_is_reported(write, cli, comment, message):
    write({"main.tf": f"\n# {comment}\n{group()}"})
    outcome = check(cli)
    (problem,) = problems(outcome)
    assert outcome.code == 1
    assert problem.startswith("main.tf:2: ") and message in problem


def test_each_rule_of_a_comment_is_used_or_not(write, cli):
    write({"main.tf": f"# destroylint: ignore[{SCALE_IN},{GUARD}]\n{group()}"})
    outcome = check(cli)
    assert (outcome.code, problems(outcome)) == (0, [f"main.tf:1: unused ignore: {GUARD} finds nothing here"])
    assert "No findings.\n" in cli("check", *ONLY).out
    assert problems(check(cli, "--ignore", GUARD)) == []
    assert problems(check(cli, "--ignore", GUARD, "--min-severity", "error")) == []
    assert not any("unused" in each for each in problems(check(cli, "--var", "a=b")))


def test_unused_only_if_no_root_needs_it(write, cli, monkeypatch):
    top = write(
        {
            "dev/main.tf": f"# {IGNORE}\n{PLAIN}{call('../pool')}",
            "prod/main.tf": call("../pool", body="protect = true\n"),
            "pool/main.tf": SWITCHED.replace("resource", f"# {IGNORE}\nresource"),
        }
    )
    git("init")
    for paths in ([], ["dev"], ["dev/main.tf"]):
        assert problems(check(cli, *paths)) == [f"dev/main.tf:1: {UNUSED}"]
    assert problems(check(cli, "pool")) == []
    write({"prod/main.tf": call("../pool")})
    assert problems(check(cli)) == [f"dev/main.tf:1: {UNUSED}", f"pool/main.tf:3: {UNUSED}"]
    monkeypatch.chdir(top / "prod")
    assert problems(check(cli)) == []


@pytest.mark.parametrize("other", [call("unknown/module/aws"), "resource {"])
def test_not_unused_when_something_was_not_read(write, cli, other):
    write({"main.tf": f"# {IGNORE}\n{PLAIN}", "other.tf": other})
    assert "unused" not in check(cli).out


def test_ignored_findings_are_counted_and_shown_only_on_request(write, cli):
    write({"main.tf": f"# {IGNORE}\n{group()}", ".destroylint.yaml": "ignore: destroy-hook-unordered"})
    words = ("check", "--select", f"{SCALE_IN},destroy-hook-unord*")
    assert "Ignored: 1 by comments." in cli(*words).out
    assert "we drain it" not in cli(*words).out + check(cli).out
    shown = cli(*words, "--show-ignored").out
    assert f"main.tf:3:27: ignored[{SCALE_IN}]: aws_autoscaling_group.workers, by main.tf:1: we drain it" in shown
    assert "Ignored rules: destroy-hook-unordered." in shown
    assert "we drain it" in cli(*words, "--show-ignored", "--format", "markdown").out
    assert cli(*words, "--show-ignored", "--format", "sarif").json["runs"][0]["results"] == []
    assert cli(*words, "--show-ignored", "--format", "gitlab").json == []


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ('source = "./m" {0}\n  other = module.x', 0),
        ('other = module.x\n  {0}\n  source = "./m"', 0),
        ('source = "./m"\n  other = 1\n  {0}', 0),
        ('source = "./m"\n  other = {{\n    source = 1 {0}\n  }}', 1),
    ],
)
def test_a_comment_in_a_call_that_is_on_no_input_covers_the_call(write, cli, body, left):
    comment = f"# destroylint: ignore[{SCALE_IN}]"
    write({"main.tf": f'module "m" {{\n  {body.format(comment)}\n}}\n', "m/main.tf": group()})
    assert len(check(cli).json["findings"]) == left


def test_a_misspelt_comment_in_a_values_file_is_reported_without_a_finding(write, cli):
    write({"main.tf": 'variable "on" {}', "terraform.tfvars": "on = false # destroylint: ignore[no-such-rule]\n"})
    (problem,) = problems(check(cli))
    assert problem.startswith("terraform.tfvars:1: ") and "no such rule" in problem
