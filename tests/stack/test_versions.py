import pytest

from destroylint.stack.versions import combine, core_constraint, parse_constraint


@pytest.mark.parametrize(
    ("constraint", "inside", "outside"),
    [
        ("~> 6.4", ["6.4.0", "6.99.1"], ["6.3.9", "7.0.0"]),
        ("~> 6.0.0", ["6.0.7"], ["6.1.0"]),
        ("~> 5", ["5.0.0", "5.9.0"], ["6.0.0"]),
        ("6.46", ["6.46.0"], ["6.46.1"]),
        ("> 1.2.3, <= 2.0", ["1.2.4", "2.0.0"], ["1.2.3", "2.0.1"]),
        (">= 1, != 1.5.0", ["1.4.9", "1.5.1"], ["1.5.0", "0.9.0"]),
        ("v1.2.3-beta", ["1.2.3"], ["1.2.4"]),
    ],
)
def test_constraint(constraint, inside, outside):
    allowed = parse_constraint(constraint)
    assert [version for version in inside + outside if allowed.overlaps(parse_constraint(version))] == inside


@pytest.mark.parametrize("text", ["latest", ">= 1.0 < 2.0", "^1.2", "1.2.3.4"])
def test_not_a_constraint(text):
    assert parse_constraint(text) is None


@pytest.mark.parametrize(
    ("constraint", "certainly", "possibly", "newest"),
    [
        ("~> 3.74", True, True, True),
        (">= 3.0", False, True, False),
        ("", False, True, False),
        ("4.1.0", False, False, False),
    ],
)
def test_three_senses_of_below(constraint, certainly, possibly, newest):
    allowed, old = parse_constraint(constraint), parse_constraint("< 4.1.0")
    assert (allowed.is_within(old), allowed.overlaps(old), allowed.newest_is_in(old)) == (certainly, possibly, newest)


def test_required_version_has_no_upper_bound_on_a_bare_major():
    assert core_constraint("~> 0, ~> 0.12.1") == ">= 0, ~> 0.12.1"


def test_combining_drops_what_contradicts_or_adds_nothing():
    assert combine(["~> 3.0", "", ">= 6.0", "nonsense", ">= 3.5", ">= 2"]) == "~> 3.0, >= 3.5"
