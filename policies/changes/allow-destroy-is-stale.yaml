id: allow-destroy-is-stale
kind: leak
severity: note
summary: An entry of allow_destroy is from an earlier change

match: {block: allow_destroy, action: no-op}
label: no longer counts
message: "`allow_destroy` named {{ change.address }} before this change, so it accepts nothing now."
fix: Take the entry out.

why: |
  An entry counts only in the change that adds it, so that it cannot excuse a later loss at the same address.
remedy: |
  Take the entry out once its change is applied.
evidence: reproduced

tests:
  - name: from-an-earlier-change
    expect: terraform_data.a
    base: {main.tf: 'resource "terraform_data" "a" {}', .destroylint.yaml: "allow_destroy: terraform_data.a"}
    files: {main.tf: 'resource "terraform_data" "a" { input = 1 }', .destroylint.yaml: "allow_destroy: terraform_data.a"}
  - name: new
    expect: clean
    base: resource "terraform_data" "a" {}
    files: {main.tf: "# Nothing is left.", .destroylint.yaml: "allow_destroy: terraform_data.a"}
