id: destroy-provisioner-skipped-on-removal
kind: leak
severity: note
summary: Removing a block from the configuration skips its destroy-time provisioner

variants:
  - match:
      block: removed
      where: (destroy_provisioners || provisioners) && lifecycle.destroy == `false`
    severity: warning
    cause: lifecycle.destroy
    label: forgets the resource, so no provisioner runs
    message: The provisioner for {{ resource }} never runs, because its removed block forgets the resource.
    fix: Set destroy = true to delete the resource and run the hook, or run the script by hand and drop the provisioner.
  - match:
      where: destroy_provisioners[?!harmless(@)] && module.address && !repeated && !(module.repeated)
    label: does not run if the module call is deleted
    message: >-
      Deleting the call of {{ resource.module.address }} and applying destroys {{ resource }} without running its hook,
      and without a message.
    fix: To retire the module, set count = 0 on its call and apply, and only then delete the call.

why: |
  A hook is read from the configuration, so it goes away with its block. Whoever deletes a module call seldom knows that
  a hook was inside. A full destroy, and turning off `count`, `for_each` or `enabled`, do run it.
remedy: |
  Retire a module in two steps: set `count = 0` and apply (or destroy it with `-target`), then delete the call. Or write a
  `removed` block for the resource itself, with `destroy = true` and a copy of the provisioner.
versions: >-
  Without a lifecycle block, a removed block runs its provisioner in Terraform and skips it in OpenTofu, which accepts
  provisioners there from 1.10.
recovery: |
  Run the hook's script by hand, with the values from an earlier version of the state.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/13549
  - https://github.com/hashicorp/terraform/issues/34711

tests:
  - name: hook-hidden-in-a-module
    expect: {module.runner.terraform_data.deregister: note}
    files:
      main.tf: |
        module "runner" {
          source = "./modules/runner"
        }
      modules/runner/main.tf: |
        resource "aws_instance" "this" {
          ami           = "ami-0123456789abcdef0"
          instance_type = "t3.small"
        }

        resource "terraform_data" "deregister" {
          input = aws_instance.this.id

          provisioner "local-exec" {
            when    = destroy
            command = "./deregister.sh ${self.input}"
          }
        }
  - name: module-has-an-off-switch
    expect: clean
    files:
      main.tf: |
        variable "runner_enabled" {
          default = true
        }

        module "runner" {
          source = "./modules/runner"
          count  = var.runner_enabled ? 1 : 0
        }
      modules/runner/main.tf: |
        resource "aws_instance" "this" {
          ami           = "ami-0123456789abcdef0"
          instance_type = "t3.small"
        }

        resource "terraform_data" "deregister" {
          input = aws_instance.this.id

          provisioner "local-exec" {
            when    = destroy
            command = "./deregister.sh ${self.input}"
          }
        }
  - name: provisioner-on-a-forgotten-resource
    expect: {terraform_data.deregister: warning}
    hcl: |
      removed {
        from = terraform_data.deregister

        lifecycle {
          destroy = false
        }

        provisioner "local-exec" {
          when    = destroy
          command = "./deregister.sh ${self.input}"
        }
      }
  - name: hook-only-tidies-local-files
    expect: clean
    files:
      main.tf: |
        module "fn" { source = "./fn" }
      fn/main.tf: |
        resource "terraform_data" "tidy" {
          provisioner "local-exec" {
            when    = destroy
            command = "rm -rf build"
          }
        }
