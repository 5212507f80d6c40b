id: change-destroys-kept
kind: loss
severity: error
summary: A change deletes or replaces what is under keep, or had prevent_destroy

match: {block: [resource, unread], action: [delete, replace]}
gives_way_to: change-recreates-same-thing
let:
  fate: if(action == 'delete', 'deleted', 'replaced')
label: "{{ resource.action }}s what is meant to stay"
variants:
  - when: kept
    message: >-
      {{ change.address }} is under `keep`, and {{ 'is' if change.certain else 'may be' }}
      {{ fate }}{% if change.reason %}: {{ change.reason }}{% endif %}.
    fix: Undo the edit. If it is meant, add {{ change.address }} to `allow_destroy` in .destroylint.yaml.
  - when: change.before.lifecycle.prevent_destroy && !(lifecycle.prevent_destroy)
    message: >-
      {{ change.address }} {{ 'is' if change.certain else 'may be' }} {{ fate }}{% if change.reason %}: {{ change.reason }}{% endif %}.
      Its prevent_destroy goes in the same change, so Terraform does not stop that.
    fix: >-
      Undo the edit. If it is meant, remove prevent_destroy in a change of its own, or add {{ change.address }} to
      `allow_destroy` in .destroylint.yaml.

why: |
  Terraform reads `prevent_destroy` from the new code, so it protects nothing once the block is deleted or renamed, or the line
  is lifted. `keep` counts if the base or today's settings have it.
remedy: |
  Undo the edit, or say with `allow_destroy` that it is meant.
evidence: reproduced

tests:
  - name: protection-goes-with-the-block
    expect: {terraform_data.a: error}
    base: |
      resource "terraform_data" "a" {
        lifecycle { prevent_destroy = true }
      }
    hcl: "# Nothing is left."
  - name: kept-and-updated
    keep: terraform_data.a
    expect: clean
    base: resource "terraform_data" "a" { input = 1 }
    hcl: resource "terraform_data" "a" { input = 2 }
  - name: kept-and-replaced-in-an-ephemeral-root
    keep: terraform_data.a
    ephemeral: true
    expect: {terraform_data.a: error}
    base: resource "terraform_data" "a" { triggers_replace = 1 }
    hcl: resource "terraform_data" "a" { triggers_replace = 2 }
  - name: kept-in-a-destroy-plan
    keep: terraform_data.a
    expect: {terraform_data.a: error}
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "terraform_data.a", "change": {"actions": ["delete"], "before": {"id": "1"}}}]}
