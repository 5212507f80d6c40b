id: create-before-destroy-name-clash
kind: blocker
severity: note
summary: A replacement is created first, under a name that the old resource still has
covers: [aws-create-before-destroy-name-clash, gcp-replaced-while-in-use, k8s-node-pool-name-clash]

match:
  table: unique-names
  where: (stack.ephemeral || action == 'replace') && lifecycle.creates_first && name_row(@)
let:
  naming: name_row(@)
  fixed_name: get(args, naming.argument)
  replaced_by: rows('refused-in-use', @)[0].replaced_by
  forcing: >-
    rows('replacement', @)[?argument != naming.argument && is_set(get(resource.args, argument))
    && !matches(argument, '(^|\.)(project|region|zone|location|namespace|scope|cluster|\w+_id|\w+_name)$')].argument
cause: fixed_name
label: the old one still has this name
fix: >-
  {% if naming.prefix %}Use {{ naming.prefix }} instead of {{ naming.argument }}{% else %}Build the name from what forces a
  replacement, or from a random_id that keeps those values{% endif %}. That replaces the resource once.
variants:
  - when: name_is_kept(@)
    severity: error
    message: >-
      The apply fails, because it creates the new {{ resource }} while the old one still has its name.
      {{- '' if resource.lifecycle.create_before_destroy else ' It inherits create_before_destroy from something that depends on it.' }}
  - when:
      - stack.ephemeral && !(module.remote) && !plan_deletes(@)
      - lifecycle.create_before_destroy && (replaced_by || forcing)
      - constant(fixed_name)
    nature: accident
    message: &message >-
      An apply that replaces {{ resource }}, as {{ replaced_by or 'a new ' ~ forcing[0] }} does, fails because the new one
      is created while the old one still has its name.
  # A name that is computed may change with each release, and a flag that is only inherited says nothing of replacements.
  - when:
      - stack.ephemeral && !(module.remote) && !plan_deletes(@)
      - replaced_by || lifecycle.create_before_destroy && forcing
      - known(fixed_name) || derives_from(fixed_name, ['var.*']) && !referents(fixed_name)
    unless:
      - made_unique(fixed_name)
      # It may be a version, unless it is only the instance's number.
      - "!constant(fixed_name) && certainly(matches(fixed_name, if(repeated == 'count', '[0-9].*[^0-9]', '[0-9]')))"
      - derives_from(fixed_name, ['var.*version*', 'var.*release*', 'var.*revision*', 'var.*hash*'])
    message: *message

why: |
  With `create_before_destroy` both objects exist for a moment, and their names have to differ. The flag also passes from a
  resource to all that it depends on. Without a plan or a base, only an ephemeral root is told.
remedy: |
  Let the provider generate the name from a prefix, or build it from what forces the replacement.
errors:
  - "Error 409: The resource .* already exists"
  - already exists - to be managed via Terraform this resource needs to be imported
recovery: |
  Nothing has changed yet. Give the resource another name in the same change, and apply again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform/issues/30693
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29114
  - https://github.com/oracle/terraform-provider-oci/issues/1318

tests:
  - name: numbered-instances
    ephemeral: true
    expect: {aws_rds_cluster_instance.ledger: note}
    hcl: |
      resource "aws_rds_cluster_instance" "ledger" {
        count      = 2
        identifier = "ledger-${count.index}"
        engine     = "aurora-postgresql"
        lifecycle { create_before_destroy = true }
      }
  - name: fixed-name
    ephemeral: true
    expect: {google_compute_region_network_endpoint_group.api: warning}
    hcl: |
      resource "google_compute_region_network_endpoint_group" "api" {
        name = "api"
        lifecycle { create_before_destroy = true }
      }
  - name: generated-name
    ephemeral: true
    expect: clean
    hcl: |
      resource "random_id" "api" {}
      resource "google_compute_region_network_endpoint_group" "api" {
        name = "api-${random_id.api.hex}"
        lifecycle { create_before_destroy = true }
      }
  - name: a-change-replaces-what-inherits-the-flag
    expect: {aws_iam_policy.app: error}
    base: &policy |
      resource "aws_iam_policy" "app" {
        name        = "app"
        description = "Old"
      }
      resource "terraform_data" "user" {
        input = aws_iam_policy.app.arn
        lifecycle { create_before_destroy = true }
      }
    hcl: |
      resource "aws_iam_policy" "app" {
        name        = "app"
        description = "New"
      }
      resource "terraform_data" "user" {
        input = aws_iam_policy.app.arn
        lifecycle { create_before_destroy = true }
      }
  - name: the-name-changes-too
    expect: clean
    base: *policy
    hcl: |
      resource "aws_iam_policy" "app" {
        name        = "app-2"
        description = "New"
      }
      resource "terraform_data" "user" {
        input = aws_iam_policy.app.arn
        lifecycle { create_before_destroy = true }
      }
  - name: it-moves-to-another-zone
    expect: clean
    base: |
      resource "google_compute_instance_group" "web" {
        name = "web"
        zone = "europe-west1-b"
        lifecycle { create_before_destroy = true }
      }
    hcl: |
      resource "google_compute_instance_group" "web" {
        name = "web"
        zone = "europe-west1-c"
        lifecycle { create_before_destroy = true }
      }
