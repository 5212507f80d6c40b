from dataclasses import replace
from textwrap import dedent

import pytest

from destroylint.report.formats import render
from destroylint.results.check import Fix, Location, Problem
from report.samples import ORDERING, UNREADABLE, finding, report


def markdown(*findings, **details):
    return render(report(*findings, **details), "markdown")


def test_a_whole_summary():
    problems = [UNREADABLE, Problem("warning", "x.tfvars", None, "Encrypted.")]
    assert markdown(ORDERING, finding(severity="note"), problems=problems) == dedent("""\
        ## destroylint

        Found 1 warning and 1 note.

        Checked 14 resources (2 files, 1 root) against 10 rules.

        Incomplete: 1 problem left part of the input unchecked.

        ### Not checked

        - `bad.tf:3`: Expected a closing brace.

        ### Missing order

        Each arrow starts at what has to be destroyed first, and nothing makes Terraform do so.

        ```mermaid
        flowchart LR
          n1["kubernetes_service.web"]
          n2["helm_release.lb"]
          n1 -.->|"missing (lb-order)"| n2
          linkStyle 0 stroke:#d1242f,stroke-width:2px,color:#d1242f
        ```

        ### Warning: `lb-order`

        `kubernetes_service.web` at `envs/dev/main.tf:12:3`

        ```hcl
        type = "LoadBalancer"
        ```

        - **What happens:** The load balancer is stranded. The VPC then cannot be deleted.
        - **See** `envs/dev/lb.tf:3:1`: helm_release.lb: may go first
        - **Fix** (safe; --fix writes it; apply it before you destroy): Add depends_on.

        ### Checked in part

        - `x.tfvars`: Encrypted.

        ### 1 note: `rule`

        - `main.tf:1:1`: a.b: It stays.
        """)


def test_a_clean_run():
    assert markdown() == "## destroylint\n\nNo findings.\n\nChecked 14 resources (2 files, 1 root) against 10 rules.\n"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("<img src=x> &amp;", r"\<img src=x\> \&amp;"),
        ("![a](b) *c* _d_ e_f ~g~ $h$ |", r"\!\[a\](b) \*c\* \_d\_ e_f \~g\~ \$h\$ \|"),
        ("Set `a = [b]`, not ` this", r"Set `a = [b]`, not \` this"),
        ("@team #12 https://example.com www.example.com", "`@team` `#12` `https://example.com` `www.example.com`"),
        ("one\n\n# two", r"one \# two"),
    ],
)
def test_prose_stays_text(message, expected):
    assert f"- **What happens:** {expected}\n" in markdown(finding(message=message))


def test_code_cannot_close_its_fence():
    output = markdown(finding(address="a`b", location=Location("main.tf", 1, 1, 2, "````")))
    assert "\n`` a`b `` at `main.tf:1:1`\n\n`````hcl\n````\n`````\n" in output


def test_an_example_in_a_fix_keeps_its_lines():
    output = markdown(finding(fix=Fix("Add:\n\n  a {\n  }\n", "manual", False)))
    assert output.endswith("- **Fix** (manual): Add:\n\n```\n  a {\n  }\n```\n")


def test_the_picture_keeps_roots_apart():
    output = markdown(ORDERING, replace(ORDERING, root="envs/prod", location=Location("envs/prod/main.tf", 1, 1, 2)))
    assert '  subgraph g2["envs/prod"]\n    n3["kubernetes_service.web"]\n    n4["helm_release.lb"]\n  end\n' in output


def test_the_picture_has_every_address_of_a_merged_finding():
    assert markdown(ORDERING, replace(ORDERING, address="z.z", missing_edges=(("z.z", "a.a"),))).count("-.->") == 2


def test_a_huge_report_fits_a_step_summary_and_says_what_is_cut():
    findings = [
        finding(line=line, message="語" * 3000, missing_edges=((f"a.n{line}", "b.b"),)) for line in range(1, 201)
    ]
    output = markdown(*findings, finding(line=999, severity="error"), problems=[UNREADABLE])
    assert len(output.encode()) < 2**20
    assert output.endswith("\n\n**The rest is left out, to fit the size limit.** `--format json` has everything.\n")
    for kept in ("Found 1 error and 200 warnings.", "`bad.tf:3`", "### Error:", "The first 40 of 200 are shown."):
        assert kept in output
