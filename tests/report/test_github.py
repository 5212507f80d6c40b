from destroylint.report.formats import render
from destroylint.results.check import Problem
from report.samples import ORDERING, UNREADABLE, finding, report, unread


def test_the_worst_comes_first():
    problems = [Problem("warning", None, None, "Less is known."), unread("./gone"), UNREADABLE]
    assert render(report(finding(severity="note"), ORDERING, problems=problems), "github").splitlines() == [
        "::error file=bad.tf,line=3,title=destroylint::bad.tf:3: Expected a closing brace.",
        "::warning file=envs/dev/main.tf,line=12,endLine=12,col=3,endColumn=24,title=lb-order::"
        "kubernetes_service.web: The load balancer is stranded. The VPC then cannot be deleted.%0A"
        "Fix (safe; --fix writes it; apply it before you destroy): Add depends_on.%0A"
        "At envs/dev/main.tf:12:3%0A"
        "See envs/dev/lb.tf:3:1: helm_release.lb: may go first",
        "::notice file=main.tf,line=1,endLine=1,col=1,endColumn=2,title=rule::"
        "a.b: It stays.%0AFix (manual): Do.%0AAt main.tf:1:1",
        "::warning title=destroylint::Less is known.",
        "Found 1 warning and 1 note.",
        "Checked 14 resources (2 files, 1 root) against 10 rules.",
        "1 module not read: ./gone. Run `terraform get`, or map a source under `modules` in the settings.",
        "Incomplete: 1 problem left part of the input unchecked.",
    ]


def test_properties_and_messages_are_escaped():
    output = render(report(problems=[Problem("error", "a,b::c%.tf", None, "100%0A, so: no")]), "github")
    assert output.startswith("::error file=a%2Cb%3A%3Ac%25.tf,title=destroylint::a,b::c%25.tf: 100%250A, so: no\n")


def test_a_long_message_is_cut_to_the_limit():
    command = render(report(finding(message="%" * 5000)), "github").split("\n")[0]
    assert command.split("::")[2] == "a.b: " + "%25" * (4096 - len("a.b: ...")) + "..."


def test_one_line_is_one_annotation():
    output = render(report(finding(root="a"), finding(root="b")), "github")
    assert output.count("::warning") == 1
    assert "%0AAffects 2 roots: a and b.%0A" in output
