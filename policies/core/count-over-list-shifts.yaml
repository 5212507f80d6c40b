id: count-over-list-shifts
kind: loss
severity: note
summary: Taking an item out of a counted list replaces the resources of all later items

variants:
  - match:
      table: holds-data
      where: repeated == 'count' && facts.holds_data && !(module.remote)
    let:
      counted: resource
      shifted: repetition.by_position[?contains(rows('replacement', resource)[*].argument, @) || same(get(resource.args, @), resource.facts.identifying_name) && !rows('replacement', resource)]
  - match:
      table: holds-data
      where: module.call.repeated == 'count' && facts.holds_data
    let:
      counted: module.call
      shifted: >-
        counted.repetition.by_position[?same(get(counted.args, @), arguments_at(resource, rows('replacement', resource)[*].argument))]
    at: counted
  - match:
      table: unique-names
      where: stack.ephemeral && repeated == 'count' && !(module.remote)
    let:
      counted: resource
      shifted: repetition.by_position[?@ == row.argument]
    message: >-
      An apply can fail when an item leaves the middle of the list, because each later instance of {{ resource }} takes a
      name that the next one still has.
when:
  - shifted && possibly(counted.repetition.value != `1`) && !(stack.planned && plan_deletes(@))
nature: accident
cause: counted.repetition.value
label: ties each instance to a position
message: >-
  When an item leaves the middle of the list, every later {{ resource.facts.holds_data }} of {{ counted }} gets another
  {{ shifted[0] }}, and is deleted and made anew. The apply can also fail, as the new one's name is still taken.
fix: Use for_each with a key that belongs to the item, and a moved block for each instance that exists.

why: |
  With `count`, an instance is known by its position. Removing, inserting or sorting items gives each later position the
  values of another item. It is reported where such a value replaces something that holds data, and in an ephemeral root
  also where it is a name that must be unique.
remedy: |
  Use `for_each`. With `--base`, `--fix` writes the `moved` blocks for that change.
recovery: |
  If the plan is not applied yet, do not apply it. Put the item back, change to for_each with moved blocks, and then remove
  the item. After an apply that failed on a name, apply again: the name is free by then.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform/issues/14275

tests:
  - name: buckets-by-position
    expect: {aws_s3_bucket.team: note}
    hcl: |
      variable "teams" { default = ["red", "green", "blue"] }
      resource "aws_s3_bucket" "team" {
        count  = length(var.teams)
        bucket = "data-${var.teams[count.index]}"
      }
  - name: by-key
    expect: clean
    hcl: |
      variable "teams" { default = ["red", "green", "blue"] }
      resource "aws_s3_bucket" "team" {
        for_each = toset(var.teams)
        bucket   = "data-${each.key}"
      }
  - name: only-the-tags-shift
    expect: clean
    hcl: |
      variable "teams" { default = ["red", "green", "blue"] }
      resource "aws_s3_bucket" "team" {
        count  = length(var.teams)
        bucket = "data-${count.index}"
        tags   = { team = var.teams[count.index] }
      }
  - name: names-that-collide
    ephemeral: true
    expect: {aws_iam_user.staff: warning}
    hcl: &users |
      variable "staff" { type = list(string) }
      resource "aws_iam_user" "staff" {
        count = length(var.staff)
        name  = element(var.staff, count.index)
      }
  - name: nothing-is-lost
    expect: clean
    hcl: *users
  - name: a-counted-module
    expect: module.store
    files:
      main.tf: |
        variable "teams" { default = ["red", "green"] }
        module "store" {
          source = "./store"
          count  = length(var.teams)
          name   = var.teams[count.index]
        }
      store/main.tf: |
        variable "name" {}
        resource "google_storage_bucket" "this" { name = var.name }
