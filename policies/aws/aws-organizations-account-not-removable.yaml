id: aws-organizations-account-not-removable
kind: blocker
severity: note
nature: accident
summary: Destroy tries to remove an account from its organization instead of closing it

match:
  type: aws_organizations_account
  where: "!(args.close_on_deletion)"
unless: meant_to_stay(@) || lasts(@)
cause: args.close_on_deletion
label: removed from the organization, not closed
message: >-
  Destroy tries to make {{ resource }} a standalone account. One that the organization created has no billing details,
  so that fails with ConstraintViolationException.
fix:
  description: >-
    To keep the account, add prevent_destroy. To close it, with all that is in it, set close_on_deletion = true.
  apply_first: true

why: |
  By default the provider calls RemoveAccountFromOrganization, which needs the account to have its own payment method
  and contact details.
remedy: |
  To keep the account, add `prevent_destroy` or take it out of the state. To close it, apply `close_on_deletion = true`
  first. Closing is subject to a quota, and is not supported in GovCloud.
errors: 'Account.*ConstraintViolationException'
recovery: >-
  To keep the account, take it out of the state with `terraform state rm`. To close it, set `close_on_deletion = true`
  and apply that with `-target` on the account. Then destroy again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/26999
  - https://github.com/hashicorp/terraform-provider-aws/issues/23930
  - https://github.com/hashicorp/terraform-provider-aws/pull/23931

tests:
  - name: written-or-kept
    expect: {aws_organizations_account.written: note}
    hcl: |
      resource "aws_organizations_account" "written" { close_on_deletion = false }
      resource "aws_organizations_account" "kept" {
        lifecycle { prevent_destroy = true }
      }
  - name: default
    expect: {aws_organizations_account.sandbox: note}
    hcl: |
      resource "aws_organizations_account" "sandbox" {
        name  = "sandbox"
        email = "sandbox@example.com"
      }
  - name: closes
    expect: clean
    hcl: |
      resource "aws_organizations_account" "sandbox" {
        name              = "sandbox"
        email             = "sandbox@example.com"
        close_on_deletion = true
      }
