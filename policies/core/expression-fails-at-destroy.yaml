id: expression-fails-at-destroy
kind: blocker
severity: note
summary: An expression needs what the destroy deletes, so a destroy that has stopped cannot be started again
covers: [k8s-data-source-reads-destroyed-object]

variants:
  - match:
      block: data
      where: "!lasts(@) && !(module.remote) && !(facts.deferred) && is_set(facts.looked_up_name)"
    with:
      target:
        where:
          - same(facts.looked_up_name, resource.facts.looked_up_name)
          - type == resource.type && provider == resource.provider && !certainly(lifecycle.prevent_destroy)
          - same(args.metadata.namespace, resource.args.metadata.namespace) || !is_set(resource.args.metadata.namespace)
          - same(args.project, resource.args.project) || !is_set(resource.args.project) && !is_set(args.project)
    # With an unknown count, the two may well be alternatives.
    unless:
      - (repeated || module.repeated) && (target.repeated || target.module.repeated) && !refers_to(args, target)
      # It is another one of that name, elsewhere.
      - >-
        !refers_to(facts.looked_up_name, target) && entries(args)[?matches(key, '(_name|_id|^region|^zone|^location)$')
        && is_set(value) && !same(value, get(target.args, key)) && !same(value, resource.facts.looked_up_name)]
      # Once what generates the name is gone too, the data source waits.
      - generated(facts.looked_up_name)
    nature: accident
    label: read again at the start of every destroy
    message: >-
      A destroy that stops after {{ target }} is gone cannot be started again, because {{ resource }} looks it up by name and
      does not wait for it. A first apply can fail in the same way.
    related:
      target: deleted by this root
    fix: Use the attributes of {{ target }} and drop the data source, or give the data source a depends_on to it.
  - match:
      block: data
      type: [http, talos_cluster_health]
      where: "!lasts(@) && !(module.remote) && (type != 'http' || facts.deferred || referents(args.url)[?block == 'resource'])"
    with:
      target:
        role: infrastructure
        destroyed_after: resource
    when: >-
      type != 'http' || referents(args.url)[?block == 'resource'] || is_set(args.retry)
      || certainly(matches(text(args.url), '(?i)health|ready|livez'))
    nature: accident
    label: asked again at the start of every destroy
    message: >-
      A destroy cannot be planned while what {{ resource }} asks is down, because data sources are read first. It is part of
      this root, and a broken system is a common reason to destroy.
    related: {}
    fix: Make the check a create-time provisioner of a terraform_data, or put it in a check block, which only warns.
  - match:
      block: [resource, data, module]
      where: "!lasts(@) && repeated == 'for_each' && !(module.remote)"
    let:
      # The members of a set are its keys.
      sources: >-
        to_array(repetition.value)[?!known(@) && derives_from(@, ['*.id', '*.arn', '*.self_link'])]
        | map(&referents(@), @)[] | [?block == 'resource']
    when: certainly(length(repetition.value) > `0`) && !certainly(keys(repetition.value)) && certainly(sources)
    cause: repetition.value
    nature: accident
    label: its keys are known only while {{ sources[0] }} exists
    message: >-
      A destroy that stops after {{ sources[0] }} is gone cannot be started again, because the keys of {{ resource }} are
      made from its id. A first apply fails in the same way, with "Invalid for_each argument".
    fix: Use a map whose keys are written in the code, and put the ids in its values.
  - match: &old
      block: [output, provider, data]
      where: >-
        stack.ephemeral && is_set(stack.required_version) && !(module.remote)
        && version_possibly(stack.required_version, '>= 0.12, < 0.13') && indexed
    when: version_certainly(stack.required_version, '< 0.13')
    nature: accident
    cause: indexed[0]
    label: &gone fails once the instance is gone
    message: &index >-
      With Terraform 0.12, a destroy that stops after {{ resource.indexed[0] }} is gone cannot be started again:
      {{ resource }} fails with "Invalid index".
    fix: &wrap Wrap the expression in try(), or use a splat with concat() or join(). Or require Terraform 0.13 or later.
  - {match: *old, cause: "indexed[0]", label: *gone, message: *index, fix: *wrap}

