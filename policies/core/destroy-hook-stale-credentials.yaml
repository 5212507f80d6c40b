id: destroy-hook-stale-credentials
kind: blocker
severity: note
nature: accident
summary: A hook that must succeed logs in with credentials that were saved in the state

match:
  type: [null_resource, terraform_data]
  where: destroy_provisioners[?on_failure == 'fail']
let:
  saved: walk([args.input, args.triggers, args.triggers_replace])
  tokens: >-
    [saved[*].value, args.input][] | [?derives_from(@,
    ['data.aws_eks_cluster_auth.token', 'data.google_client_config.access_token', 'data.google_service_account_access_token.access_token'])]
  credentials: >-
    saved[?matches(key, '(?i)kube_?config_?(data|raw|content|b64|base64)|(access|session|bearer|kube|k8s|cluster)_?token$')].value
    | [?!certainly(matches(@, 'get-token|kubelogin|gke-gcloud-auth-plugin|aws-iam-authenticator|\bexec"?:'))]
label: as it was at the last apply
fix: >-
  Let the script fetch its own credentials, as `aws eks get-token` does. If the clean-up is optional, set
  on_failure = continue.
variants:
  - when: tokens
    severity: warning
    cause: tokens[0]
    message: >-
      The hook of {{ resource }} gets a token from the last apply, which expires within an hour.
      A later destroy stops there, because the hook cannot log in.
  - when: credentials
    cause: credentials[0]
    message: >-
      The hook of {{ resource }} gets its credentials from the last apply. If they have expired, or what they open is
      gone, the hook fails and stops the destroy.

why: |
  A destroy-time provisioner reads `self` from the state, and a destroy does not update `input` or `triggers` first. A
  hook that fails keeps its resource, and all that it depends on.
remedy: |
  Save only what identifies the target, and let the script log in when it runs. To get past the failure, apply and then
  destroy at once.
errors:
  - 'local-exec provisioner error.*(You must be logged in to the server|asked for the client to provide credentials|ExpiredToken)'
recovery: |
  Do the clean-up by hand with fresh credentials, take the resource that holds the hook out of the state with `terraform
  state rm`, and destroy again.
evidence: reports
sources:
  - https://github.com/MaterializeInc/materialize-terraform-self-managed/commit/1983eb659e32d8f398e240908879c59b2d1b6b9b

tests:
  - name: short-lived-token
    expect: {terraform_data.clean: warning}
    hcl: |
      data "aws_eks_cluster_auth" "this" {}
      resource "terraform_data" "clean" {
        input = { auth = data.aws_eks_cluster_auth.this.token }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: saved-kubeconfig
    expect: {terraform_data.clean: note}
    hcl: |
      variable "kubeconfig" {}
      resource "terraform_data" "clean" {
        input = { KUBECONFIG_DATA = var.kubeconfig }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: allowed-to-fail
    expect: clean
    hcl: |
      variable "kubeconfig" {}
      resource "terraform_data" "clean" {
        input = { KUBECONFIG_DATA = var.kubeconfig }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
          on_failure = continue
        }
      }
  - name: only-a-path
    expect: clean
    hcl: |
      resource "terraform_data" "clean" {
        input = { kubeconfig = "~/.kube/config" }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
  - name: kubeconfig-fetches-its-own-token
    expect: clean
    hcl: |
      variable "endpoint" {}
      resource "terraform_data" "clean" {
        input = {
          kubeconfig_data = yamlencode({ server = var.endpoint, user = { exec = { command = "kubelogin" } } })
        }
        provisioner "local-exec" {
          when    = destroy
          command = "./clean.sh"
        }
      }
