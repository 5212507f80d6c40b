id: aws-ebs-volume-detached-while-mounted
kind: blocker
severity: note
nature: accident
summary: A volume is detached from a running instance that may have it mounted

match:
  type: aws_volume_attachment
  where: "!(args.stop_instance_before_detaching) && !(args.force_detach) && !(args.skip_destroy)"
unless:
  - meant_to_stay(@)
  - prepared_by_hook(@, '(?i)un?mount|stop-instances|poweroff|shutdown|\bhalt\b')
cause: args.stop_instance_before_detaching
label: detached while the instance runs
message: >-
  Destroy detaches {{ resource }} while the instance is running. A mounted volume can stay busy, and the detach then fails
  after 5 minutes.
fix:
  description: Set stop_instance_before_detaching = true. Removing only the attachment then stops the instance too.
  safety: unsafe
  apply_first: true
  edits:
    - set: {stop_instance_before_detaching: true}

why: |
  The attachment depends on the instance, so it is deleted first. Whether a mounted volume is released depends on the
  operating system.
remedy: |
  Apply `stop_instance_before_detaching = true` before the destroy. `force_detach` can lose unwritten data, and
  `skip_destroy` suits a volume that is managed elsewhere.
errors:
  - 'waiting for Volume .* to detach'
  - 'waiting for EBS Volume .*Attachment .*delete'
  - 'aws_volume_attachment\.\S+: Still destroying'
recovery: >-
  Unmount the volume or stop the instance, and destroy again.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/01f431114674c27cf790fafb67ac274bf8f765e1/internal/service/ec2/ebs_volume_attachment.go
  - https://github.com/hashicorp/terraform-provider-aws/issues/4770
  - https://github.com/hashicorp/terraform-provider-aws/issues/1017
  - https://github.com/hashicorp/terraform-provider-aws/issues/1991

tests:
  - name: forced-skipped-or-unmounted
    expect: clean
    hcl: |
      resource "aws_volume_attachment" "forced" { force_detach = true }
      resource "aws_volume_attachment" "skipped" { skip_destroy = true }
      resource "aws_volume_attachment" "unmounted" {
        provisioner "remote-exec" {
          when   = destroy
          inline = ["sudo umount /data"]
        }
      }
  - name: defaults
    expect: {aws_volume_attachment.data: note}
    hcl: |
      variable "ami_id" { type = string }

      resource "aws_instance" "db" {
        ami           = var.ami_id
        instance_type = "t3.small"
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.db.availability_zone
        size              = 100
      }

      resource "aws_volume_attachment" "data" {
        device_name = "/dev/sdf"
        instance_id = aws_instance.db.id
        volume_id   = aws_ebs_volume.data.id
      }
  - name: stop-first
    expect: clean
    hcl: |
      variable "ami_id" { type = string }

      resource "aws_instance" "db" {
        ami           = var.ami_id
        instance_type = "t3.small"
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.db.availability_zone
        size              = 100
      }

      resource "aws_volume_attachment" "data" {
        device_name                    = "/dev/sdf"
        stop_instance_before_detaching = true
        instance_id                    = aws_instance.db.id
        volume_id                      = aws_ebs_volume.data.id
      }
