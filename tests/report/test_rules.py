from dataclasses import replace
from textwrap import dedent

from destroylint.report.rules import render_explanation, render_rules
from destroylint.results.check import Rule
from report.samples import RULE

BARE = Rule("kept", "guard", "note", "A protection that was set on purpose stops the destroy of the stack", "", "")


def test_the_table():
    assert render_rules([RULE, BARE], width=80) == dedent("""\
        RULE      SEVERITY  KIND     SUMMARY
        lb-order  warning   blocker  A load balancer outlives its controller
        kept      note      guard    A protection that was set on purpose stops the
                                     destroy of the stack

        2 rules. To learn more, run `destroylint explain RULE`.
        """)


def test_a_narrow_table_puts_the_summary_below():
    assert render_rules([RULE], width=50) == dedent("""\
        RULE      SEVERITY  KIND
        lb-order  warning   blocker
            A load balancer outlives its controller

        1 rule. To learn more, run `destroylint explain RULE`.
        """)


def test_no_rules():
    assert render_rules([]) == "No rules.\n"


def test_an_explanation():
    why = "Only the controller deletes\nthe load balancer.\n\n"
    why += "It needs:\n- its role, which has to outlive\n  it too\n- nodes"
    remedy = "Add:\r\n```hcl\r\na {\r\n\r\n  depends_on = [module.one, module.two]\r\n}\r\n```\r\nThen apply."
    assert render_explanation(replace(RULE, why=why, remedy=remedy), width=40) == dedent("""\
        warning[lb-order]
        A load balancer outlives its controller
        Kind: blocker (destroy fails or hangs)

        Why
          Only the controller deletes the load
          balancer.

          It needs:
          - its role, which has to outlive it
            too
          - nodes

        How to fix it
          Add:

              a {

                depends_on = [module.one, module.two]
              }

          Then apply.

        Evidence
          Read in source.

        Sources
          https://example.com/lb
        """)


def test_empty_sections_are_left_out():
    assert render_explanation(BARE) == f"note[kept]\n{BARE.summary}\nKind: guard (a protection stops the destroy)\n"
