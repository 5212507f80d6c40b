id: destroy-provisioner-create-before-destroy
kind: leak
severity: warning
summary: With create_before_destroy, a replacement skips the destroy-time provisioner

match:
  where: destroy_provisioners && lifecycle.creates_first
unless:
  # Nothing replaces it.
  - >-
    contains(['null_resource', 'terraform_data'], type)
    && !is_set(args.triggers) && !is_set(args.triggers_replace) && !is_set(lifecycle.replace_triggered_by)
fix:
  description: >-
    Move the hook to a terraform_data of its own, with the id of what it cleans in triggers_replace, and let nothing
    with create_before_destroy depend on that.
  apply_first: true
variants:
  - when: action == 'replace'
    severity: error
    label: replaced without its hook
    message: The apply replaces {{ resource }} with create_before_destroy, so the old object is deleted without its hook.
  - when: lifecycle.create_before_destroy
    cause: lifecycle.create_before_destroy
    label: turns the hook off for replacements
    message: When {{ resource }} is replaced, the old object is deleted without its hook, and without a message.
  - collect:
      dependents: {where: lifecycle.create_before_destroy, even_if_absent: true, destroyed_before: resource}
    # The flag can be many edges away, and harms only if this resource is ever replaced.
    severity: note
    label: inherits create_before_destroy
    message: >-
      {{ resource }} inherits create_before_destroy from {{ dependents }}. When it is replaced, the old object is deleted
      without its hook, and without a message.
    related:
      dependents: passes the flag to all that it depends on

why: |
  Terraform does not run destroy-time provisioners on a deposed object. The hook does run on a full destroy, so a teardown
  test does not show the gap. The flag passes from a resource to everything that it depends on, even over an explicit
  `false` and from a block with `count = 0`.
remedy: |
  Move the hook to a separate `terraform_data` with `triggers_replace = [the resource's id]`, and apply that before the
  next replacement.
recovery: |
  Run the hook's script by hand, with the values of the old object.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/13395
  - https://github.com/hashicorp/terraform/issues/31266

tests:
  - name: nothing-replaces-it
    expect: clean
    hcl: |
      resource "terraform_data" "clean" {
        input = "a"
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { create_before_destroy = true }
      }
  - name: inherited-from-a-block-without-instances
    expect: {aws_instance.agent: note}
    hcl: |
      resource "aws_instance" "agent" {
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { create_before_destroy = false }
      }
      resource "aws_eip" "agent" {
        count = 0
        instance = aws_instance.agent.id
        lifecycle { create_before_destroy = true }
      }
  - name: own-flag
    expect: {aws_instance.agent: warning}
    hcl: |
      resource "aws_instance" "agent" {
        ami           = "ami-0123456789abcdef0"
        instance_type = "t3.small"

        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh ${self.id}"
        }

        lifecycle {
          create_before_destroy = true
        }
      }
  - name: inherited-flag
    expect: {null_resource.token: note}
    hcl: |
      resource "null_resource" "token" {
        triggers = {
          pool = "builders"
        }

        provisioner "local-exec" {
          when    = destroy
          command = "./revoke.sh ${self.triggers.pool}"
        }
      }

      resource "aws_launch_template" "agent" {
        name_prefix = "agent-"
        depends_on  = [null_resource.token]

        lifecycle {
          create_before_destroy = true
        }
      }
  - name: hook-on-a-dependent
    expect: clean
    hcl: |
      resource "aws_instance" "agent" {
        ami           = "ami-0123456789abcdef0"
        instance_type = "t3.small"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "terraform_data" "deregister" {
        triggers_replace = [aws_instance.agent.id]

        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh ${self.triggers_replace[0]}"
        }
      }
  - name: plan-replaces-it
    expect: {aws_instance.agent: error}
    hcl: |
      resource "aws_instance" "agent" {
        provisioner "local-exec" {
          when = destroy
          command = "./deregister.sh"
        }
        lifecycle {
          create_before_destroy = true
        }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_instance.agent", "mode": "managed", "type": "aws_instance", "name": "agent",
         "change": {"actions": ["create", "delete"], "before": {}, "after": {}}}
      ]}
  - name: plan-leaves-it
    expect: {aws_instance.agent: warning}
    hcl: |
      resource "aws_instance" "agent" {
        provisioner "local-exec" {
          when = destroy
          command = "./deregister.sh"
        }
        lifecycle {
          create_before_destroy = true
        }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_instance.agent", "mode": "managed", "type": "aws_instance", "name": "agent",
         "change": {"actions": ["no-op"], "before": {}, "after": {}}}
      ]}
