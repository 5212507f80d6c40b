id: aws-shared-image-destroyed
kind: loss
severity: warning
summary: Destroy deletes an image or snapshot that other accounts use

match:
  type: [aws_ami, aws_ami_copy, aws_ami_from_instance, aws_ebs_snapshot, aws_ebs_snapshot_copy]
with:
  share:
    type: [aws_ami_launch_permission, aws_snapshot_create_volume_permission]
    where: refers_to([args.image_id, args.snapshot_id], resource)
unless: meant_to_stay(@)
label: deleted with the stack
message: Destroy revokes {{ share }} and deletes {{ resource }}, so the accounts that it is shared with can no longer use it.
related:
  share: shares it
fix: >-
  Move it and its permission to a configuration of their own, or leave them behind with
  `destroylint teardown --forget`.

why: |
  An image is often built by a stack that is then thrown away, while other accounts go on launching from it. For
  `aws_ami_from_instance` and `aws_ami_copy` the snapshots behind it go too.
remedy: |
  Move the image and its permission to a configuration of their own, take both out of the state before the destroy, or
  have the other account copy it.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/23547
  - https://github.com/hashicorp/terraform/issues/6943
  - https://github.com/hashicorp/terraform-provider-aws/issues/805
  - https://github.com/hashicorp/terraform-provider-aws/issues/40130

tests:
  - name: shared-snapshot
    expect: aws_ebs_snapshot.data
    hcl: |
      resource "aws_ebs_snapshot" "data" {}
      resource "aws_snapshot_create_volume_permission" "partner" { snapshot_id = aws_ebs_snapshot.data.id }
      data "aws_ami" "base" {}
      resource "aws_ami_launch_permission" "partner" { image_id = data.aws_ami.base.id }
  - name: shared-ami
    expect: {aws_ami_from_instance.golden: warning}
    hcl: |
      variable "instance_id" { type = string }
      variable "partner_account_id" { type = string }

      resource "aws_ami_from_instance" "golden" {
        name               = "golden"
        source_instance_id = var.instance_id
      }

      resource "aws_ami_launch_permission" "partner" {
        image_id   = aws_ami_from_instance.golden.id
        account_id = var.partner_account_id
      }
  - name: not-shared
    expect: clean
    hcl: |
      variable "instance_id" { type = string }

      resource "aws_ami_from_instance" "golden" {
        name               = "golden"
        source_instance_id = var.instance_id
      }
  - name: kept
    expect: clean
    hcl: |
      variable "instance_id" { type = string }
      variable "partner_account_id" { type = string }

      resource "aws_ami_from_instance" "golden" {
        name               = "golden"
        source_instance_id = var.instance_id
        lifecycle { prevent_destroy = true }
      }

      resource "aws_ami_launch_permission" "partner" {
        image_id   = aws_ami_from_instance.golden.id
        account_id = var.partner_account_id
      }
