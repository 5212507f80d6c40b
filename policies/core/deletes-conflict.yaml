id: deletes-conflict
kind: blocker
severity: note
nature: accident
summary: Two deletes update the same parent at once, and one of them is refused

match:
  table: serial-deletes
  where: ["!lasts(@) && !meant_to_stay(@)", "in_versions(@, row.versions)", "meets_row(@, row)"]
collect:
  siblings:
    role: serially-deleted
    where:
      - same(facts.serial_parent, resource.facts.serial_parent) || refers_to(facts.serial_parent, referents(resource.facts.serial_parent))
      - contains(not_null(row.against, [resource.type]), type)
      - type != resource.type || same(facts.serial_parent, resource.facts.serial_parent)
      - "!(row.alike[?get(sibling.args, @) != get(resource.args, @)])"
      - "!lasts(@) && !destroyed_before(@, resource) && !destroyed_before(resource, @)"
    as: sibling
let:
  others: siblings[?address != resource.address]
cause: get(args, row.parent)
label: one update at a time
variants:
  # One finding stands for the group.
  - when: others && sort([[address], others[*].address][])[0] == address
    message: >-
      {{ resource }} and {{ others }} can be deleted at the same time, and their parent takes one update at a time. A second
      run usually finishes.
    related: {others: deleted at the same time}
    fix: "{{ row.remedy or 'Chain them with depends_on, or destroy with -parallelism=1.' }}"
  - when: length(siblings[?address == resource.address]) > `1`
    message: >-
      The instances of {{ resource }} are deleted at the same time, and their parent takes one update at a time. A second run
      usually finishes.
    fix: "{{ row.remedy or 'Write them as blocks that are chained with depends_on, or destroy with -parallelism=1.' }}"

why: |
  Terraform deletes up to ten resources at once unless they depend on each other. Where each delete is an update of one parent,
  and the provider neither queues nor retries them, the service refuses all but the first.
remedy: Make each depend on the one before, use a provider version that queues them, or destroy with `-parallelism=1`.
recovery: Destroy again, with `-parallelism=1`.
evidence: reports
sources:
  - https://github.com/Azure/terraform-provider-azapi/issues/117
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22939
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/178
  - https://github.com/turnerlabs/terraform-remote-state/issues/14

tests:
  - name: two-grants
    ephemeral: true
    expect: {postgresql_grant.read: warning}
    hcl: &grants |
      resource "postgresql_grant" "read" {
        database    = "app"
        object_type = "table"
      }
      resource "postgresql_grant" "write" {
        database    = "app"
        object_type = "table"
      }
  - name: chained
    ephemeral: true
    expect: clean
    hcl: |
      resource "postgresql_grant" "read" {
        database    = "app"
        object_type = "table"
      }
      resource "postgresql_grant" "write" {
        database    = "app"
        object_type = "table"
        depends_on  = [postgresql_grant.read]
      }
  - name: permanent
    permanent: true
    expect: clean
    hcl: *grants
  - name: other-objects
    expect: clean
    hcl: |
      resource "postgresql_grant" "tables" {
        database    = "app"
        object_type = "table"
      }
      resource "postgresql_grant" "sequences" {
        database    = "app"
        object_type = "sequence"
      }
      resource "postgresql_grant" "elsewhere" {
        database    = "other"
        object_type = "table"
      }
  - name: instances
    expect: {azapi_resource.unlocked: note}
    hcl: |
      resource "azurerm_virtual_network" "a" {}
      resource "azurerm_virtual_network" "b" {}
      resource "azapi_resource" "unlocked" {
        count     = 2
        type      = "Microsoft.Network/virtualNetworks/subnets@2024-05-01"
        parent_id = azurerm_virtual_network.a.id
      }
      resource "azapi_resource" "locked" {
        count     = 2
        type      = "Microsoft.Network/virtualNetworks/subnets@2024-05-01"
        parent_id = azurerm_virtual_network.b.id
        locks     = [azurerm_virtual_network.b.id]
      }
  - name: two-types-in-an-old-provider
    expect: {aws_s3_bucket_policy.logs: note}
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 2.0" }
        }
      }
      resource "aws_s3_bucket" "logs" {}
      resource "aws_s3_bucket_policy" "logs" { bucket = aws_s3_bucket.logs.id }
      resource "aws_s3_bucket_public_access_block" "logs" { bucket = aws_s3_bucket.logs.bucket }
