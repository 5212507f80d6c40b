id: hard-coded-name-loses-order
kind: blocker
severity: warning
nature: accident
summary: A resource names another by a plain string, so the two are deleted at the same time

collect:
  bearers:
    where:
      - same(facts.spelt_as, named)
      - "@ != resource"
      - wanted && glob(trim_suffix(type, '_v1'), wanted) || !wanted && named_after_type(resource, @)
      - "!lie_apart(resource, @)"
let:
  # Two blocks can declare one thing.
  unordered: bearers[?!same(facts.spelt_as[?same(@, named)], possibly_ordered(resource, bearers)[*].facts.spelt_as[])]
  others: if(outright, unordered, unordered[?can_race(resource, @) && both_go(resource, @)])
when:
  - named
  # Saves reading every name in the root.
  - any: ["!wanted || contains(wanted, '*')", exists: {where: "same(trim_suffix(type, '_v1'), wanted)"}]
  - others
label: has the name, but no reference
message: >-
  {{ resource }} names {{ others }} without referring to it, so both are deleted at once.
  {% if outright %}The delete of {{ others }} fails if it arrives first, and passes on a second run.
  {%- else %}The destroy can fail if {{ others }} goes first.{% endif %}
related:
  others: can be deleted first
order: {then: others}
fix:
  description: "{{ order_before(resource, others) }}, or take {{ '`' ~ argument ~ '`' if argument else 'the name' }} from its attribute."
  safety: safe
variants:
  - match: {type: [aws_s3_object, aws_s3_bucket_object]}
    let: {argument: "'bucket'", wanted: "'aws_s3_bucket'", named: "names_in(@, argument, wanted)", outright: known(named)}
    when: others[0].args.force_destroy
    severity: note
    message: >-
      {{ resource }} names {{ others }} without referring to it, so the bucket can be gone by the time that the object
      is deleted.
    ephemeral: note
  - match: {table: named-by, where: row.severity == 'warning'}
    let: {argument: row.argument, wanted: row.type, named: "names_in(@, argument, wanted)", outright: known(named)}
    when: outright
  - match: {table: named-by}
    let:
      argument: row.argument
      wanted: row.type
      named: row.pattern && captures(values_under(@, argument), row.pattern) || !(row.pattern) && names_in(@, argument, wanted) || `[]`
      outright: is_set(row.severity) && known(named)
    severity: note
  - match: {table: used-by-name, where: "!lasts(@)"}
    let: {argument: row.argument, wanted: row.type, named: "names_in(@, argument, wanted)", outright: "`false`"}
    severity: note
  - match: {table: parts, where: "!lasts(@)"}
    let: {argument: row.by, wanted: row.whole, named: "names_in(@, argument, wanted)", outright: "`false`"}
    severity: note
  # Any provider: the argument is called like the other's type.
  - match: {where: stack.ephemeral}
    let: {argument: "`null`", wanted: "`null`", named: "values(args)[?!made_here(@)]", outright: "`false`"}
    severity: note

why: |
  Terraform orders by references, and two equal strings are none, even if both come from one variable. The name can
  stand alone or inside an id, an ARN, a URL or a document. The delete that loses the race fails with an error such as
  BucketNotEmpty or DeleteConflict, which looks like a flaky pipeline.

  The tables `named-by`, `used-by-name` and `parts` say which arguments hold a name. In an ephemeral root, so does any
  argument that is called like the other's type, such as `cluster_name` in `aws_eks_addon` for `aws_eks_cluster`.
remedy: |
  Refer to the other resource's attribute. The value stays the same, so nothing is replaced, and the edge counts at the next
  destroy without an apply, unless `-refresh=false` is used.
errors:
  - "DeleteConflict: Cannot delete (entity|a policy attached)"
recovery: Run the destroy again. What held the resource has been deleted by now.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/7396
  - https://github.com/hashicorp/terraform/issues/1494
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17080
  - https://github.com/GoogleCloudPlatform/terraform-dynamic-python-webapp/pull/244

