id: destroy-provisioner-invalid-reference
kind: blocker
severity: error
summary: A destroy-time provisioner refers to something other than its own resource

match:
  where: destroy_provisioners
  even_if_absent: true
let:
  invalid: destroy_provisioners[].references[] | [?!matches(@, '^((self|path|terraform|tofu)\b|count\.index$|each\.key$)')]
when:
  - invalid
unless:
  - version_certainly(stack.required_version, '< 0.13')
cause: invalid
label: not allowed in a destroy-time provisioner or its connection
message: >-
  From Terraform 0.13 the configuration does not load, because a destroy-time provisioner of {{ resource }} uses {{ invalid }}.
  Every command, destroy included, stops with "Invalid reference from destroy provisioner".
fix:
  description: >-
    Store the value in the `input` of a terraform_data that holds the provisioner, and read it through `self.input`.
  apply_first: true
variants:
  - unless: stack.legacy && version_possibly(stack.required_version, '< 0.13')
  - severity: note

why: |
  A destroy-time provisioner, and any connection block that applies to it, may use only `self`, `count.index`,
  `each.key`, `path.*` and `terraform.workspace`. This hits old stacks that are picked up again to be torn down.
remedy: |
  Store the value in `input` (terraform_data) or `triggers` (null_resource), read it through `self`, and apply before
  destroying, since `self` comes from the state. Prefer `input`: a new trigger replaces a null_resource, which runs the
  hook against the old state, where the key is missing.
versions: Terraform 0.12 and older accept such references, so in code written for 0.11 this is a note.
errors:
  - 'Invalid reference from destroy provisioner'
recovery: |
  Write the values into the command as constants, and destroy. That needs no apply.
evidence: reproduced

tests:
  - name: written-for-0-11
    expect: {null_resource.drain: note}
    hcl: |
      variable "name" { type = "string" }
      resource "null_resource" "drain" {
        provisioner "local-exec" {
          when    = "destroy"
          command = "./drain ${var.name}"
        }
      }
  - name: connection-of-a-resource-without-instances
    expect: {aws_instance.agent: error}
    hcl: |
      variable "key" {}
      resource "aws_instance" "agent" {
        count = 0
        connection {
          host        = self.public_ip
          private_key = var.key
        }
        provisioner "local-exec" {
          when    = "destroy"
          command = "true"
        }
      }
  - name: bound-and-escaped-names
    expect: clean
    hcl: |
      resource "terraform_data" "drain" {
        for_each = toset(["a"])
        provisioner "local-exec" {
          when       = destroy
          on_failure = fail
          command    = "echo $${HOME} ${each.key} ${join(" ", [for name in self.input : name])}"
        }
      }
  - name: pinned-to-0-12
    expect: clean
    hcl: |
      terraform { required_version = "~> 0.12.20" }
      variable "name" {}
      resource "null_resource" "drain" {
        provisioner "local-exec" {
          when    = destroy
          command = "./drain ${var.name}"
        }
      }
  - name: variable-in-command
    expect: {null_resource.deregister: error}
    hcl: |
      variable "cluster" {
        default = "demo"
      }

      resource "null_resource" "deregister" {
        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh ${var.cluster}"
        }
      }
  - name: value-read-through-self
    expect: clean
    hcl: |
      variable "cluster" {
        default = "demo"
      }

      resource "null_resource" "deregister" {
        triggers = {
          cluster = var.cluster
        }

        provisioner "local-exec" {
          when    = destroy
          command = "${path.module}/deregister.sh ${self.triggers.cluster} ${terraform.workspace}"
        }
      }
