import pytest

HCL = """
    variable "open" {}
    variable "secret" {
      default   = "hunter2"
      sensitive = true
    }
    resource "random_id" "suffix" {}
    resource "y_bucket" "b" { name = "b-${random_id.suffix.hex}" }
    resource "y_other" "copy" { bucket = y_bucket.b.id }
    resource "x_thing" "it" {
      yes     = true
      quoted  = "false"
      zero    = 0
      size    = "3"
      open    = var.open
      again   = var.open
      partly  = "arn:${var.open}/logs"
      secret  = var.secret
      bucket  = y_other.copy.bucket
      name    = y_bucket.b.name
      stamp   = true ? "fixed" : timestamp()
      mixed   = [1, var.open]
      values  = ["a: {b: 1, c: ${y_bucket.b.id}}"]
      one {
        inner  = "x"
        bucket = y_bucket.b.id
      }
      many { n = 1 }
      many { n = 2 }
      empty {}
      dynamic "vague" {
        for_each = var.open
        content { bucket = y_bucket.b.id }
      }
    }
"""
T, F, U = True, False, None


@pytest.mark.parametrize(
    ("expression", "verdict"),
    [
        ("args.yes", T),
        ("args.quoted", F),
        ("args.absent", F),
        ("args.zero", T),
        ("args.empty", T),
        ("args.open", U),
        ("!(args.open)", U),
        ("args.open || args.yes", T),
        ("args.open || args.quoted", U),
        ("args.open && args.quoted", F),
        ("args.open && args.yes", U),
        ("args.quoted == `false` && args.size == `3` && args.size > `2`", T),
        ("args.open == `true`", U),
        ("args.open > `1`", U),
        ("args.open == args.again", T),
        ("args.partly == 'other'", F),
        ("args.one.inner == 'x' && args.one[0].inner == 'x'", T),
        ("args.many.n == `1`", U),
        ("args.many[?n == `2`]", T),
        ("args.many[?n == `3`]", F),
        ("args.many[?n == length(resource.args.many)]", T),
        ("args.mixed[?@ == `1`]", T),
        ("args.mixed[?@ == `2`]", U),
        ("length(args.mixed[?@ == `1`]) == `1`", U),
        ("args.vague", U),
        ("is_set(args.open) && !known(args.open) && !is_set(args.absent)", T),
        ("certainly(args.open) || !possibly(args.open)", F),
        ("same(args.open, args.again) && !same(args.open, args.partly) && !same(args.absent, args.absent)", T),
        ("same(concat('arn:', args.open, '/logs'), args.partly)", T),
        ("matches(args.partly, '^arn:')", T),
        ("matches(args.partly, 'audit')", U),
        ("matches(text(args.partly), 'audit')", F),
        ("starts_with(args.partly, 'urn')", F),
        ("ends_with(args.partly, 'x/logs')", U),
        ("capture(args.partly, '/(\\w+)$') == 'logs'", T),
        ("join(' ', captures([args.one.inner, 'a=1,b=22'], '=(\\d+)')) == '1 22'", T),
        ("same(captures(args.partly, ':([^/]+)'), args.open) && captures(args.partly, '\\w+$')[0] == 'logs'", T),
        ("same(captures(args.partly, 'n:.*/l'), concat('n:', args.open, '/l'))", T),
        ("captures(args.one, '^x$') && referents(captures(args.one, '^…$'))", T),
        ("captures([args.absent, args.yes, args.many, 'b'], '(a)?b')", F),
        ("captures(args.size, args.open)", U),
        ("length(texts([args.one, args.many, [args.open]])[]) == `3` && same(texts(args.open), args.again)", T),
        ("contains(args.mixed, `2`)", U),
        ("contains(referents(args.bucket)[*].address, 'y_bucket.b')", T),
        ("contains(referents(args.name)[*].type, 'random_id')", F),
        ("referents(args.vague)[0].type == 'y_bucket'", T),
        ("refers_to([args.absent, args.one], referents(args.name))", T),
        ("constant(args.stamp) && !constant(args.partly)", T),
        ("literal(@, 'size') && !literal(@, 'name') && settable(args.absent)", T),
        ("derives_from(args.name, 'random_*') && derives_from(args.bucket, 'y_bucket.id')", T),
        ("derives_from(args.stamp, 'timestamp()')", F),
        ("deep_merge([from_yaml(args.values[0]), nest('a.b', `2`)]).a.b == `2`", T),
        ("referents(from_yaml(args.values[0]).a.c)", T),
        ("deep_merge([from_yaml(args.values[0]), args.open]).a.b == `1`", U),
        ("deep_merge([args.open, from_yaml(args.values[0])]).a.b == `1`", T),
        ("nest('a\\.b.c[0]', 'v').\"a.b\".c[0] == 'v'", T),
        ("walk(args.one)[?key == 'inner']", T),
        ("get(args, 'one.inner') == 'x' && if(args.yes, 'a', 'b') == 'a'", T),
        ("seconds('1h30m') == `5400` && max(args.many[*].n) == `2`", T),
        ("version_newest('~> 4.0', '>= 4.16, <= 6.7') && !version_certainly(`null`, '< 4')", T),
        ("version_possibly(args.open, '< 4')", U),
        ("provider.source == 'hashicorp/x' && !(provider.args.region)", T),
    ],
)
def test_verdict(probe, expression, verdict):
    variants = [{"when": expression, "message": "T"}, {"unless": expression, "message": "F"}, {"message": "U"}]
    result = probe(HCL, variants=variants)
    assert result.json["problems"] == []
    assert [finding["message"] for finding in result.json["findings"]] == [{T: "T", F: "F", U: "U"}[verdict]]


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ resource }} {{ resource.args.yes }} {{ resource.args.absent }}", "x_thing.it true null"),
        ("{{ resource.args.partly }} {{ resource.args.open }}", "arn:…/logs (unknown)"),
        ("{{ resource.args.values | length }} ${#x}", "1 ${#x}"),
        ("{{ resource.args.secret }} {{ shouted }} {{ resource.args.secret[1:3] }}", "(sensitive) (sensitive) se"),
        ("{{ [1, 2, 2] }}; {{ [1, 2, 3, 4, 5] }}; {{ [1] | counted('cat') }}", "1 and 2; 1, 2, 3 and 2 more; 1 cat"),
    ],
)
def test_template(probe, template, text):
    result = probe(HCL, let={"shouted": "lower(concat('x', args.secret))"}, message=template)
    assert result.json["findings"][0]["message"] == text
