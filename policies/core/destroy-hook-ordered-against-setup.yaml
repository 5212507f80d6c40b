id: destroy-hook-ordered-against-setup
kind: blocker
severity: warning
summary: A clean-up hook depends on the script that sets something up, not on the hook that removes it

match:
  type: [null_resource, terraform_data]
  where: destroy_provisioners && !provisioners
with:
  setup:
    type: [null_resource, terraform_data]
    where:
      - provisioners && !destroy_provisioners && facts.task != resource.facts.task
      - module.address == resource.module.address && contains(resource.depends_on, concat(type, '.', name))
  removal:
    type: [null_resource, terraform_data]
    where: destroy_provisioners && !provisioners && same(facts.task, setup.facts.task) && module.address == setup.module.address
unless:
  - destroyed_before: removal
  - destroyed_after: removal
label: leads to the set-up, which does nothing at destroy
message: >-
  {{ resource }} depends on {{ setup }}, but what that made is removed by {{ removal }}. The two hooks run at the same
  time, so one can remove what is still in use.
related:
  removal: can run first
order: {then: removal}
fix:
  description: "{{ order_before(resource, removal) }}."
  safety: safe

why: |
  Where one resource runs a script at create and another undoes it at destroy, only the second matters to the order of a
  destroy. The two are paired by name, as `set_port` and `delete_port` are.
remedy: |
  Make the hook depend on the other hook. No apply is needed.
recovery: |
  Destroy again: the hook that had to come first has run by now.
evidence: reports
sources:
  - https://github.com/aztfmod/terraform-azurerm-caf/pull/1390

tests:
  - name: depends-on-the-set-up
    expect: {terraform_data.delete_listener: warning}
    hcl: |
      resource "terraform_data" "set_port" {
        provisioner "local-exec" { command = "./add-port.sh" }
      }
      resource "terraform_data" "delete_port" {
        provisioner "local-exec" {
          when    = destroy
          command = "./delete-port.sh"
        }
      }
      resource "terraform_data" "delete_listener" {
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        depends_on = [terraform_data.set_port]
      }
  - name: depends-on-the-removal
    expect: clean
    hcl: |
      resource "terraform_data" "set_port" {
        provisioner "local-exec" { command = "./add-port.sh" }
      }
      resource "terraform_data" "delete_port" {
        provisioner "local-exec" {
          when    = destroy
          command = "./delete-port.sh"
        }
      }
      resource "terraform_data" "delete_listener" {
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        depends_on = [terraform_data.set_port, terraform_data.delete_port]
      }
