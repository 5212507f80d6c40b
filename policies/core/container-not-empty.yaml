id: container-not-empty
kind: blocker
severity: note
nature: refusal
ephemeral: warning
deleted: warning
summary: A resource cannot be deleted while it holds what Terraform does not track
covers:
  - aws-athena-not-emptied
  - aws-backup-vault-not-emptied
  - aws-cloud-map-service-has-instances
  - aws-emr-security-groups-left-linked
  - aws-iam-user-has-unmanaged-credentials
  - aws-route53-zone-may-hold-records
  - aws-route53-zone-not-emptied
  - aws-s3-bucket-may-hold-objects
  - aws-s3-bucket-not-emptied
  - azure-recovery-vault-holds-backups
  - azure-resource-group-filled-by-workload
  - gcp-bigquery-dataset-not-emptied
  - gcp-dns-zone-not-emptied
  - gcp-storage-bucket-not-emptied

match:
  table: containers
  where:
    - (stack.ephemeral || !lasts(@)) && !google_stays(@)
    - version_newest(provider.version, row.versions) && row_applies(@, row)
    - (!(row.feature) || azure_features_seen(@)) && switch_of(@, row) != row.allows
collect:
  writers:
    role: filler
    where:
      - refers_to(facts.fills[*].targets, resource) || same(facts.fills[*].targets[][], resource.facts.own_name)
      - "@ != resource && left_in(@, resource)"
let:
  flag: switch_of(@, row)
  switch: if(row.feature, concat('features.', row.feature), row.argument)
  writer: not_null(writers[?left_in(@, resource)[?!sometimes]] | [0], writers[0])
  left: not_null(left_in(writer, resource)[?!sometimes] | [0], left_in(writer, resource)[0])
unless:
  - "!(stack.ephemeral) && refusal_chosen(@, flag)"
  - cleared_by_hook(@)
  - all: [row.declared, {exists: {role: infrastructure, where: type == row.declared}}]
cause: flag
label: "{{ 'not emptied at destroy' if switch else 'must be empty to be deleted' }}"
message: >-
  Destroy {{ 'can fail' if left.sometimes else 'fails' }} on {{ resource }}, because {{ writer }} leaves {{ left.leaves }}
  behind.
related:
  writers: fills it
fix:
  description: >-
    {% if switch %}Set {{ switch }} = {{ row.allows | tojson }}{{ ' on the provider' if row.feature }}, so that the destroy goes
    ahead{% else %}Remove the {{ row.holds }} in a destroy-time provisioner that runs before it is deleted{% endif %}. If it
    must stay, list it under keep.
  safety: weakens-protection
  apply_first: true
  edits:
    - when: can_set(@, row)
      set_from: {"{{ switch }}": row.allows}
    - in: provider
      when: row.feature
      set_from: {"{{ switch }}": row.allows}
variants:
  - when: left.argument && !(left.sometimes)
    fix:
      description: Set {{ left.argument }} = {{ left.allows | tojson }} on {{ writer }}.
      safety: weakens-protection
      apply_first: true
      edits:
        - in: writer
          when: can_set(writer, left)
          set_from: {"{{ left.argument }}": left.allows}
  - when: writer && !(left.sometimes)
  - when: row.filled == 'by-use'
    message: Once {{ resource }} has been used, destroy fails on it because of its {{ row.holds }}.
  # What happens only now and then is worth knowing only where destroys are routine.
  - when: stack.ephemeral && writer
    deleted: note
  - when: stack.ephemeral && row.filled == 'by-hand'
    ephemeral: note
    deleted: note
    message: If {{ resource }} gets {{ row.holds }} from outside this configuration, destroy fails on it.

why: |
  Many services delete only what is empty, and Terraform removes only what it manages. Logs, backups, exports, tables and
  network interfaces that came at run time are still there when the container's turn comes. The table `containers` lists the
  types, and `fillers` the resources that fill them. A root that nothing suggests is ever destroyed gets no finding.
remedy: |
  Set the argument that empties the container, and apply before the destroy. Where there is none, empty it in a
  destroy-time provisioner, or keep it in a configuration that lives longer.
errors:
  - has nested resources
recovery: |
  Delete what it still holds with the service's own tools, and run the destroy again. An argument such as force_destroy
  counts only once it is applied, so apply it with -target first.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/31585
  - https://github.com/hashicorp/terraform-provider-aws/issues/7600
  - https://github.com/hashicorp/terraform-provider-google/issues/5948
  - https://github.com/hashicorp/terraform-provider-google/issues/19467
  - https://github.com/databricks/terraform-provider-databricks/issues/2352
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2498

