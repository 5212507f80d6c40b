"""Each input gives the right result or a message that names the file, and the root beside it is still checked."""

import os
from pathlib import Path

import pytest

from destroylint.load.modules import MAX_MODULE_DEPTH

PROTECTED = 'resource "terraform_data" "keep" {\n  lifecycle {\n    prevent_destroy = true\n  }\n}\n'
RULE = "prevent-destroy-needs-exclusion"


def gated(condition):
    return PROTECTED.replace("  lifecycle", f"  count = {condition} ? 1 : 0\n  lifecycle")


def doubling(first, step, steps=60):
    lines = [f"v0 = {first}", *(f"v{n} = {step.replace('X', f'local.v{n - 1}')}" for n in range(1, steps + 1))]
    return "locals {\n" + "\n".join(lines) + "\n}\n" + gated(f'jsonencode(local.v{steps}) != ""')


def nested_modules(depth, calls=("m",)):
    def caller(target):
        return "".join(f'module "{name}" {{ source = "{target}" }}\n' for name in calls)

    files = {f"l{n}/main.tf": caller(f"../l{n + 1}") for n in range(depth)}
    return {"main.tf": PROTECTED + caller("./l0"), **files, f"l{depth}/main.tf": ""}


@pytest.fixture
def check(write, cli):
    def run(files):
        write({"good/main.tf": PROTECTED} | {f"odd/{name}": content for name, content in files.items()})
        result = cli("check", "good", "odd", "--select", RULE, "--format", "json", "--fail-on", "never")
        assert result.err == ""
        roots = [finding["root"] for finding in result.json["findings"]]
        assert "good" in roots
        problems = [(p["severity"], p["file"], p["message"]) for p in result.json["problems"]]
        assert result.code == (2 if any(severity == "error" for severity, *_ in problems) else 0)
        return any(root != "good" for root in roots), problems

    return run


ORDINARY = {
    "bom": {"main.tf": b"\xef\xbb\xbf" + PROTECTED.encode()},
    "crlf": {"main.tf": PROTECTED.replace("\n", "\r\n").encode()},
    "latin-1-comment": {"main.tf": "# Grüße\n".encode("latin-1") + PROTECTED.encode()},
    "empty-files": {"main.tf": PROTECTED, "empty.tf": "", "terraform.tfvars": "", ".terraform.lock.hcl": ""},
    "spaces-and-accents": {"mön dossier/le fichier.tf": PROTECTED},
    "unknown-block-type": {"main.tf": 'future "a" "b" {\n  c = 1\n}\n' + PROTECTED},
    "unknown-function": {"main.tf": gated("future(1)")},
    "runaway-regex": {"main.tf": gated(f'!can(regex("^(a+)+$", "{"a" * 5000}!"))')},
    "long-chain": {"main.tf": doubling("1", "X + 1", 300)},
}


@pytest.mark.parametrize("files", ORDINARY.values(), ids=ORDINARY)
def test_read_as_usual(check, files):
    assert check(files) == (True, [])


BOMB = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
LESS_KNOWLEDGE = {
    "git-crypt": ({"main.tf": PROTECTED, "terraform.tfvars": b"\0GITCRYPT\0\x90"}, "git-crypt"),
    "self-calling-module": ({"main.tf": PROTECTED + 'module "m" { source = "./" }'}, "that it is part of"),
    "cyclic-locals": ({"main.tf": "locals {\n a = local.b\n b = local.a\n}\n" + gated("local.a")}, "cycle"),
    "huge-count": ({"main.tf": PROTECTED.replace("  life", "  count = 1000000000\n  life")}, "10,000 instances"),
    "doubling-string": ({"main.tf": doubling('"ab"', '"${X}${X}"')}, "so some values are unknown"),
    "doubling-list": ({"main.tf": doubling("[1]", "concat(X, X)")}, "so some values are unknown"),
    "doubling-structure": ({"main.tf": doubling("[1]", "[X, X]")}, "so some values are unknown"),
    "endless-chain": ({"main.tf": doubling("1", "X + 1", 3000)}, "chain of references"),
    "alias-bomb": ({"main.tf": gated('yamldecode(file("b.yaml")) != null'), "b.yaml": "a0: &a0 x\n" + BOMB}, "YAML"),
    "runaway-template": ({"main.tf": gated('templatefile("t", {}) != ""'), "t": '${templatefile("t", {})}'}, "emplate"),
}


@pytest.mark.parametrize(("files", "cause"), LESS_KNOWLEDGE.values(), ids=LESS_KNOWLEDGE)
def test_checked_with_a_warning(check, files, cause):
    found, problems = check(files)
    assert found
    assert {severity for severity, *_ in problems} == {"warning"}
    assert all(file.startswith("odd") for _, file, _ in problems)
    assert cause in problems[0][2]


NOT_READ = {
    "merge-conflict": ({"main.tf": "<<<<<<< HEAD\n" + PROTECTED + "=======\n>>>>>>> other\n"}, "merge"),
    "cr-line-ends": ({"main.tf": ("# note\n" + PROTECTED).replace("\n", "\r").encode()}, "CR alone"),
    "utf-16": ({"main.tf": PROTECTED.encode("utf-16")}, "save it as UTF-8"),
    "binary": ({"main.tf": b"\x7fELF\0\0\0\x01"}, "binary"),
    "file-size": ({"main.tf": b"# padding\n" * 1_100_000}, "MiB"),
    "nesting": ({"main.tf": "locals {\n a = " + "[" * 5000 + "]" * 5000 + "\n}"}, "nest"),
    "json-nesting": ({"main.tf.json": '{"locals": {"a": ' + "[" * 5000 + "]" * 5000 + "}}"}, "nest"),
    "module-depth": (nested_modules(MAX_MODULE_DEPTH + 1), "levels of modules"),
    "module-fan-out": (nested_modules(25, ("a", "b", "c")), "module calls"),
}


@pytest.mark.parametrize(("files", "cause"), NOT_READ.values(), ids=NOT_READ)
def test_an_error_names_the_file_and_the_cause(check, files, cause):
    _, problems = check(files)
    assert 1 <= len(problems) <= 100
    assert all(severity == "error" and file.startswith("odd/") and cause in text for severity, file, text in problems)


def test_a_loop_of_links(check, tmp_path):
    (tmp_path / "odd").mkdir()
    (tmp_path / "odd/a.tf").symlink_to("b.tf")
    (tmp_path / "odd/b.tf").symlink_to("a.tf")
    (tmp_path / "odd/again").symlink_to(".")
    found, problems = check({"main.tf": PROTECTED})
    assert (found, [problem[:2] for problem in problems]) == (True, [("warning", "odd/a.tf"), ("warning", "odd/b.tf")])


def test_an_unreadable_file(check, monkeypatch):
    # Permissions do not stop root, which CI runs as.
    def open_unless_locked(path, *arguments, **keywords):
        if path.name == "locked.tf" and "r" in keywords.get("mode", arguments[0] if arguments else "r"):
            raise PermissionError(13, os.strerror(13), str(path))
        return real_open(path, *arguments, **keywords)

    real_open = Path.open
    monkeypatch.setattr(Path, "open", open_unless_locked)
    assert check({"main.tf": PROTECTED, "locked.tf": ""}) == (
        True,
        [("error", "odd/locked.tf", "cannot be read: Permission denied")],
    )
