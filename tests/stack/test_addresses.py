import pytest

from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.components import waves


@pytest.mark.parametrize(
    ("pattern", "address", "covered"),
    [
        ("aws_s3_bucket.a", "aws_s3_bucket.a[0]", True),
        ("aws_s3_bucket.a", "aws_s3_bucket.ab", False),
        ("aws_s3_bucket.a", "module.m.aws_s3_bucket.a", False),
        ("module.m", 'module.m["x.y"].module.n.aws_s3_bucket.a', True),
        ("module.m.aws_s3_bucket.*", "module.m[1].aws_s3_bucket.logs", True),
        ('aws_s3_bucket.a["x"]', 'aws_s3_bucket.a["y"]', False),
        ('aws_s3_bucket.a["x"]', "aws_s3_bucket.a[*]", True),
    ],
)
def test_covers(pattern, address, covered):
    assert covers(pattern, address) is covered


def test_keys_may_hold_brackets_and_quotes():
    assert without_keys('module.m["a]\\"b"].x.y[0]') == "module.m.x.y"


def test_a_cycle_shares_a_wave():
    graph = {"a": ["b"], "b": ["c"], "c": ["b", "d"], "d": [], "free": []}
    assert [sorted(wave) for wave in waves(graph)] == [["a", "free"], ["b", "c"], ["d"]]


def test_a_long_chain_needs_no_recursion():
    chain = {n: [n + 1] for n in range(20_000)} | {20_000: []}
    assert len(waves(chain)) == 20_001
