"""Reports built by hand."""

from dataclasses import replace

from destroylint.results.check import (
    Coverage,
    Finding,
    Fix,
    Location,
    Problem,
    Related,
    Replacement,
    Report,
    Rule,
    Undecided,
)
from destroylint.results.order import Item, MissingEdge, Order

COVERAGE = Coverage(roots=1, files=2, resources=14, rules=10)

RULE = Rule(
    "lb-order",
    "blocker",
    "warning",
    "A load balancer outlives its controller",
    why="Only the controller deletes\nthe load balancer.",
    remedy="Add the edge:\n\n```hcl\ndepends_on = [helm_release.lb]\n```",
    evidence="Read in source.",
    sources=("https://example.com/lb",),
)

ORDERING = Finding(
    rule="lb-order",
    kind="blocker",
    severity="warning",
    root="envs/dev",
    address="kubernetes_service.web",
    location=Location("envs/dev/main.tf", 12, 3, 24, '  type = "LoadBalancer"'),
    message="The load balancer is stranded. The VPC then cannot be deleted.",
    fix=Fix("Add depends_on.", "safe", True, (Replacement("envs/dev/main.tf", 13, 1, 13, 1, "  depends_on = []\n"),)),
    label="makes a load balancer",
    related=(
        Related(
            Location("envs/dev/lb.tf", 3, 1, 29, 'resource "helm_release" "lb" {'), "may go first", "helm_release.lb"
        ),
    ),
    missing_edges=(("kubernetes_service.web", "helm_release.lb"),),
)

UNREADABLE = Problem("error", "bad.tf", 3, "Expected a closing brace.")

# An escape sequence, a direction override, a lone surrogate, both kinds of workflow command, and every format's markup.
HOSTILE = '::a\x1b[2J\u202e\udc80\r\n::error::x ##[y] %0A,|`<b>"[l](u){0}\\'


def finding(rule="rule", severity="warning", file="main.tf", line=1, **changes):
    plain = Finding(
        rule,
        "leak",
        severity,
        ".",
        "a.b",
        Location(file, line, 1, 2, "x = 1"),
        "It stays.",
        Fix("Do.", "manual", False),
    )
    return replace(plain, **changes)


def unread(source, line=1):
    return Problem("warning", "main.tf", line, f"{source} is not downloaded.", unread_module=source)


def report(*findings, problems=(), rules=(RULE,), **coverage):
    return Report(findings, tuple(problems), tuple(rules), replace(COVERAGE, **coverage), exit_code=int(bool(findings)))


def hostile_report(text=HOSTILE):
    """The text in every field that can hold any."""
    location = Location(text, 1, 1, 4, text)
    fix = Fix(text, "unsafe", False, (Replacement(text, 1, 1, 1, 2, text),))
    related = (Related(location, text, text),)
    warning = Finding(text, "loss", "warning", text, text, location, text, fix, text, related, ((text, "a.b"),))
    return report(
        warning,
        replace(warning, root="other", address="a.b"),
        replace(warning, severity="note", location=replace(location, line=2)),
        problems=[Problem("error", text, 1, text), Problem("warning", None, None, text), unread(text)],
        rules=[Rule(text, "loss", "warning", text, text, text, text, (text,))],
        stand_ins=(text,),
        undecided=(Undecided(text, text, "error", text, text, text, 1, text),),
        unknown_providers=(text,),
        unread_values=(text,),
    )


ORDER = Order(
    items=(
        Item("kubernetes_service.web", "", ("module.eks.aws_eks_cluster.this", "aws_vpc.main")),
        Item("helm_release.lb", "", ("module.eks.module.nodes.aws_eks_node_group.this",)),
        Item(
            "module.eks.module.nodes.aws_eks_node_group.this",
            "module.eks.module.nodes",
            ("module.eks.aws_eks_cluster.this",),
            exists=False,
        ),
        Item("module.eks.aws_eks_cluster.this", "module.eks", ("aws_vpc.main",), "stand-in"),
        Item("module.dns", "", (), "unread"),
        Item("aws_vpc.main", "", ()),
    ),
    waves=(
        ("helm_release.lb", "kubernetes_service.web", "module.dns"),
        ("module.eks.module.nodes.aws_eks_node_group.this",),
        ("module.eks.aws_eks_cluster.this",),
        ("aws_vpc.main",),
    ),
    missing_edges=(MissingEdge("kubernetes_service.web", "helm_release.lb", "lb-order"),),
    problems=(unread("acme/dns/aws"),),
)


def hostile_order(text=HOSTILE):
    return Order((Item(text, text, ()),), ((text,),), (MissingEdge(text, text, text),), ())
