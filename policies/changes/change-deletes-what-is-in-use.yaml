id: change-deletes-what-is-in-use
kind: blocker
severity: error
summary: A change deletes what another resource still names
deleted: error

match: {action: [delete, replace], where: "!(change.ends_root) && is_set(facts.identifying_name)"}
gives_way_to: "*-in-use"
let:
  named: concat(type, '/', facts.identifying_name)
unless: action == 'replace' && lifecycle.creates_first
related:
  user: still names it
fix: >-
  {% if change.created_as %}Add a moved block to {{ change.created_as }}, so that it is not deleted at all.
  {%- else %}Move {{ user }} to another one and apply that first, or delete it too.{% endif %}
variants:
  - with:
      user:
        table: used-by-name
        action: [update, no-op]
        where: same(change.after.facts.used_by_name[], named) && provider == resource.provider
    message: "{{ change.address }} cannot be deleted, because {{ user }} still uses it."
  - with:
      user:
        table: contents
        action: [update, no-op]
        where: same(change.after.facts.contained_by_name[], named) && provider == resource.provider
    message: >-
      {{ change.address }} still holds {{ user }}, which Terraform means to keep. The delete is refused, or takes that along.

why: |
  Terraform sees no reference in a plain name, and a replacement that keeps its name changes nothing for those that use it. So
  the plan passes, and the API refuses the delete, or deletes the contents too.
remedy: |
  Move the users first, in a change of its own.
evidence: source

tests:
  - name: subnet-group
    expect: {aws_db_subnet_group.private: error}
    base: |
      resource "aws_db_subnet_group" "private" { name = "private" }
      resource "aws_db_instance" "orders" { db_subnet_group_name = "private" }
    hcl: resource "aws_db_instance" "orders" { db_subnet_group_name = "private" }
  - name: another-group
    expect: clean
    base: |
      resource "aws_db_subnet_group" "private" { name = "private" }
      resource "aws_db_instance" "orders" { db_subnet_group_name = "shared" }
    hcl: resource "aws_db_instance" "orders" { db_subnet_group_name = "shared" }
  - name: both-go
    expect: clean
    base: |
      resource "aws_db_subnet_group" "private" { name = "private" }
      resource "aws_db_instance" "orders" { db_subnet_group_name = "private" }
    hcl: "# Nothing is left."
  - name: resource-group-with-contents
    expect: {azurerm_resource_group.a: error}
    base: |
      resource "azurerm_resource_group" "a" { name = "media" }
      resource "azurerm_storage_account" "a" { resource_group_name = azurerm_resource_group.a.name }
    hcl: resource "azurerm_storage_account" "a" { resource_group_name = "media" }