why: |
  A destroy begins with an ordinary plan, which reads the data sources and evaluates every `for_each`. What an earlier
  destroy has deleted counts there as yet to be created. A data source waits for such a resource only if it refers to it
  directly or has `depends_on`. A name that comes through a local, a variable or a module's output does not make it wait.
remedy: |
  Read values from the managed resource, and make `for_each` keys from what is written in the code.
errors:
  - Invalid for_each argument
  - Invalid index.* is (empty tuple|object with no attributes)
  - "with (module\\.\\S+\\.)?data\\.\\S+.*(couldn.t find resource|was not found)"
  - (no matching .* found|couldn.t find resource|was not found|Search returned 0 results).* with (module\.\S+\.)?data\.
recovery: |
  Run `terraform destroy -refresh=false`, which skips that first plan. For "Invalid index", use a current Terraform, or wrap
  the expression in try().
versions: >-
  The data source and the for_each fail in Terraform 1.5.7 and 1.15.5 and in OpenTofu 1.11.5, and an unknown count does not.
  An index into a resource that is gone fails in Terraform 0.12.31, and by reports in 1.3.0 to 1.3.4. It does not in 0.13.7,
  1.3.9 or those three.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/25878
  - https://github.com/hashicorp/terraform/issues/32452
  - https://github.com/hashicorp/terraform/issues/36777
  - https://github.com/hashicorp/terraform-provider-aws/issues/39673
  - https://github.com/hcloud-k8s/terraform-hcloud-kubernetes/commit/d2b3df068eee2d53ecbff870ca4194958ab0c23c

tests:
  - name: looked-up-by-name
    ephemeral: true
    expect: {data.aws_route53_zone.app: warning}
    hcl: |
      locals { domain = "example.com" }
      resource "aws_route53_zone" "app" { name = local.domain }
      data "aws_route53_zone" "app" { name = local.domain }
  - name: waits-for-it
    ephemeral: true
    expect: clean
    hcl: |
      resource "aws_route53_zone" "app" { name = "example.com" }
      data "aws_route53_zone" "app" {
        name       = "example.com"
        depends_on = [aws_route53_zone.app]
      }
      data "aws_route53_zone" "parent" { name = "com" }
  - name: the-same-name-elsewhere
    expect: clean
    hcl: |
      resource "azurerm_storage_table" "errors" {
        name                 = "errors"
        storage_account_name = "new"
      }
      data "azurerm_storage_table" "errors" {
        name                 = "errors"
        storage_account_name = "old"
      }
  - name: through-an-output
    expect: {data.aws_eks_cluster.this: note}
    files:
      main.tf: |
        module "eks" { source = "./eks" }
        data "aws_eks_cluster" "this" { name = module.eks.name }
      eks/main.tf: |
        resource "aws_eks_cluster" "this" { name = "demo" }
        output "name" { value = aws_eks_cluster.this.name }
  - name: health-check
    expect: data.http.health
    hcl: |
      resource "hcloud_server" "api" {}
      data "http" "health" { url = "https://${hcloud_server.api.ipv4_address}/version" }
      data "http" "my_address" { url = "https://example.com/ip" }
  - name: ids-as-keys
    expect: aws_efs_mount_target.by_id
    hcl: |
      resource "aws_subnet" "a" {}
      resource "aws_efs_mount_target" "by_id" { for_each = toset([aws_subnet.a.id]) }
      resource "aws_efs_mount_target" "by_key" { for_each = { a = aws_subnet.a.id } }
  - name: index-in-terraform-0-12
    ephemeral: true
    expect: {output.id: warning}
    hcl: |
      terraform { required_version = "~> 0.12.20" }
      resource "aws_vpc" "this" { count = 1 }
      output "id" { value = aws_vpc.this[0].id }
      output "arn" { value = try(aws_vpc.this[0].arn, null) }
  - name: index-in-a-current-terraform
    ephemeral: true
    expect: clean
    hcl: |
      terraform { required_version = ">= 1.5" }
      resource "aws_vpc" "this" { count = 1 }
      output "id" { value = aws_vpc.this[0].id }