tests:
  - name: a-link-that-lets-others-upload
    ephemeral: true
    expect: {oci_objectstorage_bucket.media: warning}
    hcl: |
      resource "oci_objectstorage_bucket" "media" { name = "media" }
      resource "oci_objectstorage_preauthrequest" "upload" {
        bucket      = oci_objectstorage_bucket.media.name
        access_type = "AnyObjectWrite"
      }
  - name: filled-by-use
    ephemeral: true
    expect: {aws_codebuild_report_group.tests: warning}
    hcl: resource "aws_codebuild_report_group" "tests" { delete_reports = false }
    fixed: resource "aws_codebuild_report_group" "tests" { delete_reports = true }
  - name: emptied-or-kept
    ephemeral: true
    keep: databricks_schema.kept
    expect: clean
    hcl: |
      resource "aws_codebuild_report_group" "tests" { delete_reports = true }
      resource "google_looker_instance" "main" { deletion_policy = "FORCE" }
      resource "databricks_schema" "kept" {}
  - name: not-declared
    expect: {databricks_schema.open: note}
    hcl: |
      resource "databricks_schema" "open" {}
      resource "databricks_schema" "chosen" { force_destroy = false }
      resource "aws_transfer_server" "by_hand" {}
  - name: permanent
    permanent: true
    expect: clean
    hcl: resource "databricks_schema" "open" {}
  - name: filled-only-by-hand
    ephemeral: true
    expect: {aws_transfer_server.sftp: note}
    hcl: resource "aws_transfer_server" "sftp" {}
  - name: a-list-that-no-fix-writes
    ephemeral: true
    expect: {aws_fsx_openzfs_volume.plain: note}
    hcl: |
      resource "aws_fsx_openzfs_volume" "plain" {}
      resource "aws_fsx_openzfs_volume" "all" { delete_volume_options = ["DELETE_CHILD_VOLUMES_AND_SNAPSHOTS"] }
  - name: only-in-one-mode
    ephemeral: true
    expect: {google_alloydb_cluster.secondary: warning}
    hcl: |
      resource "google_alloydb_cluster" "primary" {}
      resource "google_alloydb_cluster" "secondary" { cluster_type = "SECONDARY" }
  - name: no-flag-but-a-hook
    ephemeral: true
    expect: {cloudflare_r2_bucket.plain: warning}
    hcl: |
      resource "cloudflare_r2_bucket" "plain" {}
      resource "cloudflare_r2_bucket" "swept" {}
      resource "terraform_data" "sweep" {
        input = cloudflare_r2_bucket.swept.name
        provisioner "local-exec" {
          when    = destroy
          command = "rclone purge r2:${self.input}"
        }
      }
  - name: the-filler-has-the-flag
    ephemeral: true
    expect: {google_privateca_ca_pool.held: warning}
    hcl: |
      resource "google_privateca_ca_pool" "held" { name = "held" }
      resource "google_privateca_certificate_authority" "a" {
        pool                                   = google_privateca_ca_pool.held.name
        ignore_active_certificates_on_deletion = true
      }
      resource "google_privateca_ca_pool" "free" { name = "free" }
      resource "google_privateca_certificate_authority" "b" {
        pool                                   = google_privateca_ca_pool.free.name
        ignore_active_certificates_on_deletion = true
        skip_grace_period                      = true
      }
  - name: a-cloud-controller-and-a-hook-that-names-the-network
    ephemeral: true
    expect: hcloud_network.one
    hcl: |
      resource "hcloud_network" "one" { name = "one" }
      resource "hcloud_network" "two" { name = "two" }
      resource "terraform_data" "controllers" {
        provisioner "local-exec" {
          command = "kubectl create secret generic hcloud --from-literal=network=${hcloud_network.one.id}"
        }
      }
      resource "kubernetes_secret_v1" "controller" {
        metadata { name = "hcloud" }
        data = { network = hcloud_network.two.id }
      }
      resource "terraform_data" "sweep" {
        provisioner "local-exec" {
          when    = destroy
          command = "./detach-balancers two"
        }
      }
  - name: through-a-third-resource
    ephemeral: true
    expect: {aws_subnet.used: warning}
    hcl: |
      resource "aws_subnet" "used" {}
      resource "aws_subnet" "other" {}
      resource "aws_dms_replication_subnet_group" "main" { subnet_ids = [aws_subnet.used.id] }
      resource "aws_dms_replication_instance" "main" {
        replication_subnet_group_id = aws_dms_replication_subnet_group.main.id
      }
  - name: bucket-with-managed-objects-and-a-writer
    ephemeral: true
    expect: [aws_s3_bucket.canary, aws_s3_bucket.uploads]
    hcl: |
      resource "aws_s3_bucket" "canary" {}
      resource "aws_s3_object" "script" { bucket = aws_s3_bucket.canary.id }
      resource "aws_synthetics_canary" "home" {
        artifact_s3_location = "s3://${aws_s3_bucket.canary.id}/runs"
        delete_lambda        = true
      }
      resource "aws_s3_bucket" "uploads" {}
      resource "aws_s3_object" "seed" { bucket = aws_s3_bucket.uploads.id }
      resource "aws_iam_policy" "write" {
        policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "s3:Put*", Resource = "${aws_s3_bucket.uploads.arn}/*" }] })
      }
  - name: feature-of-the-provider
    ephemeral: true
    expect: {azurerm_netapp_backup_vault.main: warning}
    hcl: |
      provider "azurerm" {
        features {}
      }
      resource "azurerm_netapp_backup_vault" "main" {}
  - name: declared-contents
    ephemeral: true
    expect: clean
    hcl: |
      resource "oci_objectstorage_bucket" "site" {}
      resource "oci_objectstorage_object" "index" { bucket = oci_objectstorage_bucket.site.name }
  - name: a-change-deletes-it
    permanent: true
    expect: {databricks_schema.sales: warning}
    base: resource "databricks_schema" "sales" {}
    hcl: "# Nothing is left."
  - name: the-load-balancer-of-the-cloud-controller-is-declared
    ephemeral: true
    expect: clean
    hcl: |
      resource "hcloud_network" "main" {}
      resource "hcloud_load_balancer" "ingress" {}
      resource "hcloud_server" "control" {
        user_data = "kubectl apply -f hcloud-cloud-controller-manager.yaml"
        network { network_id = hcloud_network.main.id }
      }
