import pytest

HCL = 'resource "x_thing" "it" { size = 1 }'
HEAD = "id: probe\nkind: leak\nseverity: note\nsummary: Probe\nmatch: {type: x_thing}\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("unles: args.size", "unknown key 'unles'. Did you mean 'unless'?"),
        ("when: args.size == false", "a bare false is a field name in JMESPath. Write `false`, in backticks"),
        ("when: '!args.size'", "JMESPath reads !a.b as (!a).b, which is always null. Write !(a.b)"),
        ("when: !args.size", "YAML reads a leading '!' as a tag"),
        ("when: args.size == 1", "A number is written in backticks"),
        ("when: size", "An argument is args.size"),
        ("when: resource.arg.size", "a block has no field 'arg'. Did you mean 'args'?"),
        ("when: facts.chrat", "there is no fact 'chrat'. Did you mean 'chart'?"),
        ("when: refer_to(args, @)", "there is no function refer_to(). Did you mean 'refers_to'?"),
        ("when: length(args, args)", "length() is called with 2 arguments. It is length(value)"),
        ("when: matches(name, '(')", "is not a regular expression"),
        ("when: version_newest(version, 'latest')", "'latest' is not a version range"),
        ("when: {exists: {role: barier}}", "there is no role 'barier'. Did you mean 'barrier'?"),
        ("when: {destroyed_before: other}", "'other' is neither a field of a block nor a name defined above"),
        ("with: {name: {type: y}}", "the name 'name' is taken"),
        ("message: '{{ resorce }}'", "the template uses 'resorce', which is not defined. Did you mean 'resource'?"),
        ("message: '{{ resource.adress }}'", "a block has no field 'adress'"),
        ("message: '{% if %}'", "not a valid template"),
        ("fix: {description: x, edits: [{set: {a: 1}}]}", "a fix with edits needs a safety"),
        ("supersedes: no-such-rule", "there is no rule 'no-such-rule'"),
        ("kind: loss", "the key 'kind' is given twice"),
        ("when:\n\t- hooks", "not valid YAML: found character that cannot start any token. Indent with spaces"),
        ("supersedes: **/x", "Quote text that starts with *"),
        ("when: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write, cli, line, message):
    write({"main.tf": HCL, "own/probe.yaml": HEAD + line})
    result = cli("check", "--policies", "own", "--format", "json")
    (problem,) = result.json["problems"]
    assert (result.code, problem["file"]) == (2, "own/probe.yaml")
    assert problem["line"] in (6, 7 if "YAML" in message else 6)
    assert message in problem["message"]


def test_an_alias_bomb_is_refused(write, cli):
    bomb = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    write({"main.tf": HCL, "own/probe.yaml": "a0: &a0 x\n" + bomb})
    assert (
        "expands to more than" in cli("check", "--policies", "own", "--format", "json").json["problems"][0]["message"]
    )


@pytest.mark.parametrize(
    "fault", ["when: destroyed_before(args.size, @)", "message: '{{ \"x\" * 10 ** 10 }}'", "message: '{{ 1 / 0 }}'"]
)
def test_a_policy_that_fails_is_named_and_the_others_run(write, cli, fault):
    write({"main.tf": HCL, "own/bad.yaml": HEAD.replace("probe", "bad") + fault, "own/good.yaml": HEAD})
    result = cli("check", "--policies", "own", "--format", "json")
    assert (result.code, [finding["rule"] for finding in result.json["findings"]]) == (2, ["probe"])
    assert "the policy bad failed" in result.json["problems"][0]["message"]


def test_a_policy_replaces_the_built_in_one(write, cli):
    protected = 'resource "x_thing" "it" {\n  lifecycle { prevent_destroy = true }\n}'
    write({"main.tf": protected, "own/mine.yml": HEAD.replace("probe", "prevent-destroy-needs-exclusion")})
    findings = cli("check", "--policies", "own", "--format", "json").json["findings"]
    assert [(finding["rule"], finding["message"]) for finding in findings] == [
        ("prevent-destroy-needs-exclusion", "Probe")
    ]


def test_a_role_takes_new_members(write, cli):
    charts = """
        resource "helm_release" "controller" { chart = "aws-load-balancer-controller" }
        resource "helm_release" "shop" { chart = "oci://registry.example.com/shop" }
    """
    role = "roles:\n  load-balancer-consumer:\n    members: {type: helm_release, where: facts.chart == 'shop'}\n"
    write({"main.tf": charts, "own/roles.yaml": role})
    flags = ("--select", "k8s-controller-destroyed-before-consumer", "--format", "json")
    assert cli("check", *flags).json["findings"] == []
    assert [f["address"] for f in cli("check", "--policies", "own", *flags).json["findings"]] == ["helm_release.shop"]


def test_a_role_that_includes_itself_is_refused(write, cli):
    write({"main.tf": HCL, "own/roles.yaml": "roles:\n  a: {members: {role: b}}\n  b: {members: {role: a}}\n"})
    result = cli("check", "--policies", "own")
    assert (result.code, result.err) == (
        2,
        "destroylint: own/roles.yaml:2: the role 'a' is defined in terms of itself\n",
    )
