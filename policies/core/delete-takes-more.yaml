id: delete-takes-more
kind: loss
severity: note
ephemeral: warning
deleted: warning
summary: A delete also removes what the block never made
covers: [gcp-iam-authoritative-lockout]

match:
  table: takes-more
  where: ["stack.ephemeral || action == 'delete'", "in_versions(@, row.versions)", "meets_row(@, row)"]
let:
  targets: arguments_at(@, row.target)
unless:
  - meant_to_stay(@) || args.skip_destroy || args.deletion_policy == 'ABANDON'
  - goes_with_its_owner(targets)
  - starts_with(type, 'google_') && in_own_google_project(@)
  # Its caller most likely passes in what it has just made.
  - row.target && stack.reusable && derives_from(targets, 'var.*')
label: takes more than it made
message: Destroying {{ resource }} {{ row.takes }}.
fix: "{{ row.remedy }}"
variants:
  - when: row.target
  # A setting of the whole account is mostly written by the stack that owns the account.
  - ephemeral: note
    deleted: note

why: |
  An authoritative resource stands for a whole list or setting of something that it does not own. Its delete writes an empty
  list or a default, not what was there before, and the plan shows one resource going.
remedy: |
  Use the resource type that adds one entry, where there is one. Otherwise manage the setting beside its owner, and drop it here
  with a `removed` block that has `destroy = false`.
recovery: Nothing fails. Apply the other stacks that had entries there, and restore what was set by hand from the audit log.
evidence: source
sources:
  - https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af/github/resource_github_organization_settings.go
  - https://github.com/databricks/terraform-provider-databricks/blob/684f44249824/docs/resources/grants.md
  - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26c/website/docs/r/compute_project_metadata.html.markdown

tests:
  - name: bucket-of-another-stack
    ephemeral: true
    expect: {aws_s3_bucket_notification.uploads: warning}
    hcl: &shared |
      resource "aws_s3_bucket_notification" "uploads" { bucket = "shared-uploads" }
  - name: own-bucket
    ephemeral: true
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "a" {}
      resource "aws_s3_bucket" "b" { bucket = "b" }
      resource "aws_s3_bucket_notification" "a" { bucket = aws_s3_bucket.a.id }
      resource "aws_s3_bucket_notification" "b" { bucket = "b" }
  - name: not-declared
    expect: clean
    hcl: *shared
  - name: deleted-by-a-change
    expect: {aws_s3_bucket_notification.uploads: warning}
    base: *shared
    hcl: resource "terraform_data" "other" {}
  - name: whole-account
    ephemeral: true
    expect: {aws_ebs_encryption_by_default.on: note}
    hcl: resource "aws_ebs_encryption_by_default" "on" {}
