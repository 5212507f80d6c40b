id: destroy-hook-reruns-every-apply
kind: loss
severity: warning
summary: A trigger changes on every run, so each apply runs the teardown script

match:
  where: destroy_provisioners
label: changes on every run
fix: >-
  Put the step that always runs and the hook in separate resources. Changing the triggers runs the hook one last time; if
  that would lose data, add them to ignore_changes instead.
variants:
  - when: facts.restless_triggers && certainly(all(map(&harmless(@), destroy_provisioners)))
    severity: note
    cause: facts.restless_triggers[0]
    message: Every apply replaces {{ resource }}, and so runs its destroy-time provisioner, which only tidies up locally.
  - when: facts.restless_triggers
    cause: facts.restless_triggers[0]
    message: Every apply replaces {{ resource }}, and so runs its destroy-time provisioner against the live system.
  - with:
      trigger:
        type: [null_resource, terraform_data]
        where:
          - refers_to(resource.lifecycle.replace_triggered_by, @)
          - facts.restless_triggers || restless(args.input) && !ignores(@, 'input')
    cause: lifecycle.replace_triggered_by
    message: >-
      {{ trigger }} changes on every apply, which replaces {{ resource }} and runs its destroy-time provisioner against
      the live system.

why: |
  `timestamp()`, `plantimestamp()`, `uuid()` and `bcrypt()` give a new value on each run. `formatdate()` around
  `timestamp()` does not help, because the value is unknown while planning.
remedy: |
  Keep the step that always runs and the hook in separate resources, and key the hook on the identity of what it cleans.
recovery: |
  Add the triggers to ignore_changes, and restore what the hook removed.
evidence: reproduced

tests:
  - name: removes-a-local-file
    expect: {terraform_data.kubeconfig: note}
    hcl: |
      resource "terraform_data" "kubeconfig" {
        triggers_replace = timestamp()
        provisioner "local-exec" {
          when    = destroy
          command = "rm -f kubeconfig"
        }
      }
  - name: key-is-ignored
    expect: clean
    hcl: |
      resource "null_resource" "clean" {
        triggers = { run = formatdate("YYYY", timestamp()), name = "a" }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { ignore_changes = [triggers["run"]] }
      }
  - name: all-is-ignored
    expect: clean
    hcl: |
      resource "null_resource" "clean" {
        triggers = { run = formatdate("YYYY", timestamp()), name = "a" }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { ignore_changes = all }
      }
  - name: another-key-is-ignored
    expect: {null_resource.clean: warning}
    hcl: |
      resource "null_resource" "clean" {
        triggers = { run = formatdate("YYYY", timestamp()), name = "a" }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { ignore_changes = [triggers.name] }
      }
  - name: through-an-output
    expect: {terraform_data.clean: warning}
    hcl: |
      resource "terraform_data" "run" { input = uuid() }
      resource "terraform_data" "clean" {
        triggers_replace = [terraform_data.run.output]
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: replace-triggered-by
    expect: {aws_instance.agent: warning}
    hcl: |
      resource "terraform_data" "run" { input = plantimestamp() }
      resource "aws_instance" "agent" {
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
        lifecycle { replace_triggered_by = [terraform_data.run] }
      }
  - name: bare-value
    expect: {terraform_data.clean: warning}
    hcl: |
      resource "terraform_data" "clean" {
        triggers_replace = bcrypt("a")
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: stable-triggers
    expect: clean
    hcl: |
      resource "terraform_data" "clean" {
        input = timestamp()
        triggers_replace = [uuidv5("dns", "a"), false ? uuid() : "a"]
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: timestamp-trigger
    expect: {null_resource.manifests: warning}
    hcl: |
      resource "null_resource" "manifests" {
        triggers = {
          always = timestamp()
        }

        provisioner "local-exec" {
          command = "kubectl apply -f manifests/"
        }

        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete -f manifests/"
        }
      }
  - name: steps-kept-apart
    expect: clean
    hcl: |
      resource "null_resource" "teardown" {
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete -f manifests/"
        }
      }

      resource "null_resource" "manifests" {
        triggers = {
          always = timestamp()
        }

        provisioner "local-exec" {
          command = "kubectl apply -f manifests/"
        }
      }
