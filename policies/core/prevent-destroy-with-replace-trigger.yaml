id: prevent-destroy-with-replace-trigger
kind: blocker
severity: warning
summary: A resource is both protected from deletion and set to be replaced

match:
  role: protected
  where: length(lifecycle.replace_triggered_by) > `0`
cause: lifecycle.replace_triggered_by
label: asks for a replacement that prevent_destroy refuses
message: >-
  As soon as a trigger of {{ resource }} changes, every plan of this configuration fails with "Instance cannot be
  destroyed".
fix: Remove replace_triggered_by. Removing prevent_destroy instead lets the replacement go ahead, and loses the data.

why: |
  A replacement deletes the old object, which `prevent_destroy` forbids. `create_before_destroy` does not get round it.
remedy: |
  Drop one of the two settings. No apply is needed first.
errors: Instance cannot be destroyed
recovery: >-
  Nothing has changed yet. Undo the change to the trigger, or remove `replace_triggered_by` or `prevent_destroy`, and
  plan again.
evidence: reproduced

tests:
  - name: empty-list
    expect: clean
    hcl: |
      resource "aws_ebs_volume" "data" {
        lifecycle {
          prevent_destroy      = true
          replace_triggered_by = []
        }
      }
  - name: protected-and-triggered
    expect: {aws_ebs_volume.data: warning}
    hcl: |
      resource "terraform_data" "generation" {
        input = 1
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = "us-east-1a"
        size              = 100

        lifecycle {
          prevent_destroy      = true
          replace_triggered_by = [terraform_data.generation]
        }
      }
  - name: protected-resource-is-the-trigger
    expect: clean
    hcl: |
      resource "aws_ebs_volume" "data" {
        availability_zone = "us-east-1a"
        size              = 100

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "terraform_data" "format" {
        lifecycle {
          replace_triggered_by = [aws_ebs_volume.data]
        }
      }
