id: destroy-provisioner-on-failure-continue
kind: leak
severity: note
summary: A clean-up hook that fails is forgotten, and the destroy reports success

match:
  where: destroy_provisioners
let:
  ignored: destroy_provisioners[?on_failure == 'continue' && !harmless(@)]
when: ignored
cause: ignored[0].on_failure
label: hides a failed clean-up
message: >-
  If the hook of {{ resource }} fails, the destroy still succeeds. What the script should have removed stays, and a second
  destroy has nothing to retry.
fix: Remove on_failure, and let the script accept only "already gone", as `kubectl delete --ignore-not-found` does.

why: |
  With `on_failure = continue` the resource leaves the state whatever the script does, and Terraform prints no warning.
  That is often deliberate.
remedy: |
  Remove the setting, and let the script accept only "already gone". Start a script of several lines with `set -e`,
  because only the last command's status counts. No apply is needed.
recovery: |
  Run the hook's script by hand. The destroy's output has its command and its error.
evidence: reproduced

tests:
  - name: only-local-files
    expect: clean
    hcl: |
      resource "terraform_data" "clean" {
        provisioner "local-exec" {
          when    = destroy
          command = "rm -f kubeconfig 2>&1 || true; echo 'done; bye'"
          on_failure = continue
        }
      }
  - name: more-than-echo
    expect: {terraform_data.clean: note}
    hcl: |
      resource "terraform_data" "clean" {
        provisioner "local-exec" {
          when    = destroy
          command = "echo start && ./clean.sh"
          on_failure = "continue"
        }
      }
  - name: create-time
    expect: clean
    hcl: |
      resource "terraform_data" "clean" {
        provisioner "local-exec" {
          command    = "./set-up.sh"
          on_failure = continue
        }
      }
  - name: failure-swallowed
    expect: {terraform_data.drain: note}
    hcl: |
      resource "terraform_data" "drain" {
        provisioner "local-exec" {
          when       = destroy
          on_failure = continue
          command    = "kubectl delete ingress --all --all-namespaces"
        }
      }
  - name: failure-stops-the-destroy
    expect: clean
    hcl: |
      resource "terraform_data" "drain" {
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete ingress --all --all-namespaces --ignore-not-found"
        }
      }