tests:
  - name: each-pair
    expect:
      aws_iam_user_policy_attachment.a: warning
      aws_rds_cluster.a: warning
      aws_db_instance.a: warning
      aws_eks_fargate_profile.a: warning
      aws_ecs_service.a: warning
      google_compute_firewall.a: warning
      azurerm_public_ip.a: note
    hcl: |
      resource "aws_iam_user" "a" { name = "demo" }
      resource "aws_iam_user_policy_attachment" "a" { user = "demo" }
      resource "aws_db_subnet_group" "a" { name = "demo" }
      resource "aws_rds_cluster" "a" { db_subnet_group_name = "demo" }
      resource "aws_db_parameter_group" "a" { name = "demo" }
      resource "aws_db_instance" "a" { parameter_group_name = "demo" }
      resource "aws_eks_cluster" "a" { name = "demo" }
      resource "aws_eks_fargate_profile" "a" { cluster_name = "demo" }
      resource "aws_ecs_cluster" "a" { name = "demo" }
      resource "aws_ecs_service" "a" { cluster = "demo" }
      resource "google_compute_network" "a" { name = "demo" }
      resource "google_compute_firewall" "a" { network = "demo" }
      resource "azurerm_resource_group" "a" { name = "demo" }
      resource "azurerm_public_ip" "a" { resource_group_name = "demo" }
  - name: same-variable-on-both-sides
    expect: {aws_iam_user_policy_attachment.read: note}
    hcl: |
      variable "name" {}
      resource "aws_iam_user" "ci" { name = var.name }
      resource "aws_iam_user_policy_attachment" "read" { user = var.name }
  - name: another-provider
    expect: clean
    hcl: |
      provider "aws" { alias = "other" }
      resource "aws_iam_user" "ci" { name = "ci" }
      resource "aws_iam_user_policy_attachment" "read" {
        provider = aws.other
        user = "ci"
      }
  - name: same-local-on-both-sides
    expect: {aws_s3_object.index: warning}
    hcl: |
      locals {
        bucket = "demo-site"
      }

      resource "aws_s3_bucket" "site" {
        bucket = local.bucket
      }

      resource "aws_s3_object" "index" {
        bucket  = local.bucket
        key     = "index.html"
        content = "hello"
      }
  - name: reference
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "site" {
        bucket = "demo-site"
      }

      resource "aws_s3_object" "index" {
        bucket  = aws_s3_bucket.site.id
        key     = "index.html"
        content = "hello"
      }
  - name: literal-with-depends-on
    expect: clean
    hcl: |
      resource "aws_iam_user" "ci" {
        name = "ci"
      }

      resource "aws_iam_user_policy_attachment" "read" {
        user       = "ci"
        policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
        depends_on = [aws_iam_user.ci]
      }
  - name: container-declared-twice
    expect: clean
    hcl: |
      resource "azurerm_resource_group" "a" { name = "demo" }
      resource "azurerm_resource_group" "b" { name = "demo" }
      resource "azurerm_public_ip" "a" { resource_group_name = azurerm_resource_group.a.name }
  - name: inside-an-arn
    ephemeral: true
    expect: {aws_iam_role_policy_attachment.own: warning}
    hcl: |
      variable "stage" {}
      resource "aws_iam_policy" "read" { name = "${var.stage}-read" }
      resource "aws_iam_policy" "like_amazons" { name = "ReadOnlyAccess" }
      resource "aws_iam_role_policy_attachment" "own" { policy_arn = "arn:aws:iam::111111111111:policy/${var.stage}-read" }
      resource "aws_iam_role_policy_attachment" "amazons" { policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess" }
  - name: one-of-two-names-in-a-document
    expect: {azurerm_api_management_api_policy.orders: note}
    hcl: |
      resource "azurerm_api_management_named_value" "key" { display_name = "key" }
      resource "azurerm_api_management_named_value" "host" { display_name = "host" }
      resource "azurerm_api_management_api_policy" "orders" {
        xml_content = "<a>{{${azurerm_api_management_named_value.host.display_name}}}</a><b>{{key}}</b>"
      }
  - name: a-root-that-lasts
    permanent: true
    expect: clean
    hcl: |
      resource "postgresql_role" "app" { name = "app" }
      resource "postgresql_database" "app" { owner = "app" }
  - name: rows-of-other-tables
    expect: {aws_elasticache_cluster.a: note, aws_ecr_lifecycle_policy.a: note}
    hcl: |
      resource "aws_elasticache_subnet_group" "a" { name = "demo" }
      resource "aws_elasticache_cluster" "a" { subnet_group_name = "demo" }
      resource "aws_ecr_repository" "a" { name = "demo" }
      resource "aws_ecr_lifecycle_policy" "a" { repository = "demo" }
  - name: called-like-the-type
    ephemeral: true
    expect: {aws_eks_addon.dns: warning, github_branch.next: warning}
    hcl: |
      resource "aws_eks_cluster" "a" { name = "demo" }
      resource "aws_eks_addon" "dns" { cluster_name = "demo" }
      resource "aws_msk_cluster" "unrelated" { cluster_name = "demo" }
      resource "github_repository" "a" { name = "demo" }
      resource "github_branch" "next" { repository = "demo" }
  - name: same-name-in-another-parent
    expect: clean
    hcl: |
      resource "aws_apigatewayv2_api" "a" {}
      resource "aws_apigatewayv2_api" "b" {}
      resource "aws_apigatewayv2_stage" "a" {
        api_id = aws_apigatewayv2_api.a.id
        name   = "live"
      }
      resource "aws_apigatewayv2_api_mapping" "b" {
        api_id = aws_apigatewayv2_api.b.id
        stage  = "live"
      }
