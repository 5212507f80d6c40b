id: destroy-hook-cannot-run
kind: blocker
severity: note
summary: A destroy-time provisioner needs a value, a file or a cluster that is not there when it runs
covers: [destroy-hook-unordered]

match:
  where: destroy_provisioners && !(module.remote)
let:
  hooks_here: destroy_provisioners[?type == 'local-exec']
  script: join(' ', map(&hook_text(@), hooks_here))
  asks_cluster: certainly(matches(script, '(?<![\w.=-])(kubectl|helm)\s'))
variants:
  - let:
      missing: >-
        destroy_provisioners[].references[] | [?matches(@, '^self\.(triggers|triggers_replace|input)\.\w+')]
        | [?certainly(keys(get(resource.args, capture(@, '^self\.(\w+)'))))
        && !contains(keys(get(resource.args, capture(@, '^self\.(\w+)'))), capture(@, '^self\.\w+\.(\w+)'))]
    when: missing && contains(['null_resource', 'terraform_data'], type)
    severity: warning
    cause: missing[0]
    label: not among the saved values
    message: The destroy fails at {{ resource }}, because its hook reads {{ missing[0] }}, which the resource does not save.
    fix: Add the key, and apply before destroying, because the hook reads it from the state.
  - with:
      file:
        type: [local_file, local_sensitive_file]
        where:
          - address != resource.address
          - known(capture(text(args.filename), '([\w.-]{4,})$'))
          - matches(script, concat('(^|[/=\s"\x27])', capture(text(args.filename), '([\w.-]{4,})$'), '(?![\w.-])'))
    when: "!certainly(all(map(&harmless(@), hooks_here)))"
    unless:
      - destroyed_before: file
      - destroyed_after: file
    severity: warning
    label: needs a file that the destroy deletes
    message: The hook of {{ resource }} can fail, because it uses the file of {{ file }}, which is deleted at the same time.
    related:
      file: can be deleted first
    order: {then: file}
    fix:
      description: "{{ order_before(resource, file) }}."
      safety: safe
  - with:
      cluster: {role: cluster}
    when: asks_cluster && !has_role(@, 'cluster')
    unless:
      - exists: {role: cluster, destroyed_after: resource}
      - exists: {role: cluster, destroyed_before: resource}
    nature: accident
    label: not ordered before the cluster
    message: The hook of {{ resource }} can fail, because it calls the cluster while {{ cluster }} is being deleted.
    related:
      cluster: can be deleted first
    order: {then: cluster}
    fix:
      description: "{{ order_before(resource, cluster) }}."
      safety: safe
  - with:
      login:
        where: provisioners[?type == 'local-exec' && matches(text(command), 'update-kubeconfig|get-credentials|create-kubeconfig')]
    when: asks_cluster && hooks_here[?on_failure == 'fail'] && !lasts(@)
    unless: matches(script, 'update-kubeconfig|get-credentials|create-kubeconfig|--token|--server')
    nature: accident
    label: does not log in
    message: >-
      The hook of {{ resource }} fails on a machine that did not run the first apply, such as a fresh CI runner. It needs the
      kubeconfig that {{ login }} writes only when it is created.
    related:
      login: logs in at create only
    fix: Let the hook fetch its own kubeconfig, from values in its triggers or input.
  - let:
      strict: >-
        destroy_provisioners[?on_failure == 'fail' && certainly(matches(text(command), '(kubectl\s[^\n;&|]*\bdelete|helm\s+(uninstall|delete))\s[^\n;&|]*\s*\Z'))
        && !matches(text(command), 'ignore-not-found|--all\b|\s-l\s|--selector|\|\||\bif\b|set \+e')]
    when: stack.ephemeral && strict
    cause: strict[0].command
    label: fails if the object is gone
    message: >-
      The hook of {{ resource }} stops the destroy if what it deletes is already gone, and does so again on every later try.
    fix: Add --ignore-not-found to the command.

why: |
  A destroy-time provisioner runs in the middle of the destroy, perhaps on another machine and long after the apply. It has
  only what its resource saved in the state, and what that resource depends on. A hook that fails keeps its resource, and
  all that it depends on.
remedy: |
  Save each value that the hook needs in `input` or `triggers`, let it log in by itself, and make its resource depend on the
  files and the cluster that it uses.
errors:
  - local-exec provisioner error.*(kubeconfig|kube_config)\S*:? no such file or directory
  - local-exec provisioner error.*(The connection to the server \S+ was refused|Unable to connect to the server|Kubernetes cluster unreachable)
  - local-exec provisioner error.*Error from server \(NotFound\)
  - (Missing map element|Unsupported attribute).*self\.(triggers|triggers_replace|input)
recovery: |
  Do the clean-up by hand if it is still needed. Then take the resource that holds the hook out of the state with
  `terraform state rm`, or give the hook `on_failure = continue`, and destroy again.
evidence: reports
sources:
  - https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/190
  - https://github.com/pingcap/tidb-operator/pull/2148
  - https://github.com/CrowdStrike/terraform-kubectl-falcon/issues/28

tests:
  - name: a-file-that-runs-itself
    expect: clean
    hcl: |
      resource "local_file" "undo" {
        filename = "./undo-login"
        provisioner "local-exec" {
          when    = destroy
          command = "./undo-login"
        }
      }
  - name: file-deleted-meanwhile
    expect: {terraform_data.drain: warning}
    hcl: |
      resource "local_file" "script" { filename = "${path.module}/drain.sh" }
      resource "terraform_data" "drain" {
        provisioner "local-exec" {
          when    = destroy
          command = "sh ./drain.sh"
        }
      }
  - name: file-outlives-the-hook
    expect: clean
    hcl: |
      resource "local_file" "script" { filename = "${path.module}/drain.sh" }
      resource "local_file" "other" { filename = "${path.module}/rain.sh" }
      resource "terraform_data" "drain" {
        input = { script = local_file.script.filename }
        provisioner "local-exec" {
          when    = destroy
          command = "sh ${self.input.script}"
        }
      }
  - name: value-not-saved
    expect: {null_resource.member: warning}
    hcl: |
      resource "null_resource" "member" {
        triggers = { name = "a" }
        provisioner "local-exec" {
          when    = destroy
          command = "./leave ${self.triggers.name} ${self.triggers.region}"
        }
      }
  - name: cluster-deleted-meanwhile
    ephemeral: true
    expect: {terraform_data.drain: warning}
    hcl: |
      resource "aws_vpc" "main" {}
      resource "aws_eks_cluster" "main" {}
      resource "terraform_data" "drain" {
        input = aws_vpc.main.id
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete ingress --all"
        }
      }
  - name: logs-in-only-at-create
    expect: {terraform_data.app: note}
    hcl: |
      resource "terraform_data" "app" {
        provisioner "local-exec" { command = "aws eks update-kubeconfig --name demo && kubectl apply -f app.yaml" }
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete --ignore-not-found -f app.yaml"
        }
      }
  - name: object-may-be-gone
    ephemeral: true
    expect: {terraform_data.app: note}
    hcl: |
      resource "terraform_data" "app" {
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl delete -f app.yaml"
        }
      }
