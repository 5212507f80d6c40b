import pytest

from changed import caused, data, moved

REFUSED = "change-cannot-be-planned"
MODULE = {"m/main.tf": data("y") + data("z")}
CALL = 'module "b" { source = "./m" }\n'


@pytest.mark.parametrize(
    ("today", "inner", "is_refused"),
    [
        (
            data("b", "count = 3") + moved("terraform_data.a", "terraform_data.b"),
            ("terraform_data.a[1]", "terraform_data.b[2]"),
            True,
        ),
        (CALL + moved("module.a", "module.b"), ("module.a.terraform_data.x", "module.b.terraform_data.y"), True),
        (CALL + moved("module.a", "module.b"), ("module.b.terraform_data.x", "module.b.terraform_data.y"), False),
        (CALL + data("c") + moved("module.a", "module.b"), ("module.a.terraform_data.x", "terraform_data.c"), False),
    ],
)
def test_a_move_within_both_ends_of_another(today, inner, is_refused, edit, cli):
    edit({"main.tf": data("a", "count = 2"), **MODULE}, {"main.tf": today + moved(*inner), **MODULE})
    assert (REFUSED in caused(cli)) == is_refused
