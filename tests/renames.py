"""Changes that only rename: the files before, those that change, and the moved blocks that save it."""

from changed import moved, queue

A, B = "aws_sqs_queue.a", "aws_sqs_queue.b"


def counted(items, name="a", more=""):
    return queue(name, f"count = length({items})\n  name  = {items}[count.index]{more}")


def keyed(items, name="a"):
    return queue(name, f"for_each = toset({items})\n  name     = each.key")


def call(name, source="./m", body=""):
    return f'module "{name}" {{\n  source = "{source}"\n  {body}\n}}\n'


TWO = queue("a") + queue("b", 'name = "mail"')
INPUT = 'variable "names" {}\n'
SAVED = {
    "label": (queue("a"), queue("b"), [f"{A} -> {B}"]),
    "all keys kept": (keyed('["x", "y"]'), keyed('["x", "y"]', "b"), [f"{A} -> {B}"]),
    "unknown keys": (INPUT + keyed("var.names"), INPUT + keyed("var.names", "b"), [f"{A} -> {B}"]),
    "count to for_each": (
        counted('["x", "y"]'),
        keyed('["x", "y"]'),
        [f'{A}[0] -> {A}["x"]', f'{A}[1] -> {A}["y"]'],
    ),
    "label and count": (queue("a"), queue("b", 'count = 1\nname = "jobs"'), [f"{A} -> {B}[0]"]),
    "to a later index": (queue("a", 'name = "y"'), counted('["x", "y"]'), [f"{A} -> {A}[1]"]),
    "implied move is spelt out": (
        counted('["x", "y"]'),
        queue("a", 'name = "x"') + queue("b", 'name = "y"'),
        [f"{A}[0] -> {A}", f"{A}[1] -> {B}"],
    ),
    "two into one": (
        TWO,
        keyed('["jobs", "mail"]', "c"),
        [f'{A} -> aws_sqs_queue.c["jobs"]', f'{B} -> aws_sqs_queue.c["mail"]'],
    ),
    "key that needs escapes": (
        queue("a"),
        queue("a", 'for_each = toset(["$${a}\\"b"])\nname = "jobs"'),
        [f'{A} -> {A}["$${{a}}\\"b"]'],
    ),
    "into a module": (queue("a"), {"main.tf": call("m"), "m/main.tf": queue("a")}, [f"{A} -> module.m.{A}"]),
    "call": ({"main.tf": call("x"), "m/main.tf": TWO}, call("y"), ["module.x -> module.y"]),
    "call gains count": (
        {"main.tf": call("x"), "m/main.tf": TWO},
        call("x", body="count = 1"),
        ["module.x -> module.x[0]"],
    ),
    "call and a label in it": (
        {"main.tf": call("x"), "m/main.tf": TWO},
        {"main.tf": call("y"), "m/main.tf": TWO.replace('"a"', '"c"')},
        [f"m: {A} -> aws_sqs_queue.c", "module.x -> module.y"],
    ),
    "call is split": (
        {"main.tf": call("x"), "m/main.tf": TWO},
        {"main.tf": call("y") + queue("a"), "m/main.tf": queue("b", 'name = "mail"')},
        [f"module.x.{B} -> module.y.{B}", f"module.x.{A} -> {A}"],
    ),
    "call that was not read": (
        call("x", "acme/thing/aws", 'name = "a"'),
        call("y", "acme/thing/aws", 'name = "a"'),
        ["module.x -> module.y"],
    ),
    "once for all callers": (
        {"one/main.tf": call("x", "../m") + call("y", "../m"), "two/main.tf": call("x", "../m"), "m/main.tf": queue()},
        {"m/main.tf": queue("b")},
        [f"m: {A} -> {B}"],
    ),
    "callers with other keys": (
        {
            "one/main.tf": call("x", "../m", 'names = ["x"]'),
            "two/main.tf": call("x", "../m", 'names = ["y"]'),
            "m/main.tf": INPUT + counted("var.names"),
        },
        {"m/main.tf": INPUT + keyed("var.names")},
        [f'one: module.x.{A}[0] -> module.x.{A}["x"]', f'two: module.x.{A}[0] -> module.x.{A}["y"]'],
    ),
    "key that the caller gives": (
        {
            "main.tf": call("x", body='names = { old = "jobs" }'),
            "m/main.tf": INPUT + queue("a", "for_each = var.names\nname = each.value"),
        },
        call("x", body='names = { new = "jobs" }'),
        [f'module.x.{A}["old"] -> module.x.{A}["new"]'],
    ),
    "unit": (
        {"live/terragrunt.hcl": 'terraform { source = "../m" }\n', "m/main.tf": queue("a")},
        {"m/main.tf": queue("b")},
        [f"m: {A} -> {B}"],
    ),
    "mistyped to": (queue("a"), queue("b") + moved(A, "aws_sqs_queue.bb"), [f"{A} -> {B}"]),
    "mistyped from": (queue("a"), queue("b") + moved("aws_sqs_queue.aa", B), [f"{A} -> {B}"]),
    "mistyped call": (
        {"main.tf": call("x"), "m/main.tf": TWO},
        call("y") + moved("module.x", "module.z"),
        ["module.x -> module.y"],
    ),
    "whole move that lacks keys": (
        counted('["x"]'),
        keyed('["x"]', "b") + moved(A, B),
        [f'{B}[0] -> {B}["x"]', f"{A} -> {B}"],
    ),
    "chain": (
        queue("a") + moved("aws_sqs_queue.z", A),
        queue("b") + moved("aws_sqs_queue.z", A),
        [f"{A} -> {B}", f"aws_sqs_queue.z -> {A}"],
    ),
    "rename back": (queue("b") + moved(A, B), queue("a") + moved(A, B), [f"{B} -> {A}"]),
    "item in front": (
        counted('["x", "y"]'),
        counted('["w", "x", "y"]'),
        [f'{A}[0] -> {A}["x"]', f'{A}[1] -> {A}["y"]'],
    ),
}
