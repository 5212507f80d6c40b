id: removed-block-ignored-by-destroy
kind: loss
severity: note
summary: Destroy ignores a removed block that has not been applied, and deletes what it was meant to keep

match:
  block: removed
  where: lifecycle.destroy == `false`
cause: lifecycle.destroy
label: counts only after an apply
fix:
  description: Run apply, or `state rm`, before the destroy.
  apply_first: true
variants:
  - collect:
      doomed:
        where: action == 'delete' && starts_with(concat(address, '.'), concat(resource.address, '.'))
    when: stack.planned && doomed
    severity: error
    message: This plan deletes {{ doomed }}, although a removed block says to keep it.
  # One apply settles them all, so the first speaks for the root.
  - collect:
      pending: {block: removed, where: lifecycle.destroy == `false`}
    when: pending[0] == resource
    unless: stack.planned
    message: >-
      If {{ 'these removed blocks have' if pending | length > 1 else 'this removed block has' }} not been applied yet,
      destroy still deletes {{ pending }}.

why: |
  Only an apply acts on a `removed` block. A destroy plans a delete, not a forget, and gives no warning. Any
  `prevent_destroy` went away with the resource block. From the code alone, a block that was applied long ago looks the
  same; a destroy plan tells them apart.
remedy: |
  Run apply first, or use `state rm`, and only then destroy. Delete the block once every state has applied it.
evidence: reproduced

tests:
  - name: keep-the-bucket
    expect: {aws_s3_bucket.audit: note}
    hcl: |
      removed {
        from = aws_s3_bucket.audit

        lifecycle {
          destroy = false
        }
      }
  - name: meant-to-be-destroyed
    expect: clean
    hcl: |
      removed {
        from = aws_s3_bucket.scratch

        lifecycle {
          destroy = true
        }
      }
  - name: plan-deletes-it
    expect: {aws_s3_bucket.audit: error}
    hcl: |
      removed {
        from = aws_s3_bucket.audit
        lifecycle {
          destroy = false
        }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_s3_bucket.audit", "mode": "managed", "type": "aws_s3_bucket", "name": "audit",
         "change": {"actions": ["delete"], "before": {}}}
      ]}
  - name: plan-forgets-it
    expect: clean
    hcl: |
      removed {
        from = aws_s3_bucket.audit
        lifecycle {
          destroy = false
        }
      }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_s3_bucket.audit", "mode": "managed", "type": "aws_s3_bucket", "name": "audit",
         "change": {"actions": ["forget"], "before": {}}}
      ]}
  - name: one-note-for-a-migration
    expect: aws_sqs_queue.a
    hcl: |
      removed {
        from = aws_sqs_queue.a
        lifecycle { destroy = false }
      }
      removed {
        from = aws_sqs_queue.b
        lifecycle { destroy = false }
      }
